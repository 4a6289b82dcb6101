package turtle

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// The limits on strings (T37 to T39).
const (
	MaxLength = 4096
	MaxCount  = 9999
	Budget    = 1_000_000

	expandCost = 1000
)

const commands = "FBRLPE?SVdfblruownps"

// A Step is one command of a string, with its count (T21).
type Step struct {
	Column  int // of its first character, from 1
	Width   int // in characters, count included
	Command rune
	Count   int
}

func (s Step) known() bool { return strings.ContainsRune(commands, s.Command) }

func (s Step) cost() int {
	switch {
	case !s.known():
		return 1
	case s.Command == 'E':
		return max(s.Count, 1) + expandCost
	}
	return max(s.Count, 1)
}

// A RefusalError says where and why a string was refused whole (T40).
type RefusalError struct {
	Column int
	Reason string
}

func (e *RefusalError) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Reason) }

// Check gives the RefusalError that a fresh run would give for text, or nil.
func Check(text string) error {
	_, _, err := read(text, Budget, nil)
	return err
}

// read appends the steps of text, and gives what is left of the budget after them.
func read(text string, budget int, steps []Step) ([]Step, int, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, 0, &RefusalError{MaxLength + 1, fmt.Sprintf("the string is longer than %d characters", MaxLength)}
	}
	step := Step{Column: 1}
	for _, char := range text {
		step.Width++
		if char >= '0' && char <= '9' {
			if step.Count = step.Count*10 + int(char-'0'); step.Count > MaxCount {
				return nil, 0, &RefusalError{step.Column, fmt.Sprintf("repeat count is larger than %d", MaxCount)}
			}
			continue
		}
		if step.Command = char; step.Width == 1 {
			step.Count = 1
		}
		if budget -= step.cost(); budget < 0 {
			return nil, 0, &RefusalError{step.Column, fmt.Sprintf("the run's budget of %d units is spent", Budget)}
		}
		steps, step = append(steps, step), Step{Column: step.Column + step.Width}
	}
	return steps, budget, nil
}

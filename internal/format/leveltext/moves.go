package leveltext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

// controlLetters has a letter for each bit of world.Controls. The last three are
// drop, cycle and switch.
const controlLetters = "NESWQCX"

// A run is one word of a replay's moves, such as "3E:2": an input that is given
// count times, with so many steps from each to whatever comes next.
type run struct {
	count, steps int
	input        world.Input
}

// usualSteps is how long an input lasts if its word does not say.
func usualSteps(in world.Input, rules world.Ruleset) int {
	if in.Kind == world.Keep || in.Kind == world.Round {
		return 1
	}
	return rules.TicksPerMove()
}

// readMoves gives the inputs, and the step on which the last word ends.
func readMoves(v *tomldoc.Value, rules world.Ruleset, b *budget) (inputs []world.TimedInput, end int) {
	for line, text := range v.Lines() {
		for word := range strings.FieldsSeq(text) {
			r, ok := parseRun(strings.ToUpper(word), rules)
			if !ok {
				v.Fail(fault.Malformedf(`%.40q is not a move, as "E", "3NW:2", "12.", "at(3,4)" and "[N,*E,.]" are`, word).AtLine(line))
				return nil, 0
			}
			if int64(end)+int64(r.count-1)*int64(r.steps) > world.MaxSteps {
				v.Fail(fault.Errorf(fault.TooBig, "past the limit of %d steps in a replay", world.MaxSteps).AtLine(line))
				return nil, 0
			}
			if r.input.Kind != world.Keep {
				if err := b.spendInputs(r.count); err != nil {
					v.Fail(err)
					return nil, 0
				}
				inputs = r.appendTo(inputs, end)
			}
			end += r.count * r.steps
		}
	}
	return inputs, end
}

func (r run) appendTo(inputs []world.TimedInput, start int) []world.TimedInput {
	inputs = slices.Grow(inputs, r.count)
	for i := range r.count {
		inputs = append(inputs, world.TimedInput{Step: int32(start + i*r.steps), Input: r.input})
	}
	return inputs
}

func parseRun(word string, rules world.Ruleset) (r run, ok bool) {
	rest := strings.TrimLeft(word, "0123456789")
	input, steps, timed := strings.Cut(rest, ":")
	if r.input, ok = parseInput(input); !ok || r.input.Second != 0 && !rules.Traits().Sequel {
		return r, false
	}
	r.count, r.steps = 1, usualSteps(r.input, rules)
	if len(rest) < len(word) {
		r.count = parseCount(word[:len(word)-len(rest)])
	}
	if timed {
		r.steps = parseCount(steps)
	}
	return r, r.count > 0 && r.steps > 0
}

// parseCount gives 0 for what is not a number.
func parseCount(text string) int {
	n, err := strconv.ParseUint(text, 10, 30)
	if err != nil {
		return 0
	}
	return int(n)
}

func parseInput(text string) (world.Input, bool) {
	if place, ok := between(text, "BY(", ")"); ok {
		return parseClick(world.ClickBy, place)
	}
	if place, ok := between(text, "AT(", ")"); ok {
		return parseClick(world.ClickAt, place)
	}
	if strings.HasPrefix(text, "[") {
		orders, ok := world.ParseOrders(text)
		return world.Ordering(orders), ok
	}
	if text == "." {
		return world.Input{}, true
	}
	first, second, both := strings.Cut(text, "/")
	controls, ok := parseControls(first)
	in := world.Pressing(controls)
	if ok && both {
		in.Second, ok = parseControls(second)
	}
	return in, ok
}

func parseControls(text string) (controls world.Controls, ok bool) {
	if text == "-" {
		return 0, true
	}
	for _, letter := range text {
		bit := strings.IndexRune(controlLetters, letter)
		if bit < 0 || controls&(1<<bit) != 0 {
			return 0, false
		}
		controls |= 1 << bit
	}
	return controls, controls != 0
}

func between(text, prefix, suffix string) (string, bool) {
	text, opened := strings.CutPrefix(text, prefix)
	text, closed := strings.CutSuffix(text, suffix)
	return text, opened && closed
}

func parseClick(kind world.InputKind, place string) (world.Input, bool) {
	x, y, ok := parsePair(place, 8)
	return world.Input{Kind: kind, X: int8(x), Y: int8(y)}, ok
}

// formatMoves gives a replay's inputs as lines of words, and the step on which
// the last word ends.
func formatMoves(inputs []world.TimedInput, rules world.Ruleset) (text string, end int) {
	var lines []byte
	lineStart := 0
	for _, r := range runsOf(inputs, rules) {
		word := r.format(rules)
		if len(lines)-lineStart+len(word) >= tomldoc.LineWidth {
			lines = append(lines, '\n')
			lineStart = len(lines)
		} else if len(lines) > 0 {
			lines = append(lines, ' ')
		}
		lines = append(lines, word...)
		end += r.count * r.steps
	}
	return string(lines), end
}

func runsOf(inputs []world.TimedInput, rules world.Ruleset) []run {
	inputs = slices.DeleteFunc(slices.Clone(inputs), func(in world.TimedInput) bool { return in.Input.Kind == world.Keep })
	var runs []run
	if len(inputs) > 0 && inputs[0].Step != 0 {
		runs = append(runs, run{count: int(inputs[0].Step), steps: 1})
	}
	for i, in := range inputs {
		next := run{count: 1, steps: usualSteps(in.Input, rules), input: in.Input}
		if i+1 < len(inputs) {
			next.steps = int(inputs[i+1].Step - in.Step)
		}
		if last := len(runs) - 1; last >= 0 && runs[last].input == next.input && runs[last].steps == next.steps {
			runs[last].count++
		} else {
			runs = append(runs, next)
		}
	}
	return runs
}

func (r run) format(rules world.Ruleset) string {
	word := formatInput(r.input)
	if r.count != 1 {
		word = strconv.Itoa(r.count) + word
	}
	if r.steps != usualSteps(r.input, rules) {
		word += ":" + strconv.Itoa(r.steps)
	}
	return word
}

func formatControls(controls world.Controls) string {
	var letters []byte
	for bit := range len(controlLetters) {
		if controls>>bit&1 != 0 {
			letters = append(letters, controlLetters[bit])
		}
	}
	if letters == nil {
		return "-"
	}
	return string(letters)
}

func formatInput(in world.Input) string {
	switch in.Kind {
	case world.Press:
		if in.Second != 0 {
			return formatControls(in.Controls) + "/" + formatControls(in.Second)
		}
		return formatControls(in.Controls)
	case world.ClickBy:
		return fmt.Sprintf("by(%d,%d)", in.X, in.Y)
	case world.ClickAt:
		return fmt.Sprintf("at(%d,%d)", in.X, in.Y)
	case world.Round:
		return in.Orders.String()
	}
	return "."
}

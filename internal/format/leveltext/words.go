package leveltext

import (
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/world"
)

// A Word is one input of a replay's moves, and the steps from it to the next.
type Word struct {
	Input world.Input
	Steps int
}

// Text gives the word as a file has it, such as "E" or "NW:2".
func (w Word) Text(rules world.Ruleset) string { return run{1, w.Steps, w.Input}.format(rules) }

// ParseWords reads moves that are on their own, as when pasted, and gives a Word
// for each repeat. It refuses more than most of them.
func ParseWords(text string, rules world.Ruleset, most int) ([]Word, error) {
	var words []Word
	place, steps := 0, int64(0)
	for field := range strings.FieldsSeq(text) {
		place++
		r, ok := parseRun(strings.ToUpper(field), rules)
		if !ok {
			return nil, fault.Malformedf(`word %d, %.40q, is not a move, as "E", "3NW:2", "12.", "at(3,4)" and "[N,*E,.]" are`, place, field)
		}
		if steps += int64(r.count) * int64(r.steps); steps > world.MaxSteps {
			return nil, fault.Errorf(fault.TooBig, "past the limit of %d steps in a replay", world.MaxSteps)
		}
		if r.input.Kind == world.Keep {
			r.count, r.steps = 1, r.count*r.steps
		}
		if len(words)+r.count > most {
			return nil, fault.Errorf(fault.TooBig, "past the limit of %d moves", most)
		}
		for range r.count {
			words = append(words, Word{r.input, r.steps})
		}
	}
	return words, nil
}

// FormatWords writes what ParseWords reads, on one line.
func FormatWords(words []Word, rules world.Ruleset) string {
	var texts []string
	for len(words) > 0 {
		count := 1
		for count < len(words) && words[count] == words[0] {
			count++
		}
		texts, words = append(texts, run{count, words[0].Steps, words[0].Input}.format(rules)), words[count:]
	}
	return strings.Join(texts, " ")
}

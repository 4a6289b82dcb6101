package leveltext

import (
	"bytes"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// ReplaceSolutions gives a level's file with other solutions in it. All else stays
// as its author laid it out, comments and line ends included, though it becomes
// UTF-8. A solution takes the place of the old one for its ruleset, or goes last.
func ReplaceSolutions(name string, data []byte, solutions []world.Replay) ([]byte, error) {
	root, err := parse(data)
	if err != nil {
		return nil, fault.In(name, err)
	}
	text, _ := textenc.UTF8(data) // it has been parsed
	lines := slices.Collect(strings.Lines(strings.TrimRight(text, "\n") + "\n"))
	unplaced := slices.Clone(solutions)
	if old := root.Get(solutionKey); old != nil {
		erase(lines, old.Spans())
		for _, v := range old.List() {
			if v.IsHeading() {
				unplaced = refill(lines, v, unplaced)
			}
		}
	}
	for i := range unplaced {
		lines = append(lines, solutionText(&unplaced[i]))
	}
	text = strings.Join(lines, "")
	if bytes.Contains(data, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if _, err := ReadLevel(name, []byte(text)); err != nil {
		return nil, err
	}
	return []byte(text), nil
}

func erase(lines []string, spans []tomldoc.Span) {
	for _, span := range spans {
		clear(lines[span.First-1 : span.Last])
	}
}

// refill puts the new solution for an erased one's ruleset in its place, or closes
// the gap. It gives the solutions that are left.
func refill(lines []string, erased *tomldoc.Value, solutions []world.Replay) []world.Replay {
	heading, rules := erased.Spans()[0].First-1, readRuleset(erased.Table().Get("rules"))
	if i := slices.IndexFunc(solutions, func(r world.Replay) bool { return r.Rules == rules }); i >= 0 {
		lines[heading] = strings.TrimPrefix(solutionText(&solutions[i]), "\n")
		solutions = slices.Delete(solutions, i, i+1)
	} else if heading > 0 && lines[heading-1] == "\n" {
		lines[heading-1] = ""
	}
	if carry := erased.Table().Get("carry"); carry != nil && carry.IsHeading() {
		if above := carry.Spans()[0].First - 2; lines[above] == "\n" {
			lines[above] = ""
		}
	}
	return solutions
}

// solutionText starts with a blank line.
func solutionText(r *world.Replay) string {
	var w tomldoc.Writer
	writeReplay(&w, solutionKey, r)
	return string(w.Bytes())
}

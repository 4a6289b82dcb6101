package explain

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// outlookAt follows the creature in a cell.
func outlookAt(t *testing.T, run *play.Run, at world.Pos) (Entry, *Outlook) {
	t.Helper()
	s := NewSurvey(run)
	for _, e := range s.Turns {
		if e.Pos == at {
			s.Follow(e.ID)
			s.Update()
			return e, s.Outlook()
		}
	}
	t.Fatalf("nobody is at %v", at)
	return Entry{}, nil
}

func (o *Outlook) summary() string {
	var tries []string
	for _, try := range o.Tries {
		tries = append(tries, strings.TrimSpace(try.Dir.String()+" "+try.Blocker))
	}
	return strings.TrimSpace(fmt.Sprint(strings.Join(tries, ", "), "; ", o.Path[:min(3, len(o.Path))], " ", o.End))
}

func TestAnOutlookIsWhatTheEngineDoes(t *testing.T) {
	key := worldtest.Key{'p': "paramecium:N", 'k': "tank:E", 't': "teeth:N", 'e': "ball:E", 'g': "gravel", 'T': "ball:E trap"}
	for _, tc := range []struct {
		name, picture string
		next          world.Dir
		want          string
	}{
		{"against its facing", "#g### .p#@# ..###", world.West, "E wall, N gravel, W; [1,1 0,1 0,2]"},
		{"a tank at a wall", "##### .k#@# #####", world.NoDir, "E wall; [1,1]"},
		{"behind another", "##### .ek#@ #####", world.West, "E tank, W; [1,1 0,1 1,1]"},
		{"into water", "##### #e~#@ #####", world.East, "E; [1,1 2,1] Then it dies."},
		{"to the drummer", "##### #t..@ #####", world.East, "E; [1,1 2,1 3,1] In "},
	} {
		for _, rules := range world.Rulesets() {
			run, err := play.Start(worldtest.Level(t, tc.picture, key), rules, world.Setup{})
			if err != nil {
				t.Fatal(err)
			}
			before := run.Hash()
			e, o := outlookAt(t, run, world.Pos{X: 1, Y: 1})
			if got := o.summary(); !strings.HasPrefix(got, tc.want) || e.Next != tc.next || run.Hash() != before {
				t.Errorf("%s under %v: %v, %q (%s); want %v, %q", tc.name, rules, e.Next, got, o.Next, tc.next, tc.want)
			}
		}
	}
}

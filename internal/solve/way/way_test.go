package way

import (
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

const moat = `
	#######
	#.....#
	#@.O.~X
	#....$#
	#######`

func played(t *testing.T, level *world.Level, rules world.Ruleset, moves string) *play.Attempt {
	t.Helper()
	a, err := play.NewAttempt(level, rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for _, letter := range moves {
		d, _ := world.ParseDir(string(letter))
		for a.Outcome() == world.Unfinished && !a.Ready() {
			a.Step(world.Pressing(0))
		}
		a.Step(world.Pressing(d.Control()))
	}
	for range 2 * rules.TicksPerMove() {
		a.Step(world.Pressing(0))
	}
	return a
}

func TestHints(t *testing.T) {
	level := worldtest.Level(t, moat, nil)
	known := []world.Replay{played(t, level, world.MS, "SEEEEWWWNEEEE").Replay()}
	for _, tc := range []struct {
		name, moves string
		rewind      int
		nudge       follow.Nudge
	}{
		{"at the start", "", 0, follow.Nudge{At: world.Pos{X: 5, Y: 3}, Text: "Fetch this chip."}},
		{"astray", "NEEEEWW", 0, follow.Nudge{At: world.Pos{X: 5, Y: 3}, Text: "Fetch this chip."}},
		{"part of the way along", "SEEEEW", 0, follow.Nudge{At: world.Pos{X: 3, Y: 2}, Text: "Push this block east."}},
		{"with the block against a wall", "SEEEEWWNWWS", 4, follow.Nudge{At: world.Pos{X: 3, Y: 2}, Text: "Push this block east."}},
		{"drowned", "SEEEEN", 1, follow.Nudge{At: world.Pos{X: 3, Y: 2}, Text: "Push this block east."}},
	} {
		for _, rules := range world.MainRulesets() {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				attempt := played(t, level, rules, tc.moves)
				h := NewHint(attempt, known, solve.Limits{})
				for h.Advance() == solve.Searching {
					continue
				}
				if h.outcome != solve.Solved {
					t.Fatalf("the hint ends %v", h.outcome)
				}
				answer := h.Answer()
				if answer.Rewind != tc.rewind || answer.Nudge != tc.nudge || rules == world.MS && h.Hopeless() != (tc.rewind > 0) {
					t.Errorf("rewind %d and %v, hopeless %t; want %d and %v", answer.Rewind, answer.Nudge, h.Hopeless(), tc.rewind, tc.nudge)
				}
				attempt.Seek(answer.Step)
				for _, in := range answer.Inputs {
					attempt.Step(in)
				}
				if attempt.Outcome() != world.Won {
					t.Errorf("the way leaves the level %v", attempt.Outcome())
				}
			})
		}
	}
}

func TestWithNoKnownWinTheSolverAnswers(t *testing.T) {
	level := worldtest.Level(t, moat, nil)
	for moves, want := range map[string]solve.Outcome{"N": solve.Solved, "SEEN": solve.NoWay} {
		h := NewHint(played(t, level, world.Lynx, moves), nil, solve.Limits{})
		for h.Advance() == solve.Searching {
			continue
		}
		if h.outcome != want {
			t.Errorf("after %s: %v, want %v", moves, h.outcome, want)
		}
	}
}

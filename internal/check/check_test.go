package check

import (
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func at(x int) world.Pos { return world.Pos{X: x} }

func fighting(foe world.Foe, n int, turtle string) func(*world.Level) {
	return func(l *world.Level) {
		l.MadeFor = []world.Ruleset{world.Lynx}
		l.Encounters = []world.Encounter{{Triggers: []world.Pos{at(1)}, Facing: world.East, Waves: []world.Wave{
			{BeforeRound: 1, Turtle: turtle, Troops: []world.Troop{{Foe: foe, Number: world.Dice{Plus: n}}}},
		}}}
	}
}

func TestProblems(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		change        func(*world.Level)
		want          string // the start of the first problem, or nothing
	}{
		{"a sound level", "@$uU3=X", nil, ""},
		{"a sound fight", "@.....X", fighting(world.FoeBug, 1, ""), ""},
		{"no exit", "@.", nil, "there is no exit"},
		{"no player", ".X", func(l *world.Level) { l.MadeFor = []world.Ruleset{world.MS} }, "there is no player"},
		{"too few chips", "@$=X", func(l *world.Level) { l.ChipsNeeded = 2 }, "at 2,0: too few chips: 2 are needed, and there are 1"},
		{"silent hint", "@?X", nil, "at 1,0: a hint tile has no text"},
		{"idle button", "@cX", nil, "at 1,0: dangling wiring: a red button works no clone machine"},
		{"link off the map", "@uX", func(l *world.Level) { l.Linked, l.Traps = true, []world.Link{{Button: at(1), Target: at(40)}} },
			"at 1,0: dangling wiring: a brown button leads to 40,0"},
		{"left off the list", "@11X", func(l *world.Level) { l.Listed, l.Monsters = true, []world.Pos{at(2)} }, "at 1,0: a monster is left off"},
		{"listed twice", "@1X", func(l *world.Level) { l.Listed, l.Monsters = true, []world.Pos{at(1), at(1)} }, "at 1,0: a monster is on the MS list twice"},
		{"a long list", "@X" + strings.Repeat(".", 30) + strings.Repeat(" "+strings.Repeat("O", 32), 4), nil, ""},
		{"too long for Original Lynx", "@X" + strings.Repeat(".", 30) + strings.Repeat(" "+strings.Repeat("O", 32), 4),
			func(l *world.Level) { l.MadeFor = []world.Ruleset{world.LynxOriginal} }, "Original Lynx cannot play this level"},
		{"too few chips for no socket", "@$X", func(l *world.Level) { l.ChipsNeeded = 2 }, ""},
		{"a tile that MS lacks", "@sX", func(l *world.Level) { l.MadeFor = []world.Ruleset{world.MS} }, "at 1,0: MS cannot play this level: it uses slime"},
		{"stale solution", "@.X", func(l *world.Level) { l.Solutions = []world.Replay{{Rules: world.MS, Steps: 9}} }, "at 0,0: the MS solution is stale"},
		{"trigger on water", "@~X", fighting(world.FoeBug, 1, ""), "at 1,0: encounter 1 needs its triggers on plain floor"},
		{"a fight that places nobody", "@...X", fighting(world.FoeBug, 1, "F"), "at 1,0: encounter 1: "},
		{"a hopeless fight", "@......X ........ ........", fighting(world.FoeTeeth, 9, "9E"), "at 1,0: encounter 1: no win was found under Lynx"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			level := worldtest.Level(t, tc.picture, worldtest.Key{'s': "slime"})
			if tc.change != nil {
				tc.change(level)
			}
			got := Level(level)
			if (tc.want == "") != (len(got) == 0) || len(got) > 0 && !strings.HasPrefix(got[0].String(), tc.want) {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

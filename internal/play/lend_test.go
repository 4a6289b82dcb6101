package play

import (
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestALentReplayPlaysOnUntilThePlayerIsAtRest(t *testing.T) {
	east := world.Pressing(world.GoEast)
	for _, tc := range []struct {
		name, picture string
		log           []world.Input
		want          world.Outcome
		ticks         int
	}{
		{"the last move", "@X", []world.Input{east}, world.Won, 4},
		{"a command still held", "@.X", []world.Input{east, {}, {}, east}, world.Won, 8},
		{"a slide", "@__X", []world.Input{east}, world.Won, 8},
		{"short of the exit", "@.X", []world.Input{east}, world.Unfinished, 4},
		{"already at rest", "@.X", make([]world.Input, 3), world.Unfinished, 3},
		{"an endless slide", "@><X", []world.Input{east}, world.Unfinished, 1 + 4*longestCoast},
	} {
		level := worldtest.Level(t, tc.picture, nil)
		lent := Lend(level, Record(level, world.MS, world.Setup{}, tc.log), world.Lynx)
		if got, err := Verify(level, &lent); err != nil || got.Outcome != tc.want || got.Ticks != tc.ticks {
			t.Errorf("%s: %v after %d ticks (%v), want %v after %d", tc.name, got.Outcome, got.Ticks, err, tc.want, tc.ticks)
		}
	}
}

package follow

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestASurveyFollowsSlides(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		worn          world.Kind
		beats         uint16
	}{
		{"ice is quick", "@__X", world.Floor, 8},
		{"and has no turnings", "@___. ##X##", world.Floor, unreachable},
		{"but for skates", "@___. ##X##", world.Skates, 12},
		{"a teleport keeps the heading", "@Z#ZX", world.Floor, 6},
		{"water takes flippers", "@~X", world.Flippers, 8},
	} {
		level := worldtest.Level(t, tc.picture, nil)
		worn := bootsOf(world.Inventory{Tools: [4]world.Kind{tc.worn}})
		if got := newSurvey(level, nil, worn).distances(level.Find(world.Exit)[0])[0]; got != tc.beats {
			t.Errorf("%s: %d beats, want %d", tc.name, got, tc.beats)
		}
	}
}

func TestAnnealingKeepsAKeyBeforeItsDoor(t *testing.T) {
	// The chip past the door is the nearest, and the exit is by the key.
	level := worldtest.Level(t, "$R@.$.$.r.$=X", nil)
	win := timed(t, level, world.Lynx, "8E 10W 12E")
	start, _ := play.Start(level, world.Lynx, win.Setup)
	g := newGuide(start, win)
	g.read(1 << 20)
	e, at, dice := errandsOf(g.stops, start), atlas{level: level, stops: g.stops}, rand.New(rand.NewPCG(0, 0))
	for range 20 {
		a := newAnnealing(&e, &at, dice)
		for done := false; !done; {
			_, done = a.advance()
		}
		if len(a.jobs) < len(e.list) {
			continue
		}
		var columns []int
		for _, n := range a.best {
			if j := a.jobs[n].end(); j.what != world.Chip || j.at.X == 0 || j.at.X == 10 {
				columns = append(columns, j.at.X)
			}
		}
		if got := fmt.Sprint(columns); got != "[2 8 1 0 10 11 12]" || a.original-a.least != 4*beatsPerMove {
			t.Errorf("it goes by columns %s, and saves %d beats", got, a.original-a.least)
		}
		return
	}
	t.Error("it never took the whole route")
}

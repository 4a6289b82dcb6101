package solve

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func chartOf(t *testing.T, picture string, worries ...errand) *chart {
	return new(planning).chartOf(start(t, worldtest.Level(t, picture, nil), world.Lynx), worries)
}

func TestThePlanSeesDeadEnds(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		lost          bool
	}{
		{"a block with room behind it", "@O.. ##X#", false},
		{"two blocks in a row", "@OO. ##X#", true},
		{"the far one can be pushed aside", "..... @OO#X #..##", false},
		{"ice slides past a turning", "@___. ##X##", true},
		{"but not if it ends there", "@__.. ###X#", false},
		{"a teleport keeps the heading", "@Z#Z# ###X#", true},
		{"and lets the player out that way", "@Z#ZX", false},
	} {
		if c := chartOf(t, tc.picture); c.lost > 0 != tc.lost {
			t.Errorf("%s: %d lost", tc.name, c.lost)
		}
	}
}

func TestThePlanBridgesTheWayForABlock(t *testing.T) {
	level := worldtest.Level(t, "@aOO.~.*X .....#### .....####", worldtest.Key{'a': "flippers"})
	c := new(planning).chartOf(start(t, level, world.Lynx), nil)
	if sinks := slices.Sorted(slices.Values(c.sinks)); !slices.Equal(sinks, []int32{5, 7}) {
		t.Errorf("it wants blocks on %v, though the player can swim and a block cannot", sinks)
	}
}

func TestAWorryNarrowsThePlan(t *testing.T) {
	const picture = "$.$.@.rR$=X"
	whole, narrow := chartOf(t, picture), chartOf(t, picture, errand{8, world.Chip})
	if whole.urgent != 0 || narrow.urgent != 3 || narrow.steps != whole.steps || narrow.squares[0].wanted || !whole.squares[0].wanted {
		t.Errorf("the whole plan is %+v, and the narrow one %+v", whole.plan, narrow.plan)
	}
}

func TestAHaulGoesRoundTheBlockOnlyWhereItCan(t *testing.T) {
	for picture, want := range map[string]string{
		".... @O.. .... ##~# ##X#": "ENESS",
		"#### @O.. ##.# ##~# ##X#": "",
	} {
		c := chartOf(t, picture)
		var h haul
		h.run(c, c.index(world.Pos{X: 1, Y: 1}))
		var got strings.Builder
		for _, made := range h.changes {
			for _, what := range made.path.moves {
				fmt.Fprint(&got, world.Sides(what))
			}
		}
		if len(got.String()) != len(want) {
			t.Errorf("%s: it goes %q, want as long a way as %q", picture, got.String(), want)
		}
	}
}

func TestAFloodCrossesItsOwnSlide(t *testing.T) {
	const crossing = "##X## @._.. ##.#. ##..."
	for _, rules := range world.MainRulesets() {
		var d dive
		run := start(t, worldtest.Level(t, crossing, nil), rules)
		d.flood.mover.play(run, settle)
		d.flood.from = &position{run: run, chart: d.planning.chartOf(run, nil)}
		d.flood.advance(endless)
		if !slices.ContainsFunc(d.flood.changes, func(c change) bool { return c.sort == win }) {
			t.Errorf("under %v the first flood does not reach the exit", rules)
		}
	}
}

func TestLosingTheWayIsNoProgress(t *testing.T) {
	level := worldtest.Level(t, "@O.~$$$$$$=X", nil)
	run := start(t, level, world.MS)
	var d dive
	d.prepare(run, nil)
	d.begin(&position{run: run}, manner{}, 0, 0)
	d.appraise(d.from)
	d.best = d.from
	// As far as the plan can tell, this is the same level with its block gone.
	p := &position{parent: d.from, merit: d.from.merit, run: start(t, worldtest.Level(t, "@..~$$$$$$=X", nil), world.MS)}
	if d.appraise(p); p.merit.lost == 0 || p.merit.left < d.from.merit.left {
		t.Errorf("from %+v to %+v", d.from.merit, p.merit)
	}
}

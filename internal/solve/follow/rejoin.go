package follow

import (
	"cmp"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

// Rejoin prepares to find a way from where a run stands back onto a known win,
// which may be under another ruleset, and along it to the end.
func Rejoin(from *play.Run, win *world.Replay, limits solve.Limits) (*Adapter, error) {
	level := from.Level()
	known, err := play.Start(level, win.Rules, win.Setup)
	if err != nil {
		return nil, err
	}
	from = from.Clone()
	a := &Adapter{limits: limits, guide: newGuide(known, win)}
	var here layout
	var stages []stage
	here.of(from)
	a.guide.watch(func(there *layout, stops int) {
		stages = append(stages, stage{first: stops, unlike: here.unlike(there)})
	})
	a.prepare = func() {
		survey := newSurvey(level, a.guide.stops, bootsOf(from.Status().Inventory))
		entries := entriesOf(stages, a.guide.stops, survey, from.Status().Player)
		for i := range a.climbers {
			a.climbers[i] = newClimber(i, from, a.guide, newSweep(a.guide, level, limits), entries)
		}
	}
	return a, nil
}

// unlike counts how much is still to be done, or undone, to make l like a stage
// of the known win. An item that the player has taken early does no harm.
func (l *layout) unlike(stage *layout) (n int) {
	for i, k := range l.ground {
		switch {
		case l.blocks[i] != stage.blocks[i]:
			n += 4
		case k == stage.ground[i], k == world.ToggleWall, k == world.ToggleFloor:
		case k == world.Floor:
			n++
		default:
			n += 4
		}
	}
	return n
}

// A stage is a stretch of a guide between two deeds.
type stage struct {
	first  int // stop
	unlike int // the position that is to join it
}

// entriesOf gives the best stops at which to join a guide: in each of the
// stages most like the position, the stop nearest to the player.
func entriesOf(stages []stage, stops []stop, survey *survey, player world.Pos) []int {
	type entry struct{ stop, unlike, distance int }
	dist := survey.distances(player)
	var found []entry
	for _, st := range stages {
		best := entry{distance: never}
		for n := st.first; n < len(stops); n++ {
			if d := int(dist[survey.index(stops[n].at)]); d <= best.distance {
				best = entry{n, st.unlike, d}
			}
			if stops[n].deed > pass {
				break
			}
		}
		if best.distance < never {
			found = append(found, best)
		}
	}
	slices.SortStableFunc(found, func(a, b entry) int { return cmp.Or(a.unlike-b.unlike, a.distance-b.distance) })
	entries := []int{found[0].stop}
	for _, e := range found[:min(len(found), 4)] {
		entries = append(entries, e.stop)
	}
	return entries
}

package follow

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An atlas keeps a level's surveys, one for each set of boots, and their distances,
// as they are asked for. Each sweep has its own.
type atlas struct {
	level   *world.Level
	stops   []stop
	surveys [allBoots + 1]*survey
	known   map[destination][]uint16
	now     layout
	nodes   int // the work of making them, not yet counted
}

type destination struct {
	cell world.Pos
	worn boots
}

// atlasCells bounds an atlas's memory.
const atlasCells = 1 << 21

func (a *atlas) index(p world.Pos) int { return p.Y*a.level.Width + p.X }

func (a *atlas) survey(worn boots) *survey {
	if a.surveys[worn] == nil {
		a.surveys[worn] = newSurvey(a.level, a.stops, worn)
		a.nodes += len(a.level.Cells) / 8
	}
	return a.surveys[worn]
}

// to gives the beats from each cell to a target, if all that the known win opened is open.
func (a *atlas) to(target world.Pos, worn boots) []uint16 {
	if a.known == nil || len(a.known)*len(a.level.Cells) > atlasCells {
		a.known = map[destination][]uint16{}
	}
	dist := a.known[destination{target, worn}]
	if dist == nil {
		dist = a.survey(worn).distances(target)
		a.known[destination{target, worn}] = dist
		a.nodes += len(dist) / 64
	}
	return dist
}

// nowTo is to for the map as it stands in a run, with nothing more opened or pushed.
func (a *atlas) nowTo(target world.Pos, run *play.Run) []uint16 {
	status := run.Status()
	worn, last := bootsOf(status.Inventory), int32(a.index(target))
	a.now.of(run)
	a.nodes += len(a.level.Cells) / 50
	return a.survey(worn).distancesBy(target, func(_, to int32) bool {
		switch k := a.now.ground[to]; {
		case to == last:
			return true
		case a.now.blocks[to], k == world.Bomb, k == world.Thief && worn != 0:
			return false
		case k == world.Socket:
			return status.ChipsLeft == 0
		case k == world.DoorGreen:
			return status.Inventory.Keys[k-world.DoorRed] > 0
		default:
			return !obstacle(k) || worn.cross(k)
		}
	})
}

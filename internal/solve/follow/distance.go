package follow

import (
	"slices"

	"marchingorder/internal/world"
)

// unreachable is the distance, in beats, of a cell from which no way is known.
const unreachable = 1 << 12

// A survey estimates how long it takes to get about a level. It knows only the
// map as drawn, and which cells the known win went through.
type survey struct {
	width     int
	tolls     []uint8 // beats to enter each cell, or 0 for never
	teleports []int32
}

func newSurvey(level *world.Level, stops []stop) *survey {
	s := &survey{width: level.Width, tolls: make([]uint8, len(level.Cells))}
	for i := range level.Cells {
		layers, _ := level.Cells[i].Layers()
		switch k := layers[world.TerrainLayer].Kind; {
		case slippery(k):
			s.tolls[i] = beatsPerMove / 2
			if k != world.Ice && k != world.IceCorner && k != world.Force && k != world.ForceRandom {
				s.teleports = append(s.teleports, int32(i))
			}
		case !obstacle(k) && layers[world.ItemLayer].Kind != world.Bomb:
			s.tolls[i] = beatsPerMove
		}
	}
	for _, st := range stops {
		if i := s.index(st.at); s.tolls[i] == 0 {
			s.tolls[i] = beatsPerMove
		}
	}
	return s
}

// obstacle reports whether ground is best thought closed, unless it is known to have been crossed.
func obstacle(k world.Kind) bool {
	switch k {
	case world.Wall, world.InvisibleWall, world.AppearingWall, world.BlueWallReal, world.CloneMachine, world.Picture, world.Void,
		world.SteelWall, world.CustomWall, world.GreenWallSolid, world.Slime, world.Water, world.Fire,
		world.DoorRed, world.DoorBlue, world.DoorYellow, world.DoorGreen:
		return true
	}
	return false
}

func (s *survey) index(p world.Pos) int { return p.Y*s.width + p.X }

// distances gives the beats from each cell to a target.
func (s *survey) distances(target world.Pos) []uint16 {
	dist := slices.Repeat([]uint16{unreachable}, len(s.tolls))
	queue := append(make([]int32, 0, len(dist)), int32(s.index(target)))
	dist[queue[0]] = 0
	for next := 0; next < len(queue); next++ {
		to := int(queue[next])
		d := dist[to] + uint16(s.tolls[to])
		lower := func(from int, onMap bool) {
			if onMap && d < dist[from] && s.tolls[from] != 0 {
				dist[from], queue = d, append(queue, int32(from))
			}
		}
		x := to % s.width
		lower(to-1, x > 0)
		lower(to+1, x < s.width-1)
		lower(to-s.width, to >= s.width)
		lower(to+s.width, to+s.width < len(dist))
		if s.tolls[to] < beatsPerMove && slices.Contains(s.teleports, int32(to)) {
			for _, other := range s.teleports {
				lower(int(other), true)
			}
		}
	}
	return dist
}

// An atlas keeps a survey's distances as they are asked for. Each sweep has its own.
type atlas struct {
	*survey
	known [][]uint16 // by target
	kept  int
	nodes int // the work of making them, not yet counted
}

// atlasCells bounds an atlas's memory.
const atlasCells = 1 << 21

func (a *atlas) to(target world.Pos) []uint16 {
	if a.known == nil || a.kept > atlasCells {
		a.known, a.kept = make([][]uint16, len(a.tolls)), 0
	}
	dist := &a.known[a.index(target)]
	if *dist == nil {
		*dist = a.distances(target)
		a.kept += len(*dist)
		a.nodes += len(*dist) / 64
	}
	return *dist
}

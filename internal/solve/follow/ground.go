package follow

import (
	"slices"

	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

// boots is a set of the four kinds of the first game.
type boots uint8

const allBoots boots = 1<<4 - 1

func bootsOf(held world.Inventory) (b boots) {
	for _, k := range held.Tools {
		if k >= world.Flippers && k <= world.SuctionBoots {
			b |= 1 << (k - world.Flippers)
		}
	}
	return b
}

func (b boots) has(k world.Kind) bool { return b&(1<<(k-world.Flippers)) != 0 }

// cross reports whether the boots are those for some ground.
func (b boots) cross(k world.Kind) bool {
	return k == world.Water && b.has(world.Flippers) || k == world.Fire && b.has(world.FireBoots)
}

// A ground is a level's terrain, as a survey sees it.
type ground struct {
	level           *world.Level
	tiles           []world.Tile
	walls           []world.Sides
	open            []bool
	teleports       []world.Pos
	skates, suction bool
}

func newGround(level *world.Level, stops []stop, worn boots) *ground {
	cells := len(level.Cells)
	g := &ground{level: level, tiles: make([]world.Tile, cells), walls: make([]world.Sides, cells), open: make([]bool, cells)}
	for p := range level.All() {
		i := g.index(p)
		layers, _ := level.Cells[i].Layers()
		g.tiles[i] = layers[world.TerrainLayer]
		g.open[i] = (!obstacle(g.tiles[i].Kind) || worn.cross(g.tiles[i].Kind)) && layers[world.ItemLayer].Kind != world.Bomb
		for _, t := range level.Cells[i].Tiles() {
			if t.Kind == world.ThinWall || t.Kind == world.IceCorner {
				g.walls[i] |= t.Sides()
			}
		}
		if g.tiles[i].Kind.IsTeleport() {
			g.teleports = append(g.teleports, p)
		}
	}
	for _, st := range stops {
		g.open[g.index(st.at)] = true
	}
	g.skates, g.suction = worn.has(world.Skates) || len(level.Find(world.Melinda)) > 0, worn.has(world.SuctionBoots)
	return g
}

func (g *ground) index(p world.Pos) int { return p.Y*g.level.Width + p.X }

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

// carries reports that a cell takes the player on, with no choice of the way.
func (g *ground) carries(i int) bool {
	return g.tiles[i].Kind == world.Teleport || g.tiles[i].Kind.IsIce() && !g.skates
}

// step gives the cell next to another, if nothing is in the way.
func (g *ground) step(from world.Pos, d world.Dir) (world.Pos, bool) {
	to := from.Step(d)
	return to, g.level.Contains(to) && g.open[g.index(to)] && !g.walls[g.index(from)].Has(d) && !g.walls[g.index(to)].Has(d.Back())
}

const (
	// blockedToll is added for a teleport that is reached only when an earlier one is blocked.
	blockedToll = 12 * beatsPerMove
	mostBlocked = 8
)

// eachEnd tells where setting off from a cell can lead, and in how many beats.
func (g *ground) eachEnd(from world.Pos, d world.Dir, end func(to world.Pos, beats int)) {
	here := g.tiles[g.index(from)]
	if here.Kind.IsTeleport() && here.Kind != world.Teleport && d == world.North { // the sequel's are taken to lead round in a ring
		end(g.teleports[(slices.Index(g.teleports, from)+1)%len(g.teleports)], 1)
	}
	to, ok := g.step(from, d)
	if !ok || here.Kind == world.Force && here.Dir == d.Back() && !g.suction {
		return
	}
	if i := g.index(to); g.carries(i) || g.tiles[i].Kind.IsIce() {
		if end(to, beatsPerMove); !g.carries(i) {
			return
		}
	}
	g.slide(to, d, 0, true, end)
}

// slide follows the player, who has taken so many beats and is entering a cell, to where there is a choice again.
func (g *ground) slide(at world.Pos, d world.Dir, beats int, mayTeleport bool, end func(world.Pos, int)) {
	for length := 0; g.tiles[g.index(at)].Kind.IsIce(); length++ {
		if tile := g.tiles[g.index(at)]; tile.Kind == world.IceCorner {
			d = tile.Sides().Deflect(d)
		}
		next, ok := g.step(at, d)
		if !ok || length == solve.LongestIce {
			return
		}
		at, beats = next, beats+beatsPerMove/2
	}
	switch k := g.tiles[g.index(at)].Kind; {
	case k == world.Teleport && mayTeleport:
		first := slices.Index(g.teleports, at)
		for back := 1; back <= len(g.teleports); back++ {
			if out, ok := g.step(g.teleports[(first-back+len(g.teleports))%len(g.teleports)], d); ok && beats < mostBlocked*blockedToll {
				g.slide(out, d, beats+beatsPerMove/2, false, end)
				beats += blockedToll
			}
		}
	case k.IsSlippery() && !g.suction:
		end(at, beats+beatsPerMove/2)
	default:
		end(at, beats+beatsPerMove)
	}
}

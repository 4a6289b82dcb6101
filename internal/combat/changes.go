package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// Changes gives what a won fight hands the puzzle. From a frozen field that is the reward alone.
func (f *Fight) Changes() world.Changes {
	changes := world.Changes{Reward: f.setup.Encounter.Reward}
	if f.field.kind == world.FrozenField {
		return changes
	}
	changes.Toggled, changes.TanksTurned = f.toggled, f.tanksTurned
	f.changedTiles(&changes)

	var standing cells
	for i, r := range f.field.blocks {
		switch a := &f.fighters[f.prey+i]; {
		case a.hp == 0:
			changes.Removed = append(changes.Removed, f.field.pos(r.at))
		case a.at != r.at:
			changes.Blocks = append(changes.Blocks, world.Shift{From: f.field.pos(r.at), To: f.field.pos(a.at), Facing: a.heading})
		}
	}
	for _, r := range f.field.drafts {
		changes.Removed = append(changes.Removed, f.field.pos(r.at))
	}
	for _, id := range f.list[:f.numListed] {
		tile, stays := f.puzzleTile(int(id))
		if a := &f.fighters[id]; stays {
			standing.add(a.at)
			if int(id) >= f.prey+len(f.field.blocks) {
				changes.Joined = append(changes.Joined, world.Newcomer{Tile: tile, Pos: f.field.pos(a.at)})
			}
		}
	}
	changes.Leader = world.Shift{From: f.field.Trigger(), To: f.field.pos(f.footing(standing)), Facing: f.fighters[f.leader].heading}
	return changes
}

// puzzleTile gives what a fighter is in the puzzle, and whether it is there to stay.
func (f *Fight) puzzleTile(id int) (tile world.Tile, stays bool) {
	a := &f.fighters[id]
	if a.role == block {
		return world.Tile{Kind: world.Block}, a.hp > 0
	}
	kind, classic := world.Foe(a.kind).Kind()
	return world.Tile{Kind: kind, Dir: a.facing}, a.hp > 0 && a.role == monster && classic
}

// Stays reports whether a block or monster would be in the puzzle if the fight were won now.
func (f *Fight) Stays(id int) bool {
	_, stays := f.puzzleTile(id)
	return stays && f.field.kind == world.LiveField
}

// wornKinds has the tile that each ground is, where a fight can make it.
var wornKinds = [numGrounds]world.Kind{Wall: world.Wall, Dirt: world.Dirt, GateOpen: world.ToggleFloor, GateShut: world.ToggleWall}

func (f *Fight) changedTiles(changes *world.Changes) {
	for c, was := range &f.field.terrain.ground {
		if f.ground[c] == was || !groundRules[was].wears {
			continue
		}
		kind := f.field.tile[c].Kind
		changes.Tiles = append(changes.Tiles, world.TileChange{Pos: f.field.pos(cell(c)), From: kind, To: wornKinds[f.ground[c]]})
		switch key, spent := keySpentOn(kind); {
		case was == Key || was == Pickup:
			changes.Taken = append(changes.Taken, kind)
		case was == Door && spent:
			changes.Spent = append(changes.Spent, key)
		}
	}
}

// footing gives the cell on which the leader takes up the puzzle: its own or, if
// that would be the death of the player, the nearest that is free, looking first the way it came.
func (f *Fight) footing(standing cells) cell {
	leader := &f.fighters[f.leader]
	back := max(leader.heading, world.North).Back()
	queue := []cell{leader.at}
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		switch g := f.ground[c]; {
		case standing.has(c), g == Water && !f.swims(leader), g == Fire && !f.shod(leader, world.FireBoots):
		case i == 0 || !groundRules[g].uneasy:
			return c
		}
		for _, dir := range []world.Dir{back, back.Left(), back.Right(), back.Back()} {
			if next := c.step(dir); f.open().has(next) && !f.field.parted(c, dir) && !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return leader.at
}

// MapHash sums up the tiles as they stand, and those together with the blocks.
func (f *Fight) MapHash() (tiles, withBlocks uint64) {
	tiles = mix(f.wear, world.Bits(f.toggled, f.tanksTurned))
	withBlocks = tiles
	for id := f.prey; id < int(f.numFighters); id++ {
		if a := &f.fighters[id]; a.role == block && a.hp > 0 {
			withBlocks += mix(1, uint64(a.at)) // one block is as good as another
		}
	}
	return tiles, withBlocks
}

// Refuge names the part of the field that the leader could walk about in, by its first cell.
func (f *Fight) Refuge() world.Pos {
	ground := f.where(func(g Ground) bool {
		return groundRules[g].admits[onFoot] && g != Water && g != Fire && g != Bomb && g != Force && g != Teleport && g != Trap
	})
	f.excludeBlocks(&ground)
	var reached cells
	reached.add(f.fighters[f.leader].at)
	reached.flood(&ground, f.field.thinWalls[0])
	return f.field.positions(reached)[0]
}

// GroundAt tells what p is now.
func (f *Fight) GroundAt(p world.Pos) Ground {
	if c, ok := f.field.cell(p); ok {
		return f.ground[c]
	}
	return Wall
}

package worldtest

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/world"
)

// wearsInto gives what a fight can make of each tile that it can change.
var wearsInto = map[world.Kind]world.Kind{
	world.Water: world.Dirt, world.PopupWall: world.Wall, world.AppearingWall: world.Wall, world.BlueWallReal: world.Wall,
	world.Dirt: world.Floor, world.Bomb: world.Floor, world.Chip: world.Floor, world.Socket: world.Floor, world.BlueWallFake: world.Floor,
	world.DoorRed: world.Floor, world.DoorBlue: world.Floor, world.DoorYellow: world.Floor, world.DoorGreen: world.Floor,
	world.KeyRed: world.Floor, world.KeyBlue: world.Floor, world.Flippers: world.Floor, world.Skates: world.Floor,
}

// CanFight reports whether a fight could begin in w, and so hand it changes.
func CanFight(w world.World) bool {
	status := w.Status()
	return status.Outcome == world.Unfinished && status.AtRest
}

// Occupants gives the creature that is seen in each cell of w that has one.
func Occupants(w world.World) map[world.Pos]world.Kind {
	found := map[world.Pos]world.Kind{}
	for _, p := range positions(w) {
		if top := w.Cell(p)[0].Kind; top.Layer() == world.CreatureLayer {
			found[p] = top
		}
	}
	var list world.List
	w.List(&list)
	for _, a := range slices.Concat(list.Entries, list.Others) {
		if a.Flags&world.Unseen == 0 && a.Tile.Kind != world.Explosion && a.Tile.Kind != world.Splash {
			found[a.Pos] = a.Tile.Kind
		}
	}
	return found
}

func positions(w world.World) (all []world.Pos) {
	width, height := w.Size()
	for n := range width * height {
		all = append(all, world.Pos{X: n % width, Y: n / width})
	}
	return all
}

// RandomChanges makes up what a fight might hand w. It is wilder than any fight,
// for it puts anybody down on any ground but a clone machine.
func RandomChanges(random *rand.Rand, w world.World) world.Changes {
	changes := world.Changes{Toggled: random.IntN(2) == 0, TanksTurned: random.IntN(2) == 0}
	occupants, player := Occupants(w), w.Status().Player
	var free []world.Pos
	for _, p := range positions(w) {
		cell := w.Cell(p)
		for _, t := range cell.Tiles() {
			if to, wears := wearsInto[t.Kind]; wears && random.IntN(3) == 0 {
				changes.Tiles = append(changes.Tiles, world.TileChange{Pos: p, From: t.Kind, To: to})
			}
		}
		switch kind, occupied := occupants[p]; {
		case cell.Has(world.CloneMachine), p == player:
			continue
		case !occupied:
		case kind.IsPlayer(), random.IntN(2) == 0:
			continue
		case kind.IsBlock() && random.IntN(3) > 0:
			changes.Blocks = append(changes.Blocks, world.Shift{From: p})
		default:
			changes.Removed = append(changes.Removed, p)
		}
		free = append(free, p)
	}
	scatter(random, &changes, player, free)

	item := func() []world.Kind { return []world.Kind{world.KeyRed + world.Kind(random.IntN(8))} }
	changes.Taken, changes.Spent = append(item(), world.Chip), item()
	changes.Reward = world.Reward{Items: item(), Chips: random.IntN(2)}
	return changes
}

// scatter gives the blocks, the leader and a few newcomers a free cell each.
func scatter(random *rand.Rand, changes *world.Changes, player world.Pos, free []world.Pos) {
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	if len(free) > len(changes.Blocks) && random.IntN(4) > 0 {
		changes.Leader = world.Shift{From: player, To: free[0], Facing: world.Dir(random.IntN(5))}
		free[0] = player
	}
	for n := range changes.Blocks {
		changes.Blocks[n].To, changes.Blocks[n].Facing = free[n], world.Dir(random.IntN(5))
	}
	free = free[len(changes.Blocks):]
	for _, p := range free[:min(len(free), random.IntN(4))] {
		tile := world.Tile{Kind: world.Block + world.Kind(random.IntN(10)), Dir: world.Compass()[random.IntN(4)]}
		changes.Joined = append(changes.Joined, world.Newcomer{Tile: tile, Pos: p})
	}
}

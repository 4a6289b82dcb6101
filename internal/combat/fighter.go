package combat

import "marchingorder/internal/world"

// A role is what sort of thing a fighter is.
type role uint8

const (
	monster role = iota
	member
	block
	box // the music box
)

// A gait decides which grounds admit a fighter.
type gait uint8

const (
	onFoot gait = iota
	prowling
	pushed
	numGaits
)

func (r role) gait() gait {
	return [...]gait{monster: prowling, member: onFoot, block: pushed, box: pushed}[r]
}

// takesTurns is false of what only others and the ground move.
func (r role) takesTurns() bool { return r <= member }

// A fighter is anything that stands on the field. Its index in Fight.fighters is its ID:
// the party as listed, the music box, the blocks, the drafted monsters, and then others as they appear.
type fighter struct {
	at     cell // its anchor; once moving, that of the cell it is entering
	traits world.FoeTraits
	hp     int8 // 0 once it is off the field
	role   role
	kind   uint8 // a world.Foe or a world.Member
	shape  shape
	facing world.Dir

	claim   world.Dir // the way it will set off when this tick's first pass ends
	heading world.Dir // the way it last moved
	slide   world.Dir // the way the ground is taking it
	// It is remaining/span of a cell short of at.
	remaining, span uint8

	aim      world.Dir // the way it will strike on its next turn
	aimRange uint8     // how far off, for a lob
	carries  world.Act // the skill that it has settled on, of two
	status   status
}

// A status is a set of passing states.
type status uint8

const (
	hurt     status = 1 << iota // this round
	braced                      // it blocks the next blow of this round
	held                        // by a trap
	hushed                      // it misses its next turn
	reversed                    // by a blue button: it rolls ahead on its next turn
)

func (a *fighter) is(s status) bool { return a.status&s != 0 }

func (a *fighter) has(t world.FoeTraits) bool { return a.traits&t != 0 }

func (a *fighter) row() *world.FoeRow { return world.Foe(a.kind).Row() }

// atRest reports whether it is on the field, and neither moving nor about to slide.
func (a *fighter) atRest() bool { return a.hp > 0 && a.remaining == 0 && a.slide == world.NoDir }

func (a *fighter) touches(set *cells) bool { return a.shape.touches(a.at, set) }

// pack gives all of a fighter that decides the rest of the fight, between rounds.
func (a *fighter) pack() uint64 {
	if a.hp == 0 {
		return 0
	}
	packed := uint64(a.at) | uint64(a.hp)<<10 | uint64(a.kind)<<16 | uint64(a.slide)<<24 | uint64(a.remaining)<<28 |
		uint64(a.aim)<<32 | uint64(a.aimRange)<<36 | uint64(a.carries)<<40 | uint64(a.status&^(hurt|braced))<<44 | uint64(a.role)<<52
	if a.role == monster { // the facing of others is only for show
		packed |= uint64(a.facing) << 56
	}
	return packed
}

func newMonster(foe world.Foe, at cell, facing world.Dir) fighter {
	return fighter{at: at, hp: int8(foe.Row().HP), kind: uint8(foe), traits: foe.Row().Traits, shape: shapeOf(foe), facing: facing}
}

// fromTile makes a fighter of a block or one of the puzzle's monsters.
func fromTile(tile world.Tile, at cell) fighter {
	if tile.Kind == world.Block {
		return fighter{at: at, hp: 1, role: block}
	}
	return newMonster(foeOf(tile), at, max(tile.Dir, world.North))
}

// enlist puts a newcomer on the field, at the end of the list, and gives its ID.
func (f *Fight) enlist(a fighter) int {
	id := int(f.numFighters)
	f.fighters[id] = a
	a.shape.stamp(a.at, &f.taken)
	f.list[f.numListed] = uint8(id)
	f.numFighters++
	f.numListed++
	if a.role == monster {
		f.monsters++
	}
	return id
}

// fighterAt gives the ID of whoever stands on c, or Nobody.
func (f *Fight) fighterAt(c cell) int {
	if f.taken.has(c) {
		for id := range int(f.numFighters) {
			if a := &f.fighters[id]; a.hp > 0 && a.shape.covers(a.at, c) {
				return id
			}
		}
	}
	return Nobody
}

// preyAt gives the member or music box on c, or Nobody.
func (f *Fight) preyAt(c cell) int {
	for id := range f.prey {
		if a := &f.fighters[id]; a.at == c && a.hp > 0 {
			return id
		}
	}
	return Nobody
}

// plays reports whether id is somebody, and has that role.
func (f *Fight) plays(id int, r role) bool { return id != Nobody && f.fighters[id].role == r }

// shod reports whether a is a member of a band that has those boots.
func (f *Fight) shod(a *fighter, boots world.Kind) bool {
	return a.role == member && f.kit.wears(boots)
}

func (f *Fight) swims(a *fighter) bool { return a.has(world.Flying) || f.shod(a, world.Flippers) }

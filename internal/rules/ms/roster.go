package ms

import (
	"slices"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// maxCreatures bounds the monsters and block records alive at once, and so the
// memory that a level can take. At sixteen to a square, only a level that breeds
// entries with no tiles can reach it (3.4).
const maxCreatures = 16 * classic.NumSquares

// An id is a place in a roster. It is used again after its creature's death.
type id uint16

// A creature is a monster, a block record, or the part of Chip that is like them (3.1, 3.2).
type creature struct {
	number int32 // of a monster's entry, counting from 1 with the dead
	id     id
	pos    classic.Square

	code     code // its tile, facing north
	kind     world.Kind
	class    class
	facing   world.Dir
	slideDir world.Dir // the way it will slide next

	dead, freed         bool
	sliding, coasting   bool
	stalled, halfTurned bool
	disguised           bool
	pressingRed         bool // 13.4 step 5
}

// monsterFrom gives the creature that a monster tile or a Chip tile shows.
func monsterFrom(shown code, pos classic.Square) creature {
	m := creature{pos: pos, code: shown.northward(), kind: shown.kind(), class: monsterClass, facing: shown.dir()}
	if m.kind == world.Bug || m.kind == world.Walker {
		m.class = fireShyClass
	}
	return m
}

// isDecoy reports whether an entry is a walking Chip, which never acts (4.2).
func (c *creature) isDecoy() bool { return c.kind == world.Player }

const pageSize = 32

// A roster holds the monsters and block records, and the three lists of them.
// The dead leave it at the end of each tick, so that they cost nothing.
type roster struct {
	// Creatures lie in pages, which never move: a pointer to one stays good
	// while its own move sets off the cloning of others.
	pages  []*[pageSize]creature
	used   int
	vacant []id

	monsters []*creature // 3.4
	blocks   []*creature // 3.5, oldest first
	slip     []*creature // 3.6

	entries int32 // how many the monster list has ever had
	anyDead bool

	work int64 // not copied
}

// spend notes a pass over so many creatures or squares.
func (r *roster) spend(visits int) { r.work += int64(visits) }

func (r *roster) creature(i id) *creature { return &r.pages[uint(i)/pageSize][uint(i)%pageSize] }

// add finds c a place, or gives nil if the roster is full.
func (r *roster) add(c creature) *creature {
	switch last := len(r.vacant) - 1; {
	case last >= 0:
		c.id, r.vacant = r.vacant[last], r.vacant[:last]
	case r.used == maxCreatures:
		return nil
	default:
		c.id = id(r.used)
		r.extend(r.used + 1)
	}
	place := r.creature(c.id)
	*place = c
	return place
}

func (r *roster) extend(used int) {
	for r.used = used; len(r.pages)*pageSize < used; {
		r.pages = append(r.pages, new([pageSize]creature))
	}
}

// addMonster puts m at the back of the monster list, and reports whether there was room.
func (r *roster) addMonster(m creature) bool {
	added := r.add(m)
	if added == nil {
		return false
	}
	r.entries++
	added.number = r.entries
	r.monsters = append(r.monsters, added)
	return true
}

// blockAt gives "the block at" a square, making a record if need be (3.5). It
// gives nil only if the roster is full.
func (g *Game) blockAt(pos classic.Square) *creature {
	g.spend(len(g.blocks))
	for _, b := range g.blocks {
		if b.pos == pos && !b.dead {
			return b
		}
	}
	b := g.add(creature{pos: pos, code: plainBlock, kind: world.Block, class: blockClass})
	if b == nil {
		return nil
	}
	if upper := g.at(pos).upper(); upper.is(cloneBlocks) {
		b.facing = upper.dir()
	}
	g.blocks = append(g.blocks, b)
	return b
}

// entryAt gives the first living entry of the monster list at a square, or nil.
func (r *roster) entryAt(pos classic.Square, withDecoys bool) *creature {
	r.spend(len(r.monsters))
	for _, m := range r.monsters {
		if m.pos == pos && !m.dead && (withDecoys || !m.isDecoy()) {
			return m
		}
	}
	return nil
}

// kill leaves c on its lists for now: a dead slider still counts for slide delay (11.6).
func (r *roster) kill(c *creature) {
	c.dead, c.sliding = true, false
	r.anyDead = true
}

func (r *roster) dropDeadSliders() {
	r.slip = slices.DeleteFunc(r.slip, func(c *creature) bool { return c.dead })
}

// buryDead takes the dead off every list, and frees their places.
func (r *roster) buryDead() {
	r.dropDeadSliders()
	r.monsters, r.blocks = r.bury(r.monsters), r.bury(r.blocks)
	r.anyDead = false
}

func (r *roster) bury(list []*creature) []*creature {
	r.spend(len(list))
	living := list[:0]
	for _, c := range list {
		if c.dead {
			r.vacant = append(r.vacant, c.id)
		} else {
			living = append(living, c)
		}
	}
	return living
}

func (r *roster) copyFrom(other *roster) {
	r.extend(other.used)
	for page := 0; page*pageSize < other.used; page++ {
		copy(r.pages[page][:], other.pages[page][:min(pageSize, other.used-page*pageSize)])
	}
	r.vacant = append(r.vacant[:0], other.vacant...)
	r.monsters = r.copyList(r.monsters, other.monsters)
	r.blocks = r.copyList(r.blocks, other.blocks)
	r.slip = r.copyList(r.slip, other.slip)
	r.entries, r.anyDead = other.entries, other.anyDead
}

// copyList gives r's own creatures for those on a list of another roster, reusing spare.
func (r *roster) copyList(spare, list []*creature) []*creature {
	spare = slices.Grow(spare[:0], len(list))[:len(list)]
	for n, c := range list {
		spare[n] = r.creature(c.id)
	}
	return spare
}

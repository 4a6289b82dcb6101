package lynx

import "marchingorder/internal/world"

// The sizes to which the list may grow, Chip's slot included (4.5, 18.2).
const (
	MaxSlots         = 2048
	MaxPedanticSlots = 128
)

// A slot is a place on the list. Nothing ever changes slot (3.1).
type slot uint16

const chipSlot slot = 0

// wholeSquare is the distance of a move, in eighths of a square.
const wholeSquare = 8

// A creature is what a slot holds: Chip, a block, a monster, an animation, or
// in a vacant slot nothing (3.2).
type creature struct {
	slot slot
	next slot   // the next higher slot on the same square: see cell.first
	pos  square // during a move, the square being entered

	kind     world.Kind
	class    class
	distance int8
	speed    int8 // 0 at rest, and for an animation
	life     int8 // of an animation

	facing, chosen, forced world.Dir

	flags flags

	ways world.Sides // where the terrain lets a monster go: see survey
}

// flags are the yes-or-no parts of a creature's state (3.2).
type flags uint8

const (
	justTeleported flags = 1 << iota
	dueToReverse         // tanks only
	override             // Chip only
	pushed               // blocks only, until they try to set off
	roaming              // its ways still hold: see shortcuts
	swapped              // for show: it changed slots at the start (4.2)
)

func (c *creature) has(f flags) bool { return c.flags&f != 0 }

// nobody is the kind in a vacant slot.
const nobody = world.Floor

func newCreature(tile world.Tile, pos square) creature {
	c := creature{kind: tile.Kind, class: monsterClass, pos: pos, facing: tile.Dir}
	switch tile.Kind {
	case world.Player:
		c.class, c.facing = chipClass, world.South
	case world.Block:
		c.class, c.facing = blockClass, max(tile.Dir, world.North)
	case world.Fireball:
		c.class = fireballClass
	}
	return c
}

func (c *creature) atRest() bool { return c.distance == 0 }

func (c *creature) isAnimation() bool { return c.class == animationClass }

func (c *creature) isMonster() bool { return c.class <= fireballClass }

// chip gives slot 0, which after Chip's death holds his animation.
func (g *Game) chip() *creature { return &g.list[chipSlot] }

// creatureOn gives the creature on a square, or nil (3.3).
func (g *Game) creatureOn(s square) *creature {
	if chip := g.chip(); chip.pos == s && !chip.isAnimation() && !g.hidden {
		return chip
	}
	return g.otherThanChipOn(s)
}

// otherThanChipOn is creatureOn, leaving out slot 0.
func (g *Game) otherThanChipOn(s square) *creature {
	for n := g.at(s).first; n != chipSlot; n = g.list[n].next {
		if c := &g.list[n]; !c.isAnimation() {
			return c
		}
	}
	return nil
}

// animationOn gives the animation in the lowest slot on a square, or nil (13.3).
func (g *Game) animationOn(s square) *creature {
	if chip := g.chip(); chip.pos == s && chip.isAnimation() && !g.hidden {
		return chip
	}
	for n := g.at(s).first; n != chipSlot; n = g.list[n].next {
		if c := &g.list[n]; c.isAnimation() {
			return c
		}
	}
	return nil
}

// place changes c's position. It leaves the marks alone.
func (g *Game) place(c *creature, s square) {
	if c.slot == chipSlot {
		c.pos = s
		return
	}
	g.unchain(c)
	c.pos = s
	g.chain(c)
}

func (g *Game) chain(c *creature) {
	link := &g.at(c.pos).first
	for *link != chipSlot && *link < c.slot {
		link = &g.list[*link].next
	}
	c.next, *link = *link, c.slot
}

func (g *Game) unchain(c *creature) {
	link := &g.at(c.pos).first
	for *link != c.slot {
		link = &g.list[*link].next
	}
	*link = c.next
}

// freeSlot finds the slot for a clone, if there is one (11.4 step 1). It may
// grow the list, which leaves every *creature stale.
func (g *Game) freeSlot() (n slot, found bool) {
	for ; int(g.firstVacant) < len(g.list); g.firstVacant++ {
		if g.list[g.firstVacant].kind == nobody {
			return g.firstVacant, true
		}
	}
	if len(g.list) >= g.mode.maxSlots() {
		return 0, false
	}
	g.list = append(g.list, creature{slot: g.firstVacant})
	return g.firstVacant, true
}

func (m Mode) maxSlots() int {
	if m == Pedantic {
		return MaxPedanticSlots
	}
	return MaxSlots
}

// fill puts a copy of c into the vacant slot n.
func (g *Game) fill(n slot, c creature) {
	c.slot = n
	g.list[n] = c
	g.chain(&g.list[n])
	g.awake.add(n)
	if c.kind == world.Tank {
		g.tanks.add(n)
	}
}

func (g *Game) vacate(c *creature) {
	g.unchain(c)
	g.awake.remove(c.slot)
	*c = creature{slot: c.slot}
	g.firstVacant = min(g.firstVacant, c.slot)
}

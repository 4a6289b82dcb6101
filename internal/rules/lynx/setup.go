package lynx

import (
	"errors"
	"fmt"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A layout is what never changes while a level is played.
type layout struct {
	level *world.ClassicLevel

	toggles   []square // in reading order
	teleports []square // those of the start, in reading order

	wiring [classic.NumSquares]square // each button's target, or nowhere
	links  []world.Link               // the same, for show

	// period is how many ticks pass before the rules see the same tick number again.
	period int
}

// New sets a level up for play (4). Its error completes "the level ...".
func New(level *world.Level, mode Mode, setup world.Setup) (world.World, error) {
	source, err := level.Classic()
	if err != nil {
		return nil, err
	}
	g := &Game{layout: &layout{level: source}}
	g.mode, g.stepping = mode, int(setup.Stepping%8)
	g.random, g.randomFloor = world.NewRandom(setup.Seed), world.North
	if setup.RandomForce.Side()&world.AllSides != 0 {
		g.randomFloor = setup.RandomForce
	}
	g.inventory.ChipsNeeded = int16(source.Chips)
	g.limit = timeLimit(source.Seconds)
	g.aim, g.doomed = nowhere, nowhere

	creatures, err := g.readMap()
	if err != nil {
		return nil, err
	}
	if err := g.buildList(creatures); err != nil {
		return nil, err
	}
	g.layout.toggles, g.layout.teleports = g.find(toggleClosed, toggleOpen), g.find(teleport)
	g.layout.period = g.period()
	g.wire()
	if mode == Pedantic {
		g.startOnIce()
	}
	return g, nil
}

// readMap lays the terrain, and gives the creatures in reading order (4.2, 4.3).
func (g *Game) readMap() ([]creature, error) {
	var creatures []creature
	for s := range square(classic.NumSquares) {
		upper, lower := g.layout.level.Upper[s], g.layout.level.Lower[s]
		if upper <= world.Code(wall) && lower == world.Code(floor) { // most squares, with nothing to check
			g.at(s).terrain = terrain(upper)
			continue
		}
		ground := upper
		switch {
		case isCreature(lower):
			return nil, fmt.Errorf("has %s buried at %v", lower.Tile().Kind, s.Pos())
		case isCreature(upper):
			creatures, ground = append(creatures, newCreature(upper.Tile(), s)), lower
		case lower != world.Code(floor):
			return nil, fmt.Errorf("has %s buried under %s at %v", lower.Tile().Kind, upper.Tile().Kind, s.Pos())
		}
		if g.mode == Pedantic && !inOriginal(ground) {
			return nil, fmt.Errorf("uses %v at %v, which the original game does not have", ground.Tile(), s.Pos())
		}
		g.at(s).terrain = readTerrain(ground)
	}
	return creatures, nil
}

func isCreature(code world.Code) bool { return code.Tile().Kind.Layer() == world.CreatureLayer }

// readTerrain gives the terrain that a code loads as (4.1).
func readTerrain(code world.Code) terrain {
	switch code {
	case world.VoidCode:
		return void
	case 0x20, 0x33, 0x34, 0x35, 0x3A, 0x3B:
		return wall
	case 0x36, 0x37, 0x38:
		return invisibleWall
	}
	if code > 0x6F {
		return wall
	}
	return terrain(code)
}

// buildList fills the slots in reading order, and then exchanges Chip with
// whatever is in slot 0 (4.2).
func (g *Game) buildList(creatures []creature) error {
	chip, err := findChip(creatures)
	if err != nil {
		return err
	}
	if limit := g.mode.maxSlots(); len(creatures) > limit {
		return fmt.Errorf("starts with %d on the list, counting the player and blocks, and the list holds %d", len(creatures), limit)
	}
	if chip != 0 {
		creatures[0], creatures[chip] = creatures[chip], creatures[0]
		creatures[0].flags, creatures[chip].flags = swapped, swapped
	}
	g.list = append(make([]creature, 0, len(creatures)), creatures[0])
	for _, c := range creatures[1:] {
		n, _ := g.freeSlot()
		g.fill(n, c)
		g.mark(c.pos, claimed)
	}
	return nil
}

func findChip(creatures []creature) (int, error) {
	chip := -1
	for n, c := range creatures {
		if c.kind != world.Player {
			continue
		}
		if chip >= 0 {
			return 0, fmt.Errorf("has a second player at %v", c.pos.Pos())
		}
		chip = n
	}
	if chip < 0 {
		return 0, errors.New("has no player")
	}
	return chip, nil
}

// find lists, in reading order, the squares with any of the terrains.
func (g *Game) find(terrains ...terrain) []square {
	var wanted [256]bool
	for _, t := range terrains {
		wanted[t] = true
	}
	var found []square
	for s := range g.board {
		if wanted[g.board[s].terrain] {
			found = append(found, square(s))
		}
	}
	return found
}

// wire connects the buttons: by the level's wirings (4.4), or in pedantic play
// by reading order (18.3).
func (g *Game) wire() {
	for s := range g.layout.wiring {
		g.layout.wiring[s] = nowhere
	}
	if g.mode == Pedantic {
		g.wireInReadingOrder(brownButton, trap)
		g.wireInReadingOrder(redButton, cloneMachine)
		return
	}
	g.wireAsListed(g.layout.level.Traps, brownButton, trap)
	g.wireAsListed(g.layout.level.Cloners, redButton, cloneMachine)
}

func (g *Game) wireAsListed(links []world.Link, button, target terrain) {
	for _, link := range links {
		from, to := classic.SquareAt(link.Button), classic.SquareAt(link.Target)
		if from.OnMap() && to.OnMap() && g.at(from).terrain == button && g.at(to).terrain == target &&
			g.layout.wiring[from] == nowhere {
			g.layout.connect(from, to)
		}
	}
}

func (l *layout) connect(button, target square) {
	l.wiring[button] = target
	l.links = append(l.links, world.Link{Button: button.Pos(), Target: target.Pos()})
}

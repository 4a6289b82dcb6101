package steam

import (
	"slices"

	"marchingorder/internal/world"
)

// A layout is all that never changes in play. Copies of a game share it.
type layout struct {
	grid
	options world.SteamOptions
	noBonus bool // 44.1
	sites   []site
	links   []world.Link
	wiring  *wiring // nil if the level has none

	// These list where such tiles were laid, in reading order. Dynamite may
	// have removed some since.
	blueTeleports, redTeleports, greenTeleports []spot
	toggles, jets, exits                        []spot

	// yellowPortable says that the level began with two yellow teleports or more (32.6).
	yellowPortable bool

	// period is how often the monsters' timetables repeat, in frames.
	period int
}

// A site is what never changes about a cell.
type site struct {
	laid    world.Tile // its terrain at set-up
	target  spot       // a red, brown or orange button's, or nowhere
	counter int32      // where a brown button's trap counts its presses
}

// New sets a level up (4), or gives the reason why Steam cannot play it.
func New(level *world.Level, setup world.Setup) (*Game, error) {
	source, err := level.Steam()
	if err != nil {
		return nil, err
	}
	size := len(source.Cells)
	g := &Game{
		layout: &layout{
			grid:    newGrid(source.Width, source.Height),
			options: source.Options,
			noBonus: setup.Carry.NoBonus,
			sites:   make([]site, size),
		},
		totals: totals{
			chipsLeft:    max(source.Chips, 0),
			blobModifier: setup.BlobModifier,
			randomForce:  facingOrNorth(setup.RandomForce),
		},
		cells:     make([]cell, size),
		occupants: make([]ref, size),
	}
	g.setTime(max(source.Seconds, 0) * framesPerSecond)
	var orangeButtons []spot
	for at := range spot(size) {
		layers := &source.Cells[at]
		g.lay(at, layers)
		g.index(at)
		if t := layers[world.CreatureLayer]; t.Kind.Layer() == world.CreatureLayer {
			g.populate(at, t)
		}
		if g.cells[at].terrain == world.ButtonOrange {
			orangeButtons = append(orangeButtons, at)
		}
	}
	if g.wiring = g.traceWiring(); g.wiring != nil {
		g.setUpPower()
	}
	g.linkTraps(source.Traps)
	for _, link := range source.Cloners {
		g.link(g.spot(link.Button), g.spot(link.Target))
	}
	for _, link := range source.Jets {
		g.link(g.spot(link.Button), g.spot(link.Target))
	}
	g.linkOrangeButtons(slices.DeleteFunc(orangeButtons, func(at spot) bool { return g.sites[at].target != nowhere }))
	g.yellowPortable = len(g.yellowTeleports) > 1
	g.period = g.timetablePeriod()
	g.prepareTerrain()
	g.applyCarry(setup.Carry)
	g.seatPlayers()
	return g, nil
}

func facingOrNorth(d world.Dir) world.Dir {
	if d < world.North || d > world.West {
		return world.North
	}
	return d
}

// lay fills in a cell from the level's tiles.
func (g *Game) lay(at spot, layers *world.Layers) {
	terrain := layers[world.TerrainLayer]
	if terrain.Kind.Form() == world.Facing {
		terrain.Dir = facingOrNorth(terrain.Dir)
	}
	g.sites[at] = site{laid: terrain, target: nowhere}
	c := &g.cells[at]
	*c = cell{terrain: terrain.Kind, item: layers[world.ItemLayer].Kind, extras: extras(layers[world.ThinWallLayer].Sides())}
	if layers[world.CanopyLayer].Kind == world.Canopy {
		c.extras |= canopy
	}
	if layers[world.SignLayer].Kind == world.NoSign {
		c.extras |= noSign
	}
	if g.edges[at] != 0 {
		c.extras |= onEdge
	}
	switch terrain.Kind {
	case world.Floor:
		if terrain.Wires() != 0 {
			c.extras |= chargeable
		}
	case world.Force:
		c.state = uint8(terrain.Dir)
	case world.IceCorner, world.Swivel:
		c.state = uint8(terrain.Sides())
	case world.Railroad:
		c.state = railState(terrain.Rails())
	case world.GateCounter:
		c.state = uint8(terrain.Mod % 10)
	}
}

// index adds a cell to the lists that save searching the map.
func (g *Game) index(at spot) {
	c := g.cells[at]
	switch c.terrain {
	case world.Teleport:
		g.blueTeleports = append(g.blueTeleports, at)
	case world.TeleportRed:
		g.redTeleports = append(g.redTeleports, at)
	case world.TeleportGreen:
		g.greenTeleports = append(g.greenTeleports, at)
	case world.TeleportYellow:
		g.yellowTeleports = append(g.yellowTeleports, at)
	case world.FlameJetOn, world.FlameJetOff:
		g.jets = append(g.jets, at)
	case world.Exit:
		g.exits = append(g.exits, at)
	}
	if c.terrain == world.ToggleWall || c.terrain == world.ToggleFloor || c.item == world.ToggleChip || c.item == world.ToggleBomb {
		g.toggles = append(g.toggles, at)
	}
}

func (g *Game) populate(at spot, t world.Tile) {
	if a := g.create(t.Kind, at, facingOrNorth(t.Dir)); a.is(frameBlock) {
		a.arrows = t.Sides()
	}
}

func (l *layout) link(button, target spot) {
	l.sites[button].target = target
	l.links = append(l.links, world.Link{Button: l.pos(button), Target: l.pos(target)})
}

// linkTraps gives the buttons of one trap the same counter.
func (g *Game) linkTraps(links []world.Link) {
	counters := map[spot]int32{}
	for _, link := range links {
		button, trap := g.spot(link.Button), g.spot(link.Target)
		if _, known := counters[trap]; !known {
			counters[trap] = int32(len(counters))
		}
		g.link(button, trap)
		g.sites[button].counter = counters[trap]
	}
	g.presses = make([]int32, len(counters))
}

func (g *Game) timetablePeriod() int {
	ticks := 1
	for a := range g.list.all() {
		switch {
		case a.is(floorMimic):
			return mimicTimetable.period * framesPerTick
		case a.is(teeth | timidTeeth | rover | blob): // a transmogrifier can make teeth of a blob
			ticks = teethTimetable.period
		}
	}
	return ticks * framesPerTick
}

// prepareTerrain is the part of 4.6 that concerns occupants.
func (g *Game) prepareTerrain() {
	for a := range g.list.all() {
		switch c := g.cellOf(a); c.terrain {
		case world.ButtonBrown:
			g.holdBrown(a.at)
		case world.Trap:
			g.closeTrap(a.at)
		case world.CloneMachine:
			g.hold(a)
		case world.ButtonBlack:
			c.state = buttonDown
		}
	}
}

func (g *Game) allPlayers() []*actor {
	return slices.DeleteFunc(slices.Collect(g.list.all()), func(a *actor) bool { return !a.is(players) })
}

// applyCarry makes a script's changes (44.1). Choosing a player that the level lacks does nothing.
func (g *Game) applyCarry(carry world.Carry) {
	if carry.KeepTime {
		g.setTime(max(carry.Seconds, 0) * framesPerSecond)
	}
	all := g.allPlayers()
	choosing := carry.Player > 0 && carry.Player <= len(all)
	for i, a := range all {
		if carry.KeepInventory {
			a.inventory = inventoryOf(carry.Inventory)
		}
		if choosing && i+1 != carry.Player {
			g.remove(a)
		}
	}
}

// seatPlayers is 4.2 and 43.4.
func (g *Game) seatPlayers() {
	all := g.allPlayers()
	g.playersLeft, g.split = len(all), min(len(all), g.controlsInUse()) > 1
	for i, a := range all[:min(len(all), g.controlsInUse())] {
		g.activate(&g.controls[i], a)
	}
}

package steam

import "marchingorder/internal/world"

// An itemRule is all that one kind of item does (17.1, 35.6).
type itemRule struct {
	refuses  kinds // 9.1 step 8
	reactsTo kinds
	arrive   func(g *Game, a *actor)
	// carried marks the keys and tools, which are all that a no sign concerns (35.3).
	carried bool
}

// items has a row for each kind. Like terrains, it never changes after init.
var items [256]itemRule

func init() {
	const collectors = everyone &^ emptyHanded
	chipRule := itemRule{refuses: restricted, reactsTo: players, arrive: (*Game).takeChip}
	bomb := itemRule{reactsTo: solid, arrive: (*Game).setOffBomb}
	flag := itemRule{refuses: restricted, reactsTo: collectors &^ ghost, arrive: (*Game).takeFlag}
	items = [256]itemRule{
		world.Chip: chipRule, world.ExtraChip: chipRule, world.ToggleChip: chipRule,
		world.Bomb: bomb, world.ToggleBomb: bomb,
		world.Flag10: flag, world.Flag100: flag, world.Flag1000: flag, world.FlagDouble: flag,

		world.KeyRed:    {reactsTo: playerLike, arrive: (*Game).takeKey, carried: true},
		world.KeyBlue:   {reactsTo: collectors, arrive: (*Game).takeKey, carried: true},
		world.KeyYellow: {refuses: restricted, reactsTo: collectors, arrive: (*Game).takeKey, carried: true},
		world.KeyGreen:  {refuses: restricted, reactsTo: collectors, arrive: (*Game).takeKey, carried: true},

		world.TimeBonus:   {refuses: restricted, reactsTo: players, arrive: (*Game).takeTimeBonus},
		world.TimePenalty: {refuses: restricted, reactsTo: players, arrive: (*Game).takeTimePenalty},
		world.Stopwatch:   {refuses: restricted, reactsTo: playerLike, arrive: (*Game).pressStopwatch},
	}
	for k := range world.NumKinds {
		if isTool(k) && k.Layer() == world.ItemLayer {
			items[k] = itemRule{refuses: restricted, reactsTo: collectors, arrive: (*Game).takeTool, carried: true}
		}
	}
}

// underSign reports whether a no sign keeps whatever can be carried from being taken (35.3).
func (g *Game) underSign(c *cell) bool { return c.has(noSign) && !g.options.CC1Boots }

func (g *Game) hidesItem(c *cell) bool { return g.underSign(c) && items[c.item].carried }

// takeItem empties the item layer under an actor, and gives what was there.
func (g *Game) takeItem(a *actor) world.Kind {
	c := g.cellOf(a)
	item := c.item
	c.item = noItem
	return item
}

func (g *Game) takeChip(a *actor) {
	g.report(world.ChipTaken, g.takeItem(a), a.at)
	g.chipsLeft = max(g.chipsLeft-1, 0)
}

func (g *Game) setOffBomb(a *actor) {
	g.takeItem(a)
	g.destroy(a, world.Bombed)
}

func (g *Game) takeKey(a *actor) {
	key := g.takeItem(a)
	a.keys[key-world.KeyRed]++
	g.report(world.ItemTaken, key, a.at)
}

func (g *Game) takeTool(a *actor) {
	switch tool := g.cellOf(a).item; {
	case !g.options.CC1Boots:
		g.pickUp(a, tool)
	case tool.IsBoots():
		a.wear(g.takeItem(a))
		g.reportFor(a, world.ItemTaken, tool, a.at)
	}
}

func (g *Game) takeFlag(a *actor) {
	if g.noBonus {
		return
	}
	flag := g.takeItem(a)
	g.reportFor(a, world.ItemTaken, flag, a.at)
	if !a.is(players) {
		return
	}
	switch flag {
	case world.Flag10:
		g.bonus += 10
	case world.Flag100:
		g.bonus += 100
	case world.Flag1000:
		g.bonus += 1000
	case world.FlagDouble:
		g.bonus *= 2
	}
}

const timeItemFrames = 10 * framesPerSecond

func (g *Game) takeTimeBonus(a *actor) {
	g.report(world.ItemTaken, g.takeItem(a), a.at)
	g.setTime(g.timeLeft + timeItemFrames)
}

func (g *Game) takeTimePenalty(a *actor) {
	g.report(world.ItemTaken, g.takeItem(a), a.at)
	g.setTime(max(g.timeLeft-timeItemFrames, 1))
}

func (g *Game) setTime(frames int) { g.timeLeft, g.timed = frames, frames > 0 }

func (g *Game) pressStopwatch(a *actor) {
	g.report(world.ItemTaken, world.Stopwatch, a.at)
	g.clockStopped = !g.clockStopped
}

// hasRoomFor says whether a tool can go down in a cell (35.2). Whatever is being
// picked up there makes room in its own layer.
func hasRoomFor(c *cell, tool, pickingUp world.Kind) bool {
	if tool == world.TeleportYellow {
		return c.terrain == world.Floor || pickingUp == world.TeleportYellow
	}
	return c.item == noItem || pickingUp.Layer() == world.ItemLayer
}

// pickUp takes the tool that is in an actor's cell, and reports whether it could (17.3).
func (g *Game) pickUp(a *actor, tool world.Kind) bool {
	c, oldest := g.cellOf(a), a.slots[lastSlot]
	if oldest != noItem && !hasRoomFor(c, oldest, tool) {
		return false
	}
	if oldest == world.BowlingBall {
		if a.giveUp(lastSlot); !g.launch(a) {
			return false
		}
	}
	if tool == world.TeleportYellow {
		c.become(world.Floor)
	} else {
		c.item = noItem
	}
	g.reportFor(a, world.ItemTaken, tool, a.at)
	if pushedOut := a.stow(tool); pushedOut != noItem {
		g.putDown(a, pushedOut)
	}
	return true
}

// drop puts down a player's oldest tool, if there is room (17.4).
func (g *Game) drop(a *actor) {
	slot := a.lastFilledSlot()
	tool := a.slots[slot]
	if !hasRoomFor(g.cellOf(a), tool, noItem) {
		return
	}
	a.giveUp(slot)
	g.report(world.ItemDropped, tool, a.at)
	if tool == world.BowlingBall {
		g.launch(a)
	} else {
		g.putDown(a, tool)
	}
}

// putDown lays a tool in an actor's cell (35.2).
func (g *Game) putDown(a *actor, tool world.Kind) {
	if tool == world.TeleportYellow {
		g.layYellowTeleport(a.at)
	} else {
		g.cellOf(a).item = tool
	}
	if g.despawned(a) {
		g.crash()
	}
}

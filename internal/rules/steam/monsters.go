package steam

import "marchingorder/internal/world"

// choose lets a monster that is free to do so make its plan (18.1, 40).
func (g *Game) choose(a *actor) {
	kind := a.kind
	if kind == world.Rover {
		kind = a.nextRoverMode()
	}
	switch kind {
	case world.Bug:
		g.try(a, left, ahead, right, back)
	case world.Paramecium:
		g.try(a, right, ahead, left, back)
	case world.Glider, world.Ghost:
		g.try(a, ahead, left, right, back)
	case world.Fireball:
		g.try(a, ahead, right, left, back)
	case world.Ball:
		g.try(a, ahead, back)
	case world.RollingBall:
		g.try(a, ahead)
	case world.Tank:
		g.chooseAsBlueTank(a)
	case world.YellowTank:
		g.chooseAsYellowTank(a)
	case world.Walker:
		g.chooseAsWalker(a)
	case world.Blob:
		g.chooseAsBlob(a)
	case world.Teeth:
		g.pursue(a, teethTimetable, melinda)
	case world.TimidTeeth:
		g.pursue(a, teethTimetable, chip)
	case world.FloorMimic:
		g.pursue(a, mimicTimetable, 0)
	case world.MirrorChip:
		g.mirror(a, chip)
	case world.MirrorMelinda:
		g.mirror(a, melinda)
	case world.LitDynamite:
		g.burn(a)
	}
}

// try works through a list of directions until one is open (7.2).
func (g *Game) try(a *actor, list ...turning) {
	facing := a.facing
	for _, t := range list {
		// This is tryWay, written out since most of a frame's probes start here.
		from, d := a.at, turn(facing, t)
		a.facing, a.plan = d, d
		_, open := g.probe(a, d)
		if g.tell != nil {
			g.recount(a, from, d, open)
		}
		if open {
			return
		}
	}
}

func (g *Game) tryWay(a *actor, d world.Dir) bool {
	a.facing, a.plan = d, d
	return g.consider(a, d)
}

// consider is canGo for a monster that is choosing.
func (g *Game) consider(a *actor, d world.Dir) bool {
	from := a.at
	_, open := g.probe(a, d)
	if g.tell != nil {
		g.recount(a, from, d, open)
	}
	return open
}

func (g *Game) recount(a *actor, from spot, d world.Dir, open bool) {
	g.tell(world.Try{ID: int(a.id), From: g.pos(from), Dir: d, Open: open})
}

// Overhear implements world.World.
func (g *Game) Overhear(tell func(world.Try)) { g.tell = tell }

// chooseAsBlueTank also obeys an order left from its time as a yellow tank (41.3).
func (g *Game) chooseAsBlueTank(a *actor) {
	way := ahead
	if a.reverse || a.order != world.NoDir {
		way = back
	}
	a.reverse, a.order = false, world.NoDir
	g.try(a, way)
}

// chooseAsYellowTank is 40.5 and 41.3.
func (g *Game) chooseAsYellowTank(a *actor) {
	order := a.order
	if a.reverse {
		order = a.facing
	}
	a.reverse, a.order = false, world.NoDir
	if order == world.NoDir {
		return
	}
	if g.consider(a, order) {
		a.plan = order
	}
	a.facing = order
}

// signalTanks is phase 9.
func (g *Game) signalTanks() {
	for a := range g.list.all() {
		switch {
		case a.is(blueTank) && g.reversalDue:
			a.reverse = !a.reverse
		case a.is(yellowTank) && g.orderDue != world.NoDir:
			a.reverse, a.order = false, g.orderDue
		}
	}
	g.reversalDue, g.orderDue = false, world.NoDir
}

// chooseAsWalker is 18.2.
func (g *Game) chooseAsWalker(a *actor) {
	if g.consider(a, a.facing) {
		a.plan = a.facing
	} else {
		g.try(a, turning(g.random.Draw()))
	}
}

// chooseAsBlob is 18.3 and 19.3.
func (g *Game) chooseAsBlob(a *actor) {
	switch {
	case g.options.Blobs == world.BlobsFourPatterns:
		g.blobModifier = (g.blobModifier + 1) % 4
	case g.blobModifier < 0x80:
		g.blobModifier = g.blobModifier<<1 ^ 0x1D
	default:
		g.blobModifier <<= 1
	}
	a.plan = numbered(g.random.Draw() + g.blobModifier)
}

// nextRoverMode counts a choice, and gives the monster to make it as (40.4).
func (a *actor) nextRoverMode() world.Kind {
	const choicesPerMode = 32
	a.choices++
	return [...]world.Kind{
		world.Teeth, world.Glider, world.Bug, world.Ball, world.TimidTeeth, world.Fireball, world.Paramecium, world.Walker,
	}[a.choices/choicesPerMode]
}

// A timetable lets a pursuer choose in four ticks of every period.
type timetable struct{ period, first int }

var (
	teethTimetable = timetable{period: 8, first: 3}   // 18.4
	mimicTimetable = timetable{period: 16, first: 11} // 40.2
)

func (t timetable) allows(tick int) bool {
	tick %= t.period
	return tick >= t.first && tick < t.first+4
}

// pursue heads for the active player, or away from one that the monster fears (18.4).
func (g *Game) pursue(a *actor, t timetable, fears kinds) {
	if !t.allows(g.tick()) {
		return
	}
	player, gap := g.nearestActivePlayer(a)
	if player == nil {
		return
	}
	if player.is(fears) {
		gap = world.Pos{X: -gap.X, Y: -gap.Y}
	}
	first, second := along(gap.Y, world.North, world.South), along(gap.X, world.West, world.East)
	if abs(gap.X) > abs(gap.Y) {
		first, second = second, first
	}
	if first != world.NoDir && !g.tryWay(a, first) && second != world.NoDir {
		g.tryWay(a, second)
	}
}

// along gives the direction that covers a distance along one axis.
func along(distance int, negative, positive world.Dir) world.Dir {
	switch {
	case distance < 0:
		return negative
	case distance > 0:
		return positive
	}
	return world.NoDir
}

func abs(n int) int { return max(n, -n) }

// nearestActivePlayer gives the player that a monster looks at (43.4), or nil,
// and the way to its apparent position.
func (g *Game) nearestActivePlayer(a *actor) (nearest *actor, gap world.Pos) {
	for i := range g.controls {
		player := g.list.find(g.controls[i].player)
		if player == nil {
			continue
		}
		if to := g.apparentGap(a, player); nearest == nil || abs(to.X)+abs(to.Y) <= abs(gap.X)+abs(gap.Y) {
			nearest, gap = player, to
		}
	}
	return nearest, gap
}

// apparentGap gives the way from a monster to where a player seems to be, in 24ths of a cell (18.4).
func (g *Game) apparentGap(a, player *actor) world.Pos {
	const parts = 24
	from, to := g.pos(a.at), g.pos(player.at)
	gap := world.Pos{X: (to.X - from.X) * parts, Y: (to.Y - from.Y) * parts}
	if player.moving() {
		short := parts * int(player.duration-player.progress) / int(player.duration)
		unit := world.Pos{}.Step(player.facing)
		gap.X -= unit.X * short
		gap.Y -= unit.Y * short
	}
	return gap
}

// mirror copies the move of the player that the monster looks like (42.3).
func (g *Game) mirror(a *actor, original kinds) {
	switch player, _ := g.nearestActivePlayer(a); {
	case player == nil || !player.is(original):
	case player.plan != world.NoDir:
		a.plan = player.plan
	case player.moving() || player.sliding() || player.straining:
		a.plan = player.facing
	}
}

// transmogrified is the table of 41.1.
var transmogrified = [world.NumKinds + 1]world.Kind{
	world.Player: world.Melinda, world.Melinda: world.Player,
	world.MirrorChip: world.MirrorMelinda, world.MirrorMelinda: world.MirrorChip,
	world.Block: world.IceBlock, world.IceBlock: world.Block,
	world.Ball: world.Walker, world.Walker: world.Ball,
	world.Tank: world.YellowTank, world.YellowTank: world.Tank,
	world.Teeth: world.TimidTeeth, world.TimidTeeth: world.Teeth,
	world.Fireball: world.Bug, world.Bug: world.Glider, world.Glider: world.Paramecium, world.Paramecium: world.Fireball,
}

// blobBecomes is the list of 41.2.
var blobBecomes = [...]world.Kind{
	world.Glider, world.Paramecium, world.Fireball, world.Bug, world.Walker, world.Ball, world.Teeth, world.Tank, world.TimidTeeth,
}

// transmogrify is an arrival on a transmogrifier (41).
func (g *Game) transmogrify(a *actor) {
	if g.switchedOff(a.at) {
		return
	}
	kind := transmogrified[a.kind]
	if a.is(blob) {
		kind = blobBecomes[int(g.random.Draw())%len(blobBecomes)]
	}
	if kind != world.Floor {
		a.become(kind)
		g.report(world.Transformed, kind, a.at)
	}
}

package steam

import "marchingorder/internal/world"

const (
	vertical   = world.GoNorth | world.GoSouth
	horizontal = world.GoEast | world.GoWest
)

// A control is one person's input and active player (43.4).
type control struct {
	player   ref
	down     world.Controls
	spent    world.Controls // in this frame (12.3)
	followed followed
}

// followed is a control's player, and still that one after it has died or left.
type followed struct {
	ref  ref
	last actor // as it was when it left the list
}

// An exitRecord is what a script learns of a player's exit (44.2).
type exitRecord struct {
	number    int
	kind      world.Kind
	inventory world.Inventory
}

// followedActor gives the player whom Status describes.
func (g *Game) followedActor() *actor { return g.actorOf(&g.leader().followed) }

func (g *Game) actorOf(f *followed) *actor {
	if f.ref == nobody {
		return &f.last
	}
	return g.list.at(f.ref)
}

// readInput feeds the controls. Once the game is over nobody steers.
func (g *Game) readInput(in world.Input) {
	first, second := &g.controls[world.FirstSeat], &g.controls[world.SecondSeat]
	first.spent, second.spent = 0, 0
	if g.over() {
		first.down, second.down = 0, 0
	} else if in.Kind == world.Press {
		first.down, second.down = in.Controls, in.Second
	}
}

// controlOf gives the control whose active player this is, or nil.
func (g *Game) controlOf(a *actor) *control {
	for i := range g.controls {
		if g.controls[i].player == a.ref {
			return &g.controls[i]
		}
	}
	return nil
}

// canSteer is 12.2.
func (a *actor) canSteer() bool { return a.slide == noSlide || a.slide == softSlide && a.override }

// decidePlayer is a player's turn to decide (12.3).
func (g *Game) decidePlayer(a *actor, decisionFrame bool) {
	c := g.controlOf(a)
	if c != nil {
		g.soundSlides(a)
	}
	if a.moving() || a.held {
		return
	}
	var taken world.Controls
	if c != nil && decisionFrame {
		taken = g.useButtons(a, c)
		if a.canSteer() {
			taken |= directions(c.down)
		}
	}
	wasStraining := a.straining
	if decisionFrame {
		a.straining = false
	}
	a.plan = world.NoDir
	if taken != 0 {
		g.events = append(g.events, world.Event{Kind: world.CommandTaken, What: a.kind, Pos: g.pos(a.at), Input: g.seatOf(c).Pressing(taken)})
	}
	switch {
	case taken.Sides() != 0:
		if stopped := g.steer(a, taken); stopped && !wasStraining {
			g.reportFor(a, world.Bumped, a.kind, a.at)
		}
	case a.sliding():
		a.plan = a.facing
		if a.slide == softSlide && decisionFrame {
			a.override = true
		}
	}
}

// useButtons is steps 1 to 3 of 12.3. It gives the buttons that it spent.
func (g *Game) useButtons(a *actor, c *control) world.Controls {
	use := c.down &^ c.spent & (world.Switch | world.Cycle | world.Drop)
	if use == 0 {
		return 0
	}
	if g.playersLeft <= g.controlsInUse() {
		use &^= world.Switch
	}
	if a.lastFilledSlot() < 1 {
		use &^= world.Cycle
	}
	if a.lastFilledSlot() < 0 || !a.canSteer() || g.options.CC1Boots {
		use &^= world.Drop
	}
	c.spent |= use
	if use&world.Switch != 0 {
		g.passControl(c, a)
	}
	if use&world.Cycle != 0 {
		a.cycle()
	}
	if use&world.Drop != 0 {
		g.drop(a)
	}
	return use
}

func (g *Game) controlsInUse() int {
	if g.options.View == world.ViewSplit {
		return 2
	}
	return 1
}

// directions gives the directions that count among those that are down (12.4).
func directions(down world.Controls) world.Controls {
	if down&vertical == vertical || down&horizontal == horizontal {
		return 0
	}
	return down & (vertical | horizontal)
}

// wayOf gives the direction of a single control, or NoDir for none.
func wayOf(c world.Controls) world.Dir {
	return [...]world.Dir{
		world.GoNorth: world.North, world.GoEast: world.East, world.GoSouth: world.South, world.GoWest: world.West,
	}[c]
}

// steer makes a plan of one or two directions, and reports whether the player is stopped (12.5).
func (g *Game) steer(a *actor, down world.Controls) (stopped bool) {
	v, h := wayOf(down&vertical), wayOf(down&horizontal)
	a.pushed = false
	vOpen := v != world.NoDir && g.canGo(a, v)
	hOpen := h != world.NoDir && g.canGo(a, h)
	if h == world.NoDir || vOpen && (!hOpen || a.facing == v) {
		a.plan, stopped = v, !vOpen
	} else {
		a.plan, stopped = h, !hOpen
	}
	a.override = stopped && a.slide == softSlide
	a.straining = a.pushed || stopped && !g.swept(a)
	return stopped
}

// passControl gives a control to the next player toward the start of the list (12.8).
func (g *Game) passControl(c *control, from *actor) {
	c.player = nobody
	for n := range g.list.last - 1 {
		a := g.list.at((from.ref+g.list.last-2-n)%g.list.last + 1)
		if a.is(players) && g.controlOf(a) == nil {
			g.activate(c, a)
			g.report(world.PlayerSwitched, a.kind, a.at)
			return
		}
	}
}

func (g *Game) activate(c *control, a *actor) {
	c.player, c.followed = a.ref, followed{ref: a.ref}
}

// leaveByExit is an arrival on an exit (20.1).
func (g *Game) leaveByExit(a *actor) {
	if !a.is(players) {
		return
	}
	g.lastExit = exitRecord{kind: a.kind, inventory: a.belongings()}
	for _, at := range g.exits {
		if at <= a.at && g.cells[at].terrain == world.Exit {
			g.lastExit.number++
		}
	}
	g.report(world.Exited, a.kind, a.at)
	g.playersLeft--
	if c := g.controlOf(a); c != nil {
		g.passControl(c, a)
		g.handOnLead()
	}
	g.remove(a)
}

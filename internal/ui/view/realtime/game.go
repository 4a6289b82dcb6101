package realtime

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// A Watcher is told whenever an attempt's present changes.
type Watcher interface {
	// Stepped follows one step forward.
	Stepped(events []world.Event)
	// Jumped follows any other change, such as a rewind.
	Jumped()
}

// A Game is an attempt being played in real time.
type Game struct {
	*play.Attempt
	KeyOptions KeyOptions
	Clock      Clock
	// TurnBased makes the world wait whenever the player could move.
	TurnBased bool
	// Suspended stops the ticks, but not time travel: a fight is on show.
	Suspended bool
	// OnAid, if not nil, is told each time that the player uses an aid.
	OnAid func(attempts.Aid)
	// Share does an update's share of long work, as screen.Context.Slice does.
	Share func(step func() (done bool)) bool

	readers  readers
	mainSeat world.Seat // the one that MainHalf steers while both have a player
	grips    [numHalves]grip
	pressed  world.Input // the latest that pressed anything

	watcher   Watcher
	halted    bool // until the player moves: at the start, and after time travel
	waiting   bool // for the player, in turn-based mode
	owed      int  // ticks to play although turn-based mode would wait
	walking   bool // to a clicked cell
	place     world.Pos
	rewound   int                   // updates for which the player has been rewinding
	trip      func() (arrived bool) // a jump in time that is under way, or nil
	hastening bool
	showing   bool      // the kept future, as a demonstration
	trial     *play.Run // for looking one step ahead
}

// NewGame takes an attempt up where it stands. It waits for the player's first move.
func NewGame(attempt *play.Attempt, watcher Watcher) *Game {
	g := &Game{Attempt: attempt, Share: allAtOnce, watcher: watcher, halted: true}
	for seat := range world.NumSeats {
		g.readers[seat] = KeyReader{Rules: attempt.Rules(), seat: seat}
	}
	g.grips[SecondHalf].seat = world.SecondSeat
	return g
}

func allAtOnce(step func() (done bool)) bool {
	for !step() {
		continue
	}
	return true
}

// Halted reports whether the world is standing still until the player moves.
func (g *Game) Halted() bool { return g.halted && !g.showing }

// Rewinding reports whether the rewind key is held, or a jump in time is under way.
func (g *Game) Rewinding() bool { return g.rewound > 0 || g.trip != nil }

// Hastening reports whether the fast-forward key is held.
func (g *Game) Hastening() bool { return g.hastening }

// Halt stops the world until the player moves.
func (g *Game) Halt() {
	g.halted, g.owed, g.walking = true, 0, false
	g.ForgetKeys()
}

// Click walks the player to a cell, under MS.
func (g *Game) Click(cell world.Pos) { g.readers[world.FirstSeat].Click(cell) }

// Update plays one sixtieth of a second.
func (g *Game) Update(in *input.State) {
	g.sense(in)
	g.hastening = in.Held(input.FastForward)
	g.setPace(in)
	if g.travel(in) {
		g.showing = false
		return
	}
	if g.showing {
		g.demonstrate()
		return
	}
	if g.Suspended || g.Fight() != nil {
		g.ForgetKeys()
		return
	}
	g.run(in)
}

func (g *Game) setPace(in *input.State) {
	switch {
	case in.Pressed(input.Slower):
		g.Clock.Speed = g.Clock.Speed.Slower()
	case in.Pressed(input.Faster):
		g.Clock.Speed = g.Clock.Speed.Faster()
	case in.Pressed(input.TurnBased):
		g.TurnBased = !g.TurnBased
	}
}

func (g *Game) run(in *input.State) {
	if in.Repeated(input.Wait) {
		g.owed = g.Rules().TicksPerMove()
	}
	if g.halted && !g.readers.eager() && g.owed == 0 || g.waiting && g.playersTurn() {
		return
	}
	if g.halted || g.waiting {
		g.halted, g.waiting = false, false
		g.Clock.Prime()
	}
	for range g.Clock.Ticks(g.Rules(), g.hastening) {
		if g.waiting = g.playersTurn(); g.waiting || g.Fight() != nil {
			return
		}
		if g.TurnBased {
			g.use(attempts.TurnBased)
		}
		if g.Clock.Speed < 0 {
			g.use(attempts.SlowMotion)
		}
		g.tick()
	}
}

// Alpha gives how much of the next tick has gone, for drawing between ticks.
func (g *Game) Alpha() float32 {
	if (g.halted || g.waiting) && !g.showing {
		return 1
	}
	return g.Clock.Alpha()
}

func (g *Game) playersTurn() bool {
	return g.TurnBased && g.owed == 0 && !g.hastening && !g.readers.busy() &&
		g.Outcome() == world.Unfinished && g.ReadyFor(g.pressed) && !g.leavingIce()
}

// leavingIce reports a slide under MS whose last cell is still to come. A key
// would boost (MS 11.8), but a world that stopped here would look stuck.
func (g *Game) leavingIce() bool {
	status := g.Status()
	if !g.Rules().Traits().InstantMoves || status.AtRest {
		return false
	}
	cell := g.World().Cell(status.Player)
	return !cell.Has(world.Force) && !cell.Has(world.ForceRandom)
}

func (g *Game) use(aid attempts.Aid) {
	if g.OnAid != nil {
		g.OnAid(aid)
	}
}

func (g *Game) tick() {
	in := g.readers.read()
	if in.Controls|in.Second != 0 {
		g.pressed = in
	}
	g.readers.took(g.Play(in))
	g.owed = max(0, g.owed-1)
	// A walk to a clicked cell takes no further input, so turn-based mode must let it run.
	place := g.Status().Player
	g.walking = in.Kind == world.ClickAt || g.walking && in.Controls == 0 && g.owed > 0
	if g.walking && (in.Kind == world.ClickAt || place != g.place) {
		g.owed = 2 * g.Rules().TicksPerMove()
	}
	g.place = place
}

// Play plays one step at once: a tick, or a round of a fight.
func (g *Game) Play(in world.Input) []world.Event {
	g.trip = nil
	events := g.Step(in)
	g.watcher.Stepped(events)
	return events
}

package steam

import "marchingorder/internal/world"

const (
	framesPerSecond = 60
	framesPerTick   = 3
)

// The rules bound neither memory nor the work in a frame. These limits do (25.4).
const (
	maxActors = 1 << 18 // four for each cell of the largest map
	maxEffort = 1 << 23
)

// A Game is a level being played. One Step is one frame.
type Game struct {
	*layout
	totals

	cells     []cell
	occupants []ref // for each cell (2.3)
	list      roster
	presses   []int32 // for each trap that has a button (15.3)
	power     power
	// yellowTeleports has, in reading order, each cell that has ever had one.
	yellowTeleports []spot

	events []world.Event   // lent by the caller for the length of a Step
	work   int64           // not copied
	tell   func(world.Try) // nil unless it is overheard
}

// totals is the part of the level's state (2.4) that an assignment copies.
type totals struct {
	frame       int
	chipsLeft   int
	playersLeft int
	bonus       int32
	effort      int // the pushes made and teleports looked at in this frame

	timeLeft     int
	timed        bool
	clockStopped bool

	controls [world.NumSeats]control // the second is used only in split screen (43.4)
	split    bool
	lead     world.Seat

	random       world.ShiftRandom
	blobModifier uint8
	randomForce  world.Dir

	toggleDue   bool
	reversalDue bool
	orderDue    world.Dir

	// cause and killer tell how the level is being lost. A win in the same frame
	// still overrules anything but a crash (20.2).
	cause    world.Cause
	killer   world.Kind
	lastExit exitRecord
	// final is the status at the end of the frame that decided the outcome.
	final world.Status
}

// Step plays one frame (5.1).
func (g *Game) Step(in world.Input, events []world.Event) []world.Event {
	if g.over() && g.overwhelmed() {
		return events
	}
	g.events, g.effort = events, 0
	g.readInput(in)
	g.runClock()
	if g.generationDue() {
		g.breedJets()
	}
	if g.wiring != nil {
		g.respondToPower()
	}
	g.decideAll()
	g.actAll()
	if g.wiring != nil {
		g.workOutPower()
	}
	outcome := g.verdict()
	if g.toggleDue {
		g.toggleGreen()
	}
	if g.reversalDue || g.orderDue != world.NoDir {
		g.signalTanks()
	}

	g.spend(g.list.living + g.effort)
	g.frame++
	if outcome != world.Unfinished {
		g.final = g.status(outcome)
	}
	if g.list.worthCompacting() {
		g.compactList()
	}
	events, g.events = g.events, nil
	return events
}

// spend notes a pass over so many actors or cells.
func (g *Game) spend(visits int) { g.work += int64(visits) }

// Work counts the actors and cells that frames have gone through.
func (g *Game) Work() int64 { return g.work }

func (g *Game) over() bool { return g.final.Outcome != world.Unfinished }

func (g *Game) overwhelmed() bool { return g.effort > maxEffort || g.list.living > maxActors }

func (g *Game) tick() int { return g.frame / framesPerTick }

func (g *Game) isDecisionFrame() bool { return uint(g.frame)%framesPerTick == framesPerTick-1 }

func (g *Game) runClock() {
	if g.timeLeft > 0 && !g.clockStopped {
		g.timeLeft--
	}
}

// verdict gives the outcome if this frame is the one that decides it (20.2).
func (g *Game) verdict() world.Outcome {
	if g.overwhelmed() {
		g.crash()
	}
	switch {
	case g.over():
		return world.Unfinished
	case g.cause == world.Crashed:
	case g.playersLeft == 0:
		if g.cause == world.NoCause {
			g.runClock()
		}
		g.cause, g.killer = world.NoCause, world.Floor
		return world.Won
	case g.timeLeft == 1 && !g.clockStopped:
		g.timeLeft = 0
		g.cause, g.killer = world.OutOfTime, world.Floor
		g.events = append(g.events, world.Event{Kind: world.TimeUp, Pos: g.pos(g.followedActor().at)})
	case g.cause == world.NoCause:
		return world.Unfinished
	}
	return world.Lost
}

// crash ends the game where the original would have crashed (21.6).
func (g *Game) crash() { g.cause, g.killer = world.Crashed, world.Floor }

func (g *Game) report(kind world.EventKind, what world.Kind, at spot) {
	g.events = append(g.events, world.Event{Kind: kind, What: what, Pos: g.pos(at)})
}

// reportFor reports an event that only a player-like actor makes a sound for (23.1).
func (g *Game) reportFor(a *actor, kind world.EventKind, what world.Kind, at spot) {
	if a.is(playerLike) {
		g.report(kind, what, at)
	}
}

package solve

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A move is what the planner tries: controls pressed for one tick, or with none
// a wait of one move, and then nothing until the player can act again. On a split
// screen it steers the lead, unless it has the bit byPartner.
type move = world.Controls

const (
	wait   move = 0
	settle move = 0xFF // only until the player can act

	byPartner move = 0x80 // the seat that is not the lead makes the move
)

// longestSlide is the most moves' time that the player may spend unable to act.
const longestSlide = 300

// A mover plays moves on a run, and gathers their events.
type mover struct {
	events []world.Event
	log    *[]world.Input // if not nil, every input is appended to it
}

// play reports whether the player has won, is in a fight, or can act again.
func (m *mover) play(run *play.Run, what move) (alive bool) {
	m.events = m.events[:0]
	ticksPerMove := run.Rules().TicksPerMove()
	least := 1
	switch what {
	case wait:
		least = ticksPerMove
	case settle:
		what = wait
	}
	in := run.Lead().Pressing(what)
	if what&byPartner != 0 {
		in = run.Lead().Other().Pressing(what &^ byPartner)
	}
	partners, pressed := what&byPartner != 0, in
	for tick := range longestSlide * ticksPerMove {
		if outcome := run.Outcome(); outcome != world.Unfinished {
			return outcome == world.Won
		}
		if run.Fight() != nil || tick >= least && run.Ready() && (!partners || run.ReadyFor(pressed)) {
			return true
		}
		m.step(run, in)
		in = world.Pressing(wait)
	}
	return false
}

func (m *mover) step(run *play.Run, in world.Input) {
	m.events = append(m.events, run.Step(in)...)
	if m.log != nil {
		*m.log = append(*m.log, in)
	}
}

// A path leads from one of the planner's positions to the next: by moves, or by
// the rounds of a fight.
type path struct {
	moves  []move
	rounds []world.Orders
}

func (m *mover) follow(run *play.Run, p path) {
	for _, what := range p.moves {
		m.play(run, what)
	}
	for _, orders := range p.rounds {
		m.step(run, world.Ordering(orders))
	}
}

// toolControls gives those of drop, cycle and switch that could matter in a run.
func toolControls(run *play.Run) []world.Controls {
	level := run.Level()
	if !run.Rules().Traits().Sequel || level.Dialect == world.ClassicDialect {
		return nil
	}
	var controls []world.Controls
	if !level.Options.CC1Boots {
		controls = append(controls, world.Drop, world.Cycle)
	}
	if len(level.Find(world.Player, world.Melinda)) > 1 {
		controls = append(controls, world.Switch)
	}
	return controls
}

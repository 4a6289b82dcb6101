package follow

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A guide is a known win, read stop by stop. It is read in slices, and once it
// has been read nothing changes it, so that sweeps on several cores can share it.
type guide struct {
	stops  []stop
	fights [][]world.Orders // the rounds of each, in turn
	inputs []world.TimedInput
	steps  int
	status world.Status // at the end
	// latest gives the last step at which the win stood ready in a position, by its hash.
	latest map[uint64]int

	run, before *play.Run // nil once it has been read
	tape        play.Tape
	hops        []hop
	held        world.Controls
	idle        int
	timed       int      // how many stops have their times
	history     *history // nil if its needs are not wanted
	nodes       int
}

// newGuide prepares to read a replay, from a run that has just started.
func newGuide(start *play.Run, replay *world.Replay) *guide {
	return &guide{inputs: replay.Inputs, latest: map[uint64]int{}, run: start.Clone(), before: start.Clone(), tape: play.NewTape(replay), status: start.Status()}
}

func (g *guide) isRead() bool { return g.run == nil }

// wins reports whether the guide has been read to a win.
func (g *guide) wins() bool { return g.isRead() && g.status.Outcome == world.Won }

// read goes on for about so many nodes, each two beats, and gives how many it used.
func (g *guide) read(nodes int) int {
	ticks := 2 * ticksPerBeat(g.run.Rules())
	for g.nodes = 0; g.nodes < nodes; g.nodes++ {
		for range ticks {
			if !g.tape.More() || g.status.Outcome != world.Unfinished {
				g.finish()
				return g.nodes + 1
			}
			g.readStep(g.tape.Next())
		}
	}
	return g.nodes
}

func (g *guide) finish() {
	if at := g.status.Player; len(g.stops) > 0 && g.stops[len(g.stops)-1].at == at {
		g.stops[len(g.stops)-1].deed = exit
	} else {
		g.add(stop{from: at, at: at, deed: exit})
	}
	g.time()
	g.steps, g.run, g.before, g.history = g.run.Steps(), nil, nil, nil
}

func (g *guide) readStep(in world.Input) {
	from, ready, fighting := g.status.Player, g.run.Ready(), g.run.Fight() != nil
	if in.Kind == world.Press {
		g.held = in.Controls
	}
	if ready {
		g.time()
		g.latest[g.run.Hash()] = g.run.Steps()
	}
	g.before.CopyFrom(g.run)
	events := g.run.Step(in)
	g.status = g.run.Status()
	if fighting {
		if last := &g.fights[len(g.fights)-1]; in.Kind == world.Round {
			*last = append(*last, in.Orders)
		}
		return
	}
	if g.run.Fight() != nil {
		g.fights = append(g.fights, nil)
		if len(g.stops) > 0 {
			g.stops[len(g.stops)-1].deed = max(g.stops[len(g.stops)-1].deed, work)
		}
	}
	if usedInPlace(events, from == g.status.Player && ready) {
		g.add(stop{from: from, at: from, keys: g.held, deed: use})
		return
	}
	g.hops = appendHops(g.hops[:0], g.before, from, g.status.Player, events)
	if ready && len(g.hops) == 0 {
		g.idle++
	}
	for _, h := range g.hops {
		s := stop{from: h.from, at: h.to, keys: g.held, what: groundAt(g.before.World(), h.to)}
		if s.deed = deedOn(s.what); h.pushed {
			s.deed = push
		}
		if s.deed != pass || !s.what.IsSlippery() { // each ruleset crosses such ground differently
			g.add(s)
		}
	}
	g.notePickups(events)
}

// notePickups adds a stop for anything that was picked up in a cell that no hop showed.
func (g *guide) notePickups(events []world.Event) {
	for _, e := range events {
		recent := g.stops[max(len(g.stops)-3, 0):]
		if (e.Kind == world.ChipTaken || e.Kind == world.ItemTaken) && !slices.ContainsFunc(recent, func(s stop) bool { return s.at == e.Pos && s.deed >= collect }) {
			g.add(stop{from: e.Pos, at: e.Pos, deed: collect, what: groundAt(g.before.World(), e.Pos)})
		}
	}
}

// time gives the present time to the stops that have none.
func (g *guide) time() {
	deeds := false
	for ; g.timed < len(g.stops); g.timed++ {
		s := &g.stops[g.timed]
		s.step, s.beat = g.run.Steps(), g.status.Ticks/ticksPerBeat(g.run.Rules())
		deeds = deeds || s.deed > pass
	}
	if h := g.history; h != nil && (deeds || len(g.stops) >= h.seen+2*needGrace) {
		h.look(g.run, len(g.stops))
		g.nodes += len(h.now.ground) / 64
	}
}

// usedInPlace reports whether a tick's keys changed something other than where the player is.
func usedInPlace(events []world.Event, stayed bool) bool {
	for _, e := range events {
		if e.Kind == world.CommandTaken && e.Input.Controls&(world.Drop|world.Cycle|world.Switch) != 0 || e.Kind == world.BlockPushed && stayed {
			return true
		}
	}
	return false
}

func (g *guide) add(s stop) {
	s.pause, s.boots = g.idle, bootsOf(g.before.Status().Inventory)
	g.stops, g.idle = append(g.stops, s), 0
	if g.history != nil && g.run.Level().Contains(s.at) {
		g.history.noteNeeds(g.stops, g.run.Level().Width)
	}
}

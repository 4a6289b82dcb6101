package compare

import (
	"math/bits"
	"slices"

	"marchingorder/internal/world"
)

const (
	framesPerSecond = 60
	framesPerMove   = framesPerSecond / 5
)

// A move is a command that the leader's rules accepted, and where the player was.
type move struct {
	controls world.Controls
	from     world.Pos
}

// leader remembers the latest move that led nowhere. Lynx takes a key held
// against a wall on every tick and MS once a move, so passing on every one
// would leave a follower further and further behind.
type leader struct {
	refused   move
	refusedAt int
}

// time gives the side's clock, in frames.
func (s *Side) time() int { return s.Status().Ticks * framesPerSecond / s.Rules().TicksPerSecond() }

// step plays one tick of a side, and tells the pairs that it is in who went where.
func (c *Comparison) step(i int, in world.Input) []world.Event {
	side := c.Sides[i]
	events := side.Step(in)
	side.Events, side.Stepped = append(side.Events, events...), true
	if c.allParted() {
		return events
	}
	for _, s := range side.tracker.observe(events) {
		s.moment, s.time = c.now, c.time()
		for n := range c.pairs {
			c.pairs[n].add(c, i, s)
		}
	}
	return events
}

// lead plays the leader's tick, and passes on the move that it made.
func (c *Comparison) lead(in world.Input) {
	before := c.Sides[0].Status()
	events := c.step(0, in)
	m, went := moveIn(events, before, c.Sides[0].Status().Player)
	if m.controls == 0 {
		return
	}
	if !went {
		if m == c.leader.refused && c.time()-c.leader.refusedAt < framesPerMove {
			return
		}
		c.leader = leader{m, c.time()}
	}
	for _, side := range c.Sides[1:] {
		side.moves = append(side.moves, m)
	}
}

// moveIn finds the move of a tick that left the player at to, and tells whether it led anywhere.
func moveIn(events []world.Event, before world.Status, to world.Pos) (m move, went bool) {
	taken := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.CommandTaken && e.Input.Kind == world.Press })
	if taken < 0 || events[taken].Input.Controls.Sides() == 0 {
		if before.AtRest { // MS walks to a clicked cell with no commands
			return move{between(before.Player, to).Control(), before.Player}, true
		}
		return move{}, false
	}
	m = move{world.Controls(events[taken].Input.Controls.Sides()), events[taken].Pos}
	// Two keys overlap whenever a player turns a corner, and each ruleset has its
	// own tie-break. Only a diagonal that slaps a block is meant as one.
	slapped := slices.ContainsFunc(events, func(e world.Event) bool { return e.Kind == world.BlockPushed })
	if d := between(m.from, to); d != world.NoDir && bits.OnesCount8(uint8(m.controls)) > 1 && !slapped {
		m.controls = d.Control()
	}
	return m, to != m.from
}

// between gives the direction from a cell to its neighbour, or NoDir.
func between(from, to world.Pos) world.Dir {
	for _, d := range world.Compass() {
		if from.Step(d) == to {
			return d
		}
	}
	return world.NoDir
}

func (s *Side) ticking() bool { return s.Outcome() == world.Unfinished && s.Fight() == nil }

// follow brings a follower up to a time. If the leader has stopped for a fight,
// it gives the follower a little longer to reach the same one.
func (c *Comparison) follow(i, time int) {
	side := c.Sides[i]
	if c.Sides[0].Fight() != nil {
		time += grace + framesPerMove*len(side.moves)
	}
	for tick := framesPerSecond / side.Rules().TicksPerSecond(); side.ticking() && side.time()+tick <= time; {
		in := world.Pressing(0)
		if len(side.moves) > 0 && side.Ready() {
			// A slide is steered only where the leader steered it.
			if status, m := side.Status(), side.moves[0]; status.AtRest || status.Player == m.from {
				in, side.moves = world.Pressing(m.controls), side.moves[1:]
			}
		}
		c.step(i, in)
	}
}

// playRound gives the same orders in every fight that is going on.
func (c *Comparison) playRound(in world.Input) {
	var rounds [MaxSides]round
	for i, side := range c.Sides {
		if before := side.Fight(); before != nil && side.Outcome() == world.Unfinished {
			after, timeline := before.Preview(in.Orders)
			rounds[i] = round{before, after, timeline}
			side.Step(in)
			side.Stepped = true
		}
	}
	for n := range c.pairs {
		c.pairs[n].judgeRound(c, &rounds)
	}
}

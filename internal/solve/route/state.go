package route

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A trail is the inputs that led to a state, without the states on the way.
type trail struct {
	before *trail
	inputs []world.Input
}

// A state is a moment at which the player can act, or has won.
type state struct {
	run *play.Run
	*trail

	done   bool // the action being searched for is behind it
	kept   bool // it is in a beam, so its run may not be reused
	waited int
	ticket int
	// triggers has where fights began on the way from the last state. A live one may leave the player elsewhere.
	triggers []world.Pos
}

func (s *state) log() []world.Input {
	var parts [][]world.Input
	for t := s.trail; t != nil; t = t.before {
		parts = append(parts, t.inputs)
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

func (s *state) step(in world.Input) []world.Event {
	s.inputs = append(s.inputs, in)
	return s.run.Step(in)
}

// after gives the next state once act has been played on a copy of s, or nil if
// act fails or the player does not live to act again.
func (t *timer) after(s *state, act func(*state) bool) *state {
	next := &state{run: t.copyOf(s.run), trail: &trail{before: s.trail}}
	if (act == nil || act(next)) && t.settle(next) {
		return next
	}
	t.spare = append(t.spare, next.run)
	return nil
}

func (t *timer) copyOf(run *play.Run) *play.Run {
	if len(t.spare) == 0 {
		return run.Clone()
	}
	reused := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	reused.CopyFrom(run)
	return reused
}

// settle plays on until the player can act again or has won, and reports whether that happens.
func (t *timer) settle(s *state) bool {
	for range longestWait * s.run.Rules().TicksPerMove() {
		if !t.fight(s) || s.run.Outcome() == world.Lost {
			return false
		}
		if s.run.Outcome() == world.Won || s.run.Ready() {
			return true
		}
		s.step(world.Pressing(0))
	}
	return false
}

func (t *timer) idle(s *state, ticks int) *state {
	return t.after(s, func(next *state) bool {
		for i := 0; i < ticks && next.run.Outcome() == world.Unfinished && t.fight(next); i++ {
			next.step(world.Pressing(0))
		}
		return true
	})
}

func (t *timer) press(s *state, controls world.Controls, mustMove bool) *state {
	return t.after(s, func(next *state) bool {
		from := next.run.Status().Player
		taken, bumped := false, false
		for _, e := range next.step(world.Pressing(controls)) {
			taken = taken || e.Kind == world.CommandTaken
			// Steam sounds a bump at a fake blue wall, and lets the player through.
			bumped = bumped || e.Kind == world.Bumped && e.What != world.BlueWallFake
		}
		return taken && (!mustMove || !bumped && next.run.Status().Player != from)
	})
}

// fight plays out the fight that s is in, if any, and reports whether play goes on.
func (t *timer) fight(s *state) bool {
	for f := s.run.Fight(); f != nil; f = s.run.Fight() {
		s.triggers = append(s.triggers, f.Field().Trigger())
		line := t.line(s.run)
		if line == nil {
			t.lost = true
			return false
		}
		for _, orders := range line {
			s.step(world.Ordering(orders))
		}
	}
	return true
}

func facesBlock(w world.World, list *world.List, d world.Dir) bool {
	p := w.Status().Player.Step(d)
	if width, height := w.Size(); p.X < 0 || p.Y < 0 || p.X >= width || p.Y >= height {
		return false
	}
	return w.Cell(p)[0].Kind.IsBlock() ||
		slices.ContainsFunc(list.Entries, func(a world.Actor) bool { return a.Pos == p && a.Tile.Kind.IsBlock() })
}

package follow

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An action is keys pressed for a tick, or with none a wait, and then nothing
// until the player can act again.
type action struct {
	keys  world.Controls
	beats uint8 // of a wait
}

// A trail is the actions that led to a state, last first.
type trail struct {
	before *trail
	step   int32 // at which the action began
	next   int32 // the first goal not yet reached after it
	keys   world.Controls
	rounds []world.Orders
}

// A mark says that by some step a line had reached every goal before next.
type mark struct{ step, next int }

// A line is a way of playing some of a guide.
type line struct {
	inputs []world.TimedInput
	marks  []mark
}

// upTo gives the start of the line, as far as its last mark at or before a goal.
func (l line) upTo(next int) line {
	marks, _ := slices.BinarySearchFunc(l.marks, next+1, func(m mark, next int) int { return m.next - next })
	marks = max(marks, 1)
	return line{inputsBefore(l.inputs, l.marks[marks-1].step), l.marks[:marks:marks]}
}

func (l line) end() mark { return l.marks[len(l.marks)-1] }

func inputsBefore(inputs []world.TimedInput, step int) []world.TimedInput {
	n, _ := slices.BinarySearchFunc(inputs, step, func(in world.TimedInput, step int) int { return int(in.Step) - step })
	return inputs[:n:n]
}

// extended gives the line with a trail after it, which ends at a step.
func (l line) extended(last *trail, end int) line {
	var trails []*trail
	for t := last; t != nil; t = t.before {
		trails = append(trails, t)
	}
	l.inputs = slices.Grow(slices.Clip(l.inputs), 2*len(trails))
	l.marks = slices.Clip(l.marks)
	for i, t := range slices.Backward(trails) {
		until := end
		if i > 0 {
			until = int(trails[i-1].step)
		}
		for n, orders := range t.rounds {
			l.inputs = append(l.inputs, world.TimedInput{Step: t.step + int32(n), Input: world.Ordering(orders)})
		}
		if t.rounds == nil && int(t.step) < until {
			l.inputs = append(l.inputs, world.TimedInput{Step: t.step, Input: world.Pressing(t.keys)})
		}
		if t.keys != 0 && int(t.step)+1 < until {
			l.inputs = append(l.inputs, world.TimedInput{Step: t.step + 1, Input: world.Pressing(0)})
		}
		if int(t.next) > l.end().next {
			l.marks = append(l.marks, mark{until, int(t.next)})
		}
	}
	return l
}

// spell gives one input for each step from first up to end.
func spell(inputs []world.TimedInput, first, end int) []world.Input {
	log := make([]world.Input, end-first)
	for _, in := range inputs {
		log[int(in.Step)-first] = in.Input
	}
	return log
}

// longestSlide is the most beats that the player may spend unable to act.
const longestSlide = 300 * beatsPerMove

// A walker plays actions, and notes where they take the player.
type walker struct {
	hops   []hop
	status world.Status
}

// play plays an action on run, a copy of before. It reports whether the player
// has won, is in a fight, or can act again.
func (w *walker) play(run, before *play.Run, at world.Pos, a action) (alive bool) {
	w.hops = w.hops[:0]
	ticks := ticksPerBeat(run.Rules())
	least, keys := max(int(a.beats)*ticks, min(int(a.keys), 1)), a.keys
	moving := true // on firm ground only the first tick changes the player's cell
	for tick := 0; run.Outcome() == world.Unfinished && run.Fight() == nil && (tick < least || !run.Ready()); tick++ {
		if tick == longestSlide*ticks {
			return false
		}
		events := run.Step(world.Pressing(keys))
		if keys = 0; moving {
			to := run.Status().Player
			w.hops = appendHops(w.hops, before, at, to, events)
			at, moving = to, before.Level().Contains(to) && groundAt(before.World(), to).IsSlippery()
		}
	}
	if w.status = run.Status(); w.status.Player != at {
		w.hops = appendHops(w.hops, before, at, w.status.Player, nil)
	}
	return w.status.Outcome != world.Lost && before.Level().Contains(w.status.Player)
}

package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A prover tries every key on every tick, breadth first. It meets each state at
// its earliest, so a time limit cannot hide a win behind one that it has seen.
type prover struct {
	inputs     []world.Input
	trail      []proofStep
	next       int
	seen       map[uint64]struct{}
	spare      play.Pool
	nodes      int
	memoryLeft int
	clockItems bool // time can be gained, so the clock is part of a state
	blind      bool // there are orders of a fight, which it does not try
}

type proofStep struct {
	run    *play.Run // nil once gone on from
	before int32
	input  uint16 // an index into inputs
}

const proofStepBytes = 48

func newProver(start *play.Run, memory int) *prover {
	const n, e, s, w = world.GoNorth, world.GoEast, world.GoSouth, world.GoWest
	presses := []world.Controls{0, n, e, s, w}
	if start.Rules().Traits().Diagonals {
		presses = append(presses, n|e, n|w, s|e, s|w)
	}
	for _, tool := range toolControls(start) {
		for _, press := range slices.Clone(presses) {
			presses = append(presses, press|tool)
		}
	}
	p := &prover{
		trail: []proofStep{{run: start, before: -1}}, seen: map[uint64]struct{}{}, memoryLeft: memory,
		clockItems: len(start.Level().Find(world.TimeBonus, world.TimePenalty, world.Stopwatch)) > 0,
		blind:      start.Fight() != nil,
	}
	for _, press := range presses {
		p.inputs = append(p.inputs, world.Pressing(press))
	}
	if start.Split() { // the two people may press anything at once (Steam 43.4)
		for _, second := range presses[1:] {
			for _, first := range presses {
				p.inputs = append(p.inputs, world.Input{Kind: world.Press, Controls: first, Second: second})
			}
		}
	}
	return p
}

func (p *prover) spent() bool { return p.blind || p.memoryLeft <= 0 }

// advance goes on from one state.
func (p *prover) advance() ([]world.Input, Outcome) {
	if p.next == len(p.trail) {
		return nil, NoWay
	}
	from, inputs := p.trail[p.next].run, p.inputs
	if every := from.Rules().Traits().TicksPerDecision; from.Status().Ticks%every != every-1 {
		inputs = inputs[:1] // only decision frames read the keys (Steam 12.1)
	}
	for i, in := range inputs {
		run := p.spare.Copy(from)
		run.Step(in)
		p.nodes++
		step := proofStep{run, int32(p.next), uint16(i)}
		if run.Outcome() == world.Won {
			return p.inputsTo(step), Solved
		}
		if p.blind = p.blind || run.Fight() != nil; run.Outcome() == world.Unfinished && p.isNew(run) {
			p.trail, p.memoryLeft = append(p.trail, step), p.memoryLeft-proofStepBytes-snapshotBytes(run)
		} else {
			p.spare.Put(run)
		}
	}
	p.spare.Put(from)
	p.trail[p.next].run = nil
	p.memoryLeft += snapshotBytes(from)
	p.next++
	return nil, Searching
}

func (p *prover) isNew(run *play.Run) bool {
	key := run.Hash()
	if p.clockItems {
		status := run.Status()
		key += uint64(status.SecondsLeft)<<1 + uint64(status.Elapsed%60)<<32
		if status.ClockStopped {
			key++
		}
	}
	_, known := p.seen[key]
	p.seen[key] = struct{}{}
	return !known
}

func (p *prover) inputsTo(step proofStep) []world.Input {
	var inputs []world.Input
	for ; step.before >= 0; step = p.trail[step.before] {
		inputs = append(inputs, p.inputs[step.input])
	}
	slices.Reverse(inputs)
	return inputs
}

// walledIn reports that solid walls part the player from every exit. It answers
// only for maps on which nothing can break a wall or jump over one.
func walledIn(run *play.Run) bool {
	level, w := run.Level(), run.World()
	if level.Dialect != world.ClassicDialect || run.Rules().Traits().WallsGiveWay {
		return false
	}
	seen := map[world.Pos]bool{}
	for queue := []world.Pos{run.Status().Player}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if !level.Contains(p) || seen[p] {
			continue
		}
		cell := w.Cell(p)
		if cell.Has(world.Exit) || cell.Has(world.Teleport) {
			return false
		}
		if seen[p] = true; len(seen) == 1 || cell != world.Stack(world.Tile{Kind: world.Wall}) || level.At(p)[0].Kind != world.Wall {
			queue = append(queue, p.Step(world.North), p.Step(world.East), p.Step(world.South), p.Step(world.West))
		}
	}
	return true
}

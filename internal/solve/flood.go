package solve

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An effort says how thoroughly a flood looks.
type effort struct {
	visits   int  // at how many different times a cell may be reached
	reach    int  // how many moves it goes past the first change that it finds
	anywhere bool // it comes back even to cells that are far from danger
}

// efforts are tried on a position in turn, as the planner keeps coming back to it.
var efforts = [...]effort{
	{visits: 1, reach: 6}, {visits: 1, reach: endless}, {visits: 4, reach: 24},
	{visits: 4, reach: endless}, {visits: 16, reach: endless, anywhere: true}, {visits: 64, reach: endless, anywhere: true},
}

const (
	endless      = 1 << 20
	stillEfforts = 3 // are enough where there are no monsters
)

// A flood walks the player everywhere from one position, breadth first, and
// notes each change that can be made. It works a few nodes at a time.
type flood struct {
	from    *position // nil while idle
	effort  effort
	changes []change
	nodes   int // since they were last collected

	tools     []world.Controls
	mover     mover
	trail     []footprint
	next      int  // the first footprint not yet walked on from
	horizon   int  // the depth at which to stop
	cutShort  bool // by its horizon
	visits    []visits
	dangerous []bool // squares at or just before which a monster has ever been in the way
	spare     play.Pool
	fights    fights
}

// A footprint is a state that the flood reached.
type footprint struct {
	run    *play.Run // nil once walked on from
	at     world.Pos
	before int32
	depth  int32
	move   move
	marked bool   // the way here made a slight change, which has been noted
	layout uint64 // of those changes
}

type visits struct {
	count    int32
	depth    int32 // of the latest
	changes  int32
	headings uint16 // a bit for each set of sides
}

func (f *flood) begin() {
	p := f.from
	f.effort, f.next, f.horizon, f.cutShort = efforts[p.tries], 0, endless, false
	f.visits = filled(f.visits, len(p.chart.squares), visits{})
	if f.dangerous == nil {
		f.dangerous = make([]bool, len(f.visits))
	}
	at := p.run.Status().Player
	f.trail = append(f.trail, footprint{run: f.spare.Copy(p.run), at: at, before: -1})
	if f.visits[p.chart.index(at)].count = 1; p.splash {
		f.visits[p.chart.index(at)].count = -3 // a splash takes three moves to clear (Lynx 13.2)
	}
}

// advance does about so many nodes of work, and reports whether the flood is done.
func (f *flood) advance(nodes int) (done bool) {
	if f.from.run.Fight() != nil {
		return f.advanceFight(nodes)
	}
	if len(f.trail) == 0 {
		f.begin()
	}
	for end := f.nodes + nodes; f.next < len(f.trail); f.next++ {
		if f.nodes >= end {
			return false
		}
		if int(f.trail[f.next].depth) < f.horizon {
			f.walkOn()
			if f.from.tries == 2 && f.from.chart.awaitsBlast() && (f.next == 0 || f.next == len(f.trail)-1) {
				f.linger()
			}
		} else {
			f.cutShort = true
		}
		f.spare.Put(f.trail[f.next].run)
	}
	f.trail = f.trail[:0]
	return true
}

func (f *flood) walkOn() {
	here, c := f.trail[f.next], f.from.chart
	// On sliding ground a press does not lead to the next cell, and in a trap a refused one turns the player.
	k := c.at(here.at).ground
	firm := !k.IsSlippery() && k != world.Trap
	for _, d := range world.Compass() {
		if to := here.at.Step(d); !firm || c.contains(to) && f.worthEntering(&here, to) {
			f.try(&here, d.Control())
		}
	}
	if !firm || f.mayVisit(here.at, here.depth+1) {
		f.try(&here, wait)
	}
	if here.run.Status().Inventory.Tools[0] != world.Floor || here.before < 0 {
		for _, control := range f.tools {
			f.try(&here, control)
		}
	}
	// The flood walks only the lead, so each step of a split screen's other player is a change.
	if here.before < 0 && here.run.Seat(here.run.Lead().Other()).Playing {
		for _, d := range world.Compass() {
			f.try(&here, byPartner|d.Control())
		}
	}
}

// longestLinger is the most moves spent standing still in case a monster clears the way.
const longestLinger = 400

// linger waits at the footprint being walked on from, for far longer than a flood would.
func (f *flood) linger() {
	here := &f.trail[f.next]
	run := f.spare.Copy(here.run)
	defer f.spare.Put(run)
	for waits := 0; waits < longestLinger && f.mover.play(run, wait) && run.Fight() == nil; waits++ {
		f.nodes++
		if made := classify(here, wait, here.at, run, f.mover.events); made.sort >= clearance {
			made.path.moves = append(f.movesTo(wait), make([]move, waits)...)
			f.changes = append(f.changes, made.of(run))
			return
		}
	}
}

func (f *flood) worthEntering(here *footprint, to world.Pos) bool {
	switch k := f.from.chart.at(to).ground; {
	case solid(k):
		return k != world.Wall || here.run.World().Cell(to)[0].Kind == world.Block
	case k == world.Floor:
		return f.mayVisit(to, here.depth+1)
	}
	return true
}

func (f *flood) mayVisit(p world.Pos, depth int32) bool {
	v := f.visits[f.from.chart.index(p)]
	// Waiting just short of the danger gives every timing that could be had further off.
	if v.count > 0 && !f.effort.anywhere && f.from.chart.anyMonsters && !f.dangerous[f.from.chart.index(p)] {
		return false
	}
	return int(v.count) < f.effort.visits && v.depth != depth
}

func (f *flood) try(here *footprint, what move) {
	run := f.spare.Copy(here.run)
	alive := f.mover.play(run, what)
	f.nodes += 1 + (run.Steps()-here.run.Steps())/(4*run.Rules().TicksPerMove()) // a long slide is more work
	if !alive && run.Status().Killer.IsClassicMonster() || alive && what != wait && f.from.chart.anyMonsters && run.Status().Player == here.at {
		f.markDanger(here)
	}
	if !alive || !f.arrive(here, what, run) {
		f.spare.Put(run)
	}
}

func (f *flood) markDanger(step *footprint) {
	for range 3 {
		if f.dangerous[f.from.chart.index(step.at)] = true; step.before >= 0 {
			step = &f.trail[step.before]
		}
	}
}

// arrive notes what a move did, and reports whether the flood goes on from there.
func (f *flood) arrive(from *footprint, what move, run *play.Run) bool {
	c, at := f.from.chart, run.Status().Player
	if !c.contains(at) {
		return false
	}
	made := classify(from, what, at, run, f.mover.events)
	v := &f.visits[c.index(at)]
	if made.sort > slight || made.sort == slight && !from.marked {
		// A block can be pushed from four sides.
		if v.changes++; int(v.changes) <= 4*f.effort.visits || made.sort == win {
			made.path.moves = f.movesTo(what)
			f.changes = append(f.changes, made.of(run))
		}
	}
	if made.sort > slight {
		// What comes next is most often a step of the plan, or another push.
		if made.sort == push && f.from.spot.sort == push || made.sort > push && c.contains(made.cell) && c.at(made.cell).wanted {
			f.horizon = min(f.horizon, int(from.depth)+f.effort.reach)
		}
		return false
	}
	// Where a slide goes next turns on which way it came.
	heading := sidesToward(from.at, at)
	if !f.mayVisit(at, from.depth+1) && (!c.at(at).ground.IsSlippery() || v.headings&(1<<heading) != 0) {
		return false
	}
	v.headings |= 1 << heading
	v.count, v.depth = v.count+1, from.depth+1
	f.trail = append(f.trail, footprint{run, at, int32(f.next), from.depth + 1, what, from.marked || made.sort == slight, made.layout})
	return true
}

// movesTo gives the moves to the footprint being walked on from, and one more.
func (f *flood) movesTo(last move) []move {
	moves := make([]move, f.trail[f.next].depth+1)
	moves[len(moves)-1] = last
	for step := f.trail[f.next]; step.before >= 0; step = f.trail[step.before] {
		moves[step.depth-1] = step.move
	}
	return moves
}

// sidesToward gives the sides of one cell on which another lies.
func sidesToward(from, to world.Pos) world.Sides {
	return world.Sides(world.Bits(to.Y < from.Y, to.X > from.X, to.Y > from.Y, to.X < from.X))
}

package follow

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// An annealing looks, on paper, for the quickest order of a stretch of jobs. It
// takes many steps for the worse, which playing each order out could not afford.
// The first job and the last stay where they are.
type annealing struct {
	errands *errands
	atlas   *atlas
	dice    *rand.Rand
	jobs    []job
	keys    [4]int8 // held before the first job
	ways    [][]way // to each job, from each

	order, trial, best    []uint8
	cost, least, original int
	tries, mostTries      int
}

// A way is how far one job is from another.
type way struct {
	beats  uint16
	needs  jobSet // to have opened it
	around uint16 // the beats without those
}

func newAnnealing(e *errands, at *atlas, dice *rand.Rand) *annealing {
	size := mostJobs - dice.IntN(2)*dice.IntN(mostJobs-8)
	first := min(max(dice.IntN(len(e.list))-size/2, 0), max(len(e.list)-size, 0)+dice.IntN(2)*dice.IntN(min(size, len(e.list))-2))
	a := &annealing{errands: e, atlas: at, dice: dice, jobs: jobsFrom(e.list, min(first, len(e.list)-2), size)}
	for _, done := range e.list[:a.jobs[0].first] {
		j := jobsFrom([]errand{done}, 0, 1)[0]
		a.keys[j.colour] = min(a.keys[j.colour]+j.adds, mostJobs-1)
	}
	for n := range a.jobs {
		a.order = append(a.order, uint8(n))
	}
	a.trial, a.best = slices.Clone(a.order), slices.Clone(a.order)
	a.mostTries = len(a.jobs) * len(a.jobs) * 8 * restart.Scale(dice, 16)
	return a
}

// advance does a slice of the work, and gives its cost.
func (a *annealing) advance() (nodes int, done bool) {
	const triesPerSlice = 1024
	if len(a.jobs) < 4 {
		return 1, true
	}
	if len(a.ways) < len(a.jobs) {
		if a.measure(len(a.ways)); len(a.ways) == len(a.jobs) {
			a.original = a.costOf(a.order, never)
			a.cost, a.least = a.original, a.original
		}
		return 1 + len(a.atlas.level.Cells)/64, false
	}
	for range triesPerSlice {
		a.try()
	}
	a.tries += triesPerSlice
	return triesPerSlice * (16 + len(a.jobs)) / 1000, a.tries >= a.mostTries
}

// measure finds the ways to a job.
func (a *annealing) measure(to int) {
	worn, target := a.jobs[to].errands[0].boots, a.jobs[to].entry()
	s := a.atlas.survey(worn)
	var shod jobSet // those before it that fetch boots
	for n, j := range a.jobs[:to] {
		shod |= world.Bits(j.end().what.IsBoots()) << n
	}
	needs := make([]jobSet, len(s.into))
	open := s.distancesBy(target, func(from, by int32) bool {
		gate, ok := a.gate(by)
		if int(by) == s.index(target) {
			gate, ok = gate&^(1<<to), true
		}
		if ok {
			needs[from] = needs[by] | gate
		}
		return ok
	})
	around := a.atlas.survey(worn&a.jobs[0].end().boots).distancesBy(target, func(_, by int32) bool {
		gate, ok := a.gate(by)
		return ok && gate&^(1<<to) == 0
	})
	ways := make([]way, len(a.jobs))
	for from := range a.jobs {
		i := s.index(a.jobs[from].end().at)
		ways[from] = way{open[i], needs[i] | shod, around[i]}
	}
	if to > 0 { // the known win shows that there is a way, and how long it can take
		first, w := a.jobs[to].errands[0], &ways[to-1]
		if took := uint16(min(max(first.beat-a.jobs[to-1].end().beat, 0), unreachable)); w.beats == unreachable || w.needs>>to != 0 {
			*w = way{min(took, w.around), 1<<to - 1, w.around}
		}
	}
	a.ways = append(a.ways, ways)
}

// gate gives the job that opens a cell, if one has to, and whether the cell can be open during the stretch.
func (a *annealing) gate(cell int32) (jobSet, bool) {
	opener, last := int(a.errands.openers[cell]), &a.jobs[len(a.jobs)-1]
	if opener <= a.jobs[0].first {
		return 0, true
	}
	n, found := slices.BinarySearchFunc(a.jobs, opener, func(j job, opener int) int { return j.first - opener })
	if !found {
		n--
	}
	return 1 << n, opener <= last.first
}

// costOf gives the beats between the jobs of an order, or never if it cannot be run or would take more than so many.
func (a *annealing) costOf(order []uint8, most int) (beats int) {
	keys, done := a.keys, jobSet(1)
	keys[a.jobs[0].colour] += a.jobs[0].adds
	for n := 1; n < len(order); n++ {
		j, w := &a.jobs[order[n]], &a.ways[order[n]][order[n-1]]
		if w.needs&^done == 0 {
			beats += int(w.beats)
		} else {
			beats += int(w.around)
		}
		if j.after&^done != 0 || keys[j.colour] < j.needs || beats > most {
			return never
		}
		keys[j.colour] += j.adds
		done |= 1 << order[n]
	}
	return beats
}

// try turns a run of jobs round, or moves it past the next run, or both. It keeps a
// change for the worse if that is within a threshold, which falls to nothing.
func (a *annealing) try() {
	draw, inner := a.dice.Uint64(), uint64(len(a.order)-2)
	from, to := 1+int(draw&0xFFFF%inner), 1+int(draw>>16&0xFFFF%inner)
	if from == to {
		return
	}
	copy(a.trial, a.order)
	run := a.trial[min(from, to) : max(from, to)+1]
	slices.Reverse(run)
	if cut := 1 + int(draw>>32&0xFF)%(len(run)-1); draw>>40&3 != 0 {
		if draw>>42&1 != 0 {
			cut = min(cut, 1+cut%3)
		}
		if from < to {
			cut = len(run) - cut
		}
		if draw>>43&3 != 0 {
			slices.Reverse(run[:cut])
		}
		if draw>>45&3 != 0 {
			slices.Reverse(run[cut:])
		}
	}
	heat := 2 * min(a.least, unreachable) / len(a.order) * (a.mostTries - a.tries) / a.mostTries
	if cost := a.costOf(a.trial, a.cost+heat*int(draw>>48&0xFF)*int(draw>>56)>>16); cost != never {
		if a.order, a.trial, a.cost = a.trial, a.order, cost; cost < a.least {
			a.least = cost
			copy(a.best, a.order)
		}
	}
}

// quicker gives the errands that have been put in a quicker order, between two that have not, and a key to it; or nil.
func (a *annealing) quicker() (order []errand, key uint64) {
	if a.least >= a.original {
		return nil, 0
	}
	first, last := 0, len(a.best)-1
	for int(a.best[first+1]) == first+1 {
		first++
	}
	for int(a.best[last-1]) == last-1 {
		last--
	}
	var h world.Hasher
	for _, n := range a.best[first+1 : last] {
		order = append(order, a.jobs[n].errands...)
		h.Add(uint64(a.atlas.index(a.jobs[n].entry())))
	}
	before := a.jobs[first].errands
	return slices.Concat(before[len(before)-1:], order, a.jobs[last].errands[:1]), uint64(h)
}

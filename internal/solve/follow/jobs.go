package follow

import (
	"slices"

	"marchingorder/internal/world"
)

// mostJobs fit in a jobSet.
const mostJobs = 64

// A jobSet has a bit for each job of a stretch.
type jobSet = uint64

// A job is errands that are not parted: one, or the pushes of one block.
type job struct {
	errands []errand
	first   int    // the number of its first errand
	after   jobSet // those that it must follow
	// A key adds to its colour's count, and a door needs one.
	colour      int
	needs, adds int8
}

func (j *job) entry() world.Pos {
	if first := j.errands[0]; first.deed == push {
		return first.from
	}
	return j.errands[0].at
}

func (j *job) end() *stop { return j.errands[len(j.errands)-1].stop }

// jobsFrom gathers at most so many jobs, from an errand on.
func jobsFrom(list []errand, first, most int) (jobs []job) {
	for n := first; n < len(list); n++ {
		if n > first && list[n].deed == push && list[n-1].deed == push && manhattan(list[n].at, list[n-1].at) <= 1 && len(jobs) > 1 {
			last := &jobs[len(jobs)-1]
			last.errands = list[last.first : n+1]
			continue
		}
		if len(jobs) == most {
			break
		}
		j := job{errands: list[n : n+1], first: n}
		switch k := list[n].what; {
		case k.IsKey():
			j.colour, j.adds = int(k-world.KeyRed), 1
		case k == world.DoorGreen:
			j.colour, j.needs = int(k-world.DoorRed), 1
		case list[n].unlocks() && k != world.Socket:
			j.colour, j.needs, j.adds = int(k-world.DoorRed), 1, -1
		}
		jobs = append(jobs, j)
	}
	for later := range jobs {
		for earlier := range later {
			if jobs[later].follows(&jobs[earlier]) {
				jobs[later].after |= 1 << earlier
			}
		}
	}
	return jobs
}

// follows reports whether a job had better stay after one that came before it.
func (j *job) follows(earlier *job) bool {
	mine, theirs := j.errands[0], earlier.errands[0]
	worksAfar := func(e errand) bool { return e.deed > collect && e.deed != push && !e.unlocks() }
	robs := func(thief, taker errand) bool { return thief.what == world.Thief && taker.what.IsBoots() }
	switch {
	case mine.what == world.Socket:
		return slices.ContainsFunc(earlier.errands, func(e errand) bool { return e.what == world.Chip })
	case worksAfar(mine) && worksAfar(theirs), robs(mine, theirs), robs(theirs, mine):
		return true
	case mine.deed == push && theirs.deed == push:
		return slices.ContainsFunc(j.errands, func(a errand) bool {
			return slices.ContainsFunc(earlier.errands, func(b errand) bool { return manhattan(a.at, b.at) <= 1 })
		})
	}
	return false
}

// Package parallel shares a fixed set of jobs between cores. A search that merges
// their results in the jobs' order gives the same answer on any number of cores.
package parallel

import (
	"sync"
	"sync/atomic"
)

// Do runs every job, on the calling goroutine and at most cores-1 others.
func Do(cores, jobs int, do func(job int)) {
	var taken atomic.Int32
	work := func() {
		for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
			do(job)
		}
	}
	var helpers sync.WaitGroup
	for range min(cores, jobs) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

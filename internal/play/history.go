package play

import "slices"

const (
	// snapshotBytes is the memory that an attempt's snapshots may take, going
	// by bytesPerCell, a generous guess at the size of any engine's state.
	snapshotBytes = 32 << 20
	bytesPerCell  = 32

	mostSnapshots   = 256
	fewestSnapshots = 16
	firstSpacing    = 64
	mostNear        = 6
)

// A history keeps evenly spaced snapshots of a run. When it is full it forgets
// every second one, so its memory is bounded however long the run.
type history struct {
	snapshots []*Run // the nth is of step n*spacing
	spacing   int
	limit     int // even
	spare     Pool

	// near has snapshots from before the latest seek, oldest first, ever closer
	// together. So holding the rewind key does not replay a whole spacing again and again.
	near []*Run
}

func newHistory(start *Run) history {
	width, height := start.world.Size()
	limit := min(max(snapshotBytes/(width*height*bytesPerCell), fewestSnapshots), mostSnapshots)
	return history{snapshots: []*Run{start.Clone()}, spacing: firstSpacing, limit: limit &^ 1}
}

// note takes a snapshot of run if one is due.
func (h *history) note(run *Run) {
	if run.steps != len(h.snapshots)*h.spacing {
		return
	}
	if len(h.snapshots) == h.limit {
		h.thin()
	}
	h.snapshots = append(h.snapshots, h.spare.Copy(run))
}

func (h *history) thin() {
	kept := h.snapshots[:0]
	for i, s := range h.snapshots {
		if i%2 == 0 {
			kept = append(kept, s)
		} else {
			h.spare.Put(s)
		}
	}
	h.snapshots, h.spacing = kept, h.spacing*2
}

// pass is told of each step on the way to a seek's goal. It keeps those that are
// 1, 8, 64 and so on times the first spacing short of it.
func (h *history) pass(run *Run, goal int) {
	const ratio = 8
	short := goal - run.steps
	for gap := firstSpacing; gap <= short; gap *= ratio {
		if gap == short {
			h.dropNear(run.steps - 1)
			if len(h.near) == mostNear {
				h.spare.Put(h.near[0])
				h.near = slices.Delete(h.near, 0, 1)
			}
			h.near = append(h.near, h.spare.Copy(run))
		}
	}
}

// dropNear drops the near snapshots that are past step.
func (h *history) dropNear(step int) {
	for last := len(h.near) - 1; last >= 0 && h.near[last].steps > step; last-- {
		h.spare.Put(h.near[last])
		h.near = h.near[:last]
	}
}

// before gives the latest snapshot that is not past step.
func (h *history) before(step int) *Run {
	best := h.snapshots[min(step/h.spacing, len(h.snapshots)-1)]
	for _, near := range h.near {
		if near.steps <= step && near.steps > best.steps {
			best = near
		}
	}
	return best
}

// forgetAfter drops the snapshots of a future that will not happen.
func (h *history) forgetAfter(step int) {
	if keep := step/h.spacing + 1; keep < len(h.snapshots) {
		h.spare.Put(h.snapshots[keep:]...)
		h.snapshots = h.snapshots[:keep]
	}
	h.dropNear(step)
}

package play

const (
	// snapshotBytes is the memory that an attempt's snapshots may take, going
	// by bytesPerCell, a generous guess at the size of any engine's state.
	snapshotBytes = 32 << 20
	bytesPerCell  = 32

	mostSnapshots   = 256
	fewestSnapshots = 16
	firstSpacing    = 64
)

// A history keeps evenly spaced snapshots of a run. When it is full it forgets
// every second one, so its memory is bounded however long the run.
type history struct {
	snapshots []*Run // the nth is of step n*spacing
	spacing   int
	limit     int // even
	spare     Pool

	// near is a little before the latest seek, so that holding the rewind key
	// does not replay a whole spacing on every frame.
	near *Run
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

// keepNear remembers run as the snapshot closest to where the player is seeking.
func (h *history) keepNear(run *Run) {
	h.dropNear()
	h.near = h.spare.Copy(run)
}

func (h *history) dropNear() {
	if h.near != nil {
		h.spare.Put(h.near)
		h.near = nil
	}
}

// before gives the latest snapshot that is not past step.
func (h *history) before(step int) *Run {
	best := h.snapshots[min(step/h.spacing, len(h.snapshots)-1)]
	if h.near != nil && h.near.steps <= step && h.near.steps > best.steps {
		return h.near
	}
	return best
}

// forgetAfter drops the snapshots of a future that will not happen.
func (h *history) forgetAfter(step int) {
	if keep := step/h.spacing + 1; keep < len(h.snapshots) {
		h.spare.Put(h.snapshots[keep:]...)
		h.snapshots = h.snapshots[:keep]
	}
	if h.near != nil && h.near.steps > step {
		h.dropNear()
	}
}

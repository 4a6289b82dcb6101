package attempts

import (
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A held is an attempt, with its place in a pack and in the store.
type held struct {
	*play.Attempt
	pack *library.Pack
	stop world.Stop
	slot store.Slot
	aids []string

	saved   store.Attempt // the latest save of it as unfinished, or zero
	savedAt mark          // how it stood when it was last saved or filed
	dirty   bool          // it has stood otherwise since, even if it is back there now
}

// A mark tells one state of an attempt from the next, at no cost.
type mark struct {
	steps, length, aids int
	aided               bool
	outcome             world.Outcome
}

func (h *held) mark() mark { return mark{h.Steps(), h.Len(), len(h.aids), h.Aided(), h.Outcome()} }

func (h *held) changed() bool {
	h.dirty = h.dirty || h.mark() != h.savedAt
	return h.dirty
}

func (h *held) settle() { h.savedAt, h.dirty = h.mark(), false }

// record gives the attempt as the store keeps it.
func (h *held) record() store.Attempt {
	a := replays.Describe(h.slot, h.stop.Level, h.Replay(), h.Status())
	a.Bookmark, a.Aids = h.stop.Bookmark, h.aids
	if a.Won {
		a.Score = h.Status().Score(h.stop.Number)
	} else if h.Steps() < h.Len() {
		a.Whole.Replay = h.ReplayTo(h.Len())
	}
	return a
}

// save keeps an attempt that is not won, even a lost one, since that can be rewound.
func (h *held) save() {
	h.saved = h.pack.Saves().SaveUnfinished(h.record(), h.saved)
	h.settle()
}

// file puts the attempt among the finished ones.
func (h *held) file() store.Attempt {
	a := h.record()
	h.pack.Saves().Finish(a, h.saved)
	h.saved = store.Attempt{}
	h.settle()
	return a
}

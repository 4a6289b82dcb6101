package attempts

import (
	"slices"

	"marchingorder/internal/world"
)

// An Aid is help that the original games did not give. Its value is its name, as
// the player reads it and as it is saved.
type Aid string

// The aids. Pausing, fast forward and undoing a restart are none.
const (
	Rewind        Aid = "rewind" // or undo, or redo
	Stepping      Aid = "stepping through time"
	SlowMotion    Aid = "slow motion"
	TurnBased     Aid = "turn-based mode"
	WideView      Aid = "a wider view"
	Inspector     Aid = "the inspector"
	Compare       Aid = "Compare"
	Hint          Aid = "a hint" // one that told the player something
	Demonstration Aid = "Show me a way"
	TakeOver      Aid = "taking over a replay"
	Workbench     Aid = "the workbench"
	Ghost         Aid = "a ghost"
)

// Use notes that the player has had an aid. Looking over an attempt that is
// already won or lost is none, since only a rewind can change how it ends.
func (k *Keeper) Use(aid Aid) {
	if k.present.Outcome() == world.Unfinished {
		k.present.use(aid)
	}
}

func (h *held) use(aid Aid) {
	if h.MarkAided(); !slices.Contains(h.aids, string(aid)) {
		h.aids = append(slices.Clip(h.aids), string(aid))
	}
}

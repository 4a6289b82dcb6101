package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/ui/kit/screen"
)

// nodesToAStep is as many as take about a millisecond.
const nodesToAStep = 250

// A hint is the solver's help.
type hint struct {
	search *fight.Hint // under way
	// known has the rest of the last line found, by the hash of each position on
	// it, so that following hints leads to a win without searching again.
	known  map[uint64]fight.Line
	misses bool // that line leaves undone what the level's solution does to the map
	said   string
}

func (h *hint) stop() { h.search, h.said = nil, "" }

func (v *View) askForHint(c *screen.Context) {
	if v.AllowHint != nil {
		v.AllowHint(c, v.lookForHint)
	} else {
		v.lookForHint()
	}
}

func (v *View) lookForHint() {
	v.Follow(combat.Nobody)
	if line, ok := v.hint.known[v.shown.Hash()]; ok {
		v.advise(line)
	} else if v.hint.search == nil {
		v.hint.search, v.hint.said = fight.NewHint(v.shown, v.attempt.Level()), "Thinking…"
	}
}

// think gives the search its share of an update.
func (v *View) think(c *screen.Context) {
	search := v.hint.search
	if search == nil || !c.Slice(func() bool { return search.Run(nodesToAStep) }) {
		return
	}
	line := search.Line()
	if line == nil {
		v.hinted()
		v.hint.search, v.hint.said = nil, "No way to win was found from here. Undo a round, and ask again."
		return
	}
	v.KnowWin(v.shown, line)
	v.hint.misses = search.Misses()
	v.advise(line)
}

// KnowWin has hints follow a line that wins a fight, for as long as the player keeps to it.
func (v *View) KnowWin(f *combat.Fight, line fight.Line) {
	v.hint, f = hint{known: map[uint64]fight.Line{}}, f.Clone()
	for i, orders := range line {
		v.hint.known[f.Hash()] = line[i:]
		f.Play(orders, nil)
	}
}

func (v *View) advise(line fight.Line) {
	v.hinted()
	v.draft.remember()
	v.draft.adopt(line[0])
	v.hint.said = "Hint: these orders lead to a win in " + count(len(line), "round") + "."
	if v.hint.misses {
		v.hint.said += " But it may leave the puzzle's way shut."
	}
}

func (v *View) hinted() {
	if v.OnHint != nil {
		v.OnHint()
	}
}

package fightview

import (
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/ui/kit/screen"
)

// nodesToAStep is as many as take about a millisecond.
const nodesToAStep = 250

// A hint is the solver's help.
type hint struct {
	search *fight.Search // under way
	// known has the rest of the last line found, by the hash of each position on
	// it, so that following hints leads to a win without searching again.
	known map[uint64]fight.Line
	said  string
}

func (h *hint) stop() { h.search, h.said = nil, "" }

func (v *View) askForHint() {
	if line, ok := v.hint.known[v.shown.Hash()]; ok {
		v.advise(line)
	} else if v.hint.search == nil {
		v.hint.search, v.hint.said = fight.NewSearch(v.shown, fight.ThoroughNodes), "Thinking…"
	}
}

// think gives the search its share of an update. It goes beyond a hint's nodes
// only if it has yet to find any win.
func (v *View) think(c *screen.Context) {
	search := v.hint.search
	if search == nil {
		return
	}
	var done bool
	c.Slice(func() bool {
		done = search.Run(nodesToAStep)
		_, found := search.Line()
		return done || found && search.Nodes() >= fight.HintNodes
	})
	switch line, found := search.Line(); {
	case found && (done || search.Nodes() >= fight.HintNodes):
		v.hint = hint{known: map[uint64]fight.Line{}}
		f := v.shown.Clone()
		for i, orders := range line {
			v.hint.known[f.Hash()] = line[i:]
			f.Play(orders, nil)
		}
		v.advise(line)
	case done:
		v.hinted()
		v.hint.search, v.hint.said = nil, "No way to win was found from here. Undo a round, and ask again."
	}
}

func (v *View) advise(line fight.Line) {
	v.hinted()
	v.draft.remember()
	v.draft.adopt(line[0])
	v.hint.said = "Hint: these orders lead to a win in " + count(len(line), "round") + "."
}

func (v *View) hinted() {
	if v.OnHint != nil {
		v.OnHint()
	}
}

package fight

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Hint looks for orders that win. On a live field not every win lets the puzzle be
// finished, so it follows the level's own solution where it can: its very line if the
// fight stands on it, or else a win that changes the same tiles, or else any win.
type Hint struct {
	searches []*Search // those still to try
	line     Line
	guided   bool
}

// NewHint prepares a hint for a fight in a level, which may be nil.
func NewHint(f *combat.Fight, level *world.Level) *Hint {
	h := &Hint{searches: []*Search{NewSearch(f, ThoroughNodes)}, guided: true}
	if level == nil || f.Field().Kind() != world.LiveField {
		return h
	}
	records := play.FightsOf(level, level.Solution(f.Rules().Main()))
	i := slices.IndexFunc(records, func(r play.FightRecord) bool {
		return r.Start.Setup().Encounter == f.Setup().Encounter && r.End.Outcome() == world.Won
	})
	if i < 0 {
		return h
	}
	if rest := Line(records[i].Orders[min(f.Rounds(), len(records[i].Orders)):]); sameEnd(rest.From(f), records[i].End) {
		return &Hint{line: rest, guided: true}
	}
	var wants []Want
	for _, t := range records[i].End.Changes().Tiles {
		if t.To != world.Wall {
			wants = append(wants, Want{t.Pos, t.To})
		}
	}
	if len(wants) > 0 {
		h.searches = slices.Insert(h.searches, 0, NewSearch(f, HintNodes, wants...))
	}
	return h
}

func sameEnd(a, b *combat.Fight) bool {
	_, mapA := a.MapHash()
	_, mapB := b.MapHash()
	return a.Outcome() == b.Outcome() && mapA == mapB && slices.Equal(a.Changes().Joined, b.Changes().Joined)
}

// Run searches about so many more nodes, and reports whether the hint is ready.
// It goes beyond HintNodes only while it has found no win.
func (h *Hint) Run(nodes int) (ready bool) {
	if len(h.searches) == 0 {
		return true
	}
	s := h.searches[0]
	done := s.Run(nodes)
	switch line, found := s.Line(); {
	case found && (done || s.Nodes() >= HintNodes):
		h.line, h.searches = line, nil
	case done:
		h.searches, h.guided = h.searches[1:], false
	}
	return len(h.searches) == 0
}

// Line gives the win that was found, or nil.
func (h *Hint) Line() Line { return h.line }

// Misses reports whether the win leaves undone something that the level's solution
// does to the map, so that the puzzle may not be finished after it.
func (h *Hint) Misses() bool { return h.line != nil && !h.guided }

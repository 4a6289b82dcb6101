package inspector

import (
	"slices"

	"marchingorder/internal/explain"
	"marchingorder/internal/world"
)

// A group is one of the panel's lists.
type group uint8

const (
	noGroup group = iota
	oddities
	turns
	slips
	others
	numGroups
)

// A choice is a line of the panel: an oddity by its index, or a creature by its ID.
type choice struct {
	group group
	key   int
}

func (n *Inspector) entries(g group) []explain.Entry {
	return [numGroups][]explain.Entry{turns: n.survey.Turns, slips: n.survey.Slip, others: n.survey.Others}[g]
}

func (n *Inspector) size(g group) int {
	if g == oddities {
		return len(n.survey.Oddities)
	}
	return len(n.entries(g))
}

// index gives the place of what is chosen in its group, or -1 if it has gone.
func (n *Inspector) index() int {
	if n.chosen.group == oddities && n.chosen.key < n.size(oddities) {
		return n.chosen.key
	}
	return slices.IndexFunc(n.entries(n.chosen.group), func(e explain.Entry) bool { return e.ID == n.chosen.key })
}

// chosenEntry gives the creature that is chosen, or nil. It drops a choice that has gone.
func (n *Inspector) chosenEntry() *explain.Entry {
	i := n.index()
	if i < 0 {
		n.chosen = choice{}
	}
	if n.chosen.group < turns {
		return nil
	}
	return &n.entries(n.chosen.group)[i]
}

// choose chooses the ith line of a group, and brings what it is about into view.
func (n *Inspector) choose(g group, i int) {
	n.chosen, n.reveal, n.camera.seek = choice{g, i}, true, true
	if g != oddities {
		n.chosen.key = n.entries(g)[i].ID
	} else if places := n.survey.Oddities[i].Places; len(places) > 0 {
		// Choosing it again goes on to its next place.
		n.point(places[(slices.Index(places, n.cursor)+1)%len(places)])
	}
}

// chooseNext goes to the next line or the one before, round all the groups.
func (n *Inspector) chooseNext(by int) {
	g, i := n.chosen.group, n.index()+by
	for range numGroups + 1 {
		if i >= 0 && i < n.size(g) {
			n.choose(g, i)
			return
		}
		if g, i = (g+numGroups+group(by))%numGroups, 0; by < 0 {
			i = n.size(g) - 1
		}
	}
}

// pick puts the cursor on a cell, and chooses whoever is there.
func (n *Inspector) pick(at world.Pos) {
	n.point(at)
	n.chosen = choice{}
	for _, g := range [...]group{others, slips, turns} {
		if i := slices.IndexFunc(n.entries(g), func(e explain.Entry) bool { return e.Pos == at }); i >= 0 {
			n.chosen, n.reveal = choice{g, n.entries(g)[i].ID}, true
		}
	}
}

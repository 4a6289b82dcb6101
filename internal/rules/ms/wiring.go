package ms

import (
	"cmp"
	"slices"
	"sort"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A wiring joins a button to a trap or a clone machine. Either end may be off the map (3.7).
type wiring struct{ button, target classic.Square }

// wirings are kept sorted, so that a press is quick however many a level has.
type wirings []wiring

func wiringsOf(links []world.Link) wirings {
	all := make(wirings, len(links))
	for n, link := range links {
		all[n] = wiring{classic.SquareAt(link.Button), classic.SquareAt(link.Target)}
	}
	return all
}

// firstOfEachButton gives the wirings that presses follow, sorted by button.
func (ws wirings) firstOfEachButton() wirings {
	slices.SortStableFunc(ws, func(a, b wiring) int { return cmp.Compare(a.button, b.button) })
	return slices.CompactFunc(ws, func(a, b wiring) bool { return a.button == b.button })
}

// byTarget sorts the wirings by target, and drops repeats.
func (ws wirings) byTarget() wirings {
	slices.SortFunc(ws, func(a, b wiring) int {
		return cmp.Or(cmp.Compare(a.target, b.target), cmp.Compare(a.button, b.button))
	})
	return slices.Compact(ws)
}

// appendLinks appends the wirings that have both ends on the map.
func (ws wirings) appendLinks(links []world.Link) []world.Link {
	links = slices.Grow(links, len(ws))
	for _, w := range ws {
		if w.button.OnMap() && w.target.OnMap() {
			links = append(links, world.Link{Button: w.button.Pos(), Target: w.target.Pos()})
		}
	}
	return links
}

// targetOf follows a button's wiring, and reports whether it leads onto the map.
// The wirings must be sorted by button.
func (ws wirings) targetOf(button classic.Square) (classic.Square, bool) {
	n := sort.Search(len(ws), func(n int) bool { return ws[n].button >= button })
	if n == len(ws) || ws[n].button != button {
		return 0, false
	}
	return ws[n].target, ws[n].target.OnMap()
}

package turtle

import (
	"cmp"
	"slices"
	"strings"
)

func (r *Run) monstersLeft() bool { return len(r.Placements) < len(r.monsters) }

func (r *Run) next() Size { return r.monsters[len(r.Placements)] }

const empty, spellbound = "n", "s"

// probe gives the code of the first thing found under b (T28).
func (r *Run) probe(b Body) string {
	for p := range b.Cells {
		if code := r.probeCell(p); code != empty {
			return code
		}
	}
	return empty
}

func (r *Run) probeCell(p Pos) string {
	switch m := &r.field.Map; {
	case !m.Contains(p):
		return "i"
	case !m.isFloor(p):
		return "w"
	case r.occupied[m.index(p)]:
		return "o"
	case m.At(p) == Spell:
		return spellbound
	}
	return empty
}

// fits reports whether the next monster could be anchored at a position (T26).
func (r *Run) fits(anchor Pos) bool {
	for p := range (Body{anchor, r.next()}).Cells {
		if code := r.probeCell(p); code != empty && code != spellbound {
			return false
		}
	}
	for side, limit := range r.Limits {
		if limit.Set && r.advance(anchor, Side(side)) > limit.Advance {
			return false
		}
	}
	if r.MinDistance > 0 && r.distanceToParty(anchor) < r.MinDistance {
		return false
	}
	return !r.NeedsSight || r.lookout.seesAnyone(r.field.Map, anchor)
}

func (r *Run) distanceToParty(p Pos) int64 {
	nearest := p.distance(r.field.Party[0])
	for _, member := range r.field.Party[1:] {
		nearest = min(nearest, p.distance(member))
	}
	return nearest
}

func (r *Run) place(anchor Pos) {
	for p := range (Body{anchor, r.next()}).Cells {
		r.occupied[r.field.Map.index(p)] = true
	}
	r.Placements, r.lookout.targets = append(r.Placements, anchor), append(r.lookout.targets, anchor)
	r.Size = Size{1, 1}
}

// plant is n tries on one cell, of which only the first can succeed (T27).
func (r *Run) plant(n int) (status string) {
	if r.monstersLeft() && r.fits(r.Turtle) {
		r.place(r.Turtle)
		n--
	}
	if r.monstersLeft() {
		return ""
	}
	return strings.Repeat("0", n)
}

// expand is n searches (T34). Once one fails, so would the rest.
func (r *Run) expand(n int) {
	r.Size = Size{1, 1}
	if r.circle == nil {
		r.circle = circle(min(r.field.Map.W, r.field.Map.H) / 4)
	}
	at := func(offset Pos) Pos { return Pos{r.Turtle.X + offset.X, r.Turtle.Y + offset.Y} }
	for ; n > 0 && r.monstersLeft(); n-- {
		i := slices.IndexFunc(r.circle, func(offset Pos) bool { return r.fits(at(offset)) })
		if i < 0 {
			return
		}
		r.place(at(r.circle[i]))
	}
}

// circle lists the offsets within a radius, by ring, then x, then y.
func circle(radius int) []Pos {
	var ringOf []int // by squared distance
	for ring := 0; ring <= radius; ring++ {
		for len(ringOf) <= ring*ring {
			ringOf = append(ringOf, ring)
		}
	}
	var offsets []Pos
	for p := range (Body{Pos{-radius, -radius}, Size{2*radius + 1, 2*radius + 1}}).Cells {
		if p.distance(Pos{}) <= int64(radius*radius) {
			offsets = append(offsets, p)
		}
	}
	slices.SortFunc(offsets, func(a, b Pos) int {
		return cmp.Or(ringOf[a.distance(Pos{})]-ringOf[b.distance(Pos{})], a.X-b.X, a.Y-b.Y)
	})
	return offsets
}

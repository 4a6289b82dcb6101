package turtle

// Sees reports whether the line of sight between two cells of the map is clear (T31).
func (m Map) Sees(a, b Pos) bool {
	// From here on X is the long axis, and a has the smaller X.
	steep := abs(a.X-b.X) < abs(a.Y-b.Y)
	if steep {
		a, b = Pos{a.Y, a.X}, Pos{b.Y, b.X}
	}
	if a.X > b.X {
		a, b = b, a
	}
	long, short, sign := b.X-a.X, abs(b.Y-a.Y), 1
	if b.Y < a.Y {
		sign = -1
	}
	walled := func(i, k int) bool {
		p := Pos{a.X + i, a.Y + sign*k}
		if steep {
			p = Pos{p.Y, p.X}
		}
		return m.At(p) == Wall
	}
	for i := range long {
		k := min(i, (long+short*(2*i+1))/(2*long))
		if walled(i, k) || i < long-1 && walled(i+1, k) {
			return false
		}
	}
	return true
}

func abs(n int) int { return max(n, -n) }

// A lookout answers "can this cell see anyone?" (T30). Walls never change and
// nobody leaves, so each cell is tried against each combatant at most once (T42).
type lookout struct {
	targets []Pos
	// missed counts, for each cell, the targets known to be out of its sight.
	// The one after them, if it has been tried, is in sight.
	missed []uint8
	seen   []bool
}

func (l *lookout) seesAnyone(m Map, p Pos) bool {
	if l.seen == nil {
		l.missed, l.seen = make([]uint8, len(m.Cells)), make([]bool, len(m.Cells))
	}
	i := m.index(p)
	for !l.seen[i] && int(l.missed[i]) < len(l.targets) {
		if l.seen[i] = m.Sees(p, l.targets[l.missed[i]]); !l.seen[i] {
			l.missed[i]++
		}
	}
	return l.seen[i]
}

// walkable tells from which cells a walk leads to the origin (T13).
func (m Map) walkable(origin Pos) []bool {
	reached := make([]bool, len(m.Cells))
	reached[m.index(origin)] = true
	for queue := []Pos{origin}; len(queue) > 0; queue = queue[1:] {
		for p := range (Body{Pos{queue[0].X - 1, queue[0].Y - 1}, Size{3, 3}}).Cells {
			if m.isFloor(p) && !reached[m.index(p)] {
				reached[m.index(p)], queue = true, append(queue, p)
			}
		}
	}
	return reached
}

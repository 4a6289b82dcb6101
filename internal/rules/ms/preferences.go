package ms

import "marchingorder/internal/world"

// preferences are up to four directions to test in order, a byte each from the
// lowest. One word, unlike an array, stays in a register.
type preferences uint32

func prefer(dirs ...world.Dir) (p preferences) {
	for place, d := range dirs {
		p |= preferences(d) << (8 * place)
	}
	return p
}

func (p preferences) first() world.Dir  { return world.Dir(p) }
func (p preferences) rest() preferences { return p >> 8 }

// habits is the table of 9.3, by the tile of a monster's kind and facing. The
// walker's and the blob's are as they stand before the shuffle.
var habits = func() (table [256]preferences) {
	for c := range void {
		ahead := c.dir()
		left, back, right := ahead.Left(), ahead.Back(), ahead.Right()
		switch c.kind() {
		case world.Tank:
			table[c] = prefer(ahead)
		case world.Ball:
			table[c] = prefer(ahead, back)
		case world.Glider:
			table[c] = prefer(ahead, left, right, back)
		case world.Fireball:
			table[c] = prefer(ahead, right, left, back)
		case world.Bug:
			table[c] = prefer(left, ahead, right, back)
		case world.Paramecium:
			table[c] = prefer(right, ahead, left, back)
		case world.Walker, world.Blob:
			table[c] = prefer(ahead, left, back, right)
		}
	}
	return table
}()

// isFickle reports whether a kind's preferences depend on more than its facing.
func isFickle(kind world.Kind) bool {
	return kind == world.Teeth || kind == world.Walker || kind == world.Blob
}

// preferences draws up a monster's preferences (9.3 step 5).
func (g *Game) preferences(m *creature, confined bool) preferences {
	habit := habits[m.code.facing(m.facing)]
	switch {
	case m.kind == world.Blob:
		return habit.shuffledForBlob(g.random.Draw())
	case m.kind == world.Teeth:
		first, second := m.pos.Towards(g.chip.pos)
		return preferences(first) | preferences(second)<<8
	case confined:
		return preferences(habit.first()) // ahead; but none for a swimming Chip
	case m.kind == world.Walker:
		return habit.shuffledForWalker(g.random.Draw())
	}
	return habit
}

// shuffledForWalker is 14.3, whose place 0 is the second preference.
func (p preferences) shuffledForWalker(v uint32) preferences {
	return p.exchange(2, 1+v>>30).exchange(3, 1+(3*(v%(1<<30)))>>30)
}

// shuffledForBlob is 14.4.
func (p preferences) shuffledForBlob(v uint32) preferences {
	return p.exchange(1, v>>30).exchange(2, (3*(v%(1<<28)))>>28).exchange(3, (v>>28)%4)
}

func (p preferences) exchange(i, j uint32) preferences {
	i, j = i%4*8, j%4*8
	difference := (p>>i ^ p>>j) & 0xFF
	return p ^ difference<<i ^ difference<<j
}

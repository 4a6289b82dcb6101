package tour

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/store"
)

// A Grade is how hard a Tour is. Each keeps the hardships of those before it.
type Grade int

// The grades.
const (
	Village Grade = iota
	County
	Capital
	Palace
	World
	NumGrades
)

var grades = [NumGrades]struct{ title, text string }{
	Village: {"Village Tour", "Nine fights. Wounds heal after each boss."},
	County:  {"County Tour", "The rooms hold more monsters."},
	Capital: {"Capital Tour", "And a boss's fall heals only one heart each."},
	Palace:  {"Palace Tour", "And there are two gains to choose from, not three."},
	World:   {"World Tour", "And everybody sets out with two hearts."},
}

// Describe gives the grade's name, and what it adds to the one before.
func (g Grade) Describe() (title, text string) { return grades[g].title, grades[g].text }

func (g Grade) extraMonsters() int { return g.choose(County, 0, 1) }
func (g Grade) healing() int       { return g.choose(Capital, mostHearts, 1) }
func (g Grade) gains() int         { return g.choose(Palace, 3, 2) }
func (g Grade) hearts() int        { return g.choose(World, combat.MemberHP, 2) }

func (g Grade) choose(from Grade, below, above int) int {
	if g < from {
		return below
	}
	return above
}

// HardestOpen gives the hardest grade that those runs have opened: one more than the hardest won unaided.
func HardestOpen(runs []store.Tour) Grade {
	open := Village
	for _, run := range runs {
		if run.Won && !run.Aided {
			open = max(open, min(Grade(run.Grade)+1, NumGrades-1))
		}
	}
	return open
}

package store

import "slices"

// A practice is an attempt at one fight by itself. Its replay starts where its level does.
func practiceShelf() shelf[Attempt] { return inProgressShelf("practice") }

// SavePractice is SaveUnfinished for a practice.
func (s *Store) SavePractice(a, from Attempt) Attempt { return s.saveOn(practiceShelf(), a, from) }

// DropPractice deletes one save, and nothing that anyone has made of it since.
func (s *Store) DropPractice(save Attempt) { s.retire(practiceShelf(), save, "") }

// WinPractice is WinFight, and then DropPractice once the win has been written.
func (s *Store) WinPractice(w FightWin, from Attempt) {
	s.WinFight(w)
	s.retire(practiceShelf(), from, fightShelf().key(w.name()))
}

// Practices is Unfinished for a level's nth fight.
func (s *Store) Practices(key Key, n int) []Attempt {
	return slices.DeleteFunc(s.inProgress(practiceShelf(), key), func(a Attempt) bool { return a.Encounter != n })
}

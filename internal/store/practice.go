package store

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

// Practices gives those in progress at any fight, the latest first. Like Unfinished, it reads them each time.
func (s *Store) Practices() []Attempt {
	practiceShelf().refresh(s)
	return newestFirst(practiceShelf().all(s), Attempt.when)
}

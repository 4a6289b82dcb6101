package store

// Unsaved reports whether any change is only in memory: its writing has failed, or is not yet over.
func (s *Store) Unsaved() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queue) > 0
}

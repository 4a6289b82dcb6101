package store

import "time"

// MaxCrashes is how many of the latest crash reports are kept.
const MaxCrashes = 20

// A Crash is the report of a panic.
type Crash struct {
	When    time.Time `toml:"when"`             // the Store sets it
	Report  string    `toml:"report,multiline"` // the game's version, the panic and its stack
	Attempt Attempt   `toml:"attempt"`          // the one in progress, or zero
}

func crashShelf() shelf[Crash] {
	return shelf[Crash]{folder: "crashes", keep: MaxCrashes, editable: true}
}

// SaveCrash writes a report and all else that is pending, and waits until that is
// done. It tells where the report is, or why it could not be written.
func (s *Store) SaveCrash(c Crash) (where string, err error) {
	c.When = s.stamp()
	name := s.newName(c.When)
	crashShelf().put(s, name, c)
	key := crashShelf().key(name)
	if err := s.Flush(); err != nil {
		// The failure may be another file's.
		if written, _ := s.backend.Read(key); written == nil {
			return "", err
		}
	}
	return s.backend.Where(key), nil
}

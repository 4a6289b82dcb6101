package replays

import (
	"marchingorder/internal/format"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Candidate is a replay from a file. Until it has been checked, only its Level and Replay count.
type Candidate struct {
	store.Attempt
	Level *world.Level
	Err   error // why it cannot be played
}

// An Import is a file of replays on its way into the records. Nothing in the
// file is believed: each replay is played, and its result is what it achieves.
type Import struct {
	Candidates []Candidate // in the pack's order
	Checked    int         // how many of them have been
	Wins       int         // and how many of those win
	Warnings   []error

	shelf   Shelf
	set     format.ReplaySet
	playing *play.Playthrough // the next candidate
}

// Open reads a file of replays for the shelf's pack. It changes no records.
func (s Shelf) Open(name string, data []byte) (*Import, error) {
	set, err := format.ReadReplays(name, data, s.Pack)
	if err != nil {
		return nil, err
	}
	in := &Import{shelf: s, set: set, Warnings: set.Warnings}
	for _, level := range s.Pack.Levels {
		for _, replay := range set.ByLevel[level] {
			in.Candidates = append(in.Candidates, Candidate{Attempt: store.Attempt{Replay: store.Recording{Replay: replay}}, Level: level})
		}
	}
	return in, nil
}

// Done reports whether every replay has been checked.
func (in *Import) Done() bool { return in.Checked == len(in.Candidates) }

// Check plays a slice of the next replay, and reports whether all have been checked.
func (in *Import) Check() (done bool) {
	if in.Done() {
		return true
	}
	c := &in.Candidates[in.Checked]
	if in.playing == nil {
		in.playing = play.Judge(c.Level, &c.Replay.Replay)
	}
	if in.playing.Advance() {
		result, err := in.playing.Result()
		c.Attempt, c.Err = Describe(in.shelf.slot(c.Replay.Rules), c.Level, c.Replay.Replay, result.Status), err
		if in.playing, in.Checked = nil, in.Checked+1; c.Won {
			in.Wins++
		}
	}
	return in.Done()
}

// Keep enters the wins that have been checked in the records, and opens the
// levels whose passwords the file has.
func (in *Import) Keep() {
	for _, c := range in.Candidates[:in.Checked] {
		if c.Won {
			in.shelf.Saves.ImportWin(c.Attempt)
		}
	}
	for _, level := range in.shelf.Pack.Levels {
		if _, known := in.set.Passwords[level]; known {
			in.shelf.Saves.Reach(in.shelf.slot(in.set.Rules), level.Digest(), level.Password)
		}
	}
}

// KeepAsReferences keeps the wins that have been checked apart from the player's own.
func (in *Import) KeepAsReferences() {
	for _, c := range in.Candidates[:in.Checked] {
		if c.Won {
			in.shelf.Saves.KeepReference(c.Attempt)
		}
	}
}

// DropReferences deletes the pack's references under a ruleset.
func (s Shelf) DropReferences(rules world.Ruleset) {
	for _, level := range s.Pack.Levels {
		s.Saves.DropReference(s.slot(rules).Key(level.Digest()))
	}
}

// Fit counts the replays that are surely for a level of the pack: by its
// content, or by its number and password together. It is for finding a file's pack.
func Fit(replays []world.Replay, pack *world.Pack) (n int) {
	type label struct {
		number   int
		password string
	}
	digests, labels := map[world.Digest]bool{}, map[label]bool{}
	for _, level := range pack.Levels {
		digests[level.Digest()], labels[label{level.Number, level.Password}], labels[label{level.Number, dat.Password(level)}] = true, true, true
	}
	for _, r := range replays {
		if digests[r.Level] || r.Password != "" && labels[label{r.Number, r.Password}] {
			n++
		}
	}
	return n
}

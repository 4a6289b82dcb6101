package world

// A Progression leads through a pack whose script branches, or carries results from
// one level into the next (C2G 11). It never changes: all of the script's state
// is in a Stop's Bookmark.
type Progression interface {
	// At gives the stop for a level chosen from the pack's list, as if those
	// before it had been skipped. The first level's stop starts the pack.
	At(level *Level) Stop
	// Next runs the script on from a stop. A result that is not a win skips the level.
	Next(bookmark string, result Status) (Stop, error)
	// Resume gives back the stop that a bookmark was taken from, without its pages.
	Resume(bookmark string) (Stop, error)
}

// A Stop is a place on a Progression.
type Stop struct {
	Pages    []string // to show first, in place of any Prologue and Epilogue
	Level    *Level   // one of the pack's, or nil at the end
	Number   int      // as shown and scored
	Carry    Carry
	Manner   Manner
	Bookmark string // text that can be saved
}

// A Manner is how a script has a level shown (C2G 11.2). It changes no rule.
type Manner struct {
	Speed    int  // if above 0, multiplies that of the game
	Continue bool // go on after a win without waiting
	Replay   bool // play the level's solution
	Silent   bool // show neither its title nor its result
}

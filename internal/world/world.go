package world

// A World is a level being played under one ruleset. Its state is a function
// of the level, the Setup and the inputs, the same on every platform.
type World interface {
	// Step plays one tick and appends what happened to events. It allocates
	// nothing once the lists and events have room. After the outcome is
	// decided, further steps are only for show and never change it.
	Step(in Input, events []Event) []Event

	// Outcome is Status().Outcome, and costs next to nothing.
	Outcome() Outcome
	Status() Status
	// Ready reports whether the player could act on a direction given with the
	// next Step. It is false in mid-move and during a slide that cannot be steered.
	Ready() bool

	// Size gives the map's width and height.
	Size() (width, height int)
	// Cell gives the tiles at p, which must be on the map. Creatures are
	// among them only under MS, where creatures are tiles.
	Cell(p Pos) Cell
	// Marks gives the hidden state of the cell at p.
	Marks(p Pos) Marks
	// List replaces the contents of list with the monster list.
	List(list *List)
	// Links gives the button wiring in force. The caller must not change it.
	Links() []Link

	// Work is roughly how many creatures and cells the steps of this very value
	// have gone through, the same on every platform. It is no part of the state.
	Work() int64

	// Apply makes the changes that a won fight hands back. The outcome must be
	// undecided, the player at rest, and every position on the map.
	Apply(changes Changes)

	// Clone makes an independent copy.
	Clone() World
	// CopyFrom makes this world a copy of another that was started from the
	// same call, reusing memory.
	CopyFrom(other World)
	// Hash sums up what decides future play. It leaves out the clock and all of
	// the tick count that the rules do not look at, so that a search knows a
	// position that it has seen before.
	Hash() uint64

	// Overhear has the world call tell, in mid-step, for each direction that a
	// monster tries as it chooses its move. Tell may look at the world. It is no
	// part of the state: play is the same, and copies are not overheard.
	Overhear(tell func(Try))

	// Trace starts a trace of this world, which must not have been stepped yet.
	Trace() Tracer
}

// A Skipper is a World whose ticks are so cheap that calling Step for each would
// be a good part of their cost.
type Skipper interface {
	// Skip steps until so many ticks have been played in all, or the outcome is
	// decided. Each input is given on its step, and a Round counts as Keep. It gives
	// back the inputs that are left, and the room that it was lent for events.
	Skip(inputs []TimedInput, until int, scratch []Event) ([]TimedInput, []Event)
}

// A Tracer describes a run in the trace format of its ruleset.
type Tracer interface {
	// Start appends the lines that describe the state before the first tick.
	// The caller writes a classic trace's "level" line, and every "end" line.
	Start(text []byte) []byte
	// Tick appends the block for the tick just played with in, if it has one.
	Tick(text []byte, in Input) []byte
}

// An Outcome says how an attempt stands.
type Outcome uint8

// The outcomes. Won and Lost hold from the tick that decides them.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"unfinished", "won", "lost"}[o] }

// A Cause is why an attempt was lost.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	Drowned
	Burned
	Bombed
	Caught // by Status.Killer
	Crushed
	Slimed
	OutOfTime
	Crashed  // as the original game would have (Steam 21.6)
	Defeated // in a fight
)

// An Inventory is what a player carries.
type Inventory struct {
	Keys [4]int16 // red, blue, yellow, green: index by Kind - KeyRed
	// Tools has Floor for an empty slot. Under MS and Lynx the slots are
	// flippers, fire boots, skates and suction boots.
	Tools [4]Kind
}

// Status is how play stands, as the active player sees it.
type Status struct {
	Ticks   int // how many have been played
	Elapsed int // the ticks on the clock, which for a win is its recorded time (Formats 5.3)
	Outcome Outcome
	Cause   Cause
	Killer  Kind

	Player    Pos  // while moving, the cell being entered
	AtRest    bool // neither moving nor about to be moved by a slide
	OnHint    bool
	Inventory Inventory
	ChipsLeft int

	Timed        bool
	SecondsLeft  int // as shown
	SpareTicks   int // under Steam, how many more may pass before SecondsLeft drops
	ClockStopped bool
	Bonus        int

	// RandomForce is the direction that the next game carries over (Lynx 14.3).
	RandomForce Dir
	// ExitNumber and Exited tell a pack's script who left last, and where (Steam 44.2).
	ExitNumber int
	Exited     Kind
}

// Score gives the points for winning the level of that number (Formats 6, Steam 20.4).
func (s Status) Score(levelNumber int) int {
	score := 500*levelNumber + s.Bonus
	if s.Timed {
		score += 10 * s.SecondsLeft
	}
	return score
}

// Marks is the state of a cell that its tiles do not show.
type Marks struct {
	Claimed bool  // by a creature that is in it or entering it (Lynx 2.3, Steam 2.3)
	Live    Sides // the sides that carry current (Steam 52.1)
	Inert   bool  // its teleport or toggle wall began buried, and never works (MS 4.1)
}

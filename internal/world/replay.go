package world

// MaxSteps is the length of the longest attempt (MS 15.4).
const MaxSteps = 1<<23 - 1

// A Setup is all that decides an attempt, besides level, ruleset and inputs.
type Setup struct {
	Seed     uint32 // of the classic generator, and of the dice of encounters
	Stepping uint8  // 0 to 7 (MS 9.1, Lynx 7.3)
	// RandomForce is the stored direction of random force floors, as each
	// ruleset's replays mean it (Lynx 14.3, Steam 19.4). NoDir counts as north.
	RandomForce  Dir
	BlobModifier uint8 // Steam 19.3
	Carry        Carry
}

// TurnStepping gives the setup with the ruleset's next stepping, or the one before.
// Even and odd come first; Lynx has six more (Lynx 17.1).
func (s Setup) TurnStepping(rules Ruleset, by int) Setup {
	if order := []uint8{0, 4, 1, 5, 2, 6, 3, 7}[:rules.Traits().Steppings]; len(order) > 0 {
		at := 2*int(s.Stepping%4) + int(s.Stepping/4)
		s.Stepping = order[(at+by+len(order))%len(order)]
	}
	return s
}

// SteppingName gives the stepping as players name it.
func (s Setup) SteppingName() string {
	return [...]string{"Even", "Even +1", "Even +2", "Even +3", "Odd", "Odd +1", "Odd +2", "Odd +3"}[s.Stepping%8]
}

// TurnRandomForce gives the setup with random force floors turned right, or for a negative turn left.
func (s Setup) TurnRandomForce(by int) Setup {
	if s.RandomForce = max(s.RandomForce, North); by > 0 {
		s.RandomForce = s.RandomForce.Right()
	} else {
		s.RandomForce = s.RandomForce.Left()
	}
	return s
}

// RandomForceName gives the way that the first random force floor will push.
// Lynx turns its stored direction before using it (Lynx 14.3), and Steam after.
func (s Setup) RandomForceName(rules Ruleset) string {
	first := max(s.RandomForce, North)
	if rules.Traits().RandomForceLags {
		first = first.Right()
	}
	return [...]string{"", "North", "East", "South", "West"}[first]
}

// A Carry is what a pack's script changes at the start of a level (Steam 44.1).
// The zero Carry changes nothing.
type Carry struct {
	Player        int // if above 0, the only player kept, counting in reading order
	KeepInventory bool
	Inventory     Inventory
	KeepTime      bool
	Seconds       int
	NoBonus       bool
}

// A TimedInput is an input and the step on which it is given.
type TimedInput struct {
	Step  int32
	Input Input
}

// A Replay is a recorded attempt. Its steps are the puzzle's ticks and the
// rounds of its fights, counted together from 0.
type Replay struct {
	Rules  Ruleset
	Setup  Setup
	Inputs []TimedInput // by rising Step; every other step has the input Keep
	// Steps is how many steps are played before the replay counts as
	// unfinished. It includes whatever grace its file format allows.
	Steps int
	// FightRules is the version of the fight rules, or 0 if it has no fights.
	FightRules int
	Aided      bool

	// These tell which level it is for; a format fills in those that it has.
	Number   int
	Password string
	Level    Digest
}

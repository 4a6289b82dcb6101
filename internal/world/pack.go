package world

// A Pack is a set of levels, played in order.
type Pack struct {
	Title       string
	Author      string
	Description string
	Levels      []*Level // damaged ones included, with their Problem
	// Lone says that its file held a level and no pack, so that Title is only borrowed.
	Lone bool

	Rules        Ruleset // the default
	Ability      Ability
	UsePasswords bool // levels open one by one, or by password (Formats 2.3)
	LastLevel    int  // if not 0, winning the level of this number ends the pack

	// Progression is nil if the levels are simply played in order.
	Progression Progression
	// Scripts are what the Progression was made from, the first of them first. They
	// outlast edits, after which a Progression has to be made anew.
	Scripts []ScriptFile

	// Warnings tell of damage that spoils no level, such as a broken CCX file.
	Warnings []error
}

// A ScriptFile is one of a pack's C2G scripts, and its path in the pack.
type ScriptFile struct{ Path, Text string }

// Level finds the first level with the given number, or gives nil.
func (p *Pack) Level(number int) *Level {
	for _, l := range p.Levels {
		if l.Number == number {
			return l
		}
	}
	return nil
}

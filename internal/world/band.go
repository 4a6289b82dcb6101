package world

import "slices"

// A Member is one of the marching band.
type Member uint8

// The members.
const (
	Leader Member = iota
	Archer
	Mage
	Guard
	Conductor
	NumMembers
)

// MaxParty is the most members that take the field.
const MaxParty = 5

// A MemberRow is a member's entry in the catalogue.
type MemberRow struct {
	Name          string // in files; its sprites go by it too
	Text          string
	First, Second SkillKind // it always knows the first, and may find the second
}

var members = [NumMembers]MemberRow{
	Leader:    {Name: "leader", First: Shove, Second: Toss, Text: "Beats the drum, and walks the puzzle for the whole band."},
	Archer:    {Name: "archer", First: Bolt, Second: Grapple, Text: "Reaches monsters from afar, along a straight line."},
	Mage:      {Name: "mage", First: Spell, Second: Gust, Text: "Works on three cells at once."},
	Guard:     {Name: "guard", First: Swap, Second: Barge, Text: "Blocks a blow whenever it uses a skill."},
	Conductor: {Name: "conductor", First: Cue, Second: Hush, Text: "Strikes nobody, and decides who goes when."},
}

// Row gives the member's entry in the catalogue, which the caller must not change.
func (m Member) Row() *MemberRow { return &members[m] }

func (m Member) String() string { return members[m].Name }

// A SkillKind is one of the things that members can do besides stepping.
type SkillKind uint8

// The skills.
const (
	Shove SkillKind = iota
	Bolt
	Spell
	Swap
	Cue
	Toss
	Grapple
	Gust
	Barge
	Hush
	NumSkills
)

// A Targeting says how a skill finds whom it acts on.
type Targeting uint8

// The ways of targeting. All but AtPair take a direction.
const (
	AtFirst Targeting = iota // the first that it can act on, within its reach
	AtCells                  // every cell within its reach
	AtPair                   // any two entries of the list
)

// A SkillRow is a skill's entry in the catalogue. What it does is its row in combat/skills.go.
type SkillRow struct {
	Name      string // in files; its icon goes by it too
	Title     string
	Text      string
	Targeting Targeting
	Reach     int  // in cells, up to a wall
	Braces    bool // its user blocks the first blow of that round
	// It can act on monsters, and with these on members, and on blocks and the music box.
	OnMembers, OnBlocks bool
}

// AcrossTheField is a reach that only walls limit.
const AcrossTheField = 17

var skills = [NumSkills]SkillRow{
	Shove: {Name: "shove", Title: "Shove", Reach: 1, OnBlocks: true,
		Text: "1 damage to a neighbour, and a push. 1 more if it hits something."},
	Bolt: {Name: "bolt", Title: "Bolt", Reach: AcrossTheField,
		Text: "1 damage to the first monster in a straight line, over friends and water."},
	Spell: {Name: "spell", Title: "Spell", Targeting: AtCells, Reach: 3,
		Text: "Covers three cells in a line for three rounds: 1 damage to a monster that enters."},
	Swap: {Name: "swap", Title: "Swap", Reach: 1, Braces: true, OnMembers: true,
		Text: "Changes places with a friend or small monster, and blocks one blow this round."},
	Cue: {Name: "cue", Title: "Cue", Targeting: AtPair, OnMembers: true,
		Text: "Any two change places in the order of turns, from this round on."},
	Toss: {Name: "toss", Title: "Toss", Reach: 1, OnMembers: true, OnBlocks: true,
		Text: "Throws a neighbour overhead, to the cell behind. A monster takes 1 damage."},
	Grapple: {Name: "grapple", Title: "Grapple", Reach: 4, OnMembers: true, OnBlocks: true,
		Text: "Drags in whoever is first within four cells, through all that lies between."},
	Gust: {Name: "gust", Title: "Gust", Targeting: AtCells, Reach: 3, OnMembers: true, OnBlocks: true,
		Text: "Blows everybody on three cells back a cell. A monster with no room takes 1 damage."},
	Barge: {Name: "barge", Title: "Barge", Reach: 3, Braces: true, OnBlocks: true,
		Text: "Runs up to three cells, pushes what it meets, and blocks one blow this round."},
	Hush: {Name: "hush", Title: "Hush", Reach: 4,
		Text: "The first monster within four cells misses its next turn."},
}

// Row gives the skill's entry in the catalogue, which the caller must not change.
func (s SkillKind) Row() *SkillRow { return &skills[s] }

func (s SkillKind) String() string { return skills[s].Name }

// Member gives the one whose skill it is.
func (s SkillKind) Member() Member {
	return Member(slices.IndexFunc(members[:], func(m MemberRow) bool { return m.First == s || m.Second == s }))
}

// IsSecond reports whether the skill has to be found.
func (s SkillKind) IsSecond() bool { return s.Member().Row().Second == s }

// A Band is who marches, and the second skills that they know.
type Band struct {
	Members []Member // in marching order
	Skills  []SkillKind
}

// With gives the band that has gained a reward's members and skills. Newcomers
// march last; one who is in the band already, or finds it full, is left out.
func (b Band) With(r Reward) Band {
	b.Members, b.Skills = slices.Clip(b.Members), slices.Clip(b.Skills)
	for _, m := range r.Members {
		if len(b.Members) < MaxParty && !slices.Contains(b.Members, m) {
			b.Members = append(b.Members, m)
		}
	}
	for _, s := range r.Skills {
		if !slices.Contains(b.Skills, s) {
			b.Skills = append(b.Skills, s)
		}
	}
	return b
}

// Marchers gives the level's party, which is the leader alone if it names none.
func (l *Level) Marchers() []Member {
	if len(l.Party) == 0 {
		return []Member{Leader}
	}
	return l.Party
}

// Band gives the band as it is once those of the level's encounters have been
// won. The order of the wins does not matter.
func (l *Level) Band(won ...int) Band {
	band := Band{Members: l.Marchers(), Skills: l.Skills}
	for n := range l.Encounters {
		if slices.Contains(won, n) {
			band = band.With(l.Encounters[n].Reward)
		}
	}
	return band
}

package world

import "slices"

// A Member is one of the marching band, known by its skill.
type Member uint8

// The members.
const (
	Leader Member = iota
	Archer
	Mage
	Guard
	NumMembers
)

// MaxParty is the most members that take the field.
const MaxParty = 4

func (m Member) String() string { return [...]string{"leader", "archer", "mage", "guard"}[m] }

// A Foe is a kind of monster in a fight.
type Foe uint8

// The nine classic monsters, in the order of their Kinds, and the large ones.
const (
	FoeBug Foe = iota
	FoeFireball
	FoeBall
	FoeTank
	FoeGlider
	FoeTeeth
	FoeWalker
	FoeBlob
	FoeParamecium
	FoeEngine // a wind-up locomotive, 2 wide and 1 high
	FoeJack   // a jack-in-the-box, 1 wide and 2 high
	FoeBear   // a clockwork bear, 2 by 2
	NumFoes
)

// Kind gives the puzzle monster that a small foe looks like.
func (f Foe) Kind() (Kind, bool) { return Bug + Kind(f), f <= FoeParamecium }

// Size gives the foe's footprint in cells.
func (f Foe) Size() (width, height int) {
	switch f {
	case FoeEngine:
		return 2, 1
	case FoeJack:
		return 1, 2
	case FoeBear:
		return 2, 2
	}
	return 1, 1
}

func (f Foe) String() string {
	if kind, small := f.Kind(); small {
		return kind.String()
	}
	return [...]string{"engine", "jack", "bear"}[f-FoeEngine]
}

// Dice is a number of monsters: Count dice of Sides sides, plus Plus. With no
// dice it is just Plus.
type Dice struct{ Count, Sides, Plus int }

// A Troop is one entry of a wave's roster (T6).
type Troop struct {
	Foe    Foe
	Number Dice
}

// A Distance says how far off a wave stands, and so which script places it (T9).
type Distance uint8

// The distances.
const (
	Close Distance = iota
	Near
	Far
	NumDistances
)

func (d Distance) String() string { return [...]string{"close", "near", "far"}[d] }

// ScriptName gives the name of the ability's script for this distance.
func (d Distance) ScriptName() string {
	return [...]string{"PlaceMonsterClose", "PlaceMonsterNear", "PlaceMonsterFar"}[d]
}

// An Ability is a CombatPlacement: the source of each script, by its name (T9).
type Ability map[string]string

// A Wave is a group of monsters that the turtle plants together. Of Formation,
// Turtle and Script at most one is set; with none, the level's Ability places it.
type Wave struct {
	BeforeRound int // 1 for the opening wave
	Troops      []Troop
	PickOne     bool  // use one troop, picked by chance (T6)
	From        Sides // the directions it comes from (T7); none means in front, all four means any
	Distance    Distance
	Formation   string // the name of one of the game's own scripts
	Turtle      string // a bare turtle string
	Script      string // a script's source
}

// A Reward is what winning a fight gives.
type Reward struct {
	Items []Kind // keys and boots
	Chips int
}

// An Encounter is a fight that starts when the player rests on one of its triggers.
type Encounter struct {
	Name     string
	Triggers []Pos
	Facing   Dir // the party's; NoDir means north
	Outdoors bool
	Waves    []Wave // by rising BeforeRound, and at least one
	Reward   Reward
}

// Clone makes a copy that shares nothing with e.
func (e Encounter) Clone() Encounter {
	e.Triggers, e.Waves, e.Reward.Items = slices.Clone(e.Triggers), slices.Clone(e.Waves), slices.Clone(e.Reward.Items)
	for i := range e.Waves {
		e.Waves[i].Troops = slices.Clone(e.Waves[i].Troops)
	}
	return e
}

// An Act is what an order tells a member to do.
type Act uint8

// The acts.
const (
	Hold Act = iota
	Move
	Skill
)

// An Order is one member's part in a round. The zero Order holds.
type Order struct {
	Act Act
	Dir Dir
}

// Orders gives each member of the party an order, in marching order.
type Orders [MaxParty]Order

// Marchers gives the level's party, which is the leader alone if it names none.
func (l *Level) Marchers() []Member {
	if len(l.Party) == 0 {
		return []Member{Leader}
	}
	return l.Party
}

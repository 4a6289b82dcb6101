package world

import "slices"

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
	// Members and Skills are the band's for the rest of the level.
	Members []Member
	Skills  []SkillKind
}

// A FieldKind says how much of the puzzle a fight takes part in.
type FieldKind uint8

// The kinds of field.
const (
	FrozenField FieldKind = iota // machinery is wall, and the fight changes only a copy
	LiveField                    // tiles do what they do in the puzzle, and the changes stay
	NumFieldKinds
)

func (k FieldKind) String() string { return [...]string{"frozen", "live"}[k] }

// A Goal is what wins a fight.
type Goal uint8

// The goals.
const (
	GoalRout    Goal = iota // no monster lives, and no wave is due
	GoalHold                // the band has lasted Rounds
	GoalReach               // the leader stands on one of Targets
	GoalGuard               // as GoalHold, or with no Rounds as GoalRout, and the music box on Targets[0] is whole
	GoalCaptain             // the Captain has fallen
	NumGoals
)

func (g Goal) String() string { return [...]string{"rout", "hold", "reach", "guard", "captain"}[g] }

// TakesRounds reports whether an encounter's Rounds counts under this goal.
func (g Goal) TakesRounds() bool { return g == GoalHold || g == GoalGuard }

// TakesTargets reports whether an encounter's Targets count under this goal.
func (g Goal) TakesTargets() bool { return g == GoalReach || g == GoalGuard }

// The limits of a fight.
const (
	MaxRounds = 30 // the party loses if it has not won by the end of this one
	MaxHearts = 9  // the most hit points that an encounter may give a member
)

// An Encounter is a fight that starts when the player rests on one of its triggers.
type Encounter struct {
	Name     string
	Triggers []Pos
	Facing   Dir // the party's; NoDir means north
	Outdoors bool
	Waves    []Wave // by rising BeforeRound, and at least one
	Reward   Reward

	Field   FieldKind
	Goal    Goal
	Rounds  int   // if the goal TakesRounds
	Targets []Pos // if the goal TakesTargets
	Captain int   // for GoalCaptain: its place in the opening wave's roster, from 0
	// Par is the most rounds that earn the third medal. With 0, it is as many as
	// the level's own solution takes.
	Par int
	// Hearts has the hit points that each member starts with, where not the usual three.
	Hearts []int
}

// Clone makes a copy that shares nothing with e.
func (e Encounter) Clone() Encounter {
	e.Triggers, e.Targets, e.Hearts, e.Waves = slices.Clone(e.Triggers), slices.Clone(e.Targets), slices.Clone(e.Hearts), slices.Clone(e.Waves)
	e.Reward.Items, e.Reward.Members, e.Reward.Skills = slices.Clone(e.Reward.Items), slices.Clone(e.Reward.Members), slices.Clone(e.Reward.Skills)
	for i := range e.Waves {
		e.Waves[i].Troops = slices.Clone(e.Waves[i].Troops)
	}
	return e
}

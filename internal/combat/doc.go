// Package combat plays a fight, from its roster to its last round.
//
// A [Field] is the ground around a trigger. [Start] sets the party down on it
// and has the turtle plant the first wave; each [Fight.Play] is then one round.
// Nothing is random once the rosters are rolled, so playing a copy is an exact
// preview. Given a [Timeline], a round also writes down what happened and when,
// for showing; without one it allocates nothing, except to plant a wave.
//
// docs/fights.md states the rules for players.
package combat

// RulesVersion goes into replays. It rises whenever the same orders could give
// a different fight.
const RulesVersion = 1

// The numbers that shape every fight.
const (
	MaxRounds   = 30  // the party loses if it has not won by the end of this one
	MaxFighters = 100 // members and monsters, the fallen included (T6)
	MemberHP    = 3
	SpellRounds = 3 // counting the round in which it is laid
	SpellReach  = 3 // cells, in a straight line from the mage
	FlameRounds = 2 // counting the round in which it is left
)

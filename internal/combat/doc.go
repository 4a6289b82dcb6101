// Package combat plays a fight, from its roster to its last round.
//
// A [Field] is the ground around a trigger. [Start] sets the party down on it
// and has the turtle plant the first wave; each [Fight.Play] is then one round,
// and [Fight.Changes] is what a won fight hands back to the puzzle.
// Nothing is random once the rosters are rolled, so playing a copy is an exact
// preview. Given a [Timeline], a round also writes down what happened and when,
// for showing; without one it allocates nothing, except to plant a wave.
//
// Monsters, members and skills are described by their rows in package world, and
// tiles by the tables in ground.go. docs/fights.md states the rules for players.
package combat

import "marchingorder/internal/world"

// RulesVersion goes into replays. It rises whenever the same orders could give
// a different fight.
const RulesVersion = 1

// The numbers that shape every fight.
const (
	MaxRounds   = world.MaxRounds
	MaxFighters = 100 // members, monsters and blocks, the fallen included (T6)
	MemberHP    = 3
	BoxHP       = 3
	SpellRounds = 3 // counting the round in which it is laid
	FlameRounds = 2 // counting the round in which it is left
	// Crowd is the most monsters that should stand on a field at once. A boss calls no more than that.
	Crowd = 7
)

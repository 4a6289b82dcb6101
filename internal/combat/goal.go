package combat

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// checkWon is called between turns, so that a last blow that also fells a member loses.
func (f *Fight) checkWon() {
	f.noteMovedAims()
	if !f.decided() && f.goalMet() {
		f.outcome = world.Won
	}
}

// goalMet counts a rout as a win under any goal but reach, since nothing could then go wrong.
func (f *Fight) goalMet() bool {
	switch {
	case f.goal == world.GoalReach:
		leader := &f.fighters[f.leader]
		return f.targets.has(leader.at) && leader.atRest()
	case f.captain != 0 && f.fighters[f.captain].hp == 0, f.lasts > 0 && int(f.rounds) >= f.lasts:
		return true
	}
	return f.monsters == 0 && f.nextWave == len(f.waves)
}

// A Goal is what wins a fight.
type Goal struct {
	Kind    world.Goal
	Rounds  int         // how many the band must last, or 0
	Targets []world.Pos // where the leader must stand
	// Captain and Box are IDs, or Nobody.
	Captain, Box int
}

// Goal tells what the band must do.
func (f *Fight) Goal() Goal {
	g := Goal{Kind: f.goal, Rounds: f.lasts, Targets: f.field.positions(f.targets), Captain: Nobody, Box: Nobody}
	if f.captain != 0 {
		g.Captain = int(f.captain)
	}
	if f.prey > f.party {
		g.Box = f.party
	}
	return g
}

// Medals are what a fight has earned.
type Medals struct {
	Won    bool
	Unhurt bool // won with no heart lost
	Quick  bool // won within par
}

// Medals gives those that the fight has earned, against a par in rounds.
func (f *Fight) Medals(par int) Medals {
	won := f.outcome == world.Won
	return Medals{Won: won, Unhurt: won && f.HeartsLost() == 0, Quick: won && f.Rounds() <= par}
}

// HeartsLost counts the hit points that the band has lost.
func (f *Fight) HeartsLost() (lost int) {
	for id := range f.party {
		if !f.sitsOut[id] {
			lost += int(f.hearts[id] - f.fighters[id].hp)
		}
	}
	return lost
}

// GoalProblems tells a designer where a fight that has just begun differs from what its goal asks for.
func (f *Fight) GoalProblems() (problems []string) {
	e, goal := f.setup.Encounter, f.Goal()
	switch {
	case e.Goal == world.GoalReach && f.steps.steps[centre] == Beyond:
		return []string{"no target can be reached from the trigger, within the field"}
	case e.Goal == world.GoalGuard && (goal.Box == Nobody || !slices.Contains(e.Targets, f.Muster().Fighters[goal.Box].Pos)):
		return []string{"the music box cannot stand on its target, which must be free, plain ground on the field"}
	case e.Goal == world.GoalCaptain && len(f.waves) > 0 && e.Captain >= len(f.waves[0].roster):
		return []string{fmt.Sprintf("the captain is monster %d, and the opening wave has %d", e.Captain+1, len(f.waves[0].roster))}
	}
	return nil
}

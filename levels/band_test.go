package levels_test

import (
	"slices"
	"testing"

	"marchingorder/internal/world"
)

// foes lists the monsters that a level's fights plant.
func foes(level *world.Level) (all []world.Foe) {
	for _, e := range level.Encounters {
		for _, wave := range e.Waves {
			for _, troop := range wave.Troops {
				all = append(all, troop.Foe)
			}
		}
	}
	return all
}

func TestNobodyMarchesBeforeBeingFound(t *testing.T) {
	found := world.Band{Members: []world.Member{world.Leader}}
	for _, level := range open(t, "campaign") {
		band := level.Band()
		for _, member := range band.Members {
			if !slices.Contains(found.Members, member) {
				t.Errorf("%s starts with the %v, who is still to be found", name(level), member)
			}
		}
		for _, skill := range band.Skills {
			if !slices.Contains(found.Skills, skill) {
				t.Errorf("%s starts with %v, which is still to be found", name(level), skill)
			}
		}
		for _, e := range level.Encounters {
			found = found.With(e.Reward)
		}
	}
	if len(found.Members) != world.MaxParty || len(found.Skills) != world.MaxParty {
		t.Errorf("only %v are found, with %v", found.Members, found.Skills)
	}
}

func TestFightsBringInOneNewThingAtATime(t *testing.T) {
	met, goals := map[world.Foe]bool{}, map[world.Goal]bool{}
	for _, level := range open(t, "campaign") {
		var strangers []world.Foe // the classic nine are met in the puzzles too
		for _, foe := range foes(level) {
			if _, classic := foe.Kind(); !classic && !met[foe] {
				strangers, met[foe] = append(strangers, foe), true
			}
		}
		known := len(goals)
		for _, e := range level.Encounters {
			goals[e.Goal] = true
		}
		if len(strangers) > 1 || len(goals) > known+1 {
			t.Errorf("%s brings in %v, and %d goals", name(level), strangers, len(goals)-known)
		}
	}
	for foe := range world.NumFoes {
		if _, classic := foe.Kind(); !classic && !met[foe] {
			t.Errorf("no fight has a %v", foe)
		}
	}
	if len(goals) != int(world.NumGoals) {
		t.Errorf("the only goals are %v", goals)
	}
}

func TestFewRewardsAreKeys(t *testing.T) {
	fights, keys := 0, 0
	for _, level := range open(t, "campaign") {
		for _, e := range level.Encounters {
			if fights++; slices.ContainsFunc(e.Reward.Items, world.Kind.IsKey) {
				keys++
			}
		}
	}
	if 4*keys > fights {
		t.Errorf("%d of %d fights are for a key, want at most a quarter", keys, fights)
	}
}

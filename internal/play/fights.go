package play

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A FightRecord is one of the fights of a replay.
type FightRecord struct {
	Encounter int
	Step      int // how many steps had been played when it began
	// Start is the fight before its first round, and End after the last that the replay plays.
	Start, End *combat.Fight
	Orders     []world.Orders // one for each round
}

// FightsOf plays a replay, and lists the fights of a round or more that it comes to.
func FightsOf(level *world.Level, replay *world.Replay) []FightRecord {
	if replay == nil || len(level.Encounters) == 0 {
		return nil
	}
	run, err := Start(level, replay.Rules, replay.Setup)
	if err != nil {
		return nil
	}
	var records []FightRecord
	for tape := NewTape(replay); tape.More() && run.Outcome() == world.Unfinished && run.overworked() == nil; {
		fought, in := run.fight, tape.Next()
		if run.Step(in); fought != nil && in.Kind == world.Round {
			r := &records[len(records)-1]
			r.End, r.Orders = fought.Clone(), append(r.Orders, in.Orders)
			r.End.Play(in.Orders, nil)
		}
		if f := run.fight; f != nil && f != fought && f.Rounds() == 0 {
			records = append(records, FightRecord{Encounter: run.current, Step: run.steps, Start: f, End: f})
		}
	}
	return records
}

// DefaultPar is the par of a fight that has none of its own, and that no solution wins.
const DefaultPar = 12

// Par gives the most rounds in which a level's nth encounter earns its third medal.
// It may have to play the level's solution, so keep what it gives.
func Par(level *world.Level, rules world.Ruleset, n int) int {
	if par := level.Encounters[n].Par; par > 0 {
		return par
	}
	for _, r := range FightsOf(level, level.Solution(rules.Main())) {
		if r.Encounter == n && r.End.Outcome() == world.Won {
			return r.End.Rounds()
		}
	}
	return DefaultPar
}

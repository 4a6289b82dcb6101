package fight

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// What a good fight must do.
const (
	FewestRounds = 3
	MostRounds   = 12
	// RandomTrials games of random orders must give fewer than RandomWinLimit wins, or 5%.
	RandomTrials   = 200
	RandomWinLimit = 10
	// MostRolls is how many ways an encounter's dice may fall and still be judged.
	MostRolls = 64
)

// A Verdict is on one fight: one roll of an encounter's dice, under one ruleset.
type Verdict struct {
	Setup      combat.Setup
	Roll       int               // its place among the encounter's rolls
	Start, End *combat.Fight     // before and after Line
	Plantings  []combat.Planting // of the first wave, and of those that Line meets

	Line        Line // the solver's, or nil if it found none
	Hinted      bool // a search of HintNodes finds a win
	StillWins   bool // holding still does not lose
	RandomWins  int  // of RandomTrials
	GreedyWins  bool // choosing the best-looking single round each time
	Crowd       int  // the most monsters that stand on the field at once, along Line
	WinsOnPlain bool // Line also wins with the field's machinery made floor
	// FailsUnder lists the other rulesets judged under which Line does not win.
	FailsUnder []world.Ruleset
}

// Faults lists what keeps the fight from being a good one.
func (v *Verdict) Faults() []string {
	var faults []string
	switch rounds := len(v.Line); {
	case v.Start.Outcome() == world.Won:
		return []string{"nobody is planted, so it is won at once"}
	case rounds == 0:
		faults = append(faults, "the solver finds no win")
	case rounds < FewestRounds || rounds > MostRounds:
		faults = append(faults, fmt.Sprintf("the solver wins in %d rounds, not %d to %d", rounds, FewestRounds, MostRounds))
	}
	if v.StillWins {
		faults = append(faults, "holding still wins")
	}
	if v.RandomWins >= RandomWinLimit {
		faults = append(faults, fmt.Sprintf("random orders win %d times in %d", v.RandomWins, RandomTrials))
	}
	if live := v.Setup.Field.Kind() == world.LiveField; live && v.Crowd > combat.Crowd {
		faults = append(faults, fmt.Sprintf("%d monsters stand on the field at once, not at most %d", v.Crowd, combat.Crowd))
	} else if live && v.WinsOnPlain {
		faults = append(faults, "the terrain does not matter: the solver's line also wins with the machinery made floor")
	}
	return faults
}

// A Judgement is on an encounter: a Verdict for each roll, under each ruleset.
type Judgement []Verdict

// Faults lists those of every verdict. A good encounter has none.
func (j Judgement) Faults() []string {
	var faults []string
	for i := range j {
		for _, fault := range j[i].Faults() {
			faults = append(faults, fmt.Sprintf("under %s, against %v: %s", j[i].Setup.Rules.Title(), j[i].Setup.Roll, fault))
		}
	}
	return faults
}

// OrderMatters reports whether, for every roll, some ruleset's line fails under
// another. It should hold for at least half of a pack's encounters.
func (j Judgement) OrderMatters() bool {
	for _, v := range j {
		if !slices.ContainsFunc(j, func(w Verdict) bool { return w.Roll == v.Roll && len(w.FailsUnder) > 0 }) {
			return false
		}
	}
	return len(j) > 0
}

// NeedsThought reports whether greedy play loses under every ruleset, for every
// roll. It should hold for at least half of a pack's encounters.
func (j Judgement) NeedsThought() bool {
	return len(j) > 0 && !slices.ContainsFunc(j, func(v Verdict) bool { return v.GreedyWins })
}

// Judge tries an encounter for every roll of its dice. It takes one setup of
// that encounter for each ruleset, and ignores their own rolls.
func Judge(setups ...combat.Setup) (Judgement, error) {
	if len(setups) == 0 {
		return nil, nil
	}
	var judgement Judgement
	rolls, all := combat.Rolls(setups[0].Encounter, MostRolls)
	if !all {
		return nil, fmt.Errorf("its dice can fall in more than %d ways", MostRolls)
	}
	for n, roll := range rolls {
		var verdicts []Verdict
		for _, setup := range setups {
			setup.Roll = roll
			v := JudgeRoll(setup)
			v.Roll = n
			verdicts = append(verdicts, v)
		}
		compareLines(verdicts)
		judgement = append(judgement, verdicts...)
	}
	return judgement, nil
}

func compareLines(verdicts []Verdict) {
	for i := range verdicts {
		for _, other := range verdicts {
			if v := &verdicts[i]; v.Line != nil && !v.Line.Wins(other.Start) {
				v.FailsUnder = append(v.FailsUnder, other.Setup.Rules)
			}
		}
	}
}

// JudgeRoll tries one fight, and so leaves FailsUnder empty.
func JudgeRoll(setup combat.Setup) Verdict {
	var timeline combat.Timeline
	start := combat.Start(setup, &timeline)
	v := Verdict{Setup: setup, Start: start, Plantings: timeline.Plantings}

	search := NewSearch(start, ThoroughNodes)
	search.Run(HintNodes)
	if _, v.Hinted = search.Line(); !v.Hinted || len(search.best) > MostRounds {
		search.Run(ThoroughNodes)
	}
	v.Line, _ = search.Line()
	v.End, v.Crowd = start.Clone(), start.Monsters()
	for _, orders := range v.Line {
		v.End.Play(orders, &timeline)
		v.Plantings, v.Crowd = append(v.Plantings, timeline.Plantings...), max(v.Crowd, v.End.Monsters())
	}
	setup.Field = setup.Field.Plain()
	v.WinsOnPlain = v.Line != nil && v.Line.Wins(combat.Start(setup, nil))

	v.StillWins = StillWins(start)
	v.GreedyWins = GreedyWins(start)
	dice := world.NewRandom(1)
	for range RandomTrials {
		if playOut(start, func(f *combat.Fight) world.Orders { return randomOrders(f, &dice) }).Outcome() == world.Won {
			v.RandomWins++
		}
	}
	return v
}

package main

import (
	"cmp"
	"fmt"
	"io"
	"math/bits"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// Bounds on the work of suggest.
const (
	mostSuggestions = 4
	mostJudged      = 16
)

// A variant is a first wave, and how it differs from the designer's.
type variant struct {
	wave    world.Wave
	change  string
	changes int
}

// suggest prints the smallest changes to the first wave that meet every aim.
func suggest(out io.Writer, setups []combat.Setup) {
	found, judged := 0, 0
	for _, v := range variants(setups[0].Encounter.Waves[0]) {
		encounter := setups[0].Encounter.Clone()
		encounter.Waves[0] = v.wave
		varied := slices.Clone(setups)
		rolls, _ := combat.Rolls(&encounter, 1)
		for i := range varied {
			varied[i].Encounter, varied[i].Roll = &encounter, rolls[0]
		}
		if slices.ContainsFunc(varied, plainlyPoor) {
			continue
		}
		judged++
		if j, err := fight.Judge(varied...); err == nil && len(j.Faults()) == 0 && j.OrderMatters() && j.NeedsThought() {
			found++
			fmt.Fprintln(out, "meets every aim with:", v.change)
		}
		if found == mostSuggestions || judged == mostJudged {
			break
		}
	}
	if found == 0 {
		fmt.Fprintln(out, "no small change meets every aim: if greedy play wins, add monsters; if the solver fails or is slow, take some away")
	}
	fmt.Fprintln(out)
}

// plainlyPoor is a quick test that spares most variants a full judgement.
func plainlyPoor(setup combat.Setup) bool {
	var script combat.Timeline
	start := combat.Start(setup, &script)
	return len(script.Plantings[0].Problems()) > 0 || fight.GreedyWins(start)
}

func variants(wave world.Wave) []variant {
	var all []variant
	for _, v := range rosterVariants(wave) {
		for from := range world.AllSides + 1 {
			placed := v
			if placed.wave.From = from; from != wave.From {
				placed.change += fmt.Sprintf(" from = %q;", from)
				placed.changes += bits.OnesCount8(uint8(from ^ wave.From))
			}
			if from != 0 || wave.From == 0 {
				all = append(all, placed)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return cmp.Compare(a.changes, b.changes) })
	return all[1:]
}

// rosterVariants gives the wave itself, and then those that differ in one way besides direction.
func rosterVariants(wave world.Wave) []variant {
	all := []variant{{wave: wave}}
	for distance := range world.NumDistances {
		if distance != wave.Distance && wave.Formation+wave.Turtle+wave.Script == "" {
			v := variant{wave, fmt.Sprintf(" distance = %q;", distance), 1}
			v.wave.Distance = distance
			all = append(all, v)
		}
	}
	if len(wave.Troops) > 1 {
		v := variant{wave, " the monsters listed in reverse;", 1}
		v.wave.Troops = slices.Clone(wave.Troops)
		slices.Reverse(v.wave.Troops)
		all = append(all, v)
	}
	for i, troop := range wave.Troops {
		v := variant{wave, fmt.Sprintf(" one more %v;", troop.Foe), 1}
		v.wave.Troops = slices.Clone(wave.Troops)
		v.wave.Troops[i].Number.Plus++
		all = append(all, v)
	}
	return all
}

package levels_test

import (
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// The record was made with the first edition's own rules, and never changes.
func TestTheFirstEditionPlaysAsItDid(t *testing.T) {
	var got []string
	for _, folder := range levels.Folders() {
		for _, level := range open(t, levels.FirstEdition(folder)) {
			line := fmt.Sprint(folder, " ", level.Number, " ", level.Digest())
			for _, solution := range level.Solutions {
				won := solved(t, level, solution.Rules)
				line += fmt.Sprintf(" %v:%d/%d", solution.Rules, won.Status().Elapsed, won.Steps())
			}
			for _, staging := range fight.Stage(level) {
				line += fmt.Sprintf(" fight:%08x", sumOfRandomGames(staging.Setups))
			}
			got = append(got, line)
		}
	}
	record, err := os.ReadFile("testdata/edition1.txt")
	want := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(record), "\r", "")), "\n")
	if err != nil || len(got) != len(want) {
		t.Fatalf("%d levels, and %d on record (%v)", len(got), len(want), err)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("\n got %s\nwant %s", got[i], want[i])
		}
	}
}

// sumOfRandomGames covers the lost fights that users have stored, and the wins that no solution shows.
func sumOfRandomGames(setups []combat.Setup) uint32 {
	sum, dice := fnv.New32a(), world.NewRandom(1)
	for _, setup := range setups {
		start := combat.Start(setup, nil)
		for range 20 {
			f := start.Clone()
			for f.Outcome() == world.Unfinished {
				for _, id := range f.TurnOrder() {
					a := f.Fighter(id)
					fmt.Fprintln(sum, id, a.Pos, a.Facing, a.HP, a.Remaining)
				}
				var orders world.Orders
				for member := range f.PartySize() {
					n := dice.Draw() >> 16 % 12
					orders[member] = world.Order{Act: min(world.Move+world.Act(n/4), world.Skill), Dir: world.Compass()[n%4]}
				}
				f.Play(orders, nil)
			}
			fmt.Fprintln(sum, f.Outcome(), f.Rounds())
		}
	}
	return sum.Sum32()
}

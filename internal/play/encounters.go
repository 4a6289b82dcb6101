package play

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// encounters is the part of a run that the engines know nothing of. What it
// points to is replaced and never changed, so copies of a run share it.
type encounters struct {
	fight   *combat.Fight // being fought, or lost
	current int           // the encounter of fight
	won     []int
}

// Fight gives the fight that is being fought or was lost, or nil. Each round
// makes a new one, so the caller may keep it, and must not change it.
func (r *Run) Fight() *combat.Fight { return r.fight }

// Encounter gives the place among the level's encounters of the fight that began last.
func (r *Run) Encounter() int { return r.current }

// FightsWon counts the encounters won so far.
func (r *Run) FightsWon() int { return len(r.won) }

// Spent reports whether the level's nth encounter has been won.
func (r *Run) Spent(n int) bool { return slices.Contains(r.won, n) }

func (r *Run) defeated() bool { return r.fight != nil && r.fight.Outcome() == world.Lost }

// springTriggers starts a fight if the player is at rest on a live trigger.
func (r *Run) springTriggers() {
	if len(r.won) == len(r.level.Encounters) {
		return
	}
	status := r.world.Status()
	if !status.AtRest || status.Outcome != world.Unfinished {
		return
	}
	for n := range r.level.Encounters {
		r.triggersTried += int64(len(r.level.Encounters[n].Triggers))
		if r.fight == nil && slices.Contains(r.level.Encounters[n].Triggers, status.Player) && !r.Spent(n) {
			setup := combat.SetupOf(r.level, n, combat.Survey(r.world, status.Player), r.rules, r.setup.Seed, r.won...)
			r.current = n
			r.carryOn(combat.Start(setup, nil))
		}
	}
}

func (r *Run) playRound(orders world.Orders) {
	next := r.fight.Clone()
	next.Play(orders, nil)
	if r.carryOn(next); r.fight == nil {
		r.springTriggers() // another encounter may share the cell
	}
}

// carryOn takes up a fight, or hands the puzzle its changes if it is won.
func (r *Run) carryOn(f *combat.Fight) {
	if r.fight = f; f.Outcome() == world.Won {
		r.fight, r.won = nil, append(slices.Clip(r.won), r.current)
		r.world.Apply(f.Changes())
	}
}

// fightsHash is 0 until the first fight, and does not depend on the order of the wins.
func (e *encounters) fightsHash() (sum uint64) {
	for _, n := range e.won {
		h := (uint64(n) + 1) * 0x9E3779B97F4A7C15
		sum += h ^ h>>29
	}
	if e.fight != nil {
		sum ^= e.fight.Hash()
	}
	return sum
}

// startReplay starts the run that a replay is of.
func startReplay(level *world.Level, replay *world.Replay) (*Run, error) {
	if replay.FightRules > combat.RulesVersion {
		return nil, fmt.Errorf("the replay uses version %d of the fight rules, and this game knows only up to %d: update the game",
			replay.FightRules, combat.RulesVersion)
	}
	return Start(level, replay.Rules, replay.Setup)
}

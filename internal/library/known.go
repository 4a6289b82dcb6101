package library

import (
	"slices"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// KnownWins gives the wins that a search could follow on a level of the pack, under any
// ruleset: the author's, then those from files, then the player's. The level as played
// is the same but for any ambush.
func (p *Pack) KnownWins(level, played *world.Level) []world.Replay {
	wins := slices.Clone(played.Solutions)
	for _, rules := range world.Rulesets() {
		if imported, ok := p.Saves().Imported(store.Key{Level: p.Key(level), Rules: rules}); ok && played == level {
			wins = append(wins, imported.Replay.Replay)
		}
		if reference, ok := p.Saves().Reference(p.SlotOf(played, rules).Key(p.Key(level))); ok {
			wins = append(wins, reference.Replay.Replay)
		}
	}
	for _, rules := range world.Rulesets() {
		for _, own := range p.Saves().Contenders(p.SlotOf(played, rules).Key(p.Key(level))) {
			wins = append(wins, own.Replay.Replay)
		}
	}
	return wins
}

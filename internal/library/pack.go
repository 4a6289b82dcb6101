package library

import (
	"cmp"
	"slices"
	"strings"

	"marchingorder/internal/replays"
	"marchingorder/internal/rules"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Pack is a set of levels, with the player's records in it.
type Pack struct {
	*world.Pack
	ID world.Digest
	// Update tells the player that the pack has just taken an older copy's place, or is "".
	Update string

	library  *Library       // nil for a trial
	slot     world.Digest   // what its progress is saved under
	earlier  []world.Digest // the IDs of its earlier editions, the latest first
	byKey    map[world.Digest]*world.Level
	saves    *store.Store
	digests  map[*world.Level]world.Digest
	ambushes ambushes
	// chosen is the ruleset picked for this pack alone. It lapses when the
	// player's general choice is no longer the one that it was picked over.
	chosen, over world.Ruleset
}

func newPack(pack *world.Pack, id world.Digest, saves *store.Store) *Pack {
	return &Pack{
		Pack: pack, ID: id, slot: id, saves: saves, digests: map[*world.Level]world.Digest{},
		ambushes: ambushes{ready: map[seeding]*world.Level{}, origins: map[*world.Level]seeding{}},
	}
}

// Trial wraps a pack whose records are forgotten, as when a designer tries a level.
func Trial(pack *world.Pack) *Pack { return newPack(pack, trialID, store.InMemory()) }

const trialID = "trial"

// IsTrial reports whether the pack came from Trial.
func (p *Pack) IsTrial() bool { return p.ID == trialID }

// Saves gives the store that holds the pack's records.
func (p *Pack) Saves() *store.Store { return p.saves }

// BuiltIn reports whether the pack came with the game.
func (p *Pack) BuiltIn() bool { return strings.HasPrefix(string(p.ID), builtInPrefix) }

// Key gives the digest that a level's records are kept under.
func (p *Pack) Key(level *world.Level) world.Digest {
	if p.digests[level] == "" {
		p.digests[level] = level.Digest()
	}
	return p.digests[level]
}

// Slot gives the place of the pack's records under a ruleset.
func (p *Pack) Slot(ruleset world.Ruleset) store.Slot {
	return store.Slot{Pack: p.slot, Rules: ruleset, Ambush: p.saves.Settings().Ambush}
}

// Choose sets the ruleset for this pack, until the game closes.
func (p *Pack) Choose(ruleset world.Ruleset) { p.chosen, p.over = ruleset, p.saves.Settings().Rules }

// Ruleset gives the one that the pack is played under. A pack made for Steam
// keeps to it, since the others can play little of one.
func (p *Pack) Ruleset() world.Ruleset {
	general := p.saves.Settings().Rules
	switch {
	case p.chosen != world.AnyRules && p.over == general:
		return p.chosen
	case p.Rules.Traits().Sequel && p.Levels[0].Dialect == world.SequelDialect:
		return p.Rules
	}
	return cmp.Or(general, p.Rules, world.MS)
}

// RulesetFor gives the pack's ruleset or, if that refuses the level, one that
// does not, along with the refusal. If none can play it, it gives AnyRules.
func (p *Pack) RulesetFor(level *world.Level) (ruleset world.Ruleset, refusal error) {
	if refusal = rules.Check(level, p.Ruleset()); refusal == nil {
		return p.Ruleset(), nil
	}
	for _, other := range slices.Concat([]world.Ruleset{p.Rules}, level.MadeFor, world.MainRulesets()) {
		if other != world.AnyRules && rules.Check(level, other) == nil {
			return other, refusal
		}
	}
	return world.AnyRules, refusal
}

// Record gives what the player has done in a level under a ruleset.
func (p *Pack) Record(level *world.Level, ruleset world.Ruleset) store.Record {
	return p.saves.Record(p.Slot(ruleset), p.Key(level), level.Number)
}

// Totals counts the levels won under a ruleset, and sums their best scores.
func (p *Pack) Totals(ruleset world.Ruleset) (won, score int) {
	for _, level := range p.Levels {
		if best := p.Record(level, ruleset).Best(); best.Won {
			won, score = won+1, score+best.Score
		}
	}
	return won, score
}

// Replays gives the replays that are saved for the pack's levels.
func (p *Pack) Replays() replays.Shelf {
	return replays.Shelf{Saves: p.saves, Pack: p.Pack, ID: p.slot, Ambush: p.saves.Settings().Ambush}
}

// A Medal says how well a level has been won under one engine.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	AidedMedal
	UnaidedMedal
)

// A Standing is what the player has done in a level under every ruleset.
type Standing struct {
	Medals [3]Medal // in the order of world.MainRulesets
	// Earlier holds the medals of what the level was in an earlier edition. Only WithEarlier sets it.
	Earlier [3]Medal
	Reached bool // it has been played
	Open    bool // or it was open in an earlier edition
}

// Won reports whether the level has been won in any way.
func (s Standing) Won() bool { return s.Medals != [3]Medal{} }

// Standing sums up a level's records. Both kinds of Lynx share a medal.
func (p *Pack) Standing(level *world.Level) Standing {
	var s Standing
	for _, ruleset := range world.Rulesets() {
		record := p.Record(level, ruleset)
		medal := &s.Medals[slices.Index(world.MainRulesets(), ruleset.Main())]
		s.Reached, s.Open = s.Reached || record.Reached, s.Open || record.Open
		if record.Unaided.Won {
			*medal = UnaidedMedal
		} else if record.Aided.Won {
			*medal = max(*medal, AidedMedal)
		}
	}
	return s
}

// Unlocked reports whether the ith level may be played (Formats 2.3). A level
// open under one ruleset is open under all, and a damaged one bars nobody.
func (p *Pack) Unlocked(i int) bool {
	if !p.UsePasswords || i == 0 || p.saves.Settings().OpenLevels {
		return true
	}
	if own := p.Standing(p.Levels[i]); own.Reached || own.Open {
		return true
	}
	before := p.Levels[i-1]
	if before.Problem != nil {
		return p.Unlocked(i - 1)
	}
	return !p.endsWith(before) && p.Standing(before).Won()
}

func (p *Pack) endsWith(level *world.Level) bool {
	return p.LastLevel != 0 && level.Number == p.LastLevel
}

// WithPassword finds the level that has a password, or gives nil.
func (p *Pack) WithPassword(password string) *world.Level {
	for _, level := range p.Levels {
		if level.Password != "" && strings.EqualFold(level.Password, strings.TrimSpace(password)) {
			return level
		}
	}
	return nil
}

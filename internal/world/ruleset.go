package world

import (
	"fmt"
	"strings"
	"time"
)

// A Ruleset names a way of playing. The zero value is AnyRules: none chosen.
type Ruleset uint8

// The rulesets.
const (
	AnyRules Ruleset = iota
	MS
	Lynx
	LynxOriginal
	Steam
)

// Rulesets lists every ruleset, in the order that menus show them.
func Rulesets() []Ruleset { return []Ruleset{MS, Lynx, LynxOriginal, Steam} }

// MainRulesets lists one ruleset for each engine.
func MainRulesets() []Ruleset { return []Ruleset{MS, Lynx, Steam} }

// String gives the name used in files and on the command line.
func (r Ruleset) String() string { return rulesets[r].name }

// Title gives the name shown to players.
func (r Ruleset) Title() string { return rulesets[r].title }

// Main gives the one of MainRulesets that shares r's engine. A level made for
// that is made for r too, and the community's files cannot tell the two apart.
func (r Ruleset) Main() Ruleset { return rulesets[r].main }

// ParseRuleset reads what Ruleset.String writes, in any capitals.
func ParseRuleset(name string) (Ruleset, error) {
	for _, r := range Rulesets() {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
	}
	return AnyRules, fmt.Errorf("%q is not a ruleset: use ms, lynx, lynx-original or steam", name)
}

// MarshalText gives the ruleset's name, since its number is never stored.
func (r Ruleset) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (r *Ruleset) UnmarshalText(name []byte) (err error) {
	if *r = AnyRules; len(name) > 0 {
		*r, err = ParseRuleset(string(name))
	}
	return err
}

// TicksPerSecond gives the number of World.Step calls in a second of the level's
// clock. Outside the Steam engine, a "tick" of Steam is one of its frames.
func (r Ruleset) TicksPerSecond() int { return rulesets[r].ticksPerSecond }

// TicksPerMove gives the length of one walking move.
func (r Ruleset) TicksPerMove() int { return r.TicksPerSecond() / 5 }

// Second gives the real length of a second on the level's clock (MS 1.3).
func (r Ruleset) Second() time.Duration { return rulesets[r].second }

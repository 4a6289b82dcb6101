// Package rules starts a world under a named ruleset. Its subpackages are the engines.
package rules

import (
	"fmt"

	"marchingorder/internal/rules/lynx"
	"marchingorder/internal/rules/ms"
	"marchingorder/internal/rules/steam"
	"marchingorder/internal/world"
)

// Start sets a level up for play, or says why the ruleset cannot play it.
func Start(level *world.Level, rules world.Ruleset, setup world.Setup) (world.World, error) {
	if level.Problem != nil {
		return nil, level.Problem
	}
	w, err := start(level, rules, setup)
	if err != nil {
		return nil, &RefusalError{Rules: rules, Reason: err}
	}
	return w, nil
}

func start(level *world.Level, rules world.Ruleset, setup world.Setup) (world.World, error) {
	switch rules {
	case world.MS:
		return ms.New(level, setup)
	case world.Lynx:
		return lynx.New(level, lynx.Standard, setup)
	case world.LynxOriginal:
		return lynx.New(level, lynx.Pedantic, setup)
	case world.Steam:
		return steam.New(level, setup)
	}
	return nil, fmt.Errorf("has no engine for ruleset %d", rules)
}

// Check gives the reason why the ruleset cannot play the level, or nil if it can.
func Check(level *world.Level, rules world.Ruleset) error {
	_, err := Start(level, rules, world.Setup{})
	return err
}

// A RefusalError reports a sound level that one ruleset cannot play.
type RefusalError struct {
	Rules  world.Ruleset
	Reason error // completes "the level ...", as in "has no player"
}

func (e *RefusalError) Error() string {
	return fmt.Sprintf("%s cannot play this level: it %v", e.Rules.Title(), e.Reason)
}

func (e *RefusalError) Unwrap() error { return e.Reason }

// Summary says in a line what a ruleset does differently.
func Summary(rules world.Ruleset) string {
	return [...]string{
		world.MS:           "Monsters go first to last, each move in one jump.",
		world.Lynx:         "Last to first, in smooth moves; you are swapped to the head of the list.",
		world.LynxOriginal: "Lynx with the handheld's quirks, and at most 128 on the list.",
		world.Steam:        "Last to first, with no swap; the only one with the sequel's tiles.",
	}[rules]
}

package format

import (
	"cmp"
	"fmt"
	"slices"

	"marchingorder/internal/format/loss"
	"marchingorder/internal/world"
)

// Part makes a pack of some of another's levels, which keep their numbers.
func Part(pack *world.Pack, levels []*world.Level, losses *loss.List) *world.Pack {
	part := *pack
	part.Levels, part.Progression, part.Scripts = levels, nil, nil
	losses.AddIf(len(pack.Scripts) > 0, 0, loss.ScriptLoss)
	if part.Level(part.LastLevel) == nil {
		part.LastLevel = 0
	}
	return &part
}

// Join makes one pack of the levels of several, numbered from 1. It has no title,
// and the other settings of the first, but is for Steam if any of them is.
func Join(packs []*world.Pack, losses *loss.List) *world.Pack {
	joined := &world.Pack{Author: packs[0].Author, UsePasswords: packs[0].UsePasswords, Ability: packs[0].Ability}
	for _, pack := range packs {
		if joined.Rules = cmp.Or(joined.Rules, pack.Rules); pack.Rules == world.Steam {
			joined.Rules = world.Steam
		}
		if pack.Author != joined.Author {
			joined.Author = ""
		}
		for _, level := range pack.Levels {
			own := *level
			own.Number = len(joined.Levels) + 1
			joined.Levels = append(joined.Levels, &own)
		}
	}
	for _, pack := range packs {
		lose := func(lost bool, text string) { losses.AddIf(lost, 0, fmt.Sprintf("%s: %s", pack.Title, text)) }
		credited := !slices.ContainsFunc(pack.Levels, func(l *world.Level) bool { return l.Author != pack.Author })
		lose(len(pack.Levels) > 1, "the pack's title is dropped")
		lose(pack.Description != "", "the pack's description is dropped")
		lose(pack.Author != joined.Author && pack.Author != "" && !credited, "the pack's author is dropped")
		lose(pack.Rules != world.AnyRules && pack.Rules != joined.Rules, "its levels start under "+joined.Rules.Title())
		lose(pack.UsePasswords != joined.UsePasswords && len(pack.Levels) > 1, "its levels open as those of the first pack do")
		lose(pack.LastLevel != 0, fmt.Sprintf("it no longer ends at its level %d", pack.LastLevel))
		losses.AddIf(len(pack.Scripts) > 0, 0, loss.ScriptLoss)
	}
	return joined
}

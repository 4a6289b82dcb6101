package playing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/ui/library"
	"marchingorder/internal/world"
)

// facts is what the panels say that does not change during an attempt.
type facts struct {
	number, title, author string
	chapter, best         string
	stepping, randomForce string
	leaving               string // the label of the way out
	standing              library.Standing
	tools, company        bool // drop and cycle are of use; switch is
	bonus                 bool
	showSetup             bool // stepping or random force floors matter here
}

func (s *Screen) gatherFacts() facts {
	level, steam := s.stop.Level, s.game.Rules() == world.Steam
	f := facts{
		number:      fmt.Sprintf("LEVEL %d", s.stop.Number),
		title:       library.LevelTitle(level),
		chapter:     cmp.Or(level.Chapter, s.pack.Title),
		best:        library.BestText(s.pack.Record(level, s.game.Rules()), s.game.Rules()),
		leaving:     "Levels",
		stepping:    s.steppingName() + " step",
		randomForce: "Random: " + s.randomForceName(),
		standing:    s.pack.Standing(level),
		tools:       steam && level.Dialect == world.SequelDialect && !level.Options.CC1Boots && (s.stop.Carry.KeepInventory || hasTools(level)),
		company:     steam && level.Dialect == world.SequelDialect && len(level.Find(world.Player, world.Melinda)) > 1,
		bonus:       len(level.Find(world.Flag10, world.Flag100, world.Flag1000, world.FlagDouble)) > 0,
		showSetup: !s.pack.BuiltIn() && (s.hasStepping() && len(level.Find(world.Teeth, world.Blob)) > 0 ||
			s.hasRandomForce() && len(level.Find(world.ForceRandom)) > 0),
	}
	if level.Author != "" && !s.pack.BuiltIn() {
		f.author = "by " + level.Author
	}
	if s.pack.IsTrial() {
		f.leaving = "Leave"
	}
	return f
}

// hasTools reports whether there is anything on the map that a player could come to drop.
func hasTools(level *world.Level) bool {
	return len(level.Encounters) > 0 || slices.ContainsFunc(level.Cells, func(cell world.Cell) bool {
		return slices.ContainsFunc(cell[:], func(t world.Tile) bool {
			return t.Kind.IsBoots() || t.Kind >= world.Dynamite && t.Kind <= world.Hook || t.Kind == world.TeleportYellow
		})
	})
}

// An epitaph says how an attempt was lost, and with what picture.
type epitaph struct {
	title, advice string
	culprit       world.Kind
}

func epitaphFor(status world.Status) epitaph {
	switch status.Cause {
	case world.Drowned:
		return epitaph{"Drowned", "Water needs flippers.", world.Water}
	case world.Burned:
		return epitaph{"Burned", "Fire needs fire boots.", world.Fire}
	case world.Bombed:
		return epitaph{"Blown up", "Let something else set it off.", world.Bomb}
	case world.Caught:
		name := strings.ReplaceAll(status.Killer.String(), "-", " ")
		if status.Killer == world.Floor {
			name = "monster"
		}
		return epitaph{"Caught by the " + name, "Watch how it moves, and pick your moment.", status.Killer}
	case world.Crushed:
		return epitaph{"Squashed", "Keep out of a sliding block's way.", cmp.Or(status.Killer, world.Block)}
	case world.Slimed:
		return epitaph{"Slimed", "A block will clear slime away.", world.Slime}
	case world.OutOfTime:
		return epitaph{"Out of time", "The clockwork has run down.", world.Floor}
	case world.Defeated:
		return epitaph{"The band is beaten", "Take back a round, and try other orders.", world.Floor}
	}
	return epitaph{"The works have jammed", "The original game would have crashed here.", world.Floor}
}

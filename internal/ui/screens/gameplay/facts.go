package gameplay

import (
	"cmp"
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/widget"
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

func (s *stage) gatherFacts() facts {
	level := s.stop.Level
	sequel := s.game.Rules().Traits().Sequel && level.Dialect == world.SequelDialect
	seats := 1
	if s.game.Split() {
		seats = 2
	}
	f := facts{
		number:      fmt.Sprintf("LEVEL %d", s.stop.Number),
		title:       library.LevelTitle(level),
		chapter:     cmp.Or(level.Chapter, s.pack.Title),
		best:        s.pack.BestText(level, s.game.Rules()),
		leaving:     "Levels",
		stepping:    s.game.Setup().SteppingName() + " step",
		randomForce: "Random: " + s.game.Setup().RandomForceName(s.game.Rules()),
		standing:    s.pack.Standing(level),
		tools:       sequel && !level.Options.CC1Boots && (s.stop.Carry.KeepInventory || hasTools(level)),
		company:     sequel && len(level.Find(world.Player, world.Melinda)) > seats,
		bonus:       len(level.Find(world.Flag10, world.Flag100, world.Flag1000, world.FlagDouble)) > 0,
		showSetup: !s.pack.BuiltIn() && (hasStepping(s.game.Run) && len(level.Find(world.Teeth, world.Blob)) > 0 ||
			hasRandomForce(s.game.Run) && len(level.Find(world.ForceRandom)) > 0),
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

func (s *stage) onwardButton() widget.Button {
	b := widget.Button{Label: "Next level", Icon: widget.IconNext, Key: input.Confirm, Primary: true, NoFocus: true}
	switch last := s.pack.Levels[len(s.pack.Levels)-1]; {
	case s.pack.IsTrial():
		b.Label, b.Icon = "Done", widget.IconCheck
	case s.stop.Level == last && s.stop.Bookmark == "":
		b.Label, b.Icon = "Finish", widget.IconCheck
	}
	return b
}

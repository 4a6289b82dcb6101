package gameplay

import (
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/way"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// deadEndNodes is the work that goes into finding another way before the player is warned.
const deadEndNodes = 40_000

// A deadEnd is a fight that was won without doing what the level needs of it.
type deadEnd struct {
	undone   string
	from, to int // the steps at which the fight began and ended
	search   *way.Search
	outcome  solve.Outcome
}

// watchForDeadEnd tells the player, once such a win has been celebrated, unless a way on is found after all.
func (s *Screen) watchForDeadEnd(c *screen.Context) {
	stage, game := s.stage, s.stage.game
	if undone := stage.Fight.Undone(); undone != "" && stage.deadEnd.to != game.Steps() && !game.Demonstrating() {
		limits := c.SearchLimits()
		limits.Nodes = deadEndNodes
		stage.deadEnd = deadEnd{
			undone: undone, from: game.Steps() - stage.Fight.Rounds(), to: game.Steps(),
			search: way.From(game.Run, s.knownWins(), limits), outcome: solve.Searching,
		}
	}
	switch d := &stage.deadEnd; {
	case d.search == nil:
	case d.outcome == solve.Searching:
		c.Slice(func() bool {
			d.outcome = d.search.Run(1)
			return d.outcome != solve.Searching
		})
	case d.outcome == solve.Solved:
		d.search = nil
	case !stage.Fight.Showing():
		d.search = nil
		again := func(*screen.Context) { game.RewindTo(d.from, func() {}) }
		c.Push(&screen.Message{
			Title: "The way on is shut",
			Text:  d.undone + " The fight was the chance to change that, and no other way to finish the level was found.",
			Entries: []screen.Entry{
				{Button: widget.Button{Label: "Fight again", Icon: widget.IconUndo, Primary: true}, Do: again},
				screen.Item("Restart the level", widget.IconRestart, input.Restart, s.nav.restart),
				{Button: widget.Button{Label: "Carry on"}},
			},
		})
	}
}

package playing

import (
	"marchingorder/internal/ui/fighting"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

// playFight lets a fight have the keys first. While one is on show the puzzle
// does not tick, but pause, restart and the time keys still work; and after it,
// the puzzle waits for the player's next move.
func (s *Screen) playFight(c *screen.Context) {
	if s.fight.Showing() {
		s.game.Halt()
	}
	if !s.game.Demonstrating() {
		if s.inspector.Showing() {
			s.fight.Update(c, nil)
		} else {
			s.fight.Update(c, s.playRound)
		}
		return
	}
	if s.fight.Update(c, nil); s.game.Fight() != nil && !s.fight.Busy() {
		s.game.DemonstrateStep()
	}
}

func (s *Screen) drawFight(c *screen.Context, status world.Status) {
	const lossHeight = 164
	all := c.Bounds()
	s.fight.Draw(c, all)
	if s.game.Rewinding() {
		row := s.fight.Board().Inset(8)
		row.H = 24
		c.Badge(&row, "REWINDING", widget.Sky)
	}
	if status.Cause == world.Defeated && s.epitaph.title == "" {
		s.epitaph = epitaphFor(status)
		s.epitaph.advice = fighting.Defeat(s.game.Fight()) + " Undo takes a round back."
	}
	s.drawLoss(c, all.CutBottom(lossHeight), status)
}

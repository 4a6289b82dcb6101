package gameplay

import (
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// playFight lets a fight have the keys first. While one is on show the puzzle
// does not tick, but pause, restart and the time keys still work; and after it,
// the puzzle waits for the player's next move.
func (s *stage) playFight(c *screen.Context, onlyWatched bool) {
	if s.Fight.Showing() {
		s.game.Halt()
	}
	if !s.game.Demonstrating() {
		if onlyWatched {
			s.Fight.Update(c, nil)
		} else {
			s.Fight.Update(c, s.playRound)
		}
		return
	}
	if s.Fight.Update(c, nil); s.game.Fight() != nil && !s.Fight.Busy() {
		s.game.DemonstrateStep()
	}
}

func (s *Screen) drawFight(c *screen.Context, status world.Status) {
	const lossHeight = 164
	all := c.Bounds()
	if s.inspector.Beside() {
		s.inspector.DrawBeside(c, all)
	} else {
		s.stage.Fight.Draw(c, all)
	}
	s.stage.drawModes(c, s.stage.Fight.Rim().Inset(-8))
	s.banners.drawLoss(c, all.CutBottom(lossHeight), status)
}

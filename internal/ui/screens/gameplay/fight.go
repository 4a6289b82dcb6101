package gameplay

import (
	"marchingorder/internal/ui/kit/screen"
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
	field := s.fight.Board()
	s.drawModes(c, field.CutBottom(40)) // the fight's own banners are at the top
	s.drawLoss(c, all.CutBottom(lossHeight), status)
}

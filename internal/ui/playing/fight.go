package playing

import (
	"marchingorder/internal/ui/live"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
)

// fight is where the play screen hands over to a fight. Each attempt starts with the zero fight.
type fight struct{}

// showing reports whether the fight has the screen. The puzzle does not tick
// meanwhile, but pause, restart and the time keys still work.
func (f *fight) showing(game *live.Game) bool { return game.Fight() != nil }

// busy reports whether a round is still being acted out, so that a defeat is not announced early.
func (f *fight) busy() bool { return false }

// jumped is told that time travel has changed the present.
func (f *fight) jumped() {}

// update draws the fight in r, and plays its rounds through s.game.Play.
func (f *fight) update(c *screen.Context, s *Screen, r paint.Rect) {
	s.drawBoard(c, r.Fit(1, 1), s.game.Status())
}

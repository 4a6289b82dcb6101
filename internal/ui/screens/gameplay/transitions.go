package gameplay

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// transitions is the changes of scene. Each measure runs from 0, which shows nothing, to 1.
type transitions struct {
	curtain  float32 // closes over a paused board, as in the classic games (MS 17.1)
	entrance float32 // the same curtain, which opens on each new level
	blackout float32 // covers the cut between the puzzle and a fight
	fighting bool    // a fight was on show in the last update
}

// changeScene lets an update's time pass.
func (s *Screen) changeScene(c *screen.Context) {
	const closing, opening, entering, lighting = 0.12, 0.24, 0.03, 0.07
	craft := &s.craft
	if s.paused {
		craft.curtain = min(craft.curtain+closing, 1)
	} else {
		craft.curtain = max(craft.curtain-opening, 0)
	}
	if s.game.Halted() {
		craft.entrance = max(craft.entrance-entering, 0)
	} else {
		craft.entrance = max(craft.entrance-opening, 0) // the clock is running
	}
	craft.blackout = max(craft.blackout-lighting, 0)
	if craft.fighting != s.fight.Showing() && !s.game.Rewinding() && !s.inspector.Showing() {
		craft.blackout = 1
	}
	craft.fighting = s.fight.Showing()
	if c.Calm {
		*craft = transitions{fighting: craft.fighting}
		if s.paused {
			craft.curtain = 1
		}
	}
}

func (s transitions) drawCurtain(c *screen.Context, r paint.Rect) {
	const folds = 12
	width := r.W / 2 * max(paint.Ease(s.curtain), s.entrance*s.entrance)
	if width == 0 {
		return
	}
	for _, half := range [2]paint.Rect{paint.XYWH(r.X, r.Y, width, r.H), paint.XYWH(r.Right()-width, r.Y, width, r.H)} {
		for i := range folds {
			cloth := widget.Red.Mix(widget.Night, 0.1+0.18*float32(i%2))
			c.Gradient(half.Column(i, folds, 0), cloth.Mix(widget.Night, 0.3), cloth)
		}
		c.Fill(half.CutBottom(r.H/40), widget.Brass)
	}
}

func (s transitions) drawBlackout(c *screen.Context) {
	if s.blackout > 0 {
		c.Fill(c.Bounds(), widget.Night.Alpha(s.blackout))
	}
}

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

// update lets an update's time pass.
func (t *transitions) update(c *screen.Context, s *stage, paused, inspecting bool) {
	const closing, opening, entering, lighting = 0.12, 0.24, 0.03, 0.07
	if paused {
		t.curtain = min(t.curtain+closing, 1)
	} else {
		t.curtain = max(t.curtain-opening, 0)
	}
	if s.game.Halted() {
		t.entrance = max(t.entrance-entering, 0)
	} else {
		t.entrance = max(t.entrance-opening, 0) // the clock is running
	}
	t.blackout = max(t.blackout-lighting, 0)
	if t.fighting != s.Fight.Showing() && !s.game.Rewinding() && !inspecting {
		t.blackout = 1
	}
	t.fighting = s.Fight.Showing()
	if c.Calm {
		*t = transitions{fighting: t.fighting}
		if paused {
			t.curtain = 1
		}
	}
}

func (t *transitions) drawCurtain(c *screen.Context, r paint.Rect) {
	const folds = 12
	width := r.W / 2 * max(paint.Ease(t.curtain), t.entrance*t.entrance)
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

func (t *transitions) drawBlackout(c *screen.Context) {
	if t.blackout > 0 {
		c.Fill(c.Bounds(), widget.Night.Alpha(t.blackout))
	}
}

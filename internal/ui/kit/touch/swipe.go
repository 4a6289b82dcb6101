package touch

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

const (
	// swipeReach is how far a finger goes, in units, before it means a direction.
	swipeReach = 22
	// walkDelay is how many updates a swipe is held before it walks on. A swipe
	// takes longer than a tap on a key, and would otherwise often go two cells.
	walkDelay = 16
)

// A Swipe is a finger that steers by sliding: a flick is one step, holding it
// walks on, and sliding another way turns.
type Swipe struct {
	active bool
	finger input.Finger
	anchor paint.Point // the furthest that the finger has gone in its direction
	action input.Action
	age    int // updates for which it has had that direction, or has been walking
}

// Update follows a finger that lands on the board or on the field, either of
// which may be empty. A tap on the field waits.
func (s *Swipe) Update(u *widget.UI, board, field paint.Rect) {
	for _, f := range u.In.Fingers {
		if !s.active && (board.Contains(f.Origin) || field.Contains(f.Origin)) {
			*s = Swipe{active: true, finger: f, anchor: f.Origin}
		}
		if s.active && f.ID == s.finger.ID && f.Origin == s.finger.Origin {
			s.follow(u, f)
			return
		}
	}
	if s.active && s.action == input.None && field.Contains(s.finger.Origin) && !s.finger.Dragged {
		u.In.Inject(input.Wait)
	}
	*s = Swipe{}
}

func (s *Swipe) follow(u *widget.UI, f input.Finger) {
	s.finger = f
	slide := f.Pos.Sub(s.anchor)
	switch toward := heading(slide, s.action); {
	case toward == s.action:
		s.anchor = f.Pos
	case slide.Len() >= swipeReach:
		if s.action, s.anchor = toward, f.Pos; s.age < walkDelay {
			s.age = 0
		}
	}
	if s.action == input.None {
		return
	}
	if s.age == 0 || s.age >= walkDelay {
		u.In.Inject(s.action)
	}
	s.age++
	s.drawPointer(u)
}

// drawPointer shows the direction held, beyond the finger that hides the spot.
func (s *Swipe) drawPointer(u *widget.UI) {
	const radius, size = 40, 30
	u.Ring(s.finger.Pos, radius, 3, widget.Cream.Alpha(0.5))
	for _, arm := range arms {
		if at := s.finger.Pos.Add(arm.along.Mul(radius)); arm.action == s.action {
			u.Disc(at, size*0.6, widget.Teal)
			u.Icon(arm.icon, paint.Around(at, size, size).Inset(3), widget.Cream)
		}
	}
}

// DrawField draws a place to swipe in, off the board.
func DrawField(u *widget.UI, r paint.Rect) {
	u.Well(r)
	for _, arm := range arms {
		at := r.Center().Add(paint.Pt(arm.along.X*(r.W/2-16), arm.along.Y*(r.H/2-16)))
		u.Icon(arm.icon, paint.Around(at, 20, 20), widget.Muted.Alpha(0.6))
	}
	words := r.InsetXY(28, 0).Centered(r.W, 44)
	u.FitText("Swipe and hold", words.CutTop(24), widget.Small.In(widget.Cream).Centered())
	u.FitText("Tap to wait", words, widget.Small.Centered())
}

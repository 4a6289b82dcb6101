package widget

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

const (
	wheelStep = 70
	barRoom   = 14
	ringRoom  = 6 // kept clear around the contents, for focus rings
)

// A Scroll is an area whose contents may be taller than it is. The wheel, a
// drag and its bar move it, and it follows the focus. The zero Scroll is at the top.
type Scroll struct {
	offset, target float32
	fling          float32
	height         float32 // of the contents, in the last update
	view           paint.Rect
	dragging       bool
	pinned         bool // a control inside has the drag
	firstStop      int
	clip           paint.Clip
	outer          *Scroll
}

// Begin gives the rectangle to cut the contents from. Pass what is left of it to End.
func (s *Scroll) Begin(u *UI, view paint.Rect) paint.Rect {
	s.view, s.firstStop, s.outer, u.scroll = view, len(u.focus.stops), u.scroll, s
	s.steer(u)
	s.clip = u.Viewport(view.Inset(-ringRoom))
	if s.height > view.H+1 {
		view.W -= barRoom
	}
	return paint.XYWH(view.X, view.Y-u.Snap(s.offset), view.W, 1<<20)
}

// End closes the area.
func (s *Scroll) End(u *UI, rest paint.Rect) {
	s.close(u, rest)
	f := u.focus
	if f.moved && f.index >= s.firstStop && f.index < len(f.stops) {
		s.Reveal(f.stops[f.index].rect.InsetXY(0, -RowHeight))
	}
	if len(f.stops) == s.firstStop {
		s.readKeys(u.In)
	}
}

func (s *Scroll) close(u *UI, rest paint.Rect) {
	u.Unclip(s.clip)
	u.scroll = s.outer
	s.height = rest.Y + u.Snap(s.offset) - s.view.Y
	if s.height > s.view.H+1 {
		bar := s.bar()
		length := max(36, bar.H*bar.H/s.height)
		u.Round(bar, 3, Muted.Alpha(0.18))
		u.Round(paint.XYWH(bar.X, bar.Y+(bar.H-length)*min(1, s.offset/s.most()), bar.W, length), 3, Muted.Mix(Raised, 0.25))
	}
}

// KeepDrag says that a control has a use for the drag under way, so that the area around it stays put.
func (u *UI) KeepDrag() {
	if u.scroll != nil {
		u.scroll.pinned = true
	}
}

// Reveal scrolls as little as brings r, where it is drawn now, into view.
func (s *Scroll) Reveal(r paint.Rect) {
	if r.H < s.view.H || r.Intersect(s.view).Empty() {
		top := r.Y - s.view.Y + s.offset
		s.target = min(max(s.target, top+r.H-s.view.H), top)
	}
}

func (s *Scroll) bar() paint.Rect { return paint.XYWH(s.view.Right()-6, s.view.Y, 6, s.view.H) }

func (s *Scroll) most() float32 { return max(0, s.height-s.view.H) }

// readKeys scrolls contents that have no control for the focus to walk through.
func (s *Scroll) readKeys(in *input.State) {
	switch {
	case s.target > 0 && in.TakeRepeated(input.Up):
		s.target -= wheelStep
	case s.target < s.most() && in.TakeRepeated(input.Down):
		s.target += wheelStep
	case in.TakeRepeated(input.PageUp):
		s.target -= s.view.H * 0.9
	case in.TakeRepeated(input.PageDown):
		s.target += s.view.H * 0.9
	}
}

func (s *Scroll) steer(u *UI) {
	p := &u.In.Pointer
	if p.Over(s.view) {
		s.target -= p.Wheel.Y * wheelStep
	}
	if !p.Down && !p.Released {
		s.dragging, s.pinned = false, false
	}
	switch travel := p.Pos.Sub(p.Origin); {
	case !p.Down:
		s.target += s.fling
		s.fling *= 0.94
	case s.most() == 0 || s.pinned:
	case p.Hovers && s.bar().InsetXY(-6, 0).Contains(p.Origin):
		s.dragging, s.target = true, (p.Pos.Y-s.view.Y-18)/(s.view.H-36)*s.most()
	case s.dragging || p.Dragged && s.view.Contains(p.Origin) && travel.Y*travel.Y > travel.X*travel.X:
		s.dragging, s.fling = true, (s.fling-p.Delta.Y)/2
		s.target -= p.Delta.Y
	default:
		s.fling = 0
	}
	if s.fling*s.fling < 0.1 {
		s.fling = 0
	}
	s.target = paint.Clamp(s.target, 0, s.most())
	if left := s.target - s.offset; s.dragging || u.Calm || left*left < 0.25 {
		s.offset = s.target
	} else {
		s.offset += left * 0.3
	}
}

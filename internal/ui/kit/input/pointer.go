package input

import "marchingorder/internal/ui/kit/paint"

// dragSlop is how far a press may wander, in units, and still be a click.
const dragSlop = 8

// A Press is the state of one pointer button.
type Press struct{ Down, Pressed, Released bool }

func (p *Press) set(down bool) {
	*p = Press{Down: down, Pressed: down && !p.Down, Released: !down && p.Down}
}

// A Pointer is the mouse, or the first finger. Positions are in canvas units.
type Pointer struct {
	Press                   // the left button, or the finger
	Secondary, Middle Press // the mouse's other buttons

	Pos     paint.Point
	Delta   paint.Point // since the last update
	Origin  paint.Point // where the press began
	Dragged bool        // the press has wandered too far to be a click
	Hovers  bool        // it is a mouse in use, so Pos counts with no button down
	Wheel   paint.Point // in notches; positive is up and left

	// Two fingers give no Press. Pos is then between them.
	Pinching bool
	Pinch    float32 // how many times further apart they are than at the last update

	fingers int
	spread  float32
}

// Clicked reports whether a press ended in this update without having wandered.
func (p *Pointer) Clicked() bool { return p.Released && !p.Dragged }

// Over reports whether the pointer is on r.
func (p *Pointer) Over(r paint.Rect) bool {
	return (p.Hovers || p.Down || p.Released || p.Pinching) && r.Contains(p.Pos)
}

func (p *Pointer) follow(pos paint.Point, down bool) {
	p.Delta, p.Pos = pos.Sub(p.Pos), pos
	p.set(down)
	if p.Pressed {
		p.Origin, p.Dragged = pos, false
	}
	p.Dragged = p.Dragged || p.Down && pos.Sub(p.Origin).Len() > dragSlop
}

func (p *Pointer) readMouse(r *Reading, scale float32) {
	p.follow(r.Mouse.Mul(1/scale), r.Click[0])
	p.Secondary.set(r.Click[1])
	p.Middle.set(r.Click[2])
	p.Wheel, p.Pinch, p.Pinching, p.fingers = r.Wheel, 1, false, 0
}

func (p *Pointer) readFingers(fingers []Finger) {
	p.Wheel, p.Pinch, p.Hovers = paint.Point{}, 1, false
	switch len(fingers) {
	case 0:
		p.follow(p.Pos, false)
		p.Pinching = false
	case 1:
		// The finger left over from a pinch must not press what it rests on.
		p.follow(fingers[0].Pos, !p.Pinching)
	default:
		a, b := fingers[0].Pos, fingers[1].Pos
		p.follow(a.Add(b).Mul(0.5), false)
		spread := max(a.Sub(b).Len(), 1)
		if p.fingers > 1 {
			p.Pinch = spread / p.spread
		}
		p.Pinching, p.Dragged, p.spread = true, true, spread
	}
	if len(fingers) != p.fingers {
		p.Delta = paint.Point{}
	}
	p.fingers = len(fingers)
}

// Disown makes a press that is under way belong to nothing, so that it cannot
// end as a click on a screen that has opened since.
func (p *Pointer) Disown() { p.Origin, p.Dragged = paint.Pt(-1, -1), true }

package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A Tint scales the channels of a sprite's premultiplied colours.
type Tint struct{ R, G, B, A float32 }

// RGB makes an opaque tint from 0xRRGGBB.
func RGB(hex uint32) Tint {
	return Tint{float32(hex>>16&0xff) / 255, float32(hex>>8&0xff) / 255, float32(hex&0xff) / 255, 1}
}

// Fade gives t with its opacity scaled.
func (t Tint) Fade(opacity float32) Tint {
	return Tint{t.R * opacity, t.G * opacity, t.B * opacity, t.A * opacity}
}

// A Sprite is a rectangle of the texture, laid on a parallelogram of the board.
type Sprite struct {
	Src          Rect // in the pixels of Tileset.Image
	Pos          Vec  // where the top left corner of Src goes
	Across, Down Vec  // from there to its top right and bottom left corners
	Tint         Tint
}

// A Corner is a point on the board, and the point of the texture that goes there.
type Corner struct{ Dst, Src Vec }

// Corners gives the top left, top right, bottom left and bottom right corners.
func (s Sprite) Corners() [4]Corner {
	return [4]Corner{
		{s.Pos, s.Src.Min},
		{s.Pos.Add(s.Across), Vec{s.Src.Max.X, s.Src.Min.Y}},
		{s.Pos.Add(s.Down), Vec{s.Src.Min.X, s.Src.Max.Y}},
		{s.Pos.Add(s.Across).Add(s.Down), s.Src.Max},
	}
}

// A List is sprites in the order of drawing.
//
// Whatever adds to a list returns the part that it added, which can be moved,
// turned and tinted in place until more is added.
type List []Sprite

// Reset empties the list and keeps its memory.
func (l *List) Reset() { *l = (*l)[:0] }

// Add draws a frame of art for the cell whose top left corner is at.
func (l *List) Add(art assets.Art, frame int, at Vec) List {
	f := art.Frame(frame)
	if f.Width == 0 {
		return nil
	}
	return l.put(source(f), at.Add(inCells(f.Left, f.Top)), inCells(f.Width, f.Height))
}

func source(f assets.Cutout) Rect {
	return Rect{Vec{float32(f.X), float32(f.Y)}, Vec{float32(f.X + f.Width), float32(f.Y + f.Height)}}
}

func inCells(x, y int16) Vec {
	return Vec{float32(x) / assets.CellPixels, float32(y) / assets.CellPixels}
}

func (l *List) put(src Rect, at, size Vec) List {
	// Filling the sprite in where it lies is much faster than copying one there.
	*l = append(*l, Sprite{})
	added := (*l)[len(*l)-1:]
	s := &added[0]
	s.Src, s.Pos, s.Across.X, s.Down.Y, s.Tint = src, at, size.X, size.Y, Tint{1, 1, 1, 1}
	return added
}

// Fill draws a rectangle of flat colour.
func (l *List) Fill(r Rect, tint Tint) List {
	return l.put(source(assets.Solid.Frame(0)), r.Min, r.Size()).Tint(tint)
}

// Number draws n, which must not be negative, in white digits with an outline.
func (l *List) Number(n int, centre Vec, height float32) List {
	const digitHeight, advance = 0.44, 0.29
	start, count := len(*l), 0
	for ; count == 0 || n > 0; n /= 10 {
		l.Add(assets.Digit, n%10, centre.Sub(Vec{0.5 + advance*float32(count), 0.5}))
		count++
	}
	return (*l)[start:].Move(Vec{X: advance * float32(count-1) / 2}).Scale(centre, height/digitHeight, height/digitHeight)
}

// Move shifts the sprites.
func (l List) Move(by Vec) List {
	for i := range l {
		l[i].Pos = l[i].Pos.Add(by)
	}
	return l
}

// Scale stretches the sprites away from a point. A negative factor mirrors them.
func (l List) Scale(about Vec, x, y float32) List { return l.transform(about, Vec{X: x}, Vec{Y: y}) }

// Rotate turns the sprites clockwise round a point. A whole turn is 1.
func (l List) Rotate(about Vec, turns float32) List {
	up := bearing(turns)
	return l.transform(about, Vec{-up.Y, up.X}, up.Mul(-1))
}

// Face turns sprites that point north so that they point toward d.
func (l List) Face(about Vec, d world.Dir) List {
	d = max(d, world.North)
	return l.transform(about, toward(d.Right()), toward(d.Back()))
}

// transform maps the unit steps east and south to x and y.
func (l List) transform(about, x, y Vec) List {
	apply := func(v Vec) Vec { return x.Mul(v.X).Add(y.Mul(v.Y)) }
	for i := range l {
		s := &l[i]
		s.Pos, s.Across, s.Down = about.Add(apply(s.Pos.Sub(about))), apply(s.Across), apply(s.Down)
	}
	return l
}

// Tint multiplies the sprites' colours.
func (l List) Tint(t Tint) List {
	for i := range l {
		old := l[i].Tint
		l[i].Tint = Tint{old.R * t.R, old.G * t.G, old.B * t.B, old.A * t.A}
	}
	return l
}

// Fade scales the sprites' opacity.
func (l List) Fade(opacity float32) List { return l.Tint(Tint{opacity, opacity, opacity, opacity}) }

// fit draws a frame that points north, turned toward d and as large as fits in r.
func (l *List) fit(art assets.Art, frame int, r Rect, d world.Dir) List {
	src, room := source(art.Frame(frame)), r.Size()
	if d == world.East || d == world.West {
		room = Vec{room.Y, room.X}
	}
	size := src.Size().Mul(min(room.X/src.Size().X, room.Y/src.Size().Y))
	return l.put(src, around(r.Centre(), size).Min, size).Face(r.Centre(), d)
}

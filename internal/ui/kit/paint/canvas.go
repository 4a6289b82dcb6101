// Package paint records a frame as a list of textured quads. Recording needs no
// window and, once its caches are warm, allocates nothing. A Renderer sends the
// list to the graphics card, and only when it differs from the one before.
package paint

import (
	"image"
	"iter"
	"slices"
	"strconv"
)

// A Quad is a parallelogram in pixels: Origin, Origin+Across, Origin+Down and their sum.
// Origin shows the top left of Src, which a negative size mirrors.
type Quad struct {
	Origin, Across, Down Point
	Src                  Rect
	Top, Bottom          Tint
}

// A Brush is what the quads of one draw call share.
type Brush struct {
	Texture *Texture
	Smooth  bool
	// Scissor is empty for quads that were cut to the clip as they were added.
	Scissor image.Rectangle
}

// A batch is a run of quads with one Brush.
type batch struct {
	Brush
	end int
}

// A Label is a piece of text in the frame, and where it is.
type Label struct {
	Text string
	Rect Rect
	Flaw Flaw
}

// A Flaw is why a Label cannot be read in full. Tests allow none.
type Flaw uint8

// The flaws.
const (
	NoFlaw Flaw = iota
	CutShort
	OverTheEdge // of the window, of a Clip, or of the room for a paragraph
	TooSmall
)

func (f Flaw) String() string {
	return [...]string{"whole", "cut short", "over the edge", "too small"}[f]
}

// A Canvas is one frame being recorded. It is measured in units, of which there
// are Scale pixels each; edges are rounded to whole pixels, so they stay crisp.
type Canvas struct {
	// Opacity and Shift apply to all that is drawn while they are set.
	Opacity float32
	Shift   Point

	frame   int // counts the calls of Begin
	scale   float32
	size    image.Point
	clip    Rect // in pixels
	scrolls bool // the clip is a Viewport, or is within one
	quads   []Quad
	batches []batch
	labels  []Label
	atlas   atlas
	fonts   fonts
	numbers map[int]string
	shared  map[*image.RGBA]*Texture
}

// NewCanvas makes a canvas with empty caches.
func NewCanvas() *Canvas {
	return &Canvas{atlas: newAtlas(), fonts: newFonts(), numbers: map[int]string{}, shared: map[*image.RGBA]*Texture{}}
}

// Begin starts a frame of the given size in pixels.
func (c *Canvas) Begin(width, height int, scale float32) {
	c.frame++
	c.size, c.scale, c.Opacity, c.Shift = image.Pt(width, height), scale, 1, Point{}
	c.clip, c.scrolls = Rect{0, 0, float32(width), float32(height)}, false
	c.quads, c.batches, c.labels = c.quads[:0], c.batches[:0], c.labels[:0]
	if c.atlas.full {
		c.atlas.reset()
	}
}

// Bounds gives the whole canvas.
func (c *Canvas) Bounds() Rect {
	return Rect{0, 0, float32(c.size.X) / c.scale, float32(c.size.Y) / c.scale}
}

// Scale gives the number of pixels to a unit.
func (c *Canvas) Scale() float32 { return c.scale }

// Snap rounds a length to a whole number of pixels.
func (c *Canvas) Snap(v float32) float32 { return Round(v*c.scale) / c.scale }

// Labels lists the text drawn so far, so that a program can read the screen.
func (c *Canvas) Labels() []Label { return c.labels }

// Batches gives the frame, one draw call at a time.
func (c *Canvas) Batches() iter.Seq2[Brush, []Quad] {
	return func(yield func(Brush, []Quad) bool) {
		start := 0
		for _, b := range c.batches {
			if !yield(b.Brush, c.quads[start:b.end]) {
				return
			}
			start = b.end
		}
	}
}

// Number gives n in decimal without making garbage each frame.
func (c *Canvas) Number(n int) string {
	const mostRemembered = 1 << 14
	text, ok := c.numbers[n]
	if !ok {
		if len(c.numbers) > mostRemembered {
			clear(c.numbers)
		}
		text = strconv.Itoa(n)
		c.numbers[n] = text
	}
	return text
}

// A Clip is a clipping rectangle that was replaced.
type Clip struct {
	pixels  Rect
	scrolls bool
}

// Clip confines drawing to r as well. Use it as: defer c.Unclip(c.Clip(r)).
func (c *Canvas) Clip(r Rect) Clip {
	old := Clip{c.clip, c.scrolls}
	c.clip = c.clip.Intersect(c.pixels(r))
	return old
}

// Viewport is Clip for what scrolls or pans, where text may cross the edge.
func (c *Canvas) Viewport(r Rect) Clip {
	old := c.Clip(r)
	c.scrolls = true
	return old
}

// Unclip puts back what Clip replaced.
func (c *Canvas) Unclip(old Clip) { c.clip, c.scrolls = old.pixels, old.scrolls }

// Visible gives the part of the canvas that the clip leaves.
func (c *Canvas) Visible() Rect {
	k := 1 / c.scale
	return Rect{c.clip.X*k - c.Shift.X, c.clip.Y*k - c.Shift.Y, c.clip.W * k, c.clip.H * k}
}

func (c *Canvas) pixel(p Point) Point { return p.Add(c.Shift).Mul(c.scale) }

func (c *Canvas) pixels(r Rect) Rect {
	from, to := c.pixel(Point{r.X, r.Y}), c.pixel(Point{r.Right(), r.Bottom()})
	x, y := Round(from.X), Round(from.Y)
	return Rect{x, y, Round(to.X) - x, Round(to.Y) - y}
}

// Image draws part of a texture, stretched over dst.
func (c *Canvas) Image(t *Texture, src image.Rectangle, dst Rect, tint Color) {
	from, to := rectOf(src), c.pixels(dst)
	smooth := from.W != to.W || from.H != to.H
	if smooth {
		from = from.Inset(0.5) // so that no neighbour in the texture bleeds in
	}
	c.blit(t, smooth, from, to, tint, tint)
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// blit adds an upright quad, cut to the clip.
func (c *Canvas) blit(t *Texture, smooth bool, src, dst Rect, top, bottom Color) {
	cut := dst
	if dst.X < c.clip.X || dst.Y < c.clip.Y || dst.Right() > c.clip.Right() || dst.Bottom() > c.clip.Bottom() {
		cut = dst.Intersect(c.clip)
	}
	if cut.Empty() {
		return
	}
	if cut != dst {
		kx, ky := src.W/dst.W, src.H/dst.H
		src = Rect{src.X + (cut.X-dst.X)*kx, src.Y + (cut.Y-dst.Y)*ky, cut.W * kx, cut.H * ky}
		if top != bottom {
			top, bottom = top.Mix(bottom, (cut.Y-dst.Y)/dst.H), top.Mix(bottom, (cut.Bottom()-dst.Y)/dst.H)
		}
	}
	q := Quad{Origin: Point{cut.X, cut.Y}, Across: Point{X: cut.W}, Down: Point{Y: cut.H}, Src: src, Top: top.Tint()}
	if q.Bottom = q.Top; bottom != top {
		q.Bottom = bottom.Tint()
	}
	c.add(Brush{Texture: t, Smooth: smooth}, q)
}

// Sprites adds n quads of a texture, which may be at any angle and between pixels. The
// caller fills them in, and applies the Scale, Shift and Opacity. It gives none if none could show.
func (c *Canvas) Sprites(t *Texture, n int) []Quad {
	if c.clip.Empty() || n == 0 {
		return nil
	}
	start := len(c.quads)
	c.quads = slices.Grow(c.quads, n)[:start+n]
	c.extend(Brush{t, true, image.Rect(int(c.clip.X), int(c.clip.Y), int(c.clip.Right()), int(c.clip.Bottom()))})
	return c.quads[start:]
}

func (c *Canvas) add(b Brush, q Quad) {
	if c.Opacity < 1 {
		for i := range q.Top {
			q.Top[i], q.Bottom[i] = q.Top[i]*c.Opacity, q.Bottom[i]*c.Opacity
		}
	}
	if q.Top != (Tint{}) || q.Bottom != (Tint{}) {
		c.quads = append(c.quads, q)
		c.extend(b)
	}
}

// extend gives the latest quads a brush.
func (c *Canvas) extend(b Brush) {
	if n := len(c.batches); n == 0 || c.batches[n-1].Brush != b {
		c.batches = append(c.batches, batch{Brush: b})
	}
	c.batches[len(c.batches)-1].end = len(c.quads)
}

// Describe adds a Label for something that has a name but shows only a picture.
func (c *Canvas) Describe(name string, r Rect) {
	c.labels = append(c.labels, Label{Text: name, Rect: r})
}

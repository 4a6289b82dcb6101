package paint

import "strings"

// An Align says where text sits across its rectangle.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// A Style says how text looks. Its methods give changed copies.
type Style struct {
	Size  float32
	Bold  bool
	Color Color
	Align Align
}

// In changes the colour.
func (s Style) In(color Color) Style { s.Color = color; return s }

// Sized changes the size.
func (s Style) Sized(size float32) Style { s.Size = size; return s }

// Centered centres the text.
func (s Style) Centered() Style { s.Align = AlignCenter; return s }

// Righted sets the text against the right edge.
func (s Style) Righted() Style { s.Align = AlignRight; return s }

// LineHeight gives the distance from one line to the next.
func (s Style) LineHeight() float32 { return s.Size * lineHeight }

// TextWidth measures one line.
func (c *Canvas) TextWidth(text string, s Style) float32 { return c.face(s).width(text) / c.scale }

// Text draws one line, centred between r's top and bottom. What does not fit is
// cut short with an ellipsis.
func (c *Canvas) Text(text string, r Rect, s Style) {
	box := c.pixels(r)
	f := c.face(s)
	if text == "" || box.Inset(-float32(f.pixels)).Intersect(c.clip).Empty() {
		return
	}
	c.labels = append(c.labels, Label{text, r})
	width, tail := f.width(text), ""
	if width > box.W+1.5 {
		tail = "…"
		text = strings.TrimRight(text[:f.fits(text, box.W-f.width(tail))], " ")
		width = f.width(text) + f.width(tail)
	}
	x := box.X + Round((box.W-width)*float32(s.Align)/2)
	baseline := Round(box.Y + (box.H+float32(f.pixels)*capHeight)/2)
	c.run(f, tail, c.run(f, text, x, baseline, s.Color), baseline, s.Color)
}

// FitText is Text, but makes the type up to a third smaller before cutting it short.
func (c *Canvas) FitText(text string, r Rect, s Style) {
	if width := c.TextWidth(text, s); width > r.W {
		s.Size = max(s.Size*2/3, s.Size*r.W/width-0.5/c.scale)
	}
	c.Text(text, r, s)
}

// fits gives the length in bytes of the most of text that is no wider than width.
func (f *face) fits(text string, width float32) int {
	for i, r := range text {
		if width -= f.advance(r); width < 0 {
			return i
		}
	}
	return len(text)
}

// WrapLine splits off as many words as fit in width, or up to a line break.
// Line and rest are parts of text; at most one character between them is dropped.
func (c *Canvas) WrapLine(text string, width float32, s Style) (line, rest string) {
	f, room, space := c.face(s), width*c.scale+0.5, -1
	for i, r := range text {
		switch r {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		if room -= f.advance(r); room < 0 && space >= 0 {
			return text[:space], text[space+1:]
		} else if room < 0 && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// Paragraph draws wrapped text down from the top of r, whatever r's height, and
// gives the height that it took.
func (c *Canvas) Paragraph(text string, r Rect, s Style) float32 {
	top := r.Y
	for line := ""; text != ""; {
		line, text = c.WrapLine(text, r.W, s)
		c.Text(line, r.CutTop(s.LineHeight()), s)
	}
	return r.Y - top
}

// ParagraphHeight gives the height that Paragraph would take.
func (c *Canvas) ParagraphHeight(text string, width float32, s Style) float32 {
	var height float32
	for ; text != ""; height += s.LineHeight() {
		_, text = c.WrapLine(text, width, s)
	}
	return height
}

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

// SmallestText is the size of the smallest type that can be read.
const SmallestText = 11

// Text draws one line, centred between r's top and bottom. What does not fit is
// cut short with an ellipsis, which is a Flaw: see FitText, Paragraph and Excerpt.
func (c *Canvas) Text(text string, r Rect, s Style) { c.label(text, r, c.line(text, r, s)) }

// Excerpt is Text for what may be cut short, because the whole of it is a step
// away: a file's name in a list, or the first words of a hint.
func (c *Canvas) Excerpt(text string, r Rect, s Style) {
	c.line(text, r, s)
	c.label(text, r, NoFlaw)
}

func (c *Canvas) label(text string, r Rect, flaw Flaw) {
	if text != "" && (flaw != NoFlaw || !c.pixels(r).Inset(-SmallestText*c.scale).Intersect(c.clip).Empty()) {
		c.labels = append(c.labels, Label{text, r, flaw})
	}
}

func (c *Canvas) line(text string, r Rect, s Style) (flaw Flaw) {
	box, f := c.pixels(r), c.face(s)
	if text == "" || c.scrolls && box.Inset(-float32(f.pixels)).Intersect(c.clip).Empty() {
		return NoFlaw
	}
	width, tail := f.width(text), ""
	if width > box.W+1.5 {
		tail, flaw = "…", CutShort
		text = strings.TrimRight(text[:f.fits(text, box.W-f.width(tail))], " ")
		width = f.width(text) + f.width(tail)
	}
	x, height := box.X+Round((box.W-width)*float32(s.Align)/2), float32(f.pixels)*capHeight
	baseline := Round(box.Y + (box.H+height)/2)
	c.run(f, tail, c.run(f, text, x, baseline, s.Color), baseline, s.Color)
	switch room := c.clip.Inset(-2); {
	case s.Size < SmallestText:
		return TooSmall
	case !c.scrolls && (x < room.X || x+width > room.Right() || baseline-height < room.Y || baseline > room.Bottom()):
		return OverTheEdge
	}
	return flaw
}

// FitText draws all of text in the middle of r's height. It makes the type a
// little smaller, or else wraps it, in the largest type at which it fits. Only
// what will not fit in the smallest is cut short.
func (c *Canvas) FitText(text string, r Rect, s Style) {
	const pitch, slight = 1.15, 0.82
	width := c.TextWidth(text, s)
	if width <= r.W {
		c.Text(text, r, s)
		return
	}
	smallest, oneLine := min(s.Size, SmallestText+1), s.Size*r.W/width-0.5/c.scale
	if oneLine >= max(smallest, s.Size*slight) {
		c.Text(text, r, s.Sized(oneLine))
		return
	}
	for ; s.Size >= max(smallest, oneLine); s.Size-- {
		if lines, whole := c.countLines(text, r.W, s); whole && float32(lines)*s.Size*pitch <= r.H+2 {
			rows, flaw := Around(r.Center(), r.W, float32(lines)*s.Size*pitch), NoFlaw
			for line, rest := "", text; rest != ""; {
				line, rest = c.WrapLine(rest, r.W, s)
				flaw = max(flaw, c.line(line, rows.CutTop(s.Size*pitch), s))
			}
			c.label(text, r, flaw)
			return
		}
	}
	c.Text(text, r, s.Sized(max(smallest, oneLine)))
}

// countLines gives the number of lines that text wraps to, and whether its words stay whole.
func (c *Canvas) countLines(text string, width float32, s Style) (lines int, whole bool) {
	for whole = true; text != ""; lines++ {
		line, rest := c.WrapLine(text, width, s)
		text, whole = rest, whole && (rest == "" || len(line)+len(rest) < len(text))
	}
	return lines, whole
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

// Paragraph draws wrapped text down from the top of r, and gives the height that
// it took. Lines that pass the foot of r are drawn too, with a Flaw.
func (c *Canvas) Paragraph(text string, r Rect, s Style) float32 {
	top := r.Y
	for line := ""; text != ""; {
		line, text = c.WrapLine(text, r.W, s)
		row := r.CutTop(s.LineHeight())
		flaw := c.line(line, row, s)
		if r.H < -row.H/3 {
			flaw = OverTheEdge
		}
		c.label(line, row, flaw)
	}
	return r.Y - top
}

// ParagraphHeight gives the height that Paragraph would take.
func (c *Canvas) ParagraphHeight(text string, width float32, s Style) float32 {
	lines, _ := c.countLines(text, width, s)
	return float32(lines) * s.LineHeight()
}

package workbench

import (
	"slices"

	"marchingorder/internal/routeedit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const (
	astrayColor paint.Color = 0xffa94dff

	rowHeight   = 26
	gutterWidth = 44 // for the number of each row's first move
	wordPadding = 5
)

var wordStyle = widget.Strong.Sized(16).Centered()

// A routeText shows a route as wrapped words, with the cursor and the selection.
type routeText struct {
	words  map[routeedit.Move]word
	rows   []int // the first move of each
	scroll widget.Scroll

	route  *routeedit.Route // that rows are for
	size   paint.Point      // and the width and scale
	cursor routeedit.Place  // that was last brought into view
	reveal bool
}

type word struct {
	text  string
	width float32
}

func (t *routeText) word(c *screen.Context, m routeedit.Move, rules world.Ruleset) word {
	w, known := t.words[m]
	if !known {
		w.text = m.Text(rules)
		w.width = max(c.TextWidth(w.text, wordStyle), 14) + 2*wordPadding
		t.words[m] = w
	}
	return w
}

func (t *routeText) wrap(c *screen.Context, e *routeedit.Editor, width float32) {
	size := paint.Pt(width, c.Scale())
	if t.route == e.Route() && t.size == size {
		return
	}
	if t.size != size {
		t.words = map[routeedit.Move]word{}
	}
	t.route, t.size, t.rows, t.reveal = e.Route(), size, append(t.rows[:0], 0), true
	room := width
	for i, m := range t.route.Moves {
		w := t.word(c, m, e.Rules())
		if room -= w.width; room < 0 && i > t.rows[len(t.rows)-1] {
			t.rows, room = append(t.rows, i), width-w.width
		}
	}
}

func (t *routeText) rowOf(move int) int {
	row, first := slices.BinarySearch(t.rows, move)
	if !first {
		row--
	}
	return max(row, 0)
}

// end gives the move after a row's last.
func (t *routeText) end(row int) int {
	if row+1 < len(t.rows) {
		return t.rows[row+1]
	}
	return len(t.route.Moves)
}

// rowsAway gives the move that is as far along another row as a move is along its own.
func (t *routeText) rowsAway(move, by int) int {
	switch row := t.rowOf(move); {
	case row+by < 0:
		return 0
	case row+by >= len(t.rows):
		return routeedit.MaxMoves
	default:
		return min(t.rows[row+by]+move-t.rows[row], t.end(row+by))
	}
}

// draw draws only the rows that are in view, and lets the pointer move the cursor and select.
func (t *routeText) draw(c *screen.Context, e *routeedit.Editor, r paint.Rect) {
	const barRoom = 14
	c.Well(r)
	c.Solid(r)
	r = r.Inset(6)
	t.wrap(c, e, r.W-gutterWidth-barRoom)
	rest := t.scroll.Begin(c.UI, r)
	all := rest.CutTop(rowHeight * float32(len(t.rows)))
	rowAt := func(row int) paint.Rect { return paint.XYWH(all.X, all.Y+rowHeight*float32(row), all.W, rowHeight) }
	t.readPointer(c, e, r, all)
	if t.reveal || t.cursor != e.Cursor() {
		t.scroll.Reveal(rowAt(t.rowOf(e.Cursor().Move)).InsetXY(0, -min(rowHeight, (r.H-rowHeight)/2-1)))
		t.cursor, t.reveal = e.Cursor(), false
	}
	for row := max(int((r.Y-all.Y)/rowHeight)-1, 0); row < len(t.rows) && rowAt(row).Y < r.Bottom()+6; row++ {
		t.drawRow(c, e, row, rowAt(row))
	}
	// These write moves or move the cursor, and must not scroll.
	c.In.TakeRepeated(input.Up)
	c.In.TakeRepeated(input.Down)
	t.scroll.End(c.UI, rest)
}

// readPointer selects by a drag of the mouse. A finger's drag scrolls.
func (t *routeText) readPointer(c *screen.Context, e *routeedit.Editor, view, all paint.Rect) {
	p := &c.In.Pointer
	if !view.Contains(p.Origin) || p.Origin.X > all.Right() || p.Hovers && !p.Down || !p.Hovers && !p.Clicked() {
		return
	}
	c.KeepDrag()
	row := paint.Clamp(int((p.Pos.Y-all.Y)/rowHeight), 0, len(t.rows)-1)
	move, x := t.rows[row], all.X+gutterWidth
	for ; move < t.end(row); move++ {
		width := t.word(c, t.route.Moves[move], e.Rules()).width
		if x += width; x-width/2 > p.Pos.X {
			break
		}
	}
	e.MoveTo(move, p.Hovers && (!p.Pressed || c.In.Mods&input.Shift != 0))
}

func (t *routeText) drawRow(c *screen.Context, e *routeedit.Editor, row int, r paint.Rect) {
	c.FitText(c.Number(t.rows[row]+1), r.CutLeft(gutterWidth).Move(-8, 0), widget.Small.Sized(13).In(widget.Muted.Alpha(0.7)).Righted())
	cursor, report := e.Cursor(), t.route.Report()
	from, to := e.Selection()
	caret := r.X
	for i := t.rows[row]; i < t.end(row); i++ {
		m := t.route.Moves[i]
		w := t.word(c, m, e.Rules())
		box := r.CutLeft(min(w.width, r.W))
		ink, ground := colorsOf(report, i, i < cursor.Move)
		if i >= from && i < to {
			ink, ground = widget.Cream, widget.Teal
		}
		c.Fill(box.InsetXY(0, 2), ground)
		c.FitText(w.text, box, wordStyle.In(ink))
		if i < cursor.Move {
			caret = box.Right()
		} else if i == cursor.Move {
			caret += box.W * float32(cursor.Steps) / float32(m.Steps)
		}
	}
	if t.rowOf(cursor.Move) == row {
		c.Round(paint.XYWH(caret-1.5, r.Y+1, 3, r.H-2), 1.5, widget.Brass)
	}
}

// colorsOf gives the colours of a move's word and of what is behind it.
func colorsOf(report *routeedit.Report, move int, passed bool) (ink, ground paint.Color) {
	if ink = widget.Muted; passed {
		ink = widget.Cream
	}
	switch {
	case report == nil:
	case move >= report.Played:
		return widget.Muted.Alpha(0.35), 0
	case move == report.Played-1 && report.End.Outcome == world.Won:
		return widget.Ink, widget.Mint
	case move == report.Played-1 && report.End.Outcome == world.Lost:
		return widget.Cream, widget.Red
	case move == report.Astray || move == report.Stalled:
		return widget.Ink, astrayColor
	case report.Astray >= 0 && move > report.Astray:
		return ink.Mix(astrayColor, 0.6), 0
	}
	return ink, 0
}

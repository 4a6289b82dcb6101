package widget

import (
	"sort"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// Cells describes what a Grid holds.
type Cells struct {
	Count  int
	Width  float32 // the least width of a cell; 0 makes a list, of one column
	Height float32
	Aspect float32 // this share of a cell's width is added to its height
	Gap    float32
	Groups []Group // in order
}

// A Group starts a new row, under a heading.
type Group struct {
	First int
	Title string
}

// A Grid is a scrolling list or grid with a cursor. It is one stop for the
// focus, and draws only the cells in view, so it may hold any number.
type Grid struct {
	Cursor int

	scroll Scroll
	rows   []gridRow
	shown  int // the cursor as last brought into view, plus 1
}

type gridRow struct {
	first, count int
	top          float32
	title        string
}

const groupHeading = 44

// Show calls draw for each cell in view, and gives the one that was chosen, or -1.
func (g *Grid) Show(u *UI, r paint.Rect, cells Cells, draw func(i int, r paint.Rect, state Response)) int {
	whole, chosen := u.Control(r), -1
	body := g.scroll.Begin(u, r)
	columns := 1
	if cells.Width > 0 {
		columns = max(1, int((r.W-barRoom+cells.Gap)/(cells.Width+cells.Gap)))
	}
	cellHeight := cells.Height + cells.Aspect*body.Column(0, columns, cells.Gap).W
	height := g.layOut(cells, columns, cellHeight)
	g.Cursor = paint.Clamp(g.Cursor, 0, cells.Count-1)
	if whole.Focused && cells.Count > 0 {
		g.steer(u, cells.Count, max(1, int(r.H/(cellHeight+cells.Gap))))
		if whole.Chosen && !u.In.Pointer.Released {
			chosen = g.Cursor
		}
	}
	for _, row := range g.rows {
		strip := paint.XYWH(body.X, body.Y+row.top, body.W, cellHeight)
		if strip.InsetXY(0, -groupHeading).Intersect(r).Empty() {
			continue
		}
		if heading := strip.Move(0, -groupHeading); row.title != "" {
			u.Section(&heading, row.title)
		}
		for i := row.first; i < row.first+row.count; i++ {
			cell := strip.Column(i-row.first, columns, cells.Gap)
			state := u.Touchable(cell)
			if state.Chosen {
				g.Cursor, chosen = i, i
			}
			state.Focused = whole.Focused && i == g.Cursor
			draw(i, cell, state)
		}
	}
	if chosen >= 0 {
		u.Cue = CueChoose
	}
	g.scroll.close(u, body.Move(0, height))
	g.follow(body, cellHeight)
	return chosen
}

// follow brings a cursor that has moved into view: at once, when the grid first shows.
func (g *Grid) follow(body paint.Rect, cellHeight float32) {
	if len(g.rows) == 0 || g.shown == g.Cursor+1 {
		return
	}
	row := g.rows[g.rowOf(g.Cursor)]
	margin := paint.Clamp((g.scroll.view.H-cellHeight)/2-1, 0, groupHeading)
	g.scroll.Reveal(paint.XYWH(body.X, body.Y+row.top-margin, body.W, cellHeight+2*margin))
	if g.shown == 0 {
		g.scroll.target = paint.Clamp(g.scroll.target, 0, g.scroll.most())
		g.scroll.offset = g.scroll.target
	}
	g.shown = g.Cursor + 1
}

func (g *Grid) layOut(cells Cells, columns int, cellHeight float32) (height float32) {
	g.rows = g.rows[:0]
	groups := cells.Groups
	for first := 0; first < cells.Count; {
		row := gridRow{first: first, count: min(columns, cells.Count-first)}
		for len(groups) > 0 && groups[0].First <= first {
			row.title, groups = groups[0].Title, groups[1:]
		}
		if len(groups) > 0 {
			row.count = min(row.count, groups[0].First-first)
		}
		if row.title != "" {
			height += groupHeading
		}
		row.top = height
		g.rows = append(g.rows, row)
		first, height = first+row.count, height+cellHeight+cells.Gap
	}
	return max(0, height-cells.Gap)
}

func (g *Grid) rowOf(cell int) int {
	return sort.Search(len(g.rows), func(i int) bool { return g.rows[i].first > cell }) - 1
}

// steer moves the cursor. At an edge it leaves the key for the focus to use.
func (g *Grid) steer(u *UI, count, page int) {
	in, at, last := u.In, g.rowOf(g.Cursor), len(g.rows)-1
	column, wide := g.Cursor-g.rows[at].first, len(g.rows) < count
	inRow := func(n int) int {
		row := g.rows[paint.Clamp(n, 0, last)]
		return row.first + min(column, row.count-1)
	}
	to := g.Cursor
	switch {
	case at > 0 && in.TakeRepeated(input.Up):
		to = inRow(at - 1)
	case at < last && in.TakeRepeated(input.Down):
		to = inRow(at + 1)
	case wide && column > 0 && in.TakeRepeated(input.Left):
		to--
	case wide && column < g.rows[at].count-1 && in.TakeRepeated(input.Right):
		to++
	case in.TakeRepeated(input.PageUp):
		to = inRow(at - page)
	case in.TakeRepeated(input.PageDown):
		to = inRow(at + page)
	case in.Take(input.First):
		to = 0
	case in.Take(input.Last):
		to = count - 1
	}
	set(u, &g.Cursor, to)
}

// Point moves the cursor without scrolling, as when it follows the mouse.
func (g *Grid) Point(cell int) { g.Cursor, g.shown = cell, cell+1 }

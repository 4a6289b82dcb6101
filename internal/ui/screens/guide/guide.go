// Package guide is the screen that says what every tile, monster and skill does.
// It has few words of its own: most come from the catalogues in package world.
package guide

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// An entry explains one thing.
type entry struct {
	name, text string
	subject    any          // a world.Kind, a world.Foe or the like, by which a level's own page finds it
	tiles      []world.Tile // its pictures, which take turns
	figure     figure       // in place of tiles
	cells      int          // across its figure, if more than one
	hearts     int
}

type page struct {
	name    string
	entries []entry
	groups  []widget.Group

	textWidth, textHeight float32 // of its longest text, as last measured
}

func (p *page) add(group string, entries ...entry) {
	if len(p.groups) == 0 || p.groups[len(p.groups)-1].Title != group {
		p.groups = append(p.groups, widget.Group{First: len(p.entries), Title: group})
	}
	p.entries = append(p.entries, entries...)
}

type guide struct {
	pages []page
	names []string
	tab   int
	grid  widget.Grid
	view  board.View
}

// Open shows the guide. With a level, it opens at what that level holds.
func Open(c *screen.Context, level *world.Level) {
	g := &guide{pages: append(tilePages(), rulesPage(), bandPage(), foesPage(), livePage())}
	if level != nil {
		g.pages = slices.Insert(g.pages, 0, g.pageFor(level))
	}
	for _, p := range g.pages {
		g.names = append(g.names, p.name)
	}
	c.Push(g)
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

// pageFor picks the entries for what is on a level's map and in its fights.
func (g *guide) pageFor(level *world.Level) page {
	present := map[any]bool{}
	for _, cell := range level.All() {
		for _, t := range cell.Tiles() {
			if present[t.Kind] = true; t.Wires() != 0 {
				present[wire{}] = true
			}
		}
	}
	if len(level.Encounters) > 0 {
		addFightSubjects(present, level)
	}
	own := page{name: "This level"}
	for _, p := range g.pages {
		for _, e := range p.entries {
			if _, isTile := e.subject.(world.Kind); present[e.subject] && (isTile || e.subject == wire{}) {
				own.add("", e)
			} else if present[e.subject] {
				own.add("In its fights", e)
			}
		}
	}
	return own
}

// The measures of an entry's card.
const (
	cardMargin  = 8
	pictureSide = 72
	nameHeight  = 24
)

func (g *guide) Update(c *screen.Context) {
	frame := c.Page("Guide", "What everything does")
	if g.turnPage(c, widget.Next(&frame.Body)) {
		g.grid = widget.Grid{}
	}
	p, width := &g.pages[g.tab], min(360, frame.Body.W-30)
	height := max(pictureSide, nameHeight+p.longestText(c, width-2*cardMargin-pictureSide-widget.Gap)) + 3*cardMargin
	cells := widget.Cells{Count: len(p.entries), Width: width, Height: height, Gap: 10, Groups: p.groups}
	c.DefaultFocus()
	g.grid.Show(c.UI, frame.Body, cells, func(i int, r paint.Rect, state widget.Response) {
		g.draw(c, &p.entries[i], c.Card(r, state).Inset(cardMargin))
	})
	if frame.Back {
		c.Pop()
	}
}

// turnPage reports whether the page has changed. A narrow window has no room for all the tabs.
func (g *guide) turnPage(c *screen.Context, r paint.Rect) bool {
	if !c.Narrow() {
		return c.Tabs(r, &g.tab, g.names...)
	}
	n := len(g.names)
	turn := c.Spinner(r, fmt.Sprintf("%d of %d", g.tab+1, n), g.names[g.tab])
	if c.In.Take(input.NextTab) {
		turn++
	}
	if c.In.Take(input.PreviousTab) {
		turn--
	}
	g.tab = (g.tab + n + turn) % n
	return turn != 0
}

// longestText gives the height of the page's longest text, at a width.
func (p *page) longestText(c *screen.Context, width float32) float32 {
	if width != p.textWidth {
		p.textWidth, p.textHeight = width, 0
		for _, e := range p.entries {
			p.textHeight = max(p.textHeight, c.ParagraphHeight(e.text, width, widget.Small))
		}
	}
	return p.textHeight
}

func (g *guide) draw(c *screen.Context, e *entry, r paint.Rect) {
	const secondsEach = 1.5
	picture, look := r.CutLeft(pictureSide), c.Look()
	r.CutLeft(widget.Gap)
	look.Reveal = true
	if e.figure != nil {
		e.figure(look, &g.view.Sprites)
	} else {
		look.Cell(&g.view.Sprites, world.Stack(e.tiles[int(c.Seconds()/secondsEach)%len(e.tiles)]), scene.Vec{})
	}
	side := pictureSide / float32(max(1, e.cells))
	g.view.Stamp(c, picture.Centered(side, side))
	head := r.CutTop(nameHeight)
	if e.hearts > 0 {
		c.Text(fmt.Sprint(e.hearts, " HP"), head.CutRight(40), widget.Caption.Righted())
	}
	c.FitText(e.name, head, widget.Strong.Sized(17))
	c.Paragraph(e.text, r, widget.Small)
}

package workbench

import (
	"cmp"
	"fmt"
	"strings"

	"marchingorder/internal/routeedit"
	"marchingorder/internal/score"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const nodeHeight = 44

// A tree lists the variations, each beneath the one that it branched from.
type tree struct {
	of     summaryKey
	rows   []treeRow
	shown  int // the variation that was last brought into view
	scroll widget.Scroll
}

type treeRow struct {
	routeedit.Node
	name, detail, result string
	color                paint.Color
}

func (t *tree) update(e *routeedit.Editor, key summaryKey) {
	if t.of == key {
		return
	}
	t.of, t.rows = key, t.rows[:0]
	for _, node := range e.Tree() {
		v := e.Variations()[node.Index]
		row := treeRow{Node: node, name: v.Name, detail: fmt.Sprintf("%d moves", len(v.Route.Moves)), color: widget.Muted}
		if v.Parent != routeedit.NoParent {
			row.detail = fmt.Sprintf("parts after move %d", node.Fork)
		}
		if m, met := e.Meeting(node.Index); met {
			row.detail = fmt.Sprintf("%s at %v", leadText(-m.Lead), m.At)
		}
		switch r := v.Route.Report(); {
		case r == nil:
		case r.End.Outcome == world.Won:
			row.result, row.color = score.Left(e.Rules(), r.End).String(), widget.Brass
		case r.End.Outcome == world.Lost:
			row.result, row.color = "lost", widget.Alarm
		}
		t.rows = append(t.rows, row)
	}
}

// drawPanel draws the tree beside the map, where the pointer can choose from it.
func (t *tree) drawPanel(c *screen.Context, e *routeedit.Editor, r paint.Rect) {
	c.Panel(r)
	rest := t.scroll.Begin(c.UI, r.Inset(10))
	for _, row := range t.rows {
		place := rest.CutTop(nodeHeight)
		if row.draw(c, place, row.Index == e.Current(), c.Touchable(place)) {
			e.Choose(row.Index)
		}
		if row.Index == e.Current() && t.shown != row.Index {
			t.shown = row.Index
			t.scroll.Reveal(place)
		}
	}
	c.In.TakeRepeated(input.Up)
	c.In.TakeRepeated(input.Down)
	t.scroll.End(c.UI, rest)
}

func (row treeRow) draw(c *screen.Context, r paint.Rect, current bool, state widget.Response) (chosen bool) {
	const indent, deepest = 14, 5
	if c.FocusRing(r.Inset(4), 6, state); current {
		c.Round(r.InsetXY(0, 1), 8, widget.Teal.Alpha(0.55))
	} else if state.Hovered {
		c.Round(r.InsetXY(0, 1), 8, widget.Cream.Alpha(0.08))
	}
	if r = r.InsetXY(8, 3); row.Depth > 0 {
		elbow := r.CutLeft(indent * float32(min(row.Depth, deepest)))
		x, y := elbow.Right()-indent+3, elbow.Y+10
		c.Line(paint.Pt(x, elbow.Y-2), paint.Pt(x, y), 1.5, widget.Muted)
		c.Line(paint.Pt(x, y), paint.Pt(x+7, y), 1.5, widget.Muted)
	}
	c.FitText(row.result, r.CutRight(66), widget.Strong.Sized(17).In(row.color).Righted())
	c.FitText(row.detail, r.CutBottom(17), widget.Small.Sized(13).In(widget.Cream.Alpha(0.8)))
	c.Excerpt(row.name, r, widget.Strong.Sized(16))
	return state.Chosen
}

// variationsDialog is the tree, with all that can be done to it.
type variationsDialog struct {
	screen.Overlay
	bench  *Screen
	scroll widget.Scroll
}

func (d *variationsDialog) Update(c *screen.Context) {
	e, rows := d.bench.editor, d.bench.tree.rows
	body, closed := c.Dialog("Variations", 520, nodeHeight*float32(len(rows))+widget.Padding+widget.Rows(1))
	foot := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Padding)
	rest := d.scroll.Begin(c.UI, body)
	for _, row := range rows {
		if row.Index == e.Current() {
			c.DefaultFocus()
		}
		if place := rest.CutTop(nodeHeight); row.draw(c, place, row.Index == e.Current(), c.Control(place)) {
			e.Choose(row.Index)
			closed = true
		}
	}
	d.scroll.End(c.UI, rest)
	if c.Button(foot.Column(0, 3, widget.Gap), widget.Button{Label: "New"}) {
		e.Branch()
	}
	if c.Button(foot.Column(1, 3, widget.Gap), widget.Button{Label: "Rename"}) {
		c.Push(askName("Name the variation", d.bench.variationName(), e.Rename))
	}
	if name := d.bench.variationName(); c.Button(foot.Column(2, 3, widget.Gap), widget.Button{Label: "Delete", Disabled: len(rows) == 1}) && e.Remove() {
		c.Toast("Deleted " + name + ". Undo brings it back.")
	}
	if closed {
		c.Pop()
	}
}

// askName asks for a name, and takes the usual one for an empty answer.
func askName(title, usual string, use func(string)) screen.Screen {
	return screen.Ask(title, widget.Field{Placeholder: usual, Limit: 60}, func(_ *screen.Context, name string) {
		use(cmp.Or(strings.TrimSpace(name), usual))
	})
}

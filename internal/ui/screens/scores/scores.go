// Package scores is the screen with a pack's table of times and points, beside those
// of any reference solutions.
package scores

import (
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/score"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/gameplay"
)

// Icon stands for scores on buttons.
const Icon paint.Icon = "line 3 20 21 20; line 6 20 6 12; line 12 20 12 4; line 18 20 18 9"

// Open opens a pack's table, at the level with that index.
func Open(c *screen.Context, pack *library.Pack, at int) {
	c.Push(&table{pack: pack, grid: widget.Grid{Cursor: at}})
}

type table struct {
	pack        *library.Pack
	unaidedOnly bool
	rows        []replays.Row
	lines       []line
	total       line
	compared    bool // some level has a reference
	grid        widget.Grid
}

// A line is a row in words.
type line struct {
	name, time, points, reference, lead string
	aided                               bool
	ahead                               int // of the reference, in ticks
}

var headings = line{name: "Level", time: "Seconds left", points: "Points", reference: "Reference", lead: "Difference"}

func (t *table) refresh() {
	t.rows = t.pack.Replays().Scores(t.pack.Ruleset(), !t.unaidedOnly)
	t.lines, t.compared = make([]line, len(t.rows)), false
	var references score.Table
	lead := 0 // in whole seconds, as the totals count, over the levels that have both times
	for i, row := range t.rows {
		if t.lines[i] = lineOf(row); row.Reference != nil {
			references, t.compared = append(references, *row.Reference), true
		}
		if row.Own != nil && row.Reference != nil {
			lead += row.Own.Time.Counted() - row.Reference.Time.Counted()
		}
	}
	own := replays.Table(t.rows)
	seconds, points := own.Totals()
	theirs, _ := references.Totals()
	t.total = line{
		name: fmt.Sprintf("Total: %d of %d won", len(own), len(t.rows)), time: library.Thousands(seconds), points: library.Thousands(points),
		reference: library.Thousands(theirs), lead: fmt.Sprintf("%+d", lead), ahead: lead,
	}
}

func lineOf(row replays.Row) line {
	l := line{name: fmt.Sprintf("%d. %s", row.Level.Number, library.LevelTitle(row.Level)), time: "–"}
	if row.Own != nil {
		l.time, l.points, l.aided = row.Own.Time.String(), library.Thousands(row.Own.Score), row.Own.Aided
	}
	if row.Reference != nil {
		l.reference = row.Reference.Time.String()
	}
	if row.Own != nil && row.Reference != nil {
		l.lead, l.ahead = row.Own.Time.Lead(row.Reference.Time), row.Own.Time.Ticks()-row.Reference.Time.Ticks()
	}
	return l
}

func (t *table) Update(c *screen.Context) {
	if c.Arrived || t.rows == nil {
		t.refresh()
	}
	page := c.BeginPage("Scores under "+t.pack.Ruleset().Title(), t.pack.Title)
	body := page.Body.Centered(960, page.Body.H)
	tools := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Gap)
	head, foot := body.CutTop(32), body.CutBottom(44)
	t.drawLine(c, head, headings, widget.Caption)
	chosen := t.grid.Show(c.UI, body, widget.Cells{Count: len(t.lines), Height: 42, Gap: 4}, func(i int, r paint.Rect, state widget.Response) {
		face := c.Card(r, state)
		face.X, face.W = body.X, body.W // so that the columns line up with those of the head and the foot
		t.drawLine(c, face, t.lines[i], widget.Body)
	})
	t.drawLine(c, foot, t.total, widget.Strong.In(widget.Brass))
	if chosen >= 0 {
		t.openReplays(c, chosen)
	}
	t.drawTools(c, tools)
	if c.HeaderButton(&page, widget.Button{Label: "Rules", Icon: widget.IconSwap, Key: input.Rules}) {
		gameplay.OpenRules(c, t.pack)
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}

// drawLine draws the columns that there is room for, from the right.
func (t *table) drawLine(c *screen.Context, r paint.Rect, l line, style paint.Style) {
	r.CutLeft(16)
	r.CutRight(28)
	width, roomy := min(120, r.W/4), !c.Narrow()
	column := func(text string, style paint.Style) {
		c.FitText(text, r.CutRight(width).InsetXY(2, 0), style.Righted())
	}
	if t.compared {
		ink := style.Color
		if l.ahead > 0 {
			ink = widget.Mint
		} else if l.ahead < 0 {
			ink = widget.Alarm
		}
		if column(l.lead, style.In(ink)); roomy {
			column(l.reference, style)
		}
	}
	if roomy || !t.compared {
		column(l.points, style)
	}
	if l.aided {
		c.Tip("Aided", r)
		column(l.time, style.In(widget.Sky))
	} else {
		column(l.time, style)
	}
	if l.aided && roomy {
		badge := r.CutRight(c.BadgeWidth("aided"))
		c.Badge(&badge, "aided", widget.Sky)
	}
	c.Excerpt(l.name, r, style)
}

func (t *table) drawTools(c *screen.Context, r paint.Rect) {
	buttons := []screen.Entry{
		screen.Item("Copy the lines", widget.IconExport, input.None, t.copyLines),
		screen.Item("Unaided only", widget.IconStar, input.None, func(*screen.Context) {
			t.unaidedOnly = !t.unaidedOnly
			t.refresh()
		}),
	}
	buttons[0].Disabled = !slices.ContainsFunc(t.rows, func(row replays.Row) bool { return row.Own != nil })
	if buttons[1].On = t.unaidedOnly; t.compared {
		buttons = append(buttons, screen.Item("Drop references", widget.IconTrash, input.Remove, t.offerToForget))
	}
	for i, b := range buttons {
		if c.ToolButton(r.Column(i, len(buttons), widget.Gap), b.Button) {
			b.Do(c)
		}
	}
}

func (t *table) copyLines(c *screen.Context) {
	c.Platform.Copy(replays.Table(t.rows).Lines())
	c.Toast("The scoreboard lines are copied")
}

func (t *table) offerToForget(c *screen.Context) {
	rules := t.pack.Ruleset()
	text := fmt.Sprintf("This pack's reference solutions under %s will be deleted. Your own wins stay.", rules.Title())
	c.Push(screen.Confirm("Drop the references?", text, "Drop them", func(*screen.Context) { t.pack.Replays().DropReferences(rules) }))
}

func (t *table) openReplays(c *screen.Context, i int) {
	if t.pack.Unlocked(i) || t.rows[i].Reference != nil {
		gameplay.Theatre(t.pack).OpenList(c, t.rows[i].Level)
	} else {
		c.Toast("That level is not open yet")
	}
}

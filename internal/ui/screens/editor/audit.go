package editor

import (
	"fmt"
	"slices"

	"marchingorder/internal/check"
	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/solve/audit"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// auditNodes is how much searching a level gets under each ruleset when the whole pack is checked.
const auditNodes = 300_000

// An auditPage checks every level of the pack, and finds under which rulesets it
// can be won. It lasts as long as the editor, so only changed levels are tried again.
type auditPage struct {
	editor  *Screen
	pack    *world.Pack // that rows are for
	rows    []*auditRow
	stopped bool
	grid    widget.Grid
}

type auditRow struct {
	*audit.Level
	of       *world.Level // the level as it stands, which may have gained solutions since
	digest   world.Digest // once done
	checker  *check.Checker
	problems int
	done     bool
}

func (s *Screen) openAudit(c *screen.Context) {
	s.audit.editor, s.audit.stopped, s.audit.grid.Cursor = s, false, s.doc.Index()
	c.Push(&page{s, &s.audit})
}

// follow gives each level a row, keeping those of the levels that have not changed.
func (p *auditPage) follow(c *screen.Context, pack *world.Pack) {
	if p.pack == pack {
		return
	}
	known := map[*world.Level]*auditRow{}
	for _, row := range p.rows {
		known[row.of] = row
	}
	p.pack, p.rows = pack, nil
	for _, level := range pack.Levels {
		row := known[level]
		if row == nil {
			row = &auditRow{Level: audit.NewLevel(level, nil, limitsOf(c, auditNodes)), of: level}
		}
		p.rows = append(p.rows, row)
	}
}

// next gives the place of the first level that is not done, or -1.
func (p *auditPage) next() int {
	return slices.IndexFunc(p.rows, func(row *auditRow) bool { return !row.done })
}

func (p *auditPage) work() (done bool) {
	i := p.next()
	if i < 0 {
		return true
	}
	switch row := p.rows[i]; {
	case !row.Advance():
	case row.checker == nil:
		row.checker, row.digest = check.New(row.of), row.of.Digest()
	case row.checker.Run(nodesAtATime):
		row.problems, row.checker, row.done = len(row.checker.Problems())+len(check.InPack(p.pack, row.of)), nil, true
	}
	return false
}

// unkept lists the wins that the levels have no current solution for, under the rulesets that they are made for.
func (p *auditPage) unkept() (wins []edit.Win) {
	for i, row := range p.rows {
		for _, cell := range row.Cells {
			if row.done && cell.Win != nil && slices.Contains(row.of.Intended(), cell.Rules) && !row.holds(cell) {
				wins = append(wins, edit.Win{Level: i, Replay: *cell.Win})
			}
		}
	}
	return wins
}

// holds reports whether a cell's win is the level's solution already.
func (row *auditRow) holds(cell audit.Cell) bool {
	return row.of != row.Level.Level || cell.Result == audit.Won && !edit.Stale(cell.Win, row.digest)
}

func (p *auditPage) keep(c *screen.Context, wins []edit.Win) {
	doc := p.editor.doc
	for i, w := range wins {
		wins[i].Replay = format.Stamp(p.pack.Levels[w.Level], w.Replay)
	}
	doc.KeepSolutions(wins...)
	for i, row := range p.rows {
		row.of = doc.Pack().Levels[i]
	}
	c.Toast("Kept as the levels' solutions")
}

func (p *auditPage) Update(c *screen.Context) {
	s := p.editor
	if p.follow(c, s.doc.Pack()); !p.stopped && !c.Covered {
		c.Slice(p.work)
	}
	frame := c.Page("Check the pack", "Which levels can be won, and how")
	body := frame.Body.Centered(900, frame.Body.H)
	foot, head := body.CutBottom(widget.RowHeight), body.CutTop(44)
	p.drawTotals(c, head)
	chosen := p.grid.Show(c.UI, body.InsetXY(0, gap), widget.Cells{Count: len(p.rows), Height: 54, Gap: 4}, func(i int, r paint.Rect, state widget.Response) {
		p.rows[i].draw(c, c.Card(r, state))
	})
	p.drawButtons(c, foot)
	if chosen >= 0 {
		s.doc.Open(chosen)
		s.showTab(checkTab)
		c.PopTo(s)
	} else if frame.Back {
		c.Pop()
	}
}

// auditColumns cuts the rulesets' columns from the right of r.
func auditColumns(r *paint.Rect) paint.Rect { return r.CutRight(min(420, r.W*0.6)) }

func (p *auditPage) drawTotals(c *screen.Context, r paint.Rect) {
	r.CutRight(gap) // for the list's scroll bar
	columns, rulesets := auditColumns(&r), world.MainRulesets()
	for i, rules := range rulesets {
		won := 0
		for _, row := range p.rows {
			if row.Cells[i].Win != nil {
				won++
			}
		}
		column := columns.Column(i, len(rulesets), 4)
		c.Text(rules.Title(), column.CutTop(24), widget.Strong.Sized(17).In(widget.Brass).Centered())
		c.FitText(fmt.Sprintf("%d of %d", won, len(p.rows)), column, form.Note.Centered())
	}
	state := "All checked"
	if i := p.next(); i >= 0 {
		state = fmt.Sprintf("%d of %d checked", i, len(p.rows))
	}
	c.FitText(state, r.InsetXY(gap, 0), widget.Strong.Sized(17))
}

func (p *auditPage) drawButtons(c *screen.Context, r paint.Rect) {
	toggle := widget.Button{Label: "Stop", Disabled: p.next() < 0}
	if p.stopped {
		toggle.Label = "Go on"
	}
	if c.Button(r.CutLeft(r.W/3), toggle) {
		p.stopped = !p.stopped
	}
	r.CutLeft(widget.Gap)
	wins := p.unkept()
	keep := widget.Button{Label: fmt.Sprintf("Keep the new wins (%d)", len(wins)), Primary: true, Disabled: len(wins) == 0}
	if c.Button(r, keep) {
		p.keep(c, wins)
	}
}

var auditResults = map[audit.Result]struct {
	word  string
	color paint.Color
}{
	audit.Won:        {"Won", widget.Mint},
	audit.Adapted:    {"Adapted", widget.Sky},
	audit.Solved:     {"Solved", widget.Sky},
	audit.GaveUp:     {"Gave up", widget.Brass},
	audit.NoWay:      {"No way", widget.Alarm},
	audit.Unplayable: {"Unplayable", widget.Muted},
}

func (row *auditRow) draw(c *screen.Context, r paint.Rect) {
	columns := auditColumns(&r).InsetXY(2, 3)
	for i, cell := range row.Cells {
		place, result := columns.Column(i, len(row.Cells), 4), auditResults[cell.Result]
		if row.Searching() == &row.Cells[i] {
			result.word, result.color = "Trying…", widget.Cream
		}
		if cell.Win != nil {
			c.Text(library.Duration(cell.Ticks, cell.Rules), place.CutBottom(20), form.Note.Centered())
		}
		c.FitText(result.word, place, widget.Strong.Sized(15).In(result.color).Centered())
	}
	if r = r.InsetXY(12, 3); row.problems > 0 {
		c.Text(fmt.Sprint("Problems: ", row.problems), r.CutBottom(20), form.Note.In(widget.Alarm))
	}
	c.Excerpt(fmt.Sprintf("%d. %s", row.of.Number, library.LevelTitle(row.of)), r, widget.Strong.Sized(16))
}

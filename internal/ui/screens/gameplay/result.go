package gameplay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/scene"
	"marchingorder/internal/score"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// A result is the dialog that follows a win.
type result struct {
	screen.Overlay
	play    *Screen
	lines   []resultLine
	score   int
	verdict string // how it compares with earlier wins
	aided   bool
	aids    []string
	entries []command // the first is the way on
	age     int
	icons   board.View
	ticks   int
	par     *play.Playthrough // of the level's own solution, until its time is known
}

type resultLine struct {
	name, value string
	good        bool
}

func newResult(s *Screen, won *attempts.Win) *result {
	win, before := won.Attempt, won.Before
	onward := command{Button: s.stage.onwardButton(), Do: s.nav.advance}
	onward.Key, onward.NoFocus = input.None, false
	r := &result{play: s, lines: reckoning(s.stage, win), score: win.Score, verdict: verdict(s.stage, win, before), aided: win.Replay.Aided, aids: win.Aids, ticks: win.Ticks}
	if solution := s.stage.game.Level().Solution(win.Rules); solution != nil {
		r.par = play.Judge(s.stage.game.Level(), solution)
	}
	r.entries = append([]command{
		onward,
		screen.Item("Play again", widget.IconRestart, input.Restart, s.nav.restart),
		screen.Item("Other rules", widget.IconSwap, input.Rules, s.openRules),
		screen.Item(s.stage.facts.leaving, widget.IconGrid, input.Levels, s.nav.leave),
	}, s.solutionEntries()...)
	return r
}

// reckoning gives a win's time, and the parts of its score.
func reckoning(s *stage, win store.Attempt) []resultLine {
	status, rules := s.game.Status(), s.game.Rules()
	lines := []resultLine{{name: "Time", value: library.Duration(win.Ticks, rules)}}
	if s.pack.CountsDown() {
		left := replays.TimeLeft(s.stop.Level, rules, win.Result)
		lines[0] = resultLine{name: "Seconds left", value: left.String()}
		if reference, ok := s.pack.Saves().Reference(win.Key()); ok {
			theirs := replays.TimeLeft(s.stop.Level, rules, reference.Result)
			lines = append(lines, resultLine{name: "Against the reference", value: left.Lead(theirs), good: left.Ticks() >= theirs.Ticks()})
		}
	}
	points := func(name string, n int) { lines = append(lines, resultLine{name: name, value: library.Thousands(n)}) }
	points(fmt.Sprintf("Level %d × 500", s.stop.Number), 500*s.stop.Number)
	if status.Timed {
		points(fmt.Sprintf("%d seconds left × 10", win.SecondsLeft), 10*win.SecondsLeft)
	}
	if status.Bonus > 0 {
		points("Bonus", status.Bonus)
	}
	return lines
}

// timePar plays a little more of the level's own solution, and at its end adds the line for par.
func (r *result) timePar(c *screen.Context) {
	if r.par == nil || !c.Slice(r.par.Advance) {
		return
	}
	par, err := r.par.Result()
	if r.par = nil; err != nil || par.Outcome != world.Won {
		return
	}
	stage, rules := r.play.stage, r.play.stage.game.Rules()
	line := resultLine{name: "Par", value: library.Duration(par.Elapsed, rules), good: r.ticks <= par.Elapsed}
	if stage.pack.CountsDown() {
		line.value = score.Left(rules, par.Status).String()
	}
	if r.ticks < par.Elapsed {
		line.name = "Par, beaten!"
	} else if line.good {
		line.name = "Par, matched!"
	}
	r.lines = slices.Insert(r.lines, 1, line)
}

func verdict(s *stage, win store.Attempt, before store.Record) string {
	best, rules := before.Unaided, win.Rules
	if win.Replay.Aided {
		best = before.Best()
	}
	switch {
	case !before.Won():
		return "First win under " + rules.Title()
	case !best.Won:
		return "First unaided win under " + rules.Title()
	case win.Score > best.Score || win.Ticks < best.Ticks:
		return "A new best under " + rules.Title()
	}
	return "Your best is " + s.pack.TimeText(s.stop.Level, rules, best.Result)
}

// The heights of the result's parts.
const (
	heroHeight  = 112
	lineHeight  = 28
	totalHeight = 52
)

func (r *result) Update(c *screen.Context) {
	r.age++
	r.timePar(c)
	parade.Confetti(c, c.Bounds(), float32(r.age)/60)
	width, height := float32(500), heroHeight+float32(len(r.lines))*lineHeight+totalHeight+widget.Gap
	buttons, wide := widget.Rows(1+len(r.entries)/2), c.Short() && !c.Narrow()
	if wide {
		width = 860
	} else {
		height += buttons
	}
	body, closed := c.Dialog("Level complete!", width, height)
	var menu paint.Rect
	if wide {
		menu = body.CutRight(body.W*0.48).Centered(body.W, buttons)
		body.CutRight(widget.Padding)
	} else {
		menu = body.CutBottom(buttons)
	}
	pressed := cmp.Or(c.Buttons(&menu, 1, r.entries[:1]), c.Buttons(&menu, 2, r.entries[1:]))
	r.drawHero(c, body.CutTop(min(heroHeight, body.H*0.4)))
	r.drawReckoning(c, body)
	if c.In.Take(input.NextLevel) || r.play.stage.stop.Manner.Continue && r.age == continueDelay {
		pressed = &r.entries[0]
	}
	if r.play.nav.endsTrial(c) {
		return
	}
	if closed || pressed != nil {
		c.Pop()
	}
	if pressed != nil {
		pressed.Do(c)
	}
}

func (r *result) drawHero(c *screen.Context, area paint.Rect) {
	area.CutBottom(widget.Gap)
	c.Well(area)
	icons := &r.icons
	c.Look().Member(&icons.Sprites, world.Leader, world.South, scene.Cheering, scene.Vec{})
	icons.Stamp(c, area.CutLeft(area.H).Inset(10).Move(0, 6))
	area = area.InsetXY(8, 8)
	c.FitText(r.verdict, area.CutTop(area.H*0.42), widget.Strong.Sized(21).In(widget.Mint))
	Medals(c, area.CutLeft(132), r.play.stage.facts.standing)
	if area.CutLeft(widget.Gap); area.W > 180 {
		note := r.medalNote()
		c.Paragraph(note, area.Centered(area.W, c.ParagraphHeight(note, area.W, widget.Small)), widget.Small)
	}
}

// medalNote says what is still to be won here.
func (r *result) medalNote() string {
	switch medals := r.play.stage.facts.standing.Medals[:]; {
	case r.aided && !slices.Contains(medals, library.UnaidedMedal):
		return "Win with no aids, such as rewind, for a gold medal."
	case slices.Min(medals) == library.UnaidedMedal:
		return "Gold under every ruleset!"
	case r.play.stage.stop.Level.OrderMatters:
		return orderNote
	case r.play.stage.stop.Level.Dialect == world.SequelDialect:
		return ""
	}
	return "There is a medal for each ruleset."
}

func (r *result) drawReckoning(c *screen.Context, area paint.Rect) {
	const counting = 36 // updates
	pitch := min(lineHeight, (area.H-totalHeight)/float32(len(r.lines)))
	for _, l := range r.lines {
		row, name, value := area.CutTop(pitch), widget.Muted, widget.Cream
		if l.good {
			name, value = widget.Mint, widget.Mint
		}
		c.Text(l.name, row, widget.Body.In(name))
		c.Text(l.value, row, widget.Body.In(value).Righted())
	}
	row, points := area.CutTop(totalHeight), r.score
	if r.age < counting && !c.Calm {
		points = r.score * r.age / counting
	}
	c.Fill(row.CutTop(6).Move(0, 4).Centered(row.W, 2), widget.Brass.Alpha(0.3))
	c.Text(library.Thousands(points), row, widget.Display.Sized(34).In(widget.Brass).Righted())
	c.Text("Score", row.CutLeft(80), widget.Strong.Sized(22))
	if r.aided {
		place := row
		place.W = c.BadgeWidth("aided")
		c.Badge(&row, "aided", widget.Sky)
		if len(r.aids) > 0 {
			c.Tip("By "+strings.Join(r.aids, ", "), place)
		}
	}
}

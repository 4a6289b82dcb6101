package playing

import (
	"fmt"

	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/library"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

// A result is the dialog that follows a win.
type result struct {
	screen.Overlay
	play    *Screen
	lines   [][2]string
	score   string
	verdict string // how it compares with earlier wins
	aided   bool
	entries []command
	age     int
}

func newResult(s *Screen, win store.Attempt, before store.Record) *result {
	status, rules := s.game.Status(), s.game.Rules()
	r := &result{play: s, score: library.Thousands(win.Score), aided: win.Replay.Aided}
	r.lines = append(r.lines, [2]string{"Time", library.Duration(win.Ticks, rules)})
	if par := s.par(); par > 0 {
		r.lines = append(r.lines, [2]string{"Par", library.Duration(par, rules)})
	}
	r.lines = append(r.lines, [2]string{fmt.Sprintf("Level %d × 500", s.stop.Number), library.Thousands(500 * s.stop.Number)})
	if status.Timed {
		r.lines = append(r.lines, [2]string{fmt.Sprintf("%d seconds left × 10", win.SecondsLeft), library.Thousands(10 * win.SecondsLeft)})
	}
	if status.Bonus > 0 {
		r.lines = append(r.lines, [2]string{"Bonus", library.Thousands(status.Bonus)})
	}
	best := before.Unaided
	if r.aided {
		best = before.Best()
	}
	switch {
	case !before.Won():
		r.verdict = "First win under " + rules.Title()
	case !best.Won:
		r.verdict = "First unaided win under " + rules.Title()
	case win.Score > best.Score || win.Ticks < best.Ticks:
		r.verdict = "A new best under " + rules.Title()
	default:
		r.verdict = "Your best is " + library.Duration(best.Ticks, rules)
	}
	onward := command{Button: s.onwardButton(), Do: s.advance}
	onward.Key, onward.NoFocus = input.None, false
	r.entries = []command{
		onward,
		screen.Item("Play again", widget.IconRestart, input.Restart, s.restart),
		screen.Item("Other rules", widget.IconSwap, input.Rules, s.openRules),
		screen.Item(s.facts.leaving, widget.IconGrid, input.Levels, s.leave),
	}
	return r
}

func (r *result) Update(c *screen.Context) {
	const line, hero, total = 28, 96, 52
	width, height := float32(500), hero+float32(len(r.lines))*line+total+widget.Gap
	buttons, wide := widget.Rows(1+len(r.entries)/2), c.Short() && !c.Narrow()
	if wide {
		width, height = 860, max(height, widget.Rows(len(r.entries)))
	} else {
		height += buttons
	}
	if r.age++; !c.Calm {
		drawConfetti(c, float32(r.age)/60)
	}
	body, closed := c.Dialog("Level complete!", width, height)
	var pressed *command
	if wide {
		side := body.CutRight(300)
		body.CutRight(widget.Padding)
		pressed = c.Buttons(&side, 1, r.entries)
	} else {
		foot := body.CutBottom(buttons)
		if pressed = c.Buttons(&foot, 1, r.entries[:1]); pressed == nil {
			pressed = c.Buttons(&foot, 2, r.entries[1:])
		}
	}
	r.drawHero(c, body.CutTop(hero))
	for _, l := range r.lines {
		row := body.CutTop(line)
		c.Text(l[0], row, widget.Body.In(widget.Muted))
		c.Text(l[1], row, widget.Body.Righted())
	}
	row := body.CutTop(total)
	c.Fill(row.CutTop(6).Move(0, 4).Centered(row.W, 2), widget.Brass.Alpha(0.3))
	c.Text(r.score, row, widget.Display.Sized(34).In(widget.Brass).Righted())
	c.Text("Score", row.CutLeft(80), widget.Strong.Sized(22))
	if r.aided {
		c.Badge(&row, "aided", widget.Sky)
	}
	if c.In.Take(input.NextLevel) {
		pressed = &r.entries[0]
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
	icons := &r.play.icons
	c.Look().Member(&icons.Sprites, world.Leader, world.South, scene.Cheering, scene.Vec{})
	icons.Stamp(c, area.CutLeft(area.H).Inset(6))
	area = area.InsetXY(8, 8)
	c.FitText(r.verdict, area.CutTop(30), widget.Strong.In(widget.Mint))
	Medals(c, area.CutLeft(126), r.play.facts.standing)
}

// drawConfetti lets one handful fall down the screen, that many seconds after it was thrown.
func drawConfetti(c *screen.Context, seconds float32) {
	const pieces, golden = 70, 0.618034
	all, colors := c.Bounds(), [...]paint.Color{widget.Red, widget.Brass, widget.Teal, widget.Cream, widget.Sky}
	for i := range pieces {
		across, luck := float32(i)*golden, float32(i*37%pieces)/pieces
		fallen := seconds*(0.4+0.25*luck) - float32(i%9)/16 - 0.05
		if fallen < 1.05 {
			at := paint.Pt((across-float32(int(across)))*all.W+18*paint.Wave(seconds*0.7+luck), fallen*all.H)
			c.Round(paint.Around(at, 10, 7+5*paint.Wave(seconds*2+3*luck)), 2, colors[i%len(colors)])
		}
	}
}

// par gives the ticks of the level's own solution, or 0 if it has none.
func (s *Screen) par() int {
	solution := s.game.Level().Solution(s.game.Rules())
	if solution == nil {
		return 0
	}
	run, err := play.Verify(s.game.Level(), solution)
	if err != nil || run.Outcome != world.Won {
		return 0
	}
	return run.Elapsed
}

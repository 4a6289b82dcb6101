// Package lab is the turtle lab: it shows where a wave's monsters land as its
// string or script is typed, and steps through the turtle's work.
package lab

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// finished, as a number of steps, shows the outcome.
const finished = mostMoments + 1

// A showing says which boards the lab shows. Those from 1 to 4 are one direction alone, as a world.Dir.
type showing int

const (
	allFour showing = 0
	asDealt showing = 5 // the wave shared between its directions, as in play
)

// A Lab edits how one wave of a document's open level is placed.
type Lab struct {
	doc   *edit.Document
	theme scene.Theme
	plan  Plan

	placer  placer
	written *world.Level       // as the lab last left it, so that a field that has been emptied keeps its place
	put     [numPlacers]string // what each placer held when it was last put aside
	showing showing
	trials  []*Trial
	steps   int

	form form.Form
	view board.View
}

// New opens the lab on a wave.
func New(doc *edit.Document, theme scene.Theme, encounter, wave int) *Lab {
	l := &Lab{doc: doc, theme: theme, plan: Plan{Encounter: encounter, Wave: wave}, steps: finished}
	l.placer = placerOf(l.wave())
	return l
}

func (l *Lab) wave() world.Wave { return l.doc.Level().Encounters[l.plan.Encounter].Waves[l.plan.Wave] }

// Update shows the lab.
func (l *Lab) Update(c *screen.Context) {
	frame := c.BeginPage("Turtle lab", fmt.Sprintf("Fight %d, wave %d", l.plan.Encounter+1, l.plan.Wave+1))
	history := frame.Header(form.HistoryWidth(c))
	c.PageTitle(&frame)
	form.History(c, &history, l.doc)
	if all := l.doc.Level().Encounters; l.plan.Encounter >= len(all) || l.plan.Wave >= len(all[l.plan.Encounter].Waves) {
		c.Pop() // the wave has been undone, or is gone from a reloaded file
		return
	}
	body := frame.Body
	var panel paint.Rect
	if c.Narrow() {
		panel = body.CutBottom(body.H * 0.36)
		body.CutBottom(widget.Gap)
	} else {
		panel = body.CutRight(min(420, body.W*0.45))
		body.CutRight(widget.Padding)
	}
	l.run()
	l.drawPanel(c, c.Panel(panel))
	l.run()
	l.drawStepper(c, body.CutBottom(130))
	body.CutBottom(widget.Gap)
	l.drawBoards(c, body)
	if frame.Back {
		c.Pop()
	}
}

// run tries the wave again, if anything has changed.
func (l *Lab) run() {
	l.plan.Level = l.doc.Level()
	plans := []Plan{l.plan}
	if l.showing == allFour {
		plans = slices.Repeat(plans, 4)
		for i, d := range world.Compass() {
			plans[i].Only = d
		}
	} else if l.showing != asDealt {
		plans[0].Only = world.Dir(l.showing)
	}
	if len(l.trials) == len(plans) && l.trials[0].Plan == plans[0] {
		return
	}
	l.trials = nil
	for _, plan := range plans {
		l.trials = append(l.trials, Try(plan))
	}
}

// drawBoards shows the trials at one scale. Choosing one of four enlarges it, and choosing it again goes back.
func (l *Lab) drawBoards(c *screen.Context, r paint.Rect) {
	look, reach := c.Look(), leastReach
	look.Theme = l.theme
	for _, t := range l.trials {
		reach = max(reach, t.reach())
	}
	side := 1 + len(l.trials)/4
	for i, t := range l.trials {
		frame := r.Row(i/side, side, form.Gap).Column(i%side, side, form.Gap)
		c.Round(frame, widget.Radius, widget.Night)
		if chosen := c.Touchable(frame).Chosen; chosen && side > 1 {
			l.showing = showing(t.Only)
		} else if chosen {
			l.showing = allFour
		}
		inside, steps := frame.Inset(6), l.steps
		t.drawCaption(c, &inside)
		if steps != finished {
			steps = min(steps, len(t.moments))
		}
		t.drawBoard(c, &l.view, look, inside, t.area(reach), steps)
	}
}

// drawCaption cuts room for the trial's name and summary from r: at the side, if r is wide.
func (t *Trial) drawCaption(c *screen.Context, r *paint.Rect) {
	title := "As dealt"
	if t.Only != world.NoDir {
		title = form.Capital(t.Only.Name())
	}
	summary, color := t.Summary()
	if r.W < r.H+50 {
		const size = 13
		if c.TextWidth(title+summary, widget.Caption)+3*form.Gap <= r.W {
			head := r.CutTop(22).InsetXY(4, 0)
			c.Text(title, head, widget.Caption.In(widget.Cream))
			c.Text(summary, head, widget.Caption.In(color).Righted())
			return
		}
		c.Text(title, r.CutTop(18).InsetXY(4, 0), widget.Caption.In(widget.Cream))
		r.CutTop(c.Paragraph(summary, r.InsetXY(4, 0), form.Note.Sized(size).In(color)) + 2)
		return
	}
	aside := r.CutLeft(paint.Clamp(r.W-r.H, 84, 150)).InsetXY(6, 2)
	c.Text(title, aside.CutTop(26), widget.Strong)
	c.FitText(summary, aside.CutTop(min(aside.H, c.ParagraphHeight(summary, aside.W, form.Note))), form.Note.In(color))
}

// drawStepper draws the controls that go through the commands, above the turtle's state.
func (l *Lab) drawStepper(c *screen.Context, r paint.Rect) {
	c.Panel(r)
	r = r.InsetXY(12, 8)
	end := 1
	for _, t := range l.trials {
		end = max(end, len(t.moments)+1)
	}
	at, row := min(l.steps, end), r.CutTop(form.RowHeight+4)
	for _, b := range []struct {
		widget.Button
		to int
	}{
		{widget.Button{Label: "To the start", Icon: widget.IconPrevious}, 0},
		{widget.Button{Label: "Step back", Icon: widget.IconLeft, Key: input.TickBack}, at - 1},
		{widget.Button{Label: "Step", Icon: widget.IconRight, Key: input.TickForward}, (at + 1) % (end + 1)},
		{widget.Button{Label: "To the end", Icon: widget.IconNext}, end},
	} {
		if b.IconOnly = true; c.Button(row.CutLeft(48), b.Button) {
			at = max(b.to, 0)
		}
		row.CutLeft(form.Gap)
	}
	count := row.CutRight(70)
	c.SeekBar(row, &at, 0, end)
	if l.steps = at; at == end {
		l.steps = finished
		c.Text("The end", count, widget.Caption.Righted())
		c.Paragraph("Step through the commands to see the turtle, its trail (green), its stack (blue) and its limits (red).", r.InsetXY(2, form.Gap), form.Note)
		return
	}
	c.Text(fmt.Sprintf("%d of %d", at, end-1), count, widget.Caption.Righted())
	t := l.trials[0]
	now := t.momentAfter(at)
	line := r.CutTop(32)
	explanation := line.CutRight(line.W * 0.55)
	drawSpan(c, line, now.call, now.step.Column, now.step.Width, widget.Teal)
	c.FitText(describe(now.step), explanation, form.Note.In(widget.Cream))
	c.FitText(t.stateText(&now), r, form.Note)
}

// stateText spells out the turtle's state, with places as on the level's map.
func (t *Trial) stateText(now *moment) string {
	const most = 6
	stack, limits := []string{"empty"}, ""
	if n := len(now.Stack); n > 0 {
		stack = nil
		for _, p := range now.Stack[max(0, n-most):] {
			stack = append(stack, t.onMap(p).String())
		}
	}
	for i, set := range []bool{now.Limits[0].Set, now.Limits[1].Set, now.Limits[2].Set, now.Limits[3].Set, now.MinDistance > 0, now.NeedsSight} {
		if set {
			limits += "frbldV"[i : i+1]
		}
	}
	if limits == "" {
		limits = "none"
	}
	text := fmt.Sprintf("Placing %v at %v  ·  Status %.40q  ·  Stack %s  ·  Limits %s", now.direction, t.onMap(now.Turtle), now.status, strings.Join(stack, " "), limits)
	if t.cutShort {
		text += fmt.Sprintf("  ·  only the first %d steps are kept", mostMoments)
	}
	return text
}

// drawSpan draws one line of source, with the characters from a column lit and in view.
func drawSpan(c *screen.Context, r paint.Rect, line string, column, width int, color paint.Color) {
	const lead, longest = 12, 80
	letters, style := []rune(line+" "), widget.Strong
	from := paint.Clamp(column-1, 0, len(letters)-1)
	to, start := min(from+width, len(letters)), 0
	if c.TextWidth(string(letters[:to]), style) > r.W-30 {
		start = max(0, from-lead)
	}
	lit := paint.XYWH(r.X+4+c.TextWidth(string(letters[start:from]), style), r.Y+2, c.TextWidth(string(letters[from:to]), style), r.H-4)
	if width > 0 {
		c.Round(lit.InsetXY(-1.5, 0), 4, color)
	}
	c.Excerpt(string(letters[start:min(start+longest, len(letters)-1)]), r.InsetXY(4, 0), style)
}

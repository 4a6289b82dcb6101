// Package replayviewer is the screens for replays: a level's list of them, the
// viewer, and their import and export (docs/replays.md).
package replayviewer

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/comparison"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

// Icon stands for replays on buttons.
const Icon paint.Icon = "line 3 5 21 5 21 19 3 19 3 5; fill 10 9 15 12 10 15"

// A Theatre is a pack whose replays are watched, and the way back from one into play.
type Theatre struct {
	Pack *library.Pack
	// TakeOver plays on from an attempt.
	TakeOver func(c *screen.Context, attempt *play.Attempt)
	// CarryOn takes up one of the player's own unfinished attempts, which is no aid.
	CarryOn func(c *screen.Context, level *world.Level, unfinished store.Attempt)
}

// A Viewer plays a replay.
type Viewer struct {
	*play.Attempt

	c         *screen.Context
	theatre   Theatre
	replay    world.Replay
	title     string
	subtitle  string
	caption   string
	monitor   playback.Monitor
	controls  playback.Controls
	inspector inspector.Inspector
}

// Watch opens the viewer on a replay, or says why it cannot be played. The caption says whose it is.
func (t Theatre) Watch(c *screen.Context, level *world.Level, replay world.Replay, caption string) {
	t.watchSaved(c, level, store.Attempt{Replay: store.Recording{Replay: replay}}, caption)
}

// watchSaved is Watch, and says so if the attempt is a win that its replay no longer wins.
func (t Theatre) watchSaved(c *screen.Context, level *world.Level, saved store.Attempt, caption string) {
	replay := saved.Replay.Replay
	loading := play.Load(level, &replay)
	c.Do(screen.Job{Title: "Opening the replay", Step: loading.Advance, Progress: loading.Progress, Done: func(c *screen.Context) {
		attempt, err := loading.Attempt()
		if err != nil {
			c.Fail("That replay cannot be played", err)
			return
		}
		lapse := replays.Lapse(saved, attempt.Status())
		if c.Push(t.newViewer(c, attempt, replay, caption)); lapse != "" {
			c.Push(&screen.Message{Title: "This replay no longer wins", Text: lapse})
		}
	}})
}

func (t Theatre) newViewer(c *screen.Context, attempt *play.Attempt, replay world.Replay, caption string) *Viewer {
	level := attempt.Level()
	attempt.Seek(0)
	v := &Viewer{
		Attempt: attempt, c: c, theatre: t, replay: replay, monitor: playback.NewMonitor(attempt, t.Pack.Pack),
		title: fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level)), caption: caption, subtitle: caption + "  ·  " + replay.Rules.Title(),
	}
	v.controls = playback.Controls{Recording: recording{v}, Rules: replay.Rules, Playing: true}
	for i, in := range replay.Inputs {
		if in.Input.Kind == world.Round && (i == 0 || replay.Inputs[i-1].Input.Kind != world.Round) {
			v.controls.Marks = append(v.controls.Marks, playback.Mark{Step: int(in.Step), Color: widget.Alarm})
		}
	}
	v.inspector.Follow(v.monitor)
	return v
}

// WatchSolution plays a level's solution under a ruleset, if there is one to play.
func (t Theatre) WatchSolution(c *screen.Context, level *world.Level, rules world.Ruleset) {
	t.withListing(c, level, func(c *screen.Context, l *replays.Listing) {
		if e, ok := l.Solution(rules); !ok {
			c.Cue = widget.CueRefuse
			c.Toast("There is no win to watch under " + rules.Title())
		} else if level := t.playedOn(c, level, e); level != nil {
			t.watchSaved(c, level, e.Attempt, caption(e))
		}
	})
}

// playedOn gives a level as it was when an entry was played, or says why it cannot and gives nil.
func (t Theatre) playedOn(c *screen.Context, level *world.Level, e replays.Entry) *world.Level {
	level, err := t.Pack.PlayedOn(level, e.Attempt)
	if err != nil {
		c.Fail("That replay cannot be played", err)
	}
	return level
}

// recording is the replay as the controls play it.
type recording struct{ *Viewer }

func (r recording) Jumped() { r.monitor.Jumped() }

func (r recording) Busy() bool { return r.monitor.Fight.Busy() }

func (r recording) Advance() bool {
	events, ok := r.Forward()
	if ok {
		r.monitor.Stepped(events)
		r.monitor.Sound(r.c, events)
	}
	return ok
}

// Update plays and draws one sixtieth of a second.
func (v *Viewer) Update(c *screen.Context) {
	if !c.Covered {
		v.inspector.Update(c)
		v.controls.Act(c, v.monitor)
		v.controls.Update(c)
	}
	page := c.BeginPage(v.title, v.subtitle)
	body := page.Body
	v.drawActions(c, &page, &body)
	c.PageTitle(&page)
	if page.Back || c.In.Take(input.Solution) {
		c.Pop()
	}
	v.controls.Draw(c, body.CutBottom(playback.Height(body.W)))
	body.CutBottom(widget.Gap + 2)
	switch {
	case v.inspector.Showing():
		field, panel := inspector.Split(body)
		v.inspector.Draw(c, field, panel, v.controls.Alpha())
	case v.monitor.Fight.Showing():
		v.monitor.Fight.Draw(c, body.Inset(-widget.Gap))
	default:
		v.drawBoard(c, body)
	}
}

// drawActions puts its buttons in the header or, on a phone, at the foot of the body.
func (v *Viewer) drawActions(c *screen.Context, page *widget.Page, body *paint.Rect) {
	var row paint.Rect
	if c.Narrow() {
		row = body.CutBottom(widget.RowHeight)
		body.CutBottom(6)
	}
	press := func(b widget.Button) bool {
		if b.NoFocus = true; row.Empty() {
			b.IconOnly = b.IconOnly || page.Body.W < 900 // to leave the title its room
			return c.HeaderButton(page, b)
		}
		b.IconOnly = b.Key != input.TakeOver
		defer row.CutRight(6)
		if b.IconOnly {
			return c.Button(row.CutRight(min(row.W, 44)), b)
		}
		return c.Button(row.CutRight(row.W-4*50), b)
	}
	if press(widget.Button{Label: "Take over from here", Icon: widget.IconPlay, Key: input.TakeOver, Disabled: v.Outcome() == world.Won}) {
		v.takeOver(c)
	}
	if press(widget.Button{Label: "Compare", Icon: comparison.Icon, Key: input.CompareReplay}) {
		v.controls.Playing = false
		comparison.Open(c, v.theatre.Pack.Pack, v.Level(), v.replay)
	}
	if press(widget.Button{Label: "Workbench", Icon: workbench.Icon, Key: input.Workbench, IconOnly: true}) {
		v.controls.Playing = false
		v.theatre.OpenWorkbench(c, v.Level(), workbench.Source{Name: v.caption, Replay: v.replay, Step: v.Steps()})
	}
	if press(widget.Button{Label: "Export", Icon: widget.IconExport, Key: input.ExportReplay, IconOnly: true}) {
		v.offerExports(c)
	}
	if press(widget.Button{Label: "Inspector", Icon: inspector.Icon, Key: input.Inspector, On: v.inspector.Showing()}) {
		v.inspector.Toggle()
	}
}

// takeOver hands the attempt to the player, with the rest of the replay as its kept future.
func (v *Viewer) takeOver(c *screen.Context) {
	c.Pop()
	v.theatre.TakeOver(c, v.Attempt)
}

// drawBoard gives the map all the room that the counters leave: a replay has nothing to hide.
func (v *Viewer) drawBoard(c *screen.Context, area paint.Rect) {
	const strip, cells = 56, 9
	var counters paint.Rect
	if area.W > area.H {
		area = area.Centered(area.H*1.5+160, area.H)
		counters = area.CutRight(150)
		counters.H = min(counters.H, 390)
		area.CutRight(widget.Gap + 2)
	} else {
		counters = area.CutTop(strip)
		area.CutTop(widget.Gap)
	}
	show, alpha := v.monitor.Show, v.controls.Alpha()
	draw := func() {
		board.DrawFrame(c, show.Rect, playback.Rim(v.Outcome()))
		show.ListWorld(alpha)
		show.Draw(c)
	}
	if show.Pass(c); v.Split() {
		for seat, half := range board.Halves(area, widget.Gap) {
			show.FollowSeat(world.Seat(seat), half.Inset(board.FrameWidth), cells, alpha)
			draw()
		}
	} else {
		show.Follow(c, area.Inset(board.FrameWidth), cells, alpha)
		draw()
	}
	v.drawCounters(c, counters)
}

func (v *Viewer) drawCounters(c *screen.Context, r paint.Rect) {
	status := v.Status()
	c.Panel(r)
	r = r.InsetXY(12, 8)
	tall := r.H > r.W
	next := func() paint.Rect {
		if tall {
			return r.CutTop(52)
		}
		defer r.CutLeft(widget.Gap)
		return r.CutLeft(84)
	}
	figure := widget.Display.Sized(28).Righted()
	chips, clock := next(), next()
	v.monitor.DrawChips(c, chips)
	c.Icon(widget.IconClock, clock.CutLeft(34).Centered(26, 26), widget.Brass)
	if status.Timed {
		c.FitText(c.Number(status.SecondsLeft), clock, figure)
	} else {
		c.FitText("---", clock, figure)
	}
	if tall {
		r = r.Move(0, 8)
		r.H = min(r.H-8, 2*r.W+6)
	}
	v.monitor.DrawCarried(c, r)
}

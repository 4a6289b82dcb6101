// Package workbench is the screen on which routes are written move by move (docs/workbench.md).
package workbench

import (
	"fmt"
	"path"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/routeedit"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// Icon stands for the workbench on buttons.
const Icon paint.Icon = "line 4 19 4 13 12 13 12 6 19 6; line 16 3 19.5 6 16 9; disc 4 19.5 2.2"

// A Host is the pack that a workbench is for, and the ways out of it.
type Host struct {
	Pack *library.Pack
	// Export offers the files that a replay can be written as.
	Export func(c *screen.Context, level *world.Level, replay world.Replay)
	// TakeOver plays on from an attempt.
	TakeOver func(c *screen.Context, attempt *play.Attempt)
}

// A Source is a replay to work on. One with no steps only says the ruleset and the setup.
type Source struct {
	Name   string
	Replay world.Replay
	Step   int // for the cursor
}

// A Screen is the workbench for one level under one ruleset.
type Screen struct {
	editor   *routeedit.Editor
	host     Host
	subtitle string
	commands []command
	saver    saver

	monitor   playback.Monitor
	showing   showing
	inspector inspector.Inspector
	text      routeText
	tree      tree
	summary   summary

	seat    world.Seat     // whose moves the keys write, on a split screen
	settled bool           // the board is at the cursor
	held    world.Controls // the first part of a move that is being composed
	holding bool           // the next control is to be held
	pasted  *string        // what the clipboard has handed over, perhaps between updates
	playing bool
	clock   realtime.Clock
}

// showing is what the monitor was last told of.
type showing struct {
	route  *routeedit.Route
	cursor routeedit.Place
}

// Open opens a level's workbench with all that was saved in it, and the source as a variation.
func Open(c *screen.Context, host Host, level *world.Level, from Source) {
	editor, err := routeedit.New(level, from.Replay.Rules, from.Replay.Setup)
	if err != nil {
		c.Fail("The workbench cannot be opened", err)
		return
	}
	s := &Screen{editor: editor, host: host, subtitle: fmt.Sprintf("%d. %s  ·  %s", level.Number, library.LevelTitle(level), from.Replay.Rules.Title())}
	s.commands, s.inspector.Yields = s.listCommands(), true
	if s.watch(); c.Bounds().W > c.Bounds().H && !c.Short() {
		s.inspector.Toggle()
	}
	s.saver.load(c, host.Pack, editor)
	show := func(c *screen.Context) {
		s.saver.edits = editor.Edits() // looking at a replay is no work to keep
		c.Push(s)
	}
	if from.Replay.Steps == 0 {
		show(c)
		return
	}
	intake, err := editor.Bring(from.Name, routeedit.NoParent, &from.Replay, from.Step)
	takeIn(c, "That replay cannot be opened in the workbench", intake, err, show)
}

// takeIn finishes an intake of moves that may have failed to start.
func takeIn(c *screen.Context, failure string, intake *routeedit.Intake, err error, then func(*screen.Context)) {
	if err != nil {
		c.Fail(failure, err)
		return
	}
	c.Do(screen.Job{Title: "Reading the route", Step: intake.Advance, Progress: intake.Progress, Done: func(c *screen.Context) {
		if err := intake.Finish(); err != nil {
			c.Fail(failure, err)
		} else if then != nil {
			then(c)
		}
	}})
}

// Editor gives the routes being edited.
func (s *Screen) Editor() *routeedit.Editor { return s.editor }

// watch turns the monitor and the inspector to the attempt that stands at the cursor.
func (s *Screen) watch() {
	s.monitor = playback.NewMonitor(s.editor.Shown(), s.host.Pack.Pack)
	s.inspector.Follow(s.monitor)
}

// Update reads the keys, plays what that calls for, and draws.
func (s *Screen) Update(c *screen.Context) {
	if !c.Covered {
		s.readKeys(c)
		s.play(c)
	}
	s.settle(c)
	c.Slice(s.editor.Examine)
	s.saver.update(c, s.editor)
	s.monitor.Show.Seat = s.seat
	s.draw(c)
}

// settle brings the board to the cursor, or as near as there is time for.
func (s *Screen) settle(c *screen.Context) bool {
	now, was := showing{s.editor.Route(), s.editor.Cursor()}, s.settled
	s.settled = c.Slice(s.editor.Settle)
	switch {
	case s.monitor.Attempt != s.editor.Shown():
		s.watch()
	case now != s.showing || !was:
		s.monitor.Jumped()
	}
	s.showing = now
	return s.settled
}

// step moves the cursor on a step, and has the monitor act it out.
func (s *Screen) step(c *screen.Context) bool {
	events, ok := s.editor.Play()
	if ok {
		s.showing = showing{s.editor.Route(), s.editor.Cursor()}
		s.monitor.Stepped(events)
		s.monitor.Sound(c, events)
	}
	return ok
}

// play runs the cursor along the route at the game's own pace.
func (s *Screen) play(c *screen.Context) {
	if !s.playing {
		return
	}
	for range s.clock.Ticks(s.editor.Rules(), false) {
		if s.playing && s.settle(c) && !s.monitor.Fight.Busy() {
			s.playing = s.step(c)
		}
	}
}

func (s *Screen) alpha() float32 {
	if s.playing {
		return s.clock.Alpha()
	}
	return 1
}

// Save implements screen.Saver.
func (s *Screen) Save(c *screen.Context) { s.saver.save(c, s.editor) }

func (s *Screen) leave(c *screen.Context) {
	// The route is played out first, so that a win at the last moment is recorded.
	c.Do(screen.Job{
		Title: "Playing the route through", Step: s.editor.Examine, Progress: s.editor.Progress, StopLabel: "Skip",
		Done: s.close, Cancelled: s.close,
	})
}

func (s *Screen) close(c *screen.Context) {
	if s.Save(c); !s.saver.atRisk() {
		c.Close(s)
		return
	}
	const text = "The game cannot write to its storage. Export the route first, or it may be lost when the game closes."
	c.Push(screen.Confirm("These routes are not saved", text, "Leave anyway", func(c *screen.Context) { c.Close(s) }))
}

// Catch takes a dropped route file as a variation.
func (s *Screen) Catch(c *screen.Context, file format.Input) bool {
	data, err := file.Read()
	if err != nil || !routefile.Sniff(strings.TrimPrefix(string(data), "\ufeff")) {
		return false
	}
	s.bringRoute(c, textenc.Line(path.Base(file.Name)), data)
	return true
}

// bringRoute makes a variation of a route file, which has a setup of its own.
func (s *Screen) bringRoute(c *screen.Context, name string, data []byte) {
	const failure = "That route cannot be opened"
	route, err := routefile.Read(data)
	if err != nil {
		c.Fail(failure, fault.In(name, err))
		return
	}
	following := play.Follow(s.editor.Level(), route)
	c.Do(screen.Job{Title: "Reading the route", Step: following.Advance, Progress: following.Progress, Done: func(c *screen.Context) {
		if replay, _, err := following.Replay(); err != nil {
			c.Fail(failure, err)
		} else {
			intake, err := s.editor.Bring(name, routeedit.NoParent, &replay, replay.Steps)
			takeIn(c, failure, intake, err, nil)
		}
	}})
}

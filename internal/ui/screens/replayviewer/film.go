package replayviewer

import (
	"fmt"

	"marchingorder/internal/film"
	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// offerExports asks what to make of the replay.
func (v *Viewer) offerExports(c *screen.Context) {
	v.controls.Playing = false
	level := v.Level()
	stem := fmt.Sprintf("%s-%d-%v", v.theatre.Pack.Title, level.Number, v.Rules())
	entries := []screen.Entry{screen.Item("Make a film (.gif)", Icon, input.None, func(c *screen.Context) {
		d := &filmDialog{viewer: v, name: stem + ".gif"}
		d.to = d.seconds(v.Len())
		c.Push(d)
	})}
	entries[0].Primary = true
	if v.theatre.Pack.Original(level) == level { // a file of replays could not hold an ambush
		entries = append(entries, exports("Export", stem, v.Rules(), []replays.Take{{Level: level, Replay: v.replay}})...)
	}
	c.Push(&screen.Message{Title: "Export this replay", Entries: entries})
}

// A filmDialog asks what part of a replay to film, and how.
type filmDialog struct {
	screen.Overlay
	viewer   *Viewer
	name     string
	wholeMap bool
	from, to int // in seconds
}

// seconds rounds up, so that the last of them takes in the end.
func (d *filmDialog) seconds(steps int) int {
	second := d.viewer.Rules().TicksPerSecond()
	return max((steps+second-1)/second, 1)
}

func (d *filmDialog) Update(c *screen.Context) {
	const rows = 5
	v := d.viewer
	body, closed := c.Dialog("Make a film", 520, widget.Rows(rows))
	row := func(n int) paint.Rect { return body.Row(n, rows, widget.Gap) }
	length, here := d.seconds(v.Len()), v.Steps()/v.Rules().TicksPerSecond()
	c.Toggle(row(0), "The whole map", &d.wholeMap)
	if c.Slider(row(1), "From second", &d.from, 0, max(length-1, 1), 1) {
		d.from = min(d.from, length-1)
		d.to = max(d.to, d.from+1)
	}
	if c.Slider(row(2), "To second", &d.to, 0, length, 1) {
		d.to = max(d.to, 1)
		d.from = min(d.from, d.to-1)
	}
	if c.Button(row(3).Column(0, 2, widget.Gap), widget.Button{Label: "From here", Disabled: here >= length}) {
		d.from, d.to = here, max(d.to, here+1)
	}
	if c.Button(row(3).Column(1, 2, widget.Gap), widget.Button{Label: "To here"}) {
		d.to = d.seconds(v.Steps())
		d.from = min(d.from, d.to-1)
	}
	c.DefaultFocus()
	label := "Film " + library.Duration((d.to-d.from)*v.Rules().TicksPerSecond(), v.Rules())
	if c.Button(row(4), widget.Button{Label: label, Icon: widget.IconExport, Primary: true}) {
		c.Close(d)
		d.shoot(c)
	} else if closed {
		c.Pop()
	}
}

func (d *filmDialog) shoot(c *screen.Context) {
	v, second := d.viewer, d.viewer.Rules().TicksPerSecond()
	look := scene.Look{Tileset: c.Tileset, Theme: v.monitor.Show.Stage.Look.Theme}
	f, err := film.New(v.Level(), &v.replay, film.Options{Look: look, WholeMap: d.wholeMap, From: d.from * second, To: min(d.to*second, world.MaxSteps)})
	if err != nil {
		c.Fail("That cannot be filmed", err)
		return
	}
	c.Do(screen.Job{Title: "Filming", Step: f.Advance, Progress: f.Progress, Done: func(c *screen.Context) {
		data, err := f.GIF()
		hand(c, d.name, data, nil, err)
	}})
}

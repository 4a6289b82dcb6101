package film

import (
	"cmp"
	"image"
	"time"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

// framesPerSecond is of the level's clock. It makes a frame a tick under MS and Lynx.
const framesPerSecond = 20

// A director plays the replay, and says what each frame shows.
type director struct {
	Options
	run   *play.Run
	tape  play.Tape
	stage *scene.Stage
	fight *scene.FightScene // that is being acted out, or nil
	turns []int             // of its round

	cells             image.Point // in view
	picture, counters image.Rectangle
	camera            camera
	sprites           scene.List

	frames int
	coda   int           // frames shown since the last step
	lasts  time.Duration // the latest frame
}

func newDirector(level *world.Level, replay *world.Replay, o Options) (*director, error) {
	unplayed := *replay
	unplayed.Steps = 0
	start, err := play.Resume(level, &unplayed)
	if err != nil {
		return nil, err
	}
	o.To = min(cmp.Or(o.To, replay.Steps), replay.Steps)
	d := &director{Options: o, run: start.Run, tape: play.NewTape(replay), cells: image.Pt(level.Width, level.Height)}
	if side := level.Options.View.Side(); !o.WholeMap {
		d.cells = image.Pt(side, side)
	}
	return d, nil
}

func (d *director) more() bool { return d.run.Steps() < d.To && d.run.Outcome() == world.Unfinished }

// skip plays a slice of what comes before the film, and reports whether the film can start.
func (d *director) skip() bool {
	const steps = 100
	for n := 0; d.more() && d.run.Steps() < d.From; n++ {
		if n == steps {
			return false
		}
		d.run.Step(d.tape.Next())
	}
	d.stage = scene.NewStage(d.run.Level(), d.run.Rules(), d.run.World())
	d.stage.Look, d.stage.Spent, d.stage.Smooth = d.Look, d.run.Spent, true
	d.stage.Look.Still = true // whatever only shimmers would be in every frame
	if f := d.run.Fight(); f != nil {
		d.fight = scene.NewFightScene(f.Picture(), nil)
	}
	return true
}

func (d *director) progress() float32 {
	return min(float32(max(d.run.Steps()-d.From, 0))/float32(max(d.To-d.From, 1)), 1)
}

// shoot lays out the next frame, if there is one. The first and the last are held.
func (d *director) shoot(c *canvas) bool {
	const codaFrames, opening, closing = 15, 500 * time.Millisecond, 1500 * time.Millisecond
	d.lasts = d.run.Rules().Second() / framesPerSecond
	switch {
	case d.frames == 0 && d.From > 0 && !d.more(), d.coda == codaFrames:
		return false
	case d.frames == 0:
		d.lasts = opening
	case d.fight != nil && !d.fight.Done():
		d.fight.Advance(float32(d.lasts.Seconds()))
	case d.more():
		// A whole map has so much moving that it gets half as many frames.
		if d.play(); d.WholeMap && d.fight == nil && d.more() {
			d.lasts *= 2
			d.stage.Advance(1.0 / framesPerSecond)
			d.play()
		}
	default:
		if d.coda++; d.coda == codaFrames {
			d.lasts = closing
		}
	}
	d.frames++
	d.stage.Advance(1.0 / framesPerSecond)
	c.begin()
	d.listPicture(c)
	d.listCounters(c)
	return true
}

// play plays a frame's ticks, or a round of a fight.
func (d *director) play() {
	const pause = 400 * time.Millisecond // to see a fight as it stands
	d.fight = nil
	for range d.run.Rules().TicksPerSecond() / framesPerSecond {
		before, in := d.run.Fight(), d.tape.Next()
		d.stage.Observe(d.run.World(), d.run.Step(in))
		switch now := d.run.Fight(); {
		case before != nil && now != before:
			after, timeline := before.Preview(in.Orders)
			d.fight, d.turns, d.lasts = scene.NewFightScene(before.Picture(), timeline), before.TurnOrderWith(in.Orders), pause
			d.fight.Outcome = after.Outcome()
		case before != nil:
			d.fight = scene.NewFightScene(before.Picture(), nil)
		case now != nil:
			timeline := new(combat.Timeline)
			combat.Start(now.Setup(), timeline)
			d.fight, d.turns = scene.NewFightScene(now.Muster(), timeline), nil
		}
		if d.fight != nil || !d.more() {
			return
		}
	}
}

func (d *director) listPicture(c *canvas) {
	level := d.run.Level()
	whole, size := scene.Whole(level.Width, level.Height), scene.Whole(d.cells.X, d.cells.Y).Size()
	view := whole
	switch {
	case d.WholeMap:
	case d.fight != nil:
		view = d.camera.frame(d.fight.Picture, size, whole)
	default:
		view = d.camera.follow(d.stage.Player(1), size, whole)
	}
	out := &d.sprites
	out.Reset()
	d.stage.Surround(out, view)
	if look := d.stage.Look; d.fight == nil {
		d.stage.Draw(out, view, 1)
	} else {
		d.fight.DrawGround(out, look, level, view.Intersect(whole).Grow(-0.001))
		d.fight.DrawAims(out, look)
		d.fight.DrawFighters(out, look)
		d.fight.DrawTags(out, look, d.turns, nil)
	}
	c.place(*out, view, d.picture)
}

// counterCells is how many cells the counters take: two for the chips, five for what is carried, and two for the clock.
const counterCells = 9

// listCounters shows the chips left, what the player carries, and the seconds left.
func (d *director) listCounters(c *canvas) {
	const digits, slot = 0.5, 0.625
	status, look, out := d.run.Status(), d.stage.Look, &d.sprites
	strip := scene.Rect{Max: scene.Vec{X: float32(d.counters.Dx()) / float32(d.counters.Dy()), Y: 1}}
	out.Reset()
	out.Fill(strip, scene.RGB(0x1c1a2e))
	look.Tile(out, world.Tile{Kind: world.Chip}, scene.Vec{})
	out.Number(max(status.ChipsLeft, 0), scene.Vec{X: 1.5, Y: 0.5}, digits)
	x := float32(2.2)
	carry := func(kind world.Kind) {
		at := scene.Vec{X: x, Y: (1 - slot) / 2}
		look.Tile(out, world.Tile{Kind: kind}, at).Scale(at, slot, slot)
		x += slot
	}
	for i, count := range status.Inventory.Keys {
		if count > 0 {
			carry(world.KeyRed + world.Kind(i))
		}
	}
	for _, tool := range status.Inventory.Tools {
		if tool != world.Floor {
			carry(tool)
		}
	}
	if status.Timed {
		look.Tile(out, world.Tile{Kind: world.Stopwatch}, scene.Vec{X: strip.Max.X - 2.1})
		out.Number(max(status.SecondsLeft, 0), scene.Vec{X: strip.Max.X - 0.6, Y: 0.5}, digits)
	}
	c.place(*out, strip, d.counters)
}

package gameplay

import (
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// ghostChoices are the settings for whose replay runs beside the player, as the pause menu names them.
var ghostChoices = [...]struct {
	source store.Ghost
	name   string
}{{store.NoGhost, "Off"}, {store.BestGhost, "Your best"}, {store.ReferenceGhost, "Reference"}, {store.SolutionGhost, "Solution"}}

// A ghost is the player of a replay, shown where it was at the same tick. It has a world
// of its own, and nothing in either touches the other.
type ghost struct {
	source store.Ghost
	run    *play.Run // nil if there is no such replay
	stage  *scene.Stage
	tape   play.Tape
	trail  []footprint // one for each tick so far, so that a rewind costs nothing
	wanted int         // the tick that the trail must reach
}

type footprint struct {
	at     scene.Vec // the top left corner
	facing world.Dir
}

func ghostReplay(pack *library.Pack, attempt *play.Attempt, source store.Ghost) *world.Replay {
	level, rules := attempt.Level(), attempt.Rules()
	key := pack.SlotOf(level, rules).Key(pack.Key(pack.Original(level)))
	switch source {
	case store.BestGhost:
		wins := pack.Saves().Wins(key)
		slices.SortStableFunc(wins, func(a, b store.Attempt) int { return a.Ticks - b.Ticks })
		if i := slices.IndexFunc(wins, func(a store.Attempt) bool { return !spoilt(level, a) }); i >= 0 {
			return &wins[i].Replay.Replay
		}
	case store.ReferenceGhost:
		if reference, ok := pack.Saves().Reference(key); ok {
			return &reference.Replay.Replay
		}
	case store.SolutionGhost:
		return level.Solution(rules)
	}
	return nil
}

// spoilt reports whether a correction of the rules has left a win's replay going nowhere.
func spoilt(level *world.Level, win store.Attempt) bool {
	if !win.Outdated() {
		return false
	}
	result, err := play.Verify(level, &win.Replay.Replay)
	return err != nil || result.Outcome != world.Won
}

func newGhost(pack *library.Pack, attempt *play.Attempt, source store.Ghost) *ghost {
	g := &ghost{source: source}
	if replay := ghostReplay(pack, attempt, source); replay != nil {
		if run, err := play.Start(attempt.Level(), replay.Rules, replay.Setup); err == nil {
			g.run, g.stage, g.tape = run, scene.NewStage(run.Level(), run.Rules(), run.World()), play.NewTape(replay)
			g.mark()
		}
	}
	return g
}

func (g *ghost) present() bool { return g.run != nil }

func (g *ghost) mark() {
	foot := footprint{g.stage.Player(1).Sub(scene.Vec{X: 0.5, Y: 0.5}), world.South}
	if n := len(g.trail); n > 0 {
		foot.facing = heading(foot.at.Sub(g.trail[n-1].at), g.trail[n-1].facing)
	}
	g.trail = append(g.trail, foot)
}

func heading(by scene.Vec, otherwise world.Dir) world.Dir {
	switch {
	case by.X > 0:
		return world.East
	case by.X < 0:
		return world.West
	case by.Y > 0:
		return world.South
	case by.Y < 0:
		return world.North
	}
	return otherwise
}

// follow plays the ghost on to a tick, or as far as this update allows.
func (g *ghost) follow(c *screen.Context, tick int) {
	if g.wanted = tick; !g.caughtUp() {
		g.stage.Smooth = c.Settings.SmoothMS
		c.Slice(g.step)
	}
}

func (g *ghost) caughtUp() bool {
	return len(g.trail) > g.wanted || !g.tape.More() || g.run.Outcome() != world.Unfinished
}

// step plays one step. A round of a fight takes no time on the clock, and leaves no footprint.
func (g *ghost) step() (done bool) {
	fighting := g.run.Fight() != nil
	if events := g.run.Step(g.tape.Next()); !fighting {
		g.stage.Observe(g.run.World(), events)
		g.mark()
	}
	return g.caughtUp()
}

// draw adds the ghost as it was on the way into the tick last followed.
func (g *ghost) draw(out *scene.List, look scene.Look, alpha float32) {
	const longestStride = 1.5 // cells; anything more is a teleport
	last := len(g.trail) - 1
	from, to := g.trail[paint.Clamp(g.wanted-1, 0, last)], g.trail[min(g.wanted, last)]
	at, pose := to.at, scene.Standing
	if stride := paint.Point(to.at.Sub(from.at)).Len(); stride > 0 && stride < longestStride {
		at, pose = from.at.Lerp(to.at, alpha), scene.Walking
	}
	if g.wanted > last && g.run.Outcome() == world.Won {
		pose = scene.Cheering
	}
	look.Member(out, world.Leader, to.facing, pose, at).Tint(scene.Tint{R: 0.55, G: 0.85, B: 1, A: 1}).Fade(0.55)
}

package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

const (
	mostRefusals = 4  // of one step, which is refused for as long as a splash lasts (Lynx 13.2)
	mostDodges   = 15 // waits on one path
	dodgeReach   = 6  // how many steps before a death a wait may be put
	longestRoll  = 24 // moves for which a block that slides is watched
)

// A guess plays a path that was worked out from a chart, on which there are no
// monsters. Where one kills the player, it goes back a little way and waits.
type guess struct {
	nodes int

	mover    mover
	spare    *play.Pool
	moves    []move
	footings []footing // the latest few
	tried    []uint16  // for each step, the numbers of waits with which it has been taken
	list     world.List
}

// A footing is a moment on the path at which the player could wait.
type footing struct {
	run         *play.Run
	step, waits int
}

// try gives the run that a position's guessed path leads to and the moves that it really took, or nil.
func (g *guess) try(p *position, spare *play.Pool) (*play.Run, []move) {
	g.nodes, g.spare, g.moves, g.tried = 0, spare, g.moves[:0], filled(g.tried, len(p.path.moves), 0)
	run := g.walk(footing{run: spare.Copy(p.parent.run)}, p.path.moves, p.parent.chart.anyMonsters)
	for _, f := range g.footings {
		spare.Put(f.run)
	}
	g.footings = g.footings[:0]
	for waits := 0; run != nil && p.settles && waits < longestRoll && (waits == 0 && p.spot.sort == slight || g.blockSlides(run)); waits++ {
		if g.moves = append(g.moves, wait); !g.mover.play(run, wait) {
			spare.Put(run)
			return nil, nil
		}
	}
	return run, slices.Clone(g.moves)
}

func (g *guess) walk(at footing, path []move, dodges bool) *play.Run {
	for refusals := 0; at.step < len(path); {
		g.nodes++
		run := g.spare.Copy(at.run)
		fresh := g.tried[at.step]&(1<<at.waits) == 0
		g.tried[at.step] |= 1 << at.waits
		alive := fresh && g.mover.play(run, path[at.step])
		if len(g.footings) == dodgeReach {
			g.spare.Put(g.footings[0].run)
			g.footings = slices.Delete(g.footings, 0, 1)
		}
		g.footings = append(g.footings, at)
		switch over := run.Outcome() == world.Won || run.Fight() != nil; {
		case alive && (over || run.Status().Player != at.run.Status().Player):
			if g.moves = append(g.moves, path[at.step]); over {
				return run
			}
			at, refusals = footing{run, at.step + 1, at.waits}, 0
			continue
		case alive:
			refusals++
		}
		g.spare.Put(run)
		if refusals > mostRefusals || !alive && !dodges {
			return nil
		}
		if at = g.hesitate(); at.run == nil {
			return nil
		}
	}
	return at.run
}

// hesitate waits one move at the latest footing where that can be survived.
func (g *guess) hesitate() footing {
	for len(g.footings) > 0 {
		f := g.footings[len(g.footings)-1]
		g.footings = g.footings[:len(g.footings)-1]
		if g.nodes++; f.waits < mostDodges && g.mover.play(f.run, wait) && f.run.Fight() == nil {
			g.moves = append(g.moves[:f.step+f.waits], wait)
			return footing{f.run, f.step, f.waits + 1}
		}
		g.spare.Put(f.run)
	}
	return footing{}
}

func (g *guess) blockSlides(run *play.Run) bool {
	run.World().List(&g.list)
	moving := func(a world.Actor) bool {
		return a.Tile.Kind.IsBlock() && a.Flags&world.Confined == 0 && (a.Flags&world.Sliding != 0 || a.Remaining > 0)
	}
	return slices.ContainsFunc(g.list.Entries, moving) || slices.ContainsFunc(g.list.Slip, moving)
}

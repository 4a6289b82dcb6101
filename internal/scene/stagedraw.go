package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// Draw adds what is in view, when the fraction alpha of the time until the next tick has gone.
func (s *Stage) Draw(out *List, view Rect, alpha float32) {
	look := s.Look
	look.Reveal = look.Reveal || slices.Contains(s.status.Inventory.Tools[:], world.SecretEye)
	b := newBoard(look, out, s.world, s.level, view)
	b.world, b.notes, b.seen = s.world, s.notes, s.seen
	s.seen.drawing++
	b.drawGround()
	b.drawTriggers(s.Spent)
	b.drawStanding()
	over := s.status.Outcome != world.Unfinished
	for i := range s.actors {
		a, t := s.actors[i].Actor, &s.actors[i].track
		hidden := s.HidePlayers && a.Tile.Kind.IsPlayer() || (over || s.HidePlayers) && isHero(*a)
		if !hidden && view.reaches(t.to) {
			s.drawActor(&b, *a, t.at(alpha), t.striding > 0)
		}
	}
	b.drawCovers()
	s.drawNewcomers(out, alpha)
	if over && !s.HidePlayers {
		look.pen(out, s.hero.goal).ending(s.hero.kind, s.status.Cause, s.sinceEnd())
	}
	for _, e := range s.effects {
		if view.reaches(At(e.at)) {
			e.draw(look.pen(out, At(e.at)))
		}
	}
}

func (e playing) draw(p pen) {
	t := min(max(float32((p.Time-e.start)/e.effect.Seconds()), 0), 1)
	p.effect(e.effect, t)
	if e.effect == Sparkle {
		p.leap(e.what, t)
	}
}

// leap draws what was taken as it leaps over the taker's head.
func (p pen) leap(item world.Kind, t float32) {
	if size := 0.8 * min(4*(1-t), 1); !p.Still {
		p.plainly(item).Scale(p.centre(), size, size).Move(Vec{Y: -0.85 * arc(0.6*t)})
	}
}

// sinceEnd gives the seconds since the outcome was decided, or 0.
func (s *Stage) sinceEnd() float32 {
	if s.status.Outcome == world.Unfinished {
		return 0
	}
	return float32(s.Look.Time - s.endedAt)
}

func (s *Stage) drawActor(b *board, a world.Actor, at Vec, striding bool) {
	// Nothing may peep round a canopy's edge, but the hero's plume.
	if !isHero(a) && b.roofed(at.Add(Vec{0.45, 0.45}).nearest()) && b.roofed(at.Sub(Vec{0.45, 0.45}).nearest()) {
		return
	}
	p := pen{&b.look, b.out, at, scatter(world.Pos{X: a.ID})}
	var in setting
	if pos := at.nearest(); b.contains(pos) {
		in = b.sightAt(pos).setting()
	}
	if isHero(a) && in.ground == world.Water && !slices.Contains(s.status.Inventory.Tools[:], world.Flippers) {
		in.ground = world.Floor // about to drown, not to swim
	}
	var doing action
	switch {
	case a.Flags&world.Pushing != 0 || isHero(a) && s.straining > 0:
		doing.pose = Pushing
	case a.Flags&world.Sliding != 0:
		doing.pose = Sliding
	case striding:
		doing.pose = Walking
	}
	if burnsDown(a.Tile.Kind) && a.Span > 0 {
		doing.spent = 1 - float32(a.Remaining)/float32(a.Span)
		if a.Tile.Kind != world.LitDynamite { // it plays out even if the world has stopped
			doing.spent = min(max(doing.spent, s.sinceEnd()/float32(Blast.Seconds())), 1)
		}
	}
	if a.Tile.Kind == world.Block && in.ground != world.CloneMachine {
		a.Tile.Dir = world.NoDir // only a level's clone blocks show a facing
	}
	if isHero(a) && s.hasCompany() {
		p.add(assets.Ring, 0).Scale(p.centre(), 1.05, 0.5).Move(Vec{Y: 0.36}).Tint(RGB(orange))
	}
	p.creature(a.Tile, in, doing)
}

// hasCompany reports whether there are several players, so that the active one needs marking.
func (s *Stage) hasCompany() bool {
	return slices.ContainsFunc(s.actors, func(a shown) bool {
		return s.rules.Traits().Sequel && a.Tile.Kind.IsPlayer() && !isHero(*a.Actor)
	})
}

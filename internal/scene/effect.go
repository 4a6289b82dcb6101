package scene

import "marchingorder/assets"

// An Effect is a short animation.
type Effect uint8

// The effects.
const (
	Sparkle Effect = iota // something is picked up
	Puff                  // something vanishes
	Splash
	Blast
	Spark // a blow lands
	Pulse // a button or a teleport works
	Confetti
	Glimpse // an invisible wall is bumped
	numEffects
)

// Seconds gives the length of the effect at its natural speed.
func (e Effect) Seconds() float64 {
	return [numEffects]float64{
		Sparkle: 0.5, Puff: 0.4, Splash: 0.6, Blast: 0.6, Spark: 0.3, Pulse: 0.35, Confetti: 1.6, Glimpse: 0.5,
	}[e]
}

// Effect draws an effect in a cell, as progress goes from 0 to 1.
func (k Look) Effect(out *List, e Effect, at Vec, progress float32) List {
	return k.pen(out, at).effect(e, min(max(progress, 0), 1))
}

func (p pen) effect(e Effect, t float32) List {
	start, opacity := p.mark(), min(3*(1-t), 1)
	if p.Still {
		t = 0.35 // one picture, which only fades
	}
	spread := 1 - (1-t)*(1-t)*(1-t)
	middle := Vec{0.5, 0.5}
	switch e {
	case Sparkle:
		p.spot(assets.Ring, 0, middle, 0.4+0.8*spread).Fade(1 - t)
		p.scatter(assets.Star, 5, 0.68*spread, 0.45*(1-t*t))
		p.scatter(assets.Twinkle, 5, 0.5*spread, 0.6*(1-t)).Rotate(p.centre(), 0.1)
	case Puff:
		p.scatter(assets.Cloud, 6, 0.15+0.3*spread, 0.85*(1-t*t))
	case Splash:
		p.spot(assets.Ring, 0, middle, 0.4+0.8*spread)
		p.spot(assets.Ring, 0, middle, 0.75*t)
		p.spot(assets.Cloud, 0, middle, 1.3*(1-spread))
		p.scatter(assets.Drop, 7, 0.55*spread, 1-0.5*t).Move(Vec{Y: -0.35 * arc(t)}).Tint(RGB(0xd5f1ff))
	case Blast:
		p.scatter(assets.Cloud, 7, 0.2+0.35*spread, 1.1*(1-t*t)).Move(Vec{Y: -0.15 * t}).Tint(RGB(soot))
		p.spot(assets.Burst, 0, middle, 1.5*arc(min(0.2+1.1*t, 1))).Rotate(p.centre(), 0.1*t)
		p.scatter(assets.Twinkle, 5, 0.9*spread, 0.5*(1-t)).Tint(RGB(gold))
	case Spark:
		p.spot(assets.Burst, 0, middle, 0.8*arc(0.25+0.75*t))
		p.scatter(assets.Twinkle, 5, 0.6*spread, 0.5*(1-t))
	case Pulse:
		p.spot(assets.Ring, 0, middle, 0.5+0.75*spread)
	case Confetti:
		p.confetti(t, spread)
	case Glimpse:
		p.joined(assets.Wall, patch{}).Tint(p.Theme.Wall().Fade(0.6))
	}
	return p.since(start).Fade(opacity)
}

// scatter draws n copies of art round the middle of the cell.
func (p pen) scatter(art assets.Art, n int, radius, scale float32) List {
	start := p.mark()
	for i := range n {
		uneven := 1 - 0.2*float32(i%2)
		p.spot(art, 0, Vec{0.5, 0.5}.Add(bearing((float32(i)+0.3)/float32(n)).Mul(radius*uneven)), scale*uneven)
	}
	return p.since(start)
}

func (p pen) confetti(t, spread float32) {
	const pieces, goldenTurn = 24, 0.382
	colours := [...]uint32{red, gold, green, paleBlue, pink, orange}
	for i := range pieces {
		at := Vec{0.5, 0.2 + 0.9*t*t}.Add(bearing(goldenTurn * float32(i)).Mul(spread * (0.6 + 1.2*float32(i)/pieces)))
		art := [...]assets.Art{assets.Note, assets.Twinkle, assets.Dot, assets.Note, assets.Twinkle}[i%5]
		p.spot(art, 0, at, 0.65).Rotate(p.at.Add(at), 0.06*bearing(2*t+float32(i)/5).X).Tint(RGB(colours[i%len(colours)]))
	}
}

package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A Pose is what a member of the band is doing.
type Pose uint8

// The poses.
const (
	Standing Pose = iota
	Walking
	Pushing // also for using a skill
	Sliding
	Swimming
	Cheering
	Fallen
)

// The frames of a body, in each view.
const (
	standingBody = iota
	leftStepBody
	rightStepBody
	pushingBody
	cheeringBody
	bodiesToAView
)

// The frames of a head, after one for each view.
const (
	blinkingHead = 3 + iota
	delightedHead
	dazedHead
)

// The views of an upright figure.
const (
	frontView = iota
	sideView
	backView
)

func viewFacing(d world.Dir) int {
	return [...]int{world.NoDir: frontView, world.North: backView, world.East: sideView, world.South: frontView, world.West: sideView}[d]
}

type uniform struct{ head, body assets.Art }

var (
	drummer   = uniform{assets.DrummerHead, assets.DrummerBody}
	majorette = uniform{assets.MajoretteHead, assets.MajoretteBody}
	uniforms  = [world.NumMembers]uniform{
		world.Leader:    drummer,
		world.Archer:    {assets.ArcherHead, assets.ArcherBody},
		world.Mage:      {assets.MageHead, assets.MageBody},
		world.Guard:     {assets.GuardHead, assets.GuardBody},
		world.Conductor: {assets.ConductorHead, assets.ConductorBody},
	}
)

func uniformOf(k world.Kind) uniform {
	if k == world.Melinda || k == world.MirrorMelinda {
		return majorette
	}
	return drummer
}

// Member draws one of the band.
func (k Look) Member(out *List, m world.Member, facing world.Dir, pose Pose, at Vec) List {
	p := k.pen(out, at)
	p.seed = 11 * uint32(m)
	return p.marcher(uniforms[m], facing, pose)
}

// stepsPerSecond matches the five moves a second of every ruleset.
const stepsPerSecond = 5

// marcher draws a figure that faces east or straight on, and mirrors it for west.
func (p pen) marcher(u uniform, facing world.Dir, pose Pose) List {
	start := p.mark()
	switch pose {
	case Swimming:
		p.swimmer(u, viewFacing(facing))
	case Fallen:
		p.shadow(0.86, 0.8)
		p.add(u.body, cheeringBody).Scale(p.feet(), 1.05, 0.75)
		p.add(u.head, dazedHead).Move(Vec{Y: 0.12}).Rotate(p.centre(), -0.04)
	default:
		p.shadow(0.92, 0.62)
		p.onFoot(u, viewFacing(facing), pose)
	}
	if facing == world.West {
		p.since(start).Scale(p.centre(), -1, 1)
	}
	return p.since(start)
}

func (p pen) onFoot(u uniform, view int, pose Pose) {
	body, head := standingBody, view
	var nod, hop, lean float32
	switch pose {
	case Walking:
		body = [...]int{leftStepBody, standingBody, rightStepBody, standingBody}[p.frame(4, stepsPerSecond/2.0)]
		hop, nod, lean = 0.035*arc(p.cycle(stepsPerSecond)), 0.012*p.swing(stepsPerSecond), 0.006
	case Pushing:
		body, nod, lean = pushingBody, 0.035, 0.018
	case Sliding:
		body, lean = cheeringBody, -0.022
	case Cheering:
		body, hop = cheeringBody, 0.1*arc(p.cycle(2))
	default:
		nod = 0.008 * p.swing(0.7)
		if view == frontView && p.cycle(0.27) > 0.96 {
			head = blinkingHead
		}
	}
	if view == frontView && body == cheeringBody {
		head = delightedHead
	}
	start := p.mark()
	p.add(u.body, view*bodiesToAView+body)
	p.add(u.head, head).Move(Vec{Y: nod})
	if view != sideView {
		lean *= p.swing(stepsPerSecond / 2.0)
	}
	p.since(start).Rotate(p.feet(), lean).Move(Vec{Y: -hop})
}

func (p pen) swimmer(u uniform, view int) {
	p.ripple(p.cycle(0.8))
	start := p.mark()
	p.add(assets.SwimRing, 0)
	p.add(u.head, view).Move(Vec{Y: 0.12})
	p.since(start).Rotate(p.centre(), 0.01*p.swing(0.8)).Move(Vec{Y: 0.02 * p.swing(1.1)})
}

// ripple draws a ring that spreads on water as t goes from 0 to 1.
func (p pen) ripple(t float32) {
	p.add(assets.Ring, 0).Scale(p.centre(), 0.8+0.45*t, 0.45+0.25*t).Move(Vec{Y: 0.25}).Fade(0.8 * (1 - t))
}

// ending draws how a player lost, or won if there is no cause, so many seconds afterwards.
func (p pen) ending(player world.Kind, cause world.Cause, age float32) {
	if p.ownEnding(cause) {
		return
	}
	u, settled := uniformOf(player), min(age/0.35, 1)
	if p.Still {
		settled = 1
	}
	switch cause {
	case world.NoCause:
		p.marcher(u, world.South, Cheering)
	case world.Drowned, world.Slimed:
		p.ripple(p.cycle(0.8))
		sunk := p.add(u.head, dazedHead).Rotate(p.centre(), 0.03*p.swing(0.5)).Move(Vec{Y: 0.2 * settled})
		sunk.Scale(p.feet(), 1-0.15*settled, 1-0.15*settled).Tint(RGB(0xe4f2ff))
		for i := range 3 {
			p.seed += 21
			t := p.cycle(0.7)
			p.spot(assets.Ring, 0, Vec{0.2 + 0.3*float32(i), 0.5 - 0.5*t}, 0.1+0.1*t).Fade(arc(t))
		}
	case world.Burned, world.Bombed:
		p.marcher(u, world.South, Fallen).Tint(RGB(0x9a8a92))
		for range 2 {
			p.seed += 32
			t := p.cycle(0.6)
			p.spot(assets.Cloud, 0, Vec{0.55 + 0.15*t, 0.15 - 0.4*t}, 0.3+0.4*t).Tint(RGB(soot).Fade(0.8 * arc(t)))
		}
	case world.Crushed:
		p.marcher(u, world.South, Fallen).Scale(p.feet(), 1+0.45*settled, 1-0.55*settled)
	default:
		p.marcher(u, world.South, Fallen).Move(Vec{Y: -0.25 * arc(settled)})
		for i := range 3 {
			orbit := bearing(p.cycle(0.7) + float32(i)/3)
			p.spot(assets.Star, 0, Vec{0.48 + 0.36*orbit.X, 0.2 + 0.1*orbit.Y}, 0.4)
		}
	}
}

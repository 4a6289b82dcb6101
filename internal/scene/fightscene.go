package scene

import (
	"cmp"
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A FightScene shows a fight: standing still, or acting out a timeline.
type FightScene struct {
	// Picture is how things stand once all that has begun is over.
	Picture *combat.Picture
	// Outcome decides how the band poses when the timeline is over.
	Outcome world.Outcome
	// Leaving has the IDs of the monsters that go up in smoke once a won fight is over.
	Leaving []int
	// Turn is the ID of whoever's turn is being shown, or combat.Nobody.
	Turn int

	timeline *combat.Timeline
	begun    int     // how many happenings have
	now      float32 // in moments
	after    float32 // moments since the timeline ended
	inPlay   map[world.Pos]bool
	order    []int
	field    fieldMap
	mappedAt int // how many happenings had begun when field was filled
}

// NewFightScene starts from a picture, which it will change. The timeline may be nil.
func NewFightScene(picture *combat.Picture, timeline *combat.Timeline) *FightScene {
	return &FightScene{Picture: picture, Turn: combat.Nobody, timeline: cmp.Or(timeline, &combat.Timeline{}), inPlay: cellsInPlay(picture.Field)}
}

// Advance lets real time pass, and gives the happenings that began meanwhile.
func (b *FightScene) Advance(seconds float32) []combat.Happening {
	if b.Done() {
		b.after += seconds * combat.MomentsPerSecond
	}
	b.now = min(b.now+seconds*combat.MomentsPerSecond, float32(b.timeline.Length))
	first := b.begun
	for all := b.timeline.Happenings; b.begun < len(all) && float32(all[b.begun].Start) <= b.now; b.begun++ {
		h := all[b.begun]
		b.Picture.Apply(h)
		if h.Kind == combat.Began {
			b.Turn = h.Who
		} else if h.Span > 0 || h.Kind == combat.Faded { // all move together, or the round is over
			b.Turn = combat.Nobody
		}
	}
	return b.timeline.Happenings[first:b.begun]
}

// Skip goes to the end of the timeline.
func (b *FightScene) Skip() { b.Advance(float32(b.timeline.Length)) }

// Done reports whether the timeline is over.
func (b *FightScene) Done() bool {
	return b.begun == len(b.timeline.Happenings) && b.now >= float32(b.timeline.Length)
}

// Planting reports whether the turtle is at work.
func (b *FightScene) Planting() bool {
	_, _, walking := b.turtle()
	return walking
}

// underWay visits the happenings that have begun and not ended, with their progress from 0 to 1.
func (b *FightScene) underWay(yield func(combat.Happening, float32) bool) {
	for _, h := range b.timeline.Happenings[:b.begun] {
		if b.now < float32(h.End()) && !yield(h, (b.now-float32(h.Start))/float32(h.Length)) {
			return
		}
	}
	const length = 24
	for _, id := range b.Leaving {
		pos := b.Picture.Fighters[id].Pos
		if b.Done() && !yield(combat.Happening{Kind: combat.Fell, Who: id, From: pos, To: pos}, min(b.after/length, 1)) {
			return
		}
	}
}

// drawClaims marks the cells claimed in the first pass, until all set off.
func (b *FightScene) drawClaims(out *List) {
	for _, h := range slices.Backward(b.timeline.Happenings[:b.begun]) {
		if h.Span > 0 || h.Kind == combat.Faded {
			return
		}
		if h.Kind == combat.Claimed && !b.Done() {
			if a := b.Picture.Fighters[h.Who]; a.HP > 0 && a.Pos == h.From {
				out.fit(assets.Arrow, 0, around(middle(a, At(h.From).Lerp(At(h.To), 0.75)), Vec{0.45, 0.45}), WayOf(h)).Tint(SideOf(a))
			}
		}
	}
}

// An appearance is how a fighter looks at this moment.
type appearance struct {
	at      Vec
	pose    Pose
	scale   float32
	opacity float32
	flash   float32
	lift    float32 // off the ground
}

func (b *FightScene) appearance(a combat.Fighter, still bool) appearance {
	look := appearance{at: At(a.Pos), scale: 1}
	if a.HP > 0 {
		look.opacity = 1
	}
	var lunge Vec
	for h, t := range b.underWay {
		if h.Who != a.ID {
			continue
		}
		switch h.Kind {
		case combat.Stepped, combat.Slid, combat.Pushed, combat.Swapped:
			look.at, look.pose, look.opacity = At(h.From).Lerp(At(h.To), travelled(h, t)), Walking, 1
			if h.Kind != combat.Stepped {
				look.pose = Sliding
			}
		case combat.Struck, combat.Shoved, combat.Bumped, combat.Hauled:
			lunge, look.pose = toward(h.Facing).Mul(0.38*arc(t)*arc(t)), Pushing
		case combat.Thrown:
			look.at, look.lift, look.pose, look.opacity = At(h.From).Lerp(At(h.To), t), 0.9*arc(t), Sliding, 1
		case combat.Teleported:
			look.scale = max(2*t-1, 1-2*t)
			if t < 0.5 {
				look.at = At(h.From)
			}
		case combat.Shot, combat.Cast, combat.UsedSkill, combat.Guarded:
			look.pose = Pushing
		case combat.Fired:
			lunge = toward(h.Facing).Mul(-0.16 * arc(min(2*t, 1)))
		case combat.Aimed, combat.Turned, combat.Freed:
			look.lift = 0.14 * arc(t)
		case combat.Hurt:
			look.flash = 1 - t
			lunge = lunge.Add(Vec{X: 0.07 * (1 - t) * bearing(4*t).X})
		case combat.Fell, combat.Drowned:
			look.opacity, look.scale = 1-t*t, 1-0.6*t*t
		case combat.Split, combat.Cloned:
			look.at, look.scale = At(h.From).Lerp(At(h.To), t), 0.4+0.6*t
		case combat.Planted:
			look.scale = min(2*t, 1) + 0.25*arc(t)
		}
	}
	if !still {
		look.at = look.at.Add(lunge).Sub(Vec{Y: look.lift})
	}
	return look
}

// travelled gives how far a move is shown to have got. One that outlasts the round
// is shown whole when it starts, since the mover belongs to its new cell from then on.
func travelled(h combat.Happening, t float32) float32 {
	if resumes(h) {
		return 1
	}
	return t
}

// resumes reports whether h is the rest of a move that began in an earlier round.
func resumes(h combat.Happening) bool { return h.Short[0] < h.Span }

// middle gives the middle of a's footprint, if its top left corner were at the given place.
func middle(a combat.Fighter, at Vec) Vec {
	width, height := a.Size()
	return at.Add(Vec{float32(width) / 2, float32(height) / 2})
}

// DrawFighters adds everybody from the back to the front, and then what flies between them.
func (b *FightScene) DrawFighters(out *List, look Look) {
	fighters := b.Picture.Fighters
	b.order = b.order[:0]
	for id := range fighters {
		b.order = append(b.order, id)
	}
	slices.SortStableFunc(b.order, func(i, j int) int {
		return cmp.Compare(middle(fighters[i], At(fighters[i].Pos)).Y, middle(fighters[j], At(fighters[j].Pos)).Y)
	})
	for _, id := range b.order {
		b.drawFighter(out, look, fighters[id])
	}
	if at, facing, walking := b.turtle(); walking {
		look.Turtle(out, facing, at)
	}
	for h, t := range b.underWay {
		b.drawHappening(look.pen(out, At(h.To)), h, t)
	}
}

func (b *FightScene) drawFighter(out *List, look Look, a combat.Fighter) {
	is := b.appearance(a, look.Still)
	switch {
	case a.IsMember && a.HP == 0 && !a.SitsOut && is.pose == Standing:
		is.pose, is.opacity, is.scale, a.Facing = Fallen, 1, 1, world.South
	case a.IsMember && b.Outcome == world.Won && b.Done():
		is.pose, a.Facing = Cheering, world.South
	case a.IsMember && b.Picture.Ground(a.Pos) == combat.Water && is.pose != Sliding && a.HP > 0:
		is.pose = Swimming
	case a.IsMember && a.Facing == world.North && is.pose == Standing && b.Done():
		a.Facing = world.South // a member's facing is only for show, and a face is easier to know than a back
	}
	if a.HP > 0 && a.IsCaptain {
		foot := footprint(a, is.at)
		look.pen(out, Vec{}).flying(assets.Glow, foot.Centre(), 3.3).Scale(foot.Centre(), foot.Size().X, foot.Size().Y).Tint(RGB(purple).Fade(0.8))
	}
	if a.HP > 0 && a.Remaining > 0 { // it is still arriving
		look.pen(out, is.at.Sub(toward(a.Facing).Mul(0.42))).spot(assets.Cloud, 0, Vec{0.5, 0.6}, 0.75).Fade(0.8)
	}
	if is.opacity > 0 {
		blush := 1 - 0.65*is.flash
		look.figure(out, a, is.pose, is.at).Scale(middle(a, is.at), is.scale, is.scale).Tint(Tint{1, blush, blush, 1}).Fade(is.opacity)
	}
}

// figure draws a fighter at the size that leaves room for its tags.
func (k Look) figure(out *List, a combat.Fighter, pose Pose, at Vec) List {
	foot := footprint(a, at)
	if a.IsBlock {
		return k.Fighter(out, a, pose, at)
	}
	return k.Fighter(out, a, pose, at).Scale(foot.Centre(), figureScale(foot), figureScale(foot))
}

// Portrait draws a fighter from the front, shrunk if need be to fit the cell at 0,0.
func (k Look) Portrait(out *List, a combat.Fighter) {
	width, height := a.Size()
	shrink := 1 / float32(max(width, height))
	if a.Facing = world.South; a.IsMonster() && (a.Foe == world.FoeHorse || a.Foe == world.FoeCannon) {
		a.Facing = world.East // they are best known from the side
	}
	k.Fighter(out, a, Standing, Vec{}).Scale(Vec{}, shrink, shrink).Move(Vec{(1 - shrink*float32(width)) / 2, (1 - shrink*float32(height)) / 2})
}

// Fighter draws a member, a monster, a block or the music box.
func (k Look) Fighter(out *List, a combat.Fighter, pose Pose, at Vec) List {
	switch {
	case a.IsMember:
		return k.Member(out, a.Member, a.Facing, pose, at)
	case a.IsBlock:
		return k.pen(out, at).creature(world.Tile{Kind: world.Block}, setting{}, action{})
	case a.IsBox:
		return k.MusicBox(out, at)
	}
	return k.Foe(out, a.Foe, a.Facing, at)
}

// turtle finds the turtle, which is on the field from its first step to the end of the timeline.
func (b *FightScene) turtle() (at Vec, facing world.Dir, walking bool) {
	for _, h := range slices.Backward(b.timeline.Happenings[:b.begun]) {
		if h.Kind == combat.Crawled {
			return At(h.From).Lerp(At(h.To), min((b.now-float32(h.Start))/float32(h.Length), 1)), h.Facing, !b.Done()
		}
	}
	return at, facing, false
}

package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A Stage shows a running world. It only watches, and nothing in it affects play.
type Stage struct {
	Look        Look
	Smooth      bool // under MS, glide from cell to cell
	HidePlayers bool // for a fight, which draws the party itself
	// Spent reports whether the level's nth encounter has been won. It may be nil.
	Spent func(encounter int) bool

	level  *world.Level
	rules  world.Ruleset
	world  world.World
	status world.Status

	list           world.List
	actors         []world.Actor // those to draw, from the bottom up
	tracks, before map[int]track // by actor ID, for this tick and the last
	notes          []note
	noted          []int // the cells that have notes

	hero      track   // the active player, who outlasts the actor
	straining int     // the ticks for which the hero will still be seen to push
	endedAt   float64 // the Look's time when the outcome was decided
	effects   []playing
}

// playing is an effect under way.
type playing struct {
	effect Effect
	at     world.Pos
	start  float64
}

// maxEffects bounds the work that a level full of cloners and bombs can make.
const maxEffects = 128

// NewStage starts to watch w, which is a world of the given level.
func NewStage(level *world.Level, rules world.Ruleset, w world.World) *Stage {
	width, height := w.Size()
	s := &Stage{
		level: level, rules: rules, tracks: map[int]track{}, before: map[int]track{},
		notes: make([]note, width*height), effects: make([]playing, 0, maxEffects),
	}
	s.Jump(w)
	return s
}

// Jump shows w at once, with no movement or effects, as after a rewind.
func (s *Stage) Jump(w world.World) {
	clear(s.tracks)
	s.effects, s.straining = s.effects[:0], 0
	s.status = w.Status()
	s.hero = trackAt(world.Actor{Pos: s.status.Player, Tile: world.Tile{Kind: s.hero.kind}})
	s.Observe(w, nil)
}

// Observe takes in the tick that w has just played, and its events.
func (s *Stage) Observe(w world.World, events []world.Event) {
	was := s.status.Outcome
	s.world, s.status = w, w.Status()
	s.straining = max(s.straining-1, 0)
	teleported := false
	for _, e := range events {
		teleported = teleported || e.Kind == world.Teleported
		s.react(e)
	}
	s.gatherActors()
	s.follow(teleported)
	s.takeNotes()
	if was == world.Unfinished && s.status.Outcome != was {
		s.endedAt = s.Look.Time
	}
}

// Advance lets real time pass, for the animation.
func (s *Stage) Advance(seconds float64) {
	s.Look.Time += seconds
	s.effects = slices.DeleteFunc(s.effects, func(e playing) bool { return s.Look.Time-e.start >= e.effect.Seconds() })
}

// Player gives the middle of the active player, when the fraction alpha of the
// time until the next tick has gone.
func (s *Stage) Player(alpha float32) Vec { return s.hero.at(alpha).Add(Vec{0.5, 0.5}) }

// Actor gives the top left corner of the actor with that ID as it is drawn, if it is.
func (s *Stage) Actor(id int, alpha float32) (Vec, bool) {
	t, ok := s.tracks[id]
	return t.at(alpha), ok
}

func (s *Stage) react(e world.Event) {
	switch e.Kind {
	case world.ChipTaken, world.ItemTaken:
		s.play(Sparkle, e.Pos)
	case world.DoorOpened, world.SocketOpened, world.TileCleared, world.Robbed, world.Transformed:
		s.play(Puff, e.Pos)
	case world.ButtonPressed, world.Teleported, world.PlayerSwitched:
		s.play(Pulse, e.Pos)
	case world.WallRevealed:
		s.play(Glimpse, e.Pos)
	case world.Exited:
		s.play(Confetti, e.Pos)
	case world.Bumped, world.BlockPushed:
		if s.rules == world.MS { // the others flag the actor
			s.straining = s.rules.TicksPerMove()
		}
	case world.Splashed:
		if s.rules == world.MS { // under the others, splashes and blasts are actors
			s.play(Splash, e.Pos)
		}
	case world.Exploded:
		if s.rules == world.MS {
			s.play(Blast, e.Pos)
		}
	}
}

func (s *Stage) play(effect Effect, at world.Pos) {
	if len(s.effects) < maxEffects {
		s.effects = append(s.effects, playing{effect, at, s.Look.Time})
	}
}

// depth orders actors for drawing: blocks, then monsters, then players, then effects.
func depth(k world.Kind) int {
	switch {
	case k.IsBlock():
		return 0
	case k.IsPlayer() || k == world.Swimmer:
		return 2
	case k == world.Splash || k == world.Explosion:
		return 3
	}
	return 1
}

func (s *Stage) gatherActors() {
	s.world.List(&s.list)
	s.actors = s.actors[:0]
	for layer := range 4 {
		for _, group := range [...][]world.Actor{s.list.Entries, s.list.Others} {
			for i := range group {
				if a := &group[i]; a.Flags&world.Unseen == 0 && depth(a.Tile.Kind) == layer {
					s.actors = append(s.actors, *a)
				}
			}
		}
	}
}

func (s *Stage) follow(teleported bool) {
	s.tracks, s.before = s.before, s.tracks
	clear(s.tracks)
	// If the hero's actor has gone, the hero comes to rest where the rules say.
	hero := s.hero
	hero.from, hero.to = hero.to, At(s.status.Player)
	for _, a := range s.actors {
		t, known := s.before[a.ID]
		switch {
		case !known:
			t = trackAt(a)
		case s.rules == world.MS:
			t = t.hop(a, s.Smooth, teleported && isHero(a))
		default:
			t = t.glide(a)
		}
		s.tracks[a.ID] = t
		if isHero(a) {
			hero = t
		}
	}
	s.hero = hero
}

func isHero(a world.Actor) bool { return a.Flags&world.Active != 0 }

func (s *Stage) takeNotes() {
	for _, i := range s.noted {
		s.notes[i] = 0
	}
	s.noted = s.noted[:0]
	for _, a := range s.actors {
		if a.Flags&world.Painted != 0 && a.Tile.Kind.Layer() == world.CreatureLayer {
			s.note(a.Pos, topIsActor)
		}
		if a.Tile.Kind == world.Block && a.Remaining == 0 && a.Flags&world.Sliding == 0 {
			s.note(a.Pos, underBlock)
		}
	}
	if s.status.Outcome != world.Unfinished {
		s.note(s.status.Player, endedHere)
	}
}

func (s *Stage) note(p world.Pos, n note) {
	if width, height := s.world.Size(); p.X >= 0 && p.Y >= 0 && p.X < width && p.Y < height {
		s.notes[p.Y*width+p.X] |= n
		s.noted = append(s.noted, p.Y*width+p.X)
	}
}

// Draw adds what is in view, when the fraction alpha of the time until the next tick has gone.
func (s *Stage) Draw(out *List, view Rect, alpha float32) {
	look := s.Look
	look.Reveal = look.Reveal || slices.Contains(s.status.Inventory.Tools[:], world.SecretEye)
	b := newBoard(&look, out, s.world, s.level, view)
	b.world, b.notes = s.world, s.notes
	b.drawGround()
	b.drawTriggers(s.Spent)
	b.drawStanding()
	over := s.status.Outcome != world.Unfinished
	for _, a := range s.actors {
		hidden := s.HidePlayers && a.Tile.Kind.IsPlayer() || (over || s.HidePlayers) && isHero(a)
		if t := s.tracks[a.ID]; !hidden && view.reaches(t.to) {
			s.drawActor(&b, a, t.at(alpha))
		}
	}
	b.drawCovers()
	if over && !s.HidePlayers {
		look.pen(out, s.hero.at(alpha)).ending(s.hero.kind, s.status.Cause, float32(look.Time-s.endedAt))
	}
	for _, e := range s.effects {
		if view.reaches(At(e.at)) {
			look.Effect(out, e.effect, At(e.at), float32((look.Time-e.start)/e.effect.Seconds()))
		}
	}
}

func (s *Stage) drawActor(b *board, a world.Actor, at Vec) {
	p := pen{b.look, b.out, at, scatter(world.Pos{X: a.ID})}
	var in setting
	if pos := at.nearest(); b.contains(pos) {
		under := b.sightAt(pos)
		in = under.setting()
	}
	var doing action
	switch {
	case a.Flags&world.Pushing != 0 || isHero(a) && s.straining > 0:
		doing.pose = Pushing
	case a.Flags&world.Sliding != 0:
		doing.pose = Sliding
	case s.tracks[a.ID].striding > 0:
		doing.pose = Walking
	}
	if burnsDown(a.Tile.Kind) && a.Span > 0 {
		doing.spent = 1 - float32(a.Remaining)/float32(a.Span)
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
	return slices.ContainsFunc(s.actors, func(a world.Actor) bool {
		return s.rules == world.Steam && a.Tile.Kind.IsPlayer() && !isHero(a)
	})
}

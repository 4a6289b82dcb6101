package scene

import (
	"slices"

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
	actors         []shown       // those to draw, from the bottom up
	tracks, before map[int]track // by actor ID, for this tick and the last
	notes          []note
	seen           *seen
	noted          []int // the cells that have notes

	hero      track   // the active player, who outlasts the actor
	straining int     // the ticks for which the hero will still be seen to push
	endedAt   float64 // the Look's time when the outcome was decided
	effects   []playing

	newcomers   []world.Actor
	welcomeEnds int // the tick
}

// shown is an actor of the list, and its track.
type shown struct {
	*world.Actor
	track track
}

// playing is an effect under way.
type playing struct {
	effect Effect
	at     world.Pos
	what   world.Kind // for a Sparkle, what was taken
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
		seen: &seen{sights: make([]sight, width*height), drawings: make([]uint32, width*height)},
	}
	s.Jump(w)
	return s
}

// Jump shows w at once, with no movement or effects, as after a rewind.
func (s *Stage) Jump(w world.World) {
	clear(s.tracks)
	s.effects, s.straining, s.newcomers = s.effects[:0], 0, nil
	s.status = w.Status()
	s.hero = trackAt(world.Actor{Pos: s.status.Player, Tile: world.Tile{Kind: s.hero.kind}})
	s.Observe(w, nil)
}

// Observe takes in the tick that w has just played, and its events.
func (s *Stage) Observe(w world.World, events []world.Event) {
	was := s.status
	s.world, s.status = w, w.Status()
	s.straining = max(s.straining-1, 0)
	teleported := false
	for _, e := range events {
		teleported = teleported || e.Kind == world.Teleported
		s.react(e)
	}
	s.gatherActors()
	if s.rules.Traits().InstantMoves {
		s.noticePush(was.Player)
	}
	s.follow(teleported)
	s.takeNotes()
	if was.Outcome == world.Unfinished && s.status.Outcome != world.Unfinished {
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
		s.play(Sparkle, e)
	case world.DoorOpened, world.SocketOpened, world.TileCleared, world.Robbed, world.Transformed:
		s.play(Puff, e)
	case world.ButtonPressed, world.Teleported, world.PlayerSwitched:
		s.play(Pulse, e)
	case world.WallRevealed:
		s.play(Glimpse, e)
	case world.Exited:
		s.play(Confetti, e)
	case world.Bumped:
		if s.rules.Traits().InstantMoves { // the others flag the actor
			s.straining = s.rules.TicksPerMove()
		}
	case world.Splashed:
		if s.rules.Traits().InstantMoves { // under the others, splashes and blasts are actors
			s.play(Splash, e)
		}
	case world.Exploded:
		if s.rules.Traits().InstantMoves {
			s.play(Blast, e)
		}
	}
}

func (s *Stage) play(effect Effect, e world.Event) {
	if len(s.effects) < maxEffects {
		s.effects = append(s.effects, playing{effect, e.Pos, e.What, s.Look.Time})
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
					s.actors = append(s.actors, shown{Actor: a})
				}
			}
		}
	}
}

// noticePush finds a block that the player has just pushed. MS has no event for
// that, and no actor for a block until it has moved.
func (s *Stage) noticePush(from world.Pos) {
	here := At(s.status.Player)
	step := here.Sub(At(from))
	for _, a := range s.actors {
		if a.Tile.Kind != world.Block || step.steps() != 1 || At(a.Pos) != here.Add(step) {
			continue
		}
		if t, known := s.tracks[a.ID]; !known || t.goal == here {
			s.straining = s.rules.TicksPerMove()
			if !known {
				s.tracks[a.ID] = trackAt(world.Actor{Tile: a.Tile, Pos: s.status.Player})
			}
		}
	}
}

func (s *Stage) follow(teleported bool) {
	s.tracks, s.before = s.before, s.tracks
	clear(s.tracks)
	// If the hero's actor has gone, the hero comes to rest where the rules say.
	hero := s.hero
	hero.from, hero.to, hero.goal = hero.to, At(s.status.Player), At(s.status.Player)
	for i := range s.actors {
		a := *s.actors[i].Actor
		t, known := s.before[a.ID]
		switch {
		case !known:
			t = trackAt(a)
		case s.rules.Traits().InstantMoves:
			t = t.hop(a, s.Smooth, teleported && isHero(a))
		default:
			t = t.glide(a)
		}
		s.tracks[a.ID], s.actors[i].track = t, t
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
	if s.status.Outcome != world.Unfinished && s.rules.Traits().InstantMoves {
		s.note(s.status.Player, endedHere)
	}
}

func (s *Stage) note(p world.Pos, n note) {
	if width, height := s.world.Size(); p.X >= 0 && p.Y >= 0 && p.X < width && p.Y < height {
		s.notes[p.Y*width+p.X] |= n
		s.noted = append(s.noted, p.Y*width+p.X)
	}
}

package compare

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// nowhere stands for a cell that is not known, or that there is none of.
var nowhere = world.Pos{X: -1, Y: -1}

// A step is a creature going from one cell of firm ground to the next. Slides,
// teleports and deaths take each ruleset a different number of ticks and show
// different cells on the way, so what happens in between is not looked at.
type step struct {
	who      world.Kind
	from, to world.Pos     // from is nowhere for a clone or a block; to, for one that died
	outcome  world.Outcome // for the player's last step
	id       int           // of the actor

	moment, time int
}

// A tracker turns the ticks of a run into steps.
type tracker struct {
	run           *play.Run
	list          world.List
	player        trail
	ended         bool
	trails, spare map[int]trail // by actor ID
	ids           []int         // the keys of trails, in the order of the list
	// resting holds the blocks that are only tiles, as under MS before they are pushed.
	resting map[world.Pos]bool
	steps   []step
}

type trail struct {
	who       world.Kind
	at, stood world.Pos // where it is, and the firm ground that it was last on
}

func newTracker(run *play.Run) tracker {
	t := tracker{run: run, trails: map[int]trail{}, spare: map[int]trail{}, resting: map[world.Pos]bool{}}
	start := run.Status().Player
	t.player = trail{world.Player, start, start}
	for p, cell := range run.Level().All() {
		if cell[0].Kind.IsBlock() {
			t.resting[p] = true
		}
	}
	t.each(func(a world.Actor) {
		start := trail{a.Tile.Kind, a.Pos, nowhere}
		if t.isFirm(a.Tile.Kind, a.Pos) {
			start.stood = a.Pos
		}
		delete(t.resting, a.Pos)
		t.trails[a.ID], t.ids = start, append(t.ids, a.ID)
	})
	return t
}

// each visits the monsters and blocks.
func (t *tracker) each(visit func(world.Actor)) {
	t.run.World().List(&t.list)
	for _, actors := range [...][]world.Actor{t.list.Entries, t.list.Others} {
		for _, a := range actors {
			if k := a.Tile.Kind; a.Flags&world.Active == 0 && (k.IsClassicMonster() || k.IsBlock()) {
				visit(a)
			}
		}
	}
}

// isFirm reports whether a creature that enters a cell comes to rest there, alive.
func (t *tracker) isFirm(who world.Kind, p world.Pos) bool {
	if !t.run.Level().Contains(p) {
		return false
	}
	cell := t.run.World().Cell(p)
	switch ground := groundOf(&cell); ground {
	case world.Ice, world.IceCorner, world.Force, world.ForceRandom, world.Teleport, world.CloneMachine:
		return false
	case world.Water, world.Fire, world.Bomb:
		return who == world.Player || who == world.Glider && ground == world.Water || who == world.Fireball && ground == world.Fire
	}
	return true
}

func groundOf(cell *world.Cell) world.Kind {
	for _, tile := range cell {
		if layer := tile.Kind.Layer(); layer == world.TerrainLayer || tile.Kind == world.Bomb {
			return tile.Kind
		}
	}
	return world.Floor
}

// observe gives the steps of the tick just played. They last until the next call.
func (t *tracker) observe(events []world.Event) []step {
	t.steps = t.steps[:0]
	if !t.ended {
		t.observePlayer(events)
		t.observeOthers()
	}
	return t.steps
}

func (t *tracker) observePlayer(events []world.Event) {
	for _, e := range events {
		if e.Kind == world.CommandTaken { // under MS, a slide and then a move fit in one tick
			t.goTo(&t.player, NoActor, e.Pos)
		}
	}
	status := t.run.World().Status()
	t.goTo(&t.player, NoActor, status.Player)
	delete(t.resting, status.Player)
	if t.ended = status.Outcome != world.Unfinished; t.ended {
		t.steps = append(t.steps, step{who: world.Player, from: t.player.stood, to: nowhere, outcome: status.Outcome})
	}
}

func (t *tracker) observeOthers() {
	before, known := t.trails, len(t.ids)
	t.trails, t.spare = t.spare, before
	clear(t.trails)
	t.each(func(a world.Actor) {
		trail, ok := before[a.ID]
		if ok && trail.who == a.Tile.Kind {
			delete(before, a.ID)
		} else {
			trail = t.newcomer(a)
		}
		t.goTo(&trail, a.ID, a.Pos)
		t.trails[a.ID], t.ids = trail, append(t.ids, a.ID)
	})
	for _, id := range t.ids[:known] {
		switch trail, gone := before[id]; {
		case !gone:
		case trail.who.IsBlock(): // MS never shows a block that is pushed straight into water
			t.resting[trail.at] = t.run.World().Cell(trail.at)[0].Kind.IsBlock()
		case trail.stood != nowhere:
			t.steps = append(t.steps, step{who: trail.who, from: trail.stood, to: nowhere, id: id})
		}
	}
	t.ids = append(t.ids[:0], t.ids[known:]...)
}

// newcomer starts the trail of a clone, or of a block that MS has just made a record of.
func (t *tracker) newcomer(a world.Actor) trail {
	if a.Tile.Kind.IsBlock() && t.resting[a.Pos] {
		delete(t.resting, a.Pos)
		return trail{a.Tile.Kind, a.Pos, a.Pos}
	}
	return trail{a.Tile.Kind, nowhere, nowhere}
}

func (t *tracker) goTo(trail *trail, id int, p world.Pos) {
	if p == trail.at {
		return
	}
	if trail.at = p; p == trail.stood || !t.isFirm(trail.who, p) {
		return
	}
	s := step{who: trail.who, from: trail.stood, to: p, id: id}
	if trail.who.IsBlock() {
		s.from = nowhere // MS does not say where a block was before its first push
	}
	t.steps, trail.stood = append(t.steps, s), p
}

package steam

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// A tracer writes what has changed since it last looked, in the format of docs/formats/traces.md.
type tracer struct {
	g    *Game
	text []byte

	input    world.Controls
	actors   []tracedActor
	spare    []tracedActor // the memory of the list before last
	numbered int           // how many actors have been given a number
	active   int32         // the id of the player last reported as active
	cells    []cell
	networks []networkState
	live     []world.Sides
	counts   tracedCounts
}

// A tracedActor is an actor as a reader of the trace knows it.
type tracedActor struct {
	id     int32
	number int
	pose   pose
	keys   [4]uint8
	slots  [4]world.Kind
}

// A pose is what an actor line says.
type pose struct {
	at                 spot
	kind               world.Kind
	arrows             world.Sides
	facing             world.Dir
	progress, duration uint8
	despawned          bool
}

type tracedCounts struct {
	chips       int
	time        int
	paused      bool
	bonus       int32
	random      world.ShiftRandom
	blob        uint8
	randomForce world.Dir
}

// Trace starts a trace of a game that has not been stepped yet.
func (g *Game) Trace() world.Tracer {
	return &tracer{
		g: g, active: -1,
		cells:    make([]cell, len(g.cells)),
		live:     make([]world.Sides, len(g.cells)),
		networks: slices.Clone(g.power.networks),
	}
}

func (t *tracer) printf(format string, args ...any) { t.text = fmt.Appendf(t.text, format, args...) }

func (t *tracer) Start(text []byte) []byte {
	t.text = text
	t.printf("size %d %d\nstart\n", t.g.width, t.g.height)
	t.changes(true)
	return t.text
}

func (t *tracer) Tick(text []byte, _ world.Input) []byte {
	frame := t.g.frame - 1
	t.text = text
	t.printf("frame %d\n", frame)
	heading := len(t.text)
	if down := t.g.controls[0].down; frame%framesPerTick == framesPerTick-1 && down != t.input {
		t.input = down
		t.printf("input %v%s%s%s\n", down.Sides(),
			wordIf(down&world.Drop != 0, " drop"), wordIf(down&world.Cycle != 0, " cycle"), wordIf(down&world.Switch != 0, " switch"))
	}
	t.changes(false)
	if len(t.text) == heading {
		return t.text[:len(text)]
	}
	return t.text
}

func wordIf(wanted bool, word string) string {
	if wanted {
		return word
	}
	return ""
}

func (t *tracer) changes(atStart bool) {
	t.actorLines()
	t.activeLine()
	t.cellLines()
	t.powerLine()
	t.countLines(atStart)
}

// actorLines merges the old list with the new, both of which are in order of id.
func (t *tracer) actorLines() {
	old, now := t.actors, t.spare[:0]
	for a := range t.g.list.all() {
		for ; len(old) > 0 && old[0].id != a.id; old = old[1:] {
			t.printf("gone %d\n", old[0].number)
		}
		var known tracedActor
		if len(old) > 0 {
			known, old = old[0], old[1:]
			known.pose.advance()
		} else {
			t.numbered++
			known = tracedActor{id: a.id, number: t.numbered}
		}
		t.update(&known, a)
		now = append(now, known)
	}
	for _, left := range old {
		t.printf("gone %d\n", left.number)
	}
	t.actors, t.spare = now, t.actors
}

// advance makes the change that needs no line.
func (p *pose) advance() {
	if p.progress == 0 {
		return
	}
	if p.progress++; p.progress == p.duration {
		p.progress, p.duration = 0, 0
	}
}

func (t *tracer) update(known *tracedActor, a *actor) {
	p := pose{at: a.at, kind: a.kind, despawned: t.g.despawned(a)}
	if !a.is(effects) {
		p.arrows, p.facing, p.progress, p.duration = a.arrows, a.facing, a.progressBy(t.g.frame-1), a.duration
	}
	if p != known.pose {
		known.pose = p
		move := "-"
		if p.progress != 0 {
			move = fmt.Sprintf("%d/%d", p.progress, p.duration)
		}
		t.printf("actor %d %s %v %v %s%s\n", known.number, traceName(world.Tile{Kind: p.kind, Mod: uint16(p.arrows)}),
			t.g.pos(p.at), p.facing, move, wordIf(p.despawned, " despawned"))
	}
	if a.is(effects) {
		return
	}
	if k := a.keys; k != known.keys {
		known.keys = k
		t.printf("keys %d %d %d %d %d\n", known.number, k[0], k[1], k[2], k[3])
	}
	if s := a.slots; s != known.slots {
		known.slots = s
		t.printf("tools %d %s %s %s %s\n", known.number, slotName(s[0]), slotName(s[1]), slotName(s[2]), slotName(s[3]))
	}
}

func (t *tracer) activeLine() {
	if a := t.g.list.find(t.g.controls[0].player); a != nil && a.id != t.active {
		t.active = a.id
		i := slices.IndexFunc(t.actors, func(known tracedActor) bool { return known.id == a.id })
		t.printf("active %d\n", t.actors[i].number)
	}
}

func (t *tracer) cellLines() {
	const run = 64 // cells compared at once
	for at := 0; at < len(t.cells); at++ {
		if at%run == 0 && at+run <= len(t.cells) && *(*[run]cell)(t.cells[at:]) == *(*[run]cell)(t.g.cells[at:]) {
			at += run - 1
			continue
		}
		old, c := t.cells[at], t.g.cells[at]
		if t.cells[at] = c; old.traced() != c.traced() {
			t.cellLine(spot(at), c)
		}
	}
}

// traced leaves out of a cell what a trace does not show.
func (c cell) traced() cell {
	c.extras &= cover | noSign
	switch c.terrain {
	case world.Force, world.Swivel, world.Railroad:
	case world.GateCounter:
		c.state &= counterDigit
	default:
		c.state = 0
	}
	return c
}

func (t *tracer) cellLine(at spot, c cell) {
	t.printf("cell %v %s", t.g.pos(at), traceName(t.g.terrainTile(at)))
	if c.item != noItem {
		t.printf(" %s", slotName(c.item))
	}
	t.printf("%s%s%s\n", wordIf(c.has(noSign), " no-sign"),
		wordIf(c.has(thinWalls), " thin:"+world.Sides(c.extras&thinWalls).String()), wordIf(c.has(canopy), " canopy"))
}

func (t *tracer) powerLine() {
	if slices.Equal(t.networks, t.g.power.networks) {
		return
	}
	copy(t.networks, t.g.power.networks)
	heading := "power"
	for at := range spot(len(t.live)) {
		if !t.g.wired(at) {
			continue
		}
		if live := t.g.liveSides(at); live != t.live[at] {
			t.live[at] = live
			t.printf("%s %v:%v", heading, t.g.pos(at), live)
			heading = ""
		}
	}
	if heading == "" {
		t.printf("\n")
	}
}

func (t *tracer) countLines(all bool) {
	g, old := t.g, t.counts
	if old.time > 0 && !old.paused {
		old.time--
	}
	now := tracedCounts{
		chips: g.chipsLeft, time: g.timeLeft, paused: g.clockStopped, bonus: g.bonus,
		random: g.random, blob: g.blobModifier, randomForce: g.randomForce,
	}
	t.counts = now
	if all || now.chips != old.chips {
		t.printf("chips %d\n", now.chips)
	}
	if all || now.time != old.time || now.paused != old.paused {
		t.printf("time %d%s\n", now.time, wordIf(now.paused, " paused"))
	}
	if all || now.bonus != old.bonus {
		t.printf("bonus %d\n", now.bonus)
	}
	if all || now.random != old.random {
		t.printf("rng %d %d\n", now.random.A, now.random.B)
	}
	if all || now.blob != old.blob {
		t.printf("blob %d\n", now.blob)
	}
	if all || now.randomForce != old.randomForce {
		t.printf("random-force %v\n", now.randomForce)
	}
}

package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// The most of the puzzle's own that take part in a fight. The rest are walls.
const (
	MostBlocks  = 40 // the nearest to the trigger
	MostDrafted = 20 // the first on the list
)

// A Field is the ground around a trigger, as it stood when the fight began.
// It never changes, so copies of a fight share it.
type Field struct {
	*site
	kind    world.FieldKind
	terrain terrain
	tile    [numCells]world.Tile // the one that makes each cell's ground
	kit     kit

	thinWalls      [numShapes]*edges // nil if there are none
	gates          cells
	teleports      []cell // in reading order
	wires          []wire
	everOpen       cells // now, or once a button or a key on the field has opened it
	blocks, drafts []resident
	bystanders     []resident // the other residents, clone machines' moulds included
	hash           uint64
}

// A wire joins a brown button to a trap, or a red one to a clone machine, both on the field.
type wire struct{ button, target cell }

// As gives the same place as a field of that kind.
func (f *Field) As(kind world.FieldKind) *Field {
	if kind == f.kind {
		return f
	}
	return f.field(kind)
}

// Plain gives the field with its machinery made floor: all that is left is walls and who stands between them.
func (f *Field) Plain() *Field {
	plain := *f.site
	plain.residents = slices.DeleteFunc(slices.Clone(plain.residents), func(r resident) bool { return slices.Contains(f.blocks, r) })
	for c, g := range &f.terrain.ground {
		if g != Wall && g != Cloner {
			plain.tiles[c] = world.Cell{}
		}
	}
	return plain.field(f.kind)
}

func (s *site) field(kind world.FieldKind) *Field {
	f := &Field{site: s, kind: kind}
	f.readGround()
	if f.bystanders = s.residents; kind == world.LiveField {
		f.kit = s.kit
		f.enrolResidents()
	}
	for _, r := range f.bystanders {
		if f.terrain.ground[r.at] != Cloner {
			f.terrain.set(r.at, Wall)
		}
	}
	f.readMachinery()
	f.hash = f.sum()
	return f
}

func (f *Field) readGround() {
	var walls edges
	for c := range cell(numCells) {
		stack := f.tiles[c]
		if c == centre {
			stack = world.Cell{}
		}
		ground, tile, walled := tileTables[f.kind].read(stack)
		if f.kind == world.LiveField && (f.inert.has(c) || !plays(stack, tile, ground)) {
			ground = Wall
		}
		f.tile[c] = tile
		f.terrain.set(c, ground)
		walls.add(c, walled)
	}
	if walls != (edges{}) {
		for s := range numShapes {
			f.thinWalls[s] = walls.forShape(s)
		}
	}
}

// plays reports whether a live fight can follow all that a cell would do: it
// knows nothing of current, nor of what lies hidden under something that wears away.
func plays(stack world.Cell, tile world.Tile, ground Ground) bool {
	if ground == Teleport {
		return tile.Wires() == 0
	}
	return !groundRules[ground].wears || stack[stack.Depth()-1] == tile && stack[0].Kind != stack[1].Kind
}

// enrolResidents picks the blocks and the monsters that take part.
func (f *Field) enrolResidents() {
	f.bystanders = nil
	near, ground := f.reach(f.terrain.where(func(g Ground) bool { return g != Wall && g != Cloner })), f.terrain.admits[prowling]
	for _, r := range f.residents {
		if r.fixed || !r.tile.Kind.IsClassicMonster() {
			ground.remove(r.at)
		}
	}
	for _, r := range f.residents {
		switch {
		case !r.fixed && r.tile.Kind == world.Block && near.has(r.at) && f.terrain.open().has(r.at):
			f.blocks = append(f.blocks, r)
		case !r.fixed && r.tile.Kind.IsClassicMonster() && len(f.drafts) < MostDrafted && f.canWalkIn(r, ground):
			f.drafts = append(f.drafts, r)
		default:
			f.bystanders = append(f.bystanders, r)
		}
	}
	slices.SortFunc(f.blocks, func(a, b resident) int {
		return (a.at.distance(centre)-b.at.distance(centre))*numCells + int(a.at-b.at)
	})
	if len(f.blocks) > MostBlocks {
		f.blocks, f.bystanders = f.blocks[:MostBlocks], append(f.bystanders, f.blocks[MostBlocks:]...)
	}
}

// canWalkIn reports whether one of the puzzle's monsters could walk to the trigger over ground.
func (f *Field) canWalkIn(r resident, ground cells) bool {
	if foeOf(r.tile).Row().Traits&world.Flying == 0 {
		ground.exclude(&f.terrain.water)
	}
	var reached cells
	reached.add(centre)
	reached.flood(&ground, f.thinWalls[0])
	return reached.has(r.at) && f.terrain.ground[r.at] != Bomb // one that is entering a bomb is as good as gone
}

func foeOf(monster world.Tile) world.Foe { return world.Foe(monster.Kind - world.Bug) }

func (f *Field) readMachinery() {
	t := &f.terrain
	for _, link := range f.links {
		target, onField := f.cell(link.Target)
		button, alsoOnField := f.cell(link.Button)
		switch {
		case !onField:
		case alsoOnField && (t.ground[button] == BrownButton && t.ground[target] == Trap || t.ground[button] == RedButton && t.ground[target] == Cloner):
			f.wires = append(f.wires, wire{button, target})
		case t.ground[target] == Trap && slices.Contains(f.weighted, link.Button):
			t.set(target, Floor) // held open by somebody whom the fight cannot move
		}
	}
	teleports := t.cellsOf(Teleport)
	f.teleports = slices.Collect(teleports.all())
	f.gates = t.where(func(g Ground) bool { return g == GateOpen || g == GateShut })

	f.everOpen = *t.open()
	if slices.Contains(t.ground[:], Button) {
		f.everOpen.include(&f.gates)
	}
	all := f.kit
	for c, g := range &t.ground {
		if g == Key || g == Pickup {
			all.take(f.tile[c].Kind)
		}
	}
	for c, g := range &t.ground {
		if g == Door && all.opens(f.tile[c].Kind) {
			f.everOpen.add(cell(c))
		}
	}
}

// sum tells apart the fields that one level can have.
func (f *Field) sum() uint64 {
	h := mix(mix(uint64(f.corner.X)<<16, uint64(f.corner.Y)), f.terrain.wear^f.kit.hash())
	if f.kind == world.FrozenField {
		return h
	}
	for c, t := range &f.tile {
		if f.terrain.ground[c] != Wall {
			h = mix(h, uint64(t.Kind)|uint64(t.Dir)<<8|uint64(t.Mod)<<16)
		}
	}
	return h
}

// Kind tells whether the field is frozen or live.
func (f *Field) Kind() world.FieldKind { return f.kind }

// Corner gives the field's north-west cell, which may be off the level.
func (f *Field) Corner() world.Pos { return f.corner }

// Trigger gives the cell in the middle.
func (f *Field) Trigger() world.Pos { return f.pos(centre) }

// Ground tells what p was when the fight began. Beyond the field all is Wall.
func (f *Field) Ground(p world.Pos) Ground {
	if c, ok := f.cell(p); ok {
		return f.terrain.ground[c]
	}
	return Wall
}

// InPlay lists, in reading order, the cells that no wall parts from the trigger.
func (f *Field) InPlay() []world.Pos { return f.positions(f.reach(f.everOpen)) }

// Bounds gives the north-west and south-east corners of the cells in play.
func (f *Field) Bounds() (first, last world.Pos) {
	first, last = f.Trigger(), f.Trigger()
	for _, p := range f.InPlay() {
		first = world.Pos{X: min(first.X, p.X), Y: min(first.Y, p.Y)}
		last = world.Pos{X: max(last.X, p.X), Y: max(last.Y, p.Y)}
	}
	return first, last
}

// reach gives all of ground that is joined to the trigger. Thin walls do not
// part it, since a block can be tossed, and a cannon fired, from beside one.
func (f *Field) reach(ground cells) (reached cells) {
	reached.add(centre)
	f.roam(&reached, &ground, nil)
	return reached
}

// roam is a flood that also goes through teleports.
func (f *Field) roam(reached, ground *cells, walls *edges) {
	reached.flood(ground, walls)
	if teleports := f.terrain.cellsOf(Teleport); reached.meets(&teleports) {
		reached.include(&teleports)
		reached.flood(ground, walls)
	}
}

// parted reports whether a thin wall lies between c and the next cell in dir.
func (f *Field) parted(c cell, dir world.Dir) bool { return f.thinWalls[0].bar(c, dir) }

// mouldAt gives what the clone machine on c makes.
func (f *Field) mouldAt(c cell) (world.Tile, bool) {
	for _, r := range f.bystanders {
		if r.at == c {
			return r.tile, r.tile.Dir != world.NoDir && (r.tile.Kind == world.Block || r.tile.Kind.IsClassicMonster())
		}
	}
	return world.Tile{}, false
}

// Steps tells how far each cell is from the nearest of some targets, for a search to steer by.
type Steps struct {
	field *Field
	steps [numCells]uint8
}

// Beyond is the distance of a cell from which there is no way.
const Beyond = 60

// StepsTo measures walks to the targets, with everybody out of the way. Water and
// bombs are a long way across, since something has to be done about them first.
func (f *Field) StepsTo(targets ...world.Pos) *Steps {
	s, queue := &Steps{field: f}, f.cellsAt(targets)
	for c := range cell(numCells) {
		if s.steps[c] = Beyond; queue.has(c) {
			s.steps[c] = 0
		}
	}
	for queue != (cells{}) {
		var next cells
		for c := range queue.all() {
			s.passOn(c, &next)
		}
		queue = next
	}
	return s
}

// passOn lowers the distances of the cells from which c can be entered, and adds them to lowered.
func (s *Steps) passOn(c cell, lowered *cells) {
	const obstacle = 4
	f, steps := s.field, s.steps[c]+1
	offer := func(to cell) {
		if f.everOpen.has(to) && steps < s.steps[to] {
			s.steps[to] = steps
			lowered.add(to)
		}
	}
	switch g := f.terrain.ground[c]; {
	case g == Bomb || g == Water && !f.kit.wears(world.Flippers):
		steps += obstacle
	case g == Teleport:
		for _, other := range f.teleports {
			offer(other)
		}
	}
	for _, dir := range world.Compass() {
		if !f.parted(c, dir) {
			offer(c.step(dir))
		}
	}
}

// From gives the distance from p.
func (s *Steps) From(p world.Pos) int {
	if c, ok := s.field.cell(p); ok {
		return int(s.steps[c])
	}
	return Beyond
}

package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// A Fighter is a view of a member, a monster, a block or the music box.
type Fighter struct {
	ID                       int
	IsMember, IsBlock, IsBox bool         // with none of these, it is a monster
	Member                   world.Member // if IsMember
	Foe                      world.Foe    // if it is a monster
	Pos                      world.Pos    // its top-left cell; while it moves, that of the cell it is entering
	Facing                   world.Dir
	HP                       int  // 0 if it is off the field
	Hearts                   int  // what a member started with
	SitsOut                  bool // a member for whom there was no room
	IsCaptain                bool
	Held                     bool // by a trap
	Hushed                   bool // it will miss its next turn
	// It is Remaining/Span of a cell short of Pos, and at rest if Remaining is 0.
	Remaining, Span int
}

// IsMonster reports whether it is one.
func (a Fighter) IsMonster() bool { return !a.IsMember && !a.IsBlock && !a.IsBox }

// MaxHP gives the hit points that it has when unhurt.
func (a Fighter) MaxHP() int {
	switch {
	case a.IsMember:
		return max(a.Hearts, MemberHP)
	case a.IsBox:
		return BoxHP
	case a.IsBlock:
		return 1
	}
	return a.Foe.Row().HP
}

// Size gives its footprint in cells.
func (a Fighter) Size() (width, height int) {
	if a.IsMonster() {
		return a.Foe.Size()
	}
	return 1, 1
}

// Covers reports whether p is in its footprint.
func (a Fighter) Covers(p world.Pos) bool {
	width, height := a.Size()
	return a.HP > 0 && p.X >= a.Pos.X && p.X < a.Pos.X+width && p.Y >= a.Pos.Y && p.Y < a.Pos.Y+height
}

func (a Fighter) String() string {
	switch {
	case a.IsMember:
		return a.Member.String()
	case a.IsBox:
		return "music box"
	case a.IsBlock:
		return "block"
	}
	return a.Foe.String()
}

// Fighter gives a view of the one with that ID.
func (f *Fight) Fighter(id int) Fighter {
	a := &f.fighters[id]
	view := Fighter{
		ID: id, IsMember: a.role == member, IsBlock: a.role == block, IsBox: a.role == box,
		Pos: f.field.pos(a.at), Facing: a.facing, HP: int(a.hp),
		IsCaptain: id != 0 && id == int(f.captain), Held: a.is(held), Hushed: a.is(hushed),
	}
	if view.IsMember {
		view.Member, view.SitsOut, view.Hearts = world.Member(a.kind), f.sitsOut[id], int(f.hearts[id])
	} else {
		view.Foe = world.Foe(a.kind)
	}
	if a.remaining > 0 {
		view.Remaining, view.Span = int(a.remaining), int(a.span)
	}
	return view
}

// Sliding gives the way that the ground is taking a fighter, or NoDir.
func (f *Fight) Sliding(id int) world.Dir { return f.fighters[id].slide }

// A Picture is what can be seen of a fight. Applying a round's happenings in
// turn to the picture before it gives the picture after it.
type Picture struct {
	Field    *Field
	Fighters []Fighter // by ID, the fallen included
	// Spells and Flames give the rounds that each has left.
	Spells, Flames map[world.Pos]int
	Aims           map[int][]world.Pos  // the cells that monsters have marked, by ID
	Changed        map[world.Pos]Ground // the cells that have changed for good
	Toggled        bool
	Targets        []world.Pos // where the leader must stand to win
}

// Picture takes a picture between rounds.
func (f *Fight) Picture() *Picture {
	p := &Picture{
		Field: f.field, Spells: f.lingering(f.spells[:]), Flames: f.lingering(f.flames[:]), Toggled: f.toggled,
		Aims: map[int][]world.Pos{}, Changed: map[world.Pos]Ground{}, Targets: f.field.positions(f.targets),
	}
	for id := range int(f.numFighters) {
		p.Fighters = append(p.Fighters, f.Fighter(id))
		p.setAim(id, f.field.positions(f.aimOf(&f.fighters[id])))
	}
	for c, was := range &f.field.terrain.ground {
		if groundRules[was].wears && f.ground[c] != was {
			p.Changed[f.field.pos(cell(c))] = f.ground[c]
		}
	}
	return p
}

func (p *Picture) setAim(id int, marked []world.Pos) {
	if p.Aims[id] = marked; len(marked) == 0 {
		delete(p.Aims, id)
	}
}

// Muster is the picture that the opening timeline starts from: all who are there before the turtle comes.
func (f *Fight) Muster() *Picture { return muster(f.setup).Picture() }

func (f *Fight) lingering(layers []cells) map[world.Pos]int {
	rounds := map[world.Pos]int{}
	for i := range layers {
		for c := range layers[i].all() {
			rounds[f.field.pos(c)] = i + 1
		}
	}
	return rounds
}

// At gives whoever covers pos.
func (p *Picture) At(pos world.Pos) (Fighter, bool) {
	for _, a := range p.Fighters {
		if a.Covers(pos) {
			return a, true
		}
	}
	return Fighter{}, false
}

// Ground tells what pos is now. A gate that is due to shut, or a wall to pop up, waits until it is empty.
func (p *Picture) Ground(pos world.Pos) Ground {
	was := p.Field.Ground(pos)
	now, changed := p.Changed[pos]
	if !changed && was != GateOpen && was != GateShut {
		return was
	}
	switch _, occupied := p.At(pos); {
	case changed && now == Wall && occupied:
		return was
	case changed:
		return now
	case occupied || p.Toggled == (was == GateShut):
		return GateOpen
	}
	return GateShut
}

// Cell gives the tiles at pos as they are now, and whether pos is on the field. The
// puzzle's creatures and blocks that take no part are among them; fighters are not.
func (p *Picture) Cell(pos world.Pos) (stack world.Cell, onField bool) {
	c, onField := p.Field.cell(pos)
	if !onField {
		return stack, false
	}
	stack = p.Field.tiles[c]
	if now := p.Ground(pos); now != p.Field.Ground(pos) {
		stack[slices.Index(stack[:], p.Field.tile[c])] = world.Tile{Kind: wornKinds[now]}
	}
	if i := slices.IndexFunc(p.Field.bystanders, func(r resident) bool { return r.at == c }); i >= 0 {
		stack = world.Stack(append([]world.Tile{p.Field.bystanders[i].tile}, stack[:]...)...)
	}
	return stack, true
}

// Apply changes the picture to how things are once h is over.
func (p *Picture) Apply(h Happening) {
	switch h.Kind {
	case Planted, Split, Cloned:
		p.Fighters = append(p.Fighters, Fighter{ID: h.Who, Foe: h.Foe, IsBlock: h.Block, IsCaptain: h.Captain, Pos: h.To, HP: h.Amount})
	case Stepped, Slid, Pushed, Swapped, Thrown, Teleported:
		a := &p.Fighters[h.Who]
		a.Pos, a.Remaining, a.Span = h.To, h.Short[1], 0
		if a.Remaining > 0 {
			a.Span = h.Span
		}
	case Hurt:
		p.Fighters[h.Who].HP -= h.Amount
	case Healed:
		p.Fighters[h.Who].HP += h.Amount
	case Drowned, Fell:
		p.Fighters[h.Who].HP = 0
	case Trapped, Freed:
		p.Fighters[h.Who].Held = h.Kind == Trapped
	case Hushed, Rested:
		p.Fighters[h.Who].Hushed = h.Kind == Hushed
	case Aimed, AimMoved:
		p.setAim(h.Who, h.Cells)
	case Fired:
		p.setAim(h.Who, nil)
	case TileChanged:
		p.Changed[h.To] = h.Ground
	case Hexed:
		p.Spells[h.To] = h.Amount
	case Kindled:
		p.Flames[h.To] = h.Amount
	case Faded:
		age(p.Spells)
		age(p.Flames)
	case Toggled:
		p.Toggled = !p.Toggled
	}
	if h.Who != Nobody && h.Facing != world.NoDir {
		p.Fighters[h.Who].Facing = h.Facing
	}
}

func age(rounds map[world.Pos]int) {
	for pos := range rounds {
		if rounds[pos]--; rounds[pos] == 0 {
			delete(rounds, pos)
		}
	}
}

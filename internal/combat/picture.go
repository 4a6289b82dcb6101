package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// A Fighter is a view of one member or monster.
type Fighter struct {
	ID       int
	IsMember bool
	Member   world.Member // if IsMember
	Foe      world.Foe    // if not
	Pos      world.Pos    // its top-left cell; while it moves, that of the cell it is entering
	Facing   world.Dir
	HP       int  // 0 if it is off the field
	SitsOut  bool // a member for whom there was no room
	// It is Remaining/Span of a cell short of Pos, and at rest if Remaining is 0.
	Remaining, Span int
}

// MaxHP gives the hit points that its kind starts with.
func (a Fighter) MaxHP() int {
	if a.IsMember {
		return MemberHP
	}
	return FoeHP(a.Foe)
}

// Size gives its footprint in cells.
func (a Fighter) Size() (width, height int) {
	if a.IsMember {
		return 1, 1
	}
	return a.Foe.Size()
}

// Covers reports whether p is in its footprint.
func (a Fighter) Covers(p world.Pos) bool {
	width, height := a.Size()
	return a.HP > 0 && p.X >= a.Pos.X && p.X < a.Pos.X+width && p.Y >= a.Pos.Y && p.Y < a.Pos.Y+height
}

func (a Fighter) String() string {
	if a.IsMember {
		return a.Member.String()
	}
	return a.Foe.String()
}

// Fighter gives a view of the one with that ID.
func (f *Fight) Fighter(id int) Fighter {
	a := &f.fighters[id]
	view := Fighter{ID: id, IsMember: a.isMember(), Pos: f.field.pos(a.at), Facing: a.facing, HP: int(a.hp)}
	if view.IsMember {
		view.Member, view.SitsOut = world.Member(a.kind), f.sitsOut[id]
	} else {
		view.Foe = world.Foe(a.kind)
	}
	if a.remaining > 0 {
		view.Remaining, view.Span = int(a.remaining), int(a.span)
	}
	return view
}

// Sliding gives the way that the ice is taking a fighter, or NoDir.
func (f *Fight) Sliding(id int) world.Dir { return f.fighters[id].slide }

// TurnOrder lists the IDs of those on the field, in the order that the next
// round comes to them. Their turn numbers count from 1 in this order.
func (f *Fight) TurnOrder() []int {
	var ids []int
	if f.rules == world.MS {
		for id := range f.party {
			ids = append(ids, id)
		}
	}
	for _, id := range f.list[:f.numListed] {
		ids = append(ids, int(id))
	}
	if f.rules != world.MS {
		slices.Reverse(ids)
	}
	return slices.DeleteFunc(ids, func(id int) bool { return f.fighters[id].hp == 0 })
}

// List replaces the contents of list with the fight's monster list. An Actor's
// ID is its fighter's; a member's tile is the player's, and that of a large
// monster, which no tile stands for, is a block's.
func (f *Fight) List(list *world.List) {
	list.Reset()
	list.Backward = f.rules != world.MS
	for _, id := range f.list[:f.numListed] {
		if f.fighters[id].hp > 0 {
			list.Entries = append(list.Entries, f.actor(int(id), len(list.Entries)))
		}
	}
	if list.Backward {
		return
	}
	for id := range f.party {
		if f.fighters[id].hp > 0 {
			list.Others = append(list.Others, f.actor(id, -1))
		}
	}
	for _, id := range f.slip[:f.numSlipping] {
		slot := slices.IndexFunc(list.Entries, func(a world.Actor) bool { return a.ID == int(id) })
		list.Slip = append(list.Slip, f.actor(int(id), slot))
	}
}

func (f *Fight) actor(id, slot int) world.Actor {
	a := f.Fighter(id)
	actor := world.Actor{ID: id, Slot: slot, Tile: world.Tile{Kind: world.Block, Dir: a.Facing}, Pos: a.Pos, Remaining: a.Remaining, Span: a.Span}
	if kind, small := a.Foe.Kind(); a.IsMember {
		actor.Tile.Kind = world.Player
	} else if small {
		actor.Tile.Kind = kind
	}
	if a.Remaining > 0 {
		actor.Heading = a.Facing
	}
	if slide := f.Sliding(id); slide != world.NoDir {
		actor.Heading = slide
		actor.Flags |= world.Sliding
	}
	if f.swapped != 0 && (id == f.leader || id == int(f.swapped)) {
		actor.Flags |= world.Swapped
	}
	return actor
}

// A Picture is what can be seen of a fight. Applying a round's happenings in
// turn to the picture before it gives the picture after it.
type Picture struct {
	Field    *Field
	Fighters []Fighter // by ID, the fallen included
	// Spells and Flames give the rounds that each has left.
	Spells, Flames map[world.Pos]int
	Toggled        bool
}

// Picture takes a picture between rounds.
func (f *Fight) Picture() *Picture {
	p := &Picture{Field: f.field, Spells: f.lingering(f.spells[:]), Flames: f.lingering(f.flames[:]), Toggled: f.toggled != 0}
	for id := range int(f.numFighters) {
		p.Fighters = append(p.Fighters, f.Fighter(id))
	}
	return p
}

// Muster is the picture that the opening timeline starts from: the party alone.
func (f *Fight) Muster() *Picture {
	p := f.Picture()
	p.Fighters = p.Fighters[:f.party]
	return p
}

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

// Ground tells what pos is now. A gate that is due to shut waits until it is empty.
func (p *Picture) Ground(pos world.Pos) Ground {
	ground := p.Field.Ground(pos)
	if ground != GateOpen && ground != GateShut {
		return ground
	}
	if _, held := p.At(pos); held || p.Toggled == (ground == GateShut) {
		return GateOpen
	}
	return GateShut
}

// Apply changes the picture to how things are once h is over.
func (p *Picture) Apply(h Happening) {
	switch h.Kind {
	case Planted, Split:
		p.Fighters = append(p.Fighters, Fighter{ID: h.Who, Foe: h.Foe, Pos: h.To, HP: h.Amount})
	case Stepped, Slid, Pushed, Swapped:
		a := &p.Fighters[h.Who]
		a.Pos, a.Remaining, a.Span = h.To, h.Short[1], 0
		if a.Remaining > 0 {
			a.Span = h.Span
		}
	case Hurt:
		p.Fighters[h.Who].HP -= h.Amount
	case Healed:
		p.Fighters[h.Who].HP += h.Amount
	case Drowned:
		p.Fighters[h.Who].HP = 0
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

package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// OrderOfPlay explains how a ruleset walks the list in a fight.
func OrderOfPlay(rules world.Ruleset) string {
	switch traits := rules.Traits(); {
	case traits.InstantMoves:
		return "The band goes first, then the monsters as planted. Each move ends before the next begins."
	case traits.PlayerSwapped:
		return "The leader goes last. Each strikes or claims a cell in turn; then all move together."
	}
	return "The list is walked backward. Each strikes or claims a cell in turn; then all move together."
}

// listParty puts the party on the list once the first wave is: at the end that is walked first.
func (f *Fight) listParty() {
	if f.traits.ListForward {
		copy(f.list[f.party:], f.list[:f.numListed])
	} else {
		f.partyAt = f.numListed
	}
	for id := range f.party {
		f.list[int(f.partyAt)+id] = uint8(id)
	}
	f.numListed += uint8(f.party)
	f.swapLeader(f.leader)
}

// swapLeader exchanges the first entry that takes turns with that place of the
// marching order, which is the leader's, if the ruleset does so (Lynx 4.2).
func (f *Fight) swapLeader(place int) {
	if !f.traits.PlayerSwapped {
		return
	}
	first, own := &f.list[f.props], &f.list[int(f.partyAt)+place]
	if f.fighters[*first].role == monster {
		f.swapped = *first
	}
	*first, *own = *own, *first
}

// reorder makes the changes to the list that orders ask for, before anybody has a turn.
func (f *Fight) reorder(orders *world.Orders) {
	if f.rounds == 0 {
		f.lineUp(orders)
	}
	for id := range f.party {
		if order := &orders[id]; order.Pair[0] != order.Pair[1] && f.TakesOrders(id) {
			if skill, ok := f.SkillFor(id, order.Act); ok && skill.Row().Targeting == world.AtPair {
				f.cue(id, order)
			}
		}
	}
}

// lineUp changes the marching order.
func (f *Fight) lineUp(orders *world.Orders) {
	ids := f.marchingOrder(orders)
	f.swapLeader(f.leader) // which undoes it
	for place, id := range ids[:f.party] {
		f.list[int(f.partyAt)+place] = uint8(id)
	}
	f.swapLeader(slices.Index(ids[:], f.leader))
}

// MarchingOrder lists the members' IDs in the order that a first round's orders would give them.
// Of two who ask for one place, the first has it.
func (f *Fight) MarchingOrder(orders world.Orders) []int {
	ids := f.marchingOrder(&orders)
	return ids[:f.party]
}

func (f *Fight) marchingOrder(orders *world.Orders) (ids [world.MaxParty]int) {
	var filled, placed [world.MaxParty]bool
	for id := range f.party {
		if place := int(orders[id].Place) - 1; place >= 0 && place < f.party && !filled[place] {
			ids[place], filled[place], placed[id] = id, true, true
		}
	}
	for id := range f.party {
		if !placed[id] {
			place := slices.Index(filled[:], false)
			ids[place], filled[place] = id, true
		}
	}
	return ids
}

func (f *Fight) cue(id int, order *world.Order) {
	first, second := int(order.Pair[0]), int(order.Pair[1])
	if !f.hasTurn(first) || !f.hasTurn(second) {
		return
	}
	f.settleOn(id, order.Act)
	list := f.list[:f.numListed]
	i, j := slices.Index(list, order.Pair[0]), slices.Index(list, order.Pair[1])
	list[i], list[j] = list[j], list[i]
	f.blame(id)
	f.noteCue(first, second)
}

func (f *Fight) hasTurn(id int) bool {
	return id < int(f.numFighters) && f.fighters[id].hp > 0 && f.fighters[id].role.takesTurns()
}

// TurnOrder lists the IDs of the members and monsters on the field, in the order
// that the next round comes to them. Their turn numbers count from 1 in this order.
func (f *Fight) TurnOrder() []int {
	var ids []int
	for _, id := range f.list[:f.numListed] {
		if f.hasTurn(int(id)) {
			ids = append(ids, int(id))
		}
	}
	if !f.traits.ListForward {
		slices.Reverse(ids)
	}
	return ids
}

// TurnOrderWith is TurnOrder once the marching order and the cues of those orders have taken effect.
func (f *Fight) TurnOrderWith(orders world.Orders) []int {
	after := f.Clone()
	after.reorder(&orders)
	return after.TurnOrder()
}

// List replaces the contents of list with the fight's monster list. An Actor's
// ID is its fighter's; a member's tile is the player's, and that of a monster
// which no tile stands for is a block's. Blocks are only ever on the slip list.
func (f *Fight) List(list *world.List) {
	list.Reset()
	list.Backward = !f.traits.ListForward
	for _, id := range f.list[:f.numListed] {
		switch {
		case !f.hasTurn(int(id)):
		case f.traits.PlayerOffList && f.fighters[id].role == member && len(list.Entries) == 0:
			list.Others = append(list.Others, f.actor(int(id), -1))
		default:
			list.Entries = append(list.Entries, f.actor(int(id), len(list.Entries)))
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
	if kind, classic := a.Foe.Kind(); a.IsMember {
		actor.Tile.Kind = world.Player
	} else if classic && a.IsMonster() {
		actor.Tile.Kind = kind
	}
	if a.Remaining > 0 {
		actor.Heading = f.fighters[id].heading
	}
	if slide := f.Sliding(id); slide != world.NoDir {
		actor.Heading = slide
		actor.Flags |= world.Sliding
	}
	if a.Held {
		actor.Flags |= world.Confined
	}
	if f.swapped != 0 && (id == f.leader || id == int(f.swapped)) {
		actor.Flags |= world.Swapped
	}
	return actor
}

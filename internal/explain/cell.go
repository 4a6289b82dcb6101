package explain

import (
	"slices"

	"marchingorder/internal/world"
)

// Name gives what players call a kind, in mid-sentence.
func Name(k world.Kind) string { return k.Info().Noun }

// A Layer is one of the things stacked in a cell.
type Layer struct {
	Entry // with no Turn, unless it is on the list
	// Listed says that it is a creature of one of the lists, and not only a tile.
	Listed bool
}

// A Stack is all that there is to say about a cell.
type Stack struct {
	Layers  []Layer // from the top
	Remarks []string
}

// Describe replaces the contents of stack with those of the cell at p, which must be on the map.
func (s *Survey) Describe(p world.Pos, stack *Stack) {
	stack.Layers, stack.Remarks = stack.Layers[:0], stack.Remarks[:0]
	cell := s.run.World().Cell(p)
	if s.Fight != nil { // a live fight changes the map, and has blocks and monsters of its own
		if changed, onField := s.round.picture.Cell(p); onField {
			cell = changed
		}
		if a, ok := s.round.picture.At(p); ok && a.IsBlock {
			s.addTile(stack, world.Tile{Kind: world.Block})
		}
	}
	tiles, painted := cell.Tiles(), false
	for _, entries := range [...][]Entry{s.Others, s.Turns} {
		for i := range entries {
			if e := &entries[i]; e.Pos == p || s.Fight != nil && e.Fighter.Covers(p) {
				stack.Layers = append(stack.Layers, Layer{*e, true})
				painted = painted || e.Flags&world.Painted != 0
			}
		}
	}
	if painted || s.Fight != nil && cell[0].Kind == world.Player {
		tiles = tiles[1:]
	}
	for _, t := range tiles {
		s.addTile(stack, t)
	}
	if len(tiles) == 0 || tiles[len(tiles)-1].Kind.Layer() != world.TerrainLayer {
		s.addTile(stack, world.Tile{})
	}
	if s.Fight == nil {
		s.remarkOn(p, &cell, stack)
	} else {
		s.round.remarkOn(p, stack)
	}
}

func (s *Survey) addTile(stack *Stack, t world.Tile) {
	stack.Layers = append(stack.Layers, Layer{Entry: Entry{Actor: world.Actor{Tile: t, Slot: -1}, Name: s.names[t.Kind]}})
}

func (s *Survey) remarkOn(p world.Pos, cell *world.Cell, stack *Stack) {
	w := s.run.World()
	remark := func(applies bool, text string) {
		if applies {
			stack.Remarks = append(stack.Remarks, text)
		}
	}
	marks := w.Marks(p)
	remark(marks.Claimed, "Claimed by whoever is in it or entering it.")
	remark(marks.Live != 0, "Its wire is live.")
	isButton := slices.ContainsFunc(w.Links(), func(l world.Link) bool { return l.Button == p })
	isTarget := slices.ContainsFunc(w.Links(), func(l world.Link) bool { return l.Target == p })
	remark(isButton, "Works what its line leads to.")
	remark(isTarget, "Worked by the button that its line comes from.")
	remark(!isButton && (cell.Has(world.ButtonBrown) || cell.Has(world.ButtonRed) || cell.Has(world.ButtonOrange)), "Linked to nothing.")
	remark(!isTarget && (cell.Has(world.Trap) || cell.Has(world.CloneMachine)), "No button is linked to it.")
	remark(cell.Has(world.ButtonGreen), "Works every toggle wall.")
	remark(cell.Has(world.ButtonBlue), "Turns every tank round.")
	for n := range s.run.Level().Encounters {
		remark(!s.run.Spent(n) && slices.Contains(s.run.Level().Encounters[n].Triggers, p), "Stopping here starts a fight.")
	}
	for _, o := range s.Oddities {
		remark(slices.Contains(o.Places, p), o.Title)
	}
}

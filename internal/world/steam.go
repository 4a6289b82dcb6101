package world

import (
	"errors"
	"fmt"
	"slices"
)

// A SteamLevel is a level as Steam reads it, and as a C2M file holds it.
type SteamLevel struct {
	Width, Height int
	Cells         []Layers // in reading order; every creature has a facing
	Seconds       int
	Chips         int
	Options       SteamOptions

	// Traps, Cloners and Jets hold at most one link for each button, from the right
	// button to the right target (Steam 4.6, C2M 13.6).
	Traps, Cloners, Jets []Link

	// Warnings tell what converting a classic level changed (C2M 13.7).
	Warnings []Warning
}

// A Warning is a remark about one cell.
type Warning struct {
	Pos  Pos
	Text string
}

func (w Warning) String() string { return fmt.Sprintf("at %v: %s", w.Pos, w.Text) }

// Steam gives the level's Steam form, converting a classic level as C2M 13
// says, or the reason why it has none.
func (l *Level) Steam() (*SteamLevel, error) {
	s := &SteamLevel{
		Width: l.Width, Height: l.Height, Cells: make([]Layers, len(l.Cells)),
		Seconds: l.Seconds, Chips: l.Chips(), Options: l.Options,
	}
	var players []Pos
	for p, cell := range l.All() {
		layers, err := s.convertCell(p, *cell, l.Dialect)
		if err != nil {
			return nil, err
		}
		*s.At(p) = layers
		if layers[CreatureLayer].Kind.IsPlayer() {
			players = append(players, p)
		}
	}
	if len(players) == 0 {
		return nil, errors.New("has no player")
	}
	if l.Dialect == ClassicDialect {
		s.Options.CC1Boots = true
		for _, p := range players[:len(players)-1] {
			s.At(p)[CreatureLayer] = Tile{}
			s.warn(p, "only the last player is kept")
		}
	}
	s.markExtraChips()
	traps, cloners := l.Wiring()
	s.Traps = s.usableLinks(traps, ButtonBrown, Trap, TrapOpen)
	s.Cloners = s.usableLinks(cloners, ButtonRed, CloneMachine)
	s.Jets = s.usableLinks(l.Jets, ButtonOrange, FlameJetOff, FlameJetOn)
	return s, nil
}

// At gives the cell at p, which must be on the map.
func (s *SteamLevel) At(p Pos) *Layers { return &s.Cells[p.Y*s.Width+p.X] }

func (s *SteamLevel) warn(p Pos, text string) { s.Warnings = append(s.Warnings, Warning{p, text}) }

// patchedIceBlock is the code that sets made for a patched game use for an ice block.
const patchedIceBlock = 0x38

func (s *SteamLevel) convertCell(p Pos, cell Cell, dialect Dialect) (Layers, error) {
	if cell[0] == (Tile{Kind: Picture, Mod: patchedIceBlock}) && cell[1].Kind == Block && cell[1].Dir != NoDir {
		cell = Stack(Tile{Kind: IceBlock, Dir: cell[1].Dir}, Tile{Kind: CloneMachine})
	}
	for i, t := range cell.Tiles() {
		switch {
		case t.Kind == Picture && t.Mod > 0x6F:
			return Layers{}, fmt.Errorf("uses the undefined tile code %02X at %v, which Steam lacks", t.Mod, p)
		case t.Kind == Picture && t.Mod == patchedIceBlock:
			cell[i] = Tile{Kind: IceBlock, Dir: North}
		case t.Kind == Picture && (t.Mod == 0x20 || t.Mod == 0x36 || t.Mod == 0x37):
			cell[i] = Tile{Kind: InvisibleWall}
			s.warn(p, "an unused tile becomes an invisible wall")
		case t.Kind == Picture, t.Kind == Swimmer, t.Kind == Void:
			cell[i] = Tile{Kind: Wall}
			s.warn(p, "a picture tile becomes a wall")
		case t.Kind.Layer() == CreatureLayer && t.Dir == NoDir:
			cell[i].Dir = North
		}
	}
	layers, buried := cell.Layers()
	if buried {
		s.warn(p, "a buried tile is dropped")
	} else if dialect == ClassicDialect && cell.Depth() > 1 && cell[0].Kind.Layer() != CreatureLayer {
		s.warn(p, "the lower tile acts from the start")
	}
	return layers, nil
}

// markExtraChips leaves no more required chips than the level needs (C2M 13.5).
func (s *SteamLevel) markExtraChips() {
	required := s.Chips
	for i := range s.Cells {
		if item := &s.Cells[i][ItemLayer]; item.Kind == Chip {
			if required--; required < 0 {
				item.Kind = ExtraChip
			}
		}
	}
}

func (s *SteamLevel) usableLinks(links []Link, button Kind, targets ...Kind) []Link {
	holds := func(p Pos, kinds ...Kind) bool {
		onMap := p.X >= 0 && p.Y >= 0 && p.X < s.Width && p.Y < s.Height
		return onMap && slices.Contains(kinds, s.At(p)[TerrainLayer].Kind)
	}
	var usable []Link
	linked := map[Pos]bool{}
	for _, link := range links {
		switch {
		case !holds(link.Button, button) || !holds(link.Target, targets...):
			s.warn(link.Button, "a link from or to the wrong tile is dropped")
		case linked[link.Button]:
			s.warn(link.Button, "a button keeps only its first link")
		default:
			linked[link.Button] = true
			usable = append(usable, link)
		}
	}
	return usable
}

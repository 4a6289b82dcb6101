package c2m

import (
	"encoding/binary"
	"slices"

	"marchingorder/internal/world"
)

// tagLinks is the section in which Lexy's Labyrinth keeps buttons' links (C2M 1.3):
// pairs of cell indexes, button then target.
const tagLinks = "LXCX"

const linkSize = 4

// decodeLinks obeys the links of brown and red buttons. Any others stay in their section.
func decodeLinks(l *world.Level) {
	i := slices.IndexFunc(l.Sections, func(s world.Section) bool { return s.Tag == tagLinks })
	if i < 0 {
		return
	}
	traps, cloners := l.ReadingOrderWiring()
	links := map[world.Pos]*world.Link{}
	for _, list := range [][]world.Link{traps, cloners} {
		for n := range list {
			links[list[n].Button] = &list[n]
		}
	}
	cell := func(index []byte) world.Pos {
		n := int(binary.LittleEndian.Uint16(index))
		return world.Pos{X: n % l.Width, Y: n / l.Width}
	}
	var others []byte
	for pair := range slices.Chunk(l.Sections[i].Body, linkSize) {
		if len(pair) < linkSize {
			break
		}
		if link, target := links[cell(pair)], cell(pair[2:]); link != nil && l.Contains(target) && works(l.At(link.Button), l.At(target)) {
			link.Target = target
		} else {
			others = append(others, pair...)
		}
	}
	if l.Sections[i].Body = others; others == nil {
		l.Sections = append([]world.Section(nil), slices.Delete(l.Sections, i, i+1)...)
	}
	if usualTraps, usualCloners := l.ReadingOrderWiring(); !slices.Equal(traps, usualTraps) || !slices.Equal(cloners, usualCloners) {
		l.Linked, l.Traps, l.Cloners = true, traps, cloners
	}
}

func works(button, target *world.Cell) bool {
	if button.Has(world.ButtonRed) {
		return target.Has(world.CloneMachine)
	}
	return target.Has(world.Trap) || target.Has(world.TrapOpen)
}

// withLinks gives the level's spare sections, with the links that reading order would not make.
func withLinks(l *world.Level, s *world.SteamLevel) []world.Section {
	traps, cloners := l.ReadingOrderWiring()
	usual := map[world.Link]bool{}
	for _, link := range slices.Concat(traps, cloners) {
		usual[link] = true
	}
	var body []byte
	for _, link := range slices.Concat(s.Traps, s.Cloners) {
		if !usual[link] {
			body = binary.LittleEndian.AppendUint16(body, uint16(link.Button.Y*s.Width+link.Button.X))
			body = binary.LittleEndian.AppendUint16(body, uint16(link.Target.Y*s.Width+link.Target.X))
		}
	}
	sections := slices.Clone(l.Sections)
	if i := slices.IndexFunc(sections, func(s world.Section) bool { return s.Tag == tagLinks }); i >= 0 {
		sections[i].Body = slices.Concat(sections[i].Body, body)
	} else if body != nil {
		sections = append(sections, world.Section{Tag: tagLinks, Body: body})
	}
	return sections
}

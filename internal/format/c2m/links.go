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

// decodeLinks obeys the links of brown, red and orange buttons. Any others stay in their section.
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
	hasJet := map[world.Pos]bool{}
	var others []byte
	for pair := range slices.Chunk(l.Sections[i].Body, linkSize) {
		if len(pair) < linkSize {
			break
		}
		switch button, target := cell(pair), cell(pair[2:]); {
		case !l.Contains(button) || !l.Contains(target) || !works(l.At(button), l.At(target)):
			others = append(others, pair...)
		case links[button] != nil:
			links[button].Target = target
		case !hasJet[button]:
			l.Jets, hasJet[button] = append(l.Jets, world.Link{Button: button, Target: target}), true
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
	return button.Has(world.ButtonRed) && target.Has(world.CloneMachine) ||
		button.Has(world.ButtonBrown) && (target.Has(world.Trap) || target.Has(world.TrapOpen)) ||
		button.Has(world.ButtonOrange) && (target.Has(world.FlameJetOff) || target.Has(world.FlameJetOn))
}

// withLinks gives the level's spare sections, with the links that reading order would not make.
func withLinks(l *world.Level, s *world.SteamLevel) []world.Section {
	traps, cloners := l.ReadingOrderWiring()
	usual := map[world.Link]bool{}
	for _, link := range slices.Concat(traps, cloners) {
		usual[link] = true
	}
	var body []byte
	for _, link := range slices.Concat(s.Traps, s.Cloners, s.Jets) {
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

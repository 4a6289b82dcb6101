package guide

import (
	"marchingorder/internal/edit"
	"marchingorder/internal/world"
)

// tilePages sorts the catalogue into the classic tiles, all the monsters, and the sequel's tiles.
func tilePages() []page {
	classic, monsters, sequel := page{name: "Tiles"}, page{name: "Monsters"}, page{name: "Steam"}
	for row := range world.Catalogue() {
		e, group := entry{name: capital(row.Noun), text: row.About, subject: row.Kind, tiles: formsOf(row.Kind)}, string(row.Group)
		switch isClassic := row.Kind.IsClassic(); {
		case row.Group == world.Oddities || row.Kind == world.Floor: // not things to meet
		case row.Group == world.Monsters && isClassic:
			monsters.add("Under every ruleset", e)
		case row.Group == world.Monsters:
			monsters.add("Under Steam alone", e)
		case isClassic:
			classic.add(group, e)
		default:
			if row.Group == world.Circuits && sequel.groups[len(sequel.groups)-1].Title != group {
				sequel.add(group, wireEntry())
			}
			sequel.add(group, e)
		}
	}
	return []page{classic, monsters, sequel}
}

const eastWest = uint16(world.SideEast | world.SideWest)

// formsOf gives the pictures of a kind that take turns.
func formsOf(kind world.Kind) []world.Tile {
	switch {
	case kind.IsPlayer():
		return []world.Tile{{Kind: kind, Dir: world.South}}
	case kind.Info().Group == world.Monsters:
		return []world.Tile{{Kind: kind, Dir: world.East}}
	case kind.Info().Group == world.Circuits && kind.Form() == world.Wired:
		return []world.Tile{{Kind: kind, Mod: eastWest}}
	}
	return edit.Variants(kind, world.ClassicDialect)
}

// wire is the subject of its entry.
type wire struct{}

// wireEntry is not from the catalogue, since wire is not a kind of tile but something that floor carries.
func wireEntry() entry {
	const tunnelEast = uint16(world.SideEast) << 4
	return entry{name: "Wire", subject: wire{}, text: "Carries power, and glows when live. Tunnels take it under the floor.",
		tiles: []world.Tile{{Mod: eastWest}, {Mod: uint16(world.AllSides)}, {Mod: eastWest | tunnelEast}}}
}

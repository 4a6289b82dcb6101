// Package guide is the screen that says what every tile and monster does.
package guide

import (
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// An entry explains one thing, or a family of them whose pictures take turns.
type entry struct {
	name, text string
	tiles      []world.Tile
	figure     func(look scene.Look, out *scene.List) // for what no tile stands for
	cells      float32                                // across its picture
}

type page struct {
	name    string
	entries []entry
	groups  []widget.Group
}

func (p *page) add(group string, e entry) {
	if len(p.groups) == 0 || p.groups[len(p.groups)-1].Title != group {
		p.groups = append(p.groups, widget.Group{First: len(p.entries), Title: group})
	}
	p.entries = append(p.entries, e)
}

type guide struct {
	pages []page
	names []string
	tab   int
	grid  widget.Grid
	view  board.View
}

// Open shows the guide. With a level, it opens at what that level holds.
func Open(c *screen.Context, level *world.Level) {
	g := &guide{pages: append(tilePages(), fightPage())}
	if level != nil {
		g.pages = slices.Insert(g.pages, 0, g.pageFor(level))
	}
	for _, p := range g.pages {
		g.names = append(g.names, p.name)
	}
	c.Push(g)
}

// tilePages sorts the catalogue into the classic tiles, all the monsters, and the sequel's tiles.
func tilePages() []page {
	classic, monsters, sequel := page{name: "Tiles"}, page{name: "Monsters"}, page{name: "Steam"}
	for row := range world.Catalogue() {
		e, group := entry{name: capital(row.Noun), text: row.About, tiles: formsOf(row.Kind), cells: 1}, string(row.Group)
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

// wireEntry is not from the catalogue, since wire is not a kind of tile but something that floor carries.
func wireEntry() entry {
	const tunnelEast = uint16(world.SideEast) << 4
	return entry{name: "Wire", cells: 1, text: "Carries power, and glows when live. Tunnels take it under the floor.",
		tiles: []world.Tile{{Mod: eastWest}, {Mod: uint16(world.AllSides)}, {Mod: eastWest | tunnelEast}}}
}

func triggerEntry() entry {
	return entry{name: "Trigger", cells: 1, text: "Come to rest here, and the puzzle stops for a fight.",
		figure: func(look scene.Look, out *scene.List) { look.Trigger(out, scene.Vec{}, false) }}
}

func fightPage() page {
	p := page{name: "Fights"}
	p.add("The band", triggerEntry())
	for member := range world.NumMembers {
		skill, text := combat.Skill(member)
		p.add("The band", entry{name: capital(member.String()) + ": " + skill, text: text, cells: 1,
			figure: func(look scene.Look, out *scene.List) {
				look.Member(out, member, world.South, scene.Standing, scene.Vec{})
			}})
	}
	for foe := range world.NumFoes {
		trait, text := combat.Trait(foe)
		width, height := foe.Size()
		side := float32(max(width, height))
		corner := scene.Vec{X: (1 - float32(width)) / 2, Y: (1 - float32(height)) / 2}
		p.add("Their foes", entry{name: capital(foe.String()) + ": " + trait, text: text, cells: side,
			figure: func(look scene.Look, out *scene.List) { look.Foe(out, foe, world.East, corner) }})
	}
	return p
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

// pageFor picks the entries for the tiles on a level's map.
func (g *guide) pageFor(level *world.Level) page {
	var present [world.NumKinds]bool
	for _, cell := range level.All() {
		for _, t := range cell.Tiles() {
			present[t.Kind] = present[t.Kind] || t.Kind != world.Floor || t.Wires() != 0
		}
	}
	own := page{name: "This level"}
	for _, p := range g.pages {
		for _, e := range p.entries {
			if slices.ContainsFunc(e.tiles, func(t world.Tile) bool { return present[t.Kind] }) {
				own.entries = append(own.entries, e)
			}
		}
	}
	if len(level.Encounters) > 0 {
		own.entries = append(own.entries, triggerEntry())
	}
	return own
}

func (g *guide) Update(c *screen.Context) {
	frame := c.Page("Guide", "What everything does")
	if c.Tabs(widget.Next(&frame.Body), &g.tab, g.names...) {
		g.grid = widget.Grid{}
	}
	p := &g.pages[g.tab]
	cells := widget.Cells{Count: len(p.entries), Width: min(380, frame.Body.W-30), Height: 112, Gap: 10, Groups: p.groups}
	g.grid.Show(c.UI, frame.Body, cells, func(i int, r paint.Rect, state widget.Response) {
		g.draw(c, &p.entries[i], c.Card(r, state).Inset(8))
	})
	if frame.Back {
		c.Pop()
	}
}

func (g *guide) draw(c *screen.Context, e *entry, r paint.Rect) {
	const side, secondsEach = 72, 1.5
	picture, look := r.CutLeft(side).Centered(side, side), c.Look()
	r.CutLeft(widget.Gap)
	look.Reveal = true
	if e.figure != nil {
		e.figure(look, &g.view.Sprites)
	} else {
		look.Cell(&g.view.Sprites, world.Stack(e.tiles[int(c.Seconds()/secondsEach)%len(e.tiles)]), scene.Vec{})
	}
	g.view.Stamp(c, picture.Centered(side/e.cells, side/e.cells))
	c.FitText(e.name, r.CutTop(24), widget.Strong.Sized(17))
	c.Paragraph(e.text, r, widget.Small)
}

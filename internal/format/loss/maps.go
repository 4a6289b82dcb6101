package loss

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/world"
)

// compareMaps compares cells in the form that the level has after writing, since
// each game stacks the same tiles in its own way.
func (c comparison) compareMaps() {
	b, a := c.before, c.after
	c.addIf(b.Width != a.Width || b.Height != a.Height, fmt.Sprintf("The map is padded with wall to %d by %d", a.Width, a.Height))
	if b.Dialect == a.Dialect && slices.Equal(b.Cells, a.Cells) {
		return
	}
	differs := c.differsAsClassic()
	if a.Dialect == world.SequelDialect {
		differs = c.differsAsSteam()
	}
	for p := range b.All() {
		if differs == nil || !a.Contains(p) || differs(p) {
			c.list.AddAt(b.Number, p, "A tile changes")
		}
	}
}

func (c comparison) differsAsClassic() func(world.Pos) bool {
	b, errBefore := c.before.Classic()
	a, errAfter := c.after.Classic()
	if errBefore != nil || errAfter != nil {
		return nil
	}
	return func(p world.Pos) bool {
		i := p.Y*world.ClassicSide + p.X
		return b.Upper[i] != a.Upper[i] || b.Lower[i] != a.Lower[i]
	}
}

// differsAsSteam also notes what the conversion to Steam's form changed.
func (c comparison) differsAsSteam() func(world.Pos) bool {
	b, errBefore := c.before.Steam()
	a, errAfter := c.after.Steam()
	if errBefore != nil || errAfter != nil {
		return nil
	}
	for _, w := range b.Warnings {
		c.list.AddAt(c.before.Number, w.Pos, strings.ToUpper(w.Text[:1])+w.Text[1:])
	}
	return func(p world.Pos) bool {
		old, again := *b.At(p), *a.At(p)
		if ground := &again[world.TerrainLayer]; ground.Kind == world.CloneMachine && c.before.Dialect == world.ClassicDialect {
			ground.Mod = old[world.TerrainLayer].Mod // a classic machine has no arrows, and is given its creature's
		}
		return old != again
	}
}

func (c comparison) compareMonsters() {
	switch b, a := c.before, c.after; {
	case b.Listed && !a.Listed:
		c.addIf(len(b.Monsters) > 0, "The monster list is dropped: every monster moves, in Steam's order")
	case a.Listed:
		c.compareLists("entries of the monster list", len(b.MonsterOrder()), len(a.Monsters), slices.Equal(b.MonsterOrder(), a.Monsters))
	}
}

func (c comparison) compareLists(what string, before, after int, equal bool) {
	c.addIf(after < before, fmt.Sprintf("Only the first %d %s fit, which changes play", after, what))
	c.addIf(after >= before && !equal, fmt.Sprintf("Some %s change", what))
}

func (c comparison) compareWiring() {
	traps, cloners := c.before.Wiring()
	trapsAfter, clonersAfter := c.after.Wiring()
	if c.after.Dialect == world.ClassicDialect {
		c.compareLists("links to traps", len(traps), len(trapsAfter), slices.Equal(traps, trapsAfter))
		c.compareLists("links to clone machines", len(cloners), len(clonersAfter), slices.Equal(cloners, clonersAfter))
		return
	}
	if !c.before.Linked && !c.after.Linked {
		return
	}
	meant := map[world.Pos]world.Pos{}
	for _, link := range slices.Backward(slices.Concat(traps, cloners)) { // a button keeps its first link
		meant[link.Button] = link.Target
	}
	usualTraps, usualCloners := c.after.ReadingOrderWiring()
	c.addIf(c.before.Dialect == world.ClassicDialect && (!slices.Equal(trapsAfter, usualTraps) || !slices.Equal(clonersAfter, usualCloners)),
		"Buttons' own links go in a section that only this game and Lexy's Labyrinth obey")
	for _, link := range slices.Concat(trapsAfter, clonersAfter) {
		if target, ok := meant[link.Button]; !ok || target != link.Target {
			c.list.AddAt(c.before.Number, link.Button, "A button works the next target in reading order instead of its own, which changes play")
		}
	}
}

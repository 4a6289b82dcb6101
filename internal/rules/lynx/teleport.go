package lynx

import (
	"slices"

	"marchingorder/internal/world"
)

// teleportPass sends on everything that is at rest on a teleport (12.1).
func (g *Game) teleportPass() {
	// Deaths and pedantic play have ways to a teleport that do not set the flag.
	if !g.teleporting && !g.counting() && g.mode == Standard {
		return
	}
	g.teleporting = false
	for n := range g.awake.backward(len(g.list)) {
		if c := &g.list[n]; g.onTeleport(c) {
			g.teleport(c)
		}
	}
	if g.onTeleport(g.chip()) && !g.hidden {
		g.teleport(g.chip())
	}
}

func (g *Game) onTeleport(c *creature) bool { return c.atRest() && g.at(c.pos).terrain == teleport }

func (g *Game) teleport(c *creature) {
	found := g.search(c)
	if found {
		c.flags |= justTeleported
	}
	switch {
	case c.class != chipClass:
		g.mark(c.pos, claimed)
	case found:
		g.report(world.Teleported, c.kind, c.pos)
	default:
		g.stuck = true // (12.3)
	}
}

// search takes c through the teleports in reverse reading order, ending with
// its own, and reports whether it found one that it can leave (12.1).
func (g *Game) search(c *creature) bool {
	teleports := g.layout.teleports
	g.spend(len(teleports))
	i, _ := slices.BinarySearch(teleports, c.pos)
	for range teleports {
		if i == 0 {
			i = len(teleports)
		}
		i--
		s := teleports[i]
		if g.at(s).terrain != teleport {
			g.restoreTeleport(s)
			continue
		}
		if c.class != chipClass {
			g.unmark(c.pos, claimed) // even if it is another's claim (12.2)
		}
		g.place(c, s)
		if !g.marked(s, claimed) && g.test(c, c.facing, looking) {
			return true
		}
	}
	return false
}

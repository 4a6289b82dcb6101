package steam

import "marchingorder/internal/world"

// Split reports whether both controls began with a player (43.4).
func (g *Game) Split() bool { return g.split }

// Lead gives the control whose player Status describes.
func (g *Game) Lead() world.Seat { return g.lead }

// Seat describes a control's player.
func (g *Game) Seat(s world.Seat) world.SeatStatus {
	c := &g.controls[s]
	a := g.actorOf(&c.followed)
	return world.SeatStatus{
		Playing: c.player != nobody && c.followed.ref != nobody, Ready: g.isReady(c),
		ID: int(a.id), Player: g.pos(a.at), OnHint: g.onHint(a), Inventory: a.belongings(),
	}
}

func (g *Game) leader() *control { return &g.controls[g.lead] }

func (g *Game) seatOf(c *control) world.Seat {
	if c == &g.controls[world.SecondSeat] {
		return world.SecondSeat
	}
	return world.FirstSeat
}

// handOnLead gives the lead to the other control, if only that one still has a player.
func (g *Game) handOnLead() {
	if other := g.lead.Other(); g.leader().player == nobody && g.controls[other].player != nobody {
		g.lead = other
	}
}

package playback

import (
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// A Monitor shows an attempt, fights and all, whether it is played, watched,
// compared or edited. Tell it of every change.
type Monitor struct {
	Attempt *play.Attempt
	Show    *board.Show
	Fight   *fightview.View

	stamps *board.View
}

// NewMonitor starts to follow an attempt at a level of a pack.
func NewMonitor(attempt *play.Attempt, pack *world.Pack) Monitor {
	show := board.NewShow(attempt.Run, scene.ThemeFor(pack, attempt.Level()))
	return Monitor{attempt, show, fightview.New(attempt, show.Stage), new(board.View)}
}

// Stepped takes in a step forward.
func (m Monitor) Stepped(events []world.Event) {
	m.Show.Stepped(events)
	m.Fight.Stepped()
}

// Jumped takes in any other change.
func (m Monitor) Jumped() {
	m.Show.Jumped()
	m.Fight.Jumped()
}

// Sound plays the sounds of a step. On a split screen, each is as loud as the nearer player hears it.
func (m Monitor) Sound(c *screen.Context, events []world.Event) {
	if !m.Attempt.Split() {
		c.Sound.Events(events, m.Attempt.Status().Player)
		return
	}
	first, second := m.Attempt.Seat(world.FirstSeat).Player, m.Attempt.Seat(world.SecondSeat).Player
	for i, e := range events {
		away := func(p world.Pos) int { return max(p.X-e.Pos.X, e.Pos.X-p.X, p.Y-e.Pos.Y, e.Pos.Y-p.Y) }
		listener := first
		if away(second) < away(first) {
			listener = second
		}
		c.Sound.Events(events[i:i+1], listener)
	}
}

// Rim gives the colour of the frame round a board.
func Rim(outcome world.Outcome) paint.Color {
	return [...]paint.Color{world.Unfinished: widget.Raised, world.Won: widget.Brass, world.Lost: widget.Red}[outcome]
}

// DrawChips draws a chip, and the number that are left.
func (m Monitor) DrawChips(c *screen.Context, r paint.Rect) {
	m.stamps.Tile(c, world.Tile{Kind: world.Chip}, r.CutLeft(min(34, r.W*0.42)))
	c.FitText(c.Number(m.Attempt.Status().ChipsLeft), r, widget.Heading.Sized(min(28, r.H*0.62)).Righted())
}

// DrawCarried draws the player's keys and tools: in a row or, if r is tall, in two columns of slots.
func (m Monitor) DrawCarried(c *screen.Context, r paint.Rect) {
	carried := m.Attempt.Status().Inventory
	if seat := m.Attempt.Seat(m.Show.Seat); seat.Playing {
		carried = seat.Inventory
	}
	kinds, held := [8]world.Kind{}, 0
	for i := range 4 {
		if kinds[4+i] = carried.Tools[i]; carried.Keys[i] > 0 {
			kinds[i] = world.KeyRed + world.Kind(i)
		}
	}
	for _, kind := range kinds {
		if kind != world.Floor {
			held++
		}
	}
	tall, side := r.H > r.W*0.9, min(r.H, r.W/float32(max(held, 1)))
	for i, kind := range kinds {
		var slot paint.Rect
		if tall {
			slot = r.Row(i%4, 4, 6).Column(i/4, 2, 6)
			c.Well(slot)
		}
		if kind == world.Floor {
			continue
		} else if !tall {
			slot = r.CutLeft(side)
		}
		if m.stamps.Tile(c, world.Tile{Kind: kind}, slot); i < 4 && carried.Keys[i] > 1 {
			count, style := c.Number(int(carried.Keys[i])), widget.Caption.In(widget.Cream)
			slot = slot.CutBottom(16)
			c.Text(count, slot.CutRight(c.TextWidth(count, style)+2), style)
		}
	}
}

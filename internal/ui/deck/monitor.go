package deck

import (
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/board"
	"marchingorder/internal/ui/fighting"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

// A Monitor shows an attempt that is only watched, fights and all. Tell it of every change.
type Monitor struct {
	Show  *board.Show
	Fight *fighting.View
}

// NewMonitor starts to watch an attempt at a level of a pack.
func NewMonitor(attempt *play.Attempt, pack *world.Pack) Monitor {
	show := board.NewShow(attempt.Run, scene.ThemeFor(pack, attempt.Level()))
	return Monitor{show, fighting.New(attempt, show.Stage)}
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

// Rim gives the colour of the frame round a board.
func Rim(outcome world.Outcome) paint.Color {
	return [...]paint.Color{world.Unfinished: widget.Raised, world.Won: widget.Brass, world.Lost: widget.Red}[outcome]
}

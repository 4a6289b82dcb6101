package playback

import (
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// A Monitor shows an attempt that is only watched, fights and all. Tell it of every change.
type Monitor struct {
	Show  *board.Show
	Fight *fightview.View
}

// NewMonitor starts to watch an attempt at a level of a pack.
func NewMonitor(attempt *play.Attempt, pack *world.Pack) Monitor {
	show := board.NewShow(attempt.Run, scene.ThemeFor(pack, attempt.Level()))
	return Monitor{show, fightview.New(attempt, show.Stage)}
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

package board

import (
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// FrameWidth is how far DrawFrame reaches beyond the board.
const FrameWidth = 8

// A Show is a View of a level in play. Tell it of every change to the run.
type Show struct {
	View
	Stage *scene.Stage
	// Seat is the one whose player a single view of a split screen follows.
	Seat world.Seat

	run    *play.Run
	easing bool // the camera is catching up after a jump
	going  bool // it has stepped since the last Pass, and is not over
}

// NewShow starts to watch a run.
func NewShow(run *play.Run, theme scene.Theme) *Show {
	stage := scene.NewStage(run.Level(), run.Rules(), run.World())
	stage.Look.Theme, stage.Spent = theme, run.Spent
	return &Show{Stage: stage, run: run}
}

// Stepped takes in one step forward.
func (s *Show) Stepped(events []world.Event) {
	s.Stage.Observe(s.run.World(), events)
	s.going = s.run.Outcome() == world.Unfinished
}

// Jumped takes in any other change, such as a rewind.
func (s *Show) Jumped() {
	s.Stage.Jump(s.run.World())
	s.easing = true
}

// Follow aims the view at the player, with that many cells across the shorter
// side of r. Alpha is how much of the next tick has gone.
func (s *Show) Follow(c *screen.Context, r paint.Rect, cells int, alpha float32) {
	const near, arrived = 2.5, 0.01
	from := s.Center
	s.Rect, s.Cell, s.Center = r, min(r.W, r.H)/float32(cells), s.Player(alpha)
	s.Confine(s.run.World().Size())
	// The camera glides only over a short jump: a long glide would show what the rules hide.
	gap := paint.Point(s.Center.Sub(from)).Len()
	if s.easing = s.easing && !c.Calm && gap < near && gap > arrived; s.easing {
		s.Center = from.Lerp(s.Center, 0.4)
	}
}

// List is Pass and then ListWorld. Add any more to Sprites, and then Draw.
func (s *Show) List(c *screen.Context, alpha float32) {
	s.Pass(c)
	s.ListWorld(alpha)
}

// ListWorld adds the part of the world that is in view to Sprites.
func (s *Show) ListWorld(alpha float32) { s.Stage.Draw(&s.Sprites, s.Area(), alpha) }

// Pass lets an update's time pass, unless the screen is covered or at rest.
func (s *Show) Pass(c *screen.Context) {
	s.Stage.Look.Tileset, s.Stage.Look.Still, s.Stage.Smooth = c.Tileset, c.Calm, c.Settings.SmoothMS
	if !c.Covered {
		s.Stage.Advance(c.Elapsed())
	}
	if s.going {
		s.going = false
		c.Stir()
	}
}

// DrawFrame draws the rim of a board that fills r, and the dark that shows
// beyond a map's edge. It goes under the board.
func DrawFrame(c *screen.Context, r paint.Rect, color paint.Color) {
	rim := r.Inset(-FrameWidth)
	c.Outline(rim.Move(0, 4), widget.Radius, FrameWidth, widget.Night.Alpha(0.6))
	c.Outline(rim, widget.Radius, FrameWidth+2, color)
	c.Outline(rim, widget.Radius, 1.5, widget.Cream.Alpha(0.2))
	c.Fill(r.Inset(-1.5), widget.Night)
}

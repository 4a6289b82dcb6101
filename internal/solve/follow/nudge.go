package follow

import (
	"fmt"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Nudge is the next thing to do on a way, without the moves that do it.
type Nudge struct {
	At   world.Pos
	Text string
}

// NudgeOf gives the first thing that matters on a winning way from where a run stands.
func NudgeOf(from *play.Run, way []world.Input) Nudge {
	g := newGuide(from, &world.Replay{})
	for _, in := range way {
		if g.run.Fight() != nil {
			return Nudge{g.status.Player, "Win the fight here."}
		}
		g.readStep(in)
		for _, s := range g.stops {
			if s.deed >= collect {
				return Nudge{s.at, s.advice()}
			}
		}
		g.stops, g.timed = g.stops[:0], 0
	}
	return Nudge{g.status.Player, "Head for this exit."}
}

func (s *stop) advice() string {
	name := s.what.Info().Noun
	switch s.deed {
	case collect:
		return fmt.Sprintf("Fetch this %s.", name)
	case push:
		for _, d := range world.Compass() {
			if s.from.Step(d) == s.at {
				return fmt.Sprintf("Push this block %s.", d.Name())
			}
		}
		return "Push this block."
	case use:
		return "Something is to be done from here."
	}
	return fmt.Sprintf("Go to this %s.", name)
}

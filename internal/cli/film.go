package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"

	"marchingorder/internal/film"
	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

// film makes a GIF of a level's replay. If it is interrupted, it gives what it has.
func (c *console) film(s *source, level *world.Level, look scene.Look, o *renderOptions) ([]byte, error) {
	rules := s.rules(*o.rules)
	replay := s.replay(level, rules)
	if replay == nil {
		return nil, fmt.Errorf("%s: level %d has no replay for %s to film", s.name, level.Number, rules.Title())
	}
	if o.from < 0 || o.to < 0 || o.to != 0 && o.to <= o.from {
		return nil, fmt.Errorf("--from %v and --to %v leave nothing to film", o.from, o.to)
	}
	step := func(d time.Duration) int {
		tick := time.Second / time.Duration(rules.TicksPerSecond())
		return int(min((d+tick/2)/tick, world.MaxSteps))
	}
	f, err := film.New(level, replay, film.Options{Look: look, WholeMap: o.wholeMap, From: step(o.from), To: step(o.to), Cell: *o.cell})
	if err != nil {
		return nil, s.levelError(level, err)
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	bar := c.progressBar()
	defer bar.clear()
	for shown := time.Duration(0); !f.Advance() && interrupted.Err() == nil; {
		if length := f.Length().Truncate(time.Second); length != shown {
			shown = length
			bar.show(int(100*f.Progress()), 100, fmt.Sprint(length, " filmed"))
		}
	}
	data, err := f.GIF()
	if err != nil {
		return nil, s.levelError(level, err)
	}
	return data, nil
}

package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// whenSeeded does whatever ambush mode needs before a level can be played, and then calls ready.
func whenSeeded(c *screen.Context, pack *library.Pack, level *world.Level, ready func(*screen.Context)) {
	c.Do(screen.Job{
		Title: "Ambush", Status: func() string { return "The monsters are taking their places…" },
		Step: func() bool { return pack.Seed(level) }, Progress: pack.SeedProgress, Done: ready,
	})
}

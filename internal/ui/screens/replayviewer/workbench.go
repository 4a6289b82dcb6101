package replayviewer

import (
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/world"
)

// OpenWorkbench opens the workbench of a level of the theatre's pack.
func (t Theatre) OpenWorkbench(c *screen.Context, level *world.Level, from workbench.Source) {
	export := func(c *screen.Context, level *world.Level, replay world.Replay) {
		c.Push(&screen.Message{Title: "Export the route", Entries: t.exportsOf(level, replay)})
	}
	workbench.Open(c, workbench.Host{Pack: t.Pack, Export: export, TakeOver: t.TakeOver}, level, from)
}

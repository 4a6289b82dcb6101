package menus

import (
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

func ambushEntry(pack *library.Pack) screen.Entry {
	seed := pack.Saves().Settings().Ambush
	entry := screen.Item("Ambush", widget.IconWarning, input.Ambush, func(c *screen.Context) {
		c.Push(&ambushDialog{on: seed != 0, seed: max(seed, 1)})
	})
	if entry.On = seed != 0; entry.On {
		entry.Label = "Ambush: on"
	}
	return entry
}

type ambushDialog struct {
	screen.Overlay
	on   bool
	seed int
}

func (d *ambushDialog) Update(c *screen.Context) {
	const mostSeeds = 99
	const text = "Monsters lie in wait in the open rooms of every level, in any pack. " +
		"Each seed sets its own ambushes, the same every time, and keeps its own records."
	height := c.ParagraphHeight(text, c.DialogWidth(520), widget.Body)
	body, closed := c.Dialog("Ambush mode", 520, height+widget.Gap+widget.Rows(2))
	c.Note(&body, text, widget.Body)
	switched := c.Toggle(widget.Next(&body), "Ambush", &d.on)
	if c.Stepper(widget.Next(&body), "Seed", &d.seed, 1, mostSeeds, 1) || switched {
		c.ChangeSettings(func(s *store.Settings) {
			if s.Ambush = 0; d.on {
				s.Ambush = d.seed
			}
		})
	}
	if closed {
		c.Pop()
	}
}

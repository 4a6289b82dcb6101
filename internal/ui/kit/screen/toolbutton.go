package screen

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

// ToolButton is Button for a crowded row. It keeps its name, and gives up first its
// icon and then the picture of its key, which still works.
func (c *Context) ToolButton(r paint.Rect, b widget.Button) bool {
	key := b.Key
	if c.In.Device == input.Touch {
		b.IconOnly, b.Captioned = c.ButtonWidth(b) > r.W, true
		return c.Button(r, b)
	}
	if c.ButtonWidth(b) > r.W {
		b.Icon = ""
	}
	if c.ButtonWidth(b) > r.W {
		b.Key = input.None
	}
	return c.Button(r, b) || !b.Disabled && c.In.Take(key)
}

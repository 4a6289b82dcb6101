package gameplay

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// AskPassword asks for a level's password, and calls found if the pack has it.
func AskPassword(c *screen.Context, pack *library.Pack, found func(*screen.Context, *world.Level)) {
	field := widget.Field{Placeholder: "Four letters, such as ABCD", Limit: 16}
	c.Push(screen.Ask("Password", field, func(c *screen.Context, password string) {
		if level := pack.WithPassword(password); level != nil {
			found(c, level)
		} else if password != "" {
			c.Cue = widget.CueRefuse
			c.Toast(fmt.Sprintf("No level of this pack has the password %q", password))
		}
	}))
}

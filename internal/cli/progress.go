package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// A progressBar is one line that rewrites itself. Off a terminal it prints nothing.
type progressBar struct {
	out   io.Writer // nil off a terminal
	shown bool
}

func (c *console) progressBar() *progressBar {
	if f, ok := c.stderr.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return &progressBar{out: f}
	}
	return &progressBar{}
}

// watched reports whether there is a terminal to show the bar on.
func (b *progressBar) watched() bool { return b.out != nil }

func (b *progressBar) show(done, total int, label string) {
	if !b.watched() {
		return
	}
	const width = 30
	filled := min(width*done/max(total, 1), width)
	fmt.Fprintf(b.out, "\r[%s%s] %s\x1b[K", strings.Repeat("#", filled), strings.Repeat(".", width-filled), label)
	b.shown = true
}

// clear makes way for other output.
func (b *progressBar) clear() {
	if b.shown {
		fmt.Fprint(b.out, "\r\x1b[K")
		b.shown = false
	}
}

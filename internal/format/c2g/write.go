package c2g

import (
	"fmt"
	"strings"

	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// An Entry is a level, and the path of its file from the script's folder.
type Entry struct {
	Level *world.Level
	Path  string
}

// Write makes a script that plays the levels in turn, with their pages.
func Write(title string, entries []Entry, losses *loss.List) []byte {
	var text strings.Builder
	quote := func(level int, s string) string {
		if strings.Contains(s, `"`) {
			losses.Add(level, `A script cannot hold the character ", so it becomes '`)
		}
		return `"` + strings.ReplaceAll(s, `"`, "'") + `"`
	}
	writePages := func(level int, pages []string) {
		for _, page := range pages {
			text.WriteString("script\n")
			for line := range strings.SplitSeq(textenc.Text(page), "\n") {
				text.WriteString(quote(level, strings.ReplaceAll(line, "%", "%%")) + "\n")
			}
		}
	}
	fmt.Fprintf(&text, "game %s\n", quote(0, textenc.Line(title)))
	next := 1
	for _, e := range entries {
		writePages(e.Level.Number, e.Level.Prologue)
		if e.Level.Number != next {
			fmt.Fprintf(&text, "%d level =\n", uint32(e.Level.Number)) // numbers have no sign, and wrap
		}
		fmt.Fprintf(&text, "map \"%s\"\n", strings.ReplaceAll(e.Path, "/", `\`))
		writePages(e.Level.Number, e.Level.Epilogue)
		next = e.Level.Number + 1
	}
	return losses.Windows1252(0, strings.ReplaceAll(text.String(), "\n", "\r\n"))
}

package c2g

import (
	"fmt"
	"strings"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// An Entry is a level, and the path of its file from the script's folder.
type Entry struct {
	Level *world.Level
	Path  string
}

// Write makes a script that plays the levels in turn, with their pages.
func Write(title string, entries []Entry) []byte {
	var text strings.Builder
	writePages := func(pages []string) {
		for _, page := range pages {
			text.WriteString("script\n")
			for line := range strings.SplitSeq(textenc.Text(page), "\n") {
				text.WriteString(quote(strings.ReplaceAll(line, "%", "%%")) + "\n")
			}
		}
	}
	fmt.Fprintf(&text, "game %s\n", quote(textenc.Line(title)))
	next, tune := 1, ""
	for _, e := range entries {
		if e.Level.Tune != tune {
			tune = e.Level.Tune
			fmt.Fprintf(&text, "music %s\n", quote(textenc.Line(tune)))
		}
		writePages(e.Level.Prologue)
		if e.Level.Number != next {
			fmt.Fprintf(&text, "%d level =\n", uint32(e.Level.Number)) // numbers have no sign, and wrap
		}
		fmt.Fprintf(&text, "map \"%s\"\n", strings.ReplaceAll(e.Path, "/", `\`))
		writePages(e.Level.Epilogue)
		next = e.Level.Number + 1
	}
	data, _ := textenc.ToWindows1252(strings.ReplaceAll(text.String(), "\n", "\r\n"))
	return data
}

package tomldoc

import (
	"iter"
	"strings"

	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
)

// Skim visits what look like a file's keys and headings, whether or not it is
// sound TOML. They come in lower case, and a heading in one pair of brackets.
func Skim(data []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		quotes := "" // those that will end the block of text that we are in
		for line := range strings.Lines(textenc.Windows(data[:min(len(data), limit.TextBytes)])) {
			if quotes != "" {
				if strings.Contains(line, quotes) {
					quotes = ""
				}
				continue
			}
			line = strings.TrimSpace(line)
			if quotes = line[max(len(line)-3, 0):]; quotes != `'''` && quotes != `"""` || strings.Count(line, quotes) != 1 {
				quotes = ""
			}
			if key := keyOf(line); key != "" && !yield(strings.ToLower(key)) {
				return
			}
		}
	}
}

func keyOf(line string) string {
	if heading, _, closed := strings.Cut(line, "]"); closed && line[0] == '[' {
		return "[" + strings.Trim(heading, "[ \t") + "]"
	}
	if key, _, assigns := strings.Cut(line, "="); assigns {
		return strings.TrimSpace(key)
	}
	return ""
}

package leveltext

import (
	"strings"

	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/textenc"
)

// readComments parts the lines of comment above a file's first key from the rest.
func readComments(root *tomldoc.Table) (opening string, others []string) {
	var lines []string
	last := 0
	for _, c := range root.Comments() {
		if text := textenc.Line(c.Text); c.Line >= root.FirstLine() {
			others = append(others, text)
		} else {
			if last > 0 && c.Line > last+1 {
				lines = append(lines, "")
			}
			lines, last = append(lines, text), c.Line
		}
	}
	return strings.Join(lines, "\n"), others
}

func withComment(comment string, data []byte) []byte {
	if comment == "" {
		return data
	}
	return append([]byte(comment+"\n"), data...)
}

package c2g

import (
	"fmt"
	"strings"

	"marchingorder/internal/format/textenc"
)

// showPage reads the page that follows a script directive (C2G 10.4).
func (m *machine) showPage() {
	var page strings.Builder
	var values [3]int32
	line := m.line + 1
	for ; line < len(m.script.lines); line++ {
		tokens := m.script.lines[line]
		if len(tokens) == 0 && line == m.line+1 || len(tokens) > 0 && tokens[0].kind != quoted {
			break
		}
		if len(tokens) > 0 {
			for i, t := range tokens[1:min(len(tokens), 1+len(values))] {
				if t.kind != comment {
					values[i] = m.valueOf(t)
				}
			}
			page.WriteString(printf(tokens[0].text, values[:]))
		}
		page.WriteByte('\n')
	}
	m.next, m.shown = line, m.shown+page.Len()
	if text := strings.Trim(page.String(), "\n"); strings.TrimSpace(text) != "" {
		m.pages = append(m.pages, text)
	}
}

// printf does the little of C's that scripts use, and shows anything else as it is.
func printf(format string, values []int32) string {
	const widthDigits = 3 // a leading zero included
	var text strings.Builder
	for {
		before, spec, found := strings.Cut(format, "%")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		rest := strings.TrimLeft(spec, "0123456789")
		width := spec[:len(spec)-len(rest)]
		rest = strings.TrimPrefix(rest, "l")
		switch {
		case strings.HasPrefix(spec, "%"):
			text.WriteByte('%')
			format = spec[1:]
		case rest == "" || !strings.ContainsAny(rest[:1], "diuxc") || len(width) > widthDigits || len(values) == 0:
			text.WriteByte('%')
			format = spec
		default:
			text.WriteString(convert(width, rest[0], values[0]))
			format, values = rest[1:], values[1:]
		}
	}
}

func convert(width string, verb byte, value int32) string {
	if width = "%" + width; len(strings.TrimLeft(width, "%0")) > 2 {
		width = "%99" // wider than any page
	}
	switch verb {
	case 'u':
		return fmt.Sprintf(width+"d", uint32(value))
	case 'x':
		return fmt.Sprintf(width+"x", uint32(value))
	case 'c':
		return fmt.Sprintf(width+"s", textenc.Line(textenc.FromWindows1252([]byte{byte(value)})))
	}
	return fmt.Sprintf(width+"d", value)
}

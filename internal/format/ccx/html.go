package ccx

import (
	"encoding/xml"
	"strconv"
	"strings"

	"marchingorder/internal/format/textenc"
)

// plainText turns a loose fragment of HTML into paragraphs with a blank line
// between them. It knows only what story pages use.
func plainText(html string) string {
	var flowed strings.Builder
	for html = strings.ReplaceAll(html, "\n", " "); html != ""; {
		at := strings.IndexAny(html, "<&")
		if at < 0 {
			flowed.WriteString(html)
			break
		}
		flowed.WriteString(html[:at])
		cut := cutTag
		if html[at] == '&' {
			cut = cutEntity
		}
		var text string
		text, html = cut(html[at:])
		flowed.WriteString(text)
	}
	return tidy(textenc.Text(flowed.String()))
}

// cutTag gives the line breaks that stand for the tag at the start of html, and what follows it.
func cutTag(html string) (text, rest string) {
	if strings.HasPrefix(html, "<!--") {
		_, rest, _ = strings.Cut(html, "-->")
		return "", rest
	}
	inside := strings.TrimPrefix(html[1:], "/")
	name := inside[:len(inside)-len(strings.TrimLeftFunc(inside, isNameChar))]
	if name == "" || name[0] <= '9' {
		return "<", html[1:]
	}
	_, rest, _ = strings.Cut(inside, ">")
	switch name = strings.ToLower(name); name {
	case "br":
		return "\n", rest
	case "li", "tr":
		if html[1] != '/' {
			return "\n", rest
		}
	case "td", "th":
		return " ", rest
	case "p", "div", "blockquote", "center", "table", "ul", "ol", "hr", "pre", "h1", "h2", "h3", "h4", "h5", "h6":
		return "\n\n", rest
	case "style", "script":
		_, rest, _ = strings.Cut(rest, "</")
		_, rest, _ = strings.Cut(rest, ">")
	}
	return "", rest
}

func isNameChar(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
}

// cutEntity gives the character that the entity at the start of html stands for, and what follows it.
func cutEntity(html string) (text, rest string) {
	const longest = len("&thetasym;")
	name, _, closed := strings.Cut(html[1:min(len(html), longest)], ";")
	if text = entity(name); !closed || text == "" {
		return "&", html[1:]
	}
	return text, html[len(name)+2:]
}

func entity(name string) string {
	if name == "apos" {
		return "'"
	}
	digits, numeric := strings.CutPrefix(strings.ToLower(name), "#")
	if !numeric {
		return xml.HTMLEntity[name]
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	switch {
	case err != nil:
		return ""
	case code <= 0xFF: // browsers read these as Windows-1252
		return textenc.FromWindows1252([]byte{byte(code)})
	}
	return string(rune(code))
}

// tidy leaves single spaces between words, and at most one blank line between lines.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.Join(strings.Fields(line), " ")
		if line != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

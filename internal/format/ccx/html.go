package ccx

import (
	"strings"

	"golang.org/x/net/html"

	"marchingorder/internal/format/textenc"
)

// plainText turns a loose fragment of HTML into paragraphs with a blank line between them.
func plainText(fragment string) string {
	var flowed strings.Builder
	hidden := false // inside a style sheet or a script
	for tokens := html.NewTokenizer(strings.NewReader(fragment)); tokens.Next() != html.ErrorToken; {
		switch t := tokens.Token(); {
		case t.Type == html.TextToken && !hidden:
			flowed.WriteString(strings.ReplaceAll(t.Data, "\n", " "))
		case t.Type == html.StartTagToken, t.Type == html.EndTagToken, t.Type == html.SelfClosingTagToken:
			hidden = t.Type == html.StartTagToken && (t.Data == "style" || t.Data == "script")
			flowed.WriteString(spacing(t))
		}
	}
	return tidy(textenc.Text(flowed.String()))
}

// spacing gives the white space that a tag stands for.
func spacing(tag html.Token) string {
	switch tag.Data {
	case "br":
		return "\n"
	case "li", "tr":
		if tag.Type != html.EndTagToken {
			return "\n"
		}
	case "td", "th":
		return " "
	case "p", "div", "blockquote", "center", "table", "ul", "ol", "hr", "pre", "h1", "h2", "h3", "h4", "h5", "h6":
		return "\n\n"
	}
	return ""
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

// Package textenc decodes text as people really save it, and keeps what a file
// says from acting on a terminal.
package textenc

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	marked "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UTF8 decodes a file of a format that is in UTF-8, as ours are. It refuses any other bytes.
func UTF8(data []byte) (string, error) {
	text := decode(data, transform.Nop)
	line := 1
	for rest := text; rest != ""; line++ {
		var this string
		if this, rest, _ = strings.Cut(rest, "\n"); !utf8.ValidString(this) || strings.Contains(this, "\x00") {
			return "", fmt.Errorf("line %d: this is not UTF-8: open the file in a text editor, and save it with that encoding", line)
		}
	}
	return text, nil
}

// Windows decodes a file of a format that is in Windows-1252, as the community's scripts are.
func Windows(data []byte) string {
	return strings.ToValidUTF8(decode(data, charmap.Windows1252.NewDecoder()), string(utf8.RuneError))
}

// decode obeys a byte-order mark in place of the format's encoding, and ends lines with LF.
func decode(data []byte, encoding transform.Transformer) string {
	text, _, _ := transform.Bytes(marked.BOMOverride(encoding), data) // none of these decoders fails
	// DOS ended its text files with a Ctrl-Z.
	return unixLines(strings.TrimRight(strings.TrimLeft(string(text), "\uFEFF"), "\x1a"))
}

func unixLines(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// FromWindows1252 decodes the text of the binary formats, dropping the five
// bytes that stand for no character.
func FromWindows1252(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		if r := charmap.Windows1252.DecodeByte(b); r != utf8.RuneError {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// ToWindows1252 encodes s, with "?" for each character that the encoding lacks.
// It reports whether there were none.
func ToWindows1252(s string) (data []byte, exact bool) {
	exact = true
	for _, r := range s {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b, exact = '?', false
		}
		data = append(data, b)
	}
	return data, exact
}

// ZeroEnded decodes Windows-1252 up to the first zero byte, if there is one.
func ZeroEnded(data []byte) string {
	data, _, _ = bytes.Cut(data, []byte{0})
	return FromWindows1252(data)
}

// Text cleans a hint or a page: lines end in LF, tabs become spaces, and other
// control codes, with those that reorder the text around them, are dropped.
func Text(s string) string { return clean(unixLines(s), '\n') }

// Line cleans a title or a name as Text does, and turns line breaks into spaces.
func Line(s string) string { return clean(unixLines(s), ' ') }

func clean(s string, lineBreak rune) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\u2028', r == '\u2029':
			return lineBreak
		case r == '\t':
			return ' '
		case r >= ' ' && r <= '~':
			return r
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, s)
}

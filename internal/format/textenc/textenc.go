// Package textenc decodes text as people really save it, and keeps what a file
// says from acting on a terminal.
package textenc

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Decode turns a text file into UTF-8 with LF line ends and no byte-order mark.
// The file may be UTF-8 or UTF-16, with or without a mark, or Windows-1252.
func Decode(data []byte) string {
	var text string
	if order := utf16Order(data); order != nil {
		text = fromUTF16(data, order)
	} else if data = bytes.TrimPrefix(data, []byte(byteOrderMark)); utf8.Valid(data) {
		text = string(data)
	} else {
		text = FromWindows1252(data)
	}
	// DOS ended its text files with a Ctrl-Z.
	return unixLines(strings.TrimRight(strings.TrimLeft(text, byteOrderMark), "\x1a"))
}

const byteOrderMark = "\uFEFF"

// utf16Order gives nil if data is not UTF-16. With no mark, UTF-16 shows by the
// zero half of its first character, which is ASCII in every format that we read.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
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

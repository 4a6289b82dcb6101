package textenc_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"marchingorder/internal/format/textenc"
)

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "a€\né\n",
		"with a mark":       "\xEF\xBB\xBFa€\né\n",
		"CRLF":              "a€\r\né\r\n",
		"CR":                "a€\ré\r",
		"Ctrl-Z":            "a€\r\né\r\n\x1a",
		"Windows-1252":      "a\x80\n\xE9\n",
		"UTF-16 LE":         "\xFF\xFEa\x00\xAC\x20\r\x00\n\x00\xE9\x00\n\x00",
		"UTF-16 BE":         "\xFE\xFF\x00a\x20\xAC\x00\n\x00\xE9\x00\n",
		"UTF-16 LE no mark": "a\x00\xAC\x20\n\x00\xE9\x00\n\x00",
		"UTF-16 BE no mark": "\x00a\x20\xAC\x00\n\x00\xE9\x00\n",
	} {
		if got := textenc.Decode([]byte(saved)); got != "a€\né\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWindows1252(t *testing.T) {
	if got := textenc.ZeroEnded([]byte("\x93Zo\xEB\x81\x94\x00junk")); got != "“Zoë”" {
		t.Errorf("decoded %q", got)
	}
	if got, exact := textenc.ToWindows1252("“ë→"); string(got) != "\x93\xEB?" || exact {
		t.Errorf("encoded %q, exact %t", got, exact)
	}
}

func TestCleaning(t *testing.T) {
	const hostile = "a\x1b[2J\tb\r\nc\u009b\u202e\x00é"
	if got := textenc.Text(hostile); got != "a[2J b\ncé" {
		t.Errorf("Text gave %q", got)
	}
	if got := textenc.Line(hostile); got != "a[2J b cé" {
		t.Errorf("Line gave %q", got)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xFF\xFEa\x00\x00\xD8"))
	f.Add([]byte("a\x1b\x9b\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text := textenc.Decode(data)
		if !utf8.ValidString(text) || strings.Contains(text, "\r") || strings.ContainsFunc(textenc.Line(text), unicode.IsControl) {
			t.Errorf("%q is not clean", text)
		}
	})
}

package textenc_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"marchingorder/internal/format/textenc"
)

func TestAMarkOverridesTheFormatsEncoding(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":     "\xEF\xBB\xBFa€\né\n",
		"CRLF":      "\xEF\xBB\xBFa€\r\né\r\n",
		"CR":        "\xEF\xBB\xBFa€\ré\r",
		"Ctrl-Z":    "\xEF\xBB\xBFa€\r\né\r\n\x1a",
		"UTF-16 LE": "\xFF\xFEa\x00\xAC\x20\r\x00\n\x00\xE9\x00\n\x00",
		"UTF-16 BE": "\xFE\xFF\x00a\x20\xAC\x00\n\x00\xE9\x00\n",
	} {
		if got, err := textenc.UTF8([]byte(saved)); got != "a€\né\n" || err != nil || textenc.Windows([]byte(saved)) != got {
			t.Errorf("%s: got %q (%v)", name, got, err)
		}
	}
}

func TestWithNoMarkNothingIsGuessed(t *testing.T) {
	if got := textenc.Windows([]byte("a\x80\r\n\xE9")); got != "a€\né" {
		t.Errorf("Windows gave %q", got)
	}
	for saved, want := range map[string]string{"é\r\n\xE9": "line 2: this is not UTF-8", "a\x00b\x00": "line 1: this is not UTF-8"} {
		if _, err := textenc.UTF8([]byte(saved)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v", saved, err)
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
		text, _ := textenc.UTF8(data)
		text += textenc.Windows(data)
		if !utf8.ValidString(text) || strings.Contains(text, "\r") || strings.ContainsFunc(textenc.Line(text), unicode.IsControl) {
			t.Errorf("%q is not clean", text)
		}
	})
}

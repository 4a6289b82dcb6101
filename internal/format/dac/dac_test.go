package dac_test

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/format/dac"
	"marchingorder/internal/world"
)

var good = map[string]dac.Settings{
	"file=A.dat": {File: "A.dat", UsePasswords: true},
	"\n# mine\n FILE = My Pack.dat \t\n\n  # note\nRuleSet\t=\tLYNX please\nlastlevel=3\nlastlevel=144\n": {
		File: "My Pack.dat", Rules: world.Lynx, LastLevel: 144, UsePasswords: true,
	},
	"file=a\nusepasswords=Nope\nfixlynx=y\nfileinsetsdir=1\nruleset=ms": {File: "a", Rules: world.MS, FixLynx: true, Beside: true},
}

func TestRead(t *testing.T) {
	for text, want := range good {
		if got, err := dac.Read(text); got != want || !dac.Sniff(text) {
			t.Errorf("%q: got %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "it names no pack",
		"ruleset=ms\nfile=a":     "line 1: the first setting",
		"file=../a.dat":          "line 1: the pack's name",
		`file=c:\a.dat`:          "line 1: the pack's name",
		"file=..":                "line 1: the pack's name",
		"file=a\n\nlynx":         "line 3: expected name=value",
		"file=a\nruleset=":       "line 2: expected name=value",
		"file=a\nruleset=steam":  "line 2: ruleset must be ms or lynx",
		"file=a\nlastlevel=0":    "line 2: lastlevel must be",
		"file=a\nlastlevel=many": "line 2: lastlevel must be",
		"file=a\ncolour=red":     `line 2: unknown setting "colour"`,
	} {
		if _, err := dac.Read(text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range good {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := dac.Read(text); err == nil && (s.File == "" || strings.ContainsAny(s.File, "/\\\x00") || s.LastLevel < 0) {
			t.Errorf("accepted %+v", s)
		}
	})
}

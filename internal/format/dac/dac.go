// Package dac reads DAC files, which hold the settings of a DAT pack (Formats 2).
package dac

import (
	"strconv"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Settings is what a DAC file says.
type Settings struct {
	File         string        // the pack's name, with no folder
	Rules        world.Ruleset // or AnyRules, for those of the pack's signature
	LastLevel    int
	UsePasswords bool
	FixLynx      bool
	Beside       bool // the pack is beside the DAC file, not in ../data
}

// Sniff reports whether the first setting of text is "file".
func Sniff(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !isBlank(line) {
			name, _, ok := strings.Cut(line, "=")
			return ok && strings.EqualFold(strings.TrimSpace(name), "file")
		}
	}
	return false
}

func isBlank(line string) bool { return line == "" || line[0] == '#' }

// Read parses the decoded text of a DAC file.
func Read(text string) (Settings, error) {
	s := Settings{UsePasswords: true}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(textenc.Line(line)); isBlank(line) {
			continue
		}
		if err := s.set(line); err != nil {
			return Settings{}, err.AtLine(number)
		}
	}
	if s.File == "" {
		return Settings{}, fault.Malformedf("it names no pack: start it with a line such as file=Pack.dat")
	}
	return s, nil
}

func (s *Settings) set(line string) *fault.Error {
	name, value, _ := strings.Cut(line, "=")
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
	switch {
	case value == "":
		return fault.Malformedf("expected name=value, found %.40q", line)
	case s.File == "" && name != "file":
		return fault.Malformedf("the first setting must name the pack, as in file=Pack.dat")
	case s.File == "" && (strings.ContainsAny(value, `/\`) || strings.Trim(value, ".") == ""):
		return fault.Malformedf("the pack's name %.80q must not hold a folder", value)
	case s.File == "":
		s.File = value
		return nil
	}
	word, _, _ := strings.Cut(strings.ToLower(value), " ")
	yes := word[0] != 'n'
	switch name {
	case "ruleset":
		if s.Rules, _ = world.ParseRuleset(word); s.Rules != world.MS && s.Rules != world.Lynx {
			return fault.Malformedf("ruleset must be ms or lynx, not %.40q", word)
		}
	case "lastlevel":
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil || n <= 0 {
			return fault.Malformedf("lastlevel must be a whole number above 0, not %.40q", word)
		}
		s.LastLevel = int(n)
	case "usepasswords":
		s.UsePasswords = yes
	case "fixlynx":
		s.FixLynx = yes
	case "fileinsetsdir":
		s.Beside = yes
	default:
		return fault.Malformedf("unknown setting %.40q: use ruleset, lastlevel, usepasswords, fixlynx or fileinsetsdir", name)
	}
	return nil
}

// Write gives the text of a DAC file. It fails if the pack's name cannot be written in one.
func Write(s Settings) (data []byte, ok bool) {
	text := "file=" + s.File + "\n"
	if !s.UsePasswords {
		text += "usepasswords=n\n"
	}
	if s.LastLevel != 0 {
		text += "lastlevel=" + strconv.Itoa(s.LastLevel) + "\n"
	}
	return textenc.ToWindows1252(text)
}

// Package share turns a level into a short code that can be pasted, or put in a
// link as it is (docs/formats/levels.md).
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
	"unicode"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// A code is the marker, a version, a dot, and the level's file, compressed with
// zlib and written in base64url.
const (
	marker  = "MOL"
	version = "1"
	name    = "the shared level"
)

// The limits on a code, and on the file that it unpacks to.
const (
	MaxCodeLength = 256 << 10
	MaxLevelBytes = 1 << 20
)

// dictionary primes the compressor with words that most levels have. It is part
// of version 1, and can never change.
const dictionary = `[CombatPlacement]
PlaceMonsterClose = '''
$MonsterPlacement("
[steam]
view = "10x10"
dialect = "sequel"
[[encounter.wave]]
before-round = 
[[encounter]]
name = "
triggers = ["
facing = "
reward = ["key-
distance = "near"
formation = "
from = "
party = ["leader", "archer", "mage", "guard"]
made-for = ["ms", "lynx", "steam"]
monsters = ["
traps = []
cloners = []
[legend]
a = "block clone-machine"
bug:E" fireball:W" ball:S" tank:N" glider: teeth: walker: blob: paramecium: player: floor:
version = 1
title = "
author = "
number = 
password = "
hint = "
time = 
chips = 

map = '''
################
#...............
'''
`

// Encode gives a level's code. It leaves out the solutions, the routes and the
// unread parts of a C2M file, which would make it long and spoil the puzzle.
func Encode(level *world.Level) (string, error) {
	if level.Problem != nil {
		return "", level.Problem
	}
	puzzle := *level
	puzzle.Tune, puzzle.ScriptPath = "", ""
	puzzle.Solutions, puzzle.Routes, puzzle.Sections, puzzle.Comment = nil, nil, nil, ""
	text, err := leveltext.WriteLevel(&puzzle)
	if err == nil {
		err = limit.Check(len(text), MaxLevelBytes, "bytes in a shared level")
	}
	if err != nil {
		return "", err
	}
	code := pack(text)
	if err := limit.Check(len(code), MaxCodeLength, "characters in a level's code"); err != nil {
		return "", err
	}
	return code, nil
}

func pack(text []byte) string {
	// The level of compression is a valid one and a buffer takes any write, so nothing here fails.
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(dictionary))
	_, _ = w.Write(text)
	_ = w.Close()
	return marker + version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Contains reports whether text has what looks like a code in it.
func Contains(text string) bool {
	_, _, ok := find(text)
	return ok
}

// Decode reads the first code in text, which may be a whole link or message, and
// may have been broken over lines.
func Decode(text string) (*world.Level, error) {
	file, err := unpack(text)
	if err != nil {
		return nil, fault.In(name, err)
	}
	return leveltext.ReadLevel(name, file)
}

func unpack(text string) ([]byte, error) {
	codeVersion, rest, ok := find(text)
	if !ok {
		return nil, fault.Malformedf("there is no code here: one starts with %s%s.", marker, version)
	}
	if codeVersion != version {
		return nil, fault.Unsupportedf("its code is of version %.9s, and this game reads version %s: get a newer game", codeVersion, version)
	}
	letters := lettersOf(rest)
	if err := limit.Check(len(letters), MaxCodeLength, "characters in a level's code"); err != nil {
		return nil, err
	}
	// Any words that follow the code come along, and zlib stops before them.
	packed, _ := base64.RawURLEncoding.AppendDecode(nil, letters)
	var file []byte
	r, err := zlib.NewReaderDict(bytes.NewReader(packed), []byte(dictionary))
	if err == nil {
		file, err = io.ReadAll(io.LimitReader(r, MaxLevelBytes+1))
	}
	if err != nil {
		return nil, fault.Malformedf("its code is cut short or mistyped: copy all of it again")
	}
	return file, limit.Check(len(file), MaxLevelBytes, "bytes in a shared level")
}

// find gives the version of the first code in text, and all that follows its dot.
func find(text string) (version, rest string, ok bool) {
	for {
		if _, text, ok = strings.Cut(text, marker); !ok {
			return "", "", false
		}
		afterDigits := strings.TrimLeft(text, "0123456789")
		if rest, ok := strings.CutPrefix(afterDigits, "."); ok && len(afterDigits) < len(text) {
			return text[:len(text)-len(afterDigits)], rest, true
		}
	}
}

// lettersOf gives the base64url at the start of text, without any spaces in it.
// It stops once there is too much.
func lettersOf(text string) []byte {
	var letters []byte
	for _, r := range text {
		switch {
		case len(letters) > MaxCodeLength:
			return letters
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_'):
			letters = append(letters, byte(r))
		case !unicode.IsSpace(r):
			return letters
		}
	}
	return letters
}

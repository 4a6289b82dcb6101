// Package routefile reads and writes the routes of SuperCC (.json) and NotCC (.route):
// one level's moves as text, in a JSON object (docs/formats/routes.md).
package routefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// A Route is one level's moves. It becomes a replay only by being played, since a
// click counts from the view, and it ends when the player comes to rest.
type Route struct {
	Rules world.Ruleset
	Setup world.Setup
	Moves []Move
	For   Label
}

// A Label says which level a route is for. Any of it may be missing, and SuperCC's files have none.
type Label struct {
	Set         string `json:",omitempty"`
	LevelName   string `json:",omitempty"`
	LevelNumber int    `json:",omitempty"`
}

// Extension gives that of a route for the ruleset.
func Extension(rules world.Ruleset) string {
	if rules.Traits().Sequel {
		return ".route"
	}
	return ".json"
}

// Sniff reports whether text is a JSON object with moves in it.
func Sniff(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(strings.ToLower(text), `"moves"`)
}

var (
	steppings = []string{"EVEN", "EVEN1", "EVEN2", "EVEN3", "ODD", "ODD1", "ODD2", "ODD3"}
	slides    = []string{"UP", "RIGHT", "DOWN", "LEFT"} // clockwise from north, as world.Dir is
)

// A word is a string, or a number that stands for one.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*string)(w)); err != nil {
		*w = word(data)
	}
	return nil
}

// Read decodes a route of either kind.
func Read(data []byte) (*Route, error) {
	if err := limit.Check(len(data), limit.TextBytes, "bytes in a text file"); err != nil {
		return nil, err
	}
	text, err := textenc.UTF8(data)
	if err != nil {
		return nil, err
	}
	var file struct {
		Moves                     *string
		Rule, Seed, Step, Blobmod word
		Slide                     word `json:"Initial Slide"`
		For                       struct{ Set, LevelName, LevelNumber word }
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return nil, jsonError(text, err)
	}
	if file.Moves == nil {
		return nil, fault.Malformedf(`there is no "Moves"`)
	}
	var v values
	r := &Route{
		Rules: []world.Ruleset{world.MS, world.Lynx, world.Steam}[v.choice("Rule", file.Rule, []string{"MS", "LYNX", "STEAM"})],
		Setup: world.Setup{
			Seed:         uint32(v.number("Seed", file.Seed, math.MinInt32, math.MaxUint32)) & math.MaxInt32,
			Stepping:     uint8(v.choice("Step", file.Step, steppings)),
			RandomForce:  world.North + world.Dir(v.choice("Initial Slide", file.Slide, slides)),
			BlobModifier: uint8(v.number("Blobmod", file.Blobmod, 0, math.MaxUint8)),
		},
		For: Label{
			textenc.Line(string(file.For.Set)), textenc.Line(string(file.For.LevelName)),
			int(v.number("LevelNumber", file.For.LevelNumber, math.MinInt32, math.MaxInt32)),
		},
	}
	if v.err != nil {
		return nil, v.err
	}
	if r.Moves, err = ParseMoves(*file.Moves, r.Rules); err != nil {
		return nil, err
	}
	return r, nil
}

// jsonError gives the place of a decoder's error, and none of Go's types.
func jsonError(text string, err error) error {
	e, offset := fault.Malformedf("it is not JSON: %w", err), int64(0)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && misfit.Field != "" {
		e, offset = fault.Malformedf("%q cannot hold the %s that it was given", misfit.Field, misfit.Value), misfit.Offset
	} else {
		e = fault.Malformedf("a route is a JSON object")
	}
	before := text[:min(int(offset), len(text))]
	e.Line, e.Column = 1+strings.Count(before, "\n"), len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
	return e
}

// values reads a file's settings, and keeps the first fault. One that is absent is 0.
type values struct{ err error }

func (v *values) number(key string, w word, least, most int64) int64 {
	text := strings.TrimSpace(string(w))
	n, err := strconv.ParseInt(text, 10, 64)
	if text != "" && v.err == nil && (err != nil || n < least || n > most) {
		v.err = fault.Malformedf("%s: %.40q is not a whole number from %d to %d", key, text, least, most)
	}
	return n
}

// choice takes a name in any capitals, or its index.
func (v *values) choice(key string, w word, names []string) int {
	text := strings.ToUpper(strings.TrimSpace(string(w)))
	if n, err := strconv.Atoi(text); text == "" || err == nil && n >= 0 && n < len(names) {
		return n
	}
	n := slices.Index(names, text)
	if n < 0 && v.err == nil {
		v.err = fault.Malformedf("%s: %.40q is not one of %s", key, w, strings.Join(names, ", "))
	}
	return max(n, 0)
}

// Write encodes a route as NotCC does if it is for Steam, and otherwise as SuperCC does.
func Write(r *Route) []byte {
	file := struct {
		Moves, Rule, Encode string
		Slide               string `json:"Initial Slide"`
		Seed, Step          string `json:",omitempty"`
		Blobmod             *uint8 `json:",omitempty"`
		For                 Label  `json:",omitzero"`
		ExportApp           string `json:",omitempty"`
	}{
		Moves: FormatMoves(r.Moves), Rule: strings.ToUpper(r.Rules.Main().String()), Encode: "UTF-8",
		Slide: slides[max(r.Setup.RandomForce, world.North)-world.North],
	}
	if r.Rules.Traits().Sequel {
		file.Blobmod, file.For, file.ExportApp = &r.Setup.BlobModifier, r.For, "Marching Order"
	} else {
		file.Seed, file.Step = strconv.Itoa(int(r.Setup.Seed&math.MaxInt32)), steppings[r.Setup.Stepping%8]
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(file) // strings and numbers cannot fail
	return data.Bytes()
}

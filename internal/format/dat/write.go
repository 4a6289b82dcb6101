package dat

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

const maxField = math.MaxUint8

// Join makes a DAT file of levels that WriteLevel encoded. Its default ruleset
// is MS or Lynx; one for Steam is marked as made for PGChip.
func Join(rules world.Ruleset, levels [][]byte) []byte {
	data := append([]byte(magic), ordinary, 0)
	switch rules.Main() {
	case world.Lynx:
		data[3] = 1
	case world.Steam:
		data[2] = patched
	default:
	}
	data = appendU16(data, len(levels))
	for _, level := range levels {
		data = appendCounted(data, level)
	}
	return data
}

// WriteLevel encodes a level's record (Formats 1.2), or as much as it can
// hold. An error completes "the level ...", and means that it has no record.
func WriteLevel(l *world.Level) ([]byte, error) {
	c, err := l.Classic()
	if err != nil {
		return nil, err
	}
	if l.Number < 1 || max(l.Number, c.Seconds, c.Chips) > math.MaxUint16 {
		return nil, errors.New("has a number below 1, or a number, time limit or chip count above 65535")
	}
	const mapKind = 1
	data := appendU16(nil, l.Number, c.Seconds, c.Chips, mapKind)
	for _, codes := range [][]world.Code{c.Upper[:], c.Lower[:]} {
		layer, err := encodeLayer(codes)
		if err != nil {
			return nil, err
		}
		data = appendCounted(data, layer)
	}
	return appendCounted(data, encodeFields(l, c)), nil
}

func appendU16(data []byte, values ...int) []byte {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func appendCounted(data, body []byte) []byte { return append(appendU16(data, len(body)), body...) }

// encodeLayer writes runs as Formats 1.3 says. Void is written by stopping short.
func encodeLayer(codes []world.Code) ([]byte, error) {
	const shortestRun = 4
	for len(codes) > 0 && codes[len(codes)-1] == world.VoidCode {
		codes = codes[:len(codes)-1]
	}
	var data []byte
	for len(codes) > 0 {
		code, run := codes[0], 1
		for run < min(len(codes), math.MaxUint8) && codes[run] == code {
			run++
		}
		switch {
		case code == world.VoidCode:
			return nil, errors.New("has void before the end of its map")
		case run >= shortestRun || code == runMark:
			data, codes = append(data, runMark, byte(run), byte(code)), codes[run:]
		default:
			data, codes = append(data, byte(code)), codes[1:]
		}
	}
	return data, nil
}

// A fieldWriter cuts each field down to what its one byte of length allows.
type fieldWriter struct{ data []byte }

func (w *fieldWriter) field(kind byte, body []byte) {
	w.data = append(append(w.data, kind, byte(len(body))), body...)
}

func (w *fieldWriter) text(kind byte, text string) {
	if text != "" || kind == fieldTitle {
		body, _ := textenc.ToWindows1252(textenc.Text(text))
		w.field(kind, append(body[:min(len(body), maxField-1)], 0))
	}
}

func (w *fieldWriter) list(kind byte, entrySize int, body []byte) {
	if len(body) > 0 {
		w.field(kind, body[:min(len(body), maxField/entrySize*entrySize)])
	}
}

func encodeFields(l *world.Level, c *world.ClassicLevel) []byte {
	var traps, cloners, monsters []byte
	for _, link := range c.Traps {
		traps = appendU16(appendLink(traps, link), 0)
	}
	for _, link := range c.Cloners {
		cloners = appendLink(cloners, link)
	}
	for _, p := range c.Monsters {
		monsters = append(monsters, byte(coordinate(p.X)), byte(coordinate(p.Y)))
	}
	var w fieldWriter
	password, _ := textenc.ToWindows1252(Password(l))
	w.text(fieldTitle, l.Title)
	w.field(fieldPassword, append(mask(password), 0))
	w.text(fieldHint, firstHint(l))
	w.text(fieldAuthor, l.Author)
	w.list(fieldTraps, trapSize, traps)
	w.list(fieldCloners, clonerSize, cloners)
	w.list(fieldMonsters, monsterSize, monsters)
	return w.data
}

func appendLink(data []byte, link world.Link) []byte {
	return appendU16(data, coordinate(link.Button.X), coordinate(link.Button.Y), coordinate(link.Target.X), coordinate(link.Target.Y))
}

// coordinate keeps a cell that is off the map from wrapping onto it.
func coordinate(n int) int { return int(min(uint(n), math.MaxUint8)) }

func firstHint(l *world.Level) string {
	if len(l.Hints) > 0 {
		return l.Hints[0]
	}
	return l.Hint
}

// HasIceBlocks reports whether the level has the tile that PGChip plays as one.
func HasIceBlocks(l *world.Level) bool {
	return slices.ContainsFunc(l.Cells, func(c world.Cell) bool { return slices.Contains(c[:], iceBlock.Tile()) })
}

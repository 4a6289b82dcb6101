package dat

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

const maxField = math.MaxUint8

// Join makes a DAT file of levels that WriteLevel encoded. Its default ruleset
// is MS unless rules is a kind of Lynx.
func Join(rules world.Ruleset, levels [][]byte) []byte {
	data := append([]byte(magic), ordinary, 0)
	if rules == world.Lynx || rules == world.LynxOriginal {
		data[3] = 1
	}
	data = appendU16(data, len(levels))
	for _, level := range levels {
		data = appendCounted(data, level)
	}
	return data
}

// WriteLevel encodes a level's record (Formats 1.2), and notes what it cannot
// hold. An error completes "the level ...", and means that it has no record.
func WriteLevel(l *world.Level, losses *loss.List) ([]byte, error) {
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
	noteLosses(l, losses)
	return appendCounted(data, encodeFields(l, c, losses)), nil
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
type fieldWriter struct {
	data   []byte
	level  int
	losses *loss.List
}

func (w *fieldWriter) field(kind byte, body []byte) {
	w.data = append(append(w.data, kind, byte(len(body))), body...)
}

func (w *fieldWriter) text(kind byte, name, text string) {
	if text == "" && kind != fieldTitle {
		return
	}
	const most = maxField - 1
	body := w.losses.Windows1252(w.level, textenc.Text(text))
	w.losses.AddIf(len(body) > most, w.level, fmt.Sprintf("The %s is cut to %d characters", name, most))
	w.field(kind, append(body[:min(len(body), most)], 0))
}

func (w *fieldWriter) list(kind byte, name string, entrySize int, body []byte) {
	most := maxField / entrySize
	w.losses.AddIf(len(body) > most*entrySize, w.level, fmt.Sprintf("Only the first %d %s fit, which changes play", most, name))
	if len(body) > 0 {
		w.field(kind, body[:min(len(body), most*entrySize)])
	}
}

func encodeFields(l *world.Level, c *world.ClassicLevel, losses *loss.List) []byte {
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
	w := fieldWriter{level: l.Number, losses: losses}
	w.text(fieldTitle, "title", l.Title)
	w.field(fieldPassword, append(mask(losses.Windows1252(l.Number, Password(l))), 0))
	w.text(fieldHint, "hint", firstHint(l))
	w.text(fieldAuthor, "author's name", l.Author)
	w.list(fieldTraps, "links to traps", trapSize, traps)
	w.list(fieldCloners, "links to clone machines", clonerSize, cloners)
	w.list(fieldMonsters, "entries of the monster list", monsterSize, monsters)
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

func noteLosses(l *world.Level, losses *loss.List) {
	n, hint := l.Number, firstHint(l)
	hintsDiffer := slices.ContainsFunc(l.Hints, func(h string) bool { return h != hint }) ||
		l.Hint != hint && len(l.Find(world.Hint)) > len(l.Hints)
	losses.AddOwn(l)
	losses.AddIf(l.Dialect == world.SequelDialect, n, "A level made for Steam becomes a classic one, which may play differently")
	losses.AddIf(l.Options != world.SteamOptions{}, n, "Steam's options, such as the view and the blob mode, are dropped")
	losses.AddIf(l.Width < world.ClassicSide || l.Height < world.ClassicSide, n, "The map is padded with wall to 32 by 32")
	losses.AddIf(hintsDiffer, n, "A DAT level has one hint, so all hint tiles show the first")
	losses.AddIf(l.Password != "" && l.Password != Password(l), n, "A password must have four characters, so a new one is made")
	losses.AddIf(l.Notes != "" || len(l.Sections) > 0, n, "Notes for editors are dropped")
	losses.AddIf(len(l.Solutions) > 0, n, "Solutions are dropped; a TWS file can hold those for MS and Lynx")
}

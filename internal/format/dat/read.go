// Package dat reads and writes DAT and CCL level packs (Formats 1).
package dat

import (
	"bytes"
	"encoding/binary"
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// The header is the magic, a variant, a ruleset and a count of levels (Formats 1.1).
const (
	magic      = "\xAC\xAA"
	ordinary   = 2
	patched    = 3
	headerSize = 6
)

// The types of field (Formats 1.5).
const (
	fieldSeconds = 1 + iota
	fieldChips
	fieldTitle
	fieldTraps
	fieldCloners
	fieldPassword
	fieldHint
	fieldPlainPassword
	fieldAuthor
	fieldMonsters
)

const (
	trapSize, clonerSize, monsterSize = 10, 8, 2 // of one entry of a list

	runMark      = 0xFF
	passwordMask = 0x99

	iceBlock world.Code = 0x38 // under PGChip
)

// MaxLevels is how many maps of 32 by 32 a pack has room for.
const MaxLevels = limit.PackCells / (world.ClassicSide * world.ClassicSide)

// Sniff reports whether data starts as a DAT file does.
func Sniff(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// A record is one level's bytes, and their place in the file.
type record struct {
	data   []byte
	offset int
	cut    bool // the file ends inside it
}

// Options change how a pack is read.
type Options struct {
	// FixLynx turns the original game's pack back into the handheld's (Formats 2.4).
	FixLynx bool
}

// Read decodes a pack, calling it file in errors. A damaged level keeps its
// place, with a Problem.
func Read(file string, data []byte, options Options) (*world.Pack, error) {
	rules, count, err := readHeader(data)
	if err != nil {
		return nil, fault.In(file, err)
	}
	pack := &world.Pack{Rules: rules, UsePasswords: true}
	records := splitRecords(data, count)
	if err := limit.Check(len(records), MaxLevels, "levels in a DAT pack"); err != nil {
		return nil, fault.In(file, err)
	}
	if len(records) < count {
		short := fault.In(file, fault.Malformedf("the file ends after %d of its %d levels", len(records), count))
		if len(records) == 0 {
			return nil, short
		}
		pack.Warnings = append(pack.Warnings, short)
	}
	if options.FixLynx {
		records = fixLynx(records)
	}
	for i, r := range records {
		level := &world.Level{Number: i + 1}
		if err := r.decode(level); err != nil {
			level = &world.Level{Number: level.Number, Problem: fault.InLevel(file, level.Number, err)}
		}
		if rules == world.Steam && HasIceBlocks(level) {
			level.MadeFor = []world.Ruleset{world.Steam}
		}
		pack.Levels = append(pack.Levels, level)
	}
	return pack, nil
}

func readHeader(data []byte) (rules world.Ruleset, count int, err error) {
	switch {
	case !Sniff(data):
		return 0, 0, fault.Malformedf("not a DAT file: its signature is wrong")
	case len(data) < headerSize:
		return 0, 0, fault.Malformedf("the file ends inside its header")
	case data[2] != ordinary && data[2] != patched || data[3] > 1:
		return 0, 0, fault.Malformedf("unknown DAT signature % X", data[:4])
	case u16(data[4:]) == 0:
		return 0, 0, fault.Malformedf("the pack has no levels")
	case data[2] == patched: // for PGChip, whose ice blocks only Steam has
		return world.Steam, u16(data[4:]), nil
	case data[3] == 1:
		return world.Lynx, u16(data[4:]), nil
	}
	return world.MS, u16(data[4:]), nil
}

func splitRecords(data []byte, count int) []record {
	var records []record
	for at := headerSize; at < len(data) && len(records) < count; {
		body, rest, ok := cutCounted(data[at:])
		records = append(records, record{data: body, offset: at + 2, cut: !ok})
		at = len(data) - len(rest)
	}
	return records
}

// cutCounted splits off a u16 length and that many bytes, or as many as there are.
func cutCounted(data []byte) (body, rest []byte, whole bool) {
	if len(data) < 2 {
		return nil, nil, false
	}
	n, data := u16(data), data[2:]
	if n > len(data) {
		return data, nil, false
	}
	return data[:n], data[n:], true
}

func u16(data []byte) int { return int(binary.LittleEndian.Uint16(data)) }

// decode fills in l (Formats 1.2). Even when it fails it sets the number, if there is one.
func (r record) decode(l *world.Level) error {
	const fixedSize = 8
	if len(r.data) >= 2 && u16(r.data) != 0 {
		l.Number = u16(r.data)
	}
	switch {
	case r.cut:
		return fault.Malformedf("the file ends inside the level").AtOffset(r.offset + len(r.data))
	case len(r.data) < fixedSize:
		return fault.Malformedf("the record is only %d bytes long", len(r.data)).AtOffset(r.offset)
	case u16(r.data) == 0:
		return fault.Malformedf("the level's number is 0").AtOffset(r.offset)
	case u16(r.data[6:]) > 1:
		return fault.Malformedf("unknown map kind %d", u16(r.data[6:])).AtOffset(r.offset + 6)
	}
	l.Seconds, l.ChipsNeeded = u16(r.data[2:]), u16(r.data[4:])
	l.Width, l.Height = world.ClassicSide, world.ClassicSide
	l.Listed, l.Linked = true, true

	c := &world.ClassicLevel{Width: l.Width, Height: l.Height}
	rest := r.data[fixedSize:]
	for depth, codes := range [...][]world.Code{c.Upper[:], c.Lower[:]} {
		name := [...]string{"upper", "lower"}[depth]
		at := r.offset + len(r.data) - len(rest)
		layer, after, whole := cutCounted(rest)
		if !whole {
			return fault.Malformedf("the %s layer overruns the record", name).AtOffset(at)
		}
		if !decodeLayer(layer, codes) {
			return fault.Malformedf("the %s layer ends inside a run", name).AtOffset(at)
		}
		rest = after
	}
	if len(rest) < 2 {
		return fault.Malformedf("the record ends before its fields").AtOffset(r.offset + len(r.data))
	}
	decodeFields(rest[2:], l) // their stated length is often wrong
	l.Cells = make([]world.Cell, len(c.Upper))
	for i := range c.Upper {
		l.Cells[i][0], l.Cells[i][1] = c.Upper[i].Tile(), c.Lower[i].Tile()
	}
	return nil
}

// decodeLayer fills in codes, which start as floor (Formats 1.3). It fails if a run is cut off.
func decodeLayer(data []byte, codes []world.Code) bool {
	at := 0
	for i := 0; i < len(data) && at < len(codes); i++ {
		if data[i] != runMark {
			codes[at] = world.Code(data[i])
			at++
			continue
		}
		if i += 2; i >= len(data) {
			return false
		}
		end := min(at+int(data[i-1]), len(codes))
		if data[i] != 0 {
			fill(codes[at:end], world.Code(data[i]))
		}
		at = end
	}
	fill(codes[at:], world.VoidCode)
	return true
}

func fill(codes []world.Code, code world.Code) {
	for i := range codes {
		codes[i] = code
	}
}

func decodeFields(data []byte, l *world.Level) {
	var plainPassword string
	for len(data) > 2 {
		kind, end := data[0], min(2+int(data[1]), len(data))
		body := data[2:end]
		data = data[end:]
		switch {
		case kind == fieldSeconds && len(body) >= 2:
			l.Seconds = u16(body)
		case kind == fieldChips && len(body) >= 2:
			l.ChipsNeeded = u16(body)
		case kind == fieldTitle:
			l.Title = textenc.Line(textenc.ZeroEnded(body))
		case kind == fieldAuthor:
			l.Author = textenc.Line(textenc.ZeroEnded(body))
		case kind == fieldHint:
			l.Hint = textenc.Text(textenc.ZeroEnded(body))
		case kind == fieldPassword:
			coded, _, _ := bytes.Cut(body, []byte{0})
			l.Password = textenc.Line(textenc.ZeroEnded(mask(coded)))
		case kind == fieldPlainPassword:
			plainPassword = textenc.Line(textenc.ZeroEnded(body))
		case kind == fieldTraps:
			l.Traps = decodeList(body, trapSize, decodeLink)
		case kind == fieldCloners:
			l.Cloners = decodeList(body, clonerSize, decodeLink)
		case kind == fieldMonsters:
			l.Monsters = decodeList(body, monsterSize, func(b []byte) world.Pos { return pos(b[0], b[1]) })
		}
	}
	if l.Password == "" {
		l.Password = plainPassword
	}
}

// mask codes or decodes a password (Formats 1.7).
func mask(password []byte) []byte {
	masked := slices.Clone(password)
	for i := range masked {
		masked[i] ^= passwordMask
	}
	return masked
}

func decodeList[T any](data []byte, size int, decode func([]byte) T) []T {
	var list []T
	for ; len(data) >= size; data = data[size:] {
		list = append(list, decode(data))
	}
	return list
}

// decodeLink reads four u16 coordinates, of which only the low bytes count.
func decodeLink(b []byte) world.Link {
	return world.Link{Button: pos(b[0], b[2]), Target: pos(b[4], b[6])}
}

func pos(x, y byte) world.Pos { return world.Pos{X: int(x), Y: int(y)} }

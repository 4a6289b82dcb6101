// Package tws reads and writes Tile World's replay files (Formats 4).
package tws

import (
	"bytes"
	"encoding/binary"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Grace is how many ticks a replay is played past its recorded time (Formats
// 5.4). A replay's Steps is its recorded time plus Grace.
const Grace = 2

const (
	signature  = "\x35\x33\x9B\x99"
	headerSize = 8
	rulesLynx  = 1
	rulesMS    = 2

	reachedSize = 6  // of a record that is only a password
	movesOffset = 16 // in a replay's record, and of the name in a set name's
	endMark     = 0xFFFFFFFF
	seedMask    = 1<<31 - 1
)

// directions is in the order of the format's numbers.
var directions = [...]world.Dir{world.North, world.West, world.South, world.East}

// A File is one player's results for one pack under one ruleset.
type File struct {
	Rules   world.Ruleset
	SetName string // of the file that Tile World had open; only a hint
	Records []Record
	// Warnings tell of the records that could not be read.
	Warnings []error
}

// A Record says that the player has reached a level, and may hold a replay of it.
type Record struct {
	Number   int
	Password string
	Replay   *world.Replay
}

// Sniff reports whether data starts as a TWS file does.
func Sniff(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Read decodes a replay file, calling it file in errors. Damage past the header
// loses only the records that it touches.
func Read(file string, data []byte) (*File, error) {
	rules, err := readHeader(data)
	if err != nil {
		return nil, fault.In(file, err)
	}
	f := &File{Rules: rules}
	inputs := 0
	for at := headerSize + int(data[7]); at < len(data); {
		body, more, err := nextRecord(data[at:])
		if err != nil {
			f.Warnings = append(f.Warnings, fault.In(file, err.AtOffset(at)))
		}
		if !more {
			break
		}
		at += 4
		inputs += countMoves(body)
		if err := limit.Check(inputs, limit.ReplayInputs, "moves in a replay file"); err != nil {
			return nil, fault.In(file, err)
		}
		if err := limit.Check(len(f.Records)+len(f.Warnings), limit.Records, "records in a replay file"); err != nil {
			return nil, fault.In(file, err)
		}
		if err := f.add(body); err != nil {
			err.Offset += at
			f.Warnings = append(f.Warnings, fault.InLevel(file, int(binary.LittleEndian.Uint16(body)), err))
		}
		at += len(body)
	}
	return f, nil
}

func readHeader(data []byte) (world.Ruleset, error) {
	switch {
	case !Sniff(data):
		return 0, fault.Malformedf("not a TWS file: its signature is wrong")
	case len(data) < headerSize || len(data) < headerSize+int(data[7]):
		return 0, fault.Malformedf("the file ends inside its header")
	case data[4] == rulesLynx:
		return world.Lynx, nil
	case data[4] == rulesMS:
		return world.MS, nil
	}
	return 0, fault.Unsupportedf("its ruleset is number %d, which is neither MS nor Lynx", data[4]).AtOffset(4)
}

// nextRecord gives the body of the record at the start of data (Formats 4.2).
func nextRecord(data []byte) (body []byte, found bool, err *fault.Error) {
	if len(data) < 4 {
		return nil, false, fault.Malformedf("the file ends inside a record")
	}
	switch size := binary.LittleEndian.Uint32(data); {
	case size == endMark:
		return nil, false, nil
	case size > uint32(len(data)-4):
		return nil, false, fault.Malformedf("the file ends inside a record")
	case size != 0 && size != reachedSize && size <= movesOffset:
		return nil, false, fault.Malformedf("no record is %d bytes long", size)
	default:
		return data[4 : 4+size], true, nil
	}
}

// add reads one record. An error's offset counts from the start of body.
func (f *File) add(body []byte) *fault.Error {
	if len(body) == 0 {
		return nil
	}
	if len(body) > reachedSize && bytes.HasPrefix(body, []byte{0, 0, 0}) {
		f.SetName = textenc.Line(textenc.ZeroEnded(body[movesOffset:]))
		return nil
	}
	r := Record{Number: int(binary.LittleEndian.Uint16(body)), Password: textenc.Line(textenc.ZeroEnded(body[2:reachedSize]))}
	if len(body) > reachedSize {
		r.Replay = &world.Replay{Rules: f.Rules, Number: r.Number, Password: r.Password}
		if err := decodeReplay(body, r.Replay); err != nil {
			return err
		}
	}
	f.Records = append(f.Records, r)
	return nil
}

// decodeReplay reads the setup, the time and the moves (Formats 4.4).
func decodeReplay(body []byte, r *world.Replay) (err *fault.Error) {
	force := int(body[7] & 7)
	if force >= len(directions) && r.Rules != world.MS {
		return fault.Malformedf("%d is not a direction of random force floors", force).AtOffset(7)
	}
	r.Setup = world.Setup{
		Seed:        binary.LittleEndian.Uint32(body[8:]) & seedMask,
		Stepping:    body[7] >> 3 & 7,
		RandomForce: directions[force%len(directions)],
	}
	r.Steps = int(min(binary.LittleEndian.Uint32(body[12:]), world.MaxSteps-Grace)) + Grace
	r.Inputs, err = decodeMoves(body)
	return err
}

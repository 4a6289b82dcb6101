package tws

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Check says why a record cannot be written, or gives nil.
func Check(r Record) error {
	if password, _ := textenc.ToWindows1252(r.Password); len(password) != reachedSize-2 {
		return errors.New("it needs its level's password, of four characters")
	}
	if r.Number < 1 || r.Number > math.MaxUint16 {
		return errors.New("it needs its level's number, from 1 to 65535")
	}
	if r.Replay == nil {
		return nil
	}
	last := int32(-1)
	for _, in := range r.Replay.Inputs {
		if in.Input.Kind == world.Round {
			return errors.New("it has fights")
		}
		if _, ok := wideCommand(in.Input); !ok || in.Step <= last || in.Step >= world.MaxSteps {
			return errors.New("it records keys, not just the commands that the rules accepted")
		}
		last = in.Step
	}
	return nil
}

// Write encodes a file as Tile World would (Formats 4.7). It fails if Check
// fails for any record.
func Write(f *File) ([]byte, error) {
	data := append([]byte(signature), rulesLynx, 0, 0, 0)
	if f.Rules == world.MS {
		data[4] = rulesMS
	}
	if f.SetName != "" {
		name, _ := textenc.ToWindows1252(f.SetName)
		data = appendRecord(data, slices.Concat(make([]byte, movesOffset), name, []byte{0}))
	}
	for _, r := range f.Records {
		if err := Check(r); err != nil {
			return nil, fmt.Errorf("level %d: %w", r.Number, err)
		}
		password, _ := textenc.ToWindows1252(r.Password)
		body := append(binary.LittleEndian.AppendUint16(nil, uint16(r.Number)), password...)
		if r.Replay != nil {
			body = appendReplay(body, r.Replay)
		}
		data = appendRecord(data, body)
	}
	return data, nil
}

func appendRecord(data, body []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(data, uint32(len(body))), body...)
}

func appendReplay(data []byte, r *world.Replay) []byte {
	force := byte(max(slices.Index(directions[:], r.Setup.RandomForce), 0))
	data = append(data, 0, force|r.Setup.Stepping&7<<3)
	data = binary.LittleEndian.AppendUint32(data, r.Setup.Seed&seedMask)
	data = binary.LittleEndian.AppendUint32(data, uint32(max(r.Steps-Grace, 0)))
	if len(r.Inputs) == 0 {
		// A record needs a move, even if the player only slid: this one comes too late to count.
		return appendMove(data, uint64(min(r.Steps, world.MaxSteps-1)), wideKeys[0])
	}
	return appendMoves(data, r.Inputs)
}

func appendMoves(data []byte, moves []world.TimedInput) []byte {
	for last := int32(-1); len(moves) > 0; {
		taken := 1
		if item, ok := triple(last, moves); ok {
			data, taken = append(data, item), 3
		} else {
			command, _ := wideCommand(moves[0].Input)
			data = appendMove(data, uint64(moves[0].Step-last-1), command)
		}
		last, moves = moves[taken-1].Step, moves[taken:]
	}
	return data
}

// triple packs the next three moves into a byte, if they are an even walk.
func triple(last int32, moves []world.TimedInput) (item byte, ok bool) {
	if len(moves) < 3 {
		return 0, false
	}
	for i, move := range moves[:3] {
		number := slices.Index(keys[:len(directions)], move.Input.Controls)
		if move.Input.Kind != world.Press || number < 0 || move.Step != last+1+tripleGap {
			return 0, false
		}
		item, last = item|byte(number)<<(2+2*i), move.Step
	}
	return item, true
}

func appendMove(data []byte, gap, command uint64) []byte {
	const shortGaps, mediumGaps = 1 << 3, 1 << 11
	number := slices.Index(wideKeys[:], command)
	item, size := gap<<5|uint64(number)<<2, 0
	switch {
	case number < 0, number >= len(directions) && gap >= mediumGaps:
		for size = 2; gap>>(8*size-14) != 0; {
			size++
		}
		item = gap<<14 | command<<5 | wideBit | uint64(size-2)<<2 | formLong
	case gap < shortGaps:
		item, size = item|formShort, 1
	case gap < mediumGaps:
		item, size = item|formMedium, 2
	default:
		item, size = item|formLong, 4
	}
	return binary.LittleEndian.AppendUint64(data, item)[:len(data)+size]
}

func wideCommand(in world.Input) (uint64, bool) {
	if number := slices.Index(keys[:], in.Controls); in.Kind == world.Press && number >= 0 {
		return wideKeys[number], true
	}
	x, y := int(in.X)+clickReach, int(in.Y)+clickReach
	return uint64(firstClick + clickSide*y + x), in.Kind == world.ClickBy && min(x, y) >= 0 && max(x, y) < clickSide
}

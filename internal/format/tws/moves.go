package tws

import (
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/world"
)

// The forms of an item, told by its two low bits (Formats 4.6).
const (
	formTriple = iota
	formShort
	formMedium
	formLong

	wideBit   = 1 << 4 // turns the long form into the wide one
	tripleGap = 3
	gapMask   = 1<<23 - 1
)

// A click is a wide command that counts through a square of cells around the player.
const (
	firstClick = 16
	clickReach = 9
	clickSide  = 2*clickReach + 1
)

// keys gives the controls of each direction number.
var keys = [...]world.Controls{
	world.GoNorth, world.GoWest, world.GoSouth, world.GoEast,
	world.GoNorth | world.GoWest, world.GoSouth | world.GoWest,
	world.GoNorth | world.GoEast, world.GoSouth | world.GoEast,
}

// wideKeys gives the wide command of each direction number.
var wideKeys = [len(keys)]uint64{1, 2, 4, 8, 3, 6, 9, 12}

func itemSize(first byte) int {
	if first&3 == formLong && first&wideBit != 0 {
		return 2 + int(first>>2&3)
	}
	return max(1, 1<<(first&3)/2) // 1, 1, 2 or 4
}

// countMoves lets a record's moves be checked against the limit before room is made for them.
func countMoves(record []byte) int {
	n := 0
	for at := movesOffset; at < len(record); at += itemSize(record[at]) {
		if n++; record[at]&3 == formTriple {
			n += 2
		}
	}
	return n
}

// decodeMoves reads the moves of a replay's record.
func decodeMoves(record []byte) ([]world.TimedInput, *fault.Error) {
	moves := make([]world.TimedInput, countMoves(record))
	tick := int32(-1)
	n := 0
	// Each input is filled in where it lies, which is several times faster than copying it there.
	add := func(gap uint64) *world.Input {
		tick += 1 + int32(gap&gapMask)
		move := &moves[n]
		move.Step = tick
		n++
		return &move.Input
	}
	press := func(gap, direction uint64) {
		in := add(gap)
		in.Kind, in.Controls = world.Press, keys[direction]
	}
	for at, size := movesOffset, 0; at < len(record); at += size {
		if size = itemSize(record[at]); at+size > len(record) {
			return nil, fault.Malformedf("the record ends inside a move").AtOffset(at)
		}
		item := uint64(record[at])
		for i := 1; i < size; i++ {
			item |= uint64(record[at+i]) << (8 * i % 64)
		}
		switch {
		case item&3 == formTriple:
			press(tripleGap, item>>2&3)
			press(tripleGap, item>>4&3)
			press(tripleGap, item>>6)
		case item&3 != formLong || item&wideBit == 0:
			press(item>>5, item>>2&7)
		default:
			command := item >> 5 & 0x1FF
			in, ok := wideInput(command)
			if !ok {
				return nil, fault.Malformedf("%d is not a command", command).AtOffset(at)
			}
			*add(item >> 14) = in
		}
		if tick >= world.MaxSteps {
			return nil, fault.Errorf(fault.TooBig, "past the limit of %d ticks in a replay", world.MaxSteps).AtOffset(at)
		}
	}
	return moves, nil
}

func wideInput(command uint64) (world.Input, bool) {
	if number := slices.Index(wideKeys[:], command); number >= 0 {
		return world.Pressing(keys[number]), true
	}
	cell := int(command) - firstClick
	click := world.Input{Kind: world.ClickBy, X: int8(cell%clickSide - clickReach), Y: int8(cell/clickSide - clickReach)}
	return click, cell >= 0 && cell < clickSide*clickSide
}

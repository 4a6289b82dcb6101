package c2m

import (
	"encoding/binary"

	"marchingorder/internal/format/fault"
)

// The bounds of packing (C2M 3).
const (
	copyMark    = 0x80 // a control byte from here up copies earlier output
	maxBlock    = 127
	maxDistance = 255
	minMatch    = 4
	maxPackable = 0xFFFF
)

func unpack(data []byte) ([]byte, *fault.Error) {
	if len(data) < 2 {
		return nil, fault.Malformedf("the packed data has no length")
	}
	size := int(binary.LittleEndian.Uint16(data))
	out := make([]byte, 0, size)
	for data = data[2:]; len(out) < size; {
		switch {
		case len(data) > 0 && data[0] < copyMark && int(data[0]) < len(data):
			end := 1 + int(data[0])
			out, data = append(out, data[1:end]...), data[end:]
		case len(data) < 2 || data[0] < copyMark:
			return nil, fault.Malformedf("the packed data ends after %d of its %d bytes", len(out), size)
		case data[1] == 0 || int(data[1]) > len(out):
			return nil, fault.Malformedf("the packed data copies from %d bytes back, where there is nothing", data[1])
		default:
			for range data[0] - copyMark {
				out = append(out, out[len(out)-int(data[1])])
			}
			data = data[2:]
		}
	}
	if len(out) > size {
		return nil, fault.Malformedf("the packed data gives more than its %d bytes", size)
	}
	return out, nil
}

// pack packs at most maxPackable bytes (C2M 3.4).
func pack(data []byte) []byte {
	out := binary.LittleEndian.AppendUint16(nil, uint16(len(data)))
	literal := -1 // where the open literal block's control byte is
	for at := 0; at < len(data); {
		if length, distance := longestMatch(data, at); length >= minMatch {
			out = append(out, byte(copyMark+length), byte(distance))
			at, literal = at+length, -1
			continue
		}
		if literal < 0 || out[literal] == maxBlock {
			literal, out = len(out), append(out, 0)
		}
		out = append(out, data[at])
		out[literal]++
		at++
	}
	return out
}

func longestMatch(data []byte, at int) (length, distance int) {
	most := min(maxBlock, len(data)-at)
	for back := 1; back <= min(at, maxDistance) && length < most; back++ {
		n := 0
		for n < most && data[at+n] == data[at+n-back] {
			n++
		}
		if n > length {
			length, distance = n, back
		}
	}
	return length, distance
}

package film

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
	"time"
)

// A gif writes frames as they come (GIF89a). The standard encoder wants them all
// at once, which for a minute's film would be 100 MB and a frozen window.
type gif struct {
	size   image.Point
	data   []byte // the finished frames
	length time.Duration
	delay  int // where in data the last frame's delay is

	shown  []uint8         // the picture so far
	area   image.Rectangle // of the frame under way
	row    int             // its next
	line   []uint8
	packed bytes.Buffer
	lzw    lzw.Writer
}

func newGIF(size image.Point) *gif { return &gif{size: size, shown: make([]uint8, size.X*size.Y)} }

const indexBits = 8

// begin starts a frame that differs from the last only within an area.
func (g *gif) begin(area image.Rectangle) {
	g.area, g.row = area, area.Min.Y
	g.packed.Reset()
	g.lzw.Reset(&g.packed, lzw.LSB, indexBits)
}

// encode does a slice of the frame, and reports whether that was the last.
func (g *gif) encode(picture *image.Gray, lasts time.Duration) (done bool) {
	const pixelsInASlice = 32 << 10
	for n := 0; g.row < g.area.Max.Y; g.row, n = g.row+1, n+g.area.Dx() {
		if n >= pixelsInASlice {
			return false
		}
		at := picture.PixOffset(g.area.Min.X, g.row)
		now, shown := picture.Pix[at:][:g.area.Dx()], g.shown[at:][:g.area.Dx()]
		g.line = append(g.line[:0], now...)
		hideUnchanged(g.line, shown)
		copy(shown, now)
		_, _ = g.lzw.Write(g.line) // a buffer takes all
	}
	g.finish(lasts)
	return true
}

// hideUnchanged makes long runs of unchanged pixels transparent. Short ones would only break up what repeats.
func hideUnchanged(line, shown []uint8) {
	const shortest = 24
	start := 0
	for x := 0; x <= len(line); x++ {
		if x < len(line) && line[x] == shown[x] {
			continue
		}
		if x-start >= shortest {
			clear(line[start:x])
		}
		start = x + 1
	}
}

// finish adds the frame, or if nothing has changed, its time to the frame before.
func (g *gif) finish(lasts time.Duration) {
	const hundredth = 10 * time.Millisecond
	delay := int((g.length+lasts)/hundredth - g.length/hundredth)
	g.length += lasts
	if g.area.Empty() && g.delay > 0 {
		if delay += int(binary.LittleEndian.Uint16(g.data[g.delay:])); delay <= 0xFFFF {
			binary.LittleEndian.PutUint16(g.data[g.delay:], uint16(delay))
		}
		return
	}
	_ = g.lzw.Close() // a buffer takes all
	const keepAndHide = 1<<2 | 1
	g.data = append(g.data, 0x21, 0xF9, 4, keepAndHide)
	g.delay = len(g.data)
	g.data = append(appendWords(g.data, delay), transparent, 0, 0x2C)
	g.data = append(appendWords(g.data, g.area.Min.X, g.area.Min.Y, g.area.Dx(), g.area.Dy()), 0, indexBits)
	for block := range slices.Chunk(g.packed.Bytes(), 0xFF) {
		g.data = append(append(g.data, byte(len(block))), block...)
	}
	g.data = append(g.data, 0)
}

// file gives the finished frames as a file that loops.
func (g *gif) file(colours [][3]uint8) []byte {
	const hasPalette, loop = 0xF7, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	head := append(appendWords([]byte("GIF89a"), g.size.X, g.size.Y), hasPalette, transparent, 0)
	palette := make([]byte, 3<<indexBits)
	for i, colour := range colours {
		copy(palette[3*(1+i):], colour[:])
	}
	return slices.Concat(head, palette, []byte(loop), g.data, []byte{0x3B})
}

func appendWords(data []byte, words ...int) []byte {
	for _, w := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(w))
	}
	return data
}

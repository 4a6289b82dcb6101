package main

// Letter tiles show arrows for the codes 28 to 31, and ASCII from there to 95.
const firstLetter, lastLetter = 28, 95

// strokes is the game's lettering, on a grid 4 wide and 6 high.
var strokes = map[rune]string{
	'!': "M2 0L2 3.8M2 6", '"': "M1 0L1 1.6M3 0L3 1.6", '#': "M1.3 .5L.7 5.5M3.3 .5L2.7 5.5M0 2L4 2M0 4L4 4",
	'$': "M3.6 1.2C0 -.4 -.8 2.6 2 3C4.8 3.4 4 6.4 .4 4.8M2 -.4L2 6.4", '%': "M4 0L0 6M.4 .8M3.6 5.2",
	'&': "M4 6L1 1.8C0 -.6 4 -.6 2.6 1.8L.4 3.8C-.8 6.4 3 7 4 3.4", '\'': "M2 0L2 1.6",
	'(': "M3 0Q0 3 3 6", ')': "M1 0Q4 3 1 6", '*': "M2 1L2 5M.3 2L3.7 4M3.7 2L.3 4", '+': "M2 1L2 5M0 3L4 3",
	',': "M2.2 5.2L1.6 6.6", '-': "M.5 3L3.5 3", '.': "M2 6", '/': "M3.5 0L.5 6",
	'0': "M2 0C4.6 0 4.6 6 2 6C-.6 6 -.6 0 2 0", '1': "M.8 1.2L2.4 0 2.4 6", '2': "M.2 1.2C1 -.8 4.6 -.2 3.6 2.2Q3 3.4 .2 6L3.9 6",
	'3': "M.3 .7C3.6 -1.4 5 2.6 1.8 2.8C5.4 3 4 7.6 .1 5.3", '4': "M3 6L3 0 0 4.2 4 4.2",
	'5': "M3.6 0L.7 0 .4 2.7C5 1 5 7.6 .2 5.5", '6': "M3.2 0C-.6 0 -.8 6 2 6C4.8 6 4.6 1.4 .3 3.2", '7': "M.1 0L3.9 0 1.4 6",
	'8': "M2 2.8C-.2 2.6 0 0 2 0C4 0 4.2 2.6 2 2.8C-.6 3 -.4 6 2 6C4.4 6 4.6 3 2 2.8", '9': "M.8 6C4.6 6 4.8 0 2 0C-.8 0 -.6 4.6 3.7 2.8",
	':': "M2 1.6M2 5", ';': "M2.2 1.6M2.2 5L1.6 6.4", '<': "M3.6 1L.4 3 3.6 5", '=': "M.2 2L3.8 2M.2 4L3.8 4", '>': "M.4 1L3.6 3 .4 5",
	'?': "M.2 1.2C.8 -.8 4.6 -.3 3.7 1.9Q3.3 2.6 2 3.2L2 3.8M2 6", '@': "M2.9 2.2C.6 1.4 .8 4.8 2.9 3.8L2.9 2.2M2.9 3.8C5 4.6 4.8 0 2 0C-1.4 0 -1.4 6.6 3.2 5.9",
	'A': "M0 6L2 0 4 6M.7 4.3L3.3 4.3", 'B': "M.2 0L.2 6 2 6C4.6 6 4.6 2.9 2 2.9L.2 2.9M.2 0L1.8 0C4.2 0 4.2 2.9 1.8 2.9",
	'C': "M3.9 .8C2.4 -.7 0 0 0 3C0 6 2.4 6.7 3.9 5.2", 'D': "M.2 0L.2 6 1.4 6C4.9 6 4.9 0 1.4 0L.2 0",
	'E': "M3.7 0L.3 0 .3 6 3.7 6M.3 3L3 3", 'F': "M3.7 0L.4 0 .4 6M.4 3L3 3", 'G': "M3.7 .6C2.2 -.6 0 0 0 3C0 7 4.2 6.6 4 3.4L2.4 3.4",
	'H': "M.1 0L.1 6M3.9 0L3.9 6M.1 3L3.9 3", 'I': "M2 0L2 6M.9 0L3.1 0M.9 6L3.1 6", 'J': "M3.4 0L3.4 4C3.4 6.6 .6 6.6 .3 4.6",
	'K': "M.3 0L.3 6M3.7 0L.3 3.6M1.6 2.6L3.9 6", 'L': "M.5 0L.5 6 3.8 6", 'M': "M-.4 6L-.2 0 2 3.8 4.2 0 4.4 6", 'N': "M.1 6L.1 0 3.9 6 3.9 0",
	'O': "M2 0C5 0 5 6 2 6C-1 6 -1 0 2 0", 'P': "M.3 6L.3 0 2 0C4.6 0 4.6 3.5 2 3.5L.3 3.5", 'Q': "M2 0C5 0 5 6 2 6C-1 6 -1 0 2 0M2.5 4.4L4.2 6.3",
	'R': "M.2 6L.2 0 2 0C4.5 0 4.5 3.4 2 3.4L.2 3.4M2.1 3.4L3.9 6", 'S': "M3.6 .6C.4 -1.2 -1.2 2.2 2 3C5.2 3.8 3.6 7.2 .2 5.3",
	'T': "M0 0L4 0M2 0L2 6", 'U': "M.1 0L.1 3.8C.1 6.8 3.9 6.8 3.9 3.8L3.9 0", 'V': "M0 0L2 6 4 0", 'W': "M-.6 0L.6 6 2 2 3.4 6 4.6 0",
	'X': "M.1 0L3.9 6M3.9 0L.1 6", 'Y': "M0 0L2 3.2 4 0M2 3.2L2 6", 'Z': "M.2 0L3.8 0 .2 6 3.8 6",
	'[': "M3 0L1.2 0 1.2 6 3 6", '\\': "M.5 0L3.5 6", ']': "M1 0L2.8 0 2.8 6 1 6", '^': "M.4 2L2 0 3.6 2", '_': "M0 6L4 6",
}

// glyph is a character 60 high in the middle of the cell, drawn with a pen of the given width.
func glyph(char rune, width float64) shape {
	const scale = 10
	return line(width/scale, strokes[char]).move(middle-2, middle-3).place(middle, middle, scale)
}

// word is a line of glyphs, centred in the cell.
func word(text string, width float64) shape {
	advance := 44 + width
	var glyphs []shape
	for i, char := range text {
		glyphs = append(glyphs, glyph(char, width).move(advance*(float64(i)-float64(len(text)-1)/2), 0))
	}
	return union(glyphs...)
}

func addLettering(s *sheet) {
	s.figures("Letter", lastLetter-firstLetter+1, func(c *canvas, i int) {
		switch char := rune(firstLetter + i); {
		case char < ' ':
			c.fill(arrowEmblem.turn(90*float64(i)).place(50, 50, 0.6), white)
		case char > ' ':
			c.fill(glyph(char, 13).place(50, 50, 0.7), white)
		}
	})
	s.figures("Digit", 10, func(c *canvas, i int) {
		digit := glyph('0'+rune(i), 15).place(50, 50, 0.5)
		c.outline(digit.grow(0.6))
		c.fill(digit, white)
	})
}

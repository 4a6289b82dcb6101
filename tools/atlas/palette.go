package main

// A colour is 0xRRGGBB. Its top byte is how transparent it is.
type colour uint32

func (c colour) opacity() float64 { return 1 - float64(c>>24)/255 }

// faded gives c with an opacity from 0 to 1.
func (c colour) faded(opacity float64) colour { return c | colour(255*(1-opacity))<<24 }

const (
	ink   colour = 0x2a1e38
	white colour = 0xffffff
)

// A ramp is one material: its outline, and its colour in shade, plain and in the light.
type ramp struct{ line, dark, mid, light colour }

// dim is the material a step further from the light.
func (r ramp) dim() ramp { return ramp{r.line, r.line, r.dark, r.mid} }

// Shadows lean to violet and lights to yellow.
var (
	red    = ramp{0x6e1a35, 0xc42f45, 0xee4b4b, 0xff8a70}
	orange = ramp{0x7d3320, 0xe0662a, 0xff9433, 0xffc266}
	gold   = ramp{0x7d3320, 0xdd9426, 0xffc93c, 0xfff09a}
	green  = ramp{0x1c5240, 0x2b9a50, 0x52c957, 0xa6ec7c}
	teal   = ramp{0x164a58, 0x1a8f96, 0x2cc4b8, 0x8ff0d8}
	blue   = ramp{0x1f2a6b, 0x2b5bc9, 0x3f8cf2, 0x8ac6ff}
	navy   = ramp{ink, 0x1f2a6b, 0x36448c, 0x5a6cb8}
	purple = ramp{0x3d2066, 0x7040b8, 0x9b62e3, 0xcba0ff}
	pink   = ramp{0x7a2458, 0xdd4f96, 0xff7fb8, 0xffbfdc}
	wood   = ramp{0x57301f, 0xa8693c, 0xd69a58, 0xf2c483}
	earth  = ramp{0x57301f, 0x754830, 0x96623f, 0xb98557}
	steel  = ramp{0x35344f, 0x72799a, 0xa1acc4, 0xd8e0ee}
	iron   = ramp{ink, 0x35344f, 0x4d4f6e, 0x72799a}
	ivory  = ramp{0x4d4f6e, 0xcfc8dc, 0xf7f3ec, white}
	ice    = ramp{0x3f7aa8, 0x93cdea, 0xc5ecf8, 0xf0fdff}
	skin   = ramp{0x7d3320, 0xf0a982, 0xffd3ab, 0xffe8cf}
	// plaster is for what the game tints.
	plaster = ramp{0x4d4f6e, 0xcfc8dc, 0xe9e6ec, white}
)

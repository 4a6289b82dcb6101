package widget

import "marchingorder/internal/ui/kit/paint"

// The palette: a walnut toy box, paper labels, brass and a red drum.
const (
	Night  paint.Color = 0x1e1520ff // the deepest shadow
	Floor  paint.Color = 0x33212bff // behind everything
	Well   paint.Color = 0x271a22ff // what is sunk into a panel
	Wood   paint.Color = 0x553539ff // panels
	Raised paint.Color = 0x7c5046ff // what stands on a panel
	Cream  paint.Color = 0xfff3dcff // text
	Muted  paint.Color = 0xcdb09fff // lesser text
	Ink    paint.Color = 0x35202aff // text on brass or cream
	Brass  paint.Color = 0xf6bd48ff // focus, and what is won
	Red    paint.Color = 0xd4473bff // the main button
	Alarm  paint.Color = 0xff8672ff // text that warns
	Teal   paint.Color = 0x2f9488ff // what is switched on
	Mint   paint.Color = 0x8fe0b8ff // text that reassures
	Sky    paint.Color = 0x7cc0f4ff // time travel and other aids
)

// The measures, in canvas units.
const (
	Gap       = 10
	Padding   = 20
	Radius    = 12
	RowHeight = 50 // of a button or a setting; enough for a finger
	lip       = 4  // the darker edge under what can be pressed
)

// The type styles.
var (
	Display = paint.Style{Size: 40, Bold: true, Color: Cream}
	Heading = paint.Style{Size: 28, Bold: true, Color: Cream}
	Strong  = paint.Style{Size: 19, Bold: true, Color: Cream}
	Body    = paint.Style{Size: 18, Color: Cream}
	Small   = paint.Style{Size: 15, Color: Muted}
	Caption = paint.Style{Size: 13, Bold: true, Color: Muted}
)

// The icons that several screens use. A screen may declare its own.
const (
	IconPlay     paint.Icon = "fill 7 4 20 12 7 20"
	IconPause    paint.Icon = "fill 6 5 9 5 9 19 6 19; fill 15 5 18 5 18 19 15 19"
	IconRewind   paint.Icon = "fill 11 6 2 12 11 18; fill 21 6 12 12 21 18"
	IconForward  paint.Icon = "fill 3 6 12 12 3 18; fill 13 6 22 12 13 18"
	IconNext     paint.Icon = "fill 5 6 14 12 5 18; line 18 5 18 19"
	IconPrevious paint.Icon = "fill 19 6 10 12 19 18; line 6 5 6 19"
	IconRestart  paint.Icon = "arc 12 13 7.5 -90 200; fill 12 2 12 9 7 5.5"
	IconUndo     paint.Icon = "line 9 4 4 9 9 14; line 4 9 14 9; arc 14 14.5 5.5 -90 90; line 14 20 10 20"
	IconRedo     paint.Icon = "line 15 4 20 9 15 14; line 20 9 10 9; arc 10 14.5 5.5 90 270; line 10 20 14 20"
	IconLeft     paint.Icon = "line 15 5 8 12 15 19"
	IconRight    paint.Icon = "line 9 5 16 12 9 19"
	IconUp       paint.Icon = "line 5 15 12 8 19 15"
	IconDown     paint.Icon = "line 5 9 12 16 19 9"
	IconClose    paint.Icon = "line 6 6 18 18; line 18 6 6 18"
	IconCheck    paint.Icon = "line 5 13 10 18 19 7"
	IconPlus     paint.Icon = "line 12 5 12 19; line 5 12 19 12"
	IconMinus    paint.Icon = "line 5 12 19 12"
	IconMenu     paint.Icon = "line 4 6 20 6; line 4 12 20 12; line 4 18 20 18"
	IconList     paint.Icon = "disc 4 6 2; disc 4 12 2; disc 4 18 2; line 9.5 6 21 6; line 9.5 12 21 12; line 9.5 18 21 18"
	IconGrid     paint.Icon = "fill 4 4 10 4 10 10 4 10; fill 14 4 20 4 20 10 14 10; fill 4 14 10 14 10 20 4 20; fill 14 14 20 14 20 20 14 20"
	IconFolder   paint.Icon = "fill 3 5 9 5 11 8 21 8 21 19 3 19"
	IconFile     paint.Icon = "line 6 3 14 3 19 8 19 21 6 21 6 3; line 13 4 13 9 18 9"
	IconBox      paint.Icon = "fill 3 5 21 5 21 8 3 8; line 5 12 5 20 19 20 19 12; line 10 13 14 13"
	IconBook     paint.Icon = "line 12 7 8 5 3 5 3 18 8 18 12 20 16 18 21 18 21 5 16 5 12 7 12 20"
	IconGear     paint.Icon = "disc 12 12 7.5; line 12 2.5 12 21.5; line 2.5 12 21.5 12; line 5.3 5.3 18.7 18.7; line 18.7 5.3 5.3 18.7; hole 12 12 3.3"
	IconLock     paint.Icon = "arc 12 8 4 180 360; line 8 8 8 11; line 16 8 16 11; fill 6 12 18 12 18 20 6 20; hole 12 16 1.7"
	IconKey      paint.Icon = "arc 7 12 4 0 360; line 11 12 22 12 22 16; line 17.5 12 17.5 15"
	IconClock    paint.Icon = "arc 12 12 9 0 360; line 12 7 12 12 15.5 14"
	IconStar     paint.Icon = "fill 12 3 14.6 9.2 21 9.7 16.1 14 17.6 20.5 12 17 6.4 20.5 7.9 14 3 9.7 9.4 9.2"
	IconEye      paint.Icon = "arc 12 18 12 212 328; arc 12 6 12 32 148; disc 12 12 3"
	IconSearch   paint.Icon = "arc 10 10 6.5 0 360; line 15 15 21 21"
	IconPencil   paint.Icon = "line 4 20 5 15 16 4 20 8 9 19 4 20; line 13.5 6.5 17.5 10.5"
	IconTrash    paint.Icon = "line 4 7 20 7; line 9 6 10 3.5 14 3.5 15 6; line 6 8 7 20.5 17 20.5 18 8"
	IconInfo     paint.Icon = "arc 12 12 9.5 0 360; disc 12 7.5 1.5; line 12 11.5 12 17"
	IconWarning  paint.Icon = "line 12 3 22 20.5 2 20.5 12 3; line 12 10 12 13.5; disc 12 17 1.3"
	IconBulb     paint.Icon = "arc 12 9 6.5 125 415; line 8.5 14.5 9.5 17 14.5 17 15.5 14.5; line 10 21 14 21"
	IconExport   paint.Icon = "line 12 15 12 3; line 7 8 12 3 17 8; line 4 15 4 20 20 20 20 15"
	IconImport   paint.Icon = "line 12 3 12 15; line 7 10 12 15 17 10; line 4 15 4 20 20 20 20 15"
	IconSwap     paint.Icon = "line 4 8 20 8; line 16 4 20 8 16 12; line 20 16 4 16; line 8 12 4 16 8 20"
	IconHome     paint.Icon = "line 3 12 12 3.5 21 12; line 6 10.5 6 20 18 20 18 10.5; line 12 15 12 20"
	IconPower    paint.Icon = "arc 12 13 8 -50 230; line 12 3 12 12"
)

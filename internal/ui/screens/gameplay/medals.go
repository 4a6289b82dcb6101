package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// Medals draws a medal for each engine: gold for a win, silver for an aided one, and only
// the rim of one that was won in an earlier edition of the level.
func Medals(c *screen.Context, r paint.Rect, standing library.Standing) {
	for i, medal := range standing.Medals {
		place := r.Column(i, len(standing.Medals), 2).Fit(1, 1)
		center, radius := place.Center(), place.W*0.47
		letter, tip := widget.Strong.Sized(radius*1.1).Centered(), medalTips[i][medal]
		switch earlier := standing.Earlier[i]; {
		case medal != library.NoMedal:
			c.Disc(center, radius, metals[medal].Mix(widget.Ink, 0.3))
			c.Disc(center, radius*0.84, metals[medal])
			if medal == library.UnaidedMedal {
				c.Icon(widget.IconStar, paint.Around(center.Add(paint.Pt(radius*0.7, -radius*0.75)), radius*0.9, radius*0.9), widget.Cream)
			}
			letter.Color = widget.Ink
		case earlier != library.NoMedal:
			c.Disc(center, radius, metals[earlier])
			c.Disc(center, radius*0.78, widget.Ink)
			letter.Color, tip = metals[earlier], earlierTips[i]
		default:
			c.Disc(center, radius, widget.Night.Alpha(0.45))
			c.Ring(center, radius, 1, widget.Muted.Alpha(0.2))
			letter.Color = widget.Muted.Alpha(0.4)
		}
		c.Text("MLS"[i:i+1], place, letter)
		c.Tip(tip, place)
	}
}

var (
	metals    = [...]paint.Color{library.AidedMedal: 0xcfd8e8ff, library.UnaidedMedal: widget.Brass}
	medalTips = [3][3]string{
		{"Not yet won under MS", "Won under MS, aided", "Won under MS"},
		{"Not yet won under Lynx", "Won under Lynx, aided", "Won under Lynx"},
		{"Not yet won under Steam", "Won under Steam, aided", "Won under Steam"},
	}
	earlierTips = [3]string{"Won under MS in an earlier edition", "Won under Lynx in an earlier edition", "Won under Steam in an earlier edition"}
)

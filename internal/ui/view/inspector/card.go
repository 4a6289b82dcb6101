package inspector

import (
	"marchingorder/internal/explain"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// drawCard shows what is stacked under the cursor, in a corner of the map that is away from it.
func (n *Inspector) drawCard(c *screen.Context, field paint.Rect) {
	const width, padding, titleHeight, mostLayers = 250, 10, 22, 8
	if !n.pointing {
		return
	}
	n.survey.Describe(n.cursor, &n.stack)
	layers := n.stack.Layers[max(len(n.stack.Layers)-mostLayers, 0):]
	height := 2*padding + titleHeight + rowHeight*float32(len(layers))
	for _, remark := range n.stack.Remarks {
		height += c.ParagraphHeight(remark, width-2*padding, noteStyle)
	}
	field = field.Inset(8)
	card, cursor := paint.XYWH(field.X, field.Bottom()-height-12, width, height), n.show.CellRect(n.cursor)
	if !card.Inset(-12).Intersect(cursor).Empty() {
		card.Y = field.Y
	}
	c.Round(card, widget.Radius, widget.Floor.Alpha(0.95))
	c.Outline(card, widget.Radius, 2, widget.Brass)
	card = card.Inset(padding)
	title, style := card.CutTop(titleHeight).Move(0, -2), nameStyle.In(widget.Brass)
	c.Text("top first", title, widget.Caption.Righted())
	for _, piece := range [...]string{"Cell ", c.Number(n.cursor.X), ",", c.Number(n.cursor.Y)} {
		c.Text(piece, title.CutLeft(c.TextWidth(piece, style)+1), style)
	}
	for i := range layers {
		n.drawLayer(c, card.CutTop(rowHeight), &layers[i])
	}
	for _, remark := range n.stack.Remarks {
		card.CutTop(c.Paragraph(remark, card.Move(0, 2), noteStyle))
	}
	n.drawPictures(c)
}

func (n *Inspector) drawLayer(c *screen.Context, r paint.Rect, layer *explain.Layer) {
	n.addPicture(c, r.CutLeft(32).Centered(32, 32), &layer.Entry)
	r.CutLeft(8)
	figure := func(pieces ...string) {
		for i := range pieces {
			piece := pieces[len(pieces)-1-i]
			c.Text(piece, r.CutRight(c.TextWidth(piece, noteStyle)+1), noteStyle)
		}
	}
	if done, span := layer.Progress(); span > 0 {
		figure(c.Number(done), "/", c.Number(span))
	} else if hearts := layer.Fighter.HP; hearts > 0 {
		figure(c.Number(hearts), "/", c.Number(layer.Fighter.MaxHP()), " hearts")
	}
	if d := layer.Tile.Dir; d != world.NoDir { // in words, since an arrow is a prediction
		r.CutRight(6)
		figure("faces ", d.String())
	}
	drawName(c, r, &layer.Entry)
}

package main

import "image"

// Scenery is painted in pictures of its own, since the atlas has no room for it.
// Each is ten cells by four, and its floor begins at the horizon.
const (
	sceneWidth  = 10 * cell
	sceneHeight = 4 * cell
	horizon     = 300.0
)

// A backdrop is the scenery of one place.
type backdrop struct {
	name string
	draw func(*canvas)
}

func allScenery() []backdrop {
	return []backdrop{
		{"nursery", drawNursery}, {"scullery", drawScullery}, {"musicbox", drawWorks}, {"ark", drawArk}, {"clock", drawClockTower},
		{"battlements", drawBattlements}, {"gardens", drawGardens}, {"town", drawTown}, {"parade", drawParadeGround}, {"finale", drawSunrise},
	}
}

func (b backdrop) paint() *image.Paletted {
	var c canvas
	b.draw(&c)
	return quantise(c.render(bounds{0, 0, sceneWidth, sceneHeight}.pixels()))
}

// stripe is all of the picture between two heights.
func stripe(top, bottom float64) shape { return box(-50, top, sceneWidth+50, bottom, 0) }

// prop paints a thing with a bold outline of its own, over whatever is behind it.
func prop(c *canvas, s shape, r ramp) {
	c.fill(s.grow(3), ink)
	c.shade(s, r)
}

// sky paints bands of colour from the top down to the horizon.
func sky(c *canvas, bands ...colour) {
	for i, paint := range bands {
		c.haze(stripe(horizon*float64(i)/float64(len(bands))-30, sceneHeight+30), paint, 40*float64(min(i, 1)))
	}
}

// ground paints the floor, with the lines of its boards or flags running toward the viewer.
func ground(c *canvas, r ramp, boards bool) {
	c.fill(stripe(horizon, sceneHeight+9), r.mid)
	c.fill(stripe(horizon, horizon+9), r.dark)
	for x := -100.0; boards && x <= 1100; x += 75 {
		c.fill(polyline(2, point{x, horizon}, point{500 + 1.35*(x-500), sceneHeight}), r.dark)
	}
	c.fill(stripe(horizon-1.5, horizon+1.5), ink)
}

// scattered calls draw for n points that are spread over an area with no pattern to be seen.
func scattered(n int, area bounds, draw func(x, y float64, i int)) {
	for i := range n {
		x, y := 0.618034*float64(i+1), 0.414214*float64((i+1)*(i+2))
		draw(area.left+(x-float64(int(x)))*(area.right-area.left), area.top+(y-float64(int(y)))*(area.bottom-area.top), i)
	}
}

func stars(c *canvas, n int, area bounds) {
	scattered(n, area, func(x, y float64, i int) { c.fill(twinkleEmblem.place(x, y, 0.07+0.04*float64(i%3)), gold.light) })
}

func cloud(c *canvas, x, y float64, paint colour) {
	c.fill(union(box(x-55, y, x+55, y+24, 12), circle(x-16, y+2, 20), circle(x+16, y-2, 24).above(y+24)), paint)
}

func bricks(c *canvas, wall shape, r ramp) {
	c.fill(wall, r.mid)
	for row, y := 0, wall.top; y < wall.bottom; row, y = row+1, y+30 {
		joints := box(0, y, 2, y+30, 0).move(wall.left+30*float64(row%2), 0).repeat(int((wall.right-wall.left)/60)+1, 60, 0)
		c.fill(union(joints, stripe(y, y+2)).within(wall), r.dark)
	}
}

func cog(c *canvas, x, y, scale float64, r ramp) {
	prop(c, cogEmblem.without(circle(50, 30, 7).around(5)).turn(x).place(x, y, scale), r)
	prop(c, circle(x, y, 7*scale), steel)
}

// bunting hangs flags between two posts at one height.
func bunting(c *canvas, left, right, y float64) {
	const width = 32
	n := int((right - left) / width)
	at := func(i int) point {
		t := float64(i) / float64(n)
		return point{left + t*(right-left), y + 130*t*(1-t)}
	}
	for i := range n {
		a, b := at(i), at(i+1)
		c.part(polygon([]point{{a.x + 3, a.y}, {b.x - 3, b.y}, {(a.x + b.x) / 2, a.y + 32}}), [...]ramp{red, gold, teal, ivory}[i%4])
		c.fill(polyline(2.5, a, b), ink)
	}
}

func flag(c *canvas, x, y float64, r ramp) {
	prop(c, area("M0 -44Q18 -50 44 -34Q20 -32 0 -22").move(x, y), r)
	c.fill(polyline(4, point{x, y}, point{x, y - 48}), ink)
}

func roof(left, right, eaves, ridge float64) shape {
	return polygon([]point{{left, eaves}, {right, eaves}, {(left + right) / 2, ridge}}).grow(2)
}

func tower(c *canvas, x, top float64, stone, tiles ramp) {
	flag(c, x, top-66, gold)
	prop(c, box(x-42, top, x+42, horizon, 0), stone)
	prop(c, roof(x-54, x+54, top, top-70), tiles)
	c.lined(box(x-11, top+28, x+11, top+72, 11), gold.light, ink)
}

func house(c *canvas, x, top float64, walls, tiles ramp) {
	prop(c, box(x+20, top-58, x+38, top, 2), orange.dim())
	prop(c, box(x-56, top, x+56, horizon, 0), walls)
	prop(c, roof(x-66, x+66, top, top-66), tiles)
	prop(c, box(x-16, horizon-58, x+16, horizon+20, 16).above(horizon), wood)
	for y := top + 16; y < horizon-95; y += 52 {
		for _, left := range []float64{x - 42, x + 12} {
			c.lined(box(left, y, left+30, y+34, 4), ice.light, ink)
			c.fill(union(box(left+14, y, left+16, y+34, 0), box(left, y+15, left+30, y+17, 0)), walls.line)
		}
	}
}

func tree(c *canvas, x, top, size float64) {
	prop(c, box(x-9, top, x+9, horizon+6, 3), earth)
	prop(c, union(circle(50, 28, 27).around(5), circle(50, 50, 30)).place(x, top, size), green)
	scattered(6, bounds{x, top, x, top}.grow(30*size), func(x, y float64, _ int) { c.part(circle(x, y, 6), red) })
}

// sunburst paints the sun on the horizon, with rays over the whole sky.
func sunburst(c *canvas, x, radius float64) {
	c.fill(area("M50 50L45 -30 55 -30").around(18).place(x, horizon-20, 9).above(horizon), white.faded(0.2))
	c.haze(circle(x, horizon-20, radius*1.25), gold.light.faded(0.7), radius/2)
	c.fill(circle(x, horizon-20, radius), gold.mid)
	c.fill(circle(x, horizon-20, radius*0.84), gold.light)
}

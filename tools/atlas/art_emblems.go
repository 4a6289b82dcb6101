package main

import "math"

// Emblems tie a key to its door and a button to its target, for those who
// cannot tell them by colour. Each fills the cell, and is placed at the size needed.
var (
	heartEmblem    = area("M50 90C20 68 6 52 6 34C6 10 40 4 50 28C60 4 94 10 94 34C94 52 80 68 50 90")
	diamondEmblem  = area("M50 6L86 50 50 94 14 50").grow(5)
	starEmblem     = star(46, 23, 5).move(0, 3).grow(5)
	cloverEmblem   = union(circle(50, 26, 24).around(3), circle(50, 50, 16)).move(0, 4)
	squareEmblem   = square(16, 8)
	triangleEmblem = area("M50 10L86 74 14 74").grow(5)
	plusEmblem     = box(36, 8, 64, 92, 6).around(4)
	ringEmblem     = circle(50, 50, 31).edge(20)
	flameEmblem    = area("M52 2C56 26 84 38 84 64C84 104 16 104 16 64C16 50 24 42 29 34Q32 44 38 46C36 30 40 14 52 2")
	dropEmblem     = area("M50 4C60 26 82 44 82 64C82 104 18 104 18 64C18 44 40 26 50 4")
	boltEmblem     = area("M62 4L20 56 45 56 38 96 80 42 55 42").grow(2)
	arrowEmblem    = area("M50 10L86 50 63 50 63 88 37 88 37 50 14 50").grow(3)
	noteEmblem     = union(oval(38, 74, 21, 16).turnAbout(38, 74, -20), line(11, "M53 70L53 12Q60 30 78 36"))
	cogEmblem      = union(circle(50, 50, 36), area("M44 5L56 5 60 22 40 22").grow(2).around(8))
	compassEmblem  = area("M50 2L68 28 32 28").grow(3).around(4)
	twinkleEmblem  = area("M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0")
)

// keyStyles is in the order of the keys and doors: red, blue, yellow, green.
var keyStyles = [...]struct {
	ramp
	emblem shape
}{{red, heartEmblem}, {blue, diamondEmblem}, {gold, starEmblem}, {green, cloverEmblem}}

// spiral winds outward from the middle of the cell.
func spiral(width, radius, degrees float64) shape {
	var points []point
	for t := 0.0; t <= 1; t += 1.0 / 32 {
		points = append(points, point{middle, middle}.polar(radius*t, degrees*math.Sqrt(t)))
	}
	return polyline(width, points...)
}

// rivets studs the four corners of a plate.
func rivets(c *canvas, inset float64, r ramp) {
	heads := circle(inset, inset, 2.8).around(4)
	c.fill(heads.move(0.7, 1.2), r.line)
	c.fill(heads, r.light)
}

// windUpKey paints a brass key whose stem rises from the middle of the cell.
func windUpKey(c *canvas) {
	c.solid(line(6, "M50 50L50 36"), gold)
	c.solid(union(circle(41, 31, 8.5).pair(), box(42, 28, 58, 37, 2)), gold)
	c.fill(circle(40.5, 30.5, 3.2).pair(), gold.line)
}

// eye paints a monster's eye, which looks toward dx, dy.
func eye(c *canvas, x, y, r, dx, dy float64) {
	c.outline(circle(x, y, r))
	c.lined(circle(x, y, r), white, ink)
	c.fill(circle(x+dx*r*0.42, y+dy*r*0.42, r*0.55), ink)
}

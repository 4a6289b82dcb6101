package main

// faceHeight is how much of a wall's front is seen below its top.
const faceHeight = 22 * pixel

func addWalls(s *sheet) {
	s.joined("Wall", 13, drawWall)
	s.figures("Trimming", len(trimmings), func(c *canvas, theme int) { trimmings[theme](c) })
	s.tiles("WallShadow", 6, func(c *canvas, i int) {
		// The wall is to the north, the west or the north-west; then north and
		// west again, for where the shadow runs on from the cell before; then both.
		c.fill([...]shape{
			area("M4 -20L120 -20 120 12.5 14 12.5 4 0"), area("M-20 4L0 4 10.4 16 10.4 120 -20 120"), box(-20, -20, 10.4, 12.5, 6),
			box(-20, -20, 120, 12.5, 0), box(-20, -20, 10.4, 120, 0), everywhere.without(box(10.4, 12.5, 200, 200, 0)),
		}[i], white)
	})
	s.figure("BlueWall", func(c *canvas) {
		top := cube(c, blue)
		c.fill(top.grow(-4), blue.dark)
		halves, staggered := box(8, 8, 48.5, 28, 4).pair(), union(box(8, 31, 27, 51, 4).pair(), box(30, 31, 70, 51, 4))
		c.shade(union(halves, staggered, halves.move(0, 46)), ramp{dark: blue.mid, mid: blue.mid, light: blue.light})
		c.fill(line(2.2, "M30 81L30 95").pair(), blue.line)
	})
	s.figures("Door", len(keyStyles), drawDoor)
	s.figure("Socket", func(c *canvas) {
		cube(c, iron)
		c.fill(line(6, "M14 89L86 89"), gold.dark)
		c.fill(line(5, "M24 84L18 94").repeat(5, 15, 0), iron.dark)
		c.part(cogEmblem.place(50, 41, 0.62).grow(2.5), gold)
		c.hollow(cogEmblem.place(50, 41, 0.6).grow(-1.2), iron.dark, ink)
		c.part(circle(50, 41, 5), gold)
	})
	s.figure("ToggleWall", func(c *canvas) { drawGateWall(c, green, squareEmblem) })
	s.figure("ToggleFloor", func(c *canvas) { drawGateFloor(c, green, squareEmblem) })
	// A pop-up wall is bricks that lie flush with the floor, to be tinted, and its spring.
	s.figures("PopupWall", 2, func(c *canvas, i int) {
		if i == 1 {
			c.lined(line(4.5, "M38 67L62 67 38 58 62 52 38 44 62 39"), white, iron.mid)
			c.part(line(6, "M35 34L65 34"), red)
			return
		}
		halves := box(11, 11, 48, 34, 4).pair()
		c.fill(square(7, 9).edge(2.5), steel.dark)
		c.hollow(union(halves, box(11, 38, 28, 62, 4).pair(), box(32, 38, 68, 62, 4), halves.move(0, 55)), white, plaster.dark)
	})
	s.figures("ThinWall", 4, func(c *canvas, i int) {
		c.with(turned(90*float64(i)), func() {
			c.solid(box(1, 1, 99, 13, 4), ramp{ink, steel.dark, plaster.mid, white})
			c.fill(line(2, "M25 2L25 12").repeat(3, 25, 0), steel.dark)
		})
	})
	s.figure("Outline", func(c *canvas) {
		c.fill(square(10, 10).edge(5).without(box(30, 0, 40, 100, 0).pair().around(4)), white)
	})
	s.figure("Block", func(c *canvas) {
		cube(c, ramp{ink, earth.mid, wood.mid, wood.light})
		c.hollow(box(14, 13, 86, 68, 5), wood.light, wood.dark)
		note := noteEmblem.place(50, 42, 0.46)
		c.fill(note.move(1.2, 2.4), wood.mid)
		c.fill(note, earth.dark)
		c.fill(line(2.4, "M14 89L40 89M50 89L58 89M70 89L86 89"), earth.dark)
	})
}

// drawWall paints masonry to be tinted: a paved top with a coping round it, and a front.
func drawWall(c *canvas, mass shape) {
	const mortar, stone, face colour = 0xa19bb8, 0xc2bcd2, 0x8a86a4
	c.fill(mass.grow(pixel), iron.dark)
	body := mass.grow(-2 * pixel)
	top := body.within(body.move(0, -faceHeight))
	c.fill(body, iron.mid)
	c.fill(box(-24, 72, 24, 87.5, 3).repeat(3, middle, 0).within(body), face)
	c.fill(box(1, 89.6, 49, 99, 2).repeat(4, middle, 0).move(-middle, 0).within(body), steel.dark)

	c.fill(top, white)
	c.fill(top.within(top.move(2*pixel, 3*pixel)).within(top.move(0, -2*pixel)), plaster.mid)
	c.fill(line(2*pixel, "M50 -20L50 120M-20 39.6L120 39.6M0 -20L0 120M100 -20L100 120M-20 0L120 0M-20 100L120 100").within(top), stone)

	paving := top.grow(-13 * pixel)
	c.fill(paving.grow(2*pixel), face)
	sunlit := paving.within(paving.move(2*pixel, 3*pixel))
	c.fill(sunlit, mortar)
	course := box(1, 1, 49, 24, 4).repeat(4, middle, 0).move(-middle, 0)
	bricks := union(course, course.move(-25, 25)).repeat(4, 0, middle).move(0, -middle)
	c.fill(bricks.within(sunlit), plaster.dark)
	c.fill(bricks.within(bricks.move(0, 2*pixel)).within(sunlit), stone)
}

// trimmings hang on the front of a wall, one for each of the game's themes.
var trimmings = [...]func(c *canvas){
	func(c *canvas) { // bunting
		c.fill(line(1.6, "M4 76Q50 84 96 76"), ivory.dark)
		for i, flag := range []colour{red.light, gold.mid, teal.mid, pink.mid} {
			c.lined(area("M-7 0L7 0 0 12").move(19+20.6*float64(i), [...]float64{79, 81, 81, 79}[i]), flag, iron.dark)
		}
	},
	func(c *canvas) { // ivy
		for _, p := range trace("M20 78 32 82 45 77 36 91 58 81 72 78 66 90 82 82")[0] {
			c.part(oval(p.x, p.y, 5.5, 4).turnAbout(p.x, p.y, 7*p.x), green.dim())
		}
		c.fill(line(4.5, "M40 83M70 84"), pink.light)
	},
	func(c *canvas) { // a pipe and its gauge
		c.part(line(6, "M14 78L14 87 86 87 86 78"), wood)
		c.part(circle(50, 86, 7.5), ivory)
		c.fill(line(2, "M50 86L53 82"), red.dark)
	},
	func(c *canvas) { // a mouse at home
		c.lined(box(37, 80, 63, 120, 13).above(97), ink, wood.dark)
		c.fill(oval(46, 90, 1.8, 2.6).pair(), gold.light)
	},
	func(c *canvas) { // a velvet swag
		c.both(func() { c.part(area("M8 77Q29 106 50 77Q29 86 8 77"), red.dim()) })
		c.part(circle(8, 78, 3.2).repeat(3, 42, 0), gold)
	},
	func(c *canvas) { // lit windows
		windows := box(24, 80, 38, 110, 7).above(95).pair()
		c.lined(windows, gold.mid, ink)
		c.fill(line(1.6, "M31 80L31 95M24 88L38 88").pair(), ink)
	},
}

// cube paints a block that fills its cell, and gives its top.
func cube(c *canvas, r ramp) shape {
	top := box(3, 3, 97, 79, 8)
	c.fill(square(0.5, 10), r.line)
	c.fill(square(3, 8), r.dark)
	c.fill(top, r.light)
	c.fill(top.within(top.move(2, 3)).within(top.move(0, -2)), r.mid)
	return top
}

func drawDoor(c *canvas, i int) {
	style := keyStyles[i]
	cube(c, style.ramp)
	c.fill(line(2.4, "M27 8L27 95M73 8L73 95M50 80L50 95"), style.dark)
	c.fill(line(2.4, "M27 81L27 95M73 81L73 95M50 81L50 95"), style.line)
	c.part(box(4, 16, 16, 25, 2).repeat(2, 0, 41).pair(), steel)
	plate := style.emblem.place(50, 42, 0.6)
	c.fill(plate.grow(2.4), style.line)
	c.shade(plate, ivory)
	c.fill(union(circle(50, 38, 6), area("M48 38L52 38 54 53 46 53")), ink)
}

// drawGateWall and drawGateFloor paint the two states of a wall that can sink.
func drawGateWall(c *canvas, r ramp, emblem shape) {
	cube(c, r)
	c.fill(line(6, "M22 84L16 94").repeat(5, 15.5, 0), r.line)
	c.hollow(box(15, 13, 85, 69, 6), iron.mid, iron.dark)
	c.part(emblem.place(50, 42, 0.42), r)
}

func drawGateFloor(c *canvas, r ramp, emblem shape) {
	dashes := square(9, 9).edge(6).without(box(28, 0, 38, 100, 0).pair().around(4))
	c.fill(dashes.move(0.5, 1.5), r.line)
	c.fill(dashes, r.mid)
	c.fill(emblem.place(50, 50, 0.38).edge(4), r.dark)
}

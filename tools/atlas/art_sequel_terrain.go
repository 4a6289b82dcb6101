package main

func addSequelTerrain(s *sheet) {
	s.joined("SteelWall", 6, drawSteelWall)
	s.figure("GreenWall", drawHedge)
	s.figure("PurpleWall", func(c *canvas) { drawGateWall(c, purple, boltEmblem) })
	s.figure("PurpleFloor", func(c *canvas) { drawGateFloor(c, purple, boltEmblem) })
	s.figures("Inlay", 4, func(c *canvas, style int) {
		c.fill([...]shape{cloverEmblem, heartEmblem, starEmblem, diamondEmblem}[style].place(50, 50, 0.3), white)
	})
	s.figure("LetterPlate", func(c *canvas) {
		c.fill(square(8, 12), wood.dark)
		c.fill(square(12, 9), ivory.mid)
	})
	s.figure("Bubble", func(c *canvas) {
		c.fill(circle(50, 50, 25), green.line)
		c.shade(circle(50, 50, 21), ramp{dark: green.mid, mid: green.light, light: green.light})
		c.glint(42, 41, 7)
	})
	s.figure("Turtle", func(c *canvas) {
		c.solid(union(oval(22, 32, 11, 7).turnAbout(22, 32, 30), oval(25, 78, 9, 6).turnAbout(25, 78, -35)).pair(), green)
		c.solid(oval(50, 17, 11, 11), green)
		c.fill(circle(45, 14, 2.2).pair(), ink)
		drawShell(c, oval(50, 55, 31, 32), wood)
	})
	s.figures("Swivel", 4, func(c *canvas, i int) {
		c.fill(circle(50, 50, 30).edge(4).without(line(12, "M50 0L50 100").around(4).turn(45)), green.dark)
		c.part(circle(50, 50, 8), steel)
		c.with(turned(90*float64(i)), func() { // from north-west, clockwise
			c.solid(line(5, "M50 50L14 14"), steel)
			c.solid(line(10, "M9 90L9 22Q9 9 22 9L90 9"), green)
			c.fill(line(4, "M9 78M9 58M9 38M38 9M58 9M78 9"), white)
		})
	})
	s.figure("TeleportRed", func(c *canvas) { drawTeleport(c, red, star(43, 36, 8).grow(2)) })
	s.figure("TeleportYellow", func(c *canvas) { drawTeleport(c, gold, square(9, 14)) })
	s.figure("TeleportGreen", func(c *canvas) { drawTeleport(c, green, union(circle(50, 26, 22).around(4), circle(50, 50, 36))) })
	s.figure("Transmogrifier", func(c *canvas) {
		c.part(area("M50 4L90 27 90 73 50 96 10 73 10 27"), purple)
		c.lined(circle(50, 50, 31), purple.line, ink)
	})
	s.figure("Exchange", func(c *canvas) {
		arrow := union(line(7, "M30 50Q30 30 50 30"), area("M48 20L63 30 48 40").grow(1))
		c.fill(arrow, teal.light)
		c.fill(arrow.turn(180), pink.mid)
	})
	s.figure("NoMelinda", func(c *canvas) {
		drawAdmission(c, blue, square(12, 12), union(box(39, 50, 61, 68, 4), line(8, "M44 66L44 78").pair()))
	})
	s.figure("NoChip", func(c *canvas) {
		drawAdmission(c, pink, circle(50, 50, 41), union(area("M44 51L56 51 66 71 34 71").grow(1), line(6, "M45 70L45 80").pair(), oval(36, 43, 4, 7).pair()))
	})
	s.figure("KeyThief", func(c *canvas) {
		drawThief(c, red, union(circle(68, 68, 5).edge(4), line(4, "M72 72L82 82M79 79L75 83")))
	})
	s.figure("FlameJet", func(c *canvas) {
		c.part(square(14, 16), iron)
		rivets(c, 23, steel)
		c.part(circle(50, 50, 25), orange)
		c.hollow(circle(50, 50, 18), iron.dark, ink)
		c.fill(flameEmblem.place(50, 50, 0.24), orange.dark)
	})
	s.figure("Canopy", func(c *canvas) {
		cloth := union(box(1, 1, 99, 86, 5), circle(11, 86, 10).repeat(5, 19.5, 0))
		c.part(cloth, ivory)
		c.fill(box(1, 0, 20.6, 100, 0).repeat(3, 39.2, 0).within(cloth), teal.mid)
		c.fill(cloth.below(76), ink.faded(0.2))
	})
	addRailroad(s)
}

func drawSteelWall(c *canvas, mass shape) {
	c.fill(mass.grow(pixel), steel.line)
	body := mass.grow(-2 * pixel)
	top := body.within(body.move(0, -faceHeight))
	c.fill(body, iron.dark)
	c.fill(line(3, "M12.5 82L12.5 93").repeat(4, 25, 0).within(body), iron.mid)
	c.fill(top, steel.light)
	plate := top.grow(-3 * pixel).within(top.move(5*pixel, 6*pixel))
	c.fill(plate, iron.dark)
	c.fill(square(1.05, 3).within(plate), 0x626a8c)
	c.fill(line(9, "M32 56L60 28M52 58L66 44"), steel.dark)
	studs := circle(16, 17, 3.4).repeat(2, 0, 47).pair()
	c.fill(studs.move(0.8, 1.4), steel.line)
	c.fill(studs, steel.light)
}

// drawHedge paints a green wall as clipped topiary.
func drawHedge(c *canvas) {
	leafy := ramp{green.line, 0x237348, green.dark, green.mid}
	cube(c, leafy)
	for i, p := range trace("M24 22 52 18 77 26 36 42 64 46 20 60 48 66 78 64")[0] {
		c.shade(oval(p.x, p.y, 11, 8).turnAbout(p.x, p.y, float64(i*53%70-35)), ramp{dark: leafy.dark, mid: 0x3cb054, light: green.mid})
	}
}

// drawAdmission paints a floor sign that shows who may pass.
func drawAdmission(c *canvas, r ramp, plate, body shape) {
	c.part(plate, r)
	c.fill(union(body, circle(50, 39, 9), box(42, 18, 58, 31, 2), line(3, "M39 32L61 32")), white)
}

// addRailroad adds toy track, running north to south and north to east.
func addRailroad(s *sheet) {
	ways := [...]func(offset float64) shape{
		func(offset float64) shape { return box(middle+offset, -50, 999, 150, 0) },
		func(offset float64) shape { return circle(cell, 0, middle+offset) },
	}
	s.tiles("Sleepers", 2, func(c *canvas, curved int) {
		sleepers := box(24, 7, 76, 18, 2).repeat(4, 0, 25)
		if curved == 1 {
			tie := box(25, -5, 75, 5, 2)
			sleepers = union(tie.turnAbout(cell, 0, -15), tie.turnAbout(cell, 0, -45), tie.turnAbout(cell, 0, -75))
		}
		c.lined(sleepers, wood.dark, wood.line)
	})
	s.tiles("Rails", 2, func(c *canvas, curved int) {
		c.lined(union(ways[curved](-14).edge(5), ways[curved](14).edge(5)), white, iron.dark)
	})
	s.figure("Points", func(c *canvas) {
		c.solid(line(3, "M13 17L13 5"), steel)
		c.solid(circle(13, 8, 5), red)
		c.solid(box(5, 17, 21, 22, 2), gold)
	})
}

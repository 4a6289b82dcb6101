package main

func drawArk(c *canvas) {
	sky(c, 0x4a58b0, 0x6478cc, 0x86a2e0)
	for i, paint := range []colour{red.light, orange.light, gold.light, green.light, blue.light} {
		c.fill(circle(500, 470, 450-15*float64(i)).edge(16).above(horizon), paint)
	}
	cloud(c, 130, 196, white)
	cloud(c, 880, 196, white)
	for i, x := range []float64{668, 716} { // two giraffes
		y := 64 + 34*float64(i)
		prop(c, union(polyline(20, point{x - 24, 190}, point{x, y}), box(x-12, y-14, x+42, y+14, 13), polyline(5, point{x - 2, y}, point{x - 6, y - 28})), gold)
		c.fill(union(circle(x-8, y+34, 5), circle(x-11, y+58, 5)), earth.mid)
		c.fill(circle(x+14, y-3, 3.5), ink)
	}
	prop(c, box(370, 104, 620, 190, 0), ivory)
	prop(c, area("M344 112L646 112 606 52 384 52"), red)
	c.lined(box(396, 128, 428, 166, 12).repeat(4, 55, 0), navy.mid, ink)
	hull := area("M226 160Q500 200 774 160Q750 290 660 296L340 296Q250 290 226 160")
	prop(c, hull, wood)
	c.fill(line(2.5, "M226 192Q500 232 774 192").repeat(3, 0, 32).within(hull), wood.line)
	c.lined(circle(350, 222, 12).repeat(4, 100, 0), gold.light, wood.line)
	for i, r := range []ramp{blue.dim(), blue} {
		y := 266 + 18*float64(i)
		c.part(union(stripe(y+8, horizon+20), circle(30*float64(i), y+22, 30).repeat(19, 58, 0)).above(horizon+20), r)
	}
	ground(c, ramp{dark: wood.mid, mid: wood.light}, false)
	scattered(16, bounds{0, 325, sceneWidth, 395}, func(x, y float64, _ int) { c.fill(oval(x, y, 7, 2.5), wood.mid) })
}

func drawBattlements(c *canvas) {
	sky(c, 0x2a2f6b, 0x4a4488, 0x8a62a0, 0xdc8fa0)
	stars(c, 26, bounds{0, 5, sceneWidth, 120})
	c.fill(circle(660, 62, 28).without(circle(648, 54, 25)), gold.light)
	c.fill(union(oval(330, 290, 220, 90), oval(680, 300, 260, 84)), 0x54488a)
	stone := ramp{ink, 0x6a6890, 0x8a88ae, 0xb0aed0}
	tower(c, 90, 126, stone, red)
	tower(c, 910, 126, stone, red)
	tower(c, 790, 176, stone.dim(), purple)
	wall := union(stripe(250, horizon), box(10, 220, 60, 260, 0).repeat(12, 86, 0))
	c.fill(wall.grow(3), ink)
	bricks(c, wall, stone)
	ground(c, stone, true)
}

func drawGardens(c *canvas) {
	sky(c, 0x7f9fdc, 0xb0b4e4, 0xf0c4d0, 0xffdcb8)
	cloud(c, 300, 56, white.faded(0.8))
	cloud(c, 760, 40, white.faded(0.8))
	haze := ramp{ink, 0x9a94c0, 0xaca6d0, 0xc4c0e0}
	prop(c, union(box(420, 170, 600, 260, 0), box(426, 154, 446, 172, 0).repeat(5, 36, 0)), haze)
	tower(c, 410, 132, haze, pink)
	tower(c, 610, 132, haze, pink)
	c.part(union(oval(180, 270, 360, 62), oval(830, 270, 360, 62), stripe(236, horizon)), green)
	c.part(stripe(256, horizon+9), blue)
	scattered(9, bounds{180, 266, 820, 292}, func(x, y float64, i int) {
		if c.part(oval(x, y, 20, 6), green); i%2 == 0 {
			c.part(star(46, 22, 6).above(60).place(x, y-4, 0.26), pink)
		}
	})
	ground(c, ramp{dark: green.dark, mid: 0x7ed46a}, false)
	tree(c, 96, 150, 1.7)
	tree(c, 900, 140, 1.9)
	scattered(26, bounds{10, 318, 990, 396}, func(x, y float64, i int) {
		c.fill(circle(x, y-4, 3.6).repeat(2, 0, 8), [...]colour{white, pink.light}[i%2])
		c.fill(circle(x-4, y, 3.6).repeat(2, 8, 0), [...]colour{white, pink.light}[i%2])
		c.fill(circle(x, y, 2.6), gold.dark)
	})
}

func drawTown(c *canvas) {
	sky(c, 0x86b4ec, 0xb4d0f4, 0xffe0c8)
	cloud(c, 420, 34, white)
	for i, top := range []float64{130, 96, 150, 110, 140, 88, 136} {
		house(c, 76+141*float64(i), top, [...]ramp{pink, ivory, teal, gold}[i%4], [...]ramp{blue, red, purple}[i%3])
	}
	bunting(c, -10, 500, 6)
	bunting(c, 500, 1010, 6)
	ground(c, ramp{dark: 0xb0a0ac, mid: 0xd4c6c8}, false)
	scattered(60, bounds{0, 318, sceneWidth, 398}, func(x, y float64, _ int) { c.fill(oval(x, y, 16, 6).edge(2), 0xb0a0ac) })
}

func drawParadeGround(c *canvas) {
	sky(c, 0x74b0f0, 0xa8d0f8, 0xffe8c0)
	sunburst(c, 500, 70)
	for i, x := range []float64{110, 890} {
		cloth := [...]ramp{red, blue}[i]
		flag(c, x, 92, gold)
		walls, top := box(x-104, 180, x+104, horizon, 0), roof(x-122, x+122, 184, 90)
		prop(c, walls, ivory)
		c.fill(box(x-104, 180, x-81, horizon, 0).repeat(5, 46, 0), cloth.mid)
		c.lined(roof(x-40, x+40, horizon, 204), cloth.line, ink)
		prop(c, union(top, circle(x-104, 184, 17).repeat(7, 34.6, 0)), cloth)
	}
	arch := circle(500, 250, 190).edge(36).above(horizon)
	prop(c, arch, ivory)
	c.fill(area("M50 50L44 -30 56 -30").around(20).place(500, 250, 4).within(arch), red.mid)
	prop(c, box(280, 262, 340, horizon, 4).repeat(2, 380, 0), gold)
	bunting(c, 110, 480, 44)
	bunting(c, 520, 890, 44)
	prop(c, starEmblem.place(500, 54, 0.85), gold)
	ground(c, ramp{dark: wood.mid, mid: wood.light}, false)
	c.fill(box(0, 384, 50, 389, 2).repeat(12, 88, 0), white)
}

// drawSunrise paints the road of the parade itself.
func drawSunrise(c *canvas) {
	sky(c, 0x6c8ce0, 0xd89cd0, 0xffb08c, 0xffd890)
	sunburst(c, 500, 110)
	cloud(c, 250, 110, pink.light)
	cloud(c, 770, 90, pink.light)
	c.fill(union(oval(170, 310, 300, 70), oval(830, 310, 300, 70)), 0x8cc47c)
	stone := ramp{ink, 0xc8a8b8, 0xe8ccd0, 0xfff0e0}
	tower(c, 56, 136, stone, red)
	tower(c, 150, 186, stone, blue)
	house(c, 830, 200, teal, red)
	house(c, 946, 160, pink, blue)
	bunting(c, -10, 500, 4)
	bunting(c, 500, 1010, 4)
	ground(c, ramp{dark: wood.mid, mid: wood.light}, false)
	scattered(70, bounds{0, 315, sceneWidth, 398}, func(x, y float64, i int) {
		c.fill(box(x, y, x+8, y+4, 1).turnAbout(x, y, 47*float64(i)), [...]colour{red.mid, teal.mid, gold.dark, blue.mid}[i%4])
	})
}

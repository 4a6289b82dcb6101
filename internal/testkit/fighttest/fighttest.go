// Package fighttest draws random fights, and orders for them, for property tests.
package fighttest

import (
	"strings"

	"pgregory.net/rapid"

	"marchingorder/internal/world"
)

const side = 9

// furniture has every tile that a fight knows and some that it does not, the livelier ones twice.
var furniture = strings.Split("wall,water,water,fire,ice,ice,ice,ice-corner:NE,ice-corner:SW,force:N,force:E,force:W,force-random,"+
	"bomb,bomb,teleport,teleport,trap,button-brown,button-red,button-blue,button-green,toggle-wall,toggle-floor,"+
	"ball:E clone-machine,block:S clone-machine,block,block,block,block trap,block key-red,block fire,block button-brown,"+
	"thin-wall:N,thin-wall:E,popup-wall,door-red,door-green,socket,key-red,key-green,chip,flippers,fire-boots,skates,suction-boots,"+
	"gravel,dirt,thief,tank:W,glider:S,bug:N trap", ",")

// Level draws a small furnished room, whose player stands on the trigger of its one encounter.
func Level(t *rapid.T) *world.Level {
	level, trigger := world.NewLevel(side, side), world.Pos{X: side / 2, Y: side / 2}
	anyPos := rapid.Custom(func(t *rapid.T) world.Pos {
		return world.Pos{X: rapid.IntRange(0, side-1).Draw(t, "x"), Y: rapid.IntRange(0, side-1).Draw(t, "y")}
	})
	// One seed furnishes the room: rapid's own draws lean toward the first cell and the first tile.
	dice := world.NewRandom(rapid.Uint32().Draw(t, "room"))
	below := func(n int) int { return int(dice.Draw()>>8) % n }
	for range rapid.IntRange(0, 45).Draw(t, "features") {
		cell, err := world.ParseCell(furniture[below(len(furniture))])
		if err != nil {
			t.Fatal(err)
		}
		level.Cells[below(side*side)] = cell
	}
	*level.At(trigger) = world.Stack(world.Tile{Kind: world.Player, Dir: world.South})

	band := []world.Member{world.Leader, world.Archer, world.Mage, world.Guard, world.Conductor}
	level.Party = rapid.Permutation(band).Draw(t, "party")[:1+below(len(band))]
	for _, m := range band[:below(2)*len(band)] {
		level.Skills = append(level.Skills, m.Row().Second)
	}
	e := world.Encounter{
		Triggers: []world.Pos{trigger}, Facing: world.Dir(below(5)), Field: world.FieldKind(min(below(4), 1)),
		Goal: world.Goal(below(int(world.NumGoals))), Rounds: 1 + below(8), Targets: []world.Pos{anyPos.Draw(t, "target")}, Captain: below(3),
		Hearts: []int{9, 9, 9, 9, 9}[:below(2)*len(band)],
	}
	for n := range rapid.IntRange(1, 3).Draw(t, "waves") {
		wave := world.Wave{BeforeRound: 1 + 2*n, From: world.Sides(below(16))}
		for range rapid.IntRange(1, 4).Draw(t, "troops") {
			wave.Troops = append(wave.Troops, world.Troop{Foe: world.Foe(below(int(world.NumFoes))), Number: world.Dice{Plus: 1}})
		}
		e.Waves = append(e.Waves, wave)
	}
	level.Encounters = []world.Encounter{e}
	return level
}

// Orders draws a round's orders, including acts, directions, places and fighters that do not exist.
func Orders(t *rapid.T) (orders world.Orders) {
	dice := world.NewRandom(rapid.Uint32().Draw(t, "orders"))
	below := func(n uint32) uint8 { return uint8(dice.Draw() >> 8 % n) }
	for i := range orders {
		orders[i] = world.Order{Act: world.Act(below(5)), Dir: world.Dir(below(6)), Pair: [2]uint8{below(12), below(16)}, Place: below(7)}
	}
	return orders
}

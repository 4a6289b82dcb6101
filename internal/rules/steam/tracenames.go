package steam

import (
	"fmt"
	"strings"

	"marchingorder/internal/world"
)

// traceNames has the names of C2M 4.5 that differ from those in level files.
var traceNames = [world.NumKinds]string{
	world.BlueWallReal: "blue-wall:real", world.BlueWallFake: "blue-wall:fake",
	world.ToggleWall: "toggle-wall:closed", world.ToggleFloor: "toggle-wall:open",
	world.PurpleWall: "purple-wall:closed", world.PurpleFloor: "purple-wall:open",
	world.GreenWallSolid: "green-wall:solid", world.GreenWallFalse: "green-wall:false",
	world.Trap: "trap:closed", world.TrapOpen: "trap:open",
	world.FlameJetOff: "flame-jet:off", world.FlameJetOn: "flame-jet:on",
	world.SwitchOff: "switch:off", world.SwitchOn: "switch:on",
	world.Thief: "tool-thief", world.Teleport: "teleport-blue",

	world.GateNot: "gate:not", world.GateAnd: "gate:and", world.GateOr: "gate:or", world.GateXor: "gate:xor",
	world.GateNand: "gate:nand", world.GateLatch: "gate:latch-cw", world.GateLatchMirrored: "gate:latch-ccw",
	world.GateCounter: "gate:counter",

	world.Flag10: "flag:10", world.Flag100: "flag:100", world.Flag1000: "flag:1000", world.FlagDouble: "flag:x2",

	world.Player: "player-chip", world.Melinda: "player-melinda", world.Block: "dirt-block", world.Tank: "blue-tank",
}

// traceName gives a tile's name with the state that traces show.
func traceName(t world.Tile) string {
	name := traceNames[t.Kind]
	if name == "" {
		name = t.Kind.String()
	}
	switch {
	case t.Kind == world.GateCounter:
		return fmt.Sprintf("%s:%d", name, t.Mod)
	case t.Kind == world.Force || isGate(t.Kind):
		return name + ":" + t.Dir.String()
	case t.Kind.Form() == world.Corner && t.Sides() == world.SideSouth|world.SideEast:
		return name + ":SE" // a compass point, unlike the thin wall's "ES"
	case t.Kind == world.FrameBlock || t.Kind.Form() == world.Corner:
		return name + ":" + t.Sides().String()
	case t.Kind == world.Railroad:
		return name + ":" + railsName(t.Rails())
	}
	return name
}

func railsName(r world.Rails) string {
	var present []string
	for t := range world.NumTracks {
		if r.Has(t) {
			present = append(present, t.String())
		}
	}
	tracks, selected := "-", "-"
	if len(present) > 0 {
		tracks = strings.Join(present, "+")
	}
	if r.Points {
		selected = r.Selected.String()
	}
	return tracks + ":" + selected + ":" + r.Entry.String()
}

func slotName(item world.Kind) string {
	if item == noItem {
		return "-"
	}
	return traceName(world.Tile{Kind: item})
}

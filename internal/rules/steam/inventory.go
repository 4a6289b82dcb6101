package steam

import (
	"slices"

	"marchingorder/internal/world"
)

const (
	numTools = 16
	lastSlot = 3
)

// An inventory is an actor's keys and tools (17). Every count wraps round at 256.
type inventory struct {
	keys    [4]uint8
	slots   [lastSlot + 1]world.Kind // the newest first
	tallies [numTools]uint8          // 17.7
}

func isTool(k world.Kind) bool {
	return k.IsBoots() || k >= world.Dynamite && k <= world.Hook || k == world.TeleportYellow
}

// tallyOf numbers the tools: the boots, the sequel's items, then the yellow teleport.
func tallyOf(tool world.Kind) int {
	const numBoots = 4
	switch {
	case tool >= world.Dynamite:
		return numBoots + int(tool-world.Dynamite)
	case tool >= world.Flippers:
		return int(tool - world.Flippers)
	}
	return numTools - 1
}

func (v *inventory) holds(tool world.Kind) bool { return v.tallies[tallyOf(tool)] > 0 }

// owns reports whether an item is a tool that is held, or a key of a colour that is.
func (v *inventory) owns(item world.Kind) bool {
	if item.IsKey() {
		return v.keys[item-world.KeyRed] > 0
	}
	return isTool(item) && v.holds(item)
}

// lastFilledSlot is -1 if all are empty.
func (v *inventory) lastFilledSlot() int {
	slot := lastSlot
	for slot >= 0 && v.slots[slot] == noItem {
		slot--
	}
	return slot
}

func (v *inventory) fill(slot int, tool world.Kind) {
	v.slots[slot] = tool
	v.tallies[tallyOf(tool)]++
}

// giveUp empties a slot, and gives what was in it.
func (v *inventory) giveUp(slot int) world.Kind {
	tool := v.slots[slot]
	if tool != noItem {
		v.slots[slot] = noItem
		v.tallies[tallyOf(tool)]--
	}
	return tool
}

// stow puts a tool in the first slot, and gives any that is pushed out of the last (17.3).
func (v *inventory) stow(tool world.Kind) (pushedOut world.Kind) {
	pushedOut = v.giveUp(lastSlot)
	copy(v.slots[1:], v.slots[:])
	v.fill(0, tool)
	return pushedOut
}

// wear puts boots in their fixed slot. Whatever they overwrite goes on working (17.6).
func (v *inventory) wear(boots world.Kind) {
	fixed := [...]world.Kind{world.Skates, world.SuctionBoots, world.FireBoots, world.Flippers}
	v.fill(slices.Index(fixed[:], boots), boots)
}

// cycle is 17.5.
func (v *inventory) cycle() {
	last := v.lastFilledSlot()
	tool := v.slots[last]
	copy(v.slots[1:], v.slots[:last])
	v.slots[0] = tool
}

// discard gives up one tool of a kind, if it is in a slot. The older ones may close the gap.
func (v *inventory) discard(tool world.Kind, closeUp bool) {
	slot := slices.Index(v.slots[:], tool)
	if slot < 0 {
		return
	}
	if v.giveUp(slot); closeUp {
		copy(v.slots[slot:], v.slots[slot+1:])
		v.slots[lastSlot] = noItem
	}
}

// inventoryOf reads what a script gives (44.1), leaving out whatever is no tool.
func inventoryOf(given world.Inventory) inventory {
	var v inventory
	for i, n := range given.Keys {
		v.keys[i] = uint8(n)
	}
	for slot, tool := range given.Tools {
		if isTool(tool) {
			v.fill(slot, tool)
		}
	}
	return v
}

func (v *inventory) belongings() world.Inventory {
	shown := world.Inventory{Tools: v.slots}
	for i, n := range v.keys {
		shown.Keys[i] = int16(n)
	}
	return shown
}

package combat

import "marchingorder/internal/world"

// A kit is what the whole band carries.
type kit struct {
	keys      [4]int16 // by Kind - KeyRed
	boots     uint8    // a bit for each, by Kind - Flippers
	chipsLeft int32
}

func kitOf(inventory world.Inventory, chipsLeft int) kit {
	k := kit{keys: inventory.Keys, chipsLeft: int32(chipsLeft)}
	for _, tool := range inventory.Tools {
		if tool.IsBoots() {
			k.take(tool)
		}
	}
	return k
}

func (k *kit) take(item world.Kind) {
	switch {
	case item.IsKey():
		k.keys[item-world.KeyRed]++
	case item.IsBoots():
		k.boots |= 1 << (item - world.Flippers)
	default:
		k.chipsLeft = max(k.chipsLeft-1, 0)
	}
}

func (k *kit) wears(boots world.Kind) bool { return k.boots>>(boots-world.Flippers)&1 != 0 }

func (k *kit) opens(door world.Kind) bool {
	if door == world.Socket {
		return k.chipsLeft == 0
	}
	return k.keys[door-world.DoorRed] > 0
}

// keySpentOn gives the key that opening a door uses up, if any does.
func keySpentOn(door world.Kind) (world.Kind, bool) {
	return world.KeyRed + (door - world.DoorRed), door != world.Socket && door != world.DoorGreen
}

func (k *kit) hash() uint64 {
	h := uint64(k.boots) | uint64(k.chipsLeft)<<8
	for _, n := range k.keys {
		h = mix(h, uint64(n))
	}
	return h
}

package classic

import "marchingorder/internal/world"

// An Inventory is what the player carries, and what he still needs.
type Inventory struct {
	Keys  [4]int16 // by Kind - world.KeyRed
	Boots [4]bool  // by Kind - world.Flippers
	// ChipsNeeded is 16 bits wide, so a level that asks for 32768 or more starts below 0.
	ChipsNeeded int16
}

// HasKey reports whether he has a key of that kind.
func (v *Inventory) HasKey(key world.Kind) bool { return v.Keys[key-world.KeyRed] != 0 }

// HasBoots reports whether he has boots of that kind.
func (v *Inventory) HasBoots(boots world.Kind) bool { return v.Boots[boots-world.Flippers] }

// Take adds a key, boots or a chip. It ignores any other kind.
func (v *Inventory) Take(item world.Kind) {
	switch {
	case item.IsKey():
		v.Keys[item-world.KeyRed]++
	case item.IsBoots():
		v.Boots[item-world.Flippers] = true
	case item == world.Chip && v.ChipsNeeded != 0:
		v.ChipsNeeded--
	}
}

// KeyFor gives the key that opens a door.
func KeyFor(door world.Kind) world.Kind { return door - world.DoorRed + world.KeyRed }

// Unlock uses up the key of a door. Green keys last.
func (v *Inventory) Unlock(door world.Kind) {
	if door != world.DoorGreen {
		v.Keys[door-world.DoorRed]--
	}
}

// Spend takes away a key or boots for each item, if he has it.
func (v *Inventory) Spend(items []world.Kind) {
	for _, item := range items {
		switch {
		case item.IsKey() && v.HasKey(item):
			v.Keys[item-world.KeyRed]--
		case item.IsBoots():
			v.Boots[item-world.Flippers] = false
		}
	}
}

// Grant adds a fight's reward.
func (v *Inventory) Grant(reward world.Reward) {
	for _, item := range reward.Items {
		v.Take(item)
	}
	if v.ChipsNeeded > 0 {
		v.ChipsNeeded -= int16(min(max(reward.Chips, 0), int(v.ChipsNeeded)))
	}
}

// View gives the keys and boots in the form that all rulesets share.
func (v *Inventory) View() world.Inventory {
	view := world.Inventory{Keys: v.Keys}
	for i, has := range v.Boots {
		if has {
			view.Tools[i] = world.Flippers + world.Kind(i)
		}
	}
	return view
}

package fightview

import (
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A thing is something that the band has or can win, with its picture.
type thing struct {
	name string
	draw func(look scene.Look, out *scene.List)
}

func item(kind world.Kind) thing {
	name := explain.Name(kind)
	if kind.IsKey() || kind == world.Chip {
		name = "a " + name
	}
	return thing{name, func(look scene.Look, out *scene.List) { look.Tile(out, world.Tile{Kind: kind}, scene.Vec{}) }}
}

func (v *View) reward() world.Reward {
	if v.Alone {
		return world.Reward{}
	}
	return v.shown.Setup().Encounter.Reward
}

// prizeOf gives each thing that a fight pays, and one for all its chips.
func prizeOf(reward world.Reward) (things []thing) {
	for _, member := range reward.Members {
		things = append(things, thing{"the " + member.String(), func(look scene.Look, out *scene.List) {
			look.Portrait(out, combat.Fighter{IsMember: true, Member: member})
		}})
	}
	for _, skill := range reward.Skills {
		things = append(things, thing{"the " + skill.Member().String() + "'s " + skill.Row().Title, func(_ scene.Look, out *scene.List) {
			out.Emblem(scene.SkillEmblem(skill))
		}})
	}
	for _, kind := range reward.Items {
		things = append(things, item(kind))
	}
	if reward.Chips > 0 {
		things = append(things, thing{count(reward.Chips, "chip"), item(world.Chip).draw})
	}
	return things
}

// kitOf gives the keys and boots that count in a fight, for a band that began it with that inventory.
func kitOf(f *combat.Fight, inventory world.Inventory) (things []thing) {
	if f.Field().Kind() != world.LiveField {
		return nil
	}
	changes := f.Changes()
	kinds := slices.Concat(inventory.Tools[:], changes.Taken)
	for key, n := range inventory.Keys {
		kinds = append(kinds, slices.Repeat([]world.Kind{world.KeyRed + world.Kind(key)}, min(int(n), len(changes.Spent)+1))...)
	}
	for _, spent := range changes.Spent {
		if i := slices.Index(kinds, spent); i >= 0 {
			kinds = slices.Delete(kinds, i, i+1)
		}
	}
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		if kind.IsKey() || kind.IsBoots() {
			things = append(things, item(kind))
		}
	}
	return things
}

func rewardWords(reward world.Reward) string {
	var names []string
	for _, t := range prizeOf(reward) {
		names = append(names, t.name)
	}
	if names = slices.Compact(names); len(names) == 0 {
		return "The fight is won."
	}
	const mostNamed = 4
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], "more")
	}
	return "You win " + listed(names) + "."
}

const thingSize = 38

// drawThings cuts a row of pictures from the top of r, if there are any.
func (v *View) drawThings(c *screen.Context, r *paint.Rect, title string, things []thing) {
	if len(things) > 0 {
		row := r.CutTop(thingSize)
		c.Text(title, row.CutLeft(70), widget.Strong.Sized(16))
		v.drawRow(c, row, things)
	}
}

// drawRow draws from the left of r as many of the things as fit.
func (v *View) drawRow(c *screen.Context, r paint.Rect, things []thing) {
	for _, t := range things[:min(len(things), int(r.W/r.H+0.01))] {
		place := r.CutLeft(r.H).Inset(1.5)
		c.Round(place, 8, widget.Cream)
		t.draw(scene.Look{Tileset: c.Tileset, Still: true}, &v.stamps.Sprites)
		v.stamps.Stamp(c, place.Inset(3))
		c.Tip(capital(strings.TrimPrefix(t.name, "a ")), place)
	}
}

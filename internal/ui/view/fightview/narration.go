package fightview

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

// A forecast is what a set of orders would do, with the words for it.
type forecast struct {
	*scene.Forecast
	summary string
	steps   []previewStep
}

// A previewStep is one of a forecast's turns that is worth stopping at.
type previewStep struct {
	turn  int
	words string
}

func newForecast(f *combat.Fight, orders world.Orders) *forecast {
	made := &forecast{Forecast: scene.NewForecast(f, orders)}
	made.summary = summarise(made.Forecast)
	for n, turn := range made.Turns {
		words := narrate(turn.Happenings, made.After)
		switch {
		case turn.Who != combat.Nobody && words == "":
			words = fmt.Sprintf("The %v holds still.", made.After.Fighters[turn.Who])
		case turn.Who == combat.Nobody && words != "":
			words = narrateTogether(turn.Happenings, made.After)
		}
		if words != "" {
			made.steps = append(made.steps, previewStep{n, words})
		}
	}
	return made
}

// summarise says in a few words what a round comes to.
func summarise(f *scene.Forecast) string {
	switch {
	case f.Next.Outcome() == world.Won:
		if cost := losses(f); cost != "" {
			return cost + ", and the fight is won!"
		}
		return "the fight is won!"
	case f.Next.Outcome() == world.Lost:
		return doom(f.Next)
	}
	parts := slices.DeleteFunc([]string{losses(f), gains(f), landmark(f)}, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return "nobody is hurt."
	}
	const most = 2
	return strings.Join(parts[:min(len(parts), most)], "; ") + "."
}

func doom(f *combat.Fight) string {
	if member, fell := fallen(f.Picture()); fell {
		return fmt.Sprintf("the %v would fall, and the fight be lost.", member)
	}
	return "time runs out, and the fight would be lost."
}

func losses(f *scene.Forecast) string {
	who, total := "", 0
	for _, a := range f.Before.Fighters {
		if lost := a.HP - f.After.Fighters[a.ID].HP; (a.IsMember || a.IsBox) && lost > 0 {
			if who = a.String(); total > 0 {
				who = "band"
			}
			total += lost
		}
	}
	if total == 0 {
		return ""
	}
	return fmt.Sprintf("the %s loses %s", who, count(total, "heart"))
}

func gains(f *scene.Forecast) string {
	var damage, beaten int
	for _, h := range f.Timeline.Happenings {
		switch {
		case h.Who == combat.Nobody || !f.After.Fighters[h.Who].IsMonster():
		case h.Kind == combat.Hurt:
			damage += h.Amount
		case h.Kind == combat.Fell, h.Kind == combat.Drowned:
			beaten++
		}
	}
	switch {
	case beaten > 0:
		return count(beaten, "monster") + " will fall"
	case damage > 0:
		return "monsters lose " + count(damage, "heart")
	}
	return ""
}

// landmark names one thing more that a round brings, if there is any worth the room.
func landmark(f *scene.Forecast) string {
	if len(f.Timeline.Plantings) > 0 {
		return "a wave arrives"
	}
	for _, h := range f.Timeline.Happenings {
		switch {
		case h.Kind == combat.TileChanged && h.Tile == world.Bomb:
			return "a bomb goes off"
		case h.Kind == combat.TileChanged && h.Tile == world.Water:
			return "a block fills the water"
		case h.Kind == combat.PickedUp:
			return "you take " + item(h.Tile).name
		case h.Kind == combat.Cloned:
			return fmt.Sprintf("a %v is cloned", f.After.Fighters[h.Who])
		case h.Kind == combat.Trapped:
			return fmt.Sprintf("the %v is trapped", f.After.Fighters[h.Who])
		}
	}
	if f.Before.Toggled != f.After.Toggled {
		return "the toggle walls change"
	}
	return ""
}

// deeds says what a fighter does or suffers. An arrow stands for the way that it goes.
var deeds = map[combat.HappeningKind]string{
	combat.Claimed: "will step →", combat.Stepped: "steps →", combat.Slid: "slides →", combat.Pushed: "is pushed →",
	combat.Swapped: "is moved →", combat.Bumped: "finds the way blocked", combat.Struck: "strikes →", combat.Hauled: "hauls from afar",
	combat.Shoved: "shoves →", combat.Shot: "shoots →", combat.Cast: "casts →", combat.Guarded: "swaps →",
	combat.Parried: "blocks the blow", combat.Healed: "heals", combat.Fell: "falls", combat.Drowned: "drowns",
	combat.Burst: "bursts", combat.Split: "splits off", combat.Planted: "is planted", combat.Cloned: "is cloned",
	combat.Thrown: "is thrown →", combat.Hushed: "is hushed", combat.Rested: "misses its turn", combat.Aimed: "takes aim",
	combat.Toggled: "presses the green button", combat.Teleported: "is teleported", combat.Trapped: "is trapped",
	combat.Freed: "is set free", combat.Turned: "turns round",
}

var shots = [...]string{world.AimLine: "fires →", world.AimLob: "lobs a ball →", world.AimCharge: "charges →", world.AimAround: "whirls"}

// deed puts a happening into words that follow its fighter's name, or gives none.
func deed(h combat.Happening, cast *combat.Picture) string {
	words := deeds[h.Kind]
	switch {
	case h.Kind == combat.UsedSkill:
		words = "uses " + h.Skill.Row().Title + " →"
	case h.Kind == combat.Fired:
		words = shots[h.Foe.Row().Aim]
	case h.Kind == combat.Hushed && h.By == h.Who:
		words = "must rest"
	case h.Kind == combat.Cued:
		words = fmt.Sprint("changes turns with the ", cast.Fighters[h.Other])
	case h.Kind == combat.PickedUp:
		words = "takes " + item(h.Tile).name
	case h.Kind == combat.Pressed:
		words = "presses the " + explain.Name(h.Tile)
	case h.Kind == combat.TileChanged && h.Tile == world.Bomb:
		words = "sets off a bomb"
	case h.Kind == combat.TileChanged && cast.Field.Ground(h.To) == combat.Door:
		words = "opens the " + explain.Name(h.Tile)
	case h.Block && h.Kind == combat.Drowned:
		words = "fills the water"
	case h.Block && h.Kind == combat.Fell:
		words = "is blown up"
	case h.Block && h.Kind == combat.Bumped:
		words = "rams →"
	}
	return strings.Replace(words, "→", dirWords[scene.WayOf(h)], 1)
}

// narrate tells happenings in sentences, one for each fighter in turn.
func narrate(happenings []combat.Happening, cast *combat.Picture) string {
	var sentences, clauses []string
	who, lost := combat.Nobody, 0
	finish := func() {
		if len(clauses) > 0 {
			sentences = append(sentences, fmt.Sprintf("The %v %s.", cast.Fighters[who], listed(clauses)))
		}
		clauses, lost = nil, 0
	}
	for _, h := range happenings {
		clause := deed(h, cast)
		if clause == "" && h.Kind != combat.Hurt {
			continue
		}
		if h.Who != who {
			finish()
			who = h.Who
		}
		if h.Kind == combat.Hurt {
			clauses = slices.DeleteFunc(clauses, func(c string) bool { return strings.HasPrefix(c, "loses") })
			lost += h.Amount
			clause = "loses " + count(lost, "heart")
		}
		if !slices.Contains(clauses, clause) {
			clauses = append(clauses, clause)
		}
	}
	finish()
	return strings.Join(sentences, " ")
}

// narrateTogether tells the part of a round that is nobody's turn. It leaves the moves to the arrows.
func narrateTogether(happenings []combat.Happening, cast *combat.Picture) string {
	const mostTold = 3
	var lead string
	var rest []combat.Happening
	for _, h := range happenings {
		switch h.Kind {
		case combat.Stepped, combat.Slid:
			lead = "All who are moving go together. "
		case combat.Planted:
		default:
			rest = append(rest, h)
		}
	}
	sentences := strings.SplitAfter(narrate(rest, cast), ". ")
	words := lead + strings.Join(sentences[:min(len(sentences), mostTold)], "")
	if slices.ContainsFunc(happenings, func(h combat.Happening) bool { return h.Kind == combat.Planted }) {
		words = strings.TrimSpace(words) + " A wave arrives."
	}
	return strings.TrimSpace(words)
}

// listed joins things as in "a, b and c".
func listed(things []string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + " and " + things[last]
}

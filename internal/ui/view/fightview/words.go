package fightview

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

var dirWords = [...]string{world.North: "up", world.East: "right", world.South: "down", world.West: "left"}

func orderWords(member world.Member, order world.Order) string {
	skill, _ := combat.Skill(member)
	switch {
	case order.Dir < world.North || order.Dir > world.West:
	case order.Act == world.Move:
		return "Step " + dirWords[order.Dir]
	case order.Act == world.Skill:
		return skill + " " + dirWords[order.Dir]
	}
	return "Hold"
}

// fallen finds the member whose fall lost the fight, if one did.
func fallen(p *combat.Picture) (combat.Fighter, bool) {
	i := slices.IndexFunc(p.Fighters, func(a combat.Fighter) bool { return a.IsMember && a.HP == 0 && !a.SitsOut })
	return p.Fighters[max(i, 0)], i >= 0
}

// Defeat says how a fight was lost.
func Defeat(f *combat.Fight) string {
	if member, ok := fallen(f.Picture()); ok {
		return fmt.Sprintf("The %v fell in round %d.", member, f.Rounds())
	}
	return fmt.Sprintf("The fight was not won in %d rounds.", combat.MaxRounds)
}

func summarise(f *forecast) string {
	switch member, fell := fallen(f.After); {
	case f.fight.Outcome() == world.Won:
		return "This round wins the fight!"
	case fell:
		return fmt.Sprintf("The %v would fall, and the fight be lost.", member)
	case f.fight.Outcome() == world.Lost:
		return "This is the last round, and the fight would be lost."
	}
	var parts []string
	for _, a := range f.Before.Fighters {
		if lost := a.HP - f.After.Fighters[a.ID].HP; a.IsMember && lost > 0 {
			parts = append(parts, fmt.Sprintf("the %v loses %s", a, count(lost, "heart")))
		}
	}
	var damage, beaten int
	for _, h := range f.Timeline.Happenings {
		switch {
		case h.Who < f.fight.PartySize():
		case h.Kind == combat.Hurt:
			damage += h.Amount
		case h.Kind == combat.Fell, h.Kind == combat.Drowned:
			beaten++
		}
	}
	if beaten > 0 {
		parts = append(parts, "you beat "+count(beaten, "monster"))
	} else if damage > 0 {
		parts = append(parts, fmt.Sprintf("you deal %d damage", damage))
	}
	if len(f.Timeline.Plantings) > 0 {
		parts = append(parts, "a wave arrives")
	}
	if len(parts) == 0 {
		return "This round: nobody is hurt."
	}
	return "This round: " + strings.Join(parts, "; ") + "."
}

// headline is the line that says how things stand.
func (v *View) headline() (string, paint.Color) {
	switch f := v.forecast; {
	case f != nil && f.fight.Outcome() == world.Won:
		return f.summary, widget.Mint
	case f != nil && f.fight.Tally().PartyHP < v.shown.Tally().PartyHP, f != nil && f.fight.Outcome() == world.Lost:
		return f.summary, widget.Alarm
	case f != nil:
		return f.summary, widget.Cream
	case v.bout.Planting() || v.shown.Rounds() == 0:
		return "The turtle plants the monsters.", widget.Cream
	case !v.bout.Done():
		return fmt.Sprint("Round ", v.round), widget.Cream
	case v.shown.Outcome() == world.Won:
		return rewardWords(v.shown.Setup().Encounter.Reward), widget.Mint
	}
	return Defeat(v.shown), widget.Alarm
}

func rewardWords(reward world.Reward) string {
	var things []string
	for _, item := range reward.Items {
		name := explain.Name(item)
		if strings.HasSuffix(name, " key") {
			name = "a " + name
		}
		things = append(things, name)
	}
	if reward.Chips > 0 {
		things = append(things, count(reward.Chips, "chip"))
	}
	if len(things) == 0 {
		return "The way is clear."
	}
	return "You win " + strings.Join(things, ", ") + "."
}

// coaching is the line that says what to do next, or answers what the player has asked.
func (v *View) coaching(in *input.State) (string, paint.Color) {
	switch {
	case v.draft != nil && v.inspected != combat.Nobody:
		return v.describe(v.draft.picture.Fighters[v.inspected]), widget.Brass
	case v.ordering() && v.mouse.offer != nil:
		member := v.draft.member()
		return fmt.Sprintf("Click to order the %v: %s.", member, orderWords(member.Member, *v.mouse.offer)), widget.Brass
	case v.hint.said != "":
		return v.hint.said, widget.Sky
	case v.play == nil || v.shown.Outcome() != world.Unfinished:
		return "", widget.Muted
	case v.draft == nil && v.shown.Rounds() == 0:
		return "Beat them all, and let no member of the band fall. " + howToSkip(in), widget.Cream
	case v.draft == nil:
		return howToSkip(in), widget.Muted
	case v.draft.complete() && !v.aiming(in):
		return "The arrows show exactly what will happen. Play the round, or change an order.", widget.Cream
	case v.draft.selected == combat.Nobody:
		return "", widget.Muted
	}
	return v.howToOrder(in), widget.Cream
}

func howToSkip(in *input.State) string {
	if in.Device == input.Touch {
		return "Tap the board to skip."
	}
	return in.Prompt(input.Wait) + " skips."
}

func (v *View) howToOrder(in *input.State) string {
	member := v.draft.member()
	skill, does := combat.Skill(member.Member)
	switch {
	case v.aiming(in):
		return "Which way? " + skill + ": " + does
	case v.draft.canMeet():
		return "A monster will step onto the target. Shove that way, to hit it as it comes."
	case in.Device == input.Touch:
		return skill + ": " + does
	case in.Device == input.Gamepad:
		return fmt.Sprintf("Order the %v: a direction steps; %s and a direction uses %s; %s holds.", member, in.Prompt(input.Aim), skill, in.Prompt(input.Wait))
	}
	return fmt.Sprintf("Order the %v: an arrow steps; Shift and an arrow uses %s. Or click a marked cell.", member, skill)
}

func (v *View) describe(a combat.Fighter) string {
	text := fmt.Sprintf("%s, turn %d. ", capital(a.String()), slices.Index(v.turns, a.ID)+1)
	if a.IsMember {
		skill, does := combat.Skill(a.Member)
		return text + skill + ": " + does
	}
	_, trait := combat.Trait(a.Foe)
	return text + trait
}

func waveWords(wave combat.Coming) string {
	var sides []string
	for _, dir := range world.Compass() {
		if wave.From.Has(dir) {
			sides = append(sides, dir.Name())
		}
	}
	when := "Once the field is clear"
	if wave.BeforeRound <= combat.MaxRounds {
		when = fmt.Sprintf("Before round %d, or once the field is clear", wave.BeforeRound)
	}
	return fmt.Sprintf("%s: %v, from the %s.", when, combat.Roll{wave.Roster}, strings.Join(sides, ", "))
}

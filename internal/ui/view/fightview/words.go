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

// headline is the line that says how things stand. Whatever the pointer is over,
// it tells of the orders that have been given.
func (v *View) headline() line {
	switch r := &v.reading; {
	case v.draft != nil && r.step > 0:
		return line{text: fmt.Sprintf("%d of %d: %s", r.step, len(r.forecast.steps), r.forecast.steps[r.step-1].words), color: widget.Brass}
	case v.draft != nil:
		return line{text: "This round: " + r.forecast.summary, color: v.moodOf(r.forecast)}
	case v.bout.Planting() || v.shown.Rounds() == 0:
		return line{text: "The turtle plants the monsters.", color: widget.Cream}
	case !v.bout.Done():
		return line{text: fmt.Sprint("Round ", v.round), color: widget.Cream}
	case v.shown.Outcome() == world.Won:
		return line{text: rewardWords(v.shown.Setup().Encounter.Reward), color: widget.Mint}
	}
	return line{text: Defeat(v.shown), color: widget.Alarm}
}

func (v *View) moodOf(f *forecast) paint.Color {
	switch {
	case f.Next.Outcome() == world.Won:
		return widget.Mint
	case f.Next.Outcome() == world.Lost, losses(f.Forecast) != "":
		return widget.Alarm
	}
	return widget.Cream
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

// advice is the line that says what to do next, or answers what the player has asked.
func (v *View) advice(in *input.State) line {
	switch r := &v.reading; {
	case v.ordering() && v.mouse.offer != nil:
		order := *v.mouse.offer
		text := fmt.Sprintf("Click to order the %v: %s. That way, %s", v.draft.member(), orderWords(v.draft.member().Member, order), v.draft.forecastOf(v.draft.with(order)).summary)
		return line{text: text, color: widget.Sky, boxed: true}
	case v.draft != nil && v.pointed != combat.Nobody && v.pointed != r.followed:
		return line{text: v.describe(v.pointed), color: widget.Sky, boxed: true}
	case v.draft != nil && r.followed != combat.Nobody:
		return line{text: strings.TrimSpace(v.describe(r.followed) + " " + narrate(r.forecast.Concerning(r.followed), r.forecast.After)), color: widget.Brass}
	case v.draft != nil && r.step > 0:
		return line{text: "This round: " + r.forecast.summary, color: v.moodOf(r.forecast)}
	case v.hint.said != "":
		return line{text: v.hint.said, color: widget.Sky}
	}
	return line{text: v.coaching(in), color: widget.Muted}
}

func (v *View) coaching(in *input.State) string {
	switch {
	case v.play == nil || v.shown.Outcome() != world.Unfinished:
		return ""
	case v.draft == nil && v.shown.Rounds() == 0:
		return "Beat them all, and let no member of the band fall. " + howToSkip(in)
	case v.draft == nil:
		return howToSkip(in)
	case v.draft.complete() && !v.aiming(in):
		return "The arrows show exactly what will happen. Play the round, or change an order."
	case v.draft.selected == combat.Nobody:
		return ""
	}
	return v.howToOrder(in)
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

func (v *View) describe(id int) string {
	a := v.draft.picture.Fighters[id]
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

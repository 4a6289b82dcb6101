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
	skill := skillFor(member, order.Act).Row()
	switch {
	case order.Act.IsSkill() && skill.Targeting == world.AtPair:
		return skill.Title
	case order.Dir < world.North || order.Dir > world.West:
	case order.Act == world.Move:
		return "Step " + dirWords[order.Dir]
	case order.Act.IsSkill():
		return skill.Title + " " + dirWords[order.Dir]
	}
	return "Hold"
}

// fallen finds the member, or the music box, whose fall lost the fight.
func fallen(p *combat.Picture) (combat.Fighter, bool) {
	i := slices.IndexFunc(p.Fighters, func(a combat.Fighter) bool { return (a.IsMember || a.IsBox) && a.HP == 0 && !a.SitsOut })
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
	case len(v.tooSoon()) > 0:
		return line{text: "This round wins the fight, but " + v.needWords(v.tooSoon()[0]) + ".", color: widget.Alarm}
	case v.draft != nil:
		return line{text: "This round: " + r.forecast.summary, color: v.moodOf(r.forecast)}
	case v.scene.Planting() || v.shown.Rounds() == 0:
		return line{text: "The turtle plants the monsters.", color: widget.Cream}
	case !v.scene.Done():
		return line{text: fmt.Sprint("Round ", v.round), color: widget.Cream}
	case v.shown.Outcome() == world.Won:
		return line{text: rewardWords(v.reward()), color: widget.Mint}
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

// aftermath says what a win has left in the puzzle or, if nothing, which medals it earned.
func (v *View) aftermath() string {
	switch len(v.newcomers) {
	case 0:
	case 1:
		return fmt.Sprintf("The %s stays in the puzzle, and joins the end of its list.", explain.Name(v.newcomers[0].Tile.Kind))
	default:
		return fmt.Sprintf("%d monsters stay in the puzzle, and join the end of its list.", len(v.newcomers))
	}
	earned, medals := []string{"winning"}, v.shown.Medals(v.par)
	if medals.Unhurt {
		earned = append(earned, "losing no heart")
	}
	if medals.Quick {
		earned = append(earned, "keeping within par")
	}
	kind := "medal"
	if v.attempt.Aided() {
		kind = "silver medal"
	}
	return fmt.Sprintf("%s: for %s.", count(len(earned), kind), listed(earned))
}

// advice is the line that says what to do next, or answers what the player has asked.
func (v *View) advice(in *input.State) line {
	switch r := &v.reading; {
	case v.celebrating():
		return line{text: v.aftermath(), color: widget.Cream}
	case v.ordering() && v.draft.liningUp:
		return line{text: v.lineupAdvice(), color: widget.Cream}
	case v.ordering() && v.mouse.offer != nil:
		order := *v.mouse.offer
		text := fmt.Sprintf("Click to order the %v: %s. That way, %s", v.draft.member(), orderWords(v.draft.member().Member, order), v.draft.forecastOf(v.draft.with(order)).summary)
		return line{text: text, color: widget.Sky, boxed: true}
	case v.ordering() && v.draft.pairing():
		return line{text: v.pairAdvice(in), color: widget.Cream}
	case v.draft != nil && v.pointed != combat.Nobody && v.pointed != r.followed:
		return line{text: v.describe(v.pointed), color: widget.Sky, boxed: true}
	case v.draft != nil && r.followed != combat.Nobody:
		return line{text: v.story(r.followed), color: widget.Brass}
	case v.draft != nil && r.step > 0:
		return line{text: "This round: " + r.forecast.summary, color: v.moodOf(r.forecast)}
	case v.hint.said != "":
		return line{text: v.hint.said, color: widget.Sky}
	case len(v.tooSoon()) > 0:
		return line{text: "See to the ringed cell first, or the level may be lost.", color: widget.Cream}
	}
	return line{text: v.coaching(in), color: widget.Muted}
}

func (v *View) coaching(in *input.State) string {
	switch {
	case v.play == nil || v.shown.Outcome() != world.Unfinished:
		return ""
	case v.draft == nil && v.shown.Rounds() == 0:
		return GoalWords(v.shown) + " " + howToSkip(in)
	case v.draft == nil:
		return howToSkip(in)
	case v.draft.complete() && !v.aiming(in):
		return "The arrows show exactly what will happen. " + howToPlay(in)
	case v.draft.selected == combat.Nobody:
		return ""
	}
	return v.howToOrder(in)
}

func howToPlay(in *input.State) string {
	if in.Device == input.Keyboard {
		return "Change an order, or play the round with " + in.Prompt(input.March) + "."
	}
	return "Play the round, or change an order."
}

func howToSkip(in *input.State) string {
	if in.Device == input.Touch {
		return "Tap the board to skip."
	}
	return in.Prompt(input.Wait) + " skips."
}

func (v *View) howToOrder(in *input.State) string {
	d := v.draft
	member, skill := d.member(), d.skill()
	switch {
	case v.aiming(in) && !d.usesPair():
		return "Which way? " + skill.Title + ": " + skill.Text
	case v.endangered() && v.shown.Rounds() == 0:
		return "Red stripes will be struck. Step off in time, or move the monster and its aim."
	case d.canMeet():
		return "A monster will step onto the blue cell. " + skill.Title + " that way, to hit it as it comes."
	case in.Device == input.Touch:
		return skill.Title + ": " + skill.Text
	case d.usesPair():
		return fmt.Sprintf("Order the %v: a direction steps; %s picks two to change turns.", member, in.Prompt(input.Aim))
	case in.Device == input.Gamepad:
		return fmt.Sprintf("Order the %v: a direction steps; %s and a direction uses %s; %s holds.", member, in.Prompt(input.Aim), skill.Title, in.Prompt(input.Wait))
	}
	return fmt.Sprintf("Order the %v: an arrow steps; Shift and an arrow uses %s; %s holds.", member, skill.Title, in.Prompt(input.Wait))
}

// endangered reports whether the selected member stands where an aim will strike.
func (v *View) endangered() bool {
	return slices.ContainsFunc(v.reading.forecast.Timeline.Happenings, func(h combat.Happening) bool {
		return h.Kind == combat.Fired && slices.Contains(h.Cells, v.draft.member().Pos)
	})
}

func (v *View) describe(id int) string {
	a := v.draft.picture.Fighters[id]
	name := capital(a.String())
	if turn := slices.Index(v.turns, id); turn >= 0 {
		name += fmt.Sprint(", turn ", turn+1)
	}
	if a.Held {
		name += ", trapped"
	}
	switch {
	case a.IsBlock:
		return name + ". A step pushes it. It hurts a monster that it is pushed at."
	case a.IsBox:
		return name + ". The monsters make for it, and it must not fall."
	case a.IsMember:
		skill := v.draft.skillOf(a).Row()
		return name + ". " + skill.Title + ": " + skill.Text
	}
	return name + ". " + a.Foe.Row().Text
}

// story describes a fighter, and tells what the round holds for it. A long tale leaves no room for the description.
func (v *View) story(id int) string {
	const room = 170 // letters
	f, description := v.reading.forecast, v.describe(id)
	tale := narrate(f.Concerning(id), f.After)
	if len(description)+len(tale) > room {
		description, _, _ = strings.Cut(description, ". ")
		description += "."
	}
	return strings.TrimSpace(description + " " + tale)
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

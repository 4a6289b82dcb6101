package explain

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A roundAhead is the next round of a fight, as it goes if the whole band holds.
type roundAhead struct {
	fight    *combat.Fight
	picture  *combat.Picture
	timeline *combat.Timeline
	turns    []int
	next     map[int]world.Dir // each fighter's first step

	followed int
	outlook  Outlook
}

func (r *roundAhead) update(f *combat.Fight, followed int) {
	if r.fight == f && r.followed == followed {
		return
	}
	if r.fight != f {
		*r = roundAhead{fight: f, picture: f.Picture(), turns: f.TurnOrder(), timeline: new(combat.Timeline), next: map[int]world.Dir{}}
		if f.Outcome() == world.Unfinished {
			_, r.timeline = f.Preview(world.Orders{})
		}
		for _, h := range slices.Backward(r.timeline.Happenings) {
			if h.Kind == combat.Stepped || h.Kind == combat.Slid {
				r.next[h.Who] = wayFrom(h.From, &world.Actor{Pos: h.To}, h.Facing)
			}
		}
	}
	if r.followed, r.outlook = followed, (Outlook{}); followed >= 0 && followed < f.Fighters() {
		r.foresee(f.Fighter(followed))
	}
}

func (r *roundAhead) foresee(a combat.Fighter) {
	o := &r.outlook
	o.If, o.Path = "If the whole band holds", []world.Pos{a.Pos}
	var deeds []string
	for _, h := range r.timeline.Happenings {
		if h.Who == a.ID && h.To != o.Path[len(o.Path)-1] && slices.Contains([]combat.HappeningKind{combat.Stepped, combat.Slid, combat.Pushed, combat.Teleported}, h.Kind) {
			o.Path = append(o.Path, h.To)
		}
		if deed := r.deed(a.ID, h); deed != "" && !slices.Contains(deeds, deed) {
			deeds = append(deeds, deed)
		}
	}
	if o.Next = "It stays as it is."; len(deeds) > 0 {
		o.Next = "It " + deeds[0] + "."
	}
	var more []string
	if len(deeds) > 1 {
		more = append(more, "Then it "+strings.Join(deeds[1:], ", and ")+".")
	}
	if cells := r.picture.Aims[a.ID]; len(cells) > 0 {
		more = append(more, fmt.Sprintf("It has aimed at %s, and will hit whoever is there, on either side.", cellsText(cells)))
	}
	if from, ok := r.fight.DraftedFrom(a.ID); ok {
		more = append(more, fmt.Sprintf("It was drafted from the puzzle at %v, and goes back to it if it survives.", from))
	}
	o.End = strings.Join(more, " ")
}

// deed words a happening that is a fighter's doing or fate, to follow "it". It gives "" for any other.
func (r *roundAhead) deed(id int, h combat.Happening) string {
	if h.Who != id {
		if h.By == id && h.Kind == combat.Hurt && h.Who < r.fight.Fighters() {
			return fmt.Sprintf("hurts the %v by %d", r.fight.Fighter(h.Who), h.Amount)
		}
		return ""
	}
	switch way := wayFrom(h.From, &world.Actor{Pos: h.To}, h.Facing).Name(); h.Kind {
	case combat.Stepped:
		return "goes " + way
	case combat.Slid:
		return "slides " + way
	case combat.Bumped:
		return fmt.Sprintf("finds %v blocked", h.To)
	case combat.Struck:
		return fmt.Sprintf("strikes at %v", h.To)
	case combat.Aimed:
		return "aims at " + cellsText(h.Cells)
	case combat.Hurt:
		return fmt.Sprintf("is hurt by %d", h.Amount)
	}
	return map[combat.HappeningKind]string{
		combat.Fired: "attacks where it aimed", combat.Rested: "misses its turn", combat.Fell: "falls", combat.Drowned: "drowns",
		combat.Burst: "bursts", combat.Trapped: "is trapped", combat.Freed: "is freed", combat.Teleported: "is teleported",
		combat.Pushed: "is pushed", combat.Hauled: "hauls a member", combat.Pressed: "presses a button",
	}[h.Kind]
}

func cellsText(cells []world.Pos) string {
	switch len(cells) {
	case 0:
		return "nothing"
	case 1:
		return cells[0].String()
	}
	return fmt.Sprintf("%d cells, from %v to %v", len(cells), cells[0], cells[len(cells)-1])
}

// note gives the most telling thing about a fighter, or "".
func (r *roundAhead) note(a combat.Fighter) string {
	switch _, drafted := r.fight.DraftedFrom(a.ID); {
	case a.Hushed:
		return "hushed"
	case len(r.picture.Aims[a.ID]) > 0:
		return "has aimed"
	case a.IsCaptain:
		return "captain"
	case drafted:
		return "drafted"
	}
	return ""
}

func (r *roundAhead) remarkOn(p world.Pos, stack *Stack) {
	for id := range r.fight.Fighters() {
		if slices.Contains(r.picture.Aims[id], p) {
			stack.Remarks = append(stack.Remarks, fmt.Sprintf("The %v has aimed here.", r.fight.Fighter(id)))
		}
	}
	if slices.Contains(r.picture.Targets, p) {
		stack.Remarks = append(stack.Remarks, "The leader wins by standing here.")
	}
}

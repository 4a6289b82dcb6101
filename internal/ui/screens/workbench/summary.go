package workbench

import (
	"fmt"

	"marchingorder/internal/explain"
	"marchingorder/internal/routeedit"
	"marchingorder/internal/score"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A summary is the words that say how things stand. They are made again only when that changes.
type summary struct {
	of summaryKey

	left, tick, place string // at the cursor
	ending            remark
	remarks           []remark
}

type summaryKey struct {
	showing
	step, edits, reports int
	held                 world.Controls
}

type remark struct {
	text  string
	icon  paint.Icon
	color paint.Color
}

func (m *summary) update(e *routeedit.Editor, held world.Controls) {
	key := summaryKey{showing{e.Route(), e.Cursor()}, e.Shown().Steps(), e.Edits() + e.Current(), reportsOf(e), held}
	if key == m.of {
		return
	}
	status, report := e.Shown().Status(), e.Route().Report()
	m.of, m.left, m.tick = key, score.Left(e.Rules(), status).String(), fmt.Sprintf("tick %d", status.Ticks)
	m.place, m.remarks = fmt.Sprintf("move %d of %d", e.Cursor().Move, len(e.Route().Moves)), m.remarks[:0]
	if held != 0 {
		text := routeedit.Move{Input: world.Pressing(held), Steps: e.Rules().TicksPerMove()}.Text(e.Rules())
		m.remarks = append(m.remarks, remark{text + " is held. Press the rest of the move.", widget.IconPlus, widget.Brass})
	}
	if m.ending = endingOf(e.Route(), e.Rules()); report == nil {
		return
	}
	if report.Astray >= 0 {
		text := fmt.Sprintf("Move %d goes astray: it ends at %v, and no longer at %v.", report.Astray+1, report.Got, report.Meant)
		m.remarks = append(m.remarks, remark{text, widget.IconWarning, astrayColor})
	}
	if other := rival(e); other >= 0 {
		meeting, _ := e.Meeting(other)
		m.remarks = append(m.remarks, remark{meetingText(meeting, e.Variations()[other].Name), iconBranch, widget.Sky})
	}
}

func reportsOf(e *routeedit.Editor) (n int) {
	for _, v := range e.Variations() {
		if v.Route.Report() != nil {
			n++
		}
	}
	return n
}

// rival gives the variation to measure the present one by: its parent if they meet, or else the first that it does meet, or -1.
func rival(e *routeedit.Editor) int {
	found := -1
	for i := range e.Variations() {
		if _, met := e.Meeting(i); met && (found < 0 || i == e.Variations()[e.Current()].Parent) {
			found = i
		}
	}
	return found
}

func meetingText(m routeedit.Meeting, name string) string {
	text := fmt.Sprintf("After move %d it meets %s at %v, %s", m.Move, name, m.At, leadText(m.Lead))
	if m.Exact {
		return text + ", with all else the same."
	}
	return text + "."
}

func leadText(lead int) string {
	switch {
	case lead > 0:
		return ticks(lead) + " ahead"
	case lead < 0:
		return ticks(-lead) + " behind"
	}
	return "level"
}

func ticks(n int) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}

func endingOf(route *routeedit.Route, rules world.Ruleset) remark {
	switch r := route.Report(); {
	case len(route.Moves) == 0:
		return remark{"Press a direction to write a move, or paste a route.", widget.IconPencil, widget.Cream}
	case r == nil:
		return remark{"Playing it through…", widget.IconClock, widget.Muted}
	case r.End.Outcome == world.Won:
		return remark{fmt.Sprintf("Wins on move %d with %v left, in %s.", r.Played, score.Left(rules, r.End), ticks(r.End.Ticks)), widget.IconStar, widget.Brass}
	case r.End.Outcome == world.Lost:
		return remark{fmt.Sprintf("%s on move %d, at tick %d.", explain.Loss(r.End), r.Played, r.End.Ticks), widget.IconClose, widget.Alarm}
	case r.Stalled >= 0:
		return remark{fmt.Sprintf("At move %d a fight is waiting for orders.", r.Stalled+1), widget.IconWarning, astrayColor}
	case r.Fighting:
		return remark{"It ends in a fight that is not over.", widget.IconClock, widget.Cream}
	default:
		return remark{fmt.Sprintf("Not won yet: it ends at %v on tick %d.", r.End.Player, r.End.Ticks), widget.IconClock, widget.Cream}
	}
}

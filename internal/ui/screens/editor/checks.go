package editor

import (
	"fmt"
	"slices"

	"marchingorder/internal/check"
	"marchingorder/internal/edit"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/way"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// How much searching is done, in all and at each step.
const (
	searchNodes  = 3_000_000
	nodesAtATime = 200
)

func limitsOf(c *screen.Context, nodes int) solve.Limits {
	limits := c.SearchLimits()
	limits.Nodes = nodes
	return limits
}

// A checkPanel is the Check tab. All but its form is for one version of the level.
type checkPanel struct {
	form      form.Form
	level     *world.Level
	checker   *check.Checker
	done      bool
	solutions []solutionRow
	wins      []world.Replay // the solutions that still win, for a search to follow
	visits    int            // so that each press on a problem goes to its next cell
}

// A solutionRow is how the level stands under one ruleset.
type solutionRow struct {
	rules  world.Ruleset
	text   string
	color  paint.Color
	fresh  bool
	holds  *world.Replay     // a stale solution that still wins
	trial  *play.Playthrough // of its solution, until that has been judged
	search *way.Search
}

func (p *checkPanel) start(level *world.Level) {
	p.level, p.checker, p.done, p.solutions, p.wins = level, check.New(level), false, nil, nil
	for _, rules := range level.Intended() {
		row := solutionRow{rules: rules, text: "Not yet won", color: widget.Muted}
		if solution := level.Solution(rules); solution != nil {
			row.text, row.trial = "Playing its solution…", play.Judge(level, solution)
		}
		p.solutions = append(p.solutions, row)
	}
}

// judge says how the row's solution has fared, given the level's digest.
func (row *solutionRow) judge(solution *world.Replay, digest world.Digest) {
	switch result, err := row.trial.Result(); {
	case err != nil || result.Outcome != world.Won:
		row.text, row.color = "Stale: it no longer wins", widget.Alarm
	case edit.Stale(solution, digest):
		row.text, row.color, row.holds = "Stale, but it still wins", widget.Brass, solution
	default:
		row.text, row.color, row.fresh = "Won in "+library.Duration(result.Elapsed, row.rules), widget.Mint, true
	}
	row.trial = nil
}

// work takes a step of the checker, and of each solution and search, and reports whether all are done.
func (s *Screen) work(c *screen.Context) (done bool) {
	p := &s.checks
	p.done = p.done || p.checker.Run(nodesAtATime)
	done = p.done
	for i := range p.solutions {
		row := &p.solutions[i]
		if row.trial != nil {
			if done = false; row.trial.Advance() {
				solution := p.level.Solution(row.rules)
				if row.judge(solution, s.digest()); row.fresh || row.holds != nil {
					p.wins = append(p.wins, *solution)
				}
			}
		}
		if row.search == nil {
			continue
		}
		outcome, search := row.search.Run(nodesAtATime), row.search
		if done = false; outcome != solve.Searching {
			row.search = nil
		}
		switch outcome {
		case solve.Solved:
			s.keepFound(c, search.Replay())
			return false
		case solve.NoWay:
			row.text, row.color = "There is no way to win", widget.Alarm
		case solve.GaveUp:
			row.text, row.color = "The search gave up", widget.Brass
		case solve.Searching:
		}
	}
	return done
}

// keepFound keeps a solution, and lets the other searches go on: the puzzle is the same.
func (s *Screen) keepFound(c *screen.Context, win world.Replay) {
	p, before := &s.checks, s.checks.solutions
	s.keepSolution(c, win)
	p.start(s.doc.Level())
	for i := range before {
		p.solutions[i].search = before[i].search
	}
}

func (s *Screen) drawChecks(c *screen.Context, r paint.Rect) {
	p, f := &s.checks, &s.checks.form
	if p.level != s.doc.Level() {
		p.start(s.doc.Level())
	}
	if !c.Covered && s.canvas.stroke == nil {
		c.Slice(func() bool { return s.work(c) })
	}
	f.Begin(c, r)
	defer f.End()
	f.Section("Solutions")
	for i := range p.solutions {
		s.drawSolution(c, f.Cut(52), &p.solutions[i])
	}
	f.Say("Play the level and win, or let the solver look: it first follows any win under another ruleset. The win is kept with the level.", widget.Muted)
	f.Section("Problems")
	problems := slices.Concat(check.InPack(s.doc.Pack(), p.level), p.checker.Problems())
	for _, problem := range problems {
		if f.Card(widget.IconWarning, widget.Alarm, form.Capital(problem.String())) && len(problem.Cells) > 0 {
			s.canvas.jumpTo(c, edit.Reorder(problem.Cells, p.visits%len(problem.Cells), 0)...)
			p.visits++
		}
	}
	if !p.done {
		f.Say("Trying the fights…", widget.Brass)
	} else if len(problems) == 0 {
		f.Say("No problems found.", widget.Mint)
	}
	if len(s.doc.Pack().Levels) > 1 && f.Button(widget.Button{Label: "Check the pack"}) {
		s.openAudit(c)
	}
}

func (s *Screen) drawSolution(c *screen.Context, r paint.Rect, row *solutionRow) {
	c.Well(r)
	r = r.Inset(6)
	button, text, color := widget.Button{Label: "Solve", Disabled: row.fresh || row.trial != nil}, row.text, row.color
	if row.search != nil {
		button.Label, text, color = "Stop", fmt.Sprintf("Tried %s moves", library.Thousands(row.search.Nodes())), widget.Sky
	} else if row.holds != nil {
		button.Label = "Keep"
	}
	place := r.CutRight(84)
	c.Text(row.rules.Title(), r.CutTop(20).InsetXY(6, 0), widget.Strong.Sized(16))
	c.FitText(text, r.InsetXY(6, 0), form.Note.In(color))
	switch {
	case !c.Button(place, button):
	case row.search != nil:
		row.search = nil
	case row.holds != nil:
		s.keepSolution(c, *row.holds)
	default:
		var err error
		row.search, err = way.FromStart(s.checks.level, row.rules, s.checks.wins, limitsOf(c, searchNodes))
		c.Warn(err)
	}
}

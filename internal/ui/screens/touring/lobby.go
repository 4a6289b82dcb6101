// Package touring is the screens of the Tour (docs/tour.md): where one is begun,
// the choices between its fights, the fights, and how it ended.
package touring

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// Icon stands for the Tour on buttons.
const Icon paint.Icon = "line 6 3 6 21; fill 8 4 20 8.5 8 13"

// A lobby begins a Tour, or takes up one of the player's runs.
type lobby struct {
	runs    []store.Tour
	invited *tour.Options // by a link
	rules   int           // among world.MainRulesets
	grade   tour.Grade
	grid    widget.Grid
	scroll  widget.Scroll
	parade  parade.Parade
}

// Open shows the ways to begin a Tour, and the runs so far.
func Open(c *screen.Context) { c.Push(newLobby(c)) }

func newLobby(c *screen.Context) *lobby {
	l, rules := &lobby{runs: c.Store.Tours()}, c.Settings.Rules
	if len(l.runs) > 0 {
		rules, l.grade = l.runs[0].Rules, min(max(tour.Grade(l.runs[0].Grade), 0), tour.HardestOpen(l.runs))
	}
	l.parade = parade.Parade{Band: []world.Member{world.Leader, world.Archer}, Theme: themeOf(0)}
	all := world.MainRulesets()
	if l.rules = slices.Index(all, rules.Main()); l.rules < 0 {
		l.rules = slices.Index(all, world.Lynx)
	}
	return l
}

func optionsOf(run store.Tour) tour.Options {
	return tour.Options{Seed: tour.Seed(run.Seed), Rules: run.Rules, Grade: tour.Grade(run.Grade)}
}

// setOut takes up the unfinished run of a Tour, if there is one, or else begins it.
func setOut(c *screen.Context, o tour.Options) {
	if run, ok := unfinished(c.Store, o); ok {
		resume(c, run)
	} else {
		c.Push(newRoad(tour.Begin(c.Store, o)))
	}
}

func unfinished(s *store.Store, o tour.Options) (store.Tour, bool) {
	for _, run := range s.Tours() {
		if !run.Over && optionsOf(run) == o {
			return run, true
		}
	}
	return store.Tour{}, false
}

func resume(c *screen.Context, run store.Tour) {
	if t, err := tour.Resume(c.Store, run); err != nil {
		c.Fail("That Tour cannot be opened", err)
	} else {
		c.Push(newRoad(t))
	}
}

func (l *lobby) options(seed tour.Seed) tour.Options {
	return tour.Options{Seed: seed, Rules: world.MainRulesets()[l.rules], Grade: l.grade}
}

// entries lists the ways to set out. The first is the main one.
func (l *lobby) entries() []screen.Entry {
	const seeds = 1_000_000 // few enough to tell a friend
	var entries []screen.Entry
	add := func(label string, icon paint.Icon, do func(c *screen.Context)) {
		entries = append(entries, screen.Entry{Button: widget.Button{Label: label, Icon: icon, Primary: entries == nil}, Do: do})
	}
	if l.invited != nil {
		add("Begin the Tour from the link", widget.IconPlay, func(c *screen.Context) {
			setOut(c, *l.invited)
			l.invited = nil
		})
	}
	if i := slices.IndexFunc(l.runs, func(run store.Tour) bool { return !run.Over }); i >= 0 {
		add(fmt.Sprint("Continue at fight ", len(l.runs[i].Stops)), widget.IconPlay, func(c *screen.Context) { resume(c, l.runs[i]) })
	}
	add("Today's Tour", widget.IconClock, func(c *screen.Context) { setOut(c, l.options(tour.SeedOfDay(time.Now()))) })
	add("A new Tour", Icon, func(c *screen.Context) { setOut(c, l.options(tour.Seed(rand.IntN(seeds)))) })
	add("Type a seed", widget.IconPencil, func(c *screen.Context) {
		c.Push(screen.Ask("A Tour's seed", widget.Field{Placeholder: "A number, a date, some words or a link", Limit: 400}, l.typed))
	})
	return entries
}

func (l *lobby) typed(c *screen.Context, text string) {
	o, isLink, err := ParseLink(text)
	if !isLink {
		var seed tour.Seed
		seed, err = tour.ParseSeed(text)
		o = l.options(seed)
	}
	if err != nil {
		c.Fail("That is not a Tour", err)
		return
	}
	setOut(c, o)
}

func (l *lobby) Update(c *screen.Context) {
	if c.Arrived {
		l.runs = c.Store.Tours()
	}
	page := c.Page("The Tour", "Nine fights from one seed")
	if page.Back {
		c.Pop()
	}
	body, entries := page.Body, l.entries()
	if c.Sound.Music("title"); body.H > 560 && (len(l.runs) == 0 || !c.Narrow()) {
		street := c.Bounds()
		l.parade.DrawStreet(c, &street)
		body.H = street.Bottom() - body.Y - 2*widget.Gap
	}
	switch {
	case len(l.runs) == 0:
		l.drawWays(c, body.Centered(480, body.H), entries)
	case c.Narrow():
		l.drawWays(c, body.CutTop(min(l.waysHeight(c, body.W, entries), body.H*0.72)), entries)
		l.drawRuns(c, body)
	default:
		l.drawWays(c, body.CutLeft(min(420, body.W*0.48)), entries)
		body.CutLeft(2 * widget.Gap)
		l.drawRuns(c, body)
	}
}

func (l *lobby) gradeWords() string {
	_, text := l.grade.Describe()
	if open := tour.HardestOpen(l.runs); l.grade == open && open < tour.NumGrades-1 {
		next, _ := (open + 1).Describe()
		text += " Win it unaided to open the " + next + "."
	}
	return text
}

func (l *lobby) waysHeight(c *screen.Context, width float32, entries []screen.Entry) float32 {
	return widget.Rows(len(entries)+2) + c.ParagraphHeight(l.gradeWords(), width, widget.Small) + 2*widget.Gap
}

const about = "The band sets out as two. Choose your rooms, and gain something after each. Wounds last until an act's boss is beaten, " +
	"and a lost fight ends the run. Every room can be won without losing a heart."

func (l *lobby) drawWays(c *screen.Context, view paint.Rect, entries []screen.Entry) {
	r := l.scroll.Begin(c.UI, view)
	if l.invited != nil {
		c.Note(&r, "The link is to the "+describe(*l.invited)+".", widget.Body)
	} else if len(l.runs) == 0 {
		c.Note(&r, about, widget.Small.In(widget.Cream))
	}
	pressed := c.Buttons(&r, 1, entries)
	var titles []string
	for _, rules := range world.MainRulesets() {
		titles = append(titles, rules.Title())
	}
	c.Choice(widget.Next(&r), "Rules", &l.rules, titles...)
	title, _ := l.grade.Describe()
	if turn := c.Spinner(widget.Next(&r), "Grade", title); turn != 0 {
		open := tour.HardestOpen(l.runs) + 1
		if l.grade = (l.grade + tour.Grade(turn) + open) % open; open == 1 {
			c.Cue = widget.CueRefuse
		}
	}
	c.Note(&r, l.gradeWords(), widget.Small)
	l.scroll.End(c.UI, r)
	if pressed != nil {
		pressed.Do(c)
	}
}

func (l *lobby) drawRuns(c *screen.Context, r paint.Rect) {
	best := slices.MaxFunc(l.runs, func(a, b store.Tour) int { return a.Score - b.Score })
	c.Section(&r, "Your runs · best "+library.Thousands(best.Score))
	chosen := l.grid.Show(c.UI, r, widget.Cells{Count: len(l.runs), Height: 66, Gap: 8}, func(i int, r paint.Rect, state widget.Response) {
		run := l.runs[i]
		r = c.Card(r, state).InsetXY(14, 7)
		top := r.CutTop(r.H * 0.55)
		c.Text(library.Thousands(run.Score), top.CutRight(70), widget.Strong.In(widget.Brass).Righted())
		if run.Aided {
			badge := top.CutRight(c.BadgeWidth("aided"))
			c.Badge(&badge, "aided", widget.Sky)
		}
		text, ink := standing(run)
		c.FitText(text, top, widget.Strong.In(ink))
		c.FitText(describe(optionsOf(run)), r, widget.Small)
	})
	if chosen >= 0 {
		resume(c, l.runs[chosen])
	}
}

func standing(run store.Tour) (string, paint.Color) {
	switch {
	case run.Won:
		return "Won", widget.Mint
	case run.Over:
		return fmt.Sprint("Ended at fight ", len(run.Stops)), widget.Cream
	}
	return fmt.Sprint("Under way, at fight ", len(run.Stops)), widget.Sky
}

// describe names a Tour, even one of a grade that only a later version knows.
func describe(o tour.Options) string {
	title := "Tour"
	if o.Grade >= 0 && o.Grade < tour.NumGrades {
		title, _ = o.Grade.Describe()
	}
	return fmt.Sprintf("%s %d, under %s", title, o.Seed, o.Rules.Title())
}

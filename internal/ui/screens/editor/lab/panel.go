package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/turtle"
	"marchingorder/internal/turtle/script"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// A placer is one of the things that can steer a wave's turtle.
type placer int

const (
	byPack placer = iota
	byFormation
	byString
	byScript
	numPlacers
)

const firstString = "w2FbV500E"

func placerOf(w world.Wave) placer {
	switch {
	case w.Script != "":
		return byScript
	case w.Turtle != "":
		return byString
	case w.Formation != "":
		return byFormation
	}
	return byPack
}

// PlacerName says what steers a wave's turtle.
func PlacerName(w world.Wave) string {
	return [...]string{"the pack's script", "the formation " + w.Formation, "the string " + w.Turtle, "its own script"}[placerOf(w)]
}

// source gives the text that steers the turtle now.
func (l *Lab) source() string {
	w := l.wave()
	scripts, _ := combat.Scripts(w, l.doc.Level().Ability) // an unknown formation gives the ability's
	return scripts[w.Distance].Source
}

func (l *Lab) change(name string, change func(*world.Wave)) {
	l.doc.Amend(name, func() {
		l.doc.Edit(name, func(level *world.Level) { change(&level.Encounters[l.plan.Encounter].Waves[l.plan.Wave]) })
	})
}

// set gives the wave to the placer in hand, with this text.
func (l *Lab) set(text string) {
	l.change("Change the placement", func(w *world.Wave) {
		var texts [numPlacers]string
		texts[l.placer] = text
		w.Formation, w.Turtle, w.Script = texts[byFormation], texts[byString], texts[byScript]
	})
	l.written = l.doc.Level()
}

// choose changes placer. A new script starts as whatever was steering before.
func (l *Lab) choose(p placer) {
	w, source := l.wave(), l.source()
	if l.put[l.placer] = w.Formation + w.Turtle + w.Script; w.Turtle != "" {
		source = fmt.Sprintf("$MonsterPlacement(\"%s\");", source)
	}
	l.placer = p
	l.set(cmp.Or(l.put[p], [...]string{"", turtle.LibraryNames()[0], firstString, strings.TrimSpace(source)}[p]))
}

func (l *Lab) drawPanel(c *screen.Context, r paint.Rect) {
	f := &l.form
	f.Begin(c, r)
	defer f.End()
	if actual := placerOf(l.wave()); actual != byPack || l.doc.Level() != l.written {
		l.placer = actual
	}
	f.Label("Placed by")
	if n, ok := f.Pick(int(l.placer), "Pack", "Formation", "String", "Script"); ok {
		l.choose(placer(n))
	}
	l.drawSource()
	l.drawFault(c)
	if f.Toggle("Live field", l.doc.Level().Encounters[l.plan.Encounter].Field == world.LiveField) {
		l.doc.Edit("Change the field", func(level *world.Level) {
			e := &level.Encounters[l.plan.Encounter]
			e.Field = (e.Field + 1) % world.NumFieldKinds
		})
	}
	f.Section("View")
	if n, ok := f.Choice("Show", int(l.showing), "All four directions", "North", "East", "South", "West", "As dealt in the fight"); ok {
		l.showing = showing(n)
	}
	if f.Toggle("Sheared, as in Dungeon Craft", l.plan.Geometry == turtle.Sheared) {
		l.plan.Geometry = turtle.Sheared - l.plan.Geometry
	}
	e := &l.doc.Level().Encounters[l.plan.Encounter]
	if len(e.Triggers) > 1 {
		n, _ := f.Stepper("Trigger", l.plan.Trigger+1, 1, len(e.Triggers))
		l.plan.Trigger = n - 1
	}
	if w := l.wave(); (w.PickOne || slices.ContainsFunc(w.Troops, func(t world.Troop) bool { return t.Number.Count > 0 })) && f.Button(widget.Button{Label: "Roll the dice again"}) {
		l.plan.Seed++
	}
	f.Section("Commands")
	f.Say("A number before a command repeats it. Forward is away from the band.", widget.Muted)
	for _, help := range commands {
		row := f.Rest
		letters := row.CutLeft(74)
		c.Text(help.letters, letters.CutTop(form.Note.LineHeight()), widget.Strong.Sized(15).In(widget.Brass))
		f.Rest.CutTop(c.Paragraph(help.text+help.words, row, form.Note) + 3)
	}
}

func (l *Lab) drawSource() {
	const lines = 8
	f, w := &l.form, l.wave()
	switch l.placer {
	case byPack:
		if n, ok := f.Pick(int(w.Distance), "Close", "Near", "Far"); ok {
			l.change("Change the distance", func(w *world.Wave) { w.Distance = world.Distance(n) })
		}
		if text, ok := f.Text(l.wave().Distance.ScriptName()+", for the whole pack", l.source(), lines-2); ok {
			l.doc.Amend("Edit the pack's script", func() { l.doc.SetScript(w.Distance, text) })
		}
	case byFormation:
		names := turtle.LibraryNames()
		if n, ok := f.Choice("Formation", slices.Index(names, w.Formation), names...); ok {
			l.set(names[n])
		}
		f.Say(strings.TrimSpace(l.source()), widget.Sky)
	case byString:
		if text, ok := f.Text("Turtle string", w.Turtle, 1); ok {
			l.set(text)
		}
	default:
		if text, ok := f.Text("The wave's script", w.Script, lines); ok {
			l.set(text)
		}
	}
	if l.placer != byPack && placerOf(l.wave()) == byPack {
		f.Say("While this is empty, the pack's script places the wave.", widget.Brass)
	}
}

// drawFault shows the first mistake, with its place in the source lit.
func (l *Lab) drawFault(c *screen.Context) {
	i := slices.IndexFunc(l.trials, func(t *Trial) bool { return t.fault() != nil })
	if i < 0 {
		return
	}
	err := l.trials[i].fault()
	if line, column := locate(err, l.source()); column > 0 {
		r := l.form.Cut(34)
		c.Well(r)
		drawSpan(c, r.InsetXY(8, 2), line, column, 1, widget.Red)
	}
	l.form.Say(form.Capital(cmp.Or(errors.Unwrap(err), err).Error()), widget.Alarm)
}

// locate gives the line of source that an error is in and its column there, or 0.
func locate(err error, source string) (line string, column int) {
	var refusal *turtle.RefusalError
	var mistake *script.Error
	refused := errors.As(err, &refusal)
	if !errors.As(err, &mistake) {
		if refused {
			return source, refusal.Column
		}
		return "", 0
	}
	lines := strings.Split(source, "\n")
	line, column = lines[paint.Clamp(mistake.Line, 1, len(lines))-1], mistake.Column
	// A string written out in the call can be pointed into.
	const call = `$MonsterPlacement("`
	if letters := []rune(line); refused && column <= len(letters) && strings.HasPrefix(string(letters[max(column, 1)-1:]), call) {
		column += len(call) + refusal.Column - 1
	}
	return line, column
}

// commands explains each group of letters. The text is followed by words for each letter.
var commands = []struct{ letters, text, words string }{
	{"F B R L", "Step ", "forward, back, right, left"},
	{"w n p s", "Go level with the band's ", "front, back, left, right"},
	{"u o", "", "Remember this place, go back to it"},
	{"P", "", "Plant the next monster here if it fits"},
	{"E", "", "Plant it at the nearest place where it fits"},
	{"f b l r", "Plant nobody further ", "forward, back, left, right"},
	{"d", "", "Plant nobody nearer the band than here"},
	{"V", "", "Plant only in sight of someone"},
	{"?", "", "Report what is in this cell"},
	{"S", "", "Make ? look at the next monster's footprint"},
}

func describe(step turtle.Step) string {
	for _, help := range commands {
		if i := slices.Index(strings.Fields(help.letters), string(step.Command)); i >= 0 {
			return form.Capital(help.text + strings.Split(help.words, ", ")[i])
		}
	}
	return ""
}

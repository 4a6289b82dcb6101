package leveltext

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

// inherited is what a level takes from its pack unless it says otherwise.
type inherited struct {
	number  int
	author  string
	chapter string
	ability world.Ability
}

// ReadLevel reads a lone level file. The name is only for messages.
func ReadLevel(name string, data []byte) (*world.Level, error) {
	l, err := readLevel(data, inherited{number: 1}, new(budget))
	if err != nil {
		return nil, fault.In(name, err)
	}
	return l, nil
}

// ReadLevelIn reads a lone level file of fsys. If there is a PackFile beside it, the
// level has that pack's placement scripts, so that its fights are the same as there.
func ReadLevelIn(fsys fs.FS, name string) (*world.Level, error) {
	data, err := readFile(fsys, name)
	if err != nil {
		return nil, err
	}
	l, err := readLevel(data, inheritedBeside(fsys, name), new(budget))
	if err != nil {
		return nil, err
	}
	return l, nil
}

func inheritedBeside(fsys fs.FS, name string) inherited {
	from := inherited{number: 1}
	data, _ := readFile(fsys, path.Join(path.Dir(name), PackFile)) // no file has no scripts
	if root, err := parse(data); err == nil {
		from.ability = readAbility(root.Get(abilityKey))
	}
	return from
}

// An unreadFile is why a level of a pack could not be read. It holds the file, so
// that writing the pack gives it back as it was.
type unreadFile struct {
	name  string
	data  []byte // nil if it is missing
	cause error
}

func (u *unreadFile) Error() string { return u.cause.Error() }
func (u *unreadFile) Unwrap() error { return u.cause }

// WriteLevel gives a level as a file that stands alone.
func WriteLevel(l *world.Level) ([]byte, error) {
	return writeLevel(l, inherited{number: 1}, new(budget))
}

// readLevel gives, beside any error, a level that holds at least its number.
func readLevel(data []byte, from inherited, b *budget) (*world.Level, error) {
	l := &world.Level{Number: from.number, Author: from.author, Chapter: from.chapter, Ability: from.ability}
	root, err := parse(data)
	if err != nil {
		return l, err
	}
	readWords(root, l)
	l.Comment, l.OtherComments = readComments(root)
	if v := root.Get("damaged"); v != nil {
		l.Problem = errors.New(readLine(v))
		return l, root.Err()
	}
	readGoals(root, l)
	drawing := readMap(root, l, b)
	if root.Failed() {
		return l, root.Err()
	}
	drawing.readLists(root)
	l.Options = readOptions(root.Get("steam").Table())
	l.Encounters = tomldoc.Each(root.Get("encounter"), drawing.readEncounter)
	if v := root.Get(abilityKey); v != nil {
		l.Ability = readAbility(v)
	}
	l.Sections = tomldoc.Each(root.Get("section"), readSection)
	l.Routes = readRoutes(root)
	l.Solutions = readSolutions(root.Get(solutionKey), b)
	return l, root.Err()
}

func writeLevel(l *world.Level, from inherited, b *budget) ([]byte, error) {
	if unread, ok := errors.AsType[*unreadFile](l.Problem); ok {
		return unread.data, nil
	}
	w := newWriter()
	writeWords(w, l, from)
	if l.Problem != nil {
		w.Raw("damaged", tomldoc.Quote(l.Problem.Error()))
		return w.Bytes(), nil
	}
	writeGoals(w, l)
	if route, ok := l.Routes[world.AnyRules]; ok {
		w.Raw("route", tomldoc.Quote(route))
	}
	writeLists(w, l)
	writeMap(w, l)
	writeOptions(w, l.Options)
	for _, e := range l.Encounters {
		writeEncounter(w, l, e)
	}
	if !maps.Equal(l.Ability, from.ability) {
		writeAbility(w, l.Ability)
	}
	for _, s := range l.Sections {
		writeSection(w, s)
	}
	writeRoutes(w, l.Routes)
	for i := range l.Solutions {
		writeReplay(w, solutionKey, &l.Solutions[i])
	}
	data := withComment(l.Comment, w.Bytes())
	if _, err := readLevel(data, from, b); err != nil {
		return nil, unwritable("the level", err)
	}
	return data, nil
}

// readWords reads what is shown to people and means nothing to the rules.
func readWords(root *tomldoc.Table, l *world.Level) {
	l.Title = readLine(root.Get("title"))
	if v := root.Get("author"); v != nil {
		l.Author = readLine(v)
	}
	if v := root.Get("number"); v != nil {
		l.Number = v.Int(-maxNumber, maxNumber)
	}
	if v := root.Get("chapter"); v != nil {
		l.Chapter = readLine(v)
	}
	l.Password = readLine(root.Get("password"))
	l.Tune = readLine(root.Get("tune"))
	l.ScriptPath = tomldoc.Parsed(root.Get("script-path"), parseScriptPath)
	l.Hint = readProse(root.Get("hint"))
	l.Hints = tomldoc.Each(root.Get("hints"), readProse)
	l.Notes = readProse(root.Get("notes"))
	l.Prologue = tomldoc.Each(root.Get("prologue"), readProse)
	l.Epilogue = tomldoc.Each(root.Get("epilogue"), readProse)
}

func writeWords(w *tomldoc.Writer, l *world.Level, from inherited) {
	w.Text("title", l.Title)
	if l.Author != from.author {
		w.Raw("author", tomldoc.Quote(l.Author))
	}
	if l.Number != from.number {
		w.Raw("number", l.Number)
	}
	if l.Chapter != from.chapter {
		w.Raw("chapter", tomldoc.Quote(l.Chapter))
	}
	w.Text("password", l.Password)
	w.Text("tune", l.Tune)
	w.Text("script-path", l.ScriptPath)
	w.Text("hint", l.Hint)
	w.List("hints", l.Hints)
	w.Text("notes", l.Notes)
	w.List("prologue", l.Prologue)
	w.List("epilogue", l.Epilogue)
}

// readGoals reads what the level asks of the player, and under which rules.
func readGoals(root *tomldoc.Table, l *world.Level) {
	l.Seconds = root.Get("time").Int(0, maxNumber)
	l.ChipsNeeded = world.CountChips
	if v := root.Get("chips"); v != nil {
		l.ChipsNeeded = v.Int(0, maxNumber)
	}
	l.MadeFor = tomldoc.Each(root.Get("made-for"), readRuleset)
	l.OrderMatters = root.Get("order-matters").Bool()
	party := root.Get("party")
	l.Party = tomldoc.Each(party, func(v *tomldoc.Value) world.Member {
		return world.Member(v.Choice(namesBelow(world.NumMembers)...))
	})
	if len(l.Party) > world.MaxParty {
		party.Failf("there are %d members, and at most %d may march", len(l.Party), world.MaxParty)
	}
	l.Skills = tomldoc.Each(root.Get("skills"), func(v *tomldoc.Value) world.SkillKind { return tomldoc.Parsed(v, parseSecondSkill) })
}

func writeGoals(w *tomldoc.Writer, l *world.Level) {
	w.Int("time", l.Seconds)
	if l.ChipsNeeded != world.CountChips {
		w.Raw("chips", l.ChipsNeeded)
	}
	w.List("made-for", names(l.MadeFor))
	w.Bool("order-matters", l.OrderMatters)
	w.List("party", names(l.Party))
	w.List("skills", names(l.Skills))
}

func readRuleset(v *tomldoc.Value) world.Ruleset { return tomldoc.Parsed(v, world.ParseRuleset) }

func viewNames() []string { return []string{"9x9", "10x10", "split"} }
func blobNames() []string { return []string{"four-patterns", "deterministic", "extra-random"} }

func readOptions(t *tomldoc.Table) world.SteamOptions {
	return world.SteamOptions{
		View:       world.View(t.Get("view").Choice(viewNames()...)),
		Blobs:      world.BlobMode(t.Get("blobs").Choice(blobNames()...)),
		CC1Boots:   t.Get("cc1-boots").Bool(),
		HideWires:  t.Get("hide-wires").Bool(),
		JetLife:    t.Get("jet-life").Int(-maxNumber, maxNumber),
		HideMap:    t.Get("hide-map").Bool(),
		ForbidEdit: t.Get("forbid-edit").Bool(),
	}
}

func writeOptions(w *tomldoc.Writer, o world.SteamOptions) {
	w.Table("steam")
	w.Choice("view", int(o.View), viewNames()...)
	w.Choice("blobs", int(o.Blobs), blobNames()...)
	w.Bool("cc1-boots", o.CC1Boots)
	w.Bool("hide-wires", o.HideWires)
	w.Int("jet-life", o.JetLife)
	w.Bool("hide-map", o.HideMap)
	w.Bool("forbid-edit", o.ForbidEdit)
}

// A section's tag is bytes, not text, so each is written as the character of its number.
func readSection(v *tomldoc.Value) world.Section {
	t := v.Table()
	var tag []byte
	for _, r := range t.Require("tag").Text() {
		tag = append(tag, byte(r))
	}
	return world.Section{Tag: string(tag), Body: tomldoc.Parsed(t.Get("base64"), func(text string) ([]byte, error) {
		body, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
		if err != nil {
			return nil, errors.New("the text is damaged or cut short")
		}
		return body, nil
	})}
}

func writeSection(w *tomldoc.Writer, s world.Section) {
	var tag []rune
	for _, b := range []byte(s.Tag) {
		tag = append(tag, rune(b))
	}
	var lines []string
	for piece := range slices.Chunk(s.Body, tomldoc.LineWidth/4*3) {
		lines = append(lines, base64.StdEncoding.EncodeToString(piece))
	}
	w.Heading("[[section]]")
	w.Raw("tag", tomldoc.Quote(string(tag)))
	w.Text("base64", strings.Join(lines, "\n"))
}

func readRoutes(root *tomldoc.Table) map[world.Ruleset]string {
	routes := map[world.Ruleset]string{}
	if v := root.Get("route"); v != nil {
		routes[world.AnyRules] = v.Text()
	}
	overrides := root.Get("routes").Table()
	for _, rules := range world.Rulesets() {
		if v := overrides.Get(rules.String()); v != nil {
			routes[rules] = v.Text()
		}
	}
	if len(routes) == 0 {
		return nil
	}
	return routes
}

func writeRoutes(w *tomldoc.Writer, routes map[world.Ruleset]string) {
	w.Table("routes")
	for _, rules := range world.Rulesets() {
		if route, ok := routes[rules]; ok {
			w.Raw(rules.String(), tomldoc.Quote(route))
		}
	}
}

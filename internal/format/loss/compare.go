package loss

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Compare notes all that a pack has lost in being written and read again. The two
// have the same number of levels.
func (list *List) Compare(before, after *world.Pack) {
	list.compareSettings(before, after)
	// A script shows pages between levels, and does not say which level's they are.
	samePages := slices.EqualFunc(pagesBetween(before), pagesBetween(after), slices.Equal)
	for i, old := range before.Levels {
		c := comparison{list, old, after.Levels[i]}
		switch {
		case old.Problem != nil:
			c.addIf(c.after.Problem == nil, "A damaged level gives way to the file that is there")
		case c.after.Problem != nil:
			c.add("A level cannot be read again: " + c.after.Problem.Error())
		default:
			c.addIf(!samePages && (len(old.Prologue) > 0 || len(old.Epilogue) > 0), c.pagesLoss())
			c.compareFields()
		}
	}
}

func (list *List) compareSettings(before, after *world.Pack) {
	// A pack of one level is called after it, unless it says otherwise.
	lone := len(before.Levels) == 1
	first := before.Levels[0]
	if before.Title != "" && before.Title != after.Title && (!lone || before.Title != first.Title) {
		list.Add(0, fmt.Sprintf("The pack's title becomes %q", after.Title))
	}
	if !lone || before.Author != first.Author {
		list.Add(0, textLoss("The pack's author", before.Author, after.Author))
	}
	list.Add(0, textLoss("The pack's description", before.Description, after.Description))
	if rules := cmp.Or(after.Rules, world.MS); before.Rules != world.AnyRules && before.Rules != rules {
		list.Add(0, fmt.Sprintf("The pack starts under %s, and no longer under %s", rules.Title(), before.Rules.Title()))
	}
	list.AddIf(before.UsePasswords && !after.UsePasswords, 0, "The setting that opens levels one by one, or by password, is dropped")
	list.AddIf(!before.UsePasswords && after.UsePasswords && !lone, 0, "Levels open one by one, or by password, and no longer all at once")
	list.AddIf(before.LastLevel != after.LastLevel, 0, fmt.Sprintf("The pack no longer ends at level %d", before.LastLevel))
	list.AddIf(!same(before.Ability, after.Ability) && !same(before.Ability, after.Levels[0].Ability), 0, placementLoss)
	list.AddIf(len(before.Scripts) > 0 && len(after.Scripts) == 0, 0, ScriptLoss)
}

// ScriptLoss words the loss of a pack's scripts.
const ScriptLoss = "The script's logic is dropped: levels play in order, nothing carries over, and pages show fixed numbers"

const placementLoss = "The placement scripts are dropped"

func pagesBetween(pack *world.Pack) [][]string {
	pages := make([][]string, len(pack.Levels)+1)
	for i, l := range pack.Levels {
		pages[i], pages[i+1] = append(pages[i], l.Prologue...), slices.Clone(l.Epilogue)
	}
	return pages
}

// A comparison is one level as it was, and as it reads back.
type comparison struct {
	list          *List
	before, after *world.Level
}

func (c comparison) add(text string) { c.list.Add(c.before.Number, text) }

func (c comparison) addIf(lost bool, text string) { c.list.AddIf(lost, c.before.Number, text) }

func (c comparison) pagesLoss() string {
	switch b, a := c.before, c.after; {
	case slices.Equal(b.Prologue, a.Prologue) && slices.Equal(b.Epilogue, a.Epilogue):
		return ""
	case len(a.Prologue)+len(a.Epilogue) == 0:
		return "Story pages are dropped"
	}
	return "Story pages lose some characters or spacing"
}

// dropped words the loss of each field of a level that is either kept or not.
var dropped = map[string]string{
	"Chapter":      "Chapter headings are dropped",
	"Comment":      "The comment that opens the file is dropped",
	"Tune":         "The choice of music is dropped",
	"Jets":         "Links from orange buttons to flame jets are dropped",
	"Party":        "The party is dropped",
	"Encounters":   "Encounters are dropped, with their rewards",
	"Ability":      placementLoss,
	"OrderMatters": "The mark that says order matters is dropped",
	"Routes":       "The author's routes are dropped",
	"Sections":     "Sections that other editors added are dropped",
}

// compareFields goes through every field, so that one that is new to world.Level
// cannot be lost in silence.
func (c comparison) compareFields() {
	b, a := c.before, c.after
	before, after := reflect.ValueOf(*b), reflect.ValueOf(*a)
	for i := range before.NumField() {
		switch name := before.Type().Field(i).Name; name {
		case "Prologue", "Epilogue", "Problem", "ScriptPath": // Compare has seen to these
		case "Width", "Height", "Listed", "Cloners", "Linked", "Hints": // each goes with one below
		case "Number":
			c.addIf(b.Number != a.Number, fmt.Sprintf("The level's number becomes %d", a.Number))
		case "Title":
			c.add(textLoss("The title", b.Title, a.Title))
		case "Author":
			c.add(textLoss("The author's name", b.Author, a.Author))
		case "Notes":
			c.add(textLoss("The note for editors", b.Notes, a.Notes))
		case "Password":
			c.addIf(b.Password != "" && a.Password == "", "Passwords are dropped")
			c.addIf(b.Password != "" && a.Password != "" && a.Password != b.Password, "A password must have four characters, so a new one is made")
		case "Hint":
			c.compareHints()
		case "Dialect":
			c.addIf(b.Dialect < a.Dialect, "A classic level becomes a Steam one, which may play differently")
			c.addIf(b.Dialect > a.Dialect, "A level made for Steam becomes a classic one, which may play differently")
		case "Cells":
			c.compareMaps()
		case "ChipsNeeded":
			c.addIf(b.Chips() != a.Chips(), "The chips needed become the chips on the map, which changes play")
		case "Monsters":
			c.compareMonsters()
		case "Traps":
			c.compareWiring()
		case "Options":
			c.addIf(b.Options != world.SteamOptions{} && a.Options == world.SteamOptions{}, "Steam's options, such as the view and the blob mode, are dropped")
		case "MadeFor":
			c.addIf(slices.ContainsFunc(b.MadeFor, func(r world.Ruleset) bool { return !slices.Contains(a.MadeFor, r) }),
				"The list of rulesets that a level is made for loses some")
		case "OtherComments":
			if !slices.Equal(b.OtherComments, a.OtherComments) {
				c.list.AddComments(b.Number, b.OtherComments)
			}
		case "Solutions":
			c.compareSolutions()
		default:
			c.addIf(!same(before.Field(i).Interface(), after.Field(i).Interface()) && !isEmpty(before.Field(i)),
				cmp.Or(dropped[name], "The level's "+strings.ToLower(name)+" changes"))
		}
	}
}

// same is deep equality, for which an empty list or map is as good as none.
func same(a, b any) bool {
	return reflect.DeepEqual(a, b) || fmt.Sprintf("%+v", a) == fmt.Sprintf("%+v", b)
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

// textLoss words what has happened to a text, or gives "" if it is whole.
func textLoss(subject, before, after string) string {
	before, after = strings.TrimSpace(textenc.Text(before)), strings.TrimSpace(after)
	_, encodable := textenc.ToWindows1252(before)
	switch {
	case before == after, before == "":
		return ""
	case after == "":
		return subject + " is dropped"
	case !encodable && strings.Count(after, "?") > strings.Count(before, "?"):
		return "Characters outside Windows-1252 become question marks"
	case strings.HasPrefix(before, after):
		return fmt.Sprintf("%s is cut to %d characters", subject, utf8.RuneCountInString(after))
	}
	return subject + " loses some characters or spacing"
}

func (c comparison) compareHints() {
	b, a := c.before, c.after
	if len(b.Hints) == 0 || len(a.Hints) > 0 {
		c.add(textLoss("The hint", b.Hint, a.Hint))
		for i, hint := range b.Hints {
			c.addIf(i >= len(a.Hints), "A hint is dropped")
			c.addIf(i < len(a.Hints), textLoss("A hint", hint, a.Hints[min(i, len(a.Hints)-1)]))
		}
		return
	}
	c.add(textLoss("The hint", b.Hints[0], a.Hint))
	c.addIf(slices.ContainsFunc(b.Hints, func(h string) bool { return h != b.Hints[0] }) || b.Hint != "" && b.Hint != b.Hints[0],
		"A DAT level has one hint, so all hint tiles show the first")
}

func (c comparison) compareSolutions() {
	for _, old := range c.before.Solutions {
		switch again := c.after.Solution(old.Rules); {
		case again != nil:
			c.addIf(old.Aided && !again.Aided, "The mark that says a solution was aided is dropped")
		case old.Rules != world.Steam:
			c.add("Solutions for MS and Lynx are dropped; a TWS file can hold them")
		case c.after.Dialect == world.ClassicDialect:
			c.add("Solutions for Steam are dropped")
		default:
			c.add("A solution with fights, clicks or a script's changes is dropped")
		}
	}
}

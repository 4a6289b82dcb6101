package world

import (
	"iter"
	"maps"
	"slices"
)

// MaxSide is the most cells that a map may have along a side.
const MaxSide = 255

// A Dialect says which game's conventions a level's stacks follow.
type Dialect uint8

// The dialects.
const (
	// ClassicDialect levels may bury tiles, and have one real player however
	// many are drawn. Steam plays them by conversion (C2M 13).
	ClassicDialect Dialect = iota
	// SequelDialect levels have one tile to a layer, and every player counts.
	SequelDialect
)

// A BlobMode says how Steam's blobs get their chance (Steam 19.3).
type BlobMode uint8

// The blob modes.
const (
	BlobsFourPatterns BlobMode = iota
	BlobsDeterministic
	BlobsExtraRandom
)

// A View says how much of the map a player sees.
type View uint8

// The views.
const (
	View9 View = iota
	View10
	ViewSplit // ten by ten, for two people (Steam 43.4)
)

// Side gives the view's width and height in cells.
func (v View) Side() int {
	if v == View9 {
		return 9
	}
	return 10
}

// A Link wires a button to the trap or clone machine that it works.
type Link struct{ Button, Target Pos }

// CountChips is the ChipsNeeded of a Level that asks for every required chip on its map.
const CountChips = -1

// A Level is a puzzle before play. It holds a DAT level and a C2M level without
// loss. Running worlds share it, so it must not change while it is played.
type Level struct {
	Number   int // as shown and scored; not always its place in the pack
	Title    string
	Author   string
	Password string
	Hint     string   // shown by hint tiles that Hints does not reach
	Hints    []string // one for each hint tile, in reading order (Steam 14.8)
	Notes    string   // the author's remarks, for editors

	// Comment opens the level's text file, and is written there again. The file's
	// OtherComments belong to lines that a writer does not keep.
	Comment       string
	OtherComments []string

	Chapter  string   // the heading that it is listed under
	Prologue []string // pages of plain text shown before it
	Epilogue []string // and after it is won

	// Tune names the music that its pack's script has playing. ScriptPath is what
	// that pack's Scripts call the level, if it has any.
	Tune, ScriptPath string

	Dialect       Dialect
	Width, Height int
	Cells         []Cell // in reading order
	Seconds       int    // 0 is untimed
	ChipsNeeded   int    // or CountChips

	// Monsters is the MS monster list as written, faults and all. It counts
	// only if Listed; otherwise the list is the monsters in reading order.
	Monsters []Pos
	Listed   bool

	// Traps and Cloners are the wiring as written. They count only if Linked;
	// otherwise each button works the next target in reading order.
	Traps, Cloners []Link
	Linked         bool
	// Jets link orange buttons to flame jets. Any other orange button works the nearest (Steam 33.2).
	Jets []Link

	Options SteamOptions

	Party      []Member    // in marching order; empty means the leader alone
	Skills     []SkillKind // the second skills that they know from the start
	Encounters []Encounter
	Ability    Ability // the pack's CombatPlacement, which each level carries

	// MadeFor lists the rulesets that it is meant for. Empty means unknown.
	MadeFor []Ruleset
	// OrderMatters marks a level in which no one route serves every ruleset.
	OrderMatters bool
	Solutions    []Replay // at most one for each ruleset
	// Routes are the author's ways through, untimed, from which solutions are
	// made. The one under AnyRules serves each ruleset that lacks its own.
	Routes map[Ruleset]string

	// Sections holds the parts of a C2M file that play ignores (C2M 7.5).
	Sections []Section

	// Problem is why a damaged or missing level cannot be played. Such a level
	// keeps its place and number, and may have nothing else.
	Problem error
}

// SteamOptions are the settings that only Steam reads (C2M 2.1).
type SteamOptions struct {
	View       View
	Blobs      BlobMode
	CC1Boots   bool // always in force for a level of the classic dialect
	HideWires  bool
	JetLife    int
	HideMap    bool // asks editors not to show the map
	ForbidEdit bool // asks editors not to change the level
}

// A Section is an uninterpreted part of a C2M file.
type Section struct {
	Tag  string
	Body []byte
}

// NewLevel makes an empty classic level of bare floor.
func NewLevel(width, height int) *Level {
	return &Level{Number: 1, Width: width, Height: height, Cells: make([]Cell, width*height), ChipsNeeded: CountChips}
}

// Contains reports whether p is on the map.
func (l *Level) Contains(p Pos) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < l.Width && p.Y < l.Height
}

// At gives the cell at p, which must be on the map.
func (l *Level) At(p Pos) *Cell { return &l.Cells[p.Y*l.Width+p.X] }

// All visits the cells in reading order.
func (l *Level) All() iter.Seq2[Pos, *Cell] {
	return func(yield func(Pos, *Cell) bool) {
		for y := range l.Height {
			for x := range l.Width {
				if !yield(Pos{x, y}, &l.Cells[y*l.Width+x]) {
					return
				}
			}
		}
	}
}

// Find lists, in reading order, the cells that hold a tile of any of the kinds.
func (l *Level) Find(kinds ...Kind) []Pos {
	var wanted [256]bool
	for _, k := range kinds {
		wanted[k] = true
	}
	var found []Pos
	for p, cell := range l.All() {
		for i := range cell {
			if k := cell[i].Kind; wanted[k] && (k != Floor || i < cell.Depth()) {
				found = append(found, p)
				break
			}
		}
	}
	return found
}

// Chips gives the number of chips needed at the start (Steam 4.3).
func (l *Level) Chips() int {
	if l.ChipsNeeded != CountChips {
		return l.ChipsNeeded
	}
	return len(l.Find(Chip, ToggleChip, ToggleBomb))
}

// HintAt gives the text of the hint tile at p.
func (l *Level) HintAt(p Pos) string {
	if len(l.Hints) > 0 {
		if n := slices.Index(l.Find(Hint), p); n >= 0 && n < len(l.Hints) {
			return l.Hints[n]
		}
	}
	return l.Hint
}

// MonsterOrder gives the monster list that MS starts from.
func (l *Level) MonsterOrder() []Pos {
	if l.Listed {
		return l.Monsters
	}
	var order []Pos
	for p, cell := range l.All() {
		if cell[0].Kind.IsClassicMonster() && !cell.Has(CloneMachine) {
			order = append(order, p)
		}
	}
	return order
}

// Wiring gives the links of the brown buttons and of the red ones.
func (l *Level) Wiring() (traps, cloners []Link) {
	if l.Linked {
		return l.Traps, l.Cloners
	}
	return l.ReadingOrderWiring()
}

// ReadingOrderWiring links each button to the next target after it, wrapping
// round (Steam 4.6), whatever the level's own links say.
func (l *Level) ReadingOrderWiring() (traps, cloners []Link) {
	return linkForward(l.Find(ButtonBrown), l.Find(Trap, TrapOpen)),
		linkForward(l.Find(ButtonRed), l.Find(CloneMachine))
}

func linkForward(buttons, targets []Pos) []Link {
	if len(targets) == 0 {
		return nil
	}
	var links []Link
	next := 0
	for _, b := range buttons {
		for next < len(targets) && (targets[next].Y < b.Y || targets[next].Y == b.Y && targets[next].X <= b.X) {
			next++
		}
		links = append(links, Link{b, targets[next%len(targets)]})
	}
	return links
}

// Intended gives the rulesets that the level is made for, or else all that its dialect suggests.
func (l *Level) Intended() []Ruleset {
	switch {
	case len(l.MadeFor) > 0:
		return l.MadeFor
	case l.Dialect == SequelDialect:
		return []Ruleset{Steam}
	}
	return MainRulesets()
}

// Solution gives the level's own replay for a ruleset, or nil.
func (l *Level) Solution(rules Ruleset) *Replay {
	for i := range l.Solutions {
		if l.Solutions[i].Rules == rules {
			return &l.Solutions[i]
		}
	}
	return nil
}

// Clone makes a copy that can be edited without changing l. The moves of its
// solutions and the bodies of its sections, which nothing edits, are shared.
func (l *Level) Clone() *Level {
	c := *l
	c.Hints, c.Prologue, c.Epilogue = slices.Clone(l.Hints), slices.Clone(l.Prologue), slices.Clone(l.Epilogue)
	c.OtherComments, c.Jets = slices.Clone(l.OtherComments), slices.Clone(l.Jets)
	c.Cells, c.Monsters = slices.Clone(l.Cells), slices.Clone(l.Monsters)
	c.Traps, c.Cloners = slices.Clone(l.Traps), slices.Clone(l.Cloners)
	c.Party, c.Skills, c.MadeFor = slices.Clone(l.Party), slices.Clone(l.Skills), slices.Clone(l.MadeFor)
	c.Solutions, c.Sections = slices.Clone(l.Solutions), slices.Clone(l.Sections)
	c.Ability, c.Routes = maps.Clone(l.Ability), maps.Clone(l.Routes)
	c.Encounters = slices.Clone(l.Encounters)
	for i := range c.Encounters {
		c.Encounters[i] = c.Encounters[i].Clone()
	}
	return &c
}

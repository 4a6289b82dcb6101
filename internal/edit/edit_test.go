package edit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/edit"
	"marchingorder/internal/rules"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

func tile(t *testing.T, text string) world.Tile {
	t.Helper()
	tile, err := world.ParseTile(text)
	if err != nil {
		t.Fatal(err)
	}
	return tile
}

// cells writes a map with commas between its cells and slashes between its rows.
func cells(l *world.Level) string {
	var rows []string
	for row := range slices.Chunk(l.Cells, l.Width) {
		var names []string
		for _, cell := range row {
			names = append(names, cell.String())
		}
		rows = append(rows, strings.Join(names, ", "))
	}
	return strings.Join(rows, " / ")
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestStacking(t *testing.T) {
	const classic, sequel = world.ClassicDialect, world.SequelDialect
	for _, tc := range []struct {
		dialect      world.Dialect
		stack        bool
		before, tile string
		want         string
	}{
		{classic, false, "bug:N gravel", "wall", "wall"},
		{classic, false, "water", "chip", "chip"},
		{classic, false, "bug:N gravel", "ball:E", "ball:E gravel"},
		{classic, false, "wall", "ball:E", "ball:E"},
		{classic, false, "ball:E", "trap", "ball:E trap"},
		{classic, false, "clone-machine", "block", "block:N clone-machine"},
		{classic, false, "block", "clone-machine", "block:N clone-machine"},
		{classic, false, "block:E clone-machine", "trap", "block trap"},
		{classic, true, "chip", "fire", "chip fire"},
		{classic, true, "block water", "exit", "block exit"},
		{classic, true, "floor", "wall", "wall"},
		{sequel, false, "bug:N water", "chip", "bug:N chip water"},
		{sequel, false, "bug:N chip water", "ice", "ice"},
		{sequel, true, "bug:N chip water", "ice", "bug:N chip ice"},
		{sequel, false, "wall", "chip", "chip"},
		{sequel, true, "wall", "chip", "chip wall"},
		{sequel, false, "thin-wall:N ice", "thin-wall:W", "thin-wall:NW ice"},
		{sequel, false, "floor:EW", "button-pink", "button-pink:EW"},
		{sequel, false, "floor:EW", "floor", "floor"},
	} {
		l := worldtest.Level(t, "a", worldtest.Key{'a': tc.before})
		l.Dialect = tc.dialect
		edit.Brush{Tile: tile(t, tc.tile), Stack: tc.stack}.Paint(l, []world.Pos{{}})
		if got := cells(l); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

func TestShapes(t *testing.T) {
	expect(t, edit.Line(at(0, 0), at(4, 2)), "[0,0 1,1 2,1 3,2 4,2]")
	expect(t, edit.Extend([]world.Pos{at(2, 2)}, at(0, 1)), "[2,2 1,2 0,2 0,1]")
	expect(t, edit.Between(at(2, 2), at(0, 0)).Edge(), "[0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2]")
	expect(t, edit.Region(worldtest.Level(t, "..#. .#..", nil), at(0, 0)), "[0,0 1,0 0,1]")
}

func TestErasingTakesOneTileHoweverOftenTheCellIsCrossed(t *testing.T) {
	l := worldtest.Level(t, "a", worldtest.Key{'a': "block fire"})
	edit.Erase(l, []world.Pos{{}, {}})
	expect(t, cells(l), "fire")
}

func TestDrawingAClassicPlayerMovesHim(t *testing.T) {
	l := worldtest.Level(t, "a..", worldtest.Key{'a': "player:S gravel"})
	edit.Brush{Tile: tile(t, "player:E")}.Paint(l, edit.Line(at(1, 0), at(2, 0)))
	expect(t, cells(l), "gravel, floor, player:E")
}

func TestTurningAndFlipping(t *testing.T) {
	key := worldtest.Key{'a': "ball:E thin-wall:N floor:NE:E", 'b': "railroad:NE+EW:NE:S"}
	l := worldtest.Level(t, "ab /.", key)
	edit.Turn(l, edit.Whole(l))
	expect(t, cells(l), "ice-corner:NE, ball:S thin-wall:E floor:ES:S / floor, railroad:SE+NS:SE:W")
	l = worldtest.Level(t, "ab /.", key)
	edit.Flip(l, edit.Whole(l))
	expect(t, cells(l), "railroad:NW+EW:NW:S, ball:W thin-wall:N floor:NW:W / floor, ice-corner:NE")
}

func TestRotatingKeepsToTheDialect(t *testing.T) {
	for before, want := range map[string]string{
		"force:W": "force:N", "thin-wall:ES": "thin-wall:N", "block": "block", "block:N clone-machine": "block:E clone-machine",
		"chip ice-corner:NW": "chip ice-corner:NE", "gate-counter:9": "gate-counter:0", "floor": "floor",
	} {
		l := worldtest.Level(t, "a", worldtest.Key{'a': before})
		edit.Rotate(l, at(0, 0))
		expect(t, cells(l), want)
	}
}

func TestAMovedAreaKeepsItsLinksTurnsHintsAndTriggers(t *testing.T) {
	l := worldtest.Level(t, "u1?.U U2?.. .....", nil)
	l.Hints = []string{"upper", "lower"}
	edit.MoveMonster(l, 1, 0)
	edit.AddEncounter(l)
	edit.AddTriggers(l, 0, []world.Pos{at(3, 0), at(0, 0)})
	edit.Move(l, edit.Between(at(0, 0), at(3, 0)), at(1, 2))
	traps, _ := l.Wiring()
	expect(t, []any{traps, l.Monsters, l.Hints, l.Encounters[0].Triggers}, "[[{1,2 4,0}] [1,1 2,2] [lower upper] [4,2]]")
}

func TestAPastedCopyHasLinksAndFightsOfItsOwn(t *testing.T) {
	l := worldtest.Level(t, "Uu?. ....", nil)
	l.Hint = "Mind the trap"
	edit.AddEncounter(l)
	edit.AddTriggers(l, 0, []world.Pos{at(3, 0)})
	edit.Paste(l, edit.Copy(l, edit.Between(at(0, 0), at(3, 0))), at(0, 1))
	traps, _ := l.Wiring()
	expect(t, []any{traps, l.Encounters[1].Triggers, l.HintAt(at(2, 1))}, "[[{1,0 0,0} {1,1 0,1}] [3,1] Mind the trap]")
}

func TestConnecting(t *testing.T) {
	l := worldtest.Level(t, "uUUcC", nil)
	if edit.Connect(l, at(0, 0), at(4, 0)) || !edit.Connect(l, at(0, 0), at(1, 0)) || l.Linked {
		t.Error("a wrong pair, or one that reading order already joins, must write no links")
	}
	edit.Connect(l, at(2, 0), at(0, 0))
	expect(t, []any{l.Traps, l.Cloners}, "[[{0,0 2,0}] [{3,0 4,0}]]")
	edit.Disconnect(l, at(4, 0))
	expect(t, []any{l.Traps, l.Cloners}, "[[{0,0 2,0}] []]")
}

func TestAnOrangeLinkIsEditedLikeAnyOther(t *testing.T) {
	l := worldtest.Level(t, "ojj ... ...", worldtest.Key{'o': "button-orange", 'j': "flame-jet-on"})
	if !edit.Connect(l, at(2, 0), at(0, 0)) || l.Linked {
		t.Error("the link should be made, and the other colours left to reading order")
	}
	edit.Move(l, edit.Between(at(0, 0), at(0, 0)), at(0, 1))
	expect(t, l.Jets, "[{0,1 2,0}]")
	edit.Resize(l, 3, 5, at(0, 1))
	edit.Paste(l, edit.Copy(l, edit.Between(at(0, 1), at(2, 2))), at(0, 3))
	expect(t, l.Jets, "[{0,2 2,1} {0,4 2,3}]")
	edit.Clear(l, []world.Pos{at(2, 1)})
	expect(t, l.Jets, "[{0,4 2,3}]")
	edit.Disconnect(l, at(0, 4))
	expect(t, l.Jets, "[]")
}

func TestTheWrittenListFollowsTheMapAndKeepsItsFaults(t *testing.T) {
	l := worldtest.Level(t, "12...", nil)
	l.Listed, l.Monsters = true, []world.Pos{at(1, 0), at(40, 3), at(0, 0), at(4, 0)}
	edit.Brush{Tile: tile(t, "tank:N")}.Paint(l, []world.Pos{at(1, 0), at(2, 0), at(4, 0)})
	edit.Erase(l, []world.Pos{at(0, 0)})
	expect(t, l.Monsters, "[1,0 40,3 4,0 2,0]")
}

func TestWiresAndTracksAreDrawn(t *testing.T) {
	path := []world.Pos{at(0, 0), at(1, 0), at(1, 1)}
	l := worldtest.Level(t, "$. .#", nil)
	edit.LayWire(l, path, false)
	edit.CycleWire(l, at(1, 0), world.South)
	expect(t, cells(l), "chip floor:E, floor:SW:S / floor, wall")
	edit.LayWire(l, path, true)
	expect(t, cells(l), "chip, floor / floor, wall")

	l = worldtest.Level(t, "... ...", nil)
	edit.LayTrack(l, edit.Line(at(0, 0), at(2, 0)), false)
	edit.LayTrack(l, path, false)
	edit.CyclePoints(l, at(1, 0))
	expect(t, cells(l), "railroad:EW, railroad:SW+EW:SW, railroad:EW / floor, railroad:NS, floor")
	edit.LayTrack(l, path, true)
	expect(t, cells(l), "floor, railroad:EW:SW, railroad:EW / floor, floor, floor")
}

func TestThePaletteOffersOnlyWhatPlays(t *testing.T) {
	offered := map[world.Kind]bool{}
	for _, ruleset := range world.MainRulesets() {
		for _, tile := range edit.Palette([]world.Ruleset{ruleset}) {
			offered[tile.Kind] = true
			l := worldtest.Level(t, ".@", nil)
			edit.SetRulesets(l, []world.Ruleset{ruleset})
			for _, variant := range edit.Variants(tile.Kind, l.Dialect) {
				edit.Brush{Tile: variant}.Paint(l, []world.Pos{{}})
				if err := rules.Check(l, ruleset); err != nil {
					t.Errorf("%v: %v", variant, err)
				}
			}
		}
	}
	expect(t, len(offered), fmt.Sprint(int(world.NumKinds)))
}

func TestArrangingAPack(t *testing.T) {
	d := edit.New(&world.Pack{})
	d.Edit("title", func(l *world.Level) { l.Title = "A" })
	d.DuplicateLevels(d.Index())
	d.AddLevel()
	d.EditPack("ending", func(p *world.Pack) { p.LastLevel = 2 })
	d.MoveLevels(0, d.Index())
	d.Open(1)
	d.DeleteLevels(d.Index())
	var list []string
	for _, l := range d.Pack().Levels {
		list = append(list, fmt.Sprint(l.Number, " ", l.Title))
	}
	expect(t, []any{list, d.Index(), d.Pack().LastLevel}, "[[1 Untitled 2 A (copy)] 1 2]")
}

func TestASolutionGoesStaleOnlyWhenPlayChanges(t *testing.T) {
	l := worldtest.Level(t, "@.X", nil)
	l.Solutions = []world.Replay{{Rules: world.Steam}} // with no digest, as from a C2M file
	d := edit.New(&world.Pack{Levels: []*world.Level{l}})
	stale := func() bool { return edit.Stale(&d.Level().Solutions[0], d.Level().Digest()) }
	d.Edit("title", func(l *world.Level) { l.Title = "Corridor" })
	titled := stale()
	d.Edit("time", func(l *world.Level) { l.Seconds = 9 })
	timed := stale()
	d.Undo()
	expect(t, []bool{titled, timed, stale()}, "[false true false]")
}

func TestThePacksScriptReachesTheLevelsThatFollowIt(t *testing.T) {
	d := edit.New(&world.Pack{})
	d.AddLevel()
	d.AddLevel()
	d.Edit("own", func(l *world.Level) { l.Ability = world.Ability{"PlaceMonsterFar": "own"} })
	d.Open(0)
	d.SetScript(world.Far, "shared")
	p := d.Pack()
	expect(t, []any{p.Ability["PlaceMonsterFar"], len(p.Ability), p.Levels[1].Ability["PlaceMonsterFar"], p.Levels[2].Ability}, "[shared 3 shared map[PlaceMonsterFar:own]]")
}

// titled makes a pack with a level for each letter.
func titled(letters string) *edit.Document {
	pack := &world.Pack{}
	for i, letter := range letters {
		l := edit.Room(pack)
		l.Title, l.Number = string(letter), i+1
		pack.Levels = append(pack.Levels, l)
	}
	return edit.New(pack)
}

// titles marks each level that has a solution with a star.
func titles(d *edit.Document) (text string) {
	for _, l := range d.Pack().Levels {
		text += l.Title[:1] + strings.Repeat("*", len(l.Solutions))
	}
	return text
}

func TestSeveralLevelsAreArrangedInOneStep(t *testing.T) {
	for want, arrange := range map[string]func(*edit.Document){
		"BDACE":   func(d *edit.Document) { d.MoveLevels(-1, 1, 3) },
		"BACDE":   func(d *edit.Document) { d.MoveLevels(1, 0, 2) },
		"BDEAC":   func(d *edit.Document) { d.MoveLevels(9, 0, 2) },
		"ABCACDE": func(d *edit.Document) { d.DuplicateLevels(0, 2) },
		"BD":      func(d *edit.Document) { d.DeleteLevels(0, 2, 4) },
		"U":       func(d *edit.Document) { d.DeleteLevels(0, 1, 2, 3, 4) },
	} {
		d := titled("ABCDE")
		arrange(d)
		expect(t, titles(d), want)
		d.Undo()
		expect(t, titles(d), "ABCDE")
	}
}

func TestAWinIsKeptThroughWhatIsRedone(t *testing.T) {
	d := titled("ABC")
	d.Edit("draw", func(l *world.Level) { edit.Erase(l, []world.Pos{{}}) })
	d.MoveLevels(2, 0)
	d.DeleteLevels(0)
	d.DeleteLevels(1)
	for range 4 {
		d.Undo()
	}
	d.KeepSolutions(edit.Win{Replay: world.Replay{Rules: world.Lynx}})
	for _, want := range []string{"A*BC", "BCA*", "CA*", "C"} {
		d.Redo()
		expect(t, titles(d), want)
	}
	for range 4 {
		d.Undo()
	}
	expect(t, []any{titles(d), d.Level().At(at(0, 0)), d.UndoName()}, "[A*BC wall Keep a solution]")
}

func TestAddingARulesetAndTakingItAwayKeepsBlocksFacing(t *testing.T) {
	steam := []world.Ruleset{world.Steam}
	for _, block := range []string{"block", "block:E"} {
		l := worldtest.Level(t, "@..X", nil)
		edit.SetRulesets(l, steam)
		edit.Brush{Tile: tile(t, block)}.Paint(l, []world.Pos{at(1, 0)})
		before := l.Digest()
		edit.SetRulesets(l, []world.Ruleset{world.MS, world.Steam})
		classic, err := l.Classic()
		if err != nil {
			t.Fatal(err)
		}
		expect(t, classic.Upper[1].Tile(), "block") // with a facing, MS could not push it
		edit.SetRulesets(l, steam)
		expect(t, []any{l.At(at(1, 0)), l.Digest() == before}, "["+block+" true]")
	}
}

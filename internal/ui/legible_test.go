package ui

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// Launches from which everyScreen sets out.
var (
	fromTitle  = Launch{}
	fromLevel6 = Launch{Level: 6}
	fromAFight = Launch{Path: "view/fightview/testdata/courtyard.toml", Level: 1}
)

// everyScreen has ways to every screen. Each stop on a way is checked. A stop
// is a label to choose, a key after "#", or one of the deeds.
var everyScreen = []struct {
	from Launch
	way  string
}{
	{fromTitle, "Rules/#Escape/Guide/#Escape/Your data/#Escape/Settings/Display/Sound/Keys/Go north/Add a key"},
	{fromTitle, "Packs/#O/#Escape/The Long Way to the Parade/Ambush/#Escape/Replays/Par/Watch/#I/#J/#E/#E/#Escape/#C/!wait/#Enter"},
	{fromTitle, "Play/Skip/#Escape/#M/#Escape/#Escape/#G/#Escape/#H/!wait/#H/!win"},
	{fromTitle, "!long job"},
	{fromTitle, "The Tour/Type a seed/#Escape/Today's Tour/#O/Give up/Give up"},
	{fromLevel6, "#L/Scores/#Escape/#Escape/!open every level/Fights/!wait/#Enter/!wait/#Escape/#Escape/!fight"},
	{fromLevel6, "#V/#Shift+T/!wait/#B/#Delete/#M/#Escape/#L/#Escape/#K/#Enter/#Shift+K/#Escape/#O/#Escape/#F1"},
	{fromLevel6, "#Shift+M/#Escape/#Shift+V/!drop replays/#Escape/!drop a route/#Escape/Par/Watch/#Ctrl+E/Make a film (.gif)"},
	{fromAFight, "!east/!wait/#Slash/#Escape/#I/#I/#Shift+M/#End/#T"},
	{fromTitle, "Editor/New pack/#K/#L/#Escape/#Ctrl+S/#Escape/#H/#Escape/Level/Size: 17 × 13/#Escape/Menu/#Escape/#L/#K/#Escape/!drop a pack"},
	{Launch{Path: fromAFight.Path}, "#F2/List/Check/Fights/Another kind/#Escape/Turtle lab/!wait"},
}

var deeds = map[string]func(testing.TB, *uitest.Driver){
	"!wait": func(_ testing.TB, d *uitest.Driver) { d.Wait(300) },
	"!east": func(_ testing.TB, d *uitest.Driver) { d.Hold(6, input.East) },
	"!win": func(t testing.TB, d *uitest.Driver) {
		waitFor(t, d, "the win", func() bool { return d.Shows("Level complete") })
	},
	"!open every level": func(_ testing.TB, d *uitest.Driver) {
		d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	},
	"!fight": func(t testing.TB, d *uitest.Driver) {
		followHints(t, d)
		d.Wait(600)
	},
	"!long job": func(_ testing.TB, d *uitest.Driver) {
		d.Do(screen.Job{Title: "Checking the level's solutions", Step: func() bool { return false }, Progress: func() float32 { return 0.5 }})
	},
	"!drop a pack": func(t testing.TB, d *uitest.Driver) {
		d.Host.Dropped = []format.Input{format.OnDisk(filepath.Join(toyFiles(t), "toys.dat"))}
	},
	"!drop a route": func(_ testing.TB, d *uitest.Driver) {
		drop(d, "friend.json", []byte(`{"Moves":"RRDD"}`))
		d.Finish()
	},
	"!drop replays": func(t testing.TB, d *uitest.Driver) {
		pack, err := d.Library.Pack(library.BuiltIn()[0])
		if err != nil {
			t.Fatal(err)
		}
		out, err := format.WriteReplays("friend.toml", []world.Replay{format.Stamp(pack.Levels[0], pack.Levels[0].Solutions[0])})
		if err != nil {
			t.Fatal(err)
		}
		drop(d, "friend.toml", out.Files[0].Data)
	},
}

// walk follows the nth way. It calls glimpse as a key goes down, since a search may be
// over at once, and stay at the start and at each stop.
func walk(t testing.TB, n int, glimpse func(*uitest.Driver), stay func(d *uitest.Driver, stop int)) {
	visit := everyScreen[n]
	d := launchGame(t, store.InMemory(), visit.from)
	if visit.from.Level > 0 {
		skipStory(d)
	}
	stay(d, 0)
	for i, stop := range strings.Split(visit.way, "/") {
		switch stop[0] {
		case '!':
			deeds[stop](t, d)
		case '#':
			d.Devices.Down(must(input.ParseChord(stop[1:])))
			d.Wait(1)
			glimpse(d)
			d.Hold(0)
		default:
			d.ChooseByMouse(stop)
		}
		stay(d, i+1)
	}
}

func TestEveryScreenIsLegibleInASmallWindow(t *testing.T) {
	seen := map[string]bool{}
	see := func(d *uitest.Driver) { seen[screenName(d.Top())] = true }
	for n := range everyScreen {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			walk(t, n, see, func(d *uitest.Driver, stop int) {
				d.ExpectLegible(fmt.Sprintf("legible-%d-%02d", n, stop))
				see(d)
			})
		})
	}
	for _, name := range screensInSource(t) {
		if !seen[name] {
			t.Errorf("everyScreen has no way to %s", name)
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// screenName gives a screen's type, or that of the one which it wraps.
func screenName(s screen.Screen) string {
	v := reflect.ValueOf(s).Elem()
	if wrapped := v.FieldByName("Screen"); wrapped.Kind() == reflect.Interface {
		v = wrapped.Elem().Elem()
	}
	return v.Type().String()
}

// notScreens have a screen's method, but are parts of others or only wrap them.
var notScreens = map[string]bool{
	"sound.Player": true, "inspector.Inspector": true, "playback.Controls": true, "editor.page": true, "menus.download": true,
}

// screensInSource lists the types under this folder that have a screen's Update.
func screensInSource(t *testing.T) (names []string) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			f, ok := decl.(*ast.FuncDecl)
			if !ok || f.Recv == nil || f.Name.Name != "Update" || !strings.HasSuffix(types.ExprString(f.Type), "Context)") || f.Type.Params.NumFields() != 1 {
				continue
			}
			if name := file.Name.Name + "." + strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*"); !notScreens[name] {
				names = append(names, name)
			}
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d screens: %v", len(names), err)
	}
	return names
}

package ui

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/menus"
	"marchingorder/internal/world"
)

var (
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of the run of random input")
	monkeyMoves = flag.Int("monkey.moves", 3000, "the least number of random things to do")
)

// everyPlace lists where random input must get to: screens by their type, and the modes of the play screen.
const everyPlace = `
	menus.Title menus.packList menus.levelSelect menus.ambushDialog filepicker.browser data.page guide.guide
	settings.page settings.capture screen.Message screen.keyboard
	gameplay.Screen gameplay.story gameplay.pauseMenu gameplay.rulesMenu gameplay.result gameplay.waySearch
	fight inspector fightview.guide comparison.Screen comparison.orders replayviewer.Viewer replayviewer.list replayviewer.fileList
	workbench.Screen workbench.menu
	editor.startPage editor.Screen editor.packPage editor.saveDialog editor.shareDialog editor.resizer editor.foePicker lab.Lab`

func TestRandomInputReachesEveryScreenAndNeverCrashes(t *testing.T) {
	if testing.Short() {
		t.Skip("reaching every screen takes many thousands of moves")
	}
	const mostMoves = 400_000
	m := newMonkey(t, *monkeySeed)
	for m.moves < *monkeyMoves || len(m.unreached()) > 0 && m.moves < mostMoves {
		m.move()
	}
	if missed := m.unreached(); len(missed) > 0 {
		t.Errorf("%d moves never reached %v", m.moves, missed)
	}
	t.Logf("%d moves, by place: %v", m.moves, m.visits)
}

// A monkey uses the game at random, but is curious: it prefers what it has not yet tried where it is.
// Its host is a web page, which cannot quit, or write to the disk of whoever runs the test.
type monkey struct {
	*uitest.Driver
	t      *testing.T
	random *rand.Rand
	dir    string // of the files that it drops
	moves  int
	visits map[string]int
	tried  map[[2]string]int // by place and deed
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	t.Helper()
	m := &monkey{
		Driver: uitest.New(t, nil), t: t, random: rand.New(rand.NewPCG(seed, 0)), dir: toyFiles(t),
		visits: map[string]int{}, tried: map[[2]string]int{},
	}
	m.addFightFiles()
	m.Host.Page = monkeyPage
	if err := Start(m.Stack, Launch{}); err != nil {
		t.Fatal(err)
	}
	m.Wait(1)
	return m
}

const monkeyPage = "https://example.org/"

// addFightFiles adds a level with a fight at the first step, and a file of replays.
func (m *monkey) addFightFiles() {
	level := worldtest.Level(m.t, "....... @....RX .......", nil)
	level.Number, level.Party = 1, []world.Member{world.Leader, world.Archer, world.Mage}
	level.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 1, Y: 1}, {X: 0, Y: 0}, {X: 0, Y: 2}},
		Waves: []world.Wave{
			{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeBug}}, From: world.SideEast},
			{BeforeRound: 2, Troops: []world.Troop{{Foe: world.FoeEngine}}, From: world.SideEast},
		},
		Reward: world.Reward{Items: []world.Kind{world.KeyRed}},
	}}
	out, err := format.WritePack("fight.toml", format.PackOf(level))
	if err != nil {
		m.t.Fatal(err)
	}
	m.write("fight.toml", out.Files[0].Data)
	if out, err = format.WriteReplays("replays.toml", []world.Replay{format.Stamp(level, world.Replay{Rules: world.Lynx})}); err != nil {
		m.t.Fatal(err)
	}
	m.write("replays.toml", out.Files[0].Data)
}

func (m *monkey) write(name string, data []byte) {
	if err := os.WriteFile(filepath.Join(m.dir, name), data, 0o644); err != nil {
		m.t.Fatal(err)
	}
}

func (m *monkey) unreached() []string {
	return slices.DeleteFunc(strings.Fields(everyPlace), func(place string) bool { return m.visits[place] > 0 })
}

func (m *monkey) place() string {
	switch play, ok := m.Top().(*gameplay.Screen); {
	case ok && m.Shows("Close the inspector"):
		return "inspector"
	case ok && play.Game().Fight() != nil:
		return "fight"
	}
	top := reflect.ValueOf(m.Top()).Elem()
	if wrapped := top.FieldByName("Screen"); wrapped.Kind() == reflect.Interface {
		top = wrapped.Elem().Elem()
	}
	return top.Type().String()
}

func (m *monkey) move() {
	const deepest = 12
	place := m.place()
	m.moves++
	m.visits[place]++
	if len(m.Screens()) > deepest || place == "filepicker.browser" && !m.Shows(filepath.Base(filepath.Dir(m.dir))) {
		m.Home() // the rest of the disk is not the test's to open
		m.Wait(1)
		return
	}
	switch n := m.random.IntN(1000); {
	case n < 320:
		m.pressAKey(place)
	case n < 640:
		m.ClickAt(m.control(place))
	case n < 740:
		m.Pad(1 << m.random.IntN(20))
	case n < 790:
		p := m.control(place)
		m.Swipe(p, p)
	case n < 830:
		m.Swipe(m.anywhere(), m.anywhere())
	case n < 890:
		m.Drag(m.anywhere(), m.anywhere())
	case n < 920:
		m.Devices.Mouse, m.Devices.Wheel.Y = m.anywhere().Mul(m.Scale()), float32(m.random.IntN(13)-8)
		m.Wait(2)
	case n < 960:
		m.hold(30, input.East)
	case n < 980:
		m.Write(oneOf(m, "kite", "9999", "-1", "\x00é\u202e", `$MonsterPlacement("3FE");`))
	case n < 984:
		m.Resize(oneOf(m, 320, 390, 844, 1280, 1280, 1920), oneOf(m, 320, 390, 720, 720, 844, 1080))
	case n < 986:
		m.browse()
	case n < 992:
		m.startAfresh()
	default:
		m.drop()
	}
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

// curious picks a few of the deeds at random, and gives the index of the least tried.
func (m *monkey) curious(place string, deeds int, name func(int) string) int {
	const picks = 20
	best := m.random.IntN(deeds)
	for range picks {
		if i := m.random.IntN(deeds); m.tried[[2]string{place, name(i)}] < m.tried[[2]string{place, name(best)}] {
			best = i
		}
	}
	m.tried[[2]string{place, name(best)}]++
	return best
}

func (m *monkey) pressAKey(place string) {
	a := input.Action(m.curious(place, int(input.NumActions), func(i int) string { return input.Action(i).String() }))
	m.hold(1+m.random.IntN(3), a)
}

// hold holds an action's key, unless the monkey has given that key to another.
func (m *monkey) hold(updates int, a input.Action) {
	if len(m.In.Keymap()[a]) > 0 {
		m.Hold(updates, a)
	}
}

// control gives the place of something that has a label.
func (m *monkey) control(place string) paint.Point {
	labels := m.Labels()
	if len(labels) == 0 {
		return m.anywhere()
	}
	return labels[m.curious(place, len(labels), func(i int) string { return labels[i].Text })].Rect.Center()
}

func (m *monkey) anywhere() paint.Point {
	return paint.Pt(m.random.Float32()*m.Bounds().W, m.random.Float32()*m.Bounds().H)
}

// startAfresh goes back to the title, and from there perhaps into a level or the editor.
func (m *monkey) startAfresh() {
	m.Home()
	m.Wait(1)
	if m.random.IntN(4) > 0 {
		m.dropFile(oneOf(m, "toys.dat", "fight.toml", "fight.toml"))
		m.hold(1, oneOf(m, input.Edit, input.Edit, input.Confirm))
	}
}

// browse opens the file browser, which only the desktop has.
func (m *monkey) browse() {
	m.ChangeSettings(func(s *store.Settings) { s.LastFolder = m.dir })
	m.Host.Page = ""
	menus.PickPack(&m.Context)
	m.Host.Page = monkeyPage
	m.Wait(1)
}

// drop drops a toy file or one that the game has saved, and sometimes damages it first.
func (m *monkey) drop() {
	name := oneOf(m, "toys.dat", "toys.dat", "fight.toml", "fight.toml", "replays.toml", "cut.dat", "junk.dat", "notes.txt", "missing", ".")
	data, _ := os.ReadFile(filepath.Join(m.dir, name)) // some are meant to fail
	if saved := slices.Sorted(maps.Keys(m.Host.Saved)); len(saved) > 0 && m.random.IntN(4) == 0 {
		name = oneOf(m, saved...)
		data, name = slices.Clone(m.Host.Saved[name]), "saved-"+name
		m.write(name, data)
	}
	if len(data) > 0 && m.random.IntN(4) == 0 {
		data[m.random.IntN(len(data))] = byte(m.random.UintN(128))
		name = "damaged-" + name
		m.write(name, data)
	}
	m.dropFile(name)
}

func (m *monkey) dropFile(name string) {
	m.Host.Dropped = []format.Input{format.OnDisk(filepath.Join(m.dir, name))}
	m.Wait(2)
}

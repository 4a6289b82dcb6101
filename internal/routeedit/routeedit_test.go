package routeedit

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func open(tb testing.TB, picture string, rules world.Ruleset) *Editor {
	tb.Helper()
	e, err := New(worldtest.Level(tb, picture, worldtest.Key{'e': "ball:E", 'b': "blob:E"}), rules, world.Setup{})
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// finish does all the playing that is due.
func (e *Editor) finish() *Report {
	for !e.Settle() || !e.Examine() {
		continue
	}
	return e.Route().Report()
}

func (e *Editor) walk(tb testing.TB, ways string) {
	tb.Helper()
	for _, way := range ways {
		d, _ := world.ParseDir(string(way))
		if err := e.Press(world.Pressing(d.Control())); err != nil {
			tb.Fatal(err)
		}
	}
	e.finish()
}

func complete(tb testing.TB, t *Intake, err error) {
	tb.Helper()
	for err == nil && !t.Advance() {
		continue
	}
	if err == nil {
		err = t.Finish()
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func (e *Editor) paste(tb testing.TB, text string) *Report {
	tb.Helper()
	t, err := e.Paste(text)
	complete(tb, t, err)
	return e.finish()
}

func TestOnePressIsOneMove(t *testing.T) {
	for rules, want := range map[world.Ruleset]string{world.MS: "E E:6 E:2 S", world.Lynx: "E E:10 E S", world.Steam: "E E:30 E S -:3"} {
		e := open(t, "@.___.. ######X", rules)
		e.walk(t, "EEES")
		if got := e.Copy(); got != want || e.finish().End.Outcome != world.Won {
			t.Errorf("under %v the route is %q, which is %v; want %q", rules, got, e.finish().End.Outcome, want)
		}
	}
}

func TestAClickIsTheWholeWalk(t *testing.T) {
	e := open(t, "@.... ....X", world.MS)
	if err := e.Press(world.Input{Kind: world.ClickAt, X: 3}); err != nil {
		t.Fatal(err)
	}
	if e.walk(t, "ES"); e.Copy() != "at(3,0):12 E S" || e.finish().End.Outcome != world.Won {
		t.Errorf("the route is %q", e.Copy())
	}
}

func TestBothNotationsPasteAsTheSameMoves(t *testing.T) {
	for rules, texts := range map[world.Ruleset][]string{
		world.MS:    {"2E - S", "RR--D", "r-r-\r\n--d", "\ufeffe e -\ts\n"},
		world.Lynx:  {"2E - S", "RR----D", "r---r-------d---"},
		world.Steam: {"2E - S", "rrrrrrrr----dddd", "r---r-------d---"},
	} {
		for _, text := range texts {
			e := open(t, "@.. ##X", rules)
			if report := e.paste(t, text); report.End.Outcome != world.Won || !strings.HasPrefix(e.Copy(), "2E - S") {
				t.Errorf("under %v, %q gives %q, which is %v", rules, text, e.Copy(), report.End.Outcome)
			}
		}
	}
}

func TestABadPasteSaysWhereAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"3E 2Z N": `word 2, "2Z"`, "RRUx": "character 4", " \n": "no moves", "200000E": "limit of 100000", "E:9000000": "limit",
	} {
		e := open(t, "@.X", world.MS)
		if _, err := e.Paste(text); err == nil || !strings.Contains(err.Error(), want) || e.Edits() > 0 {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestTheTailSurvivesAnEditAndSaysWhereItGoesAstray(t *testing.T) {
	e := open(t, "@...~ ...#. ...X#", world.Lynx)
	e.walk(t, "EESSE")
	e.MoveTo(1, false)
	e.walk(t, "E")
	if r := e.finish(); r.Astray != 2 || r.Got != (world.Pos{X: 3}) || r.Meant != (world.Pos{X: 2}) {
		t.Errorf("it is astray at move %d, at %v for %v", r.Astray, r.Got, r.Meant)
	}
	e.walk(t, "E")
	if r := e.finish(); r.End.Cause != world.Drowned || r.Played != 4 || e.Copy() != "4E 2S E" {
		t.Errorf("%q is %v after %d moves", e.Copy(), r.End.Outcome, r.Played)
	}
	e.walk(t, "WW")
	if r := e.finish(); r.End.Outcome != world.Won || r.Astray >= 0 {
		t.Errorf("mended, it is %v and astray at %d", r.End.Outcome, r.Astray)
	}
}

func TestVariationsThatMeetSayWhichIsAhead(t *testing.T) {
	e := open(t, "@.$.X .....", world.MS)
	e.walk(t, "SENEEE")
	e.Branch()
	e.MoveTo(0, false)
	e.MoveTo(3, true)
	e.walk(t, "E")
	if m, ok := e.Meeting(0); !ok || m != (Meeting{Move: 1, At: world.Pos{X: 1}, Lead: 8, Exact: true}) {
		t.Errorf("the shortcut meets at %+v", m)
	}
	e.Branch()
	e.MoveTo(99, true)
	e.walk(t, "SEEN") // round the chip
	e.MoveTo(99, false)
	if m, _ := e.Meeting(0); m.At != (world.Pos{X: 1, Y: 1}) || m.Lead != 0 {
		t.Errorf("without the chip it still meets at %+v", m)
	}
	e.Choose(1)
	if e.Remove(); fmt.Sprint(e.Tree()) != "[{0 0 0} {1 1 0}]" || e.Variations()[1].Name != "Variation 2" {
		t.Errorf("the tree is %v", e.Tree())
	}
}

func TestSavedWorkFromTwoCopiesComesTogether(t *testing.T) {
	var files [][]byte
	for _, ways := range []string{"E", "S"} {
		e := open(t, "@.. ..X", world.Steam)
		e.walk(t, "E")
		e.Branch()
		e.walk(t, ways)
		e.SetSetup(world.Setup{BlobModifier: 9})
		e.SaveState("a \"name\" é")
		data, err := e.Encode()
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, data)
	}
	e := open(t, "@.. ..X", world.Steam)
	for _, data := range append(files, files[0]) {
		if err := e.Load(data); err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprint(e.Tree(), len(e.States()), e.Copy(), e.Route().Setup.BlobModifier); got != "[{0 0 0} {1 1 0} {2 1 0}] 22E9" {
		t.Errorf("together they are %s", got)
	}
	for _, bad := range []string{"version = 2", "current = 3", "[[variation]]\nroute = 'junk'", "\xff"} {
		if e.Load([]byte(bad)) == nil || len(e.Variations()) != 3 {
			t.Errorf("%q was taken", bad)
		}
	}
}

// straight plays moves with no cleverness.
func straight(e *Editor, moves []Move, extra int) *play.Run {
	run, _ := play.Start(e.level, e.rules, e.Route().Setup)
	for i, m := range moves {
		if i == len(moves)-1 && extra > 0 {
			m.Steps = extra
		}
		for step := 0; step < m.Steps && canTake(run, inputAt(m, step)); step++ {
			run.Step(inputAt(m, step))
		}
	}
	return run
}

func TestAnyEditingLeavesTheBoardAtTheCursor(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		e := open(t, "@..__.$ .#.>.O. b.~..e. ....=.X", rapid.SampledFrom(world.Rulesets()).Draw(r, "rules"))
		for range rapid.IntRange(1, 40).Draw(r, "edits") {
			n, flag := rapid.IntRange(0, 20).Draw(r, "n"), rapid.Bool().Draw(r, "flag")
			actions := []func(){
				func() { _ = e.Press(world.Pressing(world.Compass()[n%4].Control())) }, func() { _ = e.Wait(n + 1) },
				func() { e.paste(t, "RRD-L") }, func() { e.MoveTo(n, flag) }, func() { e.StepBy(flag) },
				func() { e.Delete(flag) }, func() { e.Stretch(flag) }, func() { e.Undo() }, func() { e.Redo() },
				e.Branch, func() { e.Remove() }, func() { e.Choose(n % len(e.Variations())) },
				func() { e.SetSetup(world.Setup{Seed: uint32(n)}) }, func() { e.Examine() }, func() { e.finish(); e.Play() },
			}
			actions[rapid.IntRange(0, len(actions)-1).Draw(r, "action")]()
		}
		report, at := e.finish(), e.Cursor()
		if want := straight(e, e.Route().Moves[:at.Move+min(at.Steps, 1)], at.Steps); e.Shown().Hash() != want.Hash() || e.Shown().Status() != want.Status() {
			r.Fatalf("at %v of %q the board is not that of straight play", at, e.Copy())
		}
		replay := e.Played().Replay()
		if got, _ := play.Verify(e.level, &replay); got.Status != report.End || !replay.Aided {
			r.Fatalf("%q is reported as %+v, and verifies as %+v", e.Copy(), report.End, got.Status)
		}
		data, err := e.Encode()
		again := open(t, "@X", e.rules)
		if err != nil || again.Load(data) != nil || !again.Route().equal(e.Route()) {
			r.Fatalf("%q comes back from saving as %q (%v)", e.Copy(), again.Copy(), err)
		}
	})
}

func TestPublicSolutionsComeInAsTidyMovesThatStillWin(t *testing.T) {
	pack, err := format.OpenPackFile(corpus.Path(t, "classic/packs/CCLP1.dat"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"CCLP1-ms.tws", "CCLP1-lynx.tws"} {
		set, err := format.ReadReplays(name, corpus.Read(t, "classic/solutions/"+name), pack)
		if err != nil {
			t.Fatal(err)
		}
		for level, replays := range set.ByLevel {
			want, _ := play.Verify(level, &replays[0])
			e, _ := New(level, replays[0].Rules, world.Setup{})
			intake, err := e.Bring("Public", NoParent, &replays[0], 0)
			if complete(t, intake, err); e.finish().End != want.Status {
				t.Errorf("%s, level %d: it ends %+v, want %+v", name, level.Number, e.finish().End, want.Status)
			}
		}
	}
}

// BenchmarkEditAtTheStart times how long the new ending of a ten-minute route takes to be known, among 80 monsters.
func BenchmarkEditAtTheStart(b *testing.B) {
	const walls = "################################"
	picture := "@.." + walls[3:] + " " + walls + strings.Repeat(" #e........b.........e.........e#", 20)
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		b.Run(rules.String(), func(b *testing.B) {
			e := open(b, picture, rules)
			e.paste(b, strings.Repeat("E W ", 10*60*5/2))
			e.MoveTo(0, false)
			cputest.Loop(b, func() {
				if !e.Delete(false) {
					_ = e.Wait(4)
				}
				if report := e.finish(); report.End.Ticks < 10*60*20 {
					b.Fatalf("it ends after %d ticks", report.End.Ticks)
				}
			})
		})
	}
}

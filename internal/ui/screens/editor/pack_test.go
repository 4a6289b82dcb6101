package editor

import (
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// lettered makes a pack with a level for each letter.
func lettered(letters string) *world.Pack {
	pack := &world.Pack{Title: "Letters"}
	for i, letter := range letters {
		l := edit.Room(pack)
		l.Title, l.Number = string(letter), i+1
		pack.Levels = append(pack.Levels, l)
	}
	return pack
}

func arranging(t *testing.T, letters string) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, lettered(letters), 0)
	d.Wait(2)
	d.Press(input.EditPack)
	return d
}

func (d designer) expectOrder(want string) {
	d.T.Helper()
	got := ""
	for _, l := range d.editor().doc.Pack().Levels {
		got += l.Title[:1]
	}
	if got != want {
		d.T.Fatalf("the levels are %s, want %s", got, want)
	}
}

func (d designer) clickWith(key input.Key, label string) {
	d.T.Helper()
	place := d.Find(label).Center()
	d.Devices.Keys, d.Devices.Mouse, d.Devices.Click[0] = []input.Key{key}, place.Mul(d.Scale()), true
	d.Wait(1)
	d.Devices.Click[0] = false
	d.Wait(1)
	d.Devices.Keys = nil
	d.Wait(1)
}

func TestSeveralLevelsArePickedAndMoved(t *testing.T) {
	d := arranging(t, "ABCDEF")
	d.Click("Pick level 2")
	d.clickWith(ebiten.KeyControlLeft, "4. D")
	d.Expect("2 of 6 picked")
	d.ExpectLegible("levels-picked")
	d.Drag(d.Find("4. D").Center(), d.Find("6. F").Center())
	d.expectOrder("ACEFBD")
	d.Click("Earlier")
	d.expectOrder("ACEBDF")
	d.Click("Move to")
	d.Write("1")
	d.Key("Enter")
	d.expectOrder("BDACEF")
	d.Click("Duplicate")
	d.expectOrder("BDBDACEF")
	d.clickWith(ebiten.KeyShiftLeft, "6. C")
	d.Click("Delete")
	d.expectOrder("BDEF")
	if d.Key("Ctrl+Z"); d.Shows("picked") {
		t.Error("the picks outlived an undo, which gave their places to other levels")
	}
	d.expectOrder("BDBDACEF")
}

func TestLevelsArePickedWithKeysAndFingers(t *testing.T) {
	d := arranging(t, "ABCD")
	d.Press(input.ToolOption, input.Right, input.Right, input.ToolOption)
	d.Resize(390, 844)
	d.Tap("Pick level 2")
	d.Expect("3 of 4 picked")
	d.Picture("levels-phone")
	d.Tap("Later")
	d.expectOrder("DABC")
}

func TestSomeLevelsOfAFileAreImported(t *testing.T) {
	d := arranging(t, "AB")
	out, err := format.WritePack("more.dat", lettered("WXYZ"))
	if err != nil {
		t.Fatal(err)
	}
	drop := func() {
		d.Host.Dropped = []format.Input{{FS: fstest.MapFS{"more.dat": {Data: out.Files[0].Data}}, Name: "more.dat"}}
		d.Wait(2)
	}
	drop()
	d.Click("2. X")
	d.Click("4. Z")
	d.ExpectLegible("import")
	d.Click("Import 2 levels")
	d.expectOrder("AXZB")
	d.Click("Later")
	d.expectOrder("ABXZ")
	drop()
	d.Click("Import them all")
	d.expectOrder("ABXWXYZZ")
}

func TestTheWholePackIsCheckedAndItsWinsKept(t *testing.T) {
	pack := &world.Pack{}
	for i, picture := range []string{"@.X", "@#X", "@.X u.."} {
		l := worldtest.Level(t, picture, nil)
		l.Title, l.Number, l.MadeFor = picture[:3], i+1, []world.Ruleset{world.MS, world.Lynx}
		pack.Levels = append(pack.Levels, l)
	}
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, pack, 0)
	d.Wait(2)
	d.Press(input.EditPack, input.CheckLevel)
	d.Until("All checked")
	d.Expect("MS 2 of 3 Lynx 2 of 3 Steam 2 of 3", "Solved", "Adapted", "No way", "Problems: 1")
	d.ExpectLegible("audit")
	d.Click("Keep the new wins (4)")
	d.Expect("All checked", "Keep the new wins (0)")
	for i, level := range d.editor().doc.Pack().Levels {
		if want := []int{2, 0, 2}[i]; len(level.Solutions) != want {
			t.Errorf("level %d has %d solutions, want %d", i+1, len(level.Solutions), want)
		}
	}
	d.Click("3. @.X")
	d.Until("Lynx Won in")
	if d.Key("Ctrl+Z"); len(d.editor().doc.Pack().Levels[0].Solutions) > 0 {
		t.Error("one undo did not take back all the wins")
	}
}

func TestAFolderOfSeveralPacksAsksWhich(t *testing.T) {
	d, files := arranging(t, "A"), fstest.MapFS{}
	for name, letters := range map[string]string{"one.dat": "X", "two.dat": "Y"} {
		out, err := format.WritePack(name, lettered(letters))
		if err != nil {
			t.Fatal(err)
		}
		files["packs/"+name] = &fstest.MapFile{Data: out.Files[0].Data}
	}
	d.Host.Dropped = []format.Input{{FS: files, Name: "packs"}}
	d.Wait(2)
	d.Click("two.dat")
	d.expectOrder("AY")
}

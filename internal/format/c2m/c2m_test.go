package c2m

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func sec(tag, body string) string { return string(appendSection(nil, tag, []byte(body))) }

var start = sec(tagVersion, "7\x00")

// withCell makes a level of a player and one more cell.
func withCell(cell string) string { return start + sec(tagMap, "\x02\x01\x16\x02\x01"+cell) }

var plain = withCell("\x01")

func read(t *testing.T, data string) *world.Level {
	t.Helper()
	l, warning, err := Read([]byte(data))
	if err != nil || warning != nil {
		t.Fatalf("%q: %v", data, errors.Join(err, warning))
	}
	return l
}

var cells = map[string]string{
	"\x26\x6D\x12\x16\x02\x76\x05\x01": "player:S canopy thin-wall:E key-red floor:NS", // C2M 4.4
	"\x6D\x01\x33\xFD\x7F\x26\x02":     "bug:E thin-wall:N no-sign key-red wall",
	"\x00":                             "floor",
	"\x01junk":                         "floor",
	"\x26\x27\x6D\x11\x1D\x01":         "thin-wall:ES key-blue",
	"\x76\x01\x78\x22\x00\x00\x01\x01": "floor:E:E",
	"\x76\xFF\x02":                     "wall",
	"\x76\x01\x26\x01":                 "key-red",
	"\x76\xF3\x50":                     "steel-wall:NE",
	"\x76\x02\x43":                     "clone-machine",
	"\x81\x03\x05\x76\x02\x44":         "frame-block:W:NS clone-machine:E",
	"\x76\x07\x70":                     "custom-wall:3",
	"\x76\x41\x71":                     "letter:65",
	"\x77\x51\x24\x4F":                 "railroad:NE+EW:EW:S",
	"\x5C":                             "gate-not:N",
	"\x76\x15\x5C":                     "gate-nand:E",
	"\x76\x27\x5C":                     "gate-counter:9",
	"\x76\x43\x5C":                     "gate-latch-mirrored:W",
	"\x76\x18\x5C":                     "floor",
}

func TestCells(t *testing.T) {
	for data, want := range cells {
		if got := read(t, withCell(data)).Cells[1].String(); got != want {
			t.Errorf("% X: got %q, want %q", data, got, want)
		}
	}
}

var sections = []struct {
	name, data string
	set        func(*world.Level)
}{
	{"bytes after the end", sec(tagEnd, "\x00") + "\r\n", func(*world.Level) {}},
	{"the last counts", sec(tagTitle, "a") + sec(tagTitle, "Zo\xEB\x1b\x00x"), func(l *world.Level) { l.Title = "Zoë" }},
	{"unread sections", sec("LXCM", "x") + sec("RDNY", ""), func(l *world.Level) {
		l.Sections = []world.Section{{Tag: "LXCM", Body: []byte("x")}, {Tag: "RDNY"}}
	}},
	{"short options", sec(tagOptions, "\x2C\x01\x01"), func(l *world.Level) { l.Seconds, l.Options.View = 300, world.View9 }},
	{"odd options", sec(tagOptions, "\x00\x00\x09\x01\x01\x01"+strings.Repeat("x", 16)+"\x02\x02\x09more"), func(l *world.Level) {
		l.Options = world.SteamOptions{View: world.View10, Blobs: world.BlobsExtraRandom, CC1Boots: true, HideWires: true, HideMap: true, ForbidEdit: true}
	}},
	{"hints", sec(tagNotes, "Hello.\r\n[CLUE] dropped\r\none\r\ntwo\r\n[CLUE]\n[CLUE]\r\nnot closed"), func(l *world.Level) {
		l.Notes, l.Hints = "Hello.\nnot closed", []string{"one\ntwo", ""}
	}},
	{"brackets in a hint", sec(tagNotes, "[CLUE]\nPress [Q].\n[CLUE]"), func(l *world.Level) { l.Hints = []string{"Press [Q]."} }},
	{"small letters", sec(tagNotes, "[clue]\na\n[clue]"), func(l *world.Level) { l.Notes = "[clue]\na\n[clue]" }},
	{"jet life", sec(tagNotes, "[JETLIFE]3[CLUE]\na\n[JETLIFE] \n-12"), func(l *world.Level) { l.Options.JetLife, l.Hints = -12, []string{"a"} }},
	{"jet life with no number", sec(tagNotes, "[JETLIFE]3[JETLIFE]x"), func(l *world.Level) { l.Notes = "x" }},
	{"script", sec(tagNotes, "[CLUE]\na\n[COM]1 enter ="), func(l *world.Level) { l.Notes, l.Hints = "[COM]1 enter =", []string{"a"} }},
	{"a replay too short to be one", sec(tagReplay, "\x00\x00"), func(*world.Level) {}},
}

func TestSections(t *testing.T) {
	for _, tc := range sections {
		want := read(t, plain)
		tc.set(want)
		if got := read(t, plain+tc.data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", tc.name, got, want)
		}
	}
	if o := read(t, plain).Options; o != (world.SteamOptions{View: world.View10, Blobs: world.BlobsFourPatterns}) {
		t.Errorf("with no options: %+v", o)
	}
}

func TestRefusedFiles(t *testing.T) {
	for _, tc := range []struct {
		data, want string
		kind       fault.Kind
	}{
		{plain[len(start):], "not a C2M", fault.Malformed},
		{start, "no map", fault.Malformed},
		{plain + "TITL\xFF\xFF\xFF\xFF", "runs past the end", fault.Malformed},
		{plain + "TIT", "inside a section's header", fault.Malformed},
		{start + sec(tagMap, "\x00\x05"), "0 by 5", fault.Malformed},
		{start + sec(tagMap, "\xFF\xFF\x01"), "only 1 bytes", fault.Malformed},
		{withCell("\x26"), "ends at cell 1,0", fault.Malformed},
		{start + sec(tagPackedMap, "\x05\x00\x03a"), "ends after 0 of its 5", fault.Malformed},
		{start + sec(tagPackedMap, "\x05\x00\x01a\x84\x00"), "0 bytes back", fault.Malformed},
		{start + sec(tagPackedMap, "\x05\x00\x01a\x84\x02"), "2 bytes back", fault.Malformed},
		{start + sec(tagPackedMap, "\x02\x00\x01a\x84\x01"), "more than its 2", fault.Malformed},
		{withCell("\x53\x00\x01"), "code 53 at cell 1,0", fault.Unsupported},
		{withCell("\xD0"), "code D0", fault.Unsupported},
		{withCell("\x33\x00\x33\x00\x01"), "two creatures", fault.Unsupported},
		{start + sec(tagMap, "\x01\x01\x01"), "no player", fault.Unsupported},
		{plain + strings.Repeat(sec("MORE", ""), 1000), "1000 sections", fault.TooBig},
		{plain + sec(tagTitle, strings.Repeat("a", 1<<20)), "bytes of text", fault.TooBig},
	} {
		if _, _, err := Read([]byte(tc.data)); !errors.Is(err, tc.kind) || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q and %v", err, tc.want, tc.kind)
		}
	}
}

var replays = map[string]string{
	"\x00\x00\xFF\x00\x10\x21\x00\x03\x08\x07\x00": "N 255, 43 long: 0=1 33=0 36=2 43=0", // C2M 6.5
	"\x00\x07\x00\x05\x10\x00\x61\xFF\x00\x01\x02": "W 0, 5 long: 5=112",
	"\x00\x00\x00\x00\x04\xFC\x80\x00\x04\x0A\x04": "N 0, 262 long: 0=8",
	"\x00\x00\x00\x01\x02\x09":                     "N 0, 1 long: 1=4",
}

func TestReplays(t *testing.T) {
	for data, want := range replays {
		r := read(t, plain+sec(tagReplay, data)).Solution(world.Steam)
		got := fmt.Sprintf("%v %d, %d long:", r.Setup.RandomForce, r.Setup.BlobModifier, r.Steps-Grace)
		for _, in := range r.Inputs {
			got += fmt.Sprintf(" %d=%d", in.Step, in.Input.Controls)
		}
		if got != want {
			t.Errorf("% X: got %q, want %q", data, got, want)
		}
	}
}

func TestDamagedReplayLeavesTheLevel(t *testing.T) {
	for _, replay := range []string{sec(tagPackedReplay, "\x09\x00"), sec(tagReplay, strings.Repeat("\xFC", 70_000)), sec(tagReplay, strings.Repeat("\x00", 3<<20))} {
		if l, warning, err := Read([]byte(plain + replay)); err != nil || warning == nil || len(l.Solutions) > 0 {
			t.Errorf("warning %v, error %v", warning, err)
		}
	}
}

func TestPacking(t *testing.T) {
	if got, err := unpack([]byte("\x0A\x00\x03\x01\x02\x03\x86\x02\x01\x09left over")); string(got) != "\x01\x02\x03\x02\x03\x02\x03\x02\x03\x09" {
		t.Errorf("the example of C2M 3.2 gives % X (%v)", got, err)
	}
	proptest.Check(t, func(t *rapid.T) {
		data := bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 0, 300).Draw(t, "piece"), rapid.IntRange(1, 20).Draw(t, "times"))
		if got, err := unpack(pack(data)); !slices.Equal(got, data) {
			t.Fatalf("got % X (%v)", got, err)
		}
	})
}

func TestMapTooBigToPack(t *testing.T) {
	l := world.NewLevel(world.MaxSide, world.MaxSide)
	for i := range l.Cells {
		l.Cells[i][0].Kind = world.Chip
	}
	l.Cells[0][0] = world.Tile{Kind: world.Player, Dir: world.South}
	data, err := Write(l)
	if err != nil || !slices.Equal(read(t, string(data)).Cells, l.Cells) {
		t.Errorf("the map changed (%v)", err)
	}
}

func TestWriteRefuses(t *testing.T) {
	if _, err := Write(worldtest.Level(t, "@x", worldtest.Key{'x': "splash"})); !strings.Contains(fmt.Sprint(err), "no code for") {
		t.Errorf("a splash gives %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for cell := range cells {
		f.Add([]byte(withCell(cell)))
	}
	for _, tc := range sections {
		f.Add([]byte(plain + tc.data))
	}
	for replay := range replays {
		f.Add([]byte(plain + sec(tagPackedReplay, string(pack([]byte(replay))))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, _, err := Read(data)
		if err != nil {
			return
		}
		if data, err = Write(l); errors.Is(err, fault.TooBig) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		if again := read(t, string(data)); !reflect.DeepEqual(again, l) {
			t.Errorf("\n got %+v\nwant %+v", again, l)
		}
	})
}

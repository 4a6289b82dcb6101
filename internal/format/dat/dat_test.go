package dat

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

const (
	head      = "\x01\x00\x68\x01\x24\x00\x01\x00" // level 1, 360 seconds, 36 chips
	bareFloor = "\xFF\xFF\x00\xFF\xFF\x00\xFF\xFF\x00\xFF\xFF\x00\xFF\x04\x00"
)

func counted(s string) string { return string(appendCounted(nil, []byte(s))) }

// level makes a record. The length that it states for its fields is wrong, as real ones may be.
func level(upper, fields string) string {
	return head + counted(upper) + counted(bareFloor) + "\x07\x00" + fields
}

func file(records ...string) []byte {
	var levels [][]byte
	for _, r := range records {
		levels = append(levels, []byte(r))
	}
	return Join(world.MS, levels)
}

func read(t *testing.T, data []byte) *world.Pack {
	t.Helper()
	pack, err := Read("a.dat", data, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestRefusedFiles(t *testing.T) {
	for _, tc := range []struct {
		data, want string
		kind       fault.Kind
	}{
		{"hello!", "signature is wrong", fault.Malformed},
		{"\xAC\xAA\x02", "inside its header", fault.Malformed},
		{"\xAC\xAA\x02\x02\x01\x00", "AC AA 02 02", fault.Malformed},
		{"\xAC\xAA\x02\x00\x00\x00", "no levels", fault.Malformed},
		{"\xAC\xAA\x02\x00\x01\x00", "after 0 of its 1", fault.Malformed},
		{"\xAC\xAA\x02\x00\xFF\xFF" + strings.Repeat("\x00\x00", 0xFFFF), "3072 levels", fault.TooBig},
	} {
		if _, err := Read("a.dat", []byte(tc.data), Options{}); !errors.Is(err, tc.kind) || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%.8q: got %v, want %q", tc.data, err, tc.want)
		}
	}
}

func TestDamagedLevelKeepsItsPlace(t *testing.T) {
	good := level(bareFloor, "")
	for bad, want := range map[string]string{
		"":                                 "offset 0x8: the record is only 0 bytes long",
		"\x00" + good[1:]:                  "offset 0x8: the level's number is 0",
		good[:6] + "\x02" + good[7:]:       "offset 0xe: unknown map kind 2",
		head + "\xFF\x00":                  "offset 0x10: the upper layer overruns the record",
		head + counted("") + "\x09\x00":    "offset 0x12: the lower layer overruns the record",
		level("\xFF\x05", ""):              "offset 0x10: the upper layer ends inside a run",
		head + counted("") + counted("\n"): "offset 0x15: the record ends before its fields",
	} {
		levels := read(t, file(bad, good)).Levels
		if got := fmt.Sprint(levels[0].Problem); got != "a.dat: level 1, "+want || levels[1].Problem != nil {
			t.Errorf("got %q and %v, want %q and a good level", got, levels[1].Problem, want)
		}
	}
}

func TestFileOfTheWrongLength(t *testing.T) {
	good := level(bareFloor, "")
	whole := file(good, good)
	if p := read(t, whole[:len(file(good))]); len(p.Levels) != 1 || len(p.Warnings) != 1 {
		t.Errorf("cut between levels: %d levels, warnings %v", len(p.Levels), p.Warnings)
	}
	if p := read(t, whole[:len(whole)-1]); p.Levels[0].Problem != nil || p.Levels[1].Problem == nil {
		t.Errorf("cut inside a level: problems %v and %v", p.Levels[0].Problem, p.Levels[1].Problem)
	}
	if p := read(t, append(whole, "junk"...)); len(p.Levels) != 2 || len(p.Warnings) != 0 {
		t.Errorf("with bytes after: %d levels, warnings %v", len(p.Levels), p.Warnings)
	}
}

var layers = []struct{ name, upper, first, last string }{
	{"a run of none", "\xFF\x00\x01\x02" + bareFloor, "chip", "floor"},
	{"too many codes", bareFloor[:12] + "\xFF\xFF\x01\x03", "floor", "wall"},
	{"too few", "\x6C", "player:N", "void"},
	{"the code FF", "\xFF\x01\xFF" + bareFloor, "picture:255", "floor"},
}

func TestLayers(t *testing.T) {
	for _, tc := range layers {
		cells := read(t, file(level(tc.upper, ""))).Levels[0].Cells
		if cells[0].String() != tc.first || cells[1023].String() != tc.last {
			t.Errorf("%s: runs from %v to %v", tc.name, cells[0], cells[1023])
		}
	}
}

var fields = []struct {
	name, data string
	set        func(*world.Level)
}{
	{"none", "", func(*world.Level) {}},
	{"overrides", "\x01\x02\x09\x00\x02\x02\x07\x00", func(l *world.Level) { l.Seconds, l.ChipsNeeded = 9, 7 }},
	{"short overrides", "\x01\x01\x09\x02\x01\x07", func(*world.Level) {}},
	{"password", "\x06\x06\xD3\xD7\xD4\xDD\x00\xD3", func(l *world.Level) { l.Password = "JNMD" }},
	{"plain password", "\x08\x05ABCD\x00", func(l *world.Level) { l.Password = "ABCD" }},
	{"both passwords", "\x06\x01\xD3\x08\x01A", func(l *world.Level) { l.Password = "J" }},
	{"text", "\x09\x05Zo\xEB\x00x\x07\x04a\r\nb", func(l *world.Level) { l.Author, l.Hint = "Zoë", "a\nb" }},
	{"control codes", "\x03\x04a\x1b\nb", func(l *world.Level) { l.Title = "a b" }},
	{"overrun", "\x03\x50abc", func(l *world.Level) { l.Title = "abc" }},
	{"unknown and twice", "\x0A\x02\x01\x01\x63\x01x\x0A\x02\x02\x02", func(l *world.Level) { l.Monsters = []world.Pos{{X: 2, Y: 2}} }},
	{"odd monsters", "\x0A\x05\x40\x01\x40\x01\x09", func(l *world.Level) { l.Monsters = []world.Pos{{X: 64, Y: 1}, {X: 64, Y: 1}} }},
	{"links", "\x04\x0C\x01\x7F\x02\x00\x03\x00\x04\x00\x09\x09\x01\x00\x05\x08\x05\x00\x06\x00\x07\x00\x08\x00", func(l *world.Level) {
		l.Traps = []world.Link{{Button: pos(1, 2), Target: pos(3, 4)}}
		l.Cloners = []world.Link{{Button: pos(5, 6), Target: pos(7, 8)}}
	}},
}

func TestFields(t *testing.T) {
	for _, tc := range fields {
		want := &world.Level{Number: 1, Width: 32, Height: 32, Seconds: 360, ChipsNeeded: 36, Listed: true, Linked: true}
		tc.set(want)
		got := read(t, file(level(bareFloor, tc.data))).Levels[0]
		if got.Cells = nil; !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", tc.name, got, want)
		}
	}
}

func TestFixLynx(t *testing.T) {
	var records []string
	for n := range 149 {
		records = append(records, string([]byte{byte(n + 1)})+level(strings.Repeat("\x02", 1024), "")[1:])
	}
	data := file(records...)
	pack, _ := Read("CHIPS.DAT", data, Options{FixLynx: true})
	const layerStart = 10
	if got := pack.Levels[87].Cells[0x148-layerStart].String(); len(pack.Levels) != 148 || pack.Levels[144].Number != 146 || got != "thin-wall:E" {
		t.Errorf("%d levels, the 145th numbered %d, and the patched cell is %s", len(pack.Levels), pack.Levels[144].Number, got)
	}
	if !slices.Equal(data, file(records...)) {
		t.Error("the caller's bytes were changed")
	}
	records[126] = level(bareFloor, "")
	if pack, _ := Read("other.dat", file(records...), Options{FixLynx: true}); len(pack.Levels) != 149 || pack.Levels[87].Cells[0x148-layerStart][0].Kind != world.Chip {
		t.Error("a pack that the patches do not fit was changed")
	}
}

func TestWriteRefuses(t *testing.T) {
	for want, change := range map[string]func(*world.Level){
		"slime":       func(l *world.Level) { l.Cells[1][0].Kind = world.Slime },
		"void":        func(l *world.Level) { l.Cells[1][0].Kind = world.Void },
		"above 65535": func(l *world.Level) { l.Seconds = 70000 },
	} {
		l := worldtest.Level(t, "@.", nil)
		change(l)
		if _, err := WriteLevel(l); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, tc := range layers {
		f.Add(file(level(tc.upper, "")))
	}
	for _, tc := range fields {
		f.Add(file(level(bareFloor, tc.data), ""))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, err := Read("a.dat", data, Options{FixLynx: true})
		if err != nil {
			return
		}
		for _, l := range slices.DeleteFunc(pack.Levels, func(l *world.Level) bool { return l.Problem != nil }) {
			record, err := WriteLevel(l)
			if err != nil {
				t.Fatal(err)
			}
			again := read(t, file(string(record))).Levels[0]
			l.Password = Password(l)
			if again.Digest() != l.Digest() {
				t.Errorf("level %d changed in writing", l.Number)
			}
		}
	})
}

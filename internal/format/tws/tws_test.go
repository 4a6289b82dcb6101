package tws

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/world"
)

const (
	lynxHeader = signature + "\x01\x00\x00\x00"
	// Level 7, flags 83, random floors west, stepping 4, a seed with bit 31 set, and 3100 ticks.
	replayHead = "\x07\x00ABCD\x83\x21\x05\x00\x00\x80\x1C\x0C\x00\x00"
	sevenMoves = "\x09\x38\x7A\x02\x37\x54\x01\x07\x77\x01\x00" // Formats 4.8
)

func record(body string) string { return string(appendRecord(nil, []byte(body))) }

func press(step int32, c world.Controls) world.TimedInput {
	return world.TimedInput{Step: step, Input: world.Pressing(c)}
}

func TestExample(t *testing.T) {
	f, err := Read("a.tws", []byte(lynxHeader+record(replayHead+sevenMoves)))
	want := &world.Replay{
		Rules: world.Lynx, Number: 7, Password: "ABCD", Steps: 3102,
		Setup: world.Setup{Seed: 5, Stepping: 4, RandomForce: world.West},
		Inputs: []world.TimedInput{
			press(0, world.GoSouth), press(4, world.GoSouth), press(8, world.GoEast), press(12, world.GoNorth),
			press(32, world.GoNorth|world.GoEast), {Step: 38, Input: world.Input{Kind: world.ClickBy, X: 3, Y: -2}}, press(3039, world.GoWest),
		},
	}
	if err != nil || !reflect.DeepEqual(f.Records[0].Replay, want) {
		t.Fatalf("got %+v (%v)", f.Records[0].Replay, err)
	}
	if got := string(appendMoves(nil, want.Inputs)); got != sevenMoves {
		t.Errorf("written as % X", got)
	}
}

var good = record(replayHead + "\x01")

// Each file gives its set name, its records as numbers with their moves' ticks, and its warnings.
var files = []struct{ name, data, want string }{
	{"no records", lynxHeader, ""},
	{"extra header", signature + "\x02\xFF\xFF\x02xx" + good, "7@0"},
	{"padding and end mark", lynxHeader + record("") + good + "\xFF\xFF\xFF\xFFjunk", "7@0"},
	{"set name", lynxHeader + record(strings.Repeat("\x00", 16)+"a.dac\x00") + good, "a.dac 7@0"},
	{"password only", lynxHeader + record("\x09\x00WXYZ"), "9"},
	{"another tool's bits", lynxHeader + record(replayHead+"\x23\x00\x00\xF0"), "7@1"},
	{"bad length", lynxHeader + good + record("abc") + good, "7@0 a.tws: offset 0x1d: no record is 3 bytes long"},
	{"cut short", lynxHeader + good + good[:9], "7@0 a.tws: offset 0x1d: the file ends inside a record"},
	{"cut move", lynxHeader + record(replayHead+"\x02") + good, "7@0 a.tws: level 7, offset 0x1c: the record ends inside a move"},
	{"opposite keys", lynxHeader + record(replayHead+"\xB3\x00"), "a.tws: level 7, offset 0x1c: 5 is not a command"},
	{"beyond the clicks", lynxHeader + record(replayHead+"\x33\x2F"), "a.tws: level 7, offset 0x1c: 377 is not a command"},
	{"too long", lynxHeader + record(replayHead+"\xE3\xFF\xFF\x0F"), "a.tws: level 7, offset 0x1c: past the limit of 8388607 ticks in a replay"},
	{"bad direction", lynxHeader + record(replayHead[:7]+"\x04"+replayHead[8:]+"\x01"), "a.tws: level 7, offset 0x13: 4 is not a direction of random force floors"},
}

func TestRecords(t *testing.T) {
	for _, tc := range files {
		f, err := Read("a.tws", []byte(tc.data))
		if err != nil {
			t.Fatalf("%s: %v", tc.name, err)
		}
		got := f.SetName
		for _, r := range f.Records {
			if got += fmt.Sprintf(" %d", r.Number); r.Replay != nil {
				got += fmt.Sprintf("@%d", r.Replay.Inputs[0].Step)
			}
		}
		for _, w := range f.Warnings {
			got += " " + w.Error()
		}
		if got = strings.TrimSpace(got); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestRefusedFiles(t *testing.T) {
	for data, kind := range map[string]fault.Kind{
		"nonsense":                     fault.Malformed,
		signature + "\x01\x00\x00\x01": fault.Malformed,
		signature + "\x03\x00\x00\x00": fault.Unsupported,
		lynxHeader + record(replayHead+strings.Repeat("\x00", 3<<20)): fault.TooBig,
		lynxHeader + strings.Repeat(record("\x01\x00ABCD"), 100_002):  fault.TooBig,
	} {
		if _, err := Read("a.tws", []byte(data)); !errors.Is(err, kind) {
			t.Errorf("%.10q: got %v, want it %v", data, err, kind)
		}
	}
}

func TestAnyMovesSurviveWriting(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var moves []world.TimedInput
		step := int32(-1)
		for range rapid.IntRange(1, 12).Draw(t, "moves") {
			step += 1 + rapid.SampledFrom([]int32{0, 3, 3, 3, 4, 7, 8, 1023, 1024, 2047, 2048, 1<<18 - 1, 1 << 18}).Draw(t, "gap")
			in := world.Pressing(rapid.SampledFrom(keys[:]).Draw(t, "keys"))
			if reach := rapid.Int8Range(-9, 9); rapid.IntRange(0, 3).Draw(t, "click") == 3 {
				in = world.Input{Kind: world.ClickBy, X: reach.Draw(t, "x"), Y: reach.Draw(t, "y")}
			}
			moves = append(moves, world.TimedInput{Step: step, Input: in})
		}
		if got, err := decodeMoves(appendMoves([]byte(replayHead), moves)); !slices.Equal(got, moves) {
			t.Fatalf("got %v (%v), want %v", got, err, moves)
		}
	})
}

func TestWrite(t *testing.T) {
	write := func(password string, inputs ...world.Input) ([]byte, error) {
		replay := &world.Replay{Steps: 10}
		for i, in := range inputs {
			replay.Inputs = append(replay.Inputs, world.TimedInput{Step: int32(i), Input: in})
		}
		return Write(&File{Rules: world.MS, Records: []Record{{1, password, replay}}})
	}
	for _, in := range []world.Input{world.Pressing(0), {Kind: world.ClickAt}, {Kind: world.ClickBy, X: 10}, {Kind: world.Round}} {
		if _, err := write("ABCD", in); err == nil {
			t.Errorf("wrote %+v", in)
		}
	}
	if _, err := write("ABC"); err == nil {
		t.Error("wrote a short password")
	}
	data, _ := write("ABCD")
	if f, _ := Read("a.tws", data); len(f.Records) != 1 || f.Records[0].Replay.Inputs[0].Step < 10 {
		t.Errorf("a replay with no moves came back as %+v", f)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(lynxHeader + record(replayHead+sevenMoves)))
	for _, tc := range files {
		f.Add([]byte(tc.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read("a.tws", data)
		if err != nil {
			return
		}
		file.Records = slices.DeleteFunc(file.Records, func(r Record) bool { return Check(Record{r.Number, r.Password, nil}) != nil })
		if data, err = Write(file); err != nil {
			t.Fatal(err)
		}
		again, err := Read("a.tws", data)
		if err != nil || len(again.Warnings) > 0 || !slices.EqualFunc(again.Records, file.Records, func(a, b Record) bool { return reflect.DeepEqual(a, b) }) {
			t.Errorf("got %+v (%v), want %+v", again, err, file)
		}
	})
}

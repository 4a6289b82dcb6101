package share

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// versionOne is the code of sample, as the first version wrote it.
const versionOne = "MOL1.ePmw8b5OwuoEt8yi4hKF4JLUgmK4HYYGBlhM51J20FPRs40AGW6sp6cMFwepQYSuMTh0QaHmqsSFlqhQ0pKRjiF63BkqJIESTiwXIAAA___t9S00"

func sample(tb testing.TB) *world.Level {
	l := worldtest.Level(tb, "####### #@.$.=X #..e..# #######", worldtest.Key{'e': "ball:E"})
	l.Title, l.Seconds = "First Steps", 100
	l.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 2, Y: 1}},
		Waves:    []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeBear, Number: world.Dice{Plus: 1}}}}},
	}}
	return l
}

func TestACodeIsFoundHoweverItIsPasted(t *testing.T) {
	solved := sample(t)
	solved.Solutions = []world.Replay{{Rules: world.MS}}
	code, err := Encode(solved)
	if err != nil || url.QueryEscape(code) != code {
		t.Fatalf("code %q is not safe in a link, or: %v", code, err)
	}
	for _, text := range []string{
		versionOne, code, " " + code + "\r\n", "https://example.org/MOLE/#play=" + code + "&rules=ms",
		code[:30] + "\n  " + code[30:], "Try <" + code + ">!",
		code + " a", code + " is", code + " fun", code + " mine",
	} {
		got, err := Decode(text)
		if d := cmp.Diff(sample(t), got); err != nil || d != "" || !Contains(text) {
			t.Errorf("%q: error %v, -want +got:\n%s", text, err, d)
		}
	}
}

func TestBadCodes(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		kind       fault.Kind
		says       string
	}{
		{"none", "MOL.", fault.Malformed, "no code"},
		{"cut short", versionOne[:len(versionOne)-3], fault.Malformed, "cut short"},
		{"mistyped", versionOne[:40] + "AA" + versionOne[42:], fault.Malformed, "mistyped"},
		{"newer", "MOL2.abc", fault.Unsupported, "newer game"},
		{"long", "MOL1." + strings.Repeat("A", MaxCodeLength+1), fault.TooBig, "characters"},
		{"bomb", pack(make([]byte, 8*MaxLevelBytes)), fault.TooBig, "bytes in a shared level"},
		{"not a level", pack([]byte("title = 'x'")), fault.Malformed, `no "map"`},
	} {
		if _, err := Decode(tc.text); !errors.Is(err, tc.kind) || !strings.Contains(err.Error(), tc.says) {
			t.Errorf("%s: error %v, want one that is %v and says %q", tc.name, err, tc.kind, tc.says)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(versionOne)
	f.Add("map = '@X'")
	f.Fuzz(func(t *testing.T, text string) {
		// Few mutations of a code pass its checksum, so try the text as a file too.
		for _, code := range []string{text, pack([]byte(text))} {
			level, err := Decode(code)
			if err != nil || level.Problem != nil {
				continue
			}
			if code, err = Encode(level); err != nil {
				t.Fatal(err)
			}
			if again, err := Decode(code); err != nil || again.Digest() != level.Digest() {
				t.Fatalf("the level changes on being shared again (%v)", err)
			}
		}
	})
}

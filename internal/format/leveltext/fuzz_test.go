package leveltext_test

import (
	"testing"

	"marchingorder/internal/format/leveltext"
)

const liveFight = `party = ["leader", "archer"]
map = "@!.V*.X"
legend = {"!" = "floor", V = "floor"}
[[encounter]]
triggers = "!"
field = "live"
goal = "guard"
targets = "V"
hearts = [2, 3]
par = 4
monsters = ["2 teeth", "soldier"]
`

func FuzzLevel(f *testing.F) {
	if _, err := leveltext.ReadLevel("", []byte(liveFight)); err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(liveFight))
	f.Add(fixture(f, "level.toml"))
	f.Add([]byte("map = '@X'\nsolution = [{rules = 'ms', moves = 'E', carry.time = 1}]"))
	f.Add([]byte("damaged = 'why'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		leveltext.Sniff(data)
		l, err := leveltext.ReadLevel("", data)
		rewritten, rewriteErr := leveltext.ReplaceSolutions("", data, nil)
		if err != nil {
			return
		}
		written := *l
		written.OtherComments = nil // a writer drops them, and says so
		roundTrip(t, &written)
		l.Solutions = nil
		got, err := leveltext.ReadLevel("", rewritten)
		if d := diff(l, got); rewriteErr != nil || err != nil || d != "" {
			t.Fatalf("without its solutions: errors %v and %v, -want +got:\n%s", rewriteErr, err, d)
		}
	})
}

func FuzzReplays(f *testing.F) {
	f.Add(fixture(f, "replays.toml"))
	f.Fuzz(func(t *testing.T, data []byte) {
		want, err := leveltext.ReadReplays("", data)
		if err != nil {
			return
		}
		if data, err = leveltext.WriteReplays(want); err != nil {
			t.Fatal(err)
		}
		got, err := leveltext.ReadReplays("", data)
		if d := diff(want, got); err != nil || d != "" {
			t.Fatalf("error %v, -written +read:\n%s", err, d)
		}
	})
}

func FuzzPack(f *testing.F) {
	f.Add(string(fixture(f, "pack/pack.toml")), string(fixture(f, "pack/welcome.toml")))
	f.Fuzz(func(t *testing.T, packFile, level string) {
		if pack, err := leveltext.ReadPack(folder("pack.toml", packFile, "welcome.toml", level)); err == nil {
			if _, err := new(leveltext.PackWriter).Write(pack); err != nil {
				t.Fatal(err)
			}
		}
	})
}

package cli_test

import (
	"os"
	"strings"
	"testing"

	"marchingorder/internal/cli"
	"marchingorder/internal/format"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// writeCorridor saves a level, and a recording of keys that wins it, in a new working folder.
func writeCorridor(t *testing.T) {
	t.Chdir(t.TempDir())
	level := worldtest.Level(t, "@..x", worldtest.Key{'x': "exit"})
	level.Title = "Corridor"
	var keys []world.TimedInput
	for step := range int32(30) {
		keys = append(keys, world.TimedInput{Step: step, Input: world.Pressing(world.GoEast * world.Controls(min(step/5, 1)))})
	}
	for _, rules := range world.MainRulesets() {
		level.Solutions = append(level.Solutions, format.Stamp(level, world.Replay{Rules: rules, Inputs: keys, Steps: 99}))
	}
	levelFile, err := format.WritePack("level.toml", format.PackOf(level))
	if err != nil {
		t.Fatal(err)
	}
	keysFile, err := format.WriteReplays("keys.toml", level.Solutions)
	if err != nil || format.Save(levelFile, format.SaveOptions{}) != nil || format.Save(keysFile, format.SaveOptions{}) != nil {
		t.Fatal("cannot save the fixtures: ", err)
	}
}

func expectCommand(t *testing.T, line string, wantStatus int, wantText string) {
	t.Helper()
	var output strings.Builder
	if status := cli.Main(strings.Fields(line), nil, &output, &output, nil); status != wantStatus || !strings.Contains(output.String(), wantText) {
		t.Errorf("game %s: status %d, want %d and %q in:\n%s", line, status, wantStatus, wantText, &output)
	}
}

func TestConvert(t *testing.T) {
	writeCorridor(t)
	for _, step := range []struct {
		line   string
		status int
		text   string
	}{
		{"convert level.toml a.dat", 0, "a.dat: The map is padded with wall to 32 by 32 (level 1)"},
		{"convert level.toml a.c2m", 0, "Solutions for MS and Lynx are dropped"},
		{"convert a.c2m folder", 0, ""},
		{"convert folder a.zip", 0, ""},
		{"verify --json a.zip", 0, `"rules":"steam","outcome":"won"`},
		{"convert keys.toml a.tws", 2, "name its pack with --pack"},
		{"convert keys.toml a.tws --pack level.toml", 0, "replays for Lynx are left out"},
		{"verify --json a.dat a.tws", 0, `"rules":"ms","outcome":"won"`},
		{"convert level.toml --rules lynx b.tws", 0, ""},
		{"convert b.tws b.toml", 0, ""},
		{"convert b.toml c.tws", 0, ""},
		{"verify --json a.dat c.tws", 0, `"rules":"lynx","outcome":"won"`},
		{"convert a.zip d.tws", 2, "cannot hold a Steam replay"},
		{"convert a.dat d.tws", 2, "a.dat: there are no replays"},
		{"convert a.tws d.dat", 2, "replays can be written as"},
		{"convert a.dat d.toml --pack a.dat", 2, "--pack goes with a file of replays"},
		{"convert a.dat d.toml --level 2", 2, "there is no level 2"},
		{"convert a.dat ./a.dat", 2, "already there"},
		{"convert gone.dat a.dat", 2, "gone.dat: "},
		{"convert a.dat a.zip/d.dat", 2, "cannot be saved"},
	} {
		expectCommand(t, step.line, step.status, step.text)
	}
}

func TestTileWorldAcceptsConvertedKeys(t *testing.T) {
	writeCorridor(t)
	expectCommand(t, "convert level.toml a.dat", 0, "")
	for _, rules := range []string{"ms", "lynx"} {
		expectCommand(t, "convert keys.toml a.dac.tws --force --pack level.toml --rules "+rules, 0, "")
		dat, _ := os.ReadFile("a.dat")
		tws, err := os.ReadFile("a.dac.tws")
		if err != nil {
			t.Fatal(err)
		}
		if valid, invalid := tworld.Verify(t, dat, tws); valid != 1 || invalid != 0 {
			t.Errorf("%s: %d valid and %d invalid", rules, valid, invalid)
		}
	}
}

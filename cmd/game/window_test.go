//go:build linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/desktest"
	"marchingorder/internal/world"
)

// With this set, the test program is the game itself.
const asGame = "MARCHING_ORDER_TEST_AS_GAME"

func TestMain(m *testing.M) {
	if os.Getenv(asGame) != "" {
		main()
	}
	os.Exit(m.Run())
}

func game(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asGame+"=1", "DISPLAY=", "WAYLAND_DISPLAY=")
	return cmd
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	cmd := game(t, "--data-dir", t.TempDir())
	out, _ := cmd.CombinedOutput() // it must fail
	if cmd.ProcessState.ExitCode() != 2 || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte("cannot open a window")) {
		t.Errorf("exit status %d, and output:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestSubcommandsNeedNoDisplay(t *testing.T) {
	out, err := game(t, "verify", "--json", "--level", "1").CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte(`"outcome":"won"`)) {
		t.Errorf("%v:\n%s", err, out)
	}
}

func TestWinSwitchRulesAndWinAgainInARealWindow(t *testing.T) {
	path := filepath.Join(corpus.Root(t), "cmd", "game", "testdata", "corridor.toml")
	pack, err := format.OpenPackFile(path)
	if err != nil {
		t.Fatal(err)
	}
	level := pack.Levels[0]
	slot := func(rules world.Ruleset) store.Slot { return store.Slot{Pack: pack.Digest(), Rules: rules} }

	// Under nohup the game would inherit an ignored SIGHUP, and rightly outlive it. A handler is not inherited.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	cmd := game(t, "--rules", "ms", "--level", "1", path)
	d := desktest.Open(t, cmd)
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		record := func() store.Record { return d.Saves().Record(slot(rules), level.Digest(), 1) }
		d.Await("the level under "+rules.Title(), func() bool { return record().Reached })
		d.Tap("Down")
		d.HoldUntil("Right", "a win under "+rules.Title(), func() bool { return record().Unaided.Won })
		d.Tap("m", "Down", "Return") // the next ruleset in the menu
	}
	d.Await("Original Lynx", func() bool { return d.Saves().Settings().Rules == world.LynxOriginal })
	d.Tap("Down")
	if err := cmd.Process.Signal(syscall.SIGHUP); err != nil { // as when its terminal is closed
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("the game did not close cleanly: %v", err)
	}

	saves := d.Saves()
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		win := saves.Wins(slot(rules).Key(level.Digest()))[0]
		result, err := play.Verify(level, &win.Replay.Replay)
		if err != nil || result.Outcome != world.Won || result.Score(1) != win.Score || win.Replay.Rules != rules {
			t.Errorf("%v: the saved win scores %d, and replays as %+v, %v", rules, win.Score, result, err)
		}
	}
	left := saves.Unfinished(slot(world.LynxOriginal).Key(level.Digest()))[0]
	if result, err := play.Verify(level, &left.Replay.Replay); err != nil || result.Player != (world.Pos{X: 1, Y: 2}) {
		t.Errorf("the attempt left on closing ends at %v (%v), want one step south of the start", result.Player, err)
	}
}

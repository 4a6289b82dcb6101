//go:build platforms && linux

package main

import (
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/desktest"
	"marchingorder/internal/testkit/pulsetest"
	"marchingorder/internal/world"
)

// A listener has a level open in a real window, and an ear at the sound device.
type listener struct {
	*desktest.Desk
	*pulsetest.Speaker
	game  *exec.Cmd
	level *world.Level
	slot  store.Slot
}

func listenTo(t *testing.T, file string, music, effects int) listener {
	t.Helper()
	path := filepath.Join("testdata", file)
	pack, err := format.OpenPackFile(path)
	if err != nil {
		t.Fatal(err)
	}
	l := listener{
		Desk: desktest.New(t), Speaker: pulsetest.New(t), game: game(t, "--rules", "lynx", "--level", "1", path),
		level: pack.Levels[0], slot: store.Slot{Pack: pack.Digest(), Rules: world.Lynx},
	}
	saves := l.Saves()
	saves.ChangeSettings(func(s *store.Settings) { s.MusicVolume, s.EffectsVolume = music, effects })
	if err := saves.Flush(); err != nil {
		t.Fatal(err)
	}
	l.Connect(l.game)
	l.Start(l.game)
	l.Await("the level", func() bool { return l.record().Reached })
	l.AwaitPlayer()
	return l
}

func (l listener) record() store.Record { return l.Saves().Record(l.slot, l.level.Digest(), 1) }

// winCorridor sounds a key, a chip, a door, a socket and the fanfare, one on top of another.
func (l listener) winCorridor() {
	l.Tap("Down")
	l.HoldUntil("Right", "a win", func() bool { return l.record().Unaided.Won })
	l.Next(2 * time.Second)
}

// expectVolume holds that half a volume gives a quarter of the amplitude, which the ear takes for about half.
func expectVolume(t *testing.T, peakAt func(t *testing.T, volume int) float32) {
	var full, half float32
	t.Run("full", func(t *testing.T) { full = peakAt(t, store.MaxVolume) })
	t.Run("half", func(t *testing.T) { half = peakAt(t, store.MaxVolume/2) })
	t.Logf("the peak is %.3f at full volume, and %.3f at half", full, half)
	if full < 0.1 || half < 0.2*full || half > 0.3*full {
		t.Error("want at least 0.1, and a quarter of that")
	}
}

func TestSoundOfMusicObeysItsVolume(t *testing.T) {
	expectVolume(t, func(t *testing.T, volume int) float32 {
		return listenTo(t, "corridor.toml", volume, 0).First(5 * time.Second).Peak()
	})
}

func TestSoundOfAnEffectObeysItsVolume(t *testing.T) {
	expectVolume(t, func(t *testing.T, volume int) float32 {
		l := listenTo(t, "corridor.toml", 0, volume)
		if l.Next(2 * time.Second); l.Heard().Peak() != 0 {
			t.Error("there is sound before any move")
		}
		l.Tap("Up") // into the wall
		return l.First(time.Second).Peak()
	})
}

func TestSoundIsSilentAtNoVolume(t *testing.T) {
	l := listenTo(t, "corridor.toml", 0, 0)
	if l.winCorridor(); l.Heard().Peak() != 0 {
		t.Errorf("the peak is %v", l.Heard().Peak())
	}
}

func TestSoundDoesNotClipAtFullVolume(t *testing.T) {
	l := listenTo(t, "corridor.toml", store.MaxVolume, store.MaxVolume)
	l.First(time.Second)
	l.winCorridor()
	peak := l.Heard().Peak()
	if t.Logf("the peak is %.3f", peak); peak > 0.95 {
		t.Error("want room to spare below 1")
	}
}

func TestSoundHasNoGapDuringASearch(t *testing.T) {
	l := listenTo(t, "warehouse.toml", store.MaxVolume, 0)
	l.First(time.Second)
	l.Tap("h")
	gap := l.Next(10 * time.Second).LongestGap()
	l.Shot("searching")
	if t.Logf("the longest silence is %v", gap); gap > time.Millisecond {
		t.Error("that would be heard")
	}

	// Only if the search is still going does the first key move nobody, and the attempt stay unaided.
	l.Tap("Down", "Escape", "Up")
	if err := l.game.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := l.game.Wait(); err != nil {
		t.Fatal(err)
	}
	attempts := l.Saves().Unfinished(l.slot.Key(l.level.Digest()))
	if len(attempts) != 1 {
		t.Fatalf("%d attempts are saved", len(attempts))
	}
	result, err := play.Verify(l.level, &attempts[0].Replay.Replay)
	if err != nil || result.Player != (world.Pos{X: 1, Y: 2}) || attempts[0].Replay.Aided {
		t.Errorf("the search did not last: the attempt is %+v, and ends at %v (%v)", attempts[0], result.Player, err)
	}
}

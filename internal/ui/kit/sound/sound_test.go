package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/sound/synth"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// peak listens for a while, and gives the loudest sample.
func peak(t *testing.T, p *Player, seconds float32) (loudest float32) {
	t.Helper()
	stream := make([]byte, 4*int(seconds*synth.SampleRate))
	if n, err := p.mixer.Read(stream); n != len(stream) || err != nil {
		t.Fatalf("read %d of %d bytes: %v", n, len(stream), err)
	}
	for ; len(stream) > 0; stream = stream[4:] {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(stream))
		loudest = max(loudest, sample, -sample)
	}
	return loudest
}

func TestEveryEventIsHeardAndDiesAway(t *testing.T) {
	p := New()
	p.mixer.SetVolumes(1, 0)
	for kind := world.CommandTaken + 1; kind < world.NumEventKinds; kind++ {
		p.Events([]world.Event{{Kind: kind}}, world.Pos{})
		if loudest := peak(t, p, 4); !(loudest > 0.02 && loudest < 0.95) {
			t.Errorf("event %d peaks at %v", kind, loudest)
		}
		if after := peak(t, p, 0.1); after > 0.001 {
			t.Errorf("event %d is still at %v after four seconds", kind, after)
		}
	}
}

func TestEveryTunePlaysAndLoops(t *testing.T) {
	for name, file := range tuneFiles {
		p := New()
		tune, err := p.readTunes([]string{file})
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		p.mixer.SetVolumes(0, 1)
		p.Music(name)
		if first, again := peak(t, p, tune.Length+3), peak(t, p, 2); !(first < 0.95 && again > 0.1) {
			t.Errorf("%s peaks at %v, and at %v the second time round", file, first, again)
		}
	}
}

func TestEveryChapterHasItsOwnTune(t *testing.T) {
	pack, err := format.OpenPack(levels.Files, "campaign")
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range pack.Levels {
		if tuneFiles[level.Chapter] == "" {
			t.Errorf("%q has none", level.Chapter)
		}
	}
}

// listener is a screen that only updates a player.
type listener struct{ *Player }

func (l listener) Update(c *screen.Context) { l.Player.Update(c) }

func TestCaptionsAndVolumesFollowTheSettings(t *testing.T) {
	p := New()
	d := uitest.New(t, listener{p})
	d.ChangeSettings(func(s *store.Settings) { s.Captions, s.EffectsVolume = true, 0 })
	p.Events([]world.Event{{Kind: world.Splashed}}, world.Pos{})
	d.Wait(2)
	d.Expect("splash")
	if loudest := peak(t, p, 1); loudest != 0 {
		t.Errorf("at volume 0 it peaks at %v", loudest)
	}
}

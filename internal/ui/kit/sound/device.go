package sound

import (
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"marchingorder/internal/ui/kit/sound/synth"
)

// Listen sends the player's stream to the speakers, once they are ready: in a
// browser, at the first gesture. With no sound device the game plays in silence,
// which is why this does not use Ebitengine's audio, whose failure ends the game.
func (p *Player) Listen() {
	const delay = 50 * time.Millisecond
	go func() {
		if !mayHaveDevice() {
			return
		}
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: synth.SampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
			BufferSize: delay, ApplicationName: "Marching Order",
		})
		if err != nil {
			return
		}
		if <-ready; device.Err() != nil {
			return
		}
		p.mixer.Hush() // what was asked for while nobody could hear
		p.speaker = device.NewPlayer(&p.mixer)
		p.speaker.SetBufferSize(4 * int(synth.SampleRate*delay/time.Second))
		p.speaker.Play()
	}()
}

// mayHaveDevice keeps ALSA from filling the terminal with complaints on a Linux
// machine that plainly has neither a sound card nor a sound server.
func mayHaveDevice() bool {
	if runtime.GOOS != "linux" || os.Getenv("PULSE_SERVER") != "" {
		return true
	}
	for _, path := range []string{
		"/dev/snd/controlC*", "/etc/asound.conf", filepath.Join(os.Getenv("HOME"), ".asoundrc"),
		filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse"), filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pipewire-*"),
	} {
		if found, _ := filepath.Glob(path); len(found) > 0 {
			return true
		}
	}
	return false
}

package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"marchingorder/internal/ui/sound/synth"
)

// Listen sends the player's stream to the speakers, once they are ready: in a
// browser, at the first gesture. With no sound device the game plays in silence,
// which is why this does not use Ebitengine's audio, whose failure ends the game.
func (p *Player) Listen() {
	const delay = 50 * time.Millisecond
	go func() {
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

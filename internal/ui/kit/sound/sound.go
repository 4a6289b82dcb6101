// Package sound turns what happens in the game into effects, music and captions.
package sound

import (
	"embed"
	"hash/crc32"
	"strings"

	"github.com/ebitengine/oto/v3"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/sound/synth"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

//go:embed tunes/*.txt
var scores embed.FS

// tuneFiles gives the score for each name that screens ask for.
var tuneFiles = map[string]string{
	"title": "title", "fight": "fight", "boss": "boss", "finale": "finale",
	"The Nursery Floor": "nursery", "The Scullery": "scullery", "The Music Box": "musicbox",
	"The Ark": "ark", "The Clock Tower": "clock", "The Battlements": "battlements",
	"The Moat Gardens": "gardens", "The Toy Town": "town", "The Parade Ground": "ground",
}

// medley is played, one tune after another, in levels that have no tune of their own.
var medley = []string{"nursery", "scullery", "musicbox", "ark", "clock", "battlements", "gardens", "town", "ground"}

// A Player is the game's screen.Sound. It makes a stream, which Listen sends to the speakers.
type Player struct {
	mixer   synth.Mixer
	speaker *oto.Player // kept so that it is not collected
	band    synth.Band
	effects [world.NumEventKinds]effect
	cues    map[widget.Cue][]synth.Note
	music   string
	updates int

	captions [3]caption // the newest first
}

type caption struct {
	text  string
	until int
}

// New makes a player that is silent until its first Update.
func New() *Player {
	o := orchestra{synth.NewBand()}
	return &Player{band: o.band, effects: o.effects(), cues: o.cues(), music: "none"}
}

// Cue plays a sound of the interface.
func (p *Player) Cue(cue widget.Cue) { p.mixer.Play(p.cues[cue], 1) }

// Events plays the sounds of one step, softer for what is further from the player.
func (p *Player) Events(events []world.Event, player world.Pos) {
	const inView = 5
	for _, event := range events {
		e := &p.effects[event.Kind]
		if e.notes == nil || p.updates < e.next {
			continue
		}
		e.next = p.updates + e.gap
		dx, dy := event.Pos.X-player.X, event.Pos.Y-player.Y
		p.mixer.Play(e.notes, inView/float32(max(dx, -dx, dy, -dy, inView)))
		if e.caption != "" {
			p.show(e.caption)
		}
	}
}

func (p *Player) show(text string) {
	const captionUpdates = 100
	if p.captions[0].text != text {
		copy(p.captions[1:], p.captions[:])
	}
	p.captions[0] = caption{text, p.updates + captionUpdates}
}

// Music changes the tune, unless it is playing already.
func (p *Player) Music(name string) {
	if name == p.music {
		return
	}
	p.music = name
	files := medley
	if file, ok := tuneFiles[name]; ok {
		files = []string{file}
	} else if strings.HasPrefix(name, screen.AnyTune) {
		files = medley[crc32.ChecksumIEEE([]byte(name))%uint32(len(medley)):][:1]
	}
	tune, _ := p.readTunes(files) // a test reads every score
	p.mixer.Loop(tune)
}

// readTunes joins scores end to end.
func (p *Player) readTunes(files []string) (*synth.Tune, error) {
	var all synth.Tune
	for _, file := range files {
		text, err := scores.ReadFile("tunes/" + file + ".txt")
		if err != nil {
			return nil, err
		}
		tune, err := p.band.ReadScore(string(text))
		if err != nil {
			return nil, err
		}
		for _, n := range tune.Notes {
			n.Start += all.Length
			all.Notes = append(all.Notes, n)
		}
		all.Length += tune.Length
	}
	return &all, nil
}

// Update follows the settings and draws the captions. Call it once an update, over every screen.
func (p *Player) Update(c *screen.Context) {
	const musicShare = 0.7 // so that effects are heard over it
	p.updates++
	music := musicShare * loudness(c.Settings.MusicVolume)
	if c.In.Unfocused {
		music = 0
	}
	p.mixer.SetVolumes(loudness(c.Settings.EffectsVolume), music)
	if !c.Settings.Captions {
		return
	}
	corner := c.Bounds().Inset(widget.Gap)
	for _, line := range p.captions {
		if p.updates < line.until {
			pill := corner.CutBottom(32)
			pill = pill.CutLeft(c.TextWidth(line.text, widget.Body)+24).InsetXY(0, 2)
			c.Round(pill, 8, paint.Color(0x000000d0))
			c.Text(line.text, pill, widget.Body.Centered())
		}
	}
}

// loudness squares a volume, since the ear hears ratios.
func loudness(volume int) float32 {
	return float32(volume*volume) / (store.MaxVolume * store.MaxVolume)
}

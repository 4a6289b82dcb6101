// Package synth makes the game's sounds and music from notes, as they are
// played, so that they add almost nothing to the download.
package synth

import "math"

// SampleRate is the number of samples a second, in one channel.
const SampleRate = 44100

// An Instrument is a timbre and an envelope. Times are in seconds.
type Instrument struct {
	wave    *wave   // nil for noise, which a note's pitch filters
	Attack  float32 // to full loudness
	Decay   float32 // to about a third; 0 holds the note
	Release float32 // likewise, once the note is over
	Vibrato float32 // as a fraction of the pitch
	// Ring is a second partial, at this multiple of the pitch, that dies sooner than the first.
	Ring float32
}

const waveLength = 1024

type wave [waveLength + 1]float32

func harmonics(levels ...float64) *wave {
	var w wave
	sum := 0.0
	for _, level := range levels {
		sum += level
	}
	for i := range w {
		for n, level := range levels {
			w[i] += float32(level / sum * math.Sin(2*math.Pi*float64((n+1)*i)/waveLength))
		}
	}
	return &w
}

// at reads the wave at a phase that wraps round with its 32 bits.
func (w *wave) at(phase uint32) float32 {
	const fractionBits = 22
	i, fraction := phase>>fractionBits, float32(phase%(1<<fractionBits))/(1<<fractionBits)
	return w[i] + (w[i+1]-w[i])*fraction
}

// A Band is the instruments, by the names that scores use.
type Band map[string]*Instrument

// NewBand builds the instruments.
func NewBand() Band {
	sine := harmonics(1)
	return Band{
		"fife":     {wave: harmonics(1, 0.2, 0.08), Attack: 0.025, Release: 0.04, Vibrato: 0.004},
		"cornet":   {wave: harmonics(1, 0.7, 0.45, 0.25, 0.12, 0.05), Attack: 0.02, Decay: 1.5, Release: 0.04, Vibrato: 0.003},
		"clarinet": {wave: harmonics(1, 0.03, 0.45, 0.02, 0.15), Attack: 0.03, Release: 0.05, Vibrato: 0.002},
		"horn":     {wave: harmonics(1, 0.45, 0.15, 0.05), Attack: 0.015, Decay: 0.3, Release: 0.04},
		"tuba":     {wave: harmonics(1, 0.6, 0.3, 0.1), Attack: 0.012, Decay: 0.35, Release: 0.05},
		"bells":    {wave: sine, Attack: 0.001, Decay: 0.45, Release: 0.35, Ring: 2.76},
		"comb":     {wave: harmonics(1, 0.12), Attack: 0.001, Decay: 0.5, Release: 0.4, Ring: 6.27},
		"marimba":  {wave: sine, Attack: 0.002, Decay: 0.16, Release: 0.12, Ring: 4},
		"block":    {wave: sine, Attack: 0.001, Decay: 0.025, Release: 0.02, Ring: 2.4},
		"drum":     {wave: sine, Attack: 0.001, Decay: 0.09, Release: 0.05},
		"snare":    {Attack: 0.001, Decay: 0.045, Release: 0.03},
		"crash":    {Attack: 0.002, Decay: 0.22, Release: 0.2},
		"breath":   {Attack: 0.04, Release: 0.06},
	}
}

// A Note is one sound of one instrument. Times are in seconds.
type Note struct {
	Instrument    *Instrument
	Start, Length float32
	Pitch         float32 // in hertz
	Glide         float32 // the pitch at its end, if not 0
	Gain          float32
}

// A voice is a note being played.
type voice struct {
	*Instrument
	music bool
	wait  int // samples until it starts
	age   int
	// Its length and attack, in samples.
	length, attack int

	pitch, glide     float32 // glide multiplies the pitch each sample
	gain, ring       float32
	decay, release   float32 // multiply the gain each sample
	phase, ringPhase uint32
	noise            uint32
	filtered         float32
}

func fade(seconds float32) float32 {
	if seconds == 0 {
		return 1
	}
	return float32(math.Exp(-1 / float64(seconds*SampleRate)))
}

func newVoice(n Note, wait int, music bool) voice {
	v := voice{
		Instrument: n.Instrument, music: music, wait: wait, pitch: n.Pitch, glide: 1, gain: n.Gain, noise: 0x9E3779B9,
		length: max(int(n.Length*SampleRate), 1), attack: max(int(n.Instrument.Attack*SampleRate), 1),
		decay: fade(n.Instrument.Decay), release: fade(n.Instrument.Release),
	}
	if n.Glide != 0 {
		v.glide = float32(math.Pow(float64(n.Glide/n.Pitch), 1/float64(v.length)))
	}
	if v.Ring != 0 && n.Pitch*v.Ring < SampleRate/2 {
		v.ring = 0.4
	}
	return v
}

const (
	phasePerHertz = float32(1<<32) / SampleRate
	inaudible     = 0.0005
	ringFade      = 0.9997
)

// mix adds the voice to out, and reports whether it can still be heard.
func (v *voice) mix(out []float32, volume float32) bool {
	skip := min(v.wait, len(out))
	v.wait, out = v.wait-skip, out[skip:]
	// A block is short enough for the vibrato to stand still in it.
	wobble := 1 + v.Vibrato*float32(math.Sin(2*math.Pi*5.5*float64(v.age)/SampleRate))
	for i := range out {
		level := v.gain * volume
		if v.age < v.attack {
			level *= float32(v.age) / float32(v.attack)
		}
		out[i] += level * v.sample(v.pitch*wobble)
		if v.age++; v.age < v.length {
			v.gain, v.pitch = v.gain*v.decay, v.pitch*v.glide
		} else {
			v.gain *= v.release
		}
	}
	return v.gain > inaudible
}

func (v *voice) sample(pitch float32) float32 {
	if v.wave == nil {
		v.noise = v.noise*1664525 + 1013904223
		v.filtered += min(2*math.Pi*pitch/SampleRate, 1) * (float32(int32(v.noise))/(1<<31) - v.filtered)
		return v.filtered
	}
	v.phase += uint32(pitch * phasePerHertz)
	s := v.wave.at(v.phase)
	if v.ring > inaudible {
		v.ringPhase += uint32(pitch * v.Ring * phasePerHertz)
		s += v.ring * v.wave.at(v.ringPhase)
		v.ring *= ringFade
	}
	return s
}

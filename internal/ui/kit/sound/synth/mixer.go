package synth

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	mostVoices  = 48
	blockLength = 256
	echoLength  = SampleRate * 11 / 100
)

// A Mixer plays effects over a tune. It is an endless stream of 32-bit floats,
// which one goroutine may read while another plays things.
type Mixer struct {
	mu             sync.Mutex
	voices         []voice
	effects, music float32

	tune     *Tune
	position int // in samples, from the start of the tune
	next     int // the first of its notes not yet begun

	echo     [echoLength]float32
	echoHead int
}

// SetVolumes takes values from 0 to 1.
func (m *Mixer) SetVolumes(effects, music float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects, m.music = effects, music
}

// Play starts an effect.
func (m *Mixer) Play(notes []Note, gain float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, n := range notes {
		n.Gain *= gain
		m.start(newVoice(n, int(n.Start*SampleRate), false))
	}
}

// Hush stops every note that is sounding.
func (m *Mixer) Hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = m.voices[:0]
}

func (m *Mixer) start(v voice) {
	if len(m.voices) < mostVoices {
		m.voices = append(m.voices, v)
	}
}

// Loop plays a tune over and over, after a breath, in place of any other. Nil is silence.
func (m *Mixer) Loop(tune *Tune) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tune, m.position, m.next = tune, -SampleRate/2, 0
}

func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for done := 0; done+4 <= len(p); done += 4 * blockLength {
		m.readBlock(p[done:])
	}
	return len(p) &^ 3, nil
}

func (m *Mixer) readBlock(p []byte) {
	var block [blockLength]float32
	out := block[:min(len(p)/4, blockLength)]
	m.advanceTune(len(out))
	sounding := m.voices[:0]
	for _, v := range m.voices {
		volume := m.effects
		if v.music {
			volume = m.music
		}
		if v.mix(out, volume) {
			sounding = append(sounding, v)
		}
	}
	m.voices = sounding
	for i, s := range out {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(m.room(s)))
	}
}

// room adds a little echo, and squeezes loud moments instead of clipping them.
func (m *Mixer) room(s float32) float32 {
	s += 0.18 * m.echo[m.echoHead]
	if m.echo[m.echoHead] = s; s > -1e-6 && s < 1e-6 {
		m.echo[m.echoHead] = 0 // tiny floats are slow
	}
	m.echoHead = (m.echoHead + 1) % echoLength
	s = min(max(s, -1.5), 1.5)
	return s - s*s*s*4/27
}

func (m *Mixer) advanceTune(samples int) {
	if m.tune == nil || m.music == 0 {
		return
	}
	if length := int(m.tune.Length * SampleRate); m.position+samples > length && m.next == len(m.tune.Notes) {
		m.position, m.next = m.position-length, 0
	}
	for ; m.next < len(m.tune.Notes); m.next++ {
		n := m.tune.Notes[m.next]
		wait := int(n.Start*SampleRate) - m.position
		if wait >= samples {
			break
		}
		m.start(newVoice(n, max(wait, 0), true))
	}
	m.position += samples
}

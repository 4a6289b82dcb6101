package synth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Tune is a score made ready to play.
type Tune struct {
	Notes  []Note // by rising Start
	Length float32
}

// A score is a tune being read. Its form is in docs/sound.md.
type score struct {
	band    Band
	eighth  float32 // in seconds
	parts   []part
	strains map[string][]bar
	tune    Tune
}

// A part accompanies every bar with one pattern, a character to a sixteenth.
type part struct {
	instrument *Instrument
	key        int // a drum's pitch, or the lowest that the part goes
	gain       float32
	pattern    string
}

type bar struct {
	chord  [3]int // root, third and fifth, in semitones above C
	melody []melodyNote
}

type melodyNote struct {
	key     int // in MIDI's numbering; 0 for a rest
	eighths float32
}

// ReadScore reads a tune.
func (b Band) ReadScore(text string) (*Tune, error) {
	s := &score{band: b, strains: map[string][]bar{}}
	for i, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			if err := s.readLine(words[0], words[1:]); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	slices.SortStableFunc(s.tune.Notes, func(a, b Note) int { return cmp.Compare(a.Start, b.Start) })
	return &s.tune, nil
}

func (s *score) readLine(word string, rest []string) error {
	switch {
	case word == "tempo" && len(rest) == 1:
		perMinute, err := strconv.Atoi(rest[0])
		s.eighth = 30 / float32(perMinute)
		return err
	case word == "part" && len(rest) == 4 && s.band[rest[0]] != nil:
		key, keyErr := ParseKey(rest[1])
		percent, err := strconv.Atoi(rest[2])
		s.parts = append(s.parts, part{s.band[rest[0]], key, float32(percent) / 100, rest[3]})
		return cmp.Or(keyErr, err)
	case word == "play" && len(rest) == 2 && s.strains[rest[0]] != nil && s.band[rest[1]] != nil:
		for _, b := range s.strains[rest[0]] {
			s.playBar(b, s.band[rest[1]])
		}
		return nil
	case len(word) == 1 && len(s.parts) > 0:
		for text := range strings.SplitSeq(strings.Join(rest, " "), "|") {
			b, err := readBar(strings.Fields(text), s.barEighths())
			if err != nil {
				return fmt.Errorf("bar %q: %w", text, err)
			}
			s.strains[word] = append(s.strains[word], b)
		}
		return nil
	}
	return fmt.Errorf("cannot read %q with %q", word, rest)
}

func (s *score) barEighths() float32 { return float32(len(s.parts[0].pattern)) / 2 }

func readBar(words []string, eighths float32) (b bar, err error) {
	if len(words) == 0 {
		return b, strconv.ErrSyntax
	}
	name, minor := strings.CutSuffix(words[0], "m")
	root, err := ParseKey(strings.ToLower(name) + "0")
	if b.chord = [3]int{root, root + 4, root + 7}; minor {
		b.chord[1]--
	}
	for _, word := range words[1:] {
		name, lengthText, _ := strings.Cut(word, ":")
		length, lengthErr := strconv.ParseFloat(cmp.Or(lengthText, "1"), 32)
		n := melodyNote{eighths: float32(length)}
		if name != "r" && err == nil {
			n.key, err = ParseKey(name)
		}
		b.melody, eighths, err = append(b.melody, n), eighths-n.eighths, cmp.Or(err, lengthErr)
	}
	if err == nil && eighths != 0 {
		err = fmt.Errorf("it is %v eighths short", eighths)
	}
	return b, err
}

// ParseKey reads a note's name, such as c4, f#5 or bb3.
func ParseKey(name string) (int, error) {
	if len(name) < 2 || name[0] < 'a' || name[0] > 'g' {
		return 0, fmt.Errorf("%q is not a note", name)
	}
	key := strings.IndexByte("c d ef g a b", name[0]) + strings.Count(name, "#") - strings.Count(name[1:], "b")
	octave, err := strconv.Atoi(strings.TrimLeft(name[1:], "#b"))
	return key + 12*(octave+1), err
}

// Hertz gives the pitch of a key.
func Hertz(key int) float32 { return float32(440 * math.Exp2(float64(key-69)/12)) }

func (s *score) playBar(b bar, lead *Instrument) {
	const leadGain, legato = 0.3, 0.85
	at := s.tune.Length
	for _, n := range b.melody {
		if n.key != 0 {
			s.tune.Notes = append(s.tune.Notes, Note{lead, at, n.eighths * s.eighth * legato, Hertz(n.key), 0, leadGain})
		}
		at += n.eighths * s.eighth
	}
	for _, p := range s.parts {
		for i, stroke := range p.pattern {
			for _, key := range p.keys(stroke, b.chord) {
				n := Note{p.instrument, s.tune.Length + float32(i)*s.eighth/2, s.eighth * legato, Hertz(key), 0, p.gain}
				if stroke == 'x' {
					n.Gain /= 2
				}
				s.tune.Notes = append(s.tune.Notes, n)
			}
		}
	}
	s.tune.Length += s.barEighths() * s.eighth
}

// keys gives what one character of a pattern plays.
func (p part) keys(stroke rune, chord [3]int) []int {
	above := func(tone int) int { return p.key + ((tone-p.key)%12+12)%12 }
	switch stroke {
	case 'X', 'x':
		return []int{p.key}
	case '1', '3', '5':
		return []int{above(chord[(stroke-'1')/2])}
	case 'c':
		return []int{above(chord[0]), above(chord[1]), above(chord[2])}
	}
	return nil
}

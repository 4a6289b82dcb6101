package pulsetest

import "time"

// A Sound is samples of one channel. A device clips those that reach 1 or -1.
type Sound []float32

func (s Sound) fromOnset() Sound {
	for len(s) > 0 && s[0] == 0 {
		s = s[1:]
	}
	return s
}

// Peak gives the size of the loudest sample.
func (s Sound) Peak() (peak float32) {
	for _, sample := range s {
		peak = max(peak, sample, -sample)
	}
	return peak
}

// LongestGap gives the longest dead silence. A device plays that when it is
// sent nothing in time; a rest in a tune still has the echo of its last note.
func (s Sound) LongestGap() time.Duration {
	longest, run := 0, 0
	for _, sample := range s {
		if run++; sample != 0 {
			run = 0
		}
		longest = max(longest, run)
	}
	return time.Duration(longest) * time.Second / rate
}

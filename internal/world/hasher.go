package world

import "math/bits"

// A Hasher folds words into a World's Hash. Unlike hash/maphash, it gives the
// same sum in every process and on every platform.
type Hasher uint64

// Add folds in a word.
func (h *Hasher) Add(word uint64) { h.AddPair(word, 0) }

// AddPair folds in two words for the cost of one. The second must not be able
// to take every value, since one of them would wipe out the sum: a word that
// has a zero bit at the top is safe.
func (h *Hasher) AddPair(first, second uint64) {
	high, low := bits.Mul64(uint64(*h)^first^0xA0761D6478BD642F, second^0x9E3779B97F4A7C15)
	*h = Hasher(high ^ low)
}

// Bits packs truths into a word, the last one lowest.
func Bits(truths ...bool) (word uint64) {
	for _, truth := range truths {
		word <<= 1
		if truth {
			word |= 1
		}
	}
	return word
}

package lynx

import (
	"iter"
	"math/bits"

	"marchingorder/internal/world"
)

// A slotSet is a set of slots, 64 to a word. Within a word the highest slot has
// the lowest bit, which is the quickest to find and to step on from.
type slotSet [MaxSlots / 64]uint64

func (s *slotSet) word(n slot) *uint64 { return &s[uint(n)%MaxSlots/64] }

func (s *slotSet) has(n slot) bool { return *s.word(n)>>(^n%64)&1 != 0 }
func (s *slotSet) add(n slot)      { *s.word(n) |= 1 << (^n % 64) }
func (s *slotSet) remove(n slot)   { *s.word(n) &^= 1 << (^n % 64) }

// addUnless adds n if the set of sides is empty. It does so without a branch, which
// the whims of blobs would defeat.
func (s *slotSet) addUnless(n slot, sides world.Sides) {
	*s.word(n) |= (uint64(sides) - 1) >> 63 << (^n % 64)
}

// backward visits the members, of a list of that size, from back to front. It
// reads the set as it goes, so it sees a change that is made ahead of it.
func (s *slotSet) backward(size int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for top := (size - 1) | 63; top >= 0; top -= 64 {
			word := s.word(slot(top))
			// x ^ -x is the bits above the lowest one of x.
			for ahead := *word; ahead != 0; ahead = *word & (ahead ^ -ahead) {
				if !yield(top - bits.TrailingZeros64(ahead)) {
					return
				}
			}
		}
	}
}

// backwardExcept is backward, passing over the members of another set.
func (s *slotSet) backwardExcept(other *slotSet, size int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for top := (size - 1) | 63; top >= 0; top -= 64 {
			word, except := s.word(slot(top)), other.word(slot(top))
			for ahead := *word &^ *except; ahead != 0; ahead = *word &^ *except & (ahead ^ -ahead) {
				if !yield(top - bits.TrailingZeros64(ahead)) {
					return
				}
			}
		}
	}
}

// empty clears the set of a list of that size.
func (s *slotSet) empty(size int) {
	for top := (size - 1) | 63; top >= 0; top -= 64 {
		*s.word(slot(top)) = 0
	}
}

// drainInto moves the members, of a list of that size, to another set, and visits them.
func (s *slotSet) drainInto(other *slotSet, size int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for top := (size - 1) | 63; top >= 0; top -= 64 {
			members := *s.word(slot(top))
			*s.word(slot(top)) = 0
			*other.word(slot(top)) |= members
			for ; members != 0; members &= members - 1 {
				if !yield(top - bits.TrailingZeros64(members)) {
					return
				}
			}
		}
	}
}

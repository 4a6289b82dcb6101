package tour

import (
	"errors"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// A Seed decides a Tour: with the same ruleset, grade and choices, everybody meets the same rooms.
type Seed int64

// SeedOfDay gives the seed of the Tour for that time's date, such as 20270314.
func SeedOfDay(t time.Time) Seed { return Seed(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// ParseSeed reads a seed as a player might type it: a number, a date such as
// 2027-03-14, or else any words, whatever their capitals and spacing.
func ParseSeed(text string) (Seed, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	if text == "" {
		return 0, errors.New("a seed is a number, a date or some words")
	}
	if n, err := strconv.ParseInt(strings.ReplaceAll(text, " ", ""), 10, 64); err == nil {
		return Seed(n), nil
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return SeedOfDay(day), nil
	}
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(text)) // a hash takes any write
	return Seed(sum.Sum32()), nil
}

// A stream is one of the things that a seed decides. Each has dice of its own, so that none disturbs another.
type stream uint64

const (
	bandStream stream = iota
	gainStream
	themeStream
	roomStream
	choiceStream
)

// dice roll alike on every platform, and in every version of Go: PCG is a published algorithm.
type dice struct{ source *rand.PCG }

func (s Seed) dice(of stream, numbers ...int) dice {
	key := uint64(of)
	for _, n := range numbers {
		key = key<<16 | uint64(n)
	}
	// Seeds that differ by little would begin alike, so both words are stirred first.
	stir := rand.NewPCG(uint64(s)*0x9E3779B97F4A7C15, key*0xC2B2AE3D27D4EB4F+uint64(of))
	return dice{rand.NewPCG(stir.Uint64(), stir.Uint64())}
}

func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

func pick[T any](d dice, from []T) T { return from[d.below(len(from))] }

// shuffled gives a copy in another order.
func shuffled[T any](d dice, items []T) []T {
	mixed := make([]T, len(items))
	for i, item := range items {
		j := d.below(i + 1)
		mixed[i], mixed[j] = mixed[j], item
	}
	return mixed
}

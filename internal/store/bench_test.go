package store_test

import (
	"fmt"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/world"
)

// BenchmarkFinish measures what a win costs the frame, in a pack of 149 won levels.
func BenchmarkFinish(b *testing.B) {
	disk := &stuck{freed: make(chan struct{})}
	s := store.New(disk, noon)
	for i := range 149 {
		s.Reach(lynx, world.Digest(fmt.Sprint("level-", i)), "DRUM")
	}
	s.Progress(lynx)
	a := win(levelOne, 100, 100, false)
	for b.Loop() {
		s.Finish(a, none)
	}
}

// BenchmarkSaveUnfinished measures the background work of saving an hour's attempt,
// which in a browser shares the frame's thread.
func BenchmarkSaveUnfinished(b *testing.B) {
	s := store.New(new(backend.Memory), noon)
	a := win(levelOne, 72_000, 0, false)
	for step := int32(4); step < 72_000; step += 4 {
		a.Replay.Inputs = append(a.Replay.Inputs, world.TimedInput{Step: step, Input: world.Pressing(world.Compass()[step/12%4].Control())})
	}
	for b.Loop() {
		s.SaveUnfinished(a, none)
		if err := s.Flush(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkFirstRecords measures working out the records of a pack of 149 levels, each won
// in a minute under two rulesets, when none of its wins has been read yet.
func BenchmarkFirstRecords(b *testing.B) {
	dir, level := b.TempDir(), func(i int) world.Digest { return world.Digest(fmt.Sprintf("%024x", i)) }
	s := store.Open(dir, noon)
	for i := range 2 * 149 {
		a := win(level(i/2), 1200, 100, false)
		a.Rules = world.MainRulesets()[i%2]
		for step := int32(4); step < 1200; step += 4 {
			a.Replay.Inputs = append(a.Replay.Inputs, world.TimedInput{Step: step, Input: world.Pressing(world.Compass()[step/12%4].Control())})
		}
		s.ImportWin(a)
	}
	if err := s.Flush(); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		s.Refresh()
		for i := range 149 {
			s.Record(lynx, level(i), i+1)
		}
	}
}

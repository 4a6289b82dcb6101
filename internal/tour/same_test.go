package tour

import (
	"fmt"
	"hash/fnv"
	"testing"

	"marchingorder/internal/world"
)

const sumMark = "sum "

// sums has a line for each ruleset, which sums up a Tour as far as that stop.
func sums(stop int) (lines []string) {
	for _, rules := range world.MainRulesets() {
		sum := fnv.New64a()
		fmt.Fprint(sum, story(playUntil(Begin(nil, Options{Seed: 20270314, Rules: rules}), stop, ChoosingRoom)))
		lines = append(lines, fmt.Sprintf("%s%v %016x", sumMark, rules, sum.Sum64()))
	}
	return lines
}

// A link to a Tour should give the same rooms in the next release. Change these only on purpose, and say so in the changelog.
func TestASeedKeepsItsRooms(t *testing.T) {
	if got, want := fmt.Sprint(sums(1)), "[sum ms 333c4d4a6a74dc87 sum lynx 14e269d81a69d78b sum steam 2d4db818125de05d]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

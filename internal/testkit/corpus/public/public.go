// Package public opens the corpus's classic packs with the community's solutions.
package public

import (
	"fmt"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/world"
)

// Solved gives a pack, such as "CCLP1", and its solutions under MS or Lynx.
func Solved(tb testing.TB, name string, rules world.Ruleset) (*world.Pack, format.ReplaySet) {
	tb.Helper()
	pack, err := format.OpenPackFile(corpus.Path(tb, "classic/packs/"+name+".dat"))
	if err != nil {
		tb.Fatal(err)
	}
	file := fmt.Sprintf("classic/solutions/%s-%v.tws", name, rules)
	set, err := format.ReadReplays(file, corpus.Read(tb, file), pack)
	if err != nil {
		tb.Fatal(err)
	}
	return pack, set
}

//go:build browser && !js

package tour

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/chromiumtest"
)

func TestWebAssemblyMakesTheSameTour(t *testing.T) {
	output := chromiumtest.RunAsWasm(t, "^TestPrintSums$")
	there := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return !strings.HasPrefix(line, sumMark) })
	if here := sums(Stops - 1); !slices.Equal(here, there) {
		t.Errorf("natively %q, and as WebAssembly %q", here, there)
	}
}

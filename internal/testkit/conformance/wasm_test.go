//go:build browser && !js

package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/testkit/chromiumtest"
)

// TestWebAssemblyPlaysTheSame runs the sample in Chromium, against its expected
// results and traces, and compares every step of the built-in levels with this machine's.
func TestWebAssemblyPlaysTheSame(t *testing.T) {
	output := chromiumtest.RunAsWasm(t, "^(TestSample|TestPrintHashes)$")
	if !strings.Contains(output, "--- PASS: TestSample/") {
		t.Fatalf("the sample was not run:\n%s", output)
	}
	there := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return !strings.HasPrefix(line, hashMark) })
	if diff := cmp.Diff(hashes(t), there); diff != "" {
		t.Errorf("-native +WebAssembly:\n%s", diff)
	}
	t.Logf("%d runs agree", len(there))
}

//go:build browser && !js

package backend_test

import (
	"strings"
	"testing"

	"marchingorder/internal/testkit/chromiumtest"
)

// TestInChromium runs this package's tests against a real IndexedDB.
func TestInChromium(t *testing.T) {
	if output := chromiumtest.RunAsWasm(t, "."); !strings.Contains(output, "--- PASS: TestIndexedDB") {
		t.Errorf("IndexedDB was not tested:\n%s", output)
	}
}

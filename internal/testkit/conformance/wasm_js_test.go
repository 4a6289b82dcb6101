package conformance

import (
	"fmt"
	"testing"
)

// TestPrintHashes is the half of TestWebAssemblyPlaysTheSame that runs in the browser.
func TestPrintHashes(t *testing.T) {
	for _, line := range hashes(t) {
		fmt.Println(line)
	}
}

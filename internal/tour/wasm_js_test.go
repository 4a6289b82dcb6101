package tour

import (
	"fmt"
	"testing"
)

// TestPrintSums is the half of TestWebAssemblyMakesTheSameTour that runs in the browser.
func TestPrintSums(*testing.T) {
	for _, line := range sums(Stops - 1) {
		fmt.Println(line)
	}
}

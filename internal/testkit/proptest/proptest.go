// Package proptest runs property tests that give the same result every time.
package proptest

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// rapid draws a new seed unless its flag, or the variable behind it, gives one.
func init() {
	if _, given := os.LookupEnv("RAPID_SEED"); !given {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			panic(err)
		}
	}
}

// Check is rapid.Check with a fixed seed, which RAPID_SEED or -rapid.seed overrides.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}

// Package corpus finds the test corpus for tests. It holds the community's packs
// and solutions, so it lives outside the project (docs/testing.md).
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Path gives the path of a file of the corpus, such as "classic/packs/CCLP1.dat".
// Where there is no corpus it skips the test, or fails it if
// MARCHING_ORDER_CORPUS says where one should be. A short run leaves the corpus out.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("the corpus is large")
	}
	dir, required := os.LookupEnv("MARCHING_ORDER_CORPUS")
	if !required {
		dir = filepath.Join(Root(tb), "..", "shared", "corpus")
	}
	if _, err := os.Stat(dir); err != nil && required {
		tb.Fatalf("MARCHING_ORDER_CORPUS: %v", err)
	} else if err != nil {
		tb.Skip("no corpus: set MARCHING_ORDER_CORPUS to its folder to run this test")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Read gives the contents of a file of the corpus.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Root gives the project's top folder.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	tb.Fatalf("no go.mod above the working directory (%v)", err)
	return ""
}

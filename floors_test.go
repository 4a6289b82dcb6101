package marchingorder_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// floors is the table of docs/architecture.md.
var floors = map[string]int{
	"cmd": 7, "tools": 7,
	"ui": 6, "cli": 6,
	"check": 5, "compare": 5, "ambush": 5,
	"solve": 4, "inspect": 4, "replays": 4,
	"play": 3, "scene": 3, "store": 3,
	"rules": 2, "combat": 2, "format": 2, "edit": 2,
	"world": 1, "turtle": 1, "assets": 1, "levels": 1, "startup": 1,
}

// testOnly packages support tests, which may import whatever they need.
var testOnly = map[string]bool{"corpus": true, "conformance": true}

func topPackage(dir string) string {
	top, _, _ := strings.Cut(strings.TrimPrefix(dir, "internal/"), "/")
	return top
}

func TestPackagesImportOnlyLowerFloors(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		name = filepath.ToSlash(name)
		dir := path.Dir(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(dir, "test") || testOnly[topPackage(dir)] {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(topPackage(dir), imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func mayImport(from, imported string) bool {
	if dir, ours := strings.CutPrefix(imported, "marchingorder/"); ours {
		to := topPackage(dir)
		return to == from || from == "tools" && to == "corpus" || floors[to] > 0 && floors[to] < floors[from]
	}
	return from == "ui" || !strings.Contains(imported, "ebiten") && !strings.Contains(imported, "ebitengine")
}

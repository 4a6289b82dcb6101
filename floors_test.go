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
	"cmd": 8, "tools": 8,
	"ui": 7, "cli": 7,
	"library": 6,
	"check":   5, "compare": 5, "ambush": 5, "tour": 5,
	"solve": 4, "film": 4, "explain": 4, "routeedit": 4, "replays": 4,
	"play": 3, "score": 3, "scene": 3, "store": 3,
	"rules": 2, "combat": 2, "format": 2, "edit": 2,
	"world": 1, "turtle": 1, "assets": 1, "levels": 1,
}

// uiGroups ranks the folders of internal/ui. The window itself is above them all.
var uiGroups = map[string]int{"kit": 1, "view": 2, "screens": 3, "link": 4, "": 5}

// split gives the top package of a folder, and the folder directly under that.
func split(dir string) (top, group string) {
	top, rest, _ := strings.Cut(strings.TrimPrefix(dir, "internal/"), "/")
	group, _, _ = strings.Cut(rest, "/")
	return top, group
}

func TestPackagesImportOnlyLowerFloors(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		name = filepath.ToSlash(name)
		dir := path.Dir(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(dir, "internal/testkit/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(dir, imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func mayImport(dir, imported string) bool {
	from, fromGroup := split(dir)
	importedDir, ours := strings.CutPrefix(imported, "marchingorder/")
	if imported == "unsafe" || imported == "C" {
		return false
	}
	if !ours {
		return from == "ui" || !strings.Contains(imported, "ebiten")
	}
	switch to, toGroup := split(importedDir); {
	case to == "testkit":
		return from == "tools" && toGroup == "corpus"
	case from == "ui" && to == "ui":
		return uiGroups[toGroup] > 0 && uiGroups[toGroup] <= uiGroups[fromGroup]
	default:
		return to == from || floors[to] > 0 && floors[to] < floors[from]
	}
}

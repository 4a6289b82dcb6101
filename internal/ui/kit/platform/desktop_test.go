//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSavedFilesStayInTheirFolderAndReplaceNothing(t *testing.T) {
	dir := t.TempDir()
	for _, tc := range [][2]string{
		{"Keep.tws", "Keep.tws"}, {"Keep.tws", "Keep-2.tws"},
		{"../../up.tws", "up.tws"}, {`C:\a\b.dat`, "C--a-b.dat"}, {"..", "file"},
	} {
		path, err := writeNew(dir, tc[0], []byte(tc[1]))
		if data, _ := os.ReadFile(path); err != nil || path != filepath.Join(dir, tc[1]) || string(data) != tc[1] {
			t.Errorf("%q went to %s (%v), want %s", tc[0], path, err, tc[1])
		}
	}
}

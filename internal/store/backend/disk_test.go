//go:build !js

package backend_test

import (
	"path/filepath"
	"runtime"
	"testing"

	"marchingorder/internal/store/backend"
)

func TestDisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet", "made")
	checkContract(t, backend.Platform(dir), backend.Platform(dir))
}

func TestTheUsualFolderOnLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("not Linux")
	}
	for _, tc := range []struct{ home, data, want string }{
		{"/home/drummer", "", "/home/drummer/.local/share/marching-order"},
		{"/home/drummer", "/data", "/data/marching-order"},
		{"", "relative", "memory"},
	} {
		t.Setenv("HOME", tc.home)
		t.Setenv("XDG_DATA_HOME", tc.data)
		if got := backend.Platform("").Where(""); got != tc.want {
			t.Errorf("%+v: the folder is %s", tc, got)
		}
	}
}

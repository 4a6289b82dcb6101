package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"
)

func assembled(t *testing.T, program string) Site {
	t.Helper()
	s, err := Assemble([]byte(program), []byte("class Go {}"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestARebuildReplacesOnlyItsOwnFiles(t *testing.T) {
	dir, old, next := t.TempDir(), assembled(t, "old"), assembled(t, "next")
	if bytes.Equal(old["worker.js"], next["worker.js"]) {
		t.Error("a browser would not see that the site has changed")
	}
	for _, err := range []error{os.WriteFile(filepath.Join(dir, "game-notes.js"), nil, 0o600), old.Write(dir), next.Write(dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	var names []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := slices.Sorted(slices.Values(append(next.Names(), "game-notes.js"))); !slices.Equal(names, want) {
		t.Errorf("the folder holds %v, want %v", names, want)
	}
}

func TestEverythingIsServedCompressed(t *testing.T) {
	s, sent := assembled(t, "program"), 0
	for name, want := range s {
		request, response := httptest.NewRequest("GET", "/"+name, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip, br")
		s.ServeHTTP(response, request)
		if path.Ext(name) != string(Gzip) {
			sent += response.Body.Len()
		}
		got := response.Body.Bytes()
		if !isPacked(name) {
			r, err := gzip.NewReader(response.Body)
			if err != nil || response.Header().Get("Content-Encoding") != "gzip" {
				t.Fatalf("%s is not sent gzipped (%v)", name, err)
			}
			got, _ = io.ReadAll(r)
		}
		if !bytes.Equal(got, want) || response.Header().Get("Content-Type") == "" {
			t.Errorf("%s arrives altered, or with no type", name)
		}
	}
	if sent != s.Download(Brotli) {
		t.Errorf("%d bytes were sent, and Download says %d", sent, s.Download(Brotli))
	}
}

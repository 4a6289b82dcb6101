// Package site builds and serves the game as a static web site (docs/browser.md).
package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/andybalholm/brotli"

	"marchingorder/internal/scene"
	"marchingorder/tools/internal/gotool"
)

// The most that a first visit may download.
const (
	MaxBytes = 6_000_000
	// MaxGzipBytes is for a host that does not send the program as Brotli.
	MaxGzipBytes = 7_000_000
)

// A Packing is a way in which the program is compressed. Its value ends the file's name.
type Packing string

// The packings. Brotli is smaller, but a browser unpacks it only if the host sends a
// header that says so. The page can unpack Gzip itself.
const (
	Brotli Packing = ".br"
	Gzip   Packing = ".gz"
)

// A Site is the contents of each file, by name.
type Site map[string][]byte

//go:embed page
var pageFiles embed.FS

// Build compiles the checkout around the working directory, and makes its site.
func Build(ctx context.Context, version string, packs ...Pack) (Site, error) {
	root, err := gotool.Root(ctx)
	if err != nil {
		return nil, err
	}
	program, err := compile(ctx, root, version)
	if err != nil {
		return nil, err
	}
	goRoot, err := gotool.Run(ctx, root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	return Assemble(program, runtime, packs...)
}

// Assemble makes the site around a WebAssembly program and Go's script for running one.
func Assemble(program, runtime []byte, packs ...Pack) (Site, error) {
	loader, err := fs.ReadFile(pageFiles, "page/loader.js")
	if err != nil {
		return nil, err
	}
	s := Site{}
	script, name := slices.Concat(runtime, loader), "game-"+digest(program)+".wasm"
	page := struct {
		Program, Script string
		ProgramBytes    int
		Packs           []Pack
	}{name, "game-" + digest(script) + ".js", len(program), packs}
	s[page.Script] = script
	err = errors.Join(s.addIcon(64), s.addIcon(192), s.fill("manifest.webmanifest", nil), s.fill("index.html", page))
	if err != nil {
		return nil, err
	}
	names, err := json.Marshal(s.Names())
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, name := range s.Names() {
		all = append(all, digest(s[name])...)
	}
	s[name+string(Brotli)], s[name+string(Gzip)] = brotlied(program), gzipped(program)
	// The worker is not told of the packs: each is fetched when first opened, and then kept with the saves.
	for _, p := range packs {
		s[p.Address()] = p.data
	}
	return s, s.fill("worker.js", struct{ Version, Files, Program string }{digest(all), string(names), name})
}

// versioned matches the names that change with their contents, so that no cache can mix two versions.
var versioned = regexp.MustCompile(`^(game-[0-9a-f]{16}\.(js|wasm\.(gz|br))|pack-[0-9a-f]{16}\.bin)$`)

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func (s Site) addIcon(pixels int) error {
	var file bytes.Buffer
	err := png.Encode(&file, scene.Icon(pixels))
	s[fmt.Sprintf("icon-%d.png", pixels)] = file.Bytes()
	return err
}

// fill adds the file that a template of the same name gives.
func (s Site) fill(name string, values any) error {
	t, err := template.ParseFS(pageFiles, "page/"+name)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	err = t.Execute(&file, values)
	s[name] = file.Bytes()
	return err
}

func gzipped(data []byte) []byte {
	// The level is a valid one and a buffer takes any write, so nothing here fails.
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func brotlied(data []byte) []byte {
	const quality, windowBits = 7, 24 // a higher quality saves 2%, and takes three times as long
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: windowBits})
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func isProgram(name string) bool { return strings.Contains(name, ".wasm.") }

func isPacked(name string) bool { return isProgram(name) || strings.HasSuffix(name, ".png") }

// Names lists the files, sorted.
func (s Site) Names() []string { return slices.Sorted(maps.Keys(s)) }

// Download gives the bytes of a first visit, as ServeHTTP sends them, with the program in that packing.
func (s Site) Download(packing Packing) int {
	total := 0
	for name, data := range s {
		if strings.HasPrefix(name, packPrefix) || isProgram(name) && !strings.HasSuffix(name, string(packing)) {
			continue
		}
		if !isPacked(name) {
			data = gzipped(data)
		}
		total += len(data)
	}
	return total
}

// Write puts the site in a folder. Of what was there, it removes only the
// program, script and packs of an earlier build.
func (s Site) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range s.Names() {
		if err := os.WriteFile(filepath.Join(dir, name), s[name], 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if s[entry.Name()] == nil && versioned.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

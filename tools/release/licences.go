package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"marchingorder/tools/internal/gotool"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.(md|txt))?$`)

// licences gathers the game's licence and those of all that is compiled into
// it, which ask to go wherever the program does.
func (r *release) licences(ctx context.Context, target gotool.Target) (file, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := gotool.Run(ctx, r.root, target.Env(), "list", "-deps", "-f", format, "./cmd/game")
	if err != nil {
		return file{}, err
	}
	goRoot, err := gotool.Run(ctx, r.root, nil, "env", "GOROOT")
	if err != nil {
		return file{}, err
	}
	modules := slices.Compact(slices.Sorted(slices.Values(strings.Split(listed, "\n"))))
	var text bytes.Buffer
	for _, module := range append([]string{"Marching Order\t" + r.root, "Go\t" + goRoot}, modules...) {
		name, dir, _ := strings.Cut(module, "\t")
		paths, err := licenceFiles(name, dir)
		if err != nil {
			return file{}, err
		}
		for _, path := range paths {
			licence, err := os.ReadFile(path)
			if err != nil {
				return file{}, err
			}
			fmt.Fprintf(&text, "==== %s ====\n\n%s\n", name, licence)
		}
	}
	return file{name: "LICENSES.txt", data: text.Bytes()}, nil
}

func licenceFiles(module, dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	if module == "golang.org/x/image" { // the Go fonts have a licence of their own
		paths = append(paths, filepath.Join(dir, "font", "gofont", "ttfs", "README"))
	}
	return paths, err
}

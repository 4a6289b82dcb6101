package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"marchingorder/tools/internal/gotool"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

// stoodInFor lists the imports of Ebitengine that tools/standin serves.
var stoodInFor = []string{"encoding/gob", "go/build", "go/printer", "log/slog", "net", "text/template"}

// An overlay shows the go command files that are not on the disk (go help build).
type overlay struct {
	Replace map[string]string
	scratch string
}

func (o *overlay) add(name string, data []byte) error {
	o.Replace[name] = filepath.Join(o.scratch, strconv.Itoa(len(o.Replace)))
	return os.WriteFile(o.Replace[name], data, 0o600)
}

// writeOverlay makes, in a scratch folder, an overlay under which Ebitengine
// imports the stand-ins, and gives its path. The go command lets nothing in the
// module cache be overlaid, so go.mod is made to point at a copy.
func writeOverlay(ctx context.Context, root, scratch string) (string, error) {
	const copyName = ".ebitengine"
	source, files, err := ebitengineFiles(ctx, root)
	if err != nil {
		return "", err
	}
	o := overlay{Replace: map[string]string{}, scratch: scratch}
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			return "", err
		}
		for _, standard := range stoodInFor {
			text = bytes.Replace(text, importLine(standard), importLine("marchingorder/tools/standin/"+path.Base(standard)), 1)
		}
		if err := o.add(filepath.Join(root, copyName, strings.TrimPrefix(name, source)), text); err != nil {
			return "", err
		}
	}
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err == nil {
		err = o.add(filepath.Join(root, "go.mod"), fmt.Appendf(goMod, "\nreplace %s => ./%s\n", ebitengine, copyName))
	}
	if err != nil {
		return "", err
	}
	description, err := json.Marshal(o)
	if err != nil {
		return "", err
	}
	name := filepath.Join(scratch, "overlay.json")
	return name, os.WriteFile(name, description, 0o600)
}

func importLine(path string) []byte { return fmt.Appendf(nil, "\n\t%q\n", path) }

// ebitengineFiles gives the module's folder, and those of its files that the browser build is made from.
func ebitengineFiles(ctx context.Context, root string) (dir string, files []string, err error) {
	const format = `{{if and .Module (eq .Module.Path "` + ebitengine + `")}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	listed, err := gotool.Run(ctx, root, gotool.Browser.Env(), "list", "-deps", "-f", format, "./cmd/game")
	if err != nil {
		return "", nil, err
	}
	dir, err = gotool.Run(ctx, root, nil, "list", "-m", "-f", "{{.Dir}}", ebitengine)
	return dir, append(strings.Split(listed, "\n"), filepath.Join(dir, "go.mod")), err
}

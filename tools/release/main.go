// Command release packages the game for every platform (docs/releasing.md).
//
//	go run ./tools/release [-version V] [-o DIR] [-only linux-amd64,web]
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"marchingorder/tools/internal/gotool"
)

const (
	programName   = "marching-order"
	headlessName  = programName + "-headless"
	checksumsName = "SHA256SUMS"
)

var platforms = []string{"linux-amd64", "linux-arm64", "windows-amd64", "windows-arm64", "macos-amd64", "macos-arm64", "web"}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	version := flag.String("version", "", "the release's `name`, such as 1.2.0 (default: from git describe)")
	dir := flag.String("o", "dist", "the `folder` to write")
	only := flag.String("only", strings.Join(platforms, ","), "the `platforms` to package")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx := context.Background()
	r, err := newRelease(ctx, *version, *dir)
	if err == nil {
		err = r.make(ctx, strings.Split(*only, ","))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A release is one version of the game, being packaged.
type release struct {
	version   string
	date      time.Time // of every file, so that one commit always gives the same archives
	root, dir string
}

var validVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]{0,63}$`)

func newRelease(ctx context.Context, version, dir string) (*release, error) {
	root, err := gotool.Root(ctx)
	if err != nil {
		return nil, err
	}
	git := func(args ...string) string {
		out, _ := exec.CommandContext(ctx, "git", append([]string{"-C", root}, args...)...).Output() // a copy of the source has no history
		return strings.TrimSpace(string(out))
	}
	r := &release{version: version, root: root, dir: dir}
	if r.version == "" {
		r.version = strings.TrimPrefix(git("describe", "--tags", "--always", "--dirty"), "v")
	}
	if !validVersion.MatchString(r.version) {
		return nil, fmt.Errorf("%q is not a version: give one such as 1.2.0 with -version", r.version)
	}
	if r.date, err = time.Parse(time.RFC3339, git("log", "-1", "--format=%cI")); err != nil {
		r.date = time.Now()
	}
	return r, nil
}

// make writes an archive for each platform, and then their checksums.
func (r *release) make(ctx context.Context, wanted []string) error {
	for _, platform := range wanted {
		if !slices.Contains(platforms, platform) {
			return fmt.Errorf("%q is not a platform: use %s", platform, strings.Join(platforms, ", "))
		}
	}
	if err := os.MkdirAll(r.dir, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range wanted {
		name, archive, err := r.archive(ctx, platform)
		if err == nil {
			err = r.write(name, archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return r.write(checksumsName, sums.Bytes())
}

func (r *release) write(name string, data []byte) error {
	path := filepath.Join(r.dir, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %s (%d bytes)\n", path, len(data))
	return nil
}

func (r *release) archive(ctx context.Context, platform string) (name string, data []byte, err error) {
	files, err := r.contents(ctx, platform)
	if err != nil {
		return "", nil, err
	}
	pack, extension := zipped, ".zip"
	if strings.HasPrefix(platform, "linux") {
		pack, extension = tarred, ".tar.gz"
	}
	folder := programName + "-" + r.version + "-" + platform
	data, err = pack(folder, files, r.date)
	return folder + extension, data, err
}

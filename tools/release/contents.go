package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"marchingorder/internal/scene"
	"marchingorder/tools/internal/gotool"
	"marchingorder/tools/internal/site"
)

var (
	//go:embed files/README.txt
	readme []byte
	//go:embed files/marching-order.desktop
	desktopEntry []byte
	//go:embed files/Info.plist
	bundleInfo string
)

// contents gives the files of a platform's archive.
func (r *release) contents(ctx context.Context, platform string) ([]file, error) {
	system, arch, _ := strings.Cut(platform, "-")
	var files []file
	var err error
	target := gotool.Target{OS: system, Arch: arch}
	switch system {
	case "linux":
		files, err = r.desktop(ctx, target, r.forLinux)
	case "windows":
		files, err = r.desktop(ctx, target, func(program []byte) ([]file, error) { return r.forWindows(ctx, target, program) })
	case "macos":
		target.OS = "darwin"
		files, err = r.desktop(ctx, target, r.forMacOS)
	default:
		return r.web(ctx)
	}
	if err != nil {
		return nil, err
	}
	licences, err := r.licences(ctx, target)
	return append(files, file{name: "README.txt", data: readme}, licences), err
}

// desktop gives the game, as wrap dresses it for its system, and the program that has no window.
func (r *release) desktop(ctx context.Context, target gotool.Target, wrap func(program []byte) ([]file, error)) ([]file, error) {
	game, err := r.build(ctx, "./cmd/game", target)
	if err != nil {
		return nil, err
	}
	headless := file{name: headlessName, program: true}
	if target.OS == "windows" {
		headless.name += ".exe"
	}
	if headless.data, err = r.build(ctx, "./cmd/headless", target); err != nil {
		return nil, err
	}
	files, err := wrap(game)
	return append(files, headless), err
}

func (r *release) build(ctx context.Context, pkg string, target gotool.Target, linkerFlags ...string) ([]byte, error) {
	linkerFlags = append(linkerFlags, "-X marchingorder/internal/cli.Version="+r.version)
	return gotool.BuildRelease(ctx, r.root, pkg, target, strings.Join(linkerFlags, " "))
}

// web also leaves the site as a folder, ready to upload.
func (r *release) web(ctx context.Context) ([]file, error) {
	s, err := site.Build(ctx, r.version)
	if err != nil {
		return nil, err
	}
	licences, err := r.licences(ctx, gotool.Browser)
	if err != nil {
		return nil, err
	}
	s[licences.name] = licences.data
	var files []file
	for _, name := range s.Names() {
		files = append(files, file{name: name, data: s[name]})
	}
	return files, s.Write(filepath.Join(r.dir, "web"))
}

func iconPNG(pixels int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, scene.Icon(pixels)) // a buffer takes any write
	return data.Bytes()
}

func (*release) forLinux(program []byte) ([]file, error) {
	return []file{
		{name: programName, data: program, program: true},
		{name: programName + ".desktop", data: desktopEntry},
		{name: programName + ".png", data: iconPNG(256)},
	}, nil
}

// numbers gives the version as Windows and macOS want it. A name such as a commit's is 0.0.0.
func (r *release) numbers() (n [4]uint16) {
	if read, _ := fmt.Sscanf(r.version, "%d.%d.%d", &n[0], &n[1], &n[2]); read < 2 {
		return [4]uint16{}
	}
	return n
}

// forWindows gives the game twice. The .exe opens no console at a double click. The .com is the
// one that a shell finds first, and is a console program, so that the shell waits for its subcommands.
func (r *release) forWindows(ctx context.Context, target gotool.Target, inConsole []byte) ([]file, error) {
	program, err := r.build(ctx, "./cmd/game", target, "-H=windowsgui")
	if err == nil {
		program, err = r.withResources(program)
	}
	return []file{{name: programName + ".exe", data: program, program: true}, {name: programName + ".com", data: inConsole, program: true}}, err
}

// withResources adds the icon and the version to a Windows program.
func (r *release) withResources(program []byte) ([]byte, error) {
	var pictures []image.Image
	for _, pixels := range []int{16, 32, 48, 256} {
		pictures = append(pictures, scene.Icon(pixels))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	info := version.Info{FileVersion: r.numbers(), ProductVersion: r.numbers()}
	for key, value := range map[string]string{
		version.ProductName: "Marching Order", version.FileDescription: "Marching Order",
		version.ProductVersion: r.version, version.FileVersion: r.version, version.OriginalFilename: programName + ".exe",
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	resources.SetVersionInfo(info)
	var exe bytes.Buffer
	err = resources.WriteToEXE(&exe, bytes.NewReader(program))
	return exe.Bytes(), err
}

func (r *release) forMacOS(program []byte) ([]file, error) {
	const bundle = "Marching Order.app/Contents/"
	n := r.numbers()
	info := strings.ReplaceAll(bundleInfo, "$VERSION", fmt.Sprintf("%d.%d.%d", n[0], n[1], n[2]))
	return []file{
		{name: bundle + "Info.plist", data: []byte(info)},
		{name: bundle + "MacOS/" + programName, data: program, program: true},
		{name: bundle + "Resources/" + programName + ".icns", data: icns()},
	}, nil
}

// icns makes an Apple icon: a block that holds a block of PNG for each size.
func icns() []byte {
	block := func(kind string, body []byte) []byte {
		const headerBytes = 8
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerBytes+len(body))), body...)
	}
	var body []byte
	for _, size := range []struct {
		kind   string
		pixels int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}} {
		body = append(body, block(size.kind, iconPNG(size.pixels))...)
	}
	return block("icns", body)
}

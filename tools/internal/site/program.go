package site

import (
	"context"

	"marchingorder/tools/internal/gotool"
)

// hot names the packages in which a frame or a search spends its time. All the
// others are compiled without inlining, which makes them much smaller.
var hot = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/byteorder", "math", "math/bits",
	"sync/atomic", "cmp", "slices", "unicode/utf8", "encoding/binary", "compress/flate", "image/...", "golang.org/x/image/vector",
	"marchingorder/internal/world", "marchingorder/internal/rules/...", "marchingorder/internal/combat",
	"marchingorder/internal/play", "marchingorder/internal/solve/...", "marchingorder/internal/scene",
	"marchingorder/internal/ui/kit/paint", "marchingorder/internal/ui/kit/sound/synth",
}

func compile(ctx context.Context, root, version string) ([]byte, error) {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range hot {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return gotool.Build(ctx, root, "./cmd/game", gotool.Browser, "-X main.version="+version, flags...)
}

package site

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"slices"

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
	scratch, err := os.MkdirTemp("", "marching-order-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears away what is left
	overlay, err := writeOverlay(ctx, root, scratch)
	if err != nil {
		return nil, err
	}
	flags := []string{"-overlay=" + overlay, "-gcflags=all=-l", "-pgo=off"}
	for _, pattern := range hot {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	program, err := gotool.BuildGame(ctx, root, gotool.Browser, "-X main.version="+version, flags...)
	if err != nil {
		return nil, err
	}
	return joinData(program)
}

// From the binary format of WebAssembly (core specification, 5.4 and 5.5).
const (
	headerBytes = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
)

var errUnknownLayout = errors.New("the WebAssembly program is not laid out as Go's linker used to lay it out")

// joinData gives a module that starts with the same memory, from one data
// segment. Go's linker cuts out each run of zeros, and the addresses of the
// 100,000 pieces that leaves gzip far worse than the zeros do.
func joinData(module []byte) ([]byte, error) {
	r := reader{rest: module}
	joined := slices.Clone(r.take(headerBytes))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			memory, ok := readData(section)
			r.failed = r.failed || !ok
			section = append(binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errUnknownLayout
	}
	return joined, nil
}

// readData gives the memory that a data section sets up.
func readData(section []byte) (memory []byte, ok bool) {
	r := reader{rest: section}
	for range r.number() {
		mode, op := r.number(), r.number()
		address := r.number() // signed, but never negative
		if r.number() != opEnd || mode != 0 || op != opI32Const {
			return nil, false
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

// A reader that has failed has nothing left.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<30 {
		*r = reader{failed: true}
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		*r = reader{failed: true}
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

package startup

import (
	"syscall"
	_ "unsafe" // for go:linkname
)

// Ebitengine has no setting for this. Should it rename the variable, ours is
// left empty, and start-up is only slower; a test of cmd/game would tell.
//
//go:linkname ebitenPadMappings github.com/hajimehoshi/ebiten/v2/internal/gamepaddb.controllerBytes_linbsd
var ebitenPadMappings []byte

func init() {
	if _, capped := AddressLimit(); capped {
		restartThriftily()
	}
	padMappings, ebitenPadMappings = ebitenPadMappings, nil
}

// AddressLimit gives the cap that ulimit -v puts on the program's address space, in bytes.
func AddressLimit() (bytes uint64, capped bool) {
	const unlimited = ^uint64(0)
	var limit syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_AS, &limit)
	return limit.Cur, err == nil && limit.Cur != unlimited
}

// restartThriftily runs the program afresh with a C library that sets aside less.
// By default it reserves 72 MiB for each thread, which soon leaves the heap no
// room, and it reads its settings only at launch. If this fails, it returns.
func restartThriftily() {
	const arenas, threadStack = "MALLOC_ARENA_MAX", 1 << 20
	if _, set := syscall.Getenv(arenas); set {
		return
	}
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil && stack.Cur > threadStack {
		stack.Cur = threadStack
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack) // lowering one is always allowed
	}
	var path [syscall.PathMax]byte
	n, err := syscall.Readlink("/proc/self/exe", path[:])
	if args := arguments(); err == nil && len(args) > 0 {
		_ = syscall.Exec(string(path[:n]), args, append(syscall.Environ(), arenas+"=1"))
	}
}

// arguments gives what os.Args will hold, or nothing if it cannot be read.
func arguments() (args []string) {
	file, err := syscall.Open("/proc/self/cmdline", syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	var arg []byte
	var chunk [4096]byte
	for n := 1; n > 0; {
		n, _ = syscall.Read(file, chunk[:])
		for _, b := range chunk[:max(n, 0)] {
			if b == 0 {
				args, arg = append(args, string(arg)), arg[:0]
			} else {
				arg = append(arg, b)
			}
		}
	}
	return args
}

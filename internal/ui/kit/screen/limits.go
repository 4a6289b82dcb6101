package screen

import (
	"runtime"

	"marchingorder/internal/solve"
)

// SearchLimits gives the memory and the cores that a search may use on this platform.
func (c *Context) SearchLimits() solve.Limits {
	const browserMemory = 128 << 20
	if c.Platform.Desktop() {
		return solve.Limits{Cores: runtime.GOMAXPROCS(0)}
	}
	return solve.Limits{Memory: browserMemory}
}

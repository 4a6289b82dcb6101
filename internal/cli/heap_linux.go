package cli

import (
	"fmt"
	"os"
	"sync"

	"marchingorder/internal/startup"
)

// addressRoom gives the heap that ulimit -v leaves room for, as it stood when first
// asked. Go's runtime reserves two thirds of a gigabyte for itself.
var addressRoom = sync.OnceValues(func() (bytes int, capped bool) {
	limit, capped := startup.AddressLimit()
	if !capped {
		return 0, false
	}
	var pages int
	sizes, _ := os.ReadFile("/proc/self/statm") // if it is missing, scanning fails
	if _, err := fmt.Sscan(string(sizes), &pages); err != nil {
		return 0, false
	}
	const arena = 64 << 20 // the heap grows by whole ones, and part of the last goes to waste
	free := int(min(limit, 1<<40)) - pages*os.Getpagesize()
	return max(free-free%arena-arena/2, arena/2), true
})

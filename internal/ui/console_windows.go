package ui

import (
	"syscall"

	"github.com/ebitengine/purego"
)

// closeOwnConsole closes the console that Windows opens at a double click. One that
// another program shares is the user's terminal, and stays. Ebitengine tries this too,
// but goes by who owns the console's window, which a console's host need not report.
func closeOwnConsole() {
	kernel, err := syscall.LoadLibrary("kernel32.dll")
	if err != nil {
		return
	}
	var listProcesses func(ids *uint32, room uint32) (count uint32)
	var free func() int32
	purego.RegisterLibFunc(&listProcesses, uintptr(kernel), "GetConsoleProcessList")
	purego.RegisterLibFunc(&free, uintptr(kernel), "FreeConsole")
	if listProcesses(new(uint32), 1) == 1 {
		free()
	}
}

package main

import (
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
)

// withDesktop runs the program. It is a console program, so that it behaves in a
// terminal. If it is alone on its console, then Explorer started it, by a double
// click or a dropped file: it closes the console, and shows any error in a box.
func withDesktop(program *cli.App, run func() int) int {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var processes [2]uint32
	listProcesses := kernel.NewProc("GetConsoleProcessList")
	count, _, _ := listProcesses.Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	var mode uint32
	if count != 1 || !cli.OpensWindow(os.Args[1:]) || windows.GetConsoleMode(windows.Stderr, &mode) != nil {
		return run()
	}
	_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst, the console stays

	var messages strings.Builder
	program.Stderr = &messages
	code := run()
	if text, err := windows.UTF16PtrFromString(messages.String()); code != 0 && err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("sdllife"), windows.MB_ICONERROR)
	}
	return code
}

//go:build static && amd64

package window

/*
#include <stdio.h>

// The SDL that go-sdl2 bundles was compiled for Windows' old C library. Today's toolchains use the
// Universal C Runtime, which lacks the function that returned the array of standard streams.
// SDL only logs to the third stream, so this returns an address that is two old streams before it.
#ifdef _UCRT
static char *old_streams(void) {
	const int old_stream_size = 48;
	return (char *)stderr - 2 * old_stream_size;
}

char *(*__imp___iob_func)(void) = old_streams;
#endif
*/
import "C"

// The functions that old-glibc.h cannot redirect. They are linked in place of glibc's own.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "old-glibc.h"

// The libraries that SDL loads must go on using glibc's functions, and not these.
#pragma GCC visibility push(hidden)

// Before glibc 2.33 there was no stat to call. On both processors, the kernel's result has the same layout.
int stat(const char *path, struct stat *result) {
	return (int)syscall(SYS_newfstatat, AT_FDCWD, path, result, 0);
}

int fstat(int file, struct stat *result) {
	return (int)syscall(SYS_fstat, file, result);
}

#pragma GCC visibility pop

// The compiler's start-up code calls __libc_start_main, and is not compiled with the header.
// An old glibc then runs none of the program's C constructors. Neither Go nor SDL needs any.
typedef int start_function(void *run, int argc, char **argv, void *init, void *fini, void *unload, void *stack);
start_function first_start_main;
USE_OLD(first_start_main, __libc_start_main)

__attribute__((visibility("hidden")))
int __libc_start_main(void *run, int argc, char **argv, void *init, void *fini, void *unload, void *stack) {
	return first_start_main(run, argc, argv, init, fini, unload, stack);
}

package main

// Go's runtime starts four or five threads before any Go code can run, and under
// ulimit -v the C library's reservations for those alone can use up what is left.
// Where there is a C compiler, this gets in first. See internal/startup for the rest.

/*
#include <malloc.h>
#include <sys/resource.h>

__attribute__((constructor)) static void shareOneArena(void) {
#ifdef M_ARENA_MAX
	struct rlimit limit;
	if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
		mallopt(M_ARENA_MAX, 1);
	}
#endif
}
*/
import "C"

#define _GNU_SOURCE // NOLINT: for sched_getaffinity
#include "threads.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "api/options/options.h"

enum {
    /* A stack, a large photo and the second reader. */
    BYTES_PER_THREAD = 160 << 20,
    LARGEST_KEPT = 5 << 20, /* holds a usual page */
};

static int from_one_to(int most, long count) {
    return count < 1 ? 1 : (int)(count < most ? count : most);
}

int threads_by_default(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return from_one_to(MOST_JOBS, CPU_COUNT(&cores));
#endif
    return from_one_to(MOST_JOBS, sysconf(_SC_NPROCESSORS_ONLN));
}

void threads_keep_freed_memory(void) {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGEST_KEPT);
#endif
}

int threads_fit_to_memory(int wanted) {
    struct rlimit cap;
    if (getrlimit(RLIMIT_AS, &cap) != 0 || cap.rlim_cur == RLIM_INFINITY)
        return wanted;
#ifdef M_ARENA_MAX
    /* Each further arena would reserve 64 MB of the cap, used or not. */
    mallopt(M_ARENA_MAX, 1);
#endif
    return from_one_to(wanted, (long)(cap.rlim_cur / BYTES_PER_THREAD));
}

#include "system/paging.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void drop_pages(const void *start, const void *end) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    const char *first = (const char *)start + -(uintptr_t)start % page;
    const char *last = (const char *)end - (uintptr_t)end % page;
    if (first < last)
        madvise((void *)first, (size_t)(last - first), MADV_DONTNEED);
}

void drop_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

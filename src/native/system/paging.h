/* Giving memory back while it stays allocated. */
#ifndef PM_SYSTEM_PAGING_H
#define PM_SYSTEM_PAGING_H

/* Drops the whole pages between the two. A mapped file's are read again when they are next used;
 * what any others held is lost. */
void drop_pages(const void *start, const void *end);

/* Gives back what the allocator has kept of freed memory. */
void drop_freed_memory(void);

#endif

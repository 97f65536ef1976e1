/* Telling the files that Pencilmark wrote, and nobody has changed since, from all others.
 *
 * A written file carries a hash of its content in an extended attribute. Where attributes are not
 * kept, no file counts as ours, which errs on the side of losing nothing. */
#ifndef PM_CLI_OWNERSHIP_H
#define PM_CLI_OWNERSHIP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EMPTY_HASH 0xcbf29ce484222325U

/* Continues an FNV-1a hash, which starts as EMPTY_HASH. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

void ownership_claim(int descriptor, uint64_t hash);

/* Whether the file at `path` is an unchanged one of ours, or already has the content `hash`. */
bool ownership_allows_replacing(const char *path, const uint64_t *hash);

#endif

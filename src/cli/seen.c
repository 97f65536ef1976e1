#include "seen.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *first, const void *second) {
    return strcmp(first, second);
}

bool seen_add(Seen *seen, const char *givens) {
    if (tfind(givens, &seen->tree, compare))
        return false;
    char *copy = strdup(givens);
    if (copy && !tsearch(copy, &seen->tree, compare))
        free(copy);
    return true; // NOLINT(clang-analyzer-unix.Malloc): the tree holds the copy
}

void seen_free(Seen *seen) {
    while (seen->tree) {
        char *givens = *(char **)seen->tree;
        tdelete(givens, &seen->tree, compare);
        free(givens);
    }
}

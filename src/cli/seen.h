/* The puzzles met so far, for --unique. */
#ifndef PM_CLI_SEEN_H
#define PM_CLI_SEEN_H

#include <stdbool.h>

/* Starts zeroed. */
typedef struct Seen {
    void *tree;
} Seen;

/* Adds 81 characters of givens; false if they were there already. Out of memory they count as new,
 * which loses nothing. */
bool seen_add(Seen *seen, const char *givens);
void seen_free(Seen *seen);

#endif

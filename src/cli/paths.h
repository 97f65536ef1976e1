/* File names. */
#ifndef PM_CLI_PATHS_H
#define PM_CLI_PATHS_H

#include <stdbool.h>

/* A new string; an empty `folder` is the current one. NULL when out of memory. */
char *path_join(const char *folder, const char *name);

/* What follows the last slash. */
const char *path_name(const char *path);

bool paths_are_one_file(const char *first, const char *second);
/* Whether standard output was redirected into this file. */
bool path_is_standard_output(const char *path);

#endif

/* File names. */
#ifndef PM_CLI_PATHS_H
#define PM_CLI_PATHS_H

/* A new string; an empty `folder` is the current one. NULL when out of memory. */
char *path_join(const char *folder, const char *name);

/* What follows the last slash. */
const char *path_name(const char *path);

#endif

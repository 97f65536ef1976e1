/* The options, as the parser, --help, the man page and the shell completions know them. */
#ifndef PM_CLI_FLAGS_H
#define PM_CLI_FLAGS_H

#include <stdbool.h>

#include "commands.h"

typedef enum FlagTarget {
    FOR_LIBRARY, /* passed to pm_set under the same name */
    FOR_COMMAND,
} FlagTarget;

typedef struct Flag {
    const char *name;
    const char *value; /* its name in the help, or its choices as "a|b"; NULL for a switch */
    unsigned commands; /* bit = CommandId */
    FlagTarget target;
    const char *help;
    char letter;
} Flag;

/* Ends with an entry that has no name. A name recurs where commands give it different help. */
extern const Flag FLAGS[];

static inline bool flag_serves(const Flag *flag, CommandId command) {
    return flag->commands >> command & 1;
}

#endif

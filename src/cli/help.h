/* The text of --help. */
#ifndef PM_CLI_HELP_H
#define PM_CLI_HELP_H

#include <stdio.h>

#include "commands.h"

void help_overview(FILE *stream);
void help_command(FILE *stream, CommandId id);

#endif

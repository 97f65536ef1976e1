/* Reading a part while writing the pictures of --debug. */
#ifndef PM_CLI_STAGES_H
#define PM_CLI_STAGES_H

#include "request.h"

/* pm_input_next, which under --debug also stages a picture of each stage of reading. `number`
 * counts the run's parts from 1, and starts the pictures' names. */
pm_puzzle *read_with_stages(const Request *request, pm_context *context, pm_input *part,
                            long number);

#endif

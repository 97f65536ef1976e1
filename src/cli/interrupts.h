/* Ending cleanly on Ctrl-C. */
#ifndef PM_CLI_INTERRUPTS_H
#define PM_CLI_INTERRUPTS_H

/* From now on an interrupt removes staged files and lets the current result finish before it ends
 * the process, and a closed pipe or a file-size limit is an error of the write. Call it before
 * starting any thread. */
void interrupts_watch(void);

#endif

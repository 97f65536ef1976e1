/* What the command says on standard error. */
#ifndef PM_CLI_MESSAGES_H
#define PM_CLI_MESSAGES_H

#include <stdbool.h>
#include <stdio.h>

/* Writes someone else's text with its control characters spelled out, so that an odd file name
 * can neither break a line nor steer the terminal. */
void print_escaped(FILE *stream, const char *text);

/* "pencilmark: SUBJECT: LINE" for each line of `text`. `subject` may be NULL. */
void print_message(FILE *stream, const char *subject, const char *text);

/* The same on standard error, for one line. Returns false, for `return complain(...)`. */
bool complain(const char *subject, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif

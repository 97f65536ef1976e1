/* Reads a whole text for a test, a few bytes at a time as well as at once. */
#ifndef PM_TESTS_FORMATS_READING_H
#define PM_TESTS_FORMATS_READING_H

#include "support/test.h"

#include "base/buffer.h"
#include "formats/reader.h"

enum {
    READING_LIMIT = 64
};

typedef struct Reading {
    char outcomes[READING_LIMIT + 1]; /* in order: P for a puzzle, F for a fault */
    Position positions[READING_LIMIT];
    long lines[READING_LIMIT];
    Error first_fault;
} Reading;

/* Fails the test if the result depends on how the bytes arrive. */
void read_bytes(Reading *reading, const void *bytes, size_t size);
void read_text(Reading *reading, const char *text);

#endif

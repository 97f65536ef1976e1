/* An answer to a request, as plain data. */
#ifndef PM_SERVE_REPLY_H
#define PM_SERVE_REPLY_H

#include <stdbool.h>
#include <stddef.h>

typedef enum HttpStatus {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_UNUSABLE_INPUT = 422,
    HTTP_FAILED = 500,
    HTTP_BUSY = 503,
} HttpStatus;

/* Starts zeroed. */
typedef struct Reply {
    HttpStatus status;
    const char *type;
    char *body;
    size_t size;
    bool is_out_of_memory;
    bool is_document; /* a page of the library's, which carries its own style sheet */
} Reply;

void reply_add(Reply *reply, const void *bytes, size_t size);
void reply_add_line(Reply *reply, const char *text);

/* Replaces the reply with a JSON error. Returns false, for `return reply_fail(...)`. */
bool reply_fail(Reply *reply, HttpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void reply_free(Reply *reply);

/* The media type of a file name or a bare extension. */
const char *media_type_of(const char *name);

#endif

#include "reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void reply_add(Reply *reply, const void *bytes, size_t size) {
    char *grown = realloc(reply->body, reply->size + size + 1);
    if (!grown) {
        reply->is_out_of_memory = true;
        return;
    }
    memcpy(grown + reply->size, bytes, size);
    reply->body = grown;
    reply->size += size;
}

void reply_add_line(Reply *reply, const char *text) {
    reply_add(reply, text, strlen(text));
    reply_add(reply, "\n", 1);
}

/* A message may quote a request, whose bytes need not be UTF-8, so only ASCII passes. */
static void add_escaped(Reply *reply, const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte == '"' || *byte == '\\')
            reply_add(reply, "\\", 1);
        reply_add(reply, *byte >= ' ' && *byte <= '~' ? (const char *)byte : "?", 1);
    }
}

bool reply_fail(Reply *reply, HttpStatus status, const char *format, ...) {
    static const char START[] = "{\"status\":\"error\",\"message\":\"";
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    *reply = (Reply){.status = status, .type = media_type_of("json"), .body = reply->body};
    reply_add(reply, START, strlen(START));
    add_escaped(reply, message);
    reply_add_line(reply, "\"}");
    return false;
}

void reply_free(Reply *reply) {
    free(reply->body);
    *reply = (Reply){0};
}

const char *media_type_of(const char *name) {
    static const char *const TYPES[][2] = {
        {"css", "text/css; charset=utf-8"},
        {"html", "text/html; charset=utf-8"},
        {"jpeg", "image/jpeg"},
        {"jpg", "image/jpeg"},
        {"js", "text/javascript; charset=utf-8"},
        {"json", "application/json"},
        {"jsonl", "application/x-ndjson"},
        {"pdf", "application/pdf"},
        {"png", "image/png"},
        {"svg", "image/svg+xml"},
    };
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(dot ? dot + 1 : name, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "text/plain; charset=utf-8";
}

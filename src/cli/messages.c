#include "messages.h"

#include <stdarg.h>
#include <string.h>

static void print_escaped_span(FILE *stream, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte < ' ' || byte == 0x7f)
            fprintf(stream, "\\x%02x", byte);
        else
            fputc(byte, stream);
    }
}

void print_escaped(FILE *stream, const char *text) {
    print_escaped_span(stream, text, strlen(text));
}

void print_message(FILE *stream, const char *subject, const char *text) {
    flockfile(stream);
    while (*text) {
        fputs("pencilmark: ", stream);
        if (subject) {
            print_escaped(stream, subject);
            fputs(": ", stream);
        }
        size_t length = strcspn(text, "\n");
        print_escaped_span(stream, text, length);
        fputc('\n', stream);
        text += length + (text[length] == '\n');
    }
    funlockfile(stream);
}

bool complain(const char *subject, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    print_message(stderr, subject, text);
    return false;
}

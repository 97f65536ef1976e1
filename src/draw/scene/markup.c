#include "draw/scene/markup.h"

#include <math.h>
#include <string.h>

enum {
    REPLACEMENT = 0xfffd
};

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/* Surrogates, and the two codes that XML forbids. */
static bool is_no_character(uint32_t code) {
    return code > 0x10ffff || (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff;
}

uint32_t markup_next_character(const char **text, const char *end) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)*(*text)++;
    if (code >= 0x80) {
        if (code < 0xc0 || code >= 0xf8)
            return REPLACEMENT;
        int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : 1;
        code &= 0x3fU >> more;
        for (int taken = 0; taken < more; taken++) {
            if (*text == end || (**text & 0xc0) != 0x80)
                return REPLACEMENT;
            code = code << 6 | (*(*text)++ & 0x3f);
        }
        if (code < LEAST[more] || is_no_character(code))
            return REPLACEMENT;
    }
    return is_control(code) ? ' ' : code;
}

void markup_add_character(Buffer *out, uint32_t character) {
    static const uint8_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(out, (char)(LEADS[more] | character >> (6 * more)));
    while (more-- > 0)
        buffer_add_char(out, (char)(0x80 | (character >> (6 * more) & 0x3f)));
}

void markup_add_clean(Buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;)
        markup_add_character(out, markup_next_character(&text, end));
}

void markup_add_span(Buffer *out, const char *text, size_t length) {
    static const char *const ENTITIES['>' + 1] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;"};
    for (const char *end = text + length; text < end;) {
        uint32_t character = markup_next_character(&text, end);
        if (character <= '>' && ENTITIES[character])
            buffer_add_text(out, ENTITIES[character]);
        else
            markup_add_character(out, character);
    }
}

void markup_add_text(Buffer *out, const char *text) {
    markup_add_span(out, text, strlen(text));
}

void markup_add_number(Buffer *out, float number) {
    char digits[24];
    char *end = digits + sizeof digits, *at = end;
    long hundredths = lroundf(fabsf(number) * 100);
    bool negative = number < 0 && hundredths > 0;
    if (hundredths % 10)
        *--at = (char)('0' + hundredths % 10);
    if (hundredths % 100) {
        *--at = (char)('0' + hundredths / 10 % 10);
        *--at = '.';
    }
    long whole = hundredths / 100;
    do {
        *--at = (char)('0' + whole % 10);
    } while ((whole /= 10) > 0);
    if (negative)
        *--at = '-';
    buffer_add(out, at, (size_t)(end - at));
}

void markup_add_data_uri(Buffer *out, const char *media_type, const Buffer *bytes) {
    static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buffer_printf(out, "data:%s;base64,", media_type);
    for (size_t at = 0; at < bytes->size; at += 3) {
        uint8_t three[3] = {0};
        size_t count = bytes->size - at < 3 ? bytes->size - at : 3;
        memcpy(three, bytes->data + at, count);
        uint32_t bits = (uint32_t)three[0] << 16 | (uint32_t)three[1] << 8 | three[2];
        char four[4] = {'=', '=', '=', '='};
        for (size_t index = 0; index <= count; index++)
            four[index] = BASE64[bits >> (18 - 6 * index) & 63];
        buffer_add(out, four, sizeof four);
    }
}

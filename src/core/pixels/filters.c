#include "pixels/filters.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

KERNEL void to_grey(const uint8_t *restrict colour, uint8_t *restrict grey, size_t count) {
    for (size_t i = 0; i < count; i++)
        grey[i] = picture_luma(colour + 3 * i);
}

WITH_AVX2 static void to_grey_avx2(const uint8_t *colour, uint8_t *grey, size_t count) {
    to_grey(colour, grey, count);
}

bool filter_to_grey(const Picture *colour, Instructions instructions, Picture *out) {
    if (!picture_create(out, colour->width, colour->height, 1))
        return false;
    size_t count = (size_t)out->width * out->height;
    if (instructions == INSTRUCTIONS_AVX2)
        to_grey_avx2(colour->pixels, out->pixels, count);
    else
        to_grey(colour->pixels, out->pixels, count);
    return true;
}

KERNEL void halve(const Picture *grey, const Picture *out) {
    size_t width = out->width;
    for (size_t y = 0; y < (size_t)out->height; y++) {
        const uint8_t *upper = grey->pixels + 2 * y * grey->width, *lower = upper + grey->width;
        uint8_t *restrict to = out->pixels + y * width;
        for (size_t x = 0; x < width; x++)
            to[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2;
    }
}

WITH_AVX2 static void halve_avx2(const Picture *grey, const Picture *out) {
    halve(grey, out);
}

bool filter_halve(const Picture *grey, Instructions instructions, Picture *out) {
    if (!picture_create(out, grey->width / 2, grey->height / 2, 1))
        return false;
    if (instructions == INSTRUCTIONS_AVX2)
        halve_avx2(grey, out);
    else
        halve(grey, out);
    return true;
}

enum {
    REACH = WIDEST_STROKE / 2,
    WINDOW = 2 * REACH + 1,
};

KERNEL void greatest_of(const uint8_t *const rows[WINDOW], uint8_t flip, uint8_t *restrict to,
                        int width) {
    for (int x = 0; x < width; x++) {
        uint8_t greatest = 0;
        for (int i = 0; i < WINDOW; i++) {
            uint8_t value = rows[i][x] ^ flip;
            greatest = value > greatest ? value : greatest;
        }
        to[x] = greatest;
    }
}

KERNEL uint8_t *ring_row(const Picture *ring, int y) {
    return ring->pixels + (size_t)(y % ring->height) * ring->width;
}

/* The greatest in a square round each pixel of row `y`, after flipping the bits in `flip`. `from`
 * may hold only its latest rows, as a ring, of `height` in all. `padded` is room for a row with
 * REACH zeros at each end. */
KERNEL void dilate_row(const Picture *from, int height, int y, uint8_t flip, uint8_t *padded,
                       uint8_t *to) {
    const uint8_t *rows[WINDOW], *shifts[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        int near = y + i - REACH;
        rows[i] = ring_row(from, near < 0 ? 0 : near < height ? near : height - 1);
        shifts[i] = padded + i;
    }
    greatest_of(rows, flip, padded + REACH, from->width);
    greatest_of(shifts, 0, to, from->width);
}

/* Dilating the background and eroding it again wipes out whatever is narrow. */
KERNEL void mark_strokes(const Picture *grey, StrokeTest test, const Picture *dilated,
                         uint8_t *padded, const Picture *out) {
    int width = grey->width, height = grey->height;
    uint8_t flip = test.polarity == LIGHT_ON_DARK ? UINT8_MAX : 0;
    for (int y = 0, ahead = 0; y < height; y++) {
        for (; ahead <= y + REACH && ahead < height; ahead++)
            dilate_row(grey, height, ahead, flip, padded, ring_row(dilated, ahead));
        const uint8_t *row = grey->pixels + (size_t)y * width, *lightest = ring_row(dilated, y);
        uint8_t *marks = out->pixels + (size_t)y * width;
        dilate_row(dilated, height, y, UINT8_MAX, padded, marks);
        for (int x = 0; test.takes_edges && x < width; x++)
            marks[x] = (uint8_t)~lightest[x];
        for (int x = 0; x < width; x++) {
            uint8_t wiped = (uint8_t)~marks[x];
            uint8_t depth = wiped - (row[x] ^ flip);
            uint8_t needed = test.levels + ((uint16_t)((uint8_t)(wiped ^ flip) * test.share) >> 8);
            marks[x] = depth > needed ? STROKE : BACKGROUND;
        }
    }
}

WITH_AVX2 static void mark_strokes_avx2(const Picture *grey, StrokeTest test,
                                        const Picture *dilated, uint8_t *padded,
                                        const Picture *out) {
    mark_strokes(grey, test, dilated, padded, out);
}

bool filter_strokes(const Picture *grey, StrokeTest test, Instructions instructions, Picture *out) {
    Picture dilated = {0};
    uint8_t *padded = calloc(grey->width + 2 * REACH, 1);
    bool ready = padded && picture_create(&dilated, grey->width, WINDOW, 1) &&
                 picture_create(out, grey->width, grey->height, 1);
    if (ready && instructions == INSTRUCTIONS_AVX2)
        mark_strokes_avx2(grey, test, &dilated, padded, out);
    else if (ready)
        mark_strokes(grey, test, &dilated, padded, out);
    picture_free(&dilated);
    free(padded);
    return ready;
}

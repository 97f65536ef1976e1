#include "pixels/sample.h"

#include "pixels/profile.h"

enum {
    /* The lattice is followed exactly at least this often, and in straight lines between. */
    SPAN = PROFILE_LENGTH,
    MOST_TAPS = 8,
};

/* Each tap already blends two pixels each way, so taps may stand somewhat over a pixel apart. */
static int taps_for(float pixels_per_sample) {
    const float widest_gap = 1.4F;
    float taps = ceilf(pixels_per_sample / widest_gap);
    return taps >= MOST_TAPS ? MOST_TAPS : taps > 1 ? (int)taps : 1;
}

/* Adds `taps` readings for each of `count` samples on the way from `start` to `end`. */
static void add_taps(const Picture *picture, Point start, Point end, int count, int taps,
                     int sums[3][SPAN]) {
    Scanline scanline = {.step = point_times(point_minus(end, start), 1.0F / count),
                         .count = count};
    for (int tap = 0; tap < taps; tap++) {
        scanline.first = point_plus(start, point_times(scanline.step, (tap + 0.5F) / taps));
        profile_add(picture, &scanline, best_instructions(), sums);
    }
}

KERNEL void store(int sums[3][SPAN], float scale, bool coloured, int count, int channels,
                  uint8_t *restrict pixels) {
    uint8_t levels[3][SPAN];
    for (int channel = 0; channel < 3; channel++)
        for (int i = 0; i < SPAN; i++)
            levels[channel][i] = (uint8_t)(int)(sums[coloured ? channel : 0][i] * scale + 0.5F);
    for (int i = 0; i < count; i++, pixels += channels) {
        const uint8_t colour[3] = {levels[0][i], levels[1][i], levels[2][i]};
        if (channels == 1)
            *pixels = picture_luma(colour);
        else
            for (int channel = 0; channel < 3; channel++)
                pixels[channel] = colour[channel];
        if (channels == 4)
            pixels[3] = UINT8_MAX;
    }
}

/* The usual case is several times as fast with its numbers known. */
WITH_AVX2 static void store_colours_avx2(int sums[3][SPAN], float scale, uint8_t *pixels) {
    store(sums, scale, true, SPAN, 3, pixels);
}

void sample_area(const Picture *picture, const Lattice *lattice, LatticeArea area, Picture *out) {
    float row_step = (area.bottom - area.top) / out->height;
    float column_step = (area.right - area.left) / out->width;
    float middle_row = (area.top + area.bottom) / 2, middle_column = (area.left + area.right) / 2;
    Point middle = lattice_point(lattice, middle_row, middle_column);
    int taps_down = taps_for(
        point_distance(middle, lattice_point(lattice, middle_row + row_step, middle_column)));
    int taps_across = taps_for(
        point_distance(middle, lattice_point(lattice, middle_row, middle_column + column_step)));
    float scale = 1.0F / (taps_down * taps_across * PROFILE_SCALE);
    /* A span stays within about a cell, so that a bend at a crossing is not cut short. */
    float per_cell = 1.5F / fabsf(column_step);
    int span = per_cell >= SPAN ? SPAN : per_cell > 1 ? (int)per_cell : 1;
    bool is_usual =
        picture->channels == 3 && out->channels == 3 && best_instructions() == INSTRUCTIONS_AVX2;
    uint8_t *pixel = out->pixels;
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x += span) {
            int count = out->width - x < span ? out->width - x : span;
            int sums[3][SPAN] = {{0}};
            for (int tap = 0; tap < taps_down; tap++) {
                float row = area.top + (y + (tap + 0.5F) / taps_down) * row_step;
                add_taps(picture, lattice_point(lattice, row, area.left + x * column_step),
                         lattice_point(lattice, row, area.left + (x + count) * column_step), count,
                         taps_across, sums);
            }
            if (is_usual && count == SPAN)
                store_colours_avx2(sums, scale, pixel);
            else
                store(sums, scale, picture->channels > 1, count, out->channels, pixel);
            pixel += count * out->channels;
        }
    }
}

void sample_grid(const Picture *picture, const Lattice *lattice, float margin, Picture *out) {
    LatticeArea area = {-margin, -margin, LATTICE_CELLS + margin, LATTICE_CELLS + margin};
    sample_area(picture, lattice, area, out);
}

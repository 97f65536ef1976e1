#include "ocr/appearance.h"

#include <string.h>

#include "base/list.h"
#include "pixels/histogram.h"

enum {
    /* A tile is a cell and a little round it. Its middle part, within INSET, is measured. */
    TILE_MARGIN = 4,
    TILE_SIDE = SHEET_CELL_SIDE + 2 * TILE_MARGIN,
    INSET = TILE_MARGIN + 3,
    SUBPIXELS = 16,
    INNER_INSET = (SHEET_CELL_SIDE - SHEET_INNER_SIDE) / 2,
};

typedef struct Tile {
    uint8_t ink[TILE_SIDE][TILE_SIDE];
} Tile;

static int least_of(int a, int b) {
    return a < b ? a : b;
}

static int most_of(int a, int b) {
    return a > b ? a : b;
}

KERNEL uint8_t deepest_of(const uint8_t *ink, int aside) {
    return (uint8_t)most_of(*ink, most_of(ink[-aside], ink[aside]));
}

/* On a creased or blurred page the lines stray into the cell. A line is the ink that runs all the
 * way along it, give or take a pixel to either side. */
KERNEL void cut_without_lines(Tile *restrict tile, const Sheet *sheet, int cell) {
    const uint8_t *corner = sheet_cell_ink(sheet, cell);
    uint8_t rows[TILE_SIDE], columns[TILE_SIDE];
    memset(columns, UINT8_MAX, sizeof columns);
    for (int y = 0; y < SHEET_CELL_SIDE; y++)
        for (int x = 0; x < TILE_SIDE; x++)
            columns[x] = (uint8_t)least_of(
                columns[x], deepest_of(corner + y * SHEET_SIDE + x - TILE_MARGIN, 1));
    for (int y = 0; y < TILE_SIDE; y++) {
        uint8_t line = UINT8_MAX;
        for (int x = 0; x < SHEET_CELL_SIDE; x++)
            line = (uint8_t)least_of(
                line, deepest_of(corner + (y - TILE_MARGIN) * SHEET_SIDE + x, SHEET_SIDE));
        rows[y] = line;
    }
    int faint = sheet->depths[cell] / 4;
    for (int y = 0; y < TILE_SIDE; y++) {
        const uint8_t *ink = corner + (y - TILE_MARGIN) * SHEET_SIDE - TILE_MARGIN;
        for (int x = 0; x < TILE_SIDE; x++) {
            int line = most_of(2 * most_of(rows[y], columns[x]) - faint, faint);
            tile->ink[y][x] = (uint8_t)most_of(ink[x] - line, 0);
        }
    }
}

/* Returns the middle of the ink. */
KERNEL Point measure_strokes(Appearance *appearance, const Tile *tile) {
    int mass = 1, x_sum = 0, y_sum = 0, x_squares = 0, y_squares = 0, squares = 1, slopes = 1;
    for (int y = INSET; y < TILE_SIDE - INSET; y++) {
        for (int x = INSET; x < TILE_SIDE - INSET; x++) {
            int ink = tile->ink[y][x];
            int across = tile->ink[y][x + 1] - ink, down = tile->ink[y + 1][x] - ink;
            mass += ink;
            x_sum += ink * x;
            y_sum += ink * y;
            x_squares += ink * x * x;
            y_squares += ink * y * y;
            squares += ink * ink;
            slopes += across * across + down * down;
        }
    }
    Point middle = {(float)x_sum / mass, (float)y_sum / mass};
    appearance->width = logf(fmaxf((float)x_squares / mass - middle.x * middle.x, 1)) / 2;
    appearance->height = logf(fmaxf((float)y_squares / mass - middle.y * middle.y, 1)) / 2;
    appearance->mass = logf((float)mass);
    appearance->thickness = logf((float)squares / slopes) / 2;
    return middle;
}

static void undo_closeup(Appearance *appearance, const Closeup *closeup) {
    const Point middle = {0.5F, 0.5F};
    float growth = logf(closeup->zoom);
    appearance->height -= growth;
    appearance->width -= growth;
    appearance->thickness -= growth;
    appearance->mass -= 2 * growth;
    appearance->offset = point_minus(point_times(closeup->middle, 1.0F / SHEET_CELL_SIDE), middle);
}

/* In sixteenths of a pixel: where a span of `size` starts that has `middle` in its middle. */
static int span_start(float middle, int size) {
    return (int)(fminf(fmaxf(middle - (size - 1) / 2.0F, 0), TILE_SIDE - size - 1) * SUBPIXELS);
}

KERNEL void copy_shape(Appearance *appearance, const Tile *tile, Point middle) {
    int left = span_start(middle.x, SHAPE_WIDTH), top = span_start(middle.y, SHAPE_HEIGHT);
    int right_share = left % SUBPIXELS, lower_share = top % SUBPIXELS;
    for (int y = 0; y < SHAPE_HEIGHT; y++) {
        const uint8_t *upper = &tile->ink[top / SUBPIXELS + y][left / SUBPIXELS];
        const uint8_t *lower = &tile->ink[top / SUBPIXELS + y + 1][left / SUBPIXELS];
        for (int x = 0; x < SHAPE_WIDTH; x++) {
            int above = upper[x] * (SUBPIXELS - right_share) + upper[x + 1] * right_share;
            int below = lower[x] * (SUBPIXELS - right_share) + lower[x + 1] * right_share;
            appearance->shape[y * SHAPE_WIDTH + x] =
                (uint8_t)((above * (SUBPIXELS - lower_share) + below * lower_share) /
                          (SUBPIXELS * SUBPIXELS));
        }
    }
}

static void take_medians(Histogram counts[3], int count, float colour[3]) {
    for (int channel = 0; channel < 3; channel++)
        colour[channel] = (float)highest_at_rank(counts[channel], (count + 1) / 2);
}

static void count_colour(Histogram counts[3], const uint8_t colour[3]) {
    for (int channel = 0; channel < 3; channel++)
        counts[channel][colour[channel]]++;
}

static void measure_paper(Appearance *appearance, const Sheet *sheet, const Cutting *cutting,
                          int cell) {
    enum {
        STEP = 2
    };
    int top = sheet_cell_top(cell) + INNER_INSET, left = sheet_cell_left(cell) + INNER_INSET;
    int faint = most_of(sheet->depths[cell], sheet->contrast / 2) / 4, count = 0;
    Histogram counts[3] = {{0}};
    /* Where nothing is that faint, all of it counts. */
    for (; count == 0; faint = UINT8_MAX) {
        for (int y = top; y < top + SHEET_INNER_SIDE; y += STEP) {
            for (int x = left; x < left + SHEET_INNER_SIDE; x += STEP) {
                if (sheet->ink[y][x] <= faint) {
                    count_colour(counts, cutting->colours[y][x]);
                    count++;
                }
            }
        }
    }
    take_medians(counts, count, appearance->paper);
    appearance->roughness = (float)(highest_at_rank(counts[1], count / 4 + 1) -
                                    lowest_at_rank(counts[1], count / 4 + 1));
}

static void measure_rim(Appearance *appearance, const Cutting *cutting, int cell) {
    static const int PLACES[] = {2, 3, 14, 15};
    Histogram counts[3] = {{0}};
    for (int y = 0; y < COUNT_OF(PLACES); y++)
        for (int x = 0; x < COUNT_OF(PLACES); x++)
            count_colour(counts, cutting->thumbnail[sheet_cell_top(cell) / 2 + PLACES[y]]
                                                   [sheet_cell_left(cell) / 2 + PLACES[x]]);
    take_medians(counts, COUNT_OF(PLACES) * COUNT_OF(PLACES), appearance->rim);
}

static bool is_off_lines(const Tile *tile, int x, int y) {
    return tile->ink[y + TILE_MARGIN][x + TILE_MARGIN] > 0;
}

/* The sheet's own depth may be that of a heavy line. */
static int depth_off_lines(const Tile *tile, const Sheet *sheet, int cell) {
    const uint8_t *corner = sheet_cell_ink(sheet, cell);
    Histogram counts = {0};
    for (int y = INNER_INSET; y < SHEET_CELL_SIDE - INNER_INSET; y++)
        for (int x = INNER_INSET; x < SHEET_CELL_SIDE - INNER_INSET; x++)
            if (is_off_lines(tile, x, y))
                counts[corner[y * SHEET_SIDE + x]]++;
    int depth = highest_at_rank(counts, SHEET_DEPTH_RANK);
    return depth > 0 ? depth : sheet->depths[cell];
}

static bool is_near_mark(const Tile *tile, int x, int y) {
    return is_off_lines(tile, x, y) || is_off_lines(tile, x - 2, y) ||
           is_off_lines(tile, x + 2, y) || is_off_lines(tile, x, y - 2) ||
           is_off_lines(tile, x, y + 2);
}

KERNEL void measure_ink(Appearance *appearance, const Tile *tile, const Sheet *sheet,
                        const Cutting *cutting, int cell) {
    const int first = INNER_INSET - 1, last = SHEET_CELL_SIDE - INNER_INSET;
    int depth = depth_off_lines(tile, sheet, cell);
    int strongest[3] = {0}, all[3] = {0}, strongest_count = 0, count = 0;
    for (int y = first; y <= last; y++) {
        const uint8_t *inks = sheet_cell_ink(sheet, cell) + y * SHEET_SIDE;
        for (int x = first; x <= last; x++) {
            if (!is_near_mark(tile, x, y))
                continue;
            const uint8_t *colour =
                cutting->colours[sheet_cell_top(cell) + y][sheet_cell_left(cell) + x];
            bool is_strong = inks[x] * 5 >= depth * 4 && is_off_lines(tile, x, y);
            for (int channel = 0; channel < 3; channel++) {
                all[channel] += colour[channel];
                strongest[channel] += is_strong * colour[channel];
            }
            strongest_count += is_strong;
            count++;
        }
    }
    appearance->depth = logf(depth + 1.0F);
    for (int channel = 0; channel < 3; channel++) {
        float paper = appearance->paper[channel];
        appearance->ink[channel] =
            strongest_count ? (float)strongest[channel] / strongest_count : paper;
        appearance->taken[channel] = paper * count - all[channel];
    }
}

KERNEL void measure_mark(Appearance *appearance, const Sheet *sheet, const Cutting *cutting,
                         int cell) {
    const Point tile_middle = {(TILE_SIDE - 1) / 2.0F, (TILE_SIDE - 1) / 2.0F};
    Tile tile;
    cut_without_lines(&tile, sheet, cell);
    Point middle = measure_strokes(appearance, &tile);
    appearance->offset = point_times(point_minus(middle, tile_middle), 1.0F / SHEET_CELL_SIDE);
    if (cutting->closeups[cell].zoom > 0)
        undo_closeup(appearance, &cutting->closeups[cell]);
    copy_shape(appearance, &tile, middle);
    measure_ink(appearance, &tile, sheet, cutting, cell);
}

WITH_AVX2 static void measure_mark_avx2(Appearance *appearance, const Sheet *sheet,
                                        const Cutting *cutting, int cell) {
    measure_mark(appearance, sheet, cutting, cell);
}

void appearance_measure(Appearance *appearance, const Sheet *sheet, const Cutting *cutting,
                        int cell, bool is_marked) {
    *appearance = (Appearance){.is_marked = is_marked};
    measure_paper(appearance, sheet, cutting, cell);
    measure_rim(appearance, cutting, cell);
    if (is_marked && best_instructions() == INSTRUCTIONS_AVX2)
        measure_mark_avx2(appearance, sheet, cutting, cell);
    else if (is_marked)
        measure_mark(appearance, sheet, cutting, cell);
}

float shape_similarity(const Appearance *first, const Appearance *second) {
    enum {
        COUNT = SHAPE_WIDTH * SHAPE_HEIGHT
    };
    int a = 0, b = 0, aa = 0, bb = 0, ab = 0;
    for (int i = 0; i < COUNT; i++) {
        a += first->shape[i];
        b += second->shape[i];
        aa += first->shape[i] * first->shape[i];
        bb += second->shape[i] * second->shape[i];
        ab += first->shape[i] * second->shape[i];
    }
    double spreads = (aa - (double)a * a / COUNT) * (bb - (double)b * b / COUNT);
    return (float)((ab - (double)a * b / COUNT) / sqrt(spreads + 1));
}

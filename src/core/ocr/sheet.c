#include "ocr/sheet.h"

#include <string.h>

#include "pixels/histogram.h"

enum {
    PAPER_REACH = 6,    /* marks up to twice this wide are ink; anything wider is shade */
    PAPER_OFFSET = 8,   /* keeps noise in the dark from looking like ink */
    CONTRAST_RANK = 14, /* a sudoku has at least 17 digits */
    LEAST_CONTRAST = 24,
    MOST_INK = ACTIVATION_ONE * 5 / 2,
};

/* Counts every `step`th pixel of a square in the middle of a cell. */
static void count_levels(const uint8_t *plane, int cell, int side, int step, Histogram histogram) {
    int inset = (SHEET_CELL_SIDE - side) / 2;
    plane += (sheet_cell_top(cell) + inset) * SHEET_SIDE + sheet_cell_left(cell) + inset;
    memset(histogram, 0, sizeof(Histogram));
    for (int y = 0; y < side; y += step)
        for (int x = 0; x < side; x += step)
            histogram[plane[y * SHEET_SIDE + x]]++;
}

KERNEL void keep_lighter(uint8_t *restrict row, const uint8_t *restrict other, uint8_t flip) {
    for (int x = 0; x < SHEET_SIDE; x++)
        row[x] = (other[x] ^ flip) > row[x] ? other[x] ^ flip : row[x];
}

/* The lightest pixel within PAPER_REACH of each in row `y`, after flipping the bits in `flip`, and
 * inverted. Done twice this is a morphological closing: the paper, with the ink taken off. */
KERNEL void dilate_row(const uint8_t *plane, int y, uint8_t flip, uint8_t *restrict inverse) {
    uint8_t column_best[SHEET_SIDE + 2 * PAPER_REACH] = {0}, best[SHEET_SIDE] = {0};
    for (int row = y - PAPER_REACH; row <= y + PAPER_REACH; row++)
        if (row >= 0 && row < SHEET_SIDE)
            keep_lighter(column_best + PAPER_REACH, plane + row * SHEET_SIDE, flip);
    for (int shift = 0; shift <= 2 * PAPER_REACH; shift++)
        keep_lighter(best, column_best + shift, 0);
    for (int x = 0; x < SHEET_SIDE; x++)
        inverse[x] = (uint8_t)~best[x];
}

KERNEL void black_top_hat(Sheet *sheet) {
    uint8_t flip = sheet->inverted ? UINT8_MAX : 0;
    for (int y = 0; y < SHEET_SIDE; y++)
        dilate_row((const uint8_t *)sheet->grey, y, flip, sheet->dilated[y]);
    for (int y = 0; y < SHEET_SIDE; y++) {
        uint8_t paper[SHEET_SIDE];
        dilate_row((const uint8_t *)sheet->dilated, y, 0, paper);
        for (int x = 0; x < SHEET_SIDE; x++) {
            float darkness = (float)(paper[x] - (sheet->grey[y][x] ^ flip)) * UINT8_MAX;
            sheet->ink[y][x] = (uint8_t)(int)(darkness / (float)(paper[x] + PAPER_OFFSET) + 0.5F);
        }
    }
}

WITH_AVX2 static void black_top_hat_avx2(Sheet *sheet) {
    black_top_hat(sheet);
}

void sheet_find_ink(Sheet *sheet) {
    if (best_instructions() == INSTRUCTIONS_AVX2)
        black_top_hat_avx2(sheet);
    else
        black_top_hat(sheet);
    Histogram depths = {0};
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        Histogram histogram;
        count_levels((const uint8_t *)sheet->ink, cell, SHEET_INNER_SIDE, 1, histogram);
        sheet->depths[cell] = (uint8_t)highest_at_rank(histogram, SHEET_DEPTH_RANK);
        depths[sheet->depths[cell]]++;
    }
    int contrast = highest_at_rank(depths, CONTRAST_RANK);
    sheet->contrast = contrast > LEAST_CONTRAST ? contrast : LEAST_CONTRAST;
}

/* Ink is whichever extreme lies farther from the paper. */
static int lightness_of_ink(const Histogram histogram, int count, int paper) {
    const int extreme = 6;
    return highest_at_rank(histogram, extreme) + highest_at_rank(histogram, count + 1 - extreme) -
           2 * paper;
}

bool sheet_is_light_on_dark(const Sheet *sheet) {
    enum {
        WHOLE = 30,
        STEP = 2,
        WHOLE_COUNT = WHOLE * WHOLE / (STEP * STEP),
        MIDDLE = 18, /* where a small digit outweighs the rim of a disc */
    };
    Histogram whole, middle;
    int lightness = 0;
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        count_levels((const uint8_t *)sheet->grey, cell, WHOLE, STEP, whole);
        count_levels((const uint8_t *)sheet->grey, cell, MIDDLE, 1, middle);
        int paper = highest_at_rank(whole, WHOLE_COUNT / 2);
        lightness += lightness_of_ink(whole, WHOLE_COUNT, paper) +
                     lightness_of_ink(middle, MIDDLE * MIDDLE, paper);
    }
    return lightness > 0;
}

int sheet_peak(const Sheet *sheet, int cell, Extent part) {
    const uint8_t *corner = sheet_cell_ink(sheet, cell);
    uint8_t peak = 0;
    for (int y = part.top; y <= part.bottom; y++)
        for (int x = part.left; x <= part.right; x++)
            peak = corner[y * SHEET_SIDE + x] > peak ? corner[y * SHEET_SIDE + x] : peak;
    return peak;
}

void sheet_negate(const Sheet *sheet, Sheet *negative) {
    memcpy(negative->grey, sheet->grey, sizeof sheet->grey);
    negative->inverted = !sheet->inverted;
    sheet_find_ink(negative);
}

/* How to walk a square upright: where to start, and the steps along a row and down a column. */
typedef struct Strides {
    int start, across, down;
} Strides;

static Strides strides_of(int turn, int side, int row_size) {
    Strides strides =
        turn & TURN_TRANSPOSES ? (Strides){0, row_size, 1} : (Strides){0, 1, row_size};
    if (turn & TURN_REVERSES_COLUMNS) {
        strides.start += (side - 1) * strides.across;
        strides.across = -strides.across;
    }
    if (turn & TURN_REVERSES_ROWS) {
        strides.start += (side - 1) * strides.down;
        strides.down = -strides.down;
    }
    return strides;
}

static int within_sheet(int window_start) {
    const int last = SHEET_SIDE - WINDOW_SIDE;
    return window_start < 0 ? 0 : window_start > last ? last : window_start;
}

KERNEL void fill_window(const uint8_t *restrict ink, int across, int down, int contrast,
                        int16_t *restrict values) {
    enum {
        GAIN_BITS = 12
    };
    int gain = (ACTIVATION_ONE << GAIN_BITS) / contrast;
    for (int y = 0; y < WINDOW_SIDE; y++) {
        for (int x = 0; x < WINDOW_SIDE; x++) {
            int value = ink[y * down + x * across] * gain >> GAIN_BITS;
            values[y * WINDOW_SIDE + x] = (int16_t)(value < MOST_INK ? value : MOST_INK);
        }
    }
}

WITH_AVX2 static void fill_upright_window_avx2(const uint8_t *ink, int contrast, int16_t *values) {
    fill_window(ink, 1, SHEET_SIDE, contrast, values);
}

void sheet_window(const Sheet *sheet, Crop crop, FeatureMap *window) {
    enum {
        OVERHANG = (WINDOW_SIDE - SHEET_CELL_SIDE) / 2
    };
    Strides strides = strides_of(crop.turn, WINDOW_SIDE, SHEET_SIDE);
    int top = within_sheet(sheet_cell_top(crop.cell) - OVERHANG + crop.down);
    int left = within_sheet(sheet_cell_left(crop.cell) - OVERHANG + crop.right);
    const uint8_t *ink = (const uint8_t *)sheet->ink + top * SHEET_SIDE + left + strides.start;
    window->side = WINDOW_SIDE;
    window->channels = 1;
    if (crop.turn == 0 && best_instructions() == INSTRUCTIONS_AVX2)
        fill_upright_window_avx2(ink, sheet->contrast, window->values);
    else
        fill_window(ink, strides.across, strides.down, sheet->contrast, window->values);
}

Lattice turn_lattice(const Lattice *lattice, int turn) {
    Strides strides = strides_of(turn, LATTICE_LINES, LATTICE_LINES);
    Lattice upright;
    for (int row = 0; row < LATTICE_LINES; row++) {
        for (int column = 0; column < LATTICE_LINES; column++) {
            int from = strides.start + row * strides.down + column * strides.across;
            upright.crossings[row][column] =
                lattice->crossings[from / LATTICE_LINES][from % LATTICE_LINES];
        }
    }
    return upright;
}

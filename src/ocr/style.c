#include "ocr/style.h"

/* The part of a cell that is measured keeps this far from its lines. */
enum {
    INSET = 4,
    SPAN = SHEET_CELL_SIDE - 2 * INSET,
};

static void measure_strokes(Style *style, const Sheet *sheet, int cell) {
    int top = sheet_cell_top(cell) + INSET, left = sheet_cell_left(cell) + INSET;
    int floor = sheet->depths[cell] / 3;
    int mass = 1, x_sum = 0, y_sum = 0, y_squares = 0, squares = 1, slopes = 1;
    for (int y = 0; y < SPAN; y++) {
        const uint8_t *row = &sheet->ink[top + y][left], *below = &sheet->ink[top + y + 1][left];
        for (int x = 0; x < SPAN; x++) {
            int ink = row[x] > floor ? row[x] - floor : 0;
            int across = (row[x + 1] > floor ? row[x + 1] - floor : 0) - ink;
            int down = (below[x] > floor ? below[x] - floor : 0) - ink;
            mass += ink;
            x_sum += ink * x;
            y_sum += ink * y;
            y_squares += ink * y * y;
            squares += ink * ink;
            slopes += across * across + down * down;
        }
    }
    float x = (float)x_sum / mass, y = (float)y_sum / mass;
    style->middle = (Point){left + x, top + y};
    style->traits[TRAIT_DARKNESS] = logf(sheet->depths[cell] + 1.0F);
    style->traits[TRAIT_HEIGHT] = logf(fmaxf((float)y_squares / mass - y * y, 1)) / 2;
    style->traits[TRAIT_THICKNESS] = logf((float)squares / slopes) / 2;
}

static void copy_shape(Style *style, const Sheet *sheet) {
    enum { ONE = 16 };
    const float last = SHEET_SIDE - SHAPE_SIDE - 1, half = (SHAPE_SIDE - 1) / 2.0F;
    int left = (int)(fminf(fmaxf(style->middle.x - half, 0), last) * ONE);
    int top = (int)(fminf(fmaxf(style->middle.y - half, 0), last) * ONE);
    int right_share = left % ONE, lower_share = top % ONE;
    for (int y = 0; y < SHAPE_SIDE; y++) {
        const uint8_t *upper = &sheet->ink[top / ONE + y][left / ONE];
        const uint8_t *lower = &sheet->ink[top / ONE + y + 1][left / ONE];
        for (int x = 0; x < SHAPE_SIDE; x++) {
            int above = upper[x] * (ONE - right_share) + upper[x + 1] * right_share;
            int below = lower[x] * (ONE - right_share) + lower[x + 1] * right_share;
            style->shape[y * SHAPE_SIDE + x] =
                (uint8_t)((above * (ONE - lower_share) + below * lower_share) / (ONE * ONE));
        }
    }
}

typedef struct ColourSum {
    int channels[3], count;
} ColourSum;

static void add_colour(ColourSum *sum, const Picture *picture, Point point, bool inverted) {
    if (!(point.x >= 0 && point.y >= 0 && point.x < picture->width && point.y < picture->height))
        return;
    const uint8_t *pixel =
        picture->pixels + ((size_t)point.y * picture->width + (size_t)point.x) * picture->channels;
    for (int channel = 0; channel < 3; channel++)
        sum->channels[channel] += inverted ? UINT8_MAX - pixel[channel] : pixel[channel];
    sum->count++;
}

/* The share of each colour of light that the ink takes up, which neither the lamp's colour nor a
 * cell's tint nor a stroke's width changes much. */
static void set_colour(Style *style, const ColourSum *ink, const ColourSum *paper) {
    const float dark_noise = 16, least_total = 0.15F;
    float taken[3];
    for (int channel = 0; channel < 3; channel++) {
        float behind = (float)paper->channels[channel] / paper->count;
        taken[channel] = (behind - (float)ink->channels[channel] / ink->count) / (behind + dark_noise);
    }
    float mean = fmaxf(fabsf(taken[0]) + fabsf(taken[1]) + fabsf(taken[2]), least_total) / 3;
    style->traits[TRAIT_BLUENESS] = (taken[0] - taken[2]) / mean;
    style->traits[TRAIT_REDNESS] = (taken[1] - (taken[0] + taken[2]) / 2) / mean;
}

static void measure_colour(Style *style, const Sheet *sheet, int cell, const Picture *picture,
                           const Lattice *lattice) {
    int row = cell / LATTICE_CELLS, column = cell % LATTICE_CELLS, depth = sheet->depths[cell];
    const Point *upper = &lattice->crossings[row][column];
    const Point *lower = &lattice->crossings[row + 1][column];
    ColourSum ink = {0}, paper = {0};
    for (int y = INSET; y < INSET + SPAN; y++) {
        const uint8_t *inks = &sheet->ink[sheet_cell_top(cell) + y][sheet_cell_left(cell)];
        float down = (y + 0.5F) / SHEET_CELL_SIDE;
        Point start = point_between(upper[0], lower[0], down);
        Point end = point_between(upper[1], lower[1], down);
        for (int x = INSET; x < INSET + SPAN; x++) {
            bool is_ink = inks[x] * 3 >= depth * 2;
            bool is_paper = (x + y) % 4 == 0 && inks[x] * 3 < depth;
            if (is_ink || is_paper)
                add_colour(is_ink ? &ink : &paper, picture,
                           point_between(start, end, (x + 0.5F) / SHEET_CELL_SIDE), sheet->inverted);
        }
    }
    if (ink.count > 0 && paper.count > 0)
        set_colour(style, &ink, &paper);
}

void style_measure(Style *style, const Sheet *sheet, int cell, const Picture *picture,
                   const Lattice *lattice) {
    *style = (Style){0};
    measure_strokes(style, sheet, cell);
    copy_shape(style, sheet);
    if (picture->channels >= 3)
        measure_colour(style, sheet, cell, picture, lattice);
}

float style_likeness(const Style *first, const Style *second) {
    enum { COUNT = SHAPE_SIDE * SHAPE_SIDE };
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

#include "locate/contents.h"

#include <stdlib.h>

#include "pixels/interpolate.h"

enum {
    SAMPLES = 12,
    /* The samples this near a side may be on its line, or beside the digit. */
    LINE_ZONE = 1,
    CLEAR_ZONE = 3,
    LEAST_INK = 20,
    LEAST_BLOCK_DEPTH = 40,
};

typedef struct Range {
    int darkest, lightest;
} Range;

typedef struct Look {
    Range middle, flanks;
} Look;

static void widen(Range *range, int level) {
    range->darkest = level < range->darkest ? level : range->darkest;
    range->lightest = level > range->lightest ? level : range->lightest;
}

static int spread_of(Range range) {
    return range.lightest - range.darkest;
}

static bool within(int index, int zone) {
    return index >= zone && index < SAMPLES - zone;
}

static Look look_at_cell(const Picture *grey, float scale, const Point *top, const Point *bottom) {
    Look look = {{UINT8_MAX, 0}, {UINT8_MAX, 0}};
    for (int y = LINE_ZONE; y < SAMPLES - LINE_ZONE; y++) {
        float share = (y + 0.5F) / SAMPLES;
        Walk walk =
            walk_between(point_times(point_between(top[0], bottom[0], share), scale),
                         point_times(point_between(top[1], bottom[1], share), scale), SAMPLES);
        for (int x = 0; x < SAMPLES; x++, walk_on(&walk)) {
            Blend blend = blend_anywhere(grey, &walk);
            int level = blend_channel(&blend, 0) / BLEND_SCALE;
            if (within(y, CLEAR_ZONE) && within(x, CLEAR_ZONE))
                widen(&look.middle, level);
            else if (within(y, CLEAR_ZONE) && (x == LINE_ZONE || x == SAMPLES - 1 - LINE_ZONE))
                widen(&look.flanks, level);
        }
    }
    return look;
}

/* Flat, and under half as bright as a cell beside it. */
static bool is_blocked(const Look *look, int lightest_neighbour) {
    int depth = lightest_neighbour - look->middle.lightest;
    return depth > LEAST_BLOCK_DEPTH && depth > look->middle.lightest * 2 / 3 &&
           spread_of(look->middle) < depth / 2;
}

Contents contents_of(const Pyramid *pyramid, const Mesh *mesh) {
    int level = pyramid_level_for(pyramid, mesh_cell_size(mesh), SAMPLES);
    /* With a border of cells that are never the lightest. */
    Look looks[MESH_MOST_CELLS + 2][MESH_MOST_CELLS + 2] = {0};
    for (int row = 0; row < mesh->rows; row++)
        for (int column = 0; column < mesh->columns; column++)
            looks[row + 1][column + 1] =
                look_at_cell(&pyramid->levels[level], 1.0F / (1 << level),
                             &mesh->crossings[row][column], &mesh->crossings[row + 1][column]);
    Contents contents = {0, 0};
    float one_cell = 1.0F / (mesh->rows * mesh->columns);
    for (int row = 1; row <= mesh->rows; row++) {
        for (int column = 1; column <= mesh->columns; column++) {
            const Look *look = &looks[row][column];
            Range around = {0, 0};
            for (int side = -1; side <= 1; side += 2) {
                widen(&around, looks[row + side][column].middle.lightest);
                widen(&around, looks[row][column + side].middle.lightest);
            }
            int ink = spread_of(look->middle);
            if (is_blocked(look, around.lightest))
                contents.blocked += one_cell;
            else if (ink > LEAST_INK && ink > 2 * spread_of(look->flanks))
                contents.marked += one_cell;
        }
    }
    return contents;
}

int contents_cut_cells(const Picture *picture, const Lattice *lattice) {
    const float digit_reach = 0.22F;
    int count = 0;
    for (int row = 0; row < LATTICE_CELLS; row++) {
        for (int column = 0; column < LATTICE_CELLS; column++) {
            bool cut = false;
            for (int corner = 0; corner < 4; corner++) {
                Point point =
                    lattice_point(lattice, row + 0.5F + (corner & 1 ? 1 : -1) * digit_reach,
                                  column + 0.5F + (corner & 2 ? 1 : -1) * digit_reach);
                cut |= !(point.x >= 0 && point.y >= 0 && point.x <= picture->width &&
                         point.y <= picture->height);
            }
            count += cut;
        }
    }
    return count;
}

#include "ocr/small_print.h"

#include <string.h>

enum {
    /* In the sheet's pixels. */
    SIDE = SHEET_CELL_SIDE,
    RIM = 3, /* where the cell's lines lie */
    LINE_LENGTH = 29,
    USUAL_SIZE = 20,
    LARGEST_SMALL_SIZE = 14,
    SMALLEST_SIZE = 4,

    FEWEST_ALIKE = 14,
};

static const Extent NOTHING = {SIDE, SIDE, -1, -1};
static const Extent CLEAR_OF_TILES = {RIM + 4, RIM + 4, SIDE - RIM - 5, SIDE - RIM - 5};
static const Extent CLEAR_OF_LINES = {RIM + 2, RIM + 2, SIDE - RIM - 3, SIDE - RIM - 3};

/* What is written in some part of a cell, with all that joins it. */
typedef struct Mark {
    Extent extent;
    Point middle;
    int size;          /* its longer side, since the grid may lie any way up; 0 if there is none */
    bool is_scattered; /* it is much larger than any of its parts, as notes are */
} Mark;

static Extent joined(Extent a, Extent b) {
    return (Extent){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                    a.right > b.right ? a.right : b.right,
                    a.bottom > b.bottom ? a.bottom : b.bottom};
}

static int longer_side(Extent extent) {
    int width = extent.right - extent.left + 1, height = extent.bottom - extent.top + 1;
    return width > height ? width : height;
}

/* Erases the component of ink that holds (x, y). `inked` has a blank border. */
static Extent take_component(bool inked[SIDE + 2][SIDE + 2], int x, int y) {
    uint8_t waiting[SIDE * SIDE][2];
    waiting[0][0] = (uint8_t)x;
    waiting[0][1] = (uint8_t)y;
    Extent extent = NOTHING;
    inked[y + 1][x + 1] = false;
    for (int count = 1; count > 0;) {
        count--;
        x = waiting[count][0];
        y = waiting[count][1];
        extent = joined(extent, (Extent){x, y, x, y});
        for (int row = y - 1; row <= y + 1; row++) {
            for (int column = x - 1; column <= x + 1; column++) {
                if (inked[row + 1][column + 1]) {
                    inked[row + 1][column + 1] = false;
                    waiting[count][0] = (uint8_t)column;
                    waiting[count++][1] = (uint8_t)row;
                }
            }
        }
    }
    return extent;
}

/* A line, a dot of one, or the rounded corner of a tile. */
static bool is_ruling(Extent component) {
    bool at_side = component.left == 0 || component.right == SIDE - 1;
    bool at_end = component.top == 0 || component.bottom == SIDE - 1;
    return longer_side(component) >= LINE_LENGTH || (at_side && at_end) || component.right < RIM ||
           component.bottom < RIM || component.left >= SIDE - RIM || component.top >= SIDE - RIM;
}

static Mark find_mark(const Sheet *sheet, int cell, Extent zone, int least_peak) {
    const uint8_t *corner = sheet_cell_ink(sheet, cell);
    int peak = sheet_peak(sheet, cell, zone);
    if (peak < least_peak)
        return (Mark){0};
    bool inked[SIDE + 2][SIDE + 2] = {{false}};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            inked[y + 1][x + 1] = corner[y * SHEET_SIDE + x] * 3 > peak;
    Extent all = NOTHING;
    int largest_part = 0;
    for (int y = zone.top; y <= zone.bottom; y++) {
        for (int x = zone.left; x <= zone.right; x++) {
            if (!inked[y + 1][x + 1])
                continue;
            Extent component = take_component(inked, x, y);
            if (is_ruling(component))
                continue;
            all = joined(all, component);
            largest_part =
                longer_side(component) > largest_part ? longer_side(component) : largest_part;
        }
    }
    if (longer_side(all) < SMALLEST_SIZE)
        return (Mark){0};
    Point middle = {(all.left + all.right + 1) / 2.0F, (all.top + all.bottom + 1) / 2.0F};
    return (Mark){all, middle, longer_side(all), longer_side(all) > 2 * largest_part};
}

/* `slack` is 1 for copies of one print, and more to allow for a bolder or old-style figure. */
static bool is_set_like(const Mark *mark, const Mark *model, float slack) {
    const float size_share = 0.15F, distance = 3;
    return mark->size > 0 &&
           fabsf((float)(mark->size - model->size)) <= slack * fmaxf(model->size * size_share, 1) &&
           point_distance(mark->middle, model->middle) <= slack * distance;
}

static int count_alike(const Mark marks[SHEET_CELLS], const Mark *model) {
    int count = 0;
    for (int cell = 0; cell < SHEET_CELLS && model->size > 0; cell++)
        count += !marks[cell].is_scattered && is_set_like(&marks[cell], model, 1);
    return count;
}

/* Print has one size and one place in its cells, which neither handwriting nor notes have. */
static const Mark *typical_small_print(const Mark marks[SHEET_CELLS]) {
    const Mark *typical = NULL;
    int most = FEWEST_ALIKE - 1;
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        int alike = count_alike(marks, &marks[cell]);
        if (alike > most) {
            most = alike;
            typical = &marks[cell];
        }
    }
    return typical && typical->size <= LARGEST_SMALL_SIZE ? typical : NULL;
}

static Closeup closeup_of(const Mark *mark, const Mark *typical) {
    const float clearance = 1.5F;
    Point corner = {mark->extent.left - clearance, mark->extent.top - clearance};
    return (Closeup){(float)USUAL_SIZE / typical->size, mark->middle,
                     point_minus(mark->middle, corner)};
}

bool find_small_print(const Sheet *sheet, Closeup closeups[SHEET_CELLS]) {
    const float slack = 2.5F, most_share_of_a_note = 0.8F;
    Mark marks[SHEET_CELLS];
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        marks[cell] = find_mark(sheet, cell, CLEAR_OF_LINES, sheet->contrast / 2);
    const Mark *found = typical_small_print(marks);
    memset(closeups, 0, SHEET_CELLS * sizeof *closeups);
    if (!found)
        return false;
    /* Now that its place is known, paler digits can be found, and those with a ring round them. */
    const Mark typical = *found;
    bool has_notes = false, crowded[SHEET_CELLS];
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        Mark mark = find_mark(sheet, cell, typical.extent, sheet->contrast / 6);
        if (is_set_like(&mark, &typical, slack))
            marks[cell] = mark;
        Mark whole = find_mark(sheet, cell, CLEAR_OF_TILES, sheet->contrast / 3);
        crowded[cell] = whole.size > 0 && !is_set_like(&whole, &typical, slack);
        has_notes |=
            crowded[cell] && (whole.is_scattered || !is_set_like(&marks[cell], &typical, slack));
    }
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        /* Without notes about, these are old-style figures and ringed ones. */
        bool like_a_note = crowded[cell] || marks[cell].size < typical.size * most_share_of_a_note;
        if (is_set_like(&marks[cell], &typical, slack) && !(has_notes && like_a_note))
            closeups[cell] = closeup_of(&marks[cell], &typical);
    }
    return true;
}

#include "scan/doubts.h"

#include <stdio.h>
#include <string.h>

const char *value_phrase(int value) {
    static const char *const PHRASES[] = {"a blank", "a 1", "a 2", "a 3",  "a 4",
                                          "a 5",     "a 6", "a 7", "an 8", "a 9"};
    return PHRASES[value];
}

/* The cell's doubt, made in its place among the others if it has none. */
static Doubt *doubt_of(ScannedGrid *grid, int cell) {
    int index = 0;
    while (index < grid->doubt_count && grid->doubts[index].cell < cell)
        index++;
    Doubt *doubt = &grid->doubts[index];
    if (index == grid->doubt_count || doubt->cell != cell) {
        memmove(doubt + 1, doubt, (grid->doubt_count++ - index) * sizeof *doubt);
        *doubt = (Doubt){.cell = (uint8_t)cell};
    }
    grid->doubtful = true;
    return doubt;
}

Doubt *doubt_cell(ScannedGrid *grid, int cell, int read, int alternative, const char *reason) {
    Doubt *doubt = doubt_of(grid, cell);
    if (!doubt->reason[0]) {
        snprintf(doubt->reason, sizeof doubt->reason, "%s", reason);
        doubt->seen = (uint8_t)read;
    }
    doubt->read = (uint8_t)read;
    doubt->only_by_rules = false;
    doubt->alternatives = (doubt->alternatives | digit_bit(alternative)) & (Digits)~digit_bit(read);
    doubt->may_be_blank = read != 0 && (doubt->may_be_blank || alternative == 0);
    return doubt;
}

void doubt_unclear(ScannedGrid *grid, int cell, int read, int alternative) {
    char reason[DOUBT_REASON_SIZE];
    snprintf(reason, sizeof reason, "looks like %s, but may be %s", value_phrase(read),
             value_phrase(alternative));
    doubt_cell(grid, cell, read, alternative, reason);
}

void doubt_slip(ScannedGrid *grid, int cell, int read) {
    char reason[DOUBT_REASON_SIZE];
    snprintf(reason, sizeof reason, "looks like %s, which would be wrong, but it is not clear",
             value_phrase(read));
    doubt_cell(grid, cell, read, read, reason);
}

void doubt_repair(ScannedGrid *grid, int cell, int seen, int read, const char *cause) {
    Doubt *doubt = doubt_cell(grid, cell, read, seen, "");
    snprintf(doubt->reason, sizeof doubt->reason, "looks like %s, but %s %s", value_phrase(seen),
             cause, value_phrase(read));
    doubt->seen = (uint8_t)seen;
    doubt->is_repair = true;
}

void doubt_grid(ScannedGrid *grid, const char *reason) {
    if (grid->grid_doubt_count < SCAN_MAX_GRID_DOUBTS)
        grid->grid_doubts[grid->grid_doubt_count++] = reason;
    grid->doubtful = true;
}

const Doubt *doubt_find(const ScannedGrid *grid, int cell) {
    for (int i = 0; i < grid->doubt_count; i++)
        if (grid->doubts[i].cell == cell)
            return &grid->doubts[i];
    return NULL;
}

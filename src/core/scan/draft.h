/* A grid's reading in the making: all the evidence, and what has been decided from it so far. */
#ifndef PM_SCAN_DRAFT_H
#define PM_SCAN_DRAFT_H

#include "ocr/grid_model.h"
#include "scan/scanned_grid.h"

enum {
    VALUE_COUNT = 10 /* what a cell may be read as: 0 for no digit, or a digit */
};

typedef struct Draft {
    GridLooks looks;
    float digits[CELL_COUNT][VALUE_COUNT]; /* the chance of each, if the cell holds one at all */
    Cells foreign;                         /* letters and long numbers */
    Cells cut;                             /* by the picture's edge */

    Split split;
    uint8_t solution[CELL_COUNT]; /* zeros, unless the givens have just one */
    ScannedGrid *grid;
} Draft;

/* Takes the digits from `cells`. The looks must be there already. */
void draft_take_cells(Draft *draft, const CellReading cells[CELL_COUNT]);
/* Gives the grid its confidences, once the position is settled. */
void draft_finish(const Draft *draft);

/* All these go by looks alone. */
float draft_digit_chance(const Draft *draft, int cell);
float draft_given_chance(const Draft *draft, Split split, int cell);
float draft_entry_chance(const Draft *draft, Split split, int cell);
/* Of a cell that is empty, noted, hidden or crossed out. */
float draft_blank_chance(const Draft *draft, int cell);
/* From 1 to 9, whether or not the cell holds one. */
int draft_likeliest_digit(const Draft *draft, int cell);
/* The same, or 0 if it probably holds none. */
int draft_seen(const Draft *draft, int cell);
/* The cells that probably hold a digit; and of those, the handwritten ones. */
Cells draft_filled_cells(const Draft *draft);
Cells draft_written_cells(const Draft *draft);

/* The logarithm of how many times less likely than certain. */
float cost_of(float chance);
/* 0, 1, or 2 for several. Unless NULL, `solution` gets the one, or else zeros. */
int count_solutions(const uint8_t givens[CELL_COUNT], uint8_t solution[CELL_COUNT]);

#endif

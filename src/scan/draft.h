/* A grid's reading in the making, which each stage of scanning adds to. */
#ifndef PM_SCAN_DRAFT_H
#define PM_SCAN_DRAFT_H

#include "ocr/cells.h"
#include "scan/scan.h"

enum {
    VALUE_COUNT = 10, /* what a cell may be read as: 0 for no digit, or a digit */
    FEWEST_GIVENS = 17, /* no sudoku with fewer has just one solution */
};

typedef struct Draft {
    const CellReading *cells;
    float chances[CELL_COUNT][VALUE_COUNT]; /* by looks */
    Cells by_digit[VALUE_COUNT]; /* the cells by their likeliest value, as the network saw them */
    float given_chances[CELL_COUNT];        /* that the cell's digit, if it has one, is a given */
    Cells written; /* the handwritten digits */
    uint8_t solution[CELL_COUNT];           /* if the givens have just one */
    ScannedGrid *grid;
} Draft;

/* Empties `grid`, and takes the chances from `cells`. */
void draft_start(Draft *draft, const CellReading cells[CELL_COUNT], ScannedGrid *grid);

/* The value that a cell looks most like. */
int draft_likeliest(const Draft *draft, int cell);
/* The chance that `value` is the cell's given; for 0, that it has none. */
float draft_given_chance(const Draft *draft, int cell, int value);

/* 0, 1, or 2 for several. `solution` may be NULL. */
int count_solutions(const uint8_t givens[CELL_COUNT], uint8_t solution[CELL_COUNT]);

/* Doubts a cell that reads as `read` but may be `alternative`. A cell keeps its first reason, and
 * gathers alternatives. */
Doubt *draft_doubt(Draft *draft, int cell, int read, int alternative, const char *reason);
/* The same, for no other reason than that it looks like both. */
void draft_doubt_unclear(Draft *draft, int cell, int read, int alternative);
/* The same for a reading that was changed from `seen`; `cause` ends the reason. */
void draft_repair(Draft *draft, int cell, int seen, int read, const char *cause);
/* `reason` is a constant. */
void grid_add_doubt(ScannedGrid *grid, const char *reason);

/* "a blank", "a 1", ... "an 8" */
const char *value_phrase(int value);

#endif

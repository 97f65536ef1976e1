#include "scan/draft.h"

#include <stdio.h>
#include <string.h>

#include "board/exact.h"

void draft_start(Draft *draft, const CellReading cells[CELL_COUNT], ScannedGrid *grid) {
    memset(grid, 0, sizeof *grid);
    *draft = (Draft){.cells = cells, .grid = grid};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (int value = 0; value < VALUE_COUNT; value++)
            draft->chances[cell][value] = cell_chance(&cells[cell], value);
        draft->by_digit[draft_likeliest(draft, cell)] |= cell_bit(cell);
    }
}

int draft_likeliest(const Draft *draft, int cell) {
    const float *chances = draft->chances[cell];
    int best = 0;
    for (int digit = 1; digit <= 9; digit++)
        best = chances[digit] > chances[best] ? digit : best;
    return best;
}

float draft_given_chance(const Draft *draft, int cell, int value) {
    float given = draft->given_chances[cell], chance = draft->chances[cell][value];
    return value ? chance * given : chance + (1 - chance) * (1 - given);
}

int count_solutions(const uint8_t givens[CELL_COUNT], uint8_t solution[CELL_COUNT]) {
    Board board;
    uint8_t solutions[2][CELL_COUNT];
    board_from_givens(&board, givens);
    int count = exact_solve(&board, 2, solutions);
    if (solution && count == 1)
        memcpy(solution, solutions[0], CELL_COUNT);
    return count;
}

const char *value_phrase(int value) {
    static const char *const PHRASES[VALUE_COUNT] = {"a blank", "a 1", "a 2", "a 3",  "a 4",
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

Doubt *draft_doubt(Draft *draft, int cell, int read, int alternative, const char *reason) {
    Doubt *doubt = doubt_of(draft->grid, cell);
    if (!doubt->reason[0]) {
        snprintf(doubt->reason, sizeof doubt->reason, "%s", reason);
        doubt->seen = (uint8_t)read;
    }
    doubt->read = (uint8_t)read;
    doubt->alternatives = (doubt->alternatives | digit_bit(alternative)) & (Digits)~digit_bit(read);
    doubt->may_be_blank = read != 0 && (doubt->may_be_blank || alternative == 0);
    return doubt;
}

void draft_doubt_unclear(Draft *draft, int cell, int read, int alternative) {
    char reason[sizeof draft->grid->doubts[0].reason];
    snprintf(reason, sizeof reason, "looks like %s, but may be %s", value_phrase(read),
             value_phrase(alternative));
    draft_doubt(draft, cell, read, alternative, reason);
}

void draft_repair(Draft *draft, int cell, int seen, int read, const char *cause) {
    Doubt *doubt = draft_doubt(draft, cell, read, seen, "");
    snprintf(doubt->reason, sizeof doubt->reason, "looks like %s, but %s %s", value_phrase(seen),
             cause, value_phrase(read));
    doubt->seen = (uint8_t)seen;
    doubt->is_repair = true;
}

void grid_add_doubt(ScannedGrid *grid, const char *reason) {
    if (grid->grid_doubt_count < SCAN_MAX_GRID_DOUBTS)
        grid->grid_doubts[grid->grid_doubt_count++] = reason;
    grid->doubtful = true;
}

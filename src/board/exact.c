#include "board/exact.h"

#include <stddef.h>

/* Unlike in Board, a filled cell keeps its bit in `places`, so a unit without one is dead. */
typedef struct Grid {
    Cells places[9];
    Cells open;
} Grid;

typedef struct Tally {
    int found, limit;
    uint8_t (*solutions)[CELL_COUNT];
} Tally;

/* The cells that have at least one, two and three digits left. */
typedef struct Census {
    Cells one, two, three;
} Census;

/* The placements among which one must hold: `cells` for one digit, or `digits` for one cell. */
typedef struct Choice {
    Cells cells;
    Digits digits;
} Choice;

static void place(Grid *grid, int cell, int index) {
    Cells bit = cell_bit(cell);
    for (int other = 0; other < 9; other++)
        grid->places[other] &= ~bit;
    grid->places[index] = (grid->places[index] & ~PEERS[cell]) | bit;
    grid->open &= ~bit;
}

static Census take_census(const Grid *grid) {
    Census census = {0};
    for (int index = 0; index < 9; index++) {
        census.three |= census.two & grid->places[index];
        census.two |= census.one & grid->places[index];
        census.one |= grid->places[index];
    }
    return census;
}

static void place_naked_singles(Grid *grid, Cells singles) {
    for (int index = 0; index < 9; index++)
        for (Cells left; (left = grid->places[index] & singles & grid->open);) {
            int cell = cells_first(left);
            grid->places[index] &= ~PEERS[cell];
            grid->open &= ~cell_bit(cell);
        }
}

/* False if some digit has no place in some unit. */
static bool place_hidden_singles(Grid *grid) {
    for (int index = 0; index < 9; index++)
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            Cells places = grid->places[index] & UNIT_CELLS[unit];
            if (!places)
                return false;
            if (!(places & (places - 1)) && (places & grid->open))
                place(grid, cells_first(places), index);
        }
    return true;
}

/* False on a contradiction. */
static bool propagate(Grid *grid, Census *census) {
    for (;;) {
        *census = take_census(grid);
        if (census->one != ALL_CELLS)
            return false;
        Cells open = grid->open;
        if (!open)
            return true;
        if (open & ~census->two)
            place_naked_singles(grid, open & ~census->two);
        else if (!place_hidden_singles(grid))
            return false;
        if (grid->open == open)
            return true;
    }
}

static Digits digits_at(const Grid *grid, int cell) {
    Digits digits = 0;
    for (int index = 0; index < 9; index++)
        digits |= (Digits)(cells_has(grid->places[index], cell) << index);
    return digits;
}

/* Units count as well as cells: by cells alone, some sparse grids with no solution take minutes. */
static Choice narrowest_choice(const Grid *grid, const Census *census) {
    Cells pairs = census->two & ~census->three;
    Choice best = {0};
    int fewest = 10;
    FOR_CELLS (cell, pairs ? pairs : grid->open) {
        Digits digits = digits_at(grid, cell);
        if (digits_count(digits) < fewest) {
            fewest = digits_count(digits);
            best = (Choice){cell_bit(cell), digits};
        }
        if (fewest == 2)
            return best;
    }
    for (int index = 0; index < 9; index++)
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            Cells places = grid->places[index] & UNIT_CELLS[unit] & grid->open;
            if (places && cells_count(places) < fewest) {
                fewest = cells_count(places);
                best = (Choice){places, digit_bit(index + 1)};
            }
        }
    return best;
}

static void record(const Grid *grid, Tally *tally) {
    if (tally->solutions)
        for (int index = 0; index < 9; index++)
            FOR_CELLS (cell, grid->places[index])
                tally->solutions[tally->found][cell] = (uint8_t)(index + 1);
    tally->found++;
}

static void explore(Grid *grid, Tally *tally) {
    Census census;
    if (!propagate(grid, &census))
        return;
    if (!grid->open) {
        record(grid, tally);
        return;
    }
    Choice choice = narrowest_choice(grid, &census);
    FOR_CELLS (cell, choice.cells)
        FOR_DIGITS (digit, choice.digits) {
            Grid branch = *grid;
            place(&branch, cell, digit - 1);
            explore(&branch, tally);
            if (tally->found >= tally->limit)
                return;
        }
}

int exact_solve(const Board *board, int limit, uint8_t (*solutions)[CELL_COUNT]) {
    if (clashing_cells(board->digits))
        return 0;
    Grid grid = {.open = board->open};
    for (int index = 0; index < 9; index++)
        grid.places[index] = board->places[index + 1];
    FOR_CELLS (cell, ALL_CELLS & ~board->open)
        grid.places[board->digits[cell] - 1] |= cell_bit(cell);
    Tally tally = {.limit = limit, .solutions = solutions};
    explore(&grid, &tally);
    return tally.found;
}

Cells clashing_cells(const uint8_t digits[CELL_COUNT]) {
    Cells holding[10] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++)
        holding[digits[cell]] |= cell_bit(cell);
    Cells clashing = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (digits[cell] && (holding[digits[cell]] & PEERS[cell]))
            clashing |= cell_bit(cell);
    return clashing;
}

#include "board/exact.h"

#include "board/grid.h"

typedef struct Tally {
    int found, limit;
    uint8_t (*solutions)[CELL_COUNT];
} Tally;

/* The placements among which one must hold: `cells` for one digit, or `digits` for one cell. */
typedef struct Choice {
    Cells cells;
    Digits digits;
} Choice;

static Digits digits_at(const Grid *grid, int cell) {
    Digits digits = 0;
    for (int index = 0; index < 9; index++)
        digits |= (Digits)(cells_has(grid->places[index], cell) << index);
    return digits;
}

/* The cell that sees the most other `pairs`, since a guess there settles the most. */
static int busiest_cell(Cells pairs, Cells open) {
    int best = 0;
    int most = -1;
    FOR_CELLS (cell, pairs) {
        int busy = cells_count(PEERS[cell] & pairs) + cells_count(PEERS[cell] & open);
        if (busy > most) {
            most = busy;
            best = cell;
        }
    }
    return best;
}

/* Units count as well as cells: by cells alone, some sparse grids with no solution take minutes. */
static Choice narrowest_choice(const Grid *grid) {
    Census census = grid_census(grid);
    Cells pairs = census.two & ~census.three;
    if (pairs) {
        int cell = busiest_cell(pairs, grid->open);
        return (Choice){cell_bit(cell), digits_at(grid, cell)};
    }
    Choice best = {0};
    int fewest = 10;
    for (int index = 0; index < 9; index++)
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            Cells places = grid->places[index] & UNIT_CELLS[unit] & grid->open;
            if (places && cells_count(places) < fewest) {
                fewest = cells_count(places);
                best = (Choice){places, digit_bit(index + 1)};
                if (fewest == 2)
                    return best;
            }
        }
    FOR_CELLS (cell, grid->open) {
        Digits digits = digits_at(grid, cell);
        if (digits_count(digits) < fewest) {
            fewest = digits_count(digits);
            best = (Choice){cell_bit(cell), digits};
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
    if (!grid_fill_singles(grid))
        return;
    if (!grid->open) {
        record(grid, tally);
        return;
    }
    Choice choice = narrowest_choice(grid);
    FOR_CELLS (cell, choice.cells)
        FOR_DIGITS (digit, choice.digits) {
            Grid branch = *grid;
            grid_place(&branch, cell, digit);
            explore(&branch, tally);
            if (tally->found >= tally->limit)
                return;
        }
}

int exact_solve(const Board *board, int limit, uint8_t (*solutions)[CELL_COUNT]) {
    if (clashing_cells(board->digits))
        return 0;
    Grid grid;
    grid_from_board(&grid, board);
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

/* Seeded puzzles for tests, made with the exact solver, and the symmetries of the game. */
#ifndef PM_TESTS_PUZZLES_H
#define PM_TESTS_PUZZLES_H

#include "support/test.h"

#include "board/exact.h"

#include <string.h>

/* Fills `items` with 0 to count - 1, in a random order. */
static inline void random_order(uint64_t *seed, uint8_t *items, int count) {
    for (int i = 0; i < count; i++) {
        int other = random_below(seed, i + 1);
        items[i] = (uint8_t)i;
        items[i] = items[other];
        items[other] = (uint8_t)i;
    }
}

/* A relabelling of the digits and a rearrangement of the cells that keep every rule. */
typedef struct Symmetry {
    uint8_t cells[CELL_COUNT]; /* where each goes */
    uint8_t digits[10];        /* what each becomes; 0 stays 0 */
} Symmetry;

static inline void random_line_order(uint64_t *seed, uint8_t lines[9]) {
    uint8_t bands[3];
    random_order(seed, bands, 3);
    for (int band = 0; band < 3; band++) {
        random_order(seed, lines + 3 * band, 3);
        for (int line = 3 * band; line < 3 * band + 3; line++)
            lines[line] += 3 * bands[band];
    }
}

static inline Symmetry random_symmetry(uint64_t *seed) {
    Symmetry symmetry = {0};
    uint8_t rows[9];
    uint8_t columns[9];
    random_line_order(seed, rows);
    random_line_order(seed, columns);
    bool transposed = random_below(seed, 2);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int row = rows[row_of(cell)];
        int column = columns[column_of(cell)];
        symmetry.cells[cell] = (uint8_t)(transposed ? 9 * column + row : 9 * row + column);
    }
    random_order(seed, symmetry.digits + 1, 9);
    for (int digit = 1; digit <= 9; digit++)
        symmetry.digits[digit]++;
    return symmetry;
}

/* `from` and `to` are different arrays. */
static inline void symmetry_apply(const Symmetry *symmetry, const uint8_t from[CELL_COUNT],
                                  uint8_t to[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        to[symmetry->cells[cell]] = symmetry->digits[from[cell]];
}

/* A full, valid grid. The three boxes on the diagonal share no unit, so any filling of them works.
 */
static inline void random_solution(uint64_t *seed, uint8_t solution[CELL_COUNT]) {
    uint8_t givens[CELL_COUNT] = {0};
    for (int box = 0; box < 9; box += 4) {
        uint8_t order[9];
        random_order(seed, order, 9);
        for (int index = 0; index < 9; index++)
            givens[unit_cell(FIRST_BOX + box, index)] = (uint8_t)(order[index] + 1);
    }
    Board board;
    board_from_givens(&board, givens);
    uint8_t found[1][CELL_COUNT] = {{0}};
    exact_solve(&board, 1, found);
    Symmetry symmetry = random_symmetry(seed);
    symmetry_apply(&symmetry, found[0], solution);
}

/* A puzzle with one solution and no given to spare. Some 40% of them need only singles, and about
 * a quarter need chains. */
static inline void random_puzzle(uint64_t *seed, uint8_t givens[CELL_COUNT],
                                 uint8_t solution[CELL_COUNT]) {
    random_solution(seed, solution);
    memcpy(givens, solution, CELL_COUNT);
    uint8_t order[CELL_COUNT];
    random_order(seed, order, CELL_COUNT);
    for (int i = 0; i < CELL_COUNT; i++) {
        int cell = order[i];
        givens[cell] = 0;
        Board board;
        board_from_givens(&board, givens);
        board_eliminate(&board, cell, solution[cell]);
        if (exact_solve(&board, 1, NULL))
            givens[cell] = solution[cell];
    }
}

#endif

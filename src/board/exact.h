/* Solving by search, to count solutions. Nothing here is ever shown as a deduction. */
#ifndef PM_BOARD_EXACT_H
#define PM_BOARD_EXACT_H

#include "board/board.h"

/* Counts the board's solutions, stopping at `limit`. Unless NULL, `solutions` has room for
 * `limit` of them. Clashing digits give 0. */
int exact_solve(const Board *board, int limit, uint8_t (*solutions)[CELL_COUNT]);

/* The filled cells whose digit stands again in one of their units. */
Cells clashing_cells(const uint8_t digits[CELL_COUNT]);

#endif

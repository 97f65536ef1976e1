#include "scan/draft.h"

#include <float.h>

#include "board/exact.h"

void draft_take_cells(Draft *draft, const CellReading cells[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        softmax(cells[cell].odds.content + 1, 9, draft->digits[cell] + 1);
        draft->foreign |= cells[cell].chances[CONTENT_OTHER] > 0.5F ? cell_bit(cell) : 0;
    }
}

void draft_finish(const Draft *draft) {
    const Position *position = &draft->grid->position;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int digit = position->givens[cell] + position->entries[cell];
        draft->grid->confidence[cell] =
            digit ? draft_digit_chance(draft, cell) * draft->digits[cell][digit]
                  : draft->looks.roles[cell][CELL_EMPTY] + draft->looks.roles[cell][CELL_NOTED];
    }
}

float draft_digit_chance(const Draft *draft, int cell) {
    return draft->looks.roles[cell][CELL_FIRST_GROUP] + draft->looks.roles[cell][CELL_SECOND_GROUP];
}

float draft_given_chance(const Draft *draft, Split split, int cell) {
    if (split == SPLIT_NONE)
        return draft_digit_chance(draft, cell);
    return draft->looks
        .roles[cell][split == SPLIT_FIRST_GROUP ? CELL_FIRST_GROUP : CELL_SECOND_GROUP];
}

float draft_entry_chance(const Draft *draft, Split split, int cell) {
    if (split == SPLIT_NONE)
        return 0;
    return draft->looks
        .roles[cell][split == SPLIT_FIRST_GROUP ? CELL_SECOND_GROUP : CELL_FIRST_GROUP];
}

float draft_blank_chance(const Draft *draft, int cell) {
    const float *roles = draft->looks.roles[cell];
    return roles[CELL_EMPTY] + roles[CELL_NOTED] + roles[CELL_HIDDEN] + roles[CELL_CROSSED_OUT];
}

int draft_likeliest_digit(const Draft *draft, int cell) {
    int best = 1;
    for (int digit = 2; digit <= 9; digit++)
        best = draft->digits[cell][digit] > draft->digits[cell][best] ? digit : best;
    return best;
}

int draft_seen(const Draft *draft, int cell) {
    return draft_digit_chance(draft, cell) > 0.5F ? draft_likeliest_digit(draft, cell) : 0;
}

Cells draft_filled_cells(const Draft *draft) {
    Cells cells = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        cells |= draft_seen(draft, cell) ? cell_bit(cell) : 0;
    return cells;
}

Cells draft_written_cells(const Draft *draft) {
    Cells cells = 0;
    FOR_CELLS (cell, draft_filled_cells(draft))
        cells |= draft->looks.written[cell] > 0.5F ? cell_bit(cell) : 0;
    return cells;
}

float cost_of(float chance) {
    return -logf(chance > FLT_MIN ? chance : FLT_MIN);
}

int count_solutions(const uint8_t givens[CELL_COUNT], uint8_t solution[CELL_COUNT]) {
    Board board;
    uint8_t solutions[2][CELL_COUNT];
    board_from_givens(&board, givens);
    int count = exact_solve(&board, 2, solutions);
    for (int cell = 0; solution && cell < CELL_COUNT; cell++)
        solution[cell] = count == 1 ? solutions[0][cell] : 0;
    return count;
}

#include "solve/notes.h"

/* Someone who notes only pairs, or one digit at a time, covers well under this share of their
 * cells' candidates, and often leaves out the answer. */
enum {
    LEAST_PERCENT_NOTED = 60,
    CELLS_PER_MISSING_ANSWER = 5,
};

Cells cells_with_complete_notes(const Position *position, const uint8_t solution[CELL_COUNT]) {
    if (!position->has_notes)
        return 0;
    Board board;
    position_present(position, &board);
    Cells complete = 0;
    int cells = 0, candidates = 0, noted = 0, missing_answers = 0;
    FOR_CELLS (cell, board.open) {
        Digits notes = position->notes[cell];
        if (!notes)
            continue;
        int live = digits_count(board.candidates[cell]);
        int live_noted = digits_count(notes & board.candidates[cell]);
        cells++;
        candidates += live;
        noted += live_noted;
        missing_answers += !(notes & digit_bit(solution[cell]));
        if (digits_count(notes) > 1 || live_noted + 2 >= live)
            complete |= cell_bit(cell);
    }
    bool thorough = 100 * noted >= LEAST_PERCENT_NOTED * candidates &&
                    missing_answers <= 1 + cells / CELLS_PER_MISSING_ANSWER;
    return thorough ? complete : 0;
}

#include "scan/variants.h"

#include "board/board.h"
#include "board/exact.h"
#include "ocr/tuning.h"

enum {
    MOST_EXTRA_UNITS = 4,
    MOST_GUESSES = 4000,
};

typedef struct ExtraRules {
    Cells units[MOST_EXTRA_UNITS];
    int guesses_left;
} ExtraRules;

static ExtraRules rules_of(Variant variant) {
    ExtraRules rules = {.guesses_left = MOST_GUESSES};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int row = row_of(cell), column = column_of(cell);
        if (variant == VARIANT_DIAGONAL) {
            rules.units[0] |= row == column ? cell_bit(cell) : 0;
            rules.units[1] |= row + column == 8 ? cell_bit(cell) : 0;
        } else if (row % 4 && column % 4) {
            rules.units[row / 4 * 2 + column / 4] |= cell_bit(cell);
        }
    }
    return rules;
}

static void place(Board *board, const ExtraRules *rules, int cell, int digit) {
    board_place(board, cell, digit);
    for (int i = 0; i < MOST_EXTRA_UNITS; i++)
        FOR_CELLS (other,
                   cells_has(rules->units[i], cell) ? rules->units[i] & board->places[digit] : 0)
            board_eliminate(board, other, digit);
}

/* Fills the cells with one candidate and the digits with one place, and returns the open cell with
 * the fewest candidates; -1 if the board is full. */
static int fill_singles(Board *board, const ExtraRules *rules) {
    for (Cells before = 0; before != board->open;) {
        before = board->open;
        FOR_CELLS (cell, before)
            if (digits_count(board->candidates[cell]) == 1)
                place(board, rules, cell, digits_first(board->candidates[cell]));
        for (int i = 0; i < 9 * UNIT_COUNT && before == board->open; i++) {
            Cells places = board->places[i % 9 + 1] & UNIT_CELLS[i / 9];
            if (cells_count(places) == 1)
                place(board, rules, cells_first(places), i % 9 + 1);
        }
    }
    int best = -1;
    FOR_CELLS (cell, board->open)
        if (best < 0 ||
            digits_count(board->candidates[cell]) < digits_count(board->candidates[best]))
            best = cell;
    return best;
}

/* Up to 2, which also stands for giving up. */
static int count_with_rules(Board *board, ExtraRules *rules) {
    int cell = fill_singles(board, rules), count = 0;
    if (cell < 0)
        return 1;
    FOR_DIGITS (digit, board->candidates[cell]) {
        if (count > 1 || rules->guesses_left-- <= 0)
            return 2;
        Board guess = *board;
        place(&guess, rules, cell, digit);
        count += count_with_rules(&guess, rules);
    }
    return count < 2 ? count : 2;
}

static bool is_puzzle_of(Variant variant, const uint8_t givens[CELL_COUNT]) {
    ExtraRules rules = rules_of(variant);
    Board board;
    board_from_givens(&board, (uint8_t[CELL_COUNT]){0});
    FOR_CELLS (cell, cells_with_digits(givens)) {
        if (!board_allows(&board, cell, givens[cell]))
            return false;
        place(&board, &rules, cell, givens[cell]);
    }
    return count_with_rules(&board, &rules) == 1;
}

/* A jigsaw's digits keep to the rows and the columns, where misread ones would clash too. */
static bool clash_only_in_boxes(const uint8_t givens[CELL_COUNT]) {
    Cells clashes = clashing_cells(givens);
    FOR_CELLS (cell, clashes)
        FOR_CELLS (other, clashes & PEERS[cell])
            if (givens[other] == givens[cell] &&
                (row_of(other) == row_of(cell) || column_of(other) == column_of(cell)))
                return false;
    return cells_count(clashes) >= TUNED_FEWEST_MISPLACED;
}

Variant find_variant(const Draft *draft) {
    const float *looks = draft->looks.variants;
    const ScannedGrid *grid = draft->grid;
    if (looks[VARIANT_KILLER] > TUNED_LIKE_A_VARIANT)
        return VARIANT_KILLER;
    /* A misread classic all but never has just one solution with further rules. So this finds even
     * those that only their title names. */
    for (Variant variant = VARIANT_DIAGONAL; variant <= VARIANT_WINDOWS; variant++)
        if ((grid->solutions > 1 || looks[variant] > TUNED_FAINTLY_LIKE_A_VARIANT) &&
            is_puzzle_of(variant, grid->position.givens))
            return variant;
    if (grid->solutions == 1)
        return VARIANT_CLASSIC;
    if (looks[VARIANT_JIGSAW] > TUNED_FAINTLY_LIKE_A_VARIANT &&
        clash_only_in_boxes(grid->position.givens))
        return VARIANT_JIGSAW;
    for (Variant variant = VARIANT_DIAGONAL; variant <= VARIANT_JIGSAW; variant++)
        if (looks[variant] > TUNED_LIKE_A_VARIANT)
            return variant;
    return VARIANT_CLASSIC;
}

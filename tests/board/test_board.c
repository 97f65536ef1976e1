#include "support/test.h"

#include "board/exact.h"
#include "board/position.h"

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char SOLUTION[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

static Board board_of(const char *line) {
    uint8_t digits[CELL_COUNT];
    assert_true(digits_from_line(line, digits));
    Board board;
    board_from_givens(&board, digits);
    return board;
}

TEST(peers_are_the_cells_that_share_a_unit) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(cells_count(PEERS[cell]), 20);
        for (int other = 0; other < CELL_COUNT; other++)
            assert_int_equal(sees(cell, other), cell != other && units_of(cell) & units_of(other));
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        int index = 0;
        FOR_CELLS (cell, UNIT_CELLS[unit])
            assert_int_equal(unit_cell(unit, index++), cell);
        assert_int_equal(index, 9);
    }
}

TEST(both_views_of_the_candidates_agree) {
    Board board = board_of(PUZZLE);
    assert_int_equal(board.candidates[2], digit_bit(1) | digit_bit(2) | digit_bit(4));
    board_place(&board, 2, 4);
    board_eliminate(&board, 3, 2);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        for (int digit = 1; digit <= 9; digit++)
            assert_int_equal(board_allows(&board, cell, digit),
                             cells_has(board.places[digit], cell));
}

TEST(the_exact_solver_counts_to_its_limit) {
    Board board = board_of(PUZZLE);
    uint8_t solutions[2][CELL_COUNT];
    char line[CELL_COUNT + 1];
    assert_int_equal(exact_solve(&board, 2, solutions), 1);
    digits_to_line(solutions[0], line);
    assert_string_equal(line, SOLUTION);

    board_eliminate(&board, 2, 4);
    assert_int_equal(exact_solve(&board, 2, NULL), 0);

    board_from_givens(&board, (uint8_t[CELL_COUNT]){0});
    assert_int_equal(exact_solve(&board, 50, NULL), 50);
}

TEST(a_search_that_runs_out_gives_no_count) {
    /* Five cells of a row have four digits between them. */
    Board board;
    board_from_givens(&board, (uint8_t[CELL_COUNT]){0});
    for (int cell = 0; cell < 5; cell++)
        for (int digit = 5; digit <= 9; digit++)
            board_eliminate(&board, cell, digit);
    int allowance = EXACT_MOST_DEAD_ENDS;
    assert_int_equal(exact_solve_within(&board, 2, NULL, &allowance), 0);

    int needed = EXACT_MOST_DEAD_ENDS - allowance;
    allowance = 2 * needed - 1;
    assert_int_equal(exact_solve_within(&board, 2, NULL, &allowance), 0);
    assert_int_equal(exact_solve_within(&board, 2, NULL, &allowance), EXACT_UNDECIDED);
}

TEST(clashing_digits_have_no_solution) {
    uint8_t digits[CELL_COUNT] = {[0] = 7, [10] = 7, [80] = 7};
    assert_true(clashing_cells(digits) == (cell_bit(0) | cell_bit(10)));
    Board board;
    board_from_givens(&board, digits);
    assert_int_equal(exact_solve(&board, 2, NULL), 0);
}

TEST(notes_never_narrow_the_board_but_deletions_do) {
    Position position = {.has_notes = true};
    digits_from_line(PUZZLE, position.givens);
    position.notes[2] = digit_bit(1);
    position.deleted[2] = digit_bit(2);
    position.entries[3] = 6;
    Board board;
    position_start(&position, &board);
    assert_int_equal(digits_count(board.candidates[2]), 3);
    position_present(&position, &board);
    assert_int_equal(board.candidates[2], digit_bit(1) | digit_bit(4));
    assert_int_equal(board.digits[3], 6);
    assert_false(cells_has(board.givens, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_are_the_cells_that_share_a_unit),
        cmocka_unit_test(both_views_of_the_candidates_agree),
        cmocka_unit_test(the_exact_solver_counts_to_its_limit),
        cmocka_unit_test(a_search_that_runs_out_gives_no_count),
        cmocka_unit_test(clashing_digits_have_no_solution),
        cmocka_unit_test(notes_never_narrow_the_board_but_deletions_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

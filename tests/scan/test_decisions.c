/* The position and the doubts that come of each cell's looks. */
#include "support/test.h"

#include <string.h>

#include "board/board.h"
#include "scan/bench.h"
#include "scan/doubts.h"
#include "scan/entries.h"
#include "scan/rules.h"
#include "scan/second_reader.h"

TEST(a_clear_puzzle_is_ok) {
    settle();
    assert_givens_right();
    assert_int_equal(bench.grid.solutions, 1);
    assert_false(bench.grid.doubtful);
}

TEST(the_rules_repair_an_unclear_given_and_say_so) {
    int cell = nth_cell(true, 3), seen = clashing_digit(cell);
    look_like(cell, seen, bench.givens[cell], 0.1F);
    settle();
    assert_givens_right();
    const Doubt *doubt = only_doubt(cell);
    assert_true(doubt->is_repair);
    assert_int_equal(doubt->seen, seen);
    assert_int_equal(doubt->read, bench.givens[cell]);
    assert_int_equal(doubt->alternatives, digit_bit(seen));
    assert_int_equal(doubt->kind, DOUBT_REPAIRED_BY_RULES);
}

TEST(a_smudge_and_a_faint_given_are_repaired_together) {
    int smudge = nth_cell(false, 5), faint = nth_cell(true, 9);
    print(smudge, clashing_digit(smudge));
    look_like(smudge, clashing_digit(smudge), 0, 0.3F);
    look_like(faint, 0, bench.givens[faint], 0.2F);
    assert_int_equal(settle()->entries[smudge], 0);
    assert_givens_right();
    assert_int_equal(bench.grid.doubt_count, 2);
}

TEST(a_clear_misprint_is_kept_and_doubted) {
    int cell = nth_cell(false, 0), digit = clashing_digit(cell);
    print(cell, digit);
    play_role(cell, CELL_FIRST_GROUP, CELL_SECOND_GROUP, 0.03F);
    assert_int_equal(settle()->givens[cell], digit);
    assert_int_equal(bench.grid.solutions, 0);
    assert_int_equal(doubt_find(&bench.grid, cell)->kind, DOUBT_CLASH);
    assert_int_equal(bench.grid.grid_doubts[0].kind, DOUBT_GIVENS_CLASH);
}

TEST(no_digit_is_invented_to_reach_one_solution) {
    int cell = nth_cell(true, 0);
    look_like(cell, 0, bench.givens[cell], 0.0001F);
    assert_int_equal(settle()->givens[cell], 0);
    assert_int_equal(bench.grid.solutions, 2);
    assert_false(only_doubt(cell)->is_repair);
}

TEST(a_clear_digit_is_not_changed_even_to_end_a_clash) {
    int cell = nth_cell(true, 3), seen = clashing_digit(cell);
    look_like(cell, seen, bench.givens[cell], 0.002F);
    assert_int_equal(settle()->givens[cell], seen);
    assert_true(bench.grid.doubtful);
}

TEST(one_solution_does_not_vouch_for_a_digit_that_may_be_a_smudge) {
    int cell = nth_cell(false, 2);
    print(cell, bench.solution[cell]);
    look_like(cell, bench.solution[cell], 0, 0.1F);
    settle();
    assert_int_equal(bench.grid.solutions, 1);
    assert_true(only_doubt(cell)->may_be_blank);
}

TEST(a_rival_that_breaks_the_rules_is_no_doubt) {
    int cell = nth_cell(true, 3);
    look_like(cell, bench.givens[cell], clashing_digit(cell), 0.1F);
    settle();
    assert_false(bench.grid.doubtful);
}

TEST(a_correction_clears_the_doubts_that_the_fault_caused) {
    int cell = nth_cell(true, 4), wrong = nth_cell(false, 1);
    print(cell, clashing_digit(cell));
    Position corrected = *settle();
    assert_true(bench.grid.doubt_count >= 2);
    corrected.givens[cell] = bench.givens[cell];
    scanned_grid_correct(&bench.grid, &corrected, cell_bit(cell));
    assert_false(bench.grid.doubtful);
    assert_int_equal(bench.grid.solutions, 1);

    corrected.givens[wrong] = (uint8_t)other_than(bench.solution[wrong]);
    scanned_grid_correct(&bench.grid, &corrected, cell_bit(wrong));
    assert_true(bench.grid.doubtful);
    assert_int_equal(bench.grid.solutions, 0);
}

TEST(a_clear_slip_is_read_as_written) {
    int cell = nth_cell(false, 8), slip = other_than(bench.solution[cell]);
    write_by_hand(cell, slip);
    assert_int_equal(settle()->entries[cell], slip);
    assert_givens_right();
    assert_false(bench.grid.doubtful);
}

TEST(a_slip_that_may_be_a_misreading_is_asked_about_without_the_answer) {
    int cell = nth_cell(false, 8), slip = other_than(bench.solution[cell]);
    write_by_hand(cell, slip);
    look_like(cell, slip, bench.solution[cell], 0.002F);
    assert_int_equal(settle()->entries[cell], slip);
    assert_false(only_doubt(cell)->is_repair);
    assert_int_equal(only_doubt(cell)->alternatives, 0);
}

TEST(the_solution_settles_an_ambiguous_entry) {
    int cell = nth_cell(false, 8), answer = bench.solution[cell];
    write_by_hand(cell, other_than(answer));
    look_like(cell, other_than(answer), answer, 0.1F);
    assert_int_equal(settle()->entries[cell], answer);
    assert_true(only_doubt(cell)->is_repair);
    look_like(cell, other_than(answer), answer, 0.49F);
    assert_int_equal(settle()->entries[cell], answer);
    assert_false(bench.grid.doubtful);
}

/* A wrong digit for a blank cell that clashes with no given. */
static int plausible_slip(int cell) {
    Board board;
    board_from_givens(&board, bench.givens);
    return digits_first(board.candidates[cell] & (Digits)~digit_bit(bench.solution[cell]));
}

TEST(a_slip_is_less_likely_if_the_player_could_see_that_it_clashes) {
    int cell = nth_cell(false, 8), answer = bench.solution[cell];
    write_by_hand(cell, answer);
    look_like(cell, plausible_slip(cell), answer, 0.01F);
    assert_int_equal(settle()->entries[cell], plausible_slip(cell));
    look_like(cell, clashing_digit(cell), answer, 0.01F);
    assert_int_equal(settle()->entries[cell], answer);
}

TEST(a_faint_mark_counts_for_more_if_it_is_the_answer_but_a_slip_is_not_wished_away) {
    int cell = nth_cell(false, 8), answer = bench.solution[cell], slip = clashing_digit(cell);
    write_by_hand(cell, answer);
    look_like(cell, answer, 0, 0.6F);
    assert_int_equal(settle()->entries[cell], answer);
    look_like(cell, slip, 0, 0.1F);
    assert_int_equal(settle()->entries[cell], slip);
}

TEST(a_slip_that_a_correction_brings_to_light_is_a_doubt_unless_it_is_very_clear) {
    int lost = nth_cell(true, 0), cell = nth_cell(false, 8);
    print(lost, 0);
    write_by_hand(cell, bench.solution[cell]);
    look_like(cell, plausible_slip(cell), bench.solution[cell], 0.002F);
    Position corrected = *settle();
    assert_int_not_equal(bench.grid.solutions, 1);
    corrected.givens[lost] = bench.givens[lost];
    scanned_grid_correct(&bench.grid, &corrected, cell_bit(lost));
    assert_int_equal(only_doubt(cell)->kind, DOUBT_UNCLEAR_SLIP);
}

TEST(a_mark_that_is_no_digit_is_a_doubt) {
    int cell = nth_cell(false, 4);
    bench.draft.foreign = cell_bit(cell);
    settle();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_NOT_A_DIGIT);
}

TEST(a_faint_rival_that_is_also_a_valid_puzzle_is_a_doubt) {
    uint8_t rival[CELL_COUNT];
    int found = 0;
    for (int candidate = 0; candidate < CANDIDATE_COUNT; candidate++) {
        int cell = candidate_cell(candidate), digit = candidate_digit(candidate);
        memcpy(rival, bench.givens, CELL_COUNT);
        rival[cell] = (uint8_t)digit;
        if (!bench.givens[cell] || digit == bench.givens[cell] || count_solutions(rival, NULL) != 1)
            continue;
        look_like(cell, digit, bench.givens[cell], 0.05F);
        assert_int_equal(settle()->givens[cell], digit);
        assert_int_equal(only_doubt(cell)->alternatives, digit_bit(bench.givens[cell]));
        print(cell, bench.givens[cell]);
        found++;
    }
    assert_true(found > 0);
}

TEST(a_stray_mark_is_not_made_into_the_answer) {
    int cell = nth_cell(false, 8), answer = bench.solution[cell];
    write_by_hand(cell, other_than(answer));
    look_like(cell, other_than(answer), answer, 0.1F);
    play_role(cell, CELL_EMPTY, CELL_SECOND_GROUP, 0.3F);
    assert_int_equal(settle()->entries[cell], 0);
    assert_false(only_doubt(cell)->is_repair);
}

TEST(a_given_that_looks_written_is_claimed_if_the_puzzle_needs_it) {
    int cell = nth_cell(true, 6);
    play_role(cell, CELL_SECOND_GROUP, CELL_FIRST_GROUP, 0.05F);
    settle();
    assert_givens_right();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_MADE_GIVEN);
}

TEST(a_right_entry_that_may_be_a_given_is_a_doubt) {
    int cell = nth_cell(false, 6);
    write_by_hand(cell, bench.solution[cell]);
    play_role(cell, CELL_SECOND_GROUP, CELL_FIRST_GROUP, 0.2F);
    settle();
    assert_givens_right();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_MAY_BE_GIVEN);
}

TEST(a_hidden_or_crossed_out_cell_is_a_doubt_though_the_rest_have_one_solution) {
    int cell = nth_cell(false, 4);
    play_role(cell, CELL_EMPTY, CELL_HIDDEN, 0.4F);
    settle();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_HIDDEN);
    play_role(cell, CELL_EMPTY, CELL_CROSSED_OUT, 0.4F);
    settle();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_CROSSED_OUT);
    print(cell, 0);
    bench.draft.cut = cell_bit(cell);
    settle();
    assert_int_equal(only_doubt(cell)->kind, DOUBT_HIDDEN);
}

TEST(a_reading_that_must_be_checked_anyway_names_its_slighter_doubts_too) {
    int slight = nth_cell(false, 4), hidden = nth_cell(false, 9);
    play_role(slight, CELL_EMPTY, CELL_HIDDEN, 0.08F);
    settle();
    assert_false(bench.grid.doubtful);
    play_role(hidden, CELL_HIDDEN, CELL_EMPTY, 0);
    settle();
    assert_non_null(doubt_find(&bench.grid, slight));
}

static void assert_one_question(void) {
    assert_true(asks_which_colour(&bench.grid));
    for (int i = 0; i < bench.grid.doubt_count; i++)
        assert_int_equal(bench.grid.doubts[i].kind, DOUBT_WHICH_COLOUR);
}

TEST(the_rules_confirm_the_likelier_colour) {
    enter_answers(10);
    split_as(0.8F, 0.199F);
    settle();
    assert_givens_right();
    assert_false(bench.grid.doubtful);
}

TEST(the_rules_never_choose_the_givens_against_their_looks_without_asking) {
    enter_answers(10);
    split_as(0.1F, 0.9F);
    settle();
    assert_givens_right();
    assert_one_question();
}

TEST(a_lost_given_does_not_make_the_entries_the_givens) {
    enter_answers(count_blanks());
    print(nth_cell(true, 0), 0);
    split_as(0.9F, 0.1F);
    settle();
    assert_one_question();
}

TEST(on_a_full_grid_few_digits_with_one_solution_outweigh_many) {
    enter_answers(count_blanks());
    split_as(0.4F, 0.6F);
    settle();
    assert_givens_right();
    assert_one_question();
    assert_int_equal(bench.grid.doubt_count, CELL_COUNT);
}

TEST(givens_may_be_printed_in_two_colours) {
    for (int i = 0; i < 5; i++)
        write_by_hand(nth_cell(true, i), bench.givens[nth_cell(true, i)]);
    split_as(0.02F, 0);
    settle();
    assert_givens_right();
    assert_false(bench.grid.doubtful);
}

TEST(a_colour_that_the_model_overlooked_is_asked_about_if_the_puzzle_can_spare_it) {
    for (int i = 0; i < 5; i++)
        bench.draft.looks.inks[1][nth_cell(true, i)] = 1;
    settle();
    assert_false(bench.grid.doubtful);
    for (int i = 0; i < 5; i++) {
        print(nth_cell(false, i), bench.solution[nth_cell(false, i)]);
        bench.draft.looks.inks[0][nth_cell(false, i)] = -1;
    }
    settle();
    assert_one_question();
    assert_int_equal(cells_count(bench.grid.second_group), 5);
}

TEST(groups_that_blur_together_are_not_all_taken_for_givens) {
    enter_answers(30);
    for (int i = 0; i < 30; i++)
        play_role(nth_cell(false, i), CELL_SECOND_GROUP, CELL_FIRST_GROUP, 0.4F);
    split_as(0.6F, 0);
    settle();
    assert_givens_right();
    assert_true(bench.grid.doubtful);
}

static void read_notes_as(int cell, int clear, int unclear) {
    float odds[NOTE_COUNT];
    for (int digit = 1; digit <= 9; digit++)
        odds[digit - 1] = digit == clear ? 6 : digit == unclear ? -1.6F : -6;
    settle();
    assert_true(noted_cells(&bench.draft) == cell_bit(cell));
    notes_settle(&bench.draft, cell, odds);
    assert_int_equal(bench.grid.position.notes[cell], clear ? digit_bit(clear) : 0);
    assert_false(bench.grid.doubtful);
}

TEST(a_note_that_may_have_been_dropped_is_a_warning_and_no_doubt) {
    int cell = nth_cell(false, 8), answer = bench.solution[cell];
    play_role(cell, CELL_NOTED, CELL_EMPTY, 0);
    read_notes_as(cell, answer, 0);
    assert_true(bench.grid.unread_notes == 0);
    read_notes_as(cell, other_than(answer), answer);
    assert_true(bench.grid.unread_notes == cell_bit(cell));
    read_notes_as(cell, 0, 0);
    assert_true(bench.grid.unread_notes == cell_bit(cell));
}

TEST(a_faint_note_is_dropped_if_a_given_rules_it_out) {
    int cell = nth_cell(false, 8);
    float odds[NOTE_COUNT] = {-6, -6, -6, -6, -6, -6, -6, -6, -6};
    odds[plausible_slip(cell) - 1] = odds[clashing_digit(cell) - 1] = 1;
    settle();
    notes_settle(&bench.draft, cell, odds);
    assert_int_equal(bench.grid.position.notes[cell], digit_bit(plausible_slip(cell)));
}

/* With no reader to give, it could not return if it asked. */
TEST(tesseract_is_not_started_for_a_digit_that_the_rules_settle) {
    int cell = nth_cell(true, 3);
    look_like(cell, bench.givens[cell], clashing_digit(cell), 0.4F);
    settle();
    Opinions opinions;
    assert_true(second_reader_ask(&bench.draft, NULL, NULL, SCAN_OCR_AUTO, &opinions, NULL));
    assert_false(bench.grid.asked_tesseract);
}

TEST(a_difference_between_the_readers_is_a_doubt) {
    int cell = nth_cell(true, 0), given = bench.givens[cell];
    settle();
    Opinions opinions = {.asked = cell_bit(cell)};
    opinions.network[cell] = opinions.tesseract[cell] = (uint8_t)given;
    second_reader_doubt(&bench.draft, &opinions, SCAN_OCR_AUTO);
    assert_false(bench.grid.doubtful);
    opinions.tesseract[cell] = (uint8_t)other_than(given);
    second_reader_doubt(&bench.draft, &opinions, SCAN_OCR_AUTO);
    assert_int_equal(only_doubt(cell)->alternatives, digit_bit(other_than(given)));
    assert_int_equal(only_doubt(cell)->kind, DOUBT_READERS_DIFFER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_PUZZLE(a_clear_puzzle_is_ok),
        ON_A_PUZZLE(the_rules_repair_an_unclear_given_and_say_so),
        ON_A_PUZZLE(a_smudge_and_a_faint_given_are_repaired_together),
        ON_A_PUZZLE(a_clear_misprint_is_kept_and_doubted),
        ON_A_PUZZLE(no_digit_is_invented_to_reach_one_solution),
        ON_A_PUZZLE(a_clear_digit_is_not_changed_even_to_end_a_clash),
        ON_A_PUZZLE(one_solution_does_not_vouch_for_a_digit_that_may_be_a_smudge),
        ON_A_PUZZLE(a_rival_that_breaks_the_rules_is_no_doubt),
        ON_A_PUZZLE(a_correction_clears_the_doubts_that_the_fault_caused),
        ON_A_PUZZLE(a_clear_slip_is_read_as_written),
        ON_A_PUZZLE(a_slip_that_may_be_a_misreading_is_asked_about_without_the_answer),
        ON_A_PUZZLE(the_solution_settles_an_ambiguous_entry),
        ON_A_PUZZLE(a_slip_is_less_likely_if_the_player_could_see_that_it_clashes),
        ON_A_PUZZLE(a_faint_mark_counts_for_more_if_it_is_the_answer_but_a_slip_is_not_wished_away),
        ON_A_PUZZLE(a_slip_that_a_correction_brings_to_light_is_a_doubt_unless_it_is_very_clear),
        ON_A_PUZZLE(a_mark_that_is_no_digit_is_a_doubt),
        ON_A_PUZZLE(a_faint_rival_that_is_also_a_valid_puzzle_is_a_doubt),
        ON_A_PUZZLE(a_stray_mark_is_not_made_into_the_answer),
        ON_A_PUZZLE(a_given_that_looks_written_is_claimed_if_the_puzzle_needs_it),
        ON_A_PUZZLE(a_right_entry_that_may_be_a_given_is_a_doubt),
        ON_A_PUZZLE(a_hidden_or_crossed_out_cell_is_a_doubt_though_the_rest_have_one_solution),
        ON_A_PUZZLE(a_reading_that_must_be_checked_anyway_names_its_slighter_doubts_too),
        ON_A_PUZZLE(the_rules_confirm_the_likelier_colour),
        ON_A_PUZZLE(the_rules_never_choose_the_givens_against_their_looks_without_asking),
        ON_A_PUZZLE(a_lost_given_does_not_make_the_entries_the_givens),
        ON_A_PUZZLE(on_a_full_grid_few_digits_with_one_solution_outweigh_many),
        ON_A_PUZZLE(givens_may_be_printed_in_two_colours),
        ON_A_PUZZLE(a_colour_that_the_model_overlooked_is_asked_about_if_the_puzzle_can_spare_it),
        ON_A_PUZZLE(groups_that_blur_together_are_not_all_taken_for_givens),
        ON_A_PUZZLE(a_note_that_may_have_been_dropped_is_a_warning_and_no_doubt),
        ON_A_PUZZLE(a_faint_note_is_dropped_if_a_given_rules_it_out),
        ON_A_PUZZLE(tesseract_is_not_started_for_a_digit_that_the_rules_settle),
        ON_A_PUZZLE(a_difference_between_the_readers_is_a_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whether a grid is a puzzle, and of which kind, by its cells' looks. */
#include "support/test.h"

#include "scan/bench.h"
#include "scan/doubts.h"
#include "scan/variants.h"
#include "scan/verdict.h"

static Variant variant_of(const char *line, Variant looks_like) {
    for (int cell = 0; line && cell < CELL_COUNT; cell++)
        bench.givens[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
    print_givens();
    for (Variant variant = VARIANT_CLASSIC; variant < VARIANT_COUNT; variant++)
        bench.draft.looks.variants[variant] = variant == looks_like ? 0.9F : 0;
    Rivals rivals;
    givens_take_by_looks(&bench.draft, &rivals);
    return find_variant(&bench.draft);
}

TEST(a_classic_puzzle_is_no_variant_for_its_shading_alone) {
    assert_int_equal(variant_of(NULL, VARIANT_WINDOWS), VARIANT_CLASSIC);
    bench.givens[nth_cell(true, 0)] = 0;
    assert_int_equal(variant_of(NULL, VARIANT_CLASSIC), VARIANT_CLASSIC);
    assert_int_equal(variant_of(NULL, VARIANT_JIGSAW), VARIANT_JIGSAW);
}

TEST(an_unmarked_variant_is_known_by_its_digits) {
    assert_int_equal(
        variant_of(
            ".9.........8.3...6.1.....3.1....6.8.....4...9..51..4.2..7..39......72.5.32.569.7.",
            VARIANT_CLASSIC),
        VARIANT_DIAGONAL);
    assert_int_equal(
        variant_of(
            "....8.7.5....3...6.....5.28..4...6..1....62....2.....9..9.5..17.85...462..1...9.3",
            VARIANT_CLASSIC),
        VARIANT_WINDOWS);
}

TEST(a_diagonal_sudoku_that_looks_it_is_named_though_the_classic_rules_suffice) {
    const char *line =
        ".936.174.578.341.641.957.381.932.587.627.531.735.984.265.813.249.147.653.245.987.";
    assert_int_equal(variant_of(line, VARIANT_CLASSIC), VARIANT_CLASSIC);
    assert_int_equal(variant_of(line, VARIANT_DIAGONAL), VARIANT_DIAGONAL);
}

TEST(cages_make_a_killer_even_of_a_classic_puzzle) {
    assert_int_equal(variant_of(NULL, VARIANT_KILLER), VARIANT_KILLER);
}

static Variant variant_if_faintly_a_jigsaw(void) {
    variant_of(NULL, VARIANT_CLASSIC);
    bench.draft.looks.variants[VARIANT_JIGSAW] = 0.1F;
    return find_variant(&bench.draft);
}

TEST(digits_that_clash_only_in_their_boxes_confirm_a_jigsaw) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        bench.givens[cell] = cell % 2 ? 0 : (uint8_t)((row_of(cell) + column_of(cell)) % 9 + 1);
    assert_int_equal(variant_of(NULL, VARIANT_CLASSIC), VARIANT_CLASSIC);
    assert_int_equal(variant_if_faintly_a_jigsaw(), VARIANT_JIGSAW);
    bench.givens[1] = bench.givens[0];
    assert_int_equal(variant_if_faintly_a_jigsaw(), VARIANT_CLASSIC);
}

static GridVerdict verdict_with(LocatedGrid located, Variant variant) {
    settle();
    return verdict_of(&bench.draft, &located, variant);
}

static GridVerdict verdict(void) {
    return verdict_with((LocatedGrid){.convincing = true}, VARIANT_CLASSIC);
}

static void erase_givens_from(int index) {
    for (int i = index; i < CELL_COUNT - count_blanks(); i++)
        print(nth_cell(true, i), 0);
}

TEST(unconvincing_lines_need_digits_that_vouch_for_them) {
    const LocatedGrid unconvincing = {0};
    assert_int_equal(verdict_with(unconvincing, VARIANT_CLASSIC), GRID_PUZZLE);
    print(nth_cell(false, 0), clashing_digit(nth_cell(false, 0)));
    assert_int_equal(verdict_with(unconvincing, VARIANT_CLASSIC), GRID_DUBIOUS);
    assert_int_equal(verdict(), GRID_PUZZLE);
    erase_givens_from(12);
    assert_int_equal(verdict_with(unconvincing, VARIANT_CLASSIC), GRID_SPURIOUS);
}

TEST(a_killer_with_no_digits_is_not_just_an_empty_grid) {
    erase_givens_from(0);
    assert_int_equal(verdict(), GRID_EMPTY);
    assert_int_equal(verdict_with((LocatedGrid){.convincing = true}, VARIANT_KILLER), GRID_KILLER);
}

TEST(a_grid_that_has_lost_a_given_to_the_edge_is_kept_only_if_little_is_cut) {
    print(nth_cell(true, 0), 0);
    LocatedGrid located = {.convincing = true, .cut_cells = 2};
    assert_int_equal(verdict_with(located, VARIANT_CLASSIC), GRID_CUT_OFF);
    located.cut_cells = 9;
    assert_int_equal(verdict_with(located, VARIANT_CLASSIC), GRID_FRAGMENT);
}

TEST(a_full_grid_ranks_below_a_puzzle_unless_it_was_filled_by_hand) {
    enter_answers(count_blanks());
    assert_int_equal(verdict(), GRID_FINISHED);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        bench.draft.looks.written[cell] = bench.givens[cell] == 0;
    assert_int_equal(verdict(), GRID_PUZZLE);
}

TEST(many_givens_all_in_one_hand_may_hide_the_players_digits) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        bench.draft.looks.written[cell] = 1;
    verdict_doubt(&bench.draft, verdict(), VARIANT_CLASSIC, true);
    assert_false(bench.grid.doubtful);
    for (int i = 0; i < 28; i++)
        print(nth_cell(false, i), bench.solution[nth_cell(false, i)]);
    verdict_doubt(&bench.draft, verdict(), VARIANT_CLASSIC, true);
    assert_true(bench.grid.doubtful);
    assert_int_equal(bench.grid.grid_doubts[0].kind, DOUBT_NOTHING_PRINTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_PUZZLE(a_classic_puzzle_is_no_variant_for_its_shading_alone),
        ON_A_PUZZLE(an_unmarked_variant_is_known_by_its_digits),
        ON_A_PUZZLE(a_diagonal_sudoku_that_looks_it_is_named_though_the_classic_rules_suffice),
        ON_A_PUZZLE(cages_make_a_killer_even_of_a_classic_puzzle),
        ON_A_PUZZLE(digits_that_clash_only_in_their_boxes_confirm_a_jigsaw),
        ON_A_PUZZLE(unconvincing_lines_need_digits_that_vouch_for_them),
        ON_A_PUZZLE(a_killer_with_no_digits_is_not_just_an_empty_grid),
        ON_A_PUZZLE(a_grid_that_has_lost_a_given_to_the_edge_is_kept_only_if_little_is_cut),
        ON_A_PUZZLE(a_full_grid_ranks_below_a_puzzle_unless_it_was_filled_by_hand),
        ON_A_PUZZLE(many_givens_all_in_one_hand_may_hide_the_players_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

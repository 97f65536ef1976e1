/* Scanning the ways in which apps and web forms show a game. */
#include "support/test.h"

#include "ocr/cells.h"
#include "scan/doubts.h"
#include "scan/scanning.h"
#include "support/puzzles.h"
#include "synthetic/game.h"

enum {
    ENTRY_EVERY = 3,
    SELECTED = 40,
};

static const Tint WHITE = {1, 1, 1}, BLACK = {0.1F, 0.1F, 0.1F}, GREY = {0.85F, 0.85F, 0.85F};
static const Tint BLUE = {0.15F, 0.35F, 0.85F}, YELLOW = {1, 0.8F, 0.1F};

static SyntheticPuzzle game;

static int deal(__attribute__((unused)) void **state) {
    uint64_t seed = 11;
    game = (SyntheticPuzzle){.slip = NO_SLIP};
    random_puzzle(&seed, game.position.givens, game.solution);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (!game.position.givens[cell] && (cell + cell / 9) % ENTRY_EVERY == 2)
            game.position.entries[cell] = game.solution[cell];
    return 0;
}

static Cells blank_cells(void) {
    Board board;
    position_present(&game.position, &board);
    return board.open;
}

static Theme plain_theme(void) {
    return (Theme){WHITE,
                   WHITE,
                   BLACK,
                   BLUE,
                   YELLOW,
                   .height = 0.55F,
                   .place = {0.5F, 0.5F},
                   .ruling = style_plain(&(Printout){.seed = &(uint64_t){1}})};
}

static Picture screenshot_of(const Theme *theme) {
    uint64_t seed = 1;
    Tint lines = theme->paper.green < 0.5F ? WHITE : BLACK;
    Printout sheet = {.width = 11,
                      .height = 12,
                      .pixels_per_unit = 60,
                      .paper = theme->paper,
                      .ink = lines,
                      .seed = &seed};
    printout_open(&sheet);
    print_game(&sheet, (Area){1, 1, 9, 9}, theme, &game, SELECTED);
    return printout_close(&sheet);
}

static const ScannedGrid *scan_screenshot(const Theme *theme) {
    Picture picture = screenshot_of(theme);
    scan(&picture);
    picture_free(&picture);
    if (result.grids.count != 1)
        fail_msg("%d grids: %s", result.grids.count, english(&result.absence));
    return result.grids.items;
}

static Cells enlarged_cells(const Theme *theme) {
    Picture picture = screenshot_of(theme);
    CellReader *reader = cell_reader_create();
    cells_read_upright(reader, &picture, &scan_screenshot(theme)->lattice);
    Cells cells = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        cells |= reader->cutting.closeups[cell].zoom > 0 ? cell_bit(cell) : 0;
    cell_reader_free(reader);
    picture_free(&picture);
    return cells;
}

static void assert_digits_right(const ScannedGrid *grid) {
    assert_memory_equal(grid->position.givens, game.position.givens, CELL_COUNT);
    assert_memory_equal(grid->position.entries, game.position.entries, CELL_COUNT);
}

static void assert_read_right(const Theme *theme) {
    const ScannedGrid *grid = scan_screenshot(theme);
    assert_digits_right(grid);
    assert_false(grid->doubtful);
}

/* For the hardest styles: whatever is misread is among the doubts. */
static void assert_right_or_doubted(const Theme *theme) {
    const ScannedGrid *grid = scan_screenshot(theme);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (grid->position.givens[cell] != game.position.givens[cell] ||
            grid->position.entries[cell] != game.position.entries[cell])
            assert_non_null(doubt_find(grid, cell));
}

TEST(small_print_is_read_wherever_it_stands_in_its_cells) {
    const Point places[] = {{0.5F, 0.5F}, {0.22F, 0.5F}, {0.78F, 0.72F}};
    Theme theme = plain_theme();
    for (int i = 0; i < COUNT_OF(places); i++) {
        theme.height = 0.2F + 0.05F * i;
        theme.place = places[i];
        assert_read_right(&theme);
    }
}

TEST(small_print_is_read_in_a_dark_theme) {
    Theme theme = plain_theme();
    theme.paper = theme.shade = BLACK;
    theme.given = WHITE;
    theme.entry = YELLOW;
    theme.height = 0.22F;
    assert_read_right(&theme);
}

TEST(pale_entries_are_enlarged_with_small_print) {
    Theme theme = plain_theme();
    theme.entry = (Tint){0.7F, 0.7F, 0.7F};
    theme.height = 0.25F;
    assert_true(enlarged_cells(&theme) == (ALL_CELLS & ~blank_cells()));
}

TEST(middle_notes_are_not_enlarged_with_small_print) {
    Theme theme = plain_theme();
    theme.height = 0.31F;
    FOR_CELLS (cell, blank_cells())
        for (int note = 5; note < 7 + cell % 4; note += 1 + cell % 3)
            game.position.notes[cell] |= digit_bit(note);
    assert_true((enlarged_cells(&theme) & blank_cells()) == 0);
    assert_read_right(&theme);
}

TEST(cells_full_of_notes_do_not_pass_for_print_of_the_usual_size) {
    Theme theme = plain_theme();
    theme.height = 0.22F;
    FOR_CELLS (cell, blank_cells())
        game.position.notes[cell] = digit_bit(1) | digit_bit(6) | digit_bit(8);
    assert_read_right(&theme);
}

TEST(a_lone_note_in_the_middle_is_not_enlarged_either) {
    Theme theme = plain_theme();
    theme.height = 0.31F;
    FOR_CELLS (cell, blank_cells())
        game.position.notes[cell] = cell % 2 ? digit_bit(5) : digit_bit(1) | digit_bit(4);
    assert_read_right(&theme);
}

TEST(a_digit_as_bright_as_its_cell_is_seen_by_its_colour) {
    Theme theme = plain_theme();
    theme.paper = theme.shade = (Tint){0.45F, 0.7F, 1};
    theme.entry = (Tint){1, 0.58F, 0};
    assert_read_right(&theme);
}

TEST(like_inks_under_a_highlight_are_not_surely_one) {
    Theme theme = plain_theme();
    theme.given = (Tint){0.45F, 0.15F, 0.5F};
    theme.entry = (Tint){0.25F, 0.25F, 0.6F};
    theme.highlight = (Tint){0.1F, 0.5F, 1};
    theme.cross = 0.4F;
    theme.copies = 0.6F;
    assert_right_or_doubted(&theme);
}

TEST(the_givens_shade_shows_through_a_highlight) {
    Theme theme = plain_theme();
    theme.shade = GREY;
    theme.entry = theme.given;
    theme.cross = 0.15F;
    theme.copies = 0.4F;
    assert_digits_right(scan_screenshot(&theme));
}

TEST(a_highlight_that_hides_the_givens_shade_is_a_doubt) {
    Theme theme = plain_theme();
    theme.shade = GREY;
    theme.entry = theme.given;
    theme.cross = theme.copies = 1;
    const ScannedGrid *grid = scan_screenshot(&theme);
    assert_true(grid->doubtful);
    assert_int_equal(grid->solutions, 1);
}

TEST(dark_cells_between_highlights_make_no_crossword) {
    Theme theme = plain_theme();
    theme.paper = BLACK;
    theme.shade = (Tint){0.35F, 0.35F, 0.35F};
    theme.shades_entries = true;
    theme.given = WHITE;
    theme.entry = YELLOW;
    theme.highlight = (Tint){0.2F, 0.7F, 0.2F};
    theme.cross = theme.copies = 0.5F;
    assert_digits_right(scan_screenshot(&theme));
}

/* The keys are ruled better than the grid's own first row. */
TEST(a_row_of_keys_is_not_the_last_row_of_a_grid_with_no_frame) {
    Theme theme = plain_theme();
    theme.has_keys = true;
    theme.ruling.frame_width = theme.ruling.box_width = 0;
    assert_read_right(&theme);
}

TEST(heavy_lines_do_not_outvote_pale_digits_on_the_way_up) {
    Theme theme = plain_theme();
    theme.given = (Tint){0.45F, 0.45F, 0.45F};
    theme.entry = (Tint){0.3F, 0.5F, 0.9F};
    theme.height = 0.45F;
    theme.ruling.box_width = 0.33F;
    assert_read_right(&theme);
}

#define ON_A_GAME(test) cmocka_unit_test_setup(test, deal)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_GAME(small_print_is_read_wherever_it_stands_in_its_cells),
        ON_A_GAME(small_print_is_read_in_a_dark_theme),
        ON_A_GAME(pale_entries_are_enlarged_with_small_print),
        ON_A_GAME(middle_notes_are_not_enlarged_with_small_print),
        ON_A_GAME(cells_full_of_notes_do_not_pass_for_print_of_the_usual_size),
        ON_A_GAME(a_lone_note_in_the_middle_is_not_enlarged_either),
        ON_A_GAME(a_digit_as_bright_as_its_cell_is_seen_by_its_colour),
        ON_A_GAME(like_inks_under_a_highlight_are_not_surely_one),
        ON_A_GAME(the_givens_shade_shows_through_a_highlight),
        ON_A_GAME(a_highlight_that_hides_the_givens_shade_is_a_doubt),
        ON_A_GAME(dark_cells_between_highlights_make_no_crossword),
        ON_A_GAME(a_row_of_keys_is_not_the_last_row_of_a_grid_with_no_frame),
        ON_A_GAME(heavy_lines_do_not_outvote_pale_digits_on_the_way_up),
    };
    return cmocka_run_group_tests(tests, start_scanner, finish_scanner);
}

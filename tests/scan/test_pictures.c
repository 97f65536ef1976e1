/* Scanning synthetic pictures from end to end. */
#include "support/test.h"

#include <string.h>

#include "pixels/sample.h"
#include "scan/scanning.h"
#include "support/puzzles.h"
#include "synthetic/screenshots.h"

enum {
    SIDE = 900,
    SEEDS = 3,
};

static void assert_givens(const ScannedGrid *grid, const SyntheticPuzzle *puzzle) {
    char found[CELL_COUNT + 1], wanted[CELL_COUNT + 1];
    digits_to_line(grid->position.givens, found);
    digits_to_line(puzzle->position.givens, wanted);
    assert_string_equal(found, wanted);
}

TEST(hard_pictures_are_read_right_and_mostly_without_doubt) {
    int grids = 0, doubtful = 0;
    for (SyntheticKind kind = 0; kind <= SYNTHETIC_SEVERAL; kind++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Synthetic page = synthetic_make(kind, seed, SIDE, NULL);
            const ScannedGrid *found = scan(&page.picture);
            if (result.grids.count != page.count)
                fail_msg("%d grids in %s %d", result.grids.count, synthetic_kind_name(kind), seed);
            for (int i = 0; i < page.count; i++, grids++) {
                assert_givens(&found[i], &page.puzzles[i]);
                assert_memory_equal(found[i].position.entries, page.puzzles[i].position.entries,
                                    CELL_COUNT);
                doubtful += found[i].doubtful;
            }
            picture_free(&page.picture);
        }
    }
    assert_in_range(doubtful * 100 / grids, 0, 15);
}

TEST(a_worked_page_gives_its_entries_its_slip_and_its_notes) {
    int entries = 0, entries_right = 0, noted = 0, noted_right = 0;
    for (int seed = SEEDS; seed < SEEDS + 5; seed++) {
        Synthetic page = synthetic_make(SYNTHETIC_WORKED, seed, 1200, NULL);
        const Position *wanted = &page.puzzles[0].position, *found = &scan(&page.picture)->position;
        assert_int_equal(result.grids.count, 1);
        int slip = page.puzzles[0].slip;
        if (slip != NO_SLIP)
            assert_int_equal(found->entries[slip], wanted->entries[slip]);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            entries += wanted->entries[cell] != 0;
            entries_right += wanted->entries[cell] && found->entries[cell] == wanted->entries[cell];
            noted += wanted->notes[cell] != 0;
            noted_right += wanted->notes[cell] && found->notes[cell] == wanted->notes[cell];
            assert_false(wanted->notes[cell] && found->entries[cell]);
        }
        picture_free(&page.picture);
    }
    assert_in_range(entries_right * 100 / entries, 97, 100);
    assert_in_range(noted_right * 100 / noted, 80, 100);
}

TEST(what_is_no_puzzle_is_refused_with_a_reason) {
    for (SyntheticKind kind = SYNTHETIC_CUT_OFF; kind < SYNTHETIC_KINDS; kind++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Synthetic page = synthetic_make(kind, seed, SIDE, NULL);
            scan(&page.picture);
            if (result.grids.count > 0)
                fail_msg("a grid in %s %d", synthetic_kind_name(kind), seed);
            assert_int_equal(result.absence.code, PM_CODE_NO_GRID);
            assert_non_null(strstr(english(&result.absence), "no sudoku"));
            picture_free(&page.picture);
        }
    }
}

static Synthetic newspaper_with(const uint8_t digits[CELL_COUNT]) {
    char line[CELL_COUNT + 1];
    digits_to_line(digits, line);
    return synthetic_make(SYNTHETIC_NEWSPAPER, 1, SIDE, line);
}

static void cut_out(const Synthetic *page, Picture *into) {
    sample_grid(&page->picture, &page->puzzles[0].lattice, 0.5F, into);
}

TEST(a_printed_solution_is_left_out_beside_a_puzzle_and_doubted_alone) {
    enum {
        GRID_SIDE = 420
    };
    uint64_t seed = 3;
    uint8_t givens[CELL_COUNT], solution[CELL_COUNT];
    random_puzzle(&seed, givens, solution);
    Synthetic full = newspaper_with(solution), puzzle = newspaper_with(givens);
    assert_true(scan(&full.picture)->doubtful);
    assert_int_equal(result.grids.items->grid_doubts[0].kind, DOUBT_LOOKS_SOLVED);

    Picture both;
    assert_true(picture_create(&both, GRID_SIDE, 2 * GRID_SIDE, 1));
    cut_out(&full, &(Picture){GRID_SIDE, GRID_SIDE, 1, both.pixels});
    cut_out(&puzzle, &(Picture){GRID_SIDE, GRID_SIDE, 1, both.pixels + GRID_SIDE * GRID_SIDE});
    assert_givens(scan(&both), &puzzle.puzzles[0]);
    assert_int_equal(result.grids.count, 1);
    picture_free(&both);
    picture_free(&full.picture);
    picture_free(&puzzle.picture);
}

TEST(where_the_lines_allow_two_places_the_digits_choose_one) {
    const int seeds[] = {1, 7, 9};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        Synthetic page = synthetic_make(SYNTHETIC_CROWDED, seeds[i], 560, NULL);
        assert_givens(scan(&page.picture), &page.puzzles[0]);
        assert_int_equal(result.grids.count, 1);
        picture_free(&page.picture);
    }
    /* Here the lines favour the wrong one. */
    Synthetic game = screenshot_make(354, 1300, NULL, false);
    assert_givens(scan(&game.picture), &game.puzzles[0]);
    picture_free(&game.picture);
}

TEST(an_upside_down_page_keeps_its_reading_order) {
    Synthetic page = synthetic_make(SYNTHETIC_SEVERAL, 0, SIDE, NULL);
    uint8_t *first = page.picture.pixels,
            *last = first + 3 * (page.picture.width * page.picture.height - 1);
    for (; first < last; first += 3, last -= 3) {
        uint8_t moved[3];
        memcpy(moved, first, 3);
        memcpy(first, last, 3);
        memcpy(last, moved, 3);
    }
    const ScannedGrid *grids = scan(&page.picture);
    assert_int_equal(result.grids.count, page.count);
    for (int i = 0; i < page.count; i++)
        assert_givens(&grids[i], &page.puzzles[i]);
    assert_true(grids->lattice.crossings[0][0].y > grids->lattice.crossings[9][0].y);
    picture_free(&page.picture);
}

TEST(each_reader_works_and_a_clear_picture_does_not_start_tesseract) {
    Synthetic page = synthetic_make(SYNTHETIC_NEWSPAPER, 1, SIDE, NULL);
    for (ScanOcr ocr = SCAN_OCR_AUTO; ocr <= SCAN_OCR_TESSERACT; ocr++) {
        const ScannedGrid *grid = scan_with(&page.picture, (ScanOptions){.ocr = ocr});
        assert_givens(grid, &page.puzzles[0]);
        assert_false(grid->doubtful);
        assert_int_equal(grid->asked_tesseract, ocr == SCAN_OCR_TESSERACT);
    }
    picture_free(&page.picture);
}

static void count_ink_stages(void *context, const char *stage, const Picture *picture) {
    *(int *)context += strcmp(stage, "ink-1") == 0 && picture->pixels;
}

TEST(corners_may_start_anywhere_and_each_stage_is_shown) {
    Synthetic page = synthetic_make(SYNTHETIC_NEWSPAPER, 2, SIDE, NULL);
    Lattice turned = lattice_turned(&page.puzzles[0].lattice, 1, false);
    Point corners[4];
    lattice_corners(&turned, corners);
    int shown = 0;
    ScanOptions options = {.corners = corners, .debug = count_ink_stages, .debug_context = &shown};
    assert_givens(scan_with(&page.picture, options), &page.puzzles[0]);
    assert_int_equal(shown, 1);
    picture_free(&page.picture);
}

TEST(corners_round_nothing_give_no_grid) {
    Picture blank;
    assert_true(picture_create(&blank, 300, 300, 1));
    memset(blank.pixels, 230, (size_t)blank.width * blank.height);
    scan_with(&blank, (ScanOptions){.corners = (Point[]){{9, 9}, {290, 9}, {290, 290}, {9, 290}}});
    assert_int_equal(result.grids.count, 0);
    assert_non_null(strstr(english(&result.absence), "too few digits"));
    picture_free(&blank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_pictures_are_read_right_and_mostly_without_doubt),
        cmocka_unit_test(a_worked_page_gives_its_entries_its_slip_and_its_notes),
        cmocka_unit_test(what_is_no_puzzle_is_refused_with_a_reason),
        cmocka_unit_test(a_printed_solution_is_left_out_beside_a_puzzle_and_doubted_alone),
        cmocka_unit_test(where_the_lines_allow_two_places_the_digits_choose_one),
        cmocka_unit_test(an_upside_down_page_keeps_its_reading_order),
        cmocka_unit_test(each_reader_works_and_a_clear_picture_does_not_start_tesseract),
        cmocka_unit_test(corners_may_start_anywhere_and_each_stage_is_shown),
        cmocka_unit_test(corners_round_nothing_give_no_grid),
    };
    return cmocka_run_group_tests(tests, start_scanner, finish_scanner);
}

/* Printed pages, each with one fault that calls for a second look or for a verdict of its own. */
#include "support/test.h"

#include "pixels/sample.h"
#include "scan/doubts.h"
#include "scan/grid.h"
#include "scan/scanning.h"
#include "scan/second_reader.h"
#include "support/puzzles.h"
#include "synthetic/hand.h"
#include "synthetic/ruling.h"

enum {
    PIXELS_PER_CELL = 45
};

static const Area GRID = {1, 1, 9, 9};
static const Lettering PRINT = {0.55F, WEIGHT_REGULAR, 0.5F};

static uint64_t seed;
static uint8_t givens[CELL_COUNT], solution[CELL_COUNT];
static Printout sheet;
static Picture picture;

static void rule(GridStyle style) {
    print_grid(&sheet, GRID, &style, NULL);
    printout_use(&sheet, sheet.ink);
}

static int rule_page(__attribute__((unused)) void **state) {
    seed = 5;
    random_puzzle(&seed, givens, solution);
    sheet = (Printout){.width = 11,
                       .height = 11,
                       .pixels_per_unit = PIXELS_PER_CELL,
                       .paper = {0.6F, 0.6F, 0.6F},
                       .ink = {0.05F, 0.05F, 0.05F},
                       .seed = &seed};
    printout_open(&sheet);
    rule(style_plain(&sheet));
    return 0;
}

static int free_page(__attribute__((unused)) void **state) {
    picture_free(&picture);
    return 0;
}

static Point middle_of(int cell) {
    return (Point){GRID.x + column_of(cell) + 0.5F, GRID.y + row_of(cell) + 0.5F};
}

static void print_at(int cell, int character, Lettering lettering) {
    printout_text(&sheet, (char[]){(char)character, '\0'}, middle_of(cell), lettering);
}

static void print_digits(const uint8_t digits[CELL_COUNT], Cells cells) {
    FOR_CELLS (cell, cells)
        if (digits[cell])
            print_at(cell, '0' + digits[cell], PRINT);
}

static int first_given_from(int cell) {
    while (!givens[cell])
        cell++;
    return cell;
}

static Position write_entries(Tint ink) {
    Position play = {0};
    for (int cell = 0; cell < CELL_COUNT; cell += 4)
        play.entries[cell] = givens[cell] ? 0 : solution[cell];
    write_play(&sheet, GRID, &play, ink, 0);
    return play;
}

/* The light falls off towards one corner, so that it passes for a photo. */
static const Picture *photograph(void) {
    picture = printout_close(&sheet);
    uint8_t *level = picture.pixels;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width * 3; x++, level++)
            *level = (uint8_t)(*level * (1 - 0.15F * (x / 3.0F + y) / picture.width));
    return &picture;
}

static LocatedGrid located_grid(void) {
    const float near = GRID.x * PIXELS_PER_CELL, far = near + GRID.width * PIXELS_PER_CELL;
    LocatedGrid grid = {.convincing = true};
    assert_true(lattice_from_corners(
        &grid.lattice, (Point[]){{near, near}, {far, near}, {far, far}, {near, far}}));
    return grid;
}

static const ScannedGrid *only_grid(const Picture *page) {
    scan(page);
    if (result.grids.count != 1)
        fail_msg("%d grids", result.grids.count);
    return result.grids.items;
}

static void assert_grid_doubt(const Picture *page, DoubtKind kind) {
    const ScannedGrid *grid = only_grid(page);
    for (int i = 0; i < grid->grid_doubt_count; i++)
        if (grid->grid_doubts[i].kind == kind)
            return;
    fail_msg("there is no doubt %s", DOUBT_IDS[kind]);
}

static void assert_no_grid(const char *words) {
    scan(photograph());
    assert_int_equal(result.grids.count, 0);
    assert_non_null(strstr(english(&result.absence), words));
}

TEST(clear_print_is_left_to_the_quick_network) {
    print_digits(givens, ALL_CELLS);
    CellReader *reader = cell_reader_create();
    LocatedGrid located = located_grid();
    cells_read(reader, photograph(), &located.lattice);
    int careful = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        careful += reader->cells[cell].careful;
    cell_reader_free(reader);
    assert_in_range(careful, 0, CELL_COUNT / 4);
}

TEST(a_finger_on_a_given_that_the_puzzle_can_spare_is_named) {
    const int hidden = 43;
    givens[hidden] = solution[hidden];
    print_digits(givens, ALL_CELLS);
    printout_use(&sheet, (Tint){0.62F, 0.42F, 0.33F});
    cairo_set_line_cap(sheet.cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(sheet.cairo, 1.1);
    cairo_move_to(sheet.cairo, middle_of(hidden).x, middle_of(hidden).y);
    cairo_rel_line_to(sheet.cairo, 4, 0);
    cairo_stroke(sheet.cairo);
    const Doubt *doubt = doubt_find(only_grid(photograph()), hidden);
    assert_non_null(doubt);
    assert_int_equal(doubt->kind, DOUBT_HIDDEN);
}

TEST(the_lines_of_a_diagonal_sudoku_are_no_digits) {
    givens[first_given_from(0)] = 0;
    print_digits(givens, ALL_CELLS);
    printout_line(&sheet, (Point){1, 1}, (Point){10, 10}, 0.025F);
    printout_line(&sheet, (Point){10, 1}, (Point){1, 10}, 0.025F);
    assert_grid_doubt(photograph(), DOUBT_DIAGONAL);
    assert_memory_equal(result.grids.items->position.givens, givens, CELL_COUNT);
    assert_true(cells_with_digits(result.grids.items->position.entries) == 0);
}

TEST(shaded_windows_are_named) {
    givens[first_given_from(0)] = 0;
    printout_use(&sheet, tint_between(sheet.paper, sheet.ink, 0.25F));
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (row_of(cell) % 4 && column_of(cell) % 4)
            printout_fill(&sheet, (Area){GRID.x + column_of(cell), GRID.y + row_of(cell), 1, 1}, 0);
    rule(style_plain(&sheet));
    print_digits(givens, ALL_CELLS);
    assert_grid_doubt(photograph(), DOUBT_WINDOWS);
}

TEST(a_jigsaw_is_named) {
    static const char REGIONS[] = "aaaabbccc"
                                  "aaabbbbcc"
                                  "daabbbccc"
                                  "dddeeeffc"
                                  "ddeeeffff"
                                  "dddgeeeff"
                                  "gggghhiif"
                                  "ggghhhhii"
                                  "ghhhiiiii";
    printout_use(&sheet, sheet.paper);
    printout_fill(&sheet, GRID, 0);
    GridStyle style = style_plain(&sheet);
    style.box_width = style.cell_width;
    rule(style);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Point end = point_plus(middle_of(cell), (Point){0.5F, 0.5F});
        if (column_of(cell) < 8 && REGIONS[cell] != REGIONS[cell + 1])
            printout_line(&sheet, (Point){end.x, end.y - 1}, end, 0.09F);
        if (row_of(cell) < 8 && REGIONS[cell] != REGIONS[cell + 9])
            printout_line(&sheet, (Point){end.x - 1, end.y}, end, 0.09F);
        /* Rows in another order keep to the rules of rows and columns, but not of boxes. */
        if (givens[cell])
            print_at(cell, '0' + solution[row_of(cell) * 4 % 9 * 9 + column_of(cell)], PRINT);
    }
    assert_grid_doubt(photograph(), DOUBT_JIGSAW);
}

TEST(a_given_that_glare_has_washed_out_is_doubted) {
    int faint = first_given_from(30);
    print_digits(givens, ALL_CELLS & ~cell_bit(faint));
    printout_use(&sheet, tint_between(sheet.paper, sheet.ink, 0.1F));
    print_digits(givens, cell_bit(faint));
    const ScannedGrid *grid = only_grid(photograph());
    assert_non_null(doubt_find(grid, faint));
}

TEST(red_ink_as_bright_as_the_paper_is_read_by_green_light) {
    print_digits(givens, ALL_CELLS);
    Position play = write_entries((Tint){0.8F, 0.25F, 0.25F});
    int pale = CELL_COUNT - 2;
    while (givens[pale] || play.entries[pale])
        pale--;
    Position more = {0};
    more.entries[pale] = play.entries[pale] = solution[pale];
    write_play(&sheet, GRID, &more, (Tint){1, 0.4F, 0.4F}, 0);
    assert_memory_equal(only_grid(photograph())->position.entries, play.entries, CELL_COUNT);
}

TEST(tesseract_settles_print_that_the_network_leaves_open) {
    print_digits(givens, ALL_CELLS);
    CellReader *reader = cell_reader_create();
    LocatedGrid located = located_grid();
    cells_read(reader, photograph(), &located.lattice);
    int cell = first_given_from(0), rival = givens[cell] % 9 + 1;
    ScannedGrid grid = {0};
    Draft draft = {.grid = &grid};
    Opinions opinions;
    draft.digits[cell][givens[cell]] = 0.4F;
    draft.digits[cell][rival] = 0.6F;
    grid.position.givens[cell] = (uint8_t)rival;
    assert_true(second_reader_ask(&draft, reader, scanner_tesseract(scanner), SCAN_OCR_AUTO,
                                  &opinions, NULL));
    assert_int_equal(draft_likeliest_digit(&draft, cell), givens[cell]);
    cell_reader_free(reader);
}

TEST(eights_that_look_the_same_upside_down_are_a_doubt) {
    const float radius = 0.13F;
    cairo_set_line_width(sheet.cairo, 0.06);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Point middle = middle_of(cell);
        for (int side = -1; side <= 1 && solution[cell] == 8; side += 2) {
            cairo_arc(sheet.cairo, middle.x, middle.y + side * radius, radius, 0, 2 * M_PI);
            cairo_stroke(sheet.cairo);
        }
    }
    assert_grid_doubt(photograph(), DOUBT_ORIENTATION);
}

TEST(dashed_cages_are_a_doubt) {
    print_digits(givens, ALL_CELLS);
    cairo_set_dash(sheet.cairo, (double[]){0.09, 0.07}, 2, 0);
    cairo_set_line_width(sheet.cairo, 0.025);
    for (int cell = 0; cell < CELL_COUNT; cell += 3) {
        Point middle = middle_of(cell);
        cairo_rectangle(sheet.cairo, middle.x - 0.4, middle.y - 0.4, 2.8, 0.8);
    }
    cairo_stroke(sheet.cairo);
    assert_grid_doubt(photograph(), DOUBT_KILLER);
}

TEST(a_puzzle_that_the_edge_cuts_is_a_doubt) {
    print_digits(givens, ALL_CELLS);
    for (int cell = 0; cell < CELL_COUNT; cell += 2)
        if (!givens[cell])
            print_digits(solution, cell_bit(cell));
    Picture cut = *photograph();
    cut.height = (int)((GRID.y + 8.2F) * PIXELS_PER_CELL);
    assert_grid_doubt(&cut, DOUBT_CUT_OFF);
}

TEST(a_corner_out_of_frame_costs_only_its_own_cells) {
    print_digits(givens, ALL_CELLS & ~cell_bit(first_given_from(0)));
    const Picture *page = photograph();
    Picture tilted;
    assert_true(picture_create(&tilted, page->width, page->height, 3));
    Lattice frame;
    const float side = (float)page->width, slant = 2 * PIXELS_PER_CELL;
    assert_true(
        lattice_from_corners(&frame, (Point[]){{slant, 0}, {side, 0}, {side, side}, {0, side}}));
    sample_grid(page, &frame, 0, &tilted);
    assert_grid_doubt(&tilted, DOUBT_CUT_OFF);
    assert_int_equal(doubt_find(result.grids.items, 0)->kind, DOUBT_HIDDEN);
    picture_free(&tilted);
}

TEST(letters_are_no_sudoku) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (givens[cell])
            print_at(cell, "AEFHKMNRW"[givens[cell] - 1], PRINT);
    assert_no_grid("letters");
}

TEST(digits_that_mostly_clash_are_no_sudoku) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (givens[cell])
            print_at(cell, '1' + row_of(cell), PRINT);
    assert_no_grid("do not keep to the rules");
}

#define ON_A_PAGE(test) cmocka_unit_test_setup_teardown(test, rule_page, free_page)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_PAGE(clear_print_is_left_to_the_quick_network),
        ON_A_PAGE(a_finger_on_a_given_that_the_puzzle_can_spare_is_named),
        ON_A_PAGE(the_lines_of_a_diagonal_sudoku_are_no_digits),
        ON_A_PAGE(shaded_windows_are_named),
        ON_A_PAGE(a_jigsaw_is_named),
        ON_A_PAGE(a_given_that_glare_has_washed_out_is_doubted),
        ON_A_PAGE(red_ink_as_bright_as_the_paper_is_read_by_green_light),
        ON_A_PAGE(tesseract_settles_print_that_the_network_leaves_open),
        ON_A_PAGE(eights_that_look_the_same_upside_down_are_a_doubt),
        ON_A_PAGE(dashed_cages_are_a_doubt),
        ON_A_PAGE(a_puzzle_that_the_edge_cuts_is_a_doubt),
        ON_A_PAGE(a_corner_out_of_frame_costs_only_its_own_cells),
        ON_A_PAGE(letters_are_no_sudoku),
        ON_A_PAGE(digits_that_mostly_clash_are_no_sudoku),
    };
    return cmocka_run_group_tests(tests, start_scanner, finish_scanner);
}

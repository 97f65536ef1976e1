/* The network's arithmetic, the sheet that it reads from, and Tesseract. */
#include "support/test.h"

#include <string.h>

#include "base/embed.h"
#include "board/exact.h"
#include "ocr/cut.h"
#include "ocr/grid_model.h"
#include "ocr/line.h"
#include "ocr/orientation.h"
#include "ocr/tuning.h"
#include "synthetic/synthetic.h"

EMBEDDED(weights_bin);
EMBEDDED(grid_weights_bin);

enum {
    SIDE = 700
};

typedef struct Page {
    Synthetic synthetic;
    const SyntheticPuzzle *puzzle;
    CellReader *reader;
} Page;

static int open_page(void **state) {
    static Page page;
    page.synthetic = synthetic_make(SYNTHETIC_NEWSPAPER, 1, SIDE, NULL);
    page.puzzle = &page.synthetic.puzzles[0];
    page.reader = cell_reader_create();
    *state = &page;
    return page.reader == NULL;
}

static int close_page(void **state) {
    Page *page = *state;
    cell_reader_free(page->reader);
    picture_free(&page->synthetic.picture);
    return 0;
}

static void assert_reads_givens(const Page *page) {
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        assert_true(page->reader->cells[cell].chances[page->puzzle->position.givens[cell]] > 0.9F);
}

/* A network of one layer, in the weights file's format, with every scale 1/64 and every bias 1. */
static const int8_t *write_layer(uint8_t *bytes, const Layer *shape, uint64_t *seed) {
    const uint8_t scale[] = {0, 0, 0x80, 0x3c}, bias[] = {0, 0, 0x80, 0x3f};
    const uint8_t header[] = {1,
                              shape->inputs,
                              shape->outputs,
                              shape->kernel,
                              shape->stride,
                              shape->padding,
                              shape->rectified};
    memcpy(bytes, header, sizeof header);
    bytes += sizeof header;
    for (int i = 0; i < 2 * shape->outputs; i++, bytes += sizeof scale)
        memcpy(bytes, i < shape->outputs ? scale : bias, sizeof scale);
    for (int i = 0; i < shape->outputs * layer_terms(shape); i++)
        bytes[i] = (uint8_t)(random_below(seed, 255) - 127);
    return (const int8_t *)bytes;
}

static long by_the_book(const Layer *shape, const int8_t *weights, const FeatureMap *input, int x,
                        int y) {
    int sum = 0;
    for (int term = 0; term < layer_terms(shape); term++) {
        int tap = term / shape->inputs;
        int column = x * shape->stride - shape->padding + tap % shape->kernel;
        int row = y * shape->stride - shape->padding + tap / shape->kernel;
        if (column >= 0 && row >= 0 && column < input->side && row < input->side)
            sum +=
                weights[term] *
                input->values[(row * input->side + column) * shape->inputs + term % shape->inputs];
    }
    long value = lrint(sum / 64.0 + ACTIVATION_ONE),
         least = shape->rectified ? 0 : -ACTIVATION_MOST;
    return value < least ? least : value > ACTIVATION_MOST ? ACTIVATION_MOST : value;
}

static void check_layer(const Layer *shape, int side, Instructions instructions) {
    static uint8_t bytes[1 << 15];
    static FeatureMap input, output;
    uint64_t seed = side;
    const int8_t *weights = write_layer(bytes, shape, &seed);
    input.side = side;
    input.channels = shape->inputs;
    for (int i = 0; i < side * side * shape->inputs; i++)
        input.values[i] = (int16_t)random_below(&seed, 600);
    Network network = {0};
    const uint8_t *next = bytes;
    assert_true(network_load(&network, instructions, &next));
    assert_ptr_equal(next, weights + shape->outputs * layer_terms(shape));
    network_run(&network, &input, &output);
    assert_int_equal(output.side, (side + 2 * shape->padding - shape->kernel) / shape->stride + 1);
    for (int i = 0; i < output.side * output.side * shape->outputs; i++) {
        int pixel = i / shape->outputs;
        assert_int_equal(output.values[i],
                         by_the_book(shape, weights + i % shape->outputs * layer_terms(shape),
                                     &input, pixel % output.side, pixel / output.side));
    }
    network_free(&network);
}

TEST(convolutions_match_their_definition) {
    const Instructions both[] = {INSTRUCTIONS_PORTABLE, best_instructions()};
    for (int i = 0; i < COUNT_OF(both); i++) {
        check_layer(&(Layer){.inputs = 1,
                             .outputs = 16,
                             .kernel = 4,
                             .stride = 2,
                             .padding = 1,
                             .rectified = true},
                    20, both[i]);
        check_layer(&(Layer){.inputs = 16, .outputs = 32, .kernel = 3, .stride = 1}, 5, both[i]);
        check_layer(&(Layer){.inputs = 48, .outputs = 48, .kernel = 3, .stride = 2, .padding = 1},
                    7, both[i]);
    }
}

TEST(every_processor_gives_the_same_odds) {
    Page *page = *state;
    cells_read(page->reader, &page->synthetic.picture, &page->puzzle->lattice);
    Classifier portable;
    assert_true(classifier_load(&portable, INSTRUCTIONS_PORTABLE));
    for (int cell = 0; cell < SHEET_CELLS; cell += 4) {
        const Sheet *sheet = &page->reader->sheet;
        Crop crop = {.cell = cell, .turn = cell % TURN_COUNT, .right = 3, .down = -3};
        Odds expected[] = {classify_quickly(&portable, sheet, crop),
                           classify_carefully(&portable, sheet, crop)};
        Odds found[] = {classify_quickly(&page->reader->classifier, sheet, crop),
                        classify_carefully(&page->reader->classifier, sheet, crop)};
        assert_memory_equal(found, expected, sizeof expected);
    }
    classifier_free(&portable);
}

TEST(every_processor_judges_the_grid_alike) {
    Page *page = *state;
    cells_read(page->reader, &page->synthetic.picture, &page->puzzle->lattice);
    const Instructions both[] = {INSTRUCTIONS_PORTABLE, best_instructions()};
    GridLooks looks[COUNT_OF(both)];
    for (int i = 0; i < COUNT_OF(both); i++) {
        GridModel *model = grid_model_create(both[i]);
        grid_model_run(model, page->reader, &looks[i]);
        grid_model_free(model);
    }
    assert_memory_equal(&looks[0], &looks[1], sizeof *looks);
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        assert_int_equal(looks->roles[cell][CELL_EMPTY] > 0.5F,
                         !page->puzzle->position.givens[cell]);
}

TEST(the_weights_are_under_600_kilobytes) {
    assert_memory_equal(embedded_weights_bin, "PMN1", 4);
    assert_memory_equal(embedded_grid_weights_bin, "PMN1", 4);
    assert_in_range(embedded_weights_bin_size + embedded_grid_weights_bin_size, 100000, 600000);
}

TEST(a_grid_is_turned_upright_from_every_way_that_it_can_lie) {
    Page *page = *state;
    for (int way = 0; way < TURN_COUNT; way++) {
        Lattice lying = lattice_turned(&page->puzzle->lattice, way % 4, way >= 4);
        cells_read(page->reader, &page->synthetic.picture, &lying);
        assert_true(page->reader->sure_of_orientation);
        assert_memory_equal(&page->reader->lattice, &page->puzzle->lattice, sizeof lying);
        assert_reads_givens(page);
    }
}

/* Ink that is darker than the print lies along one side of every blank cell. */
TEST(cells_with_digits_vote_on_the_way_up_before_cells_with_lines) {
    Page *page = *state;
    Sheet *sheet = &page->reader->sheet;
    sheet_cut(sheet, &page->reader->cutting, &page->synthetic.picture, &page->puzzle->lattice);
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        for (int y = 0; y < SHEET_CELL_SIDE && !page->puzzle->position.givens[cell]; y++)
            memset(&sheet->grey[sheet_cell_top(cell) + y][sheet_cell_left(cell)], 0, 8);
    sheet_find_ink(sheet);
    Orientation orientation = find_orientation(&page->reader->classifier, sheet);
    assert_int_equal(orientation.turn, 0);
    assert_true(orientation.sure);
}

TEST(the_careful_network_finds_the_way_up_where_the_quick_one_cannot) {
    Page *page = *state;
    CellReader *reader = cell_reader_create();
    const Network *quick = &reader->classifier.quick;
    const Layer *last = &quick->layers[quick->layer_count - 1];
    for (int output = 0; output < last->outputs; output++)
        last->scales[output] = last->biases[output] = 0;
    Lattice lying = lattice_turned(&page->puzzle->lattice, 2, false);
    cells_read(reader, &page->synthetic.picture, &lying);
    assert_true(reader->sure_of_orientation);
    assert_memory_equal(&reader->lattice, &page->puzzle->lattice, sizeof lying);
    cell_reader_free(reader);
}

/* Against the first look of each network, on handwriting that is hard to read. */
TEST(further_looks_make_the_right_digit_likelier) {
    CellReader *reader = ((Page *)*state)->reader;
    float gain = 0;
    int nearly_sure = 0;
    for (int seed = 0; seed < 10; seed++) {
        Synthetic page = synthetic_make(SYNTHETIC_WORKED, seed, 400, NULL);
        cells_read_upright(reader, &page.picture, &page.puzzles[0].lattice);
        FOR_CELLS (cell, cells_with_digits(page.puzzles[0].position.entries)) {
            int digit = page.puzzles[0].position.entries[cell];
            const CellReading *reading = &reader->cells[cell];
            float quick[CONTENT_COUNT], careful[CONTENT_COUNT];
            Crop crop = {.cell = cell};
            softmax(classify_quickly(&reader->classifier, &reader->sheet, crop).content,
                    CONTENT_COUNT, quick);
            softmax(classify_carefully(&reader->classifier, &reader->sheet, crop).content,
                    CONTENT_COUNT, careful);
            gain += reading->careful ? logf(reading->chances[digit] / careful[digit]) : 0;
            nearly_sure += reading->careful && quick[digit] > TUNED_QUICK_PRINT;
        }
        picture_free(&page.picture);
    }
    assert_true(gain > 0);
    /* What would do for print is not enough for handwriting. */
    assert_true(nearly_sure > 0);
}

static Picture copy_of(const Picture *picture) {
    Picture copy;
    assert_true(picture_create(&copy, picture->width, picture->height, picture->channels));
    memcpy(copy.pixels, picture->pixels, (size_t)copy.width * copy.height * copy.channels);
    return copy;
}

TEST(light_on_dark_is_read_alike) {
    Page *page = *state;
    Picture dark = copy_of(&page->synthetic.picture);
    for (int i = 0; i < dark.width * dark.height * dark.channels; i++)
        dark.pixels[i] = (uint8_t)~dark.pixels[i];
    cells_read(page->reader, &dark, &page->puzzle->lattice);
    assert_true(page->reader->sheet.inverted);
    assert_reads_givens(page);
    picture_free(&dark);
}

static bool is_in_cell(const Lattice *lattice, int cell, Point point) {
    int row = row_of(cell), column = column_of(cell);
    const Point corners[] = {lattice->crossings[row][column], lattice->crossings[row][column + 1],
                             lattice->crossings[row + 1][column + 1],
                             lattice->crossings[row + 1][column]};
    for (int i = 0; i < 4; i++)
        if (point_cross(point_minus(corners[(i + 1) % 4], corners[i]),
                        point_minus(point, corners[i])) < 0)
            return false;
    return true;
}

TEST(one_cell_may_be_light_on_dark) {
    Page *page = *state;
    int selected = 20;
    while (!page->puzzle->position.givens[selected])
        selected++;
    Picture picture = copy_of(&page->synthetic.picture);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width * 3; x++) {
            uint8_t *value = &picture.pixels[y * picture.width * 3 + x];
            if (is_in_cell(&page->puzzle->lattice, selected, (Point){x / 3.0F, y + 0.5F}))
                *value = (uint8_t) ~*value;
        }
    }
    cells_read(page->reader, &picture, &page->puzzle->lattice);
    assert_true(page->reader->cells[selected].negative);
    assert_reads_givens(page);
    picture_free(&picture);
}

TEST(a_hard_shadow_leaves_no_ink) {
    static Sheet sheet;
    static Cutting cutting;
    Picture picture;
    assert_true(picture_create(&picture, SHEET_SIDE, SHEET_SIDE, 1));
    for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++) {
        int x = i % SHEET_SIDE, paper = x < 168 ? 240 : 80;
        picture.pixels[i] = (uint8_t)(x % 12 < 2 && x != 168 && x != 169 ? paper / 2 : paper);
    }
    const float near = SHEET_MARGIN, far = SHEET_SIDE - SHEET_MARGIN;
    Lattice lattice;
    assert_true(lattice_from_corners(
        &lattice, (Point[]){{near, near}, {far, near}, {far, far}, {near, far}}));
    sheet_cut(&sheet, &cutting, &picture, &lattice);
    assert_false(sheet.inverted);
    assert_in_range(sheet.ink[100][60], 115, 128);
    assert_in_range(sheet.ink[100][240], 110, 128);
    assert_in_range(sheet.ink[100][166], 0, 3);
    assert_in_range(sheet.ink[100][171], 0, 3);
    picture_free(&picture);
}

TEST(two_prints_of_a_digit_are_alike_and_two_digits_are_not) {
    Page *page = *state;
    const uint8_t *givens = page->puzzle->position.givens;
    cells_read(page->reader, &page->synthetic.picture, &page->puzzle->lattice);
    for (int first = 0; first < SHEET_CELLS; first++)
        for (int second = 0; second < first; second++)
            if (givens[first] && givens[second])
                assert_int_equal(shape_similarity(&page->reader->cells[first].appearance,
                                                  &page->reader->cells[second].appearance) > 0.94F,
                                 givens[first] == givens[second]);
}

TEST(tesseract_reads_pasted_digits) {
    Page *page = *state;
    cells_read(page->reader, &page->synthetic.picture, &page->puzzle->lattice);
    int cells[SHEET_CELLS], count = 0;
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        if (page->puzzle->position.givens[cell])
            cells[count++] = cell;
    Tesseract *tesseract = tesseract_create();
    const int counts[] = {count, 1};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        uint8_t digits[SHEET_CELLS];
        Error error;
        if (!line_read_digits(tesseract, page->reader, cells, counts[i], digits, &error))
            fail_msg("%s", english(&error));
        for (int j = 0; j < counts[i]; j++)
            assert_int_equal(digits[j], page->puzzle->position.givens[cells[j]]);
    }
    tesseract_free(tesseract);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convolutions_match_their_definition),
        cmocka_unit_test(every_processor_gives_the_same_odds),
        cmocka_unit_test(every_processor_judges_the_grid_alike),
        cmocka_unit_test(the_weights_are_under_600_kilobytes),
        cmocka_unit_test(a_grid_is_turned_upright_from_every_way_that_it_can_lie),
        cmocka_unit_test(cells_with_digits_vote_on_the_way_up_before_cells_with_lines),
        cmocka_unit_test(the_careful_network_finds_the_way_up_where_the_quick_one_cannot),
        cmocka_unit_test(further_looks_make_the_right_digit_likelier),
        cmocka_unit_test(light_on_dark_is_read_alike),
        cmocka_unit_test(one_cell_may_be_light_on_dark),
        cmocka_unit_test(a_hard_shadow_leaves_no_ink),
        cmocka_unit_test(two_prints_of_a_digit_are_alike_and_two_digits_are_not),
        cmocka_unit_test(tesseract_reads_pasted_digits),
    };
    return cmocka_run_group_tests(tests, open_page, close_page);
}

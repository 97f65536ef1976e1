/* Every picture format: whole, reduced, cut short and too large. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <zlib.h>

#include "base/list.h"
#include "codecs/encode.h"
#include "codecs/exif.h"
#include "codecs/files.h"
#include "image/rows.h"

enum {
    WIDTH = 130,
    HEIGHT = 96,
};

static Buffer card_as_ppm(const Picture *card) {
    return card_as_pnm(card, 6, UINT8_MAX);
}

static Buffer card_as_plain_pgm(const Picture *card) {
    return card_as_pnm(card, 2, 100);
}

static const struct {
    ImageKind kind;
    Buffer (*write)(const Picture *card);
} FORMATS[] = {
    {IMAGE_PNG, card_as_png},
    {IMAGE_PNG, card_as_interlaced_palette_png},
    {IMAGE_PNG, card_as_deep_alpha_png},
    {IMAGE_JPEG, card_as_jpeg},
    {IMAGE_JPEG, card_as_progressive_cmyk_jpeg},
    {IMAGE_WEBP, card_as_webp},
    {IMAGE_WEBP, card_as_alpha_webp},
    {IMAGE_TIFF, card_as_tiff},
    {IMAGE_BMP, card_as_bmp},
    {IMAGE_BMP, card_as_run_length_bmp},
    {IMAGE_GIF, card_as_gif},
    {IMAGE_PNM, card_as_ppm},
    {IMAGE_PNM, card_as_plain_pgm},
};

static Buffer file_of(Buffer (*write)(const Picture *card)) {
    Picture card = card_make(WIDTH, HEIGHT);
    Buffer file = write(&card);
    picture_free(&card);
    return file;
}

static bool try_page(const Buffer *file, int index, int side, ImagePage *page, Error *error) {
    ImageDocument document;
    return document_open(&document, file->data, file->size, error) &&
           document_decode(&document, index, side, page, error);
}

static ImagePage page_of(const Buffer *file, int index, int side) {
    ImagePage page = {0};
    Error error;
    if (!try_page(file, index, side, &page, &error))
        fail_msg("%s", english(&error));
    return page;
}

static void assert_refused(const Buffer *file, int index, const char *words) {
    ImagePage page = {0};
    Error error;
    assert_false(try_page(file, index, PAGE_SIDE_USUAL, &page, &error));
    assert_null(page.picture.pixels);
    if (!strstr(english(&error), words))
        fail_msg("\"%s\" lacks \"%s\"", english(&error), words);
}

TEST(every_format_gives_the_card_whole_and_reduced) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        Buffer file = file_of(FORMATS[i].write);
        assert_int_equal(image_kind(file.data, IMAGE_SNIFF_BYTES), FORMATS[i].kind);
        for (int factor = 1; factor <= 4; factor *= 4) {
            ImagePage page = page_of(&file, 0, 100 / factor);
            assert_int_equal(page.stored_width, WIDTH);
            assert_int_equal(page.picture.height, HEIGHT / factor);
            assert_int_equal(page.reduced, factor > 1);
            card_check(&page.picture);
            picture_free(&page.picture);
        }
        buffer_free(&file);
    }
}

/* Memory is given back as rows are taken, which the small card is too short to start. */
TEST(no_row_is_dropped_before_it_is_taken) {
    Picture card = card_make(WIDTH, 6 * ROWS_HELD);
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        Buffer file = FORMATS[i].write(&card);
        ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
        assert_int_equal(page.picture.height, card.height);
        card_check_lower_rows(&page.picture);
        picture_free(&page.picture);
        buffer_free(&file);
    }
    picture_free(&card);
}

/* No two rows are alike. */
static Picture pattern_make(int width, int height) {
    Picture pattern = card_make(width, height);
    for (int y = 0, i = 0; y < height; y++)
        for (int x = 0; x < width * 3; x++)
            pattern.pixels[i++] = (uint8_t)(x * 7 + y + (x / 24) * (y / 256));
    return pattern;
}

static void assert_decodes_to(Buffer file, const Picture *expected) {
    ImagePage page = page_of(&file, 0, PAGE_SIDE_FINE);
    assert_int_equal(page.picture.height, expected->height);
    assert_memory_equal(page.picture.pixels, expected->pixels,
                        (size_t)expected->width * expected->height * 3);
    picture_free(&page.picture);
    buffer_free(&file);
}

TEST(the_ways_of_saving_memory_change_no_pixel) {
    Picture large = pattern_make(1001, 3701), small = pattern_make(WIDTH, 3 * ROWS_HELD + 3);
    assert_decodes_to(card_as_webp(&large), &large);
    assert_decodes_to(card_as_planar_tiff(&small), &small);
    for (int components = 3; components <= 4; components++) {
        Buffer baseline = card_as_fine_jpeg(&small, components, false);
        ImagePage page = page_of(&baseline, 0, PAGE_SIDE_FINE);
        assert_decodes_to(card_as_fine_jpeg(&small, components, true), &page.picture);
        picture_free(&page.picture);
        buffer_free(&baseline);
    }
    picture_free(&large);
    picture_free(&small);
}

TEST(a_file_cut_short_is_called_truncated) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        Buffer file = file_of(FORMATS[i].write);
        size_t whole = file.size;
        int last_page = FORMATS[i].kind == IMAGE_TIFF;
        for (file.size = 20; file.size < whole * 3 / 4; file.size += whole / 8)
            assert_refused(&file, last_page, "truncated");
        buffer_free(&file);
    }
}

TEST(a_jpeg_that_lacks_only_its_end_marker_is_whole) {
    Buffer file = file_of(card_as_jpeg);
    file.size -= 2;
    ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
    card_check(&page.picture);
    picture_free(&page.picture);
    buffer_free(&file);
}

TEST(scrambled_files_give_a_picture_or_a_reason) {
    uint64_t seed = 1;
    for (int round = 0; round < 10 * COUNT_OF(FORMATS); round++) {
        Buffer file = file_of(FORMATS[round % COUNT_OF(FORMATS)].write);
        for (int i = 0; i < 3; i++)
            file.data[IMAGE_SNIFF_BYTES +
                      random_below(&seed, (int)file.size - IMAGE_SNIFF_BYTES)] ^= 0x15;
        ImagePage page = {0};
        Error error = {0};
        bool decoded = try_page(&file, 0, 64, &page, &error);
        assert_int_equal(decoded, page.picture.pixels != NULL);
        assert_int_equal(decoded, error.code == PM_CODE_NONE);
        picture_free(&page.picture);
        buffer_free(&file);
    }
}

static void add_bmp_number(Buffer *file, int number, int size) {
    for (int i = 0; i < size; i++)
        buffer_add_char(file, (char)((unsigned)number >> 8 * i));
}

/* Of 256×2 pixels. The first stored row counts through the indices, and the second is all 0. Colour
 * i has i for its red, and full blue. */
static Buffer palette_bmp(int info_size, int depth, int colours, int height) {
    int field = info_size == 12 ? 2 : 4, step = info_size == 12 ? 3 : 4;
    Buffer file = {0};
    buffer_add(&file, "BM\0\0\0\0\0\0\0", 10);
    add_bmp_number(&file, 14 + info_size + step * colours, 4);
    add_bmp_number(&file, info_size, 4);
    add_bmp_number(&file, 256, field);
    add_bmp_number(&file, height, field);
    add_bmp_number(&file, 1 | depth << 16, 4);
    while ((int)file.size < 14 + info_size)
        buffer_add_char(&file, 0);
    for (int i = 0; i < colours; i++)
        add_bmp_number(&file, i << 16 | UINT8_MAX, step);
    uint8_t rows[2 * 256] = {0};
    for (int x = 0; x < 256; x++)
        rows[x * depth / 8] |= x % (1 << depth) << (8 - depth - x * depth % 8);
    buffer_add(&file, rows, sizeof rows);
    return file;
}

static void check_palette_bmp(int info_size, int depth, int colours, int height) {
    Buffer file = palette_bmp(info_size, depth, colours, height);
    ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
    for (int x = 0; x < 256; x++) {
        int index = x % (1 << depth);
        uint8_t colour[3] = {index < colours ? index : 0, 0, index < colours ? UINT8_MAX : 0};
        assert_memory_equal(page.picture.pixels + 3 * (height < 0 ? x : 256 + x), colour, 3);
    }
    picture_free(&page.picture);
    buffer_free(&file);
}

TEST(every_index_of_a_bmp_has_a_colour) {
    static const int INFO_SIZES[] = {12, 40, 124};
    for (int i = 0; i < COUNT_OF(INFO_SIZES); i++) {
        for (int depth = 1; depth <= 8; depth *= 2) {
            check_palette_bmp(INFO_SIZES[i], depth, 1 << depth, 2);
            check_palette_bmp(INFO_SIZES[i], depth, 1 << depth >> 1, i == 0 ? 2 : -2);
            /* Pixels that start at the header's end, or inside it. */
            for (int colours = 0; colours >= -1; colours--) {
                Buffer file = palette_bmp(INFO_SIZES[i], depth, colours, 2);
                assert_refused(&file, 0, "damaged");
                buffer_free(&file);
            }
        }
    }
}

TEST(text_is_no_picture_even_if_it_starts_like_one) {
    const char *texts[] = {"",
                           "BM puzzles from the Saturday paper",
                           "GIF8",
                           "RIFF",
                           "II",
                           "P1\n5 3 0 0 7 0 0 0 0\n",
                           "P1\n530 170 900\n",
                           "P2\n530070000\n600195000\n",
                           "# from %PDF-1.4 files"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_refused(&(Buffer){.data = (char *)texts[i], .size = strlen(texts[i])}, 0,
                       "not a PNG");
}

static size_t find(const Buffer *file, const char *bytes, size_t size) {
    size_t offset = 0;
    while (offset + size <= file->size && memcmp(file->data + offset, bytes, size) != 0)
        offset++;
    assert_true(offset + size <= file->size);
    return offset;
}

/* Overwrites two 16-bit sides, `gap` bytes apart, that follow a landmark. */
static void assert_too_large(Buffer file, const char *landmark, int offset, int gap) {
    char *sides = file.data + find(&file, landmark, strlen(landmark)) + offset;
    memset(sides, 0x3f, 2);
    memset(sides + gap, 0x3f, 2);
    if (image_kind(file.data, file.size) == IMAGE_PNG) {
        uLong sum = crc32(0, (const Bytef *)file.data + 12, 17);
        for (int i = 0; i < 4; i++)
            file.data[29 + i] = (char)(sum >> (24 - 8 * i));
    }
    assert_refused(&file, 0, "16191×16191 pixels, and the limit is 200 megapixels");
    buffer_free(&file);
}

TEST(a_header_past_the_limit_is_refused) {
    assert_too_large(file_of(card_as_png), "IHDR", 6, 4);
    assert_too_large(file_of(card_as_jpeg), "\xff\xc0", 5, 2);
    assert_too_large(file_of(card_as_bmp), "BM", 18, 4);
    assert_too_large(file_of(card_as_gif), "GIF", 6, 2);
}

TEST(a_tiff_has_pages_and_a_fax_gets_square_pixels) {
    Buffer file = file_of(card_as_tiff);
    ImagePage first = page_of(&file, 0, PAGE_SIDE_USUAL), fax = page_of(&file, 1, PAGE_SIDE_USUAL);
    assert_int_equal(first.orientation, 6);
    assert_int_equal(fax.orientation, 1);
    assert_int_equal(fax.stored_height, 8);
    assert_int_equal(fax.picture.height, 16);
    assert_int_equal(fax.picture.channels, 1);
    assert_memory_equal(fax.picture.pixels + 15 * 16 + 7, "\0\xff", 2);
    assert_refused(&file, 2, "no page 3");
    picture_free(&first.picture);
    picture_free(&fax.picture);
    buffer_free(&file);
}

TEST(exif_gives_the_orientation_in_either_byte_order) {
    const char little[] = "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
    const char big[] = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x07\0\0";
    assert_int_equal(exif_orientation((const uint8_t *)big, sizeof big), 7);
    for (size_t size = 0; size < sizeof little - 3; size++)
        assert_int_equal(exif_orientation((const uint8_t *)little, size), 1);
    Buffer plain = file_of(card_as_jpeg), file = {0};
    buffer_add(&file, (uint8_t[]){0xff, 0xd8, 0xff, 0xe1, 0, sizeof little + 2}, 6);
    buffer_add(&file, little, sizeof little);
    buffer_add(&file, plain.data + 2, plain.size - 2);
    ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
    assert_int_equal(page.orientation, 6);
    card_check(&page.picture);
    picture_free(&page.picture);
    buffer_free(&plain);
    buffer_free(&file);
}

/* Skips the test if the error says to install something. */
static void skip_if_missing(Buffer *file) {
    ImagePage page = {0};
    Error error;
    bool missing = !try_page(file, 0, 32, &page, &error) && strstr(english(&error), "install");
    picture_free(&page.picture);
    if (missing) {
        print_message("%s\n", english(&error));
        buffer_free(file);
        skip();
    }
}

TEST(a_pdf_page_of_any_size_is_drawn_at_the_size_wanted) {
    Buffer file = card_as_pdf(3, 14400, "");
    skip_if_missing(&file);
    ImagePage page = page_of(&file, 2, 100);
    assert_int_equal(page.picture.width, 150);
    card_check(&page.picture);
    picture_free(&page.picture);
    assert_refused(&file, 3, "the file has 3");
    file.size = 40;
    assert_refused(&file, 0, "truncated or damaged");
    buffer_free(&file);
    file = card_as_pdf(IMAGE_MOST_PAGES + 1, 100, "");
    assert_refused(&file, 0, "too many pages");
    buffer_free(&file);
}

TEST(without_poppler_the_package_is_named) {
    Buffer file = card_as_pdf(1, 100, ""), path = {0};
    const char *usual = getenv("PATH");
    buffer_add_text(&path, usual ? usual : "");
    setenv("PATH", "/nonexistent", 1);
    assert_refused(&file, 0, "install the package poppler-utils");
    setenv("PATH", buffer_text(&path), 1);
    buffer_free(&path);
    buffer_free(&file);
}

/* Writing HEIC needs an encoder that few machines have, so the card is kept as a file. */
TEST(a_heic_file_gives_the_card) {
    Buffer path = {0}, file = {0};
    const char *root = getenv("PM_SOURCE");
    buffer_printf(&path, "%s/tests/codecs/card.heic", root ? root : ".");
    FILE *stream = fopen(buffer_text(&path), "rb");
    assert_non_null(stream);
    char bytes[4096];
    buffer_add(&file, bytes, fread(bytes, 1, sizeof bytes, stream));
    fclose(stream);
    buffer_free(&path);
    skip_if_missing(&file);
    ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
    card_check(&page.picture);
    picture_free(&page.picture);
    file.size -= 40;
    assert_refused(&file, 0, "truncated");
    buffer_free(&file);
}

TEST(an_empty_picture_cannot_be_encoded) {
    Buffer file = {0};
    Error error;
    assert_false(image_encode_png(&(Picture){0, 0, 3, NULL}, &file, &error));
    assert_false(image_encode_jpeg(&(Picture){0, 0, 3, NULL}, 80, &file, &error));
    assert_string_equal(english(&error), "a JPEG cannot be 0×0 pixels");
    buffer_free(&file);
}

static void check_card(Buffer file) {
    ImagePage page = page_of(&file, 0, PAGE_SIDE_USUAL);
    card_check(&page.picture);
    picture_free(&page.picture);
    buffer_free(&file);
}

static int page_count_of(const Buffer *file) {
    ImageDocument document;
    assert_true(document_open(&document, file->data, file->size, NULL));
    return document.page_count;
}

TEST(a_bmp_may_have_any_masks_or_hold_a_png) {
    static const int INFO_SIZES[] = {40, 52, 56, 108, 124};
    static const uint32_t MASKS[][4] = {{0xf800, 0x7e0, 0x1f, 0},
                                        {0xf00, 0xf0, 0xf, 0xf000},
                                        {0xff000000, 0xff0000, 0xff00, 0},
                                        {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}};
    Picture card = card_make(WIDTH + 1, HEIGHT);
    for (int i = 0; i < COUNT_OF(INFO_SIZES); i++)
        for (int j = 0; j < COUNT_OF(MASKS); j++)
            if (INFO_SIZES[i] != 52 || !MASKS[j][3])
                check_card(card_as_masked_bmp(&card, INFO_SIZES[i], j < 2 ? 16 : 32, MASKS[j]));
    Buffer file = card_as_bmp(&card), png = card_as_png(&card);
    file.data[30] = 11;
    assert_refused(&file, 0, "this kind of BMP is not read");
    file.data[30] = 5;
    file.size = 54;
    buffer_add(&file, png.data, png.size);
    check_card(file);
    buffer_free(&png);
    picture_free(&card);
}

TEST(every_kind_of_pnm_is_read_with_all_its_pages) {
    Picture card = card_make(WIDTH, HEIGHT);
    for (int type = 2; type <= 7; type += 1 + (type == 3))
        for (int brightest = 63; brightest <= UINT16_MAX; brightest = 4 * brightest + 3)
            check_card(card_as_pnm(&card, type, brightest));
    Buffer file = card_as_pnm(&card, 5, UINT8_MAX), plain = {0};
    buffer_add_text(&file, "P4 10 10\n");
    buffer_add_text(&plain, "P1 10 10\n");
    for (int y = 0; y < 10; y++) {
        buffer_add(&file, "\x80\x40", 2);
        buffer_add_text(&plain, "1000 000001\n");
    }
    assert_int_equal(page_count_of(&file), 2);
    for (int index = 0; index < 2; index++) {
        ImagePage page = page_of(index ? &file : &plain, index, PAGE_SIDE_USUAL);
        assert_memory_equal(page.picture.pixels + 98, "\xff\0", 2);
        picture_free(&page.picture);
    }
    buffer_add_text(&file, "P4 10");
    assert_refused(&file, 2, "truncated");
    buffer_free(&file);
    buffer_free(&plain);
    picture_free(&card);
}

TEST(a_tiff_s_previews_are_no_pages_and_its_grey_may_have_alpha) {
    Picture card = card_make(WIDTH, HEIGHT);
    check_card(card_as_grey_alpha_tiff(&card, 8, "0"));
    check_card(card_as_grey_alpha_tiff(&card, 16, "1"));
    Buffer file = card_as_grey_alpha_tiff(&card, 16, "12301");
    assert_int_equal(page_count_of(&file), 2);
    for (int index = 0; index < 2; index++) {
        ImagePage page = page_of(&file, index, PAGE_SIDE_USUAL);
        assert_int_equal(page.stored_height, HEIGHT / (index ? 8 : 2));
        picture_free(&page.picture);
    }
    buffer_free(&file);
    picture_free(&card);
}

/* Each symbol is a column: # black, o white, + pale, and a space clear. */
static int ground_under(const char *columns) {
    uint8_t pixels[64][4] = {{0}};
    int width = (int)strlen(columns);
    for (int x = 0; x < width; x++) {
        memset(pixels[x], columns[x] == 'o' ? UINT8_MAX : columns[x] == '+' ? 220 : 0, 3);
        pixels[x][3] = columns[x] == ' ' ? 0 : UINT8_MAX;
    }
    ImagePage page;
    assert_true(frame_reduce(&(Frame){pixels[0], width, 1, sizeof pixels, PM_PIXELS_RGBA},
                             PAGE_SIDE_USUAL, &page, NULL));
    int ground = page.picture.pixels[0];
    picture_free(&page.picture);
    return ground;
}

TEST(a_clear_ground_is_black_only_under_white_ink) {
    assert_int_equal(ground_under(" o o oo o + o "), 0);
    assert_int_equal(ground_under(" # # ## # "), UINT8_MAX);
    assert_int_equal(ground_under(" + + + ## + + + "), UINT8_MAX);
    assert_int_equal(ground_under("  oo#oo#oo#oo  "), UINT8_MAX);
}

TEST(what_is_not_read_is_named) {
    static const char FILES[][2][16] = {
        {"\xff\x0a", "JPEG XL"},         {"\0\0\0\x0cJXL ", "JPEG XL"},
        {"\0\0\0\x0cjP  ", "JPEG 2000"}, {"\xff\x4f\xff\x51", "JPEG 2000"},
        {"8BPS", "Photoshop"},           {"%!PS-Adobe", "PostScript"},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_refused(&(Buffer){.data = (char *)FILES[i][0], .size = 16}, 0, FILES[i][1]);
}

TEST(a_pdf_shows_only_its_crop_box_and_may_start_late) {
    Buffer pdf = card_as_pdf(1, 200, "/CropBox[0 0 200 100]"), file = {0};
    skip_if_missing(&pdf);
    buffer_printf(&file, "HTTP/1.1 200 OK\r\n%*s\r\n\r\n%s", 900, "", pdf.data);
    ImagePage page = page_of(&file, 0, 100);
    assert_int_equal(page.picture.height, 75);
    assert_memory_equal(page.picture.pixels + 3 * (150 * 5 + 140), "\0\0\xff", 3);
    picture_free(&page.picture);
    buffer_free(&pdf);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bmp_may_have_any_masks_or_hold_a_png),
        cmocka_unit_test(every_kind_of_pnm_is_read_with_all_its_pages),
        cmocka_unit_test(a_tiff_s_previews_are_no_pages_and_its_grey_may_have_alpha),
        cmocka_unit_test(a_clear_ground_is_black_only_under_white_ink),
        cmocka_unit_test(what_is_not_read_is_named),
        cmocka_unit_test(a_pdf_shows_only_its_crop_box_and_may_start_late),
        cmocka_unit_test(every_format_gives_the_card_whole_and_reduced),
        cmocka_unit_test(a_file_cut_short_is_called_truncated),
        cmocka_unit_test(no_row_is_dropped_before_it_is_taken),
        cmocka_unit_test(the_ways_of_saving_memory_change_no_pixel),
        cmocka_unit_test(a_jpeg_that_lacks_only_its_end_marker_is_whole),
        cmocka_unit_test(scrambled_files_give_a_picture_or_a_reason),
        cmocka_unit_test(every_index_of_a_bmp_has_a_colour),
        cmocka_unit_test(text_is_no_picture_even_if_it_starts_like_one),
        cmocka_unit_test(a_header_past_the_limit_is_refused),
        cmocka_unit_test(a_tiff_has_pages_and_a_fax_gets_square_pixels),
        cmocka_unit_test(exif_gives_the_orientation_in_either_byte_order),
        cmocka_unit_test(a_pdf_page_of_any_size_is_drawn_at_the_size_wanted),
        cmocka_unit_test(without_poppler_the_package_is_named),
        cmocka_unit_test(a_heic_file_gives_the_card),
        cmocka_unit_test(an_empty_picture_cannot_be_encoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

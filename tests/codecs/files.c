#include "codecs/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>
#include <tiffio.h>
#include <webp/encode.h>

#include "codecs/encode.h"
#include "support/test.h"

enum {
    QUARTERS = 4,
    WHITE = 1,
    WIDEST = 256,
};

static const uint8_t COLOURS[QUARTERS][3] = {{255, 0, 0}, {255, 255, 255}, {0, 0, 0}, {0, 0, 255}};

static int quarter_at(const Picture *card, int x, int y) {
    return 2 * (2 * y >= card->height) + (2 * x >= card->width);
}

static uint8_t *pixel_at(const Picture *card, int x, int y) {
    return card->pixels + ((size_t)y * card->width + x) * card->channels;
}

Picture card_make(int width, int height) {
    Picture card;
    assert_true(picture_create(&card, width, height, 3));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            memcpy(pixel_at(&card, x, y), COLOURS[quarter_at(&card, x, y)], 3);
    return card;
}

void card_check(const Picture *picture) {
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        const uint8_t *pixel = pixel_at(picture, picture->width * (1 + quarter % 2 * 2) / 4,
                                        picture->height * (1 + quarter / 2 * 2) / 4);
        for (int channel = 0; channel < (picture->channels == 1 ? 1 : 3); channel++) {
            int wanted =
                picture->channels == 1 ? picture_luma(COLOURS[quarter]) : COLOURS[quarter][channel];
            assert_in_range(abs(pixel[channel] - wanted), 0, 12);
        }
    }
}

Buffer card_as_png(const Picture *card) {
    Buffer file = {0};
    assert_true(image_encode_png(card, &file, NULL));
    return file;
}

Buffer card_as_jpeg(const Picture *card) {
    Buffer file = {0};
    assert_true(image_encode_jpeg(card, 90, &file, NULL));
    return file;
}

static Picture with_alpha(const Picture *card) {
    Picture clear;
    assert_true(picture_create(&clear, card->width, card->height, 4));
    for (int y = 0; y < card->height; y++) {
        for (int x = 0; x < card->width; x++) {
            if (quarter_at(card, x, y) != WHITE) {
                memcpy(pixel_at(&clear, x, y), pixel_at(card, x, y), 3);
                pixel_at(&clear, x, y)[3] = UINT8_MAX;
            }
        }
    }
    return clear;
}

Buffer card_as_webp(const Picture *card) {
    uint8_t *bytes;
    size_t size = (card->channels == 3 ? WebPEncodeLosslessRGB : WebPEncodeLosslessRGBA)(
        card->pixels, card->width, card->height, card->width * card->channels, &bytes);
    Buffer file = {0};
    buffer_add(&file, bytes, size);
    WebPFree(bytes);
    return file;
}

Buffer card_as_alpha_webp(const Picture *card) {
    Picture clear = with_alpha(card);
    Buffer file = card_as_webp(&clear);
    picture_free(&clear);
    return file;
}

static void fill_indices(const Picture *card, int y, uint8_t row[WIDEST]) {
    for (int x = 0; x < card->width; x++)
        row[x] = (uint8_t)quarter_at(card, x, y);
}

static int add_gif_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    buffer_add(gif->UserData, bytes, size);
    return size;
}

Buffer card_as_gif(const Picture *card) {
    Buffer file = {0};
    GifColorType colours[QUARTERS] = {{255, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 255}};
    const ColorMapObject palette = {.ColorCount = QUARTERS, .BitsPerPixel = 2, .Colors = colours};
    GifFileType *gif = EGifOpen(&file, add_gif_bytes, NULL);
    EGifPutScreenDesc(gif, card->width, card->height, 2, 0, &palette);
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, (uint8_t[]){1, 0, 0, WHITE});
    EGifPutImageDesc(gif, 0, 0, card->width, card->height, true, NULL);
    uint8_t row[WIDEST];
    for (int first = 8, step = 8; first > 0; step = first, first /= 2) {
        for (int y = first % 8; y < card->height; y += step) {
            fill_indices(card, y, row);
            EGifPutLine(gif, row, card->width);
        }
    }
    assert_int_equal(EGifCloseFile(gif, NULL), GIF_OK);
    return file;
}

static void add_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static Buffer unusual_png(const Picture *card, bool indexed) {
    Buffer file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, add_png_bytes, NULL);
    png_set_IHDR(png, info, card->width, card->height, indexed ? 8 : 16,
                 indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_GRAY_ALPHA, indexed, 0, 0);
    if (indexed) {
        png_set_PLTE(png, info, (png_color[]){{255, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 255}},
                     QUARTERS);
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    }
    png_write_info(png, info);
    uint8_t row[4 * WIDEST];
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < card->height; y++) {
            fill_indices(card, y, row);
            for (int x = 0; !indexed && x < card->width; x++) {
                bool opaque = quarter_at(card, x, y) != WHITE;
                memset(row + 4 * x, opaque * picture_luma(pixel_at(card, x, y)), 2);
                memset(row + 4 * x + 2, opaque * UINT8_MAX, 2);
            }
            png_write_row(png, row);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

Buffer card_as_interlaced_palette_png(const Picture *card) {
    return unusual_png(card, true);
}

Buffer card_as_deep_alpha_png(const Picture *card) {
    return unusual_png(card, false);
}

Buffer card_as_fine_jpeg(const Picture *card, int components, bool progressive) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    uint8_t *bytes = NULL, row[4 * WIDEST];
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = card->width;
    jpeg.image_height = card->height;
    jpeg.input_components = components;
    jpeg.in_color_space = components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 98, TRUE); /* so that some coefficients exceed a byte */
    if (progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    memset(row, UINT8_MAX, sizeof row);
    for (int y = 0; y < card->height; y++) {
        for (int x = 0; x < card->width; x++)
            memcpy(row + components * x, pixel_at(card, x, y), 3);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    Buffer file = {0};
    buffer_add(&file, bytes, size);
    free(bytes);
    return file;
}

Buffer card_as_progressive_cmyk_jpeg(const Picture *card) {
    return card_as_fine_jpeg(card, 4, true);
}

static Buffer bmp_header(const Picture *card, bool runs) {
    const uint32_t pixels_offset = 54 + (runs ? 4 * QUARTERS : 0),
                   planes_and_depth = 1 | (runs ? 8 : 24) << 16;
    const uint32_t words[13] = {
        0, 0, pixels_offset, 40, card->width, card->height, planes_and_depth, runs};
    Buffer file = {0};
    buffer_add_text(&file, "BM");
    for (size_t i = 0; i < sizeof words; i++)
        buffer_add_char(&file, (char)(words[i / 4] >> i % 4 * 8));
    return file;
}

static void add_bmp_colour(Buffer *file, const uint8_t rgb[3], int size) {
    buffer_add(file, (uint8_t[]){rgb[2], rgb[1], rgb[0], 0}, size);
}

Buffer card_as_bmp(const Picture *card) {
    Buffer file = bmp_header(card, false);
    for (int y = card->height - 1; y >= 0; y--) {
        for (int x = 0; x < card->width; x++)
            add_bmp_colour(&file, pixel_at(card, x, y), 3);
        buffer_add(&file, "\0\0\0", card->width % 4);
    }
    return file;
}

/* Each row is a run, three literal pixels, and another run. */
Buffer card_as_run_length_bmp(const Picture *card) {
    Buffer file = bmp_header(card, true);
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        add_bmp_colour(&file, COLOURS[quarter], 4);
    for (int y = card->height - 1; y >= 0; y--) {
        uint8_t left = (uint8_t)quarter_at(card, 0, y), right = left + 1, half = card->width / 2;
        const uint8_t row[] = {half,  left, 0,        3,     right, right,
                               right, 0,    half - 3, right, 0,     y == 0};
        buffer_add(&file, row, sizeof row);
    }
    return file;
}

static void add_little_endian(Buffer *file, uint32_t number, int size) {
    for (int i = 0; i < size; i++)
        buffer_add_char(file, (char)(number >> 8 * i));
}

Buffer card_as_masked_bmp(const Picture *card, int info_size, int depth, const uint32_t masks[4]) {
    int size = 14 + (info_size > 40 ? info_size : masks[3] ? 56 : 52);
    const uint32_t words[17] = {0,
                                0,
                                size,
                                info_size,
                                card->width,
                                -card->height,
                                1 | depth << 16,
                                masks[3] && info_size == 40 ? 6 : 3,
                                [13] = masks[0],
                                masks[1],
                                masks[2],
                                masks[3]};
    Buffer file = {0};
    buffer_add_text(&file, "BM");
    for (int i = 0; (int)file.size < size; i++)
        add_little_endian(&file, i < 17 ? words[i] : 0, 4);
    for (int y = 0; y < card->height; y++) {
        for (int x = 0; x < card->width; x++) {
            bool is_clear = masks[3] && quarter_at(card, x, y) == WHITE;
            uint32_t pixel = masks[3];
            for (int channel = 0; channel < 3; channel++)
                pixel |= pixel_at(card, x, y)[channel] ? masks[channel] : 0;
            add_little_endian(&file, is_clear ? 0 : pixel, depth / 8);
        }
        add_little_endian(&file, 0, -(card->width * depth / 8) & 3);
    }
    return file;
}

Buffer card_as_pnm(const Picture *card, int type, int brightest) {
    Buffer file = {0};
    int channels = type == 7 ? 4 : type % 3 == 0 ? 3 : 1;
    buffer_printf(&file,
                  type == 7
                      ? "P%d\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL %d\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
                      : "P%d\n# a scanner's remark, which may be long\n%d %d\n%d\n",
                  type, card->width, card->height, brightest);
    for (int i = 0; i < card->width * card->height * channels; i++) {
        const uint8_t *pixel = card->pixels + i / channels * 3;
        int value = channels == 1      ? picture_luma(pixel)
                    : i % channels < 3 ? pixel[i % channels]
                                       : UINT8_MAX;
        value = value * brightest / UINT8_MAX;
        if (type <= 3)
            buffer_printf(&file, "%d\n", value);
        else
            buffer_add(&file, (uint8_t[]){value >> 8, value} + (brightest <= UINT8_MAX),
                       1 + (brightest > UINT8_MAX));
    }
    return file;
}

static void start_tiff_page(TIFF *tiff, int width, int height, bool fax) {
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, fax ? 1 : 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, fax ? 1 : 3);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, fax ? PHOTOMETRIC_MINISWHITE : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, fax ? COMPRESSION_CCITTFAX4 : COMPRESSION_LZW);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, fax ? ORIENTATION_TOPLEFT : ORIENTATION_RIGHTTOP);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 204.0);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, fax ? 98.0 : 204.0);
}

static Buffer finish_tiff(TIFF *tiff, FILE *scratch) {
    TIFFClose(tiff);
    Buffer file = {0};
    char chunk[4096];
    for (ssize_t size; (size = pread(fileno(scratch), chunk, sizeof chunk, (off_t)file.size)) > 0;)
        buffer_add(&file, chunk, size);
    fclose(scratch);
    return file;
}

Buffer card_as_tiff(const Picture *card) {
    FILE *scratch = tmpfile();
    assert_non_null(scratch);
    TIFF *tiff = TIFFFdOpen(dup(fileno(scratch)), "card", "w");
    start_tiff_page(tiff, card->width, card->height, false);
    for (int y = 0; y < card->height; y++)
        TIFFWriteScanline(tiff, pixel_at(card, 0, y), y, 0);
    TIFFWriteDirectory(tiff);
    start_tiff_page(tiff, 16, 8, true);
    for (int y = 0; y < 8; y++)
        TIFFWriteScanline(tiff, (uint8_t[]){UINT8_MAX, 0}, y, 0);
    return finish_tiff(tiff, scratch);
}

Buffer card_as_planar_tiff(const Picture *card) {
    FILE *scratch = tmpfile();
    assert_non_null(scratch);
    TIFF *tiff = TIFFFdOpen(dup(fileno(scratch)), "card", "w");
    start_tiff_page(tiff, card->width, card->height, false);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE);
    uint8_t row[WIDEST];
    for (int plane = 0; plane < 3; plane++) {
        for (int y = 0; y < card->height; y++) {
            for (int x = 0; x < card->width; x++)
                row[x] = pixel_at(card, x, y)[plane];
            TIFFWriteScanline(tiff, row, y, plane);
        }
    }
    return finish_tiff(tiff, scratch);
}

Buffer card_as_grey_alpha_tiff(const Picture *card, int bits, const char *types) {
    FILE *scratch = tmpfile();
    assert_non_null(scratch);
    TIFF *tiff = TIFFFdOpen(dup(fileno(scratch)), "card", "wb");
    for (int step = 1, size = bits / 8; *types; types++, step *= 2) {
        start_tiff_page(tiff, card->width / step, card->height / step, false);
        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, *types - '0');
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, bits);
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 2);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, (uint16_t[]){EXTRASAMPLE_UNASSALPHA});
        for (int y = 0; y < card->height / step; y++) {
            _Alignas(uint16_t) uint8_t row[4 * WIDEST] = {0};
            for (int x = 0; x < card->width / step; x++) {
                bool opaque = quarter_at(card, x * step, y * step) != WHITE;
                int grey = opaque * picture_luma(pixel_at(card, x * step, y * step));
                memset(row + 2 * size * x, grey, size);
                memset(row + 2 * size * x + size, opaque * UINT8_MAX, size);
            }
            TIFFWriteScanline(tiff, row, y, 0);
        }
        TIFFWriteDirectory(tiff);
    }
    return finish_tiff(tiff, scratch);
}

/* Readers rebuild the missing table of objects. */
Buffer card_as_pdf(int pages, int points, const char *entries) {
    Buffer file = {0};
    buffer_printf(&file,
                  "%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
                  "2 0 obj<</Type/Pages/Count %d/MediaBox[0 0 %d %d]%s/Kids[",
                  pages, points, points, entries);
    for (int page = 0; page < pages; page++)
        buffer_printf(&file, "%d 0 R ", 4 + page);
    char drawing[128];
    int length = snprintf(drawing, sizeof drawing,
                          "%d 0 0 %d 0 0 cm 1 0 0 rg 0 1 1 1 re f "
                          "0 g 0 0 1 1 re f 0 0 1 rg 1 0 1 1 re f",
                          points / 2, points / 2);
    buffer_printf(&file, "]>>endobj\n3 0 obj<</Length %d>>stream\n%s\nendstream endobj\n", length,
                  drawing);
    for (int page = 0; page < pages; page++)
        buffer_printf(&file, "%d 0 obj<</Type/Page/Parent 2 0 R/Contents 3 0 R>>endobj\n",
                      4 + page);
    buffer_add_text(&file, "trailer<</Root 1 0 R>>\n%%EOF\n");
    return file;
}

void card_check_lower_rows(const Picture *picture) {
    size_t stride = (size_t)picture->width * picture->channels;
    for (int y = picture->height / 2 + 16; y < picture->height; y++)
        assert_in_range(picture->pixels[(y + 1) * stride - 1], picture->channels == 1 ? 10 : 200,
                        UINT8_MAX);
}

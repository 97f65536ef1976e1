/* JPEG in and out, with libjpeg. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "codecs/codecs.h"
#include "codecs/exif.h"
#include "codecs/jpeg_blocks.h"
#include "pixels/plugin.h"

enum {
    /* Encoders write about ten. Thousands are a way to make a small file take minutes. */
    MOST_SCANS = 100,
    LARGEST_SCALING = 8,
    EXIF_MARKER = JPEG_APP0 + 1,
    CHUNK_SIZE = 4096,
};

typedef struct Trouble {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    bool ran_out;
} Trouble;

static void escape(j_common_ptr jpeg) {
    longjmp(((Trouble *)jpeg->err)->escape, 1);
}

/* libjpeg only warns of lost data, and goes on to paint grey or garbage. A missing end marker
 * alone loses nothing, but only a one-scan Huffman file lets us tell. */
static void heed_warning(j_common_ptr jpeg, int level) {
    Trouble *trouble = (Trouble *)jpeg->err;
    int code = trouble->manager.msg_code;
    if (level >= 0)
        return;
    if (code == JWRN_JPEG_EOF) {
        j_decompress_ptr decoder = (j_decompress_ptr)jpeg;
        trouble->ran_out = true;
        if (decoder->comps_in_scan < decoder->num_components || decoder->progressive_mode ||
            decoder->arith_code)
            escape(jpeg);
    }
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        escape(jpeg);
}

static struct jpeg_error_mgr *watch(Trouble *trouble) {
    jpeg_std_error(&trouble->manager);
    trouble->manager.error_exit = escape;
    trouble->manager.emit_message = heed_warning;
    return &trouble->manager;
}

static void limit_scans(j_common_ptr jpeg) {
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        escape(jpeg);
}

/* Adobe's files, which are nearly all of them, store 255 for no ink. */
static void inks_to_rgb(uint8_t *row, int width, bool inverted) {
    int flip = inverted ? 0 : UINT8_MAX;
    for (int x = 0; x < width; x++) {
        int black = row[4 * x + 3] ^ flip;
        for (int channel = 0; channel < 3; channel++)
            row[3 * x + channel] = (uint8_t)((row[4 * x + channel] ^ flip) * black / UINT8_MAX);
    }
}

static void note_orientation(j_decompress_ptr jpeg, ImagePage *page) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > 4 && memcmp(marker->data, "Exif", 4) == 0)
            page->orientation = exif_orientation(marker->data, marker->data_length);
}

static bool read_pixels(j_decompress_ptr jpeg, Rows *rows, Error *error) {
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (!rows_measure(rows, jpeg->image_width, jpeg->image_height, error))
        return false;
    note_orientation(jpeg, rows->page);
    int scaling = rows->factor < LARGEST_SCALING ? rows->factor : LARGEST_SCALING;
    rows->factor /= scaling;
    jpeg->scale_num = 1;
    jpeg->scale_denom = scaling;
    bool grey = jpeg->num_components == 1, inks = jpeg->num_components == 4;
    jpeg->out_color_space = grey ? JCS_GRAYSCALE : inks ? JCS_CMYK : JCS_RGB;
    bool is_large = rows->page->reduced || rows->wanted_side > PAGE_SIDE_USUAL;
    if (is_large || inks) /* for the rest it is not worth its time */
        jpeg_blocks_economise(jpeg);
    jpeg_start_decompress(jpeg);
    int width = (int)jpeg->output_width;
    if (!rows_begin(rows, width, (int)jpeg->output_height, grey ? ROW_GREY : ROW_RGB, error))
        return false;
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, &rows->row, 1);
        if (inks)
            inks_to_rgb(rows->row, width, jpeg->saw_Adobe_marker);
        rows_add(rows, rows->row);
    }
    return true;
}

static bool explain_trouble(const ImageDocument *document, j_decompress_ptr jpeg, Rows *rows,
                            Error *error) {
    const Trouble *trouble = (Trouble *)jpeg->err;
    int code = trouble->manager.msg_code;
    if (code == JERR_IMAGE_TOO_BIG &&
        !rows_measure(rows, jpeg->image_width, jpeg->image_height, error))
        return false;
    if (code == JERR_OUT_OF_MEMORY)
        return fail_out_of_memory(error);
    if (trouble->ran_out)
        return fail_truncated(document, error);
    if (jpeg->input_scan_number > MOST_SCANS)
        return fail(error, PM_CODE_TOO_LARGE,
                    "the JPEG file has too many scans: the limit is {limit}",
                    NUMBER(limit, MOST_SCANS));
    char detail[JMSG_LENGTH_MAX];
    trouble->manager.format_message((j_common_ptr)jpeg, detail);
    return fail_damaged(document, detail, error);
}

static bool decode_guarded(const ImageDocument *document, j_decompress_ptr jpeg, Rows *rows,
                           Error *error) {
    struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
    if (setjmp(((Trouble *)jpeg->err)->escape))
        return explain_trouble(document, jpeg, rows, error);
    jpeg_create_decompress(jpeg);
    jpeg->progress = &progress;
    jpeg_mem_src(jpeg, document->bytes, document->size);
    return read_pixels(jpeg, rows, error);
}

bool decode_jpeg(const ImageDocument *document, int index, Rows *rows, Error *error) {
    (void)index;
    Trouble trouble = {0};
    struct jpeg_decompress_struct jpeg = {.err = watch(&trouble)};
    bool decoded = decode_guarded(document, &jpeg, rows, error);
    jpeg_destroy_decompress(&jpeg);
    return decoded;
}

typedef struct Destination {
    struct jpeg_destination_mgr manager;
    Buffer *out;
    JOCTET chunk[CHUNK_SIZE];
} Destination;

static void start_chunk(j_compress_ptr jpeg) {
    jpeg->dest->next_output_byte = ((Destination *)jpeg->dest)->chunk;
    jpeg->dest->free_in_buffer = CHUNK_SIZE;
}

static boolean add_full_chunk(j_compress_ptr jpeg) {
    Destination *destination = (Destination *)jpeg->dest;
    buffer_add(destination->out, destination->chunk, CHUNK_SIZE);
    start_chunk(jpeg);
    return TRUE;
}

static void add_last_chunk(j_compress_ptr jpeg) {
    Destination *destination = (Destination *)jpeg->dest;
    buffer_add(destination->out, destination->chunk, CHUNK_SIZE - jpeg->dest->free_in_buffer);
}

static bool encode_guarded(j_compress_ptr jpeg, const Picture *picture, int quality,
                           Destination *destination) {
    if (setjmp(((Trouble *)jpeg->err)->escape))
        return false;
    jpeg_create_compress(jpeg);
    jpeg->dest = &destination->manager;
    jpeg->image_width = picture->width;
    jpeg->image_height = picture->height;
    jpeg->input_components = picture->channels;
    jpeg->in_color_space = picture->channels == 1   ? JCS_GRAYSCALE
                           : picture->channels == 3 ? JCS_RGB
                                                    : JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, quality, TRUE);
    jpeg_start_compress(jpeg, TRUE);
    size_t stride = (size_t)picture->width * picture->channels;
    while (jpeg->next_scanline < jpeg->image_height) {
        JSAMPROW row = picture->pixels + jpeg->next_scanline * stride;
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

bool image_encode_jpeg(const Picture *picture, int quality, Buffer *out, Error *error) {
    Trouble trouble = {0};
    struct jpeg_compress_struct jpeg = {.err = watch(&trouble)};
    Destination destination = {
        .manager = {.init_destination = start_chunk,
                    .empty_output_buffer = add_full_chunk,
                    .term_destination = add_last_chunk},
        .out = out,
    };
    bool encoded = encode_guarded(&jpeg, picture, quality, &destination);
    jpeg_destroy_compress(&jpeg);
    if (!encoded && trouble.manager.msg_code != JERR_OUT_OF_MEMORY)
        return fail(error, PM_CODE_BAD_ARGUMENT, "a JPEG cannot be {width}×{height} pixels",
                    NUMBER(width, picture->width), NUMBER(height, picture->height));
    return (encoded && !out->failed) || fail_out_of_memory(error);
}

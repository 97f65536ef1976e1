#include "codecs/codecs.h"

#include "system/paging.h"

static const struct {
    bool (*decode)(const ImageDocument *document, int index, Rows *rows, Error *error);
    bool (*count_pages)(ImageDocument *document, Error *error);
} CODECS[IMAGE_KIND_COUNT] = {
    [IMAGE_PNG] = {decode_png, NULL},
    [IMAGE_JPEG] = {decode_jpeg, NULL},
    [IMAGE_WEBP] = {decode_webp, NULL},
    [IMAGE_TIFF] = {decode_tiff, count_tiff_pages},
    [IMAGE_BMP] = {decode_bmp, NULL},
    [IMAGE_GIF] = {decode_gif, NULL},
    [IMAGE_HEIC] = {decode_heic, NULL},
    [IMAGE_PDF] = {decode_pdf, count_pdf_pages},
    [IMAGE_PNM] = {decode_pnm, count_pnm_pages},
};

bool codec_count_pages(ImageDocument *document, Error *error) {
    if (!CODECS[document->kind].decode)
        return fail(error, PM_CODE_UNSUPPORTED, "{format} pictures are not read; save it as PNG",
                    TEXT(format, image_kind_name(document->kind)));
    return !CODECS[document->kind].count_pages ||
           CODECS[document->kind].count_pages(document, error);
}

static void drop_file(const void *source) {
    const ImageDocument *document = source;
    drop_pages(document->bytes, document->bytes + document->size);
}

bool codec_decode(const ImageDocument *document, int index, Rows *rows, Error *error) {
    /* What the allocator keeps speeds up a pile of photos, but adds to a large picture's peak. */
    bool is_large = rows->wanted_side > PAGE_SIDE_USUAL;
    if (is_large)
        drop_freed_memory();
    rows->let_go = document->is_mapped ? drop_file : NULL;
    rows->source = document;
    bool decoded = CODECS[document->kind].decode(document, index, rows, error);
    if (is_large)
        drop_freed_memory();
    return decoded;
}

void rows_add_and_drop(Rows *rows, const uint8_t *pixels, size_t stride, int y) {
    rows_add(rows, pixels + (size_t)y * stride);
    if (y % ROWS_HELD == 0)
        drop_pages(pixels, pixels + (size_t)y * stride);
}

bool fail_truncated(const ImageDocument *document, Error *error) {
    return fail(error, PM_CODE_MALFORMED,
                "the {format} file is truncated: it ends before the picture does",
                TEXT(format, image_kind_name(document->kind)));
}

bool fail_damaged(const ImageDocument *document, const char *detail, Error *error) {
    const char *name = image_kind_name(document->kind);
    if (detail && *detail)
        return fail(error, PM_CODE_MALFORMED, "the {format} file is damaged ({detail})",
                    TEXT(format, name), TEXT(detail, detail));
    return fail(error, PM_CODE_MALFORMED, "the {format} file is truncated or damaged",
                TEXT(format, name));
}

bool fail_missing(const char *format, const char *part, const char *package, Error *error) {
    return fail(error, PM_CODE_UNAVAILABLE,
                "reading {format} needs {part}: install the package {package}",
                TEXT(format, format), TEXT(part, part), TEXT(package, package));
}

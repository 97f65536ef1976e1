/* The main picture of a HEIC file, with libheif, which is loaded on first use. */
#include "codecs/codecs.h"

#ifdef HAVE_LIBHEIF

#include <limits.h>
#include <string.h>

#include <libheif/heif.h>

#include "system/loader.h"
#include "system/paging.h"

#define FUNCTIONS(X)                                                                               \
    X(heif_context_alloc)                                                                          \
    X(heif_context_free)                                                                           \
    X(heif_context_get_primary_image_handle)                                                       \
    X(heif_context_read_from_memory_without_copy)                                                  \
    X(heif_decode_image)                                                                           \
    X(heif_image_get_bits_per_pixel_range)                                                         \
    X(heif_image_get_height)                                                                       \
    X(heif_image_get_plane_readonly)                                                               \
    X(heif_image_get_width)                                                                        \
    X(heif_image_handle_get_height)                                                                \
    X(heif_image_handle_get_width)                                                                 \
    X(heif_image_handle_release)                                                                   \
    X(heif_image_release)

enum {
    BRAND_AT = 8,
    /* How versions from 1.18 on say that they have no decoder. Older headers may lack its name. */
    PLUGIN_NOT_LOADED = 11,
};

typedef struct Libheif {
    FUNCTIONS(LOADED_FUNCTION)
} Libheif;

static bool explain_trouble(const ImageDocument *document, struct heif_error trouble,
                            Error *error) {
    bool is_avif = memcmp(document->bytes + BRAND_AT, "avif", 4) == 0;
    if (trouble.subcode == heif_suberror_Unsupported_codec ||
        trouble.code == heif_error_Decoder_plugin_error || (int)trouble.code == PLUGIN_NOT_LOADED)
        return fail(error, PM_CODE_UNAVAILABLE,
                    "libheif cannot decode this picture ({detail}); if it lacks a decoder, install "
                    "the package {package}",
                    TEXT(detail, trouble.message),
                    TEXT(package, is_avif ? "libheif-plugin-dav1d" : "libheif-plugin-libde265"));
    if (trouble.subcode == heif_suberror_Security_limit_exceeded)
        return fail(error, PM_CODE_TOO_LARGE, "the picture is too large ({detail})",
                    TEXT(detail, trouble.message));
    if (trouble.code == heif_error_Memory_allocation_error)
        return fail_out_of_memory(error);
    if (trouble.subcode == heif_suberror_End_of_data)
        return fail_truncated(document, error);
    return fail_damaged(document, NULL, error);
}

/* Copies row `y` of one plane to every `step`th byte, and gives back the plane's rows above. */
static void take_channel(const Libheif *library, const struct heif_image *image,
                         enum heif_channel channel, int y, uint8_t *to, int step) {
    int stride, width = library->heif_image_get_width(image, channel);
    int extra_bits = library->heif_image_get_bits_per_pixel_range(image, channel) - CHAR_BIT;
    const uint8_t *plane = library->heif_image_get_plane_readonly(image, channel, &stride);
    const uint8_t *row = plane + (size_t)y * stride;
    for (int x = 0; x < width; x++) {
        uint16_t level = row[x];
        if (extra_bits > 0)
            memcpy(&level, row + x * sizeof level, sizeof level);
        to[x * step] = (uint8_t)(extra_bits > 0 ? level >> extra_bits : level);
    }
    if (y % ROWS_HELD == 0)
        drop_pages(plane, row);
}

/* Asked for interleaved pixels, libheif would hold a further copy of the picture. */
static bool add_planes(const Libheif *library, const struct heif_image *image, Rows *rows,
                       Error *error) {
    static const enum heif_channel CHANNELS[] = {heif_channel_R, heif_channel_G, heif_channel_B,
                                                 heif_channel_Alpha};
    int width = library->heif_image_get_width(image, heif_channel_R);
    int height = library->heif_image_get_height(image, heif_channel_R);
    bool has_alpha = library->heif_image_get_width(image, heif_channel_Alpha) == width &&
                     library->heif_image_get_height(image, heif_channel_Alpha) == height;
    RowFormat format = has_alpha ? ROW_RGB_ALPHA : ROW_RGB;
    if (!rows_measure(rows, width, height, error) ||
        !rows_begin(rows, width, height, format, error))
        return false;
    for (int y = 0; y < height; y++) {
        for (int i = 0; i < (int)format; i++)
            take_channel(library, image, CHANNELS[i], y, rows->row + i, (int)format);
        rows_add(rows, rows->row);
    }
    return true;
}

static bool read_pixels(const Libheif *library, const ImageDocument *document,
                        const struct heif_image_handle *handle, Rows *rows, Error *error) {
    if (!rows_measure(rows, library->heif_image_handle_get_width(handle),
                      library->heif_image_handle_get_height(handle), error))
        return false;
    struct heif_image *image;
    struct heif_error trouble =
        library->heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_444, NULL);
    if (trouble.code != heif_error_Ok)
        return explain_trouble(document, trouble, error);
    bool added = add_planes(library, image, rows, error);
    library->heif_image_release(image);
    return added;
}

bool decode_heic(const ImageDocument *document, int index, Rows *rows, Error *error) {
    (void)index;
    Libheif library;
    if (!load_functions("libheif.so.1", FUNCTIONS(LOADED_NAME), &library))
        return fail_missing("HEIC", "libheif", "libheif1", error);
    struct heif_context *context = library.heif_context_alloc();
    if (!context)
        return fail_out_of_memory(error);
    struct heif_image_handle *handle = NULL;
    struct heif_error trouble = library.heif_context_read_from_memory_without_copy(
        context, document->bytes, document->size, NULL);
    if (trouble.code == heif_error_Ok)
        trouble = library.heif_context_get_primary_image_handle(context, &handle);
    bool decoded = trouble.code == heif_error_Ok
                       ? read_pixels(&library, document, handle, rows, error)
                       : explain_trouble(document, trouble, error);
    if (handle)
        library.heif_image_handle_release(handle);
    library.heif_context_free(context);
    return decoded;
}

#else

bool decode_heic(const ImageDocument *document, int index, Rows *rows, Error *error) {
    (void)document, (void)index, (void)rows;
    return fail(error, PM_CODE_UNAVAILABLE,
                "this build cannot read HEIC: install the package libheif-dev and build "
                "with -Dheif=enabled, or save the picture as JPEG");
}

#endif

/* WebP, with libwebp. */
#include <stdlib.h>

#include <webp/decode.h>

#include "codecs/codecs.h"

enum {
    LOSSLESS = 2, /* in WebPBitstreamFeatures */
    BAND_PIXELS = 3500 * 1000,
};

static bool explain_status(const ImageDocument *document, VP8StatusCode status, Error *error) {
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return fail_out_of_memory(error);
    if (status == VP8_STATUS_NOT_ENOUGH_DATA)
        return fail_truncated(document, error);
    return fail_damaged(document, NULL, error);
}

/* The lossless decoder holds all the pixels down to the last row that it is asked for, beside the
 * output. Asking for bands from the bottom up makes the one shrink as the other grows. */
static VP8StatusCode decode_in_bands(const ImageDocument *document, const Rows *rows,
                                     WebPDecoderConfig *config, int height, uint8_t *pixels,
                                     size_t stride) {
    WebPDecoderOptions *options = &config->options;
    options->use_cropping = config->input.format == LOSSLESS && !options->use_scaling;
    options->crop_width = config->input.width;
    int band = options->use_cropping ? BAND_PIXELS / config->input.width & ~1 : height;
    config->output.is_external_memory = true;
    VP8StatusCode status = VP8_STATUS_OK;
    for (int top = (height - 1) / band * band; top >= 0 && status == VP8_STATUS_OK; top -= band) {
        options->crop_top = top;
        options->crop_height = height - top < band ? height - top : band;
        config->output.u.RGBA =
            (WebPRGBABuffer){pixels + top * stride, (int)stride, options->crop_height * stride};
        status = WebPDecode(document->bytes, document->size, config);
        if (rows->let_go)
            rows->let_go(rows->source);
    }
    return status;
}

bool decode_webp(const ImageDocument *document, int index, Rows *rows, Error *error) {
    (void)index;
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return fail(error, PM_CODE_UNAVAILABLE,
                    "the installed libwebp does not match the one this was built with");
    VP8StatusCode status = WebPGetFeatures(document->bytes, document->size, &config.input);
    if (status != VP8_STATUS_OK)
        return explain_status(document, status, error);
    if (!rows_measure(rows, config.input.width, config.input.height, error))
        return false;
    if (config.input.has_animation)
        return fail(error, PM_CODE_UNSUPPORTED,
                    "the WebP file is an animation: save one frame of it as a picture");
    int width = config.input.width / rows->factor, height = config.input.height / rows->factor;
    config.options.use_scaling = rows->factor > 1;
    config.options.scaled_width = width;
    config.options.scaled_height = height;
    config.output.colorspace = config.input.has_alpha ? MODE_RGBA : MODE_RGB;
    rows->factor = 1;
    RowFormat format = config.input.has_alpha ? ROW_RGB_ALPHA : ROW_RGB;
    if (!rows_begin(rows, width, height, format, error))
        return false;
    size_t stride = (size_t)width * format;
    uint8_t *pixels = malloc(stride * height);
    status = pixels ? decode_in_bands(document, rows, &config, height, pixels, stride)
                    : VP8_STATUS_OUT_OF_MEMORY;
    for (int y = 0; y < height && status == VP8_STATUS_OK; y++)
        rows_add_and_drop(rows, pixels, stride, y);
    free(pixels);
    return status == VP8_STATUS_OK || explain_status(document, status, error);
}

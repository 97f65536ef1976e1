/* The pixels of a TIFF's page. */
#include <stdlib.h>

#include "codecs/tiff_file.h"

enum {
    BAND_PIXELS = 2 << 20,
    MOST_BANDS_A_STRIP = 8,
    MOST_PLANES = ROW_RGB_ALPHA,
    MESSAGE_SIZE = 1024, /* as libtiff demands */
};

/* How often each row must be repeated to make the pixels square: twice in a standard fax. */
static int row_repeats(const TiffFile *file) {
    const float most = 4;
    float across = 0, down = 0;
    file->library.TIFFGetField(file->tiff, TIFFTAG_XRESOLUTION, &across);
    file->library.TIFFGetField(file->tiff, TIFFTAG_YRESOLUTION, &down);
    return down > 0 && across > down && across <= most * down ? (int)(across / down + 0.5F) : 1;
}

/* Each band decodes its strips from their start, so it holds whole strips where it can. */
static int band_height(const TiffFile *file, const TIFFRGBAImage *image) {
    uint32_t strip = image->height, height = BAND_PIXELS / image->width;
    if (!file->library.TIFFGetField(file->tiff, TIFFTAG_TILELENGTH, &strip))
        file->library.TIFFGetField(file->tiff, TIFFTAG_ROWSPERSTRIP, &strip);
    if (strip == 0 || strip > image->height)
        strip = image->height;
    if (strip <= height)
        return (int)(height - height % strip);
    return (int)(strip / MOST_BANDS_A_STRIP > height ? strip / MOST_BANDS_A_STRIP : height);
}

/* libtiff's own routines lose the alpha of 16-bit grey, and leave that of 8-bit grey unapplied.
 * This one premultiplies, as all the rest do. */
// NOLINTNEXTLINE(readability-non-const-parameter): the type is libtiff's
static void put_grey_with_alpha(TIFFRGBAImage *image, uint32_t *to, uint32_t left, uint32_t top,
                                uint32_t width, uint32_t height, int32_t from_skew, int32_t to_skew,
                                unsigned char *from) {
    (void)left, (void)top;
    int size = image->bitspersample / 8, step = size * image->samplesperpixel;
    int high_byte = size == 2 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    for (uint32_t y = 0; y < height; y++, to += to_skew, from += (ptrdiff_t)from_skew * step) {
        for (uint32_t x = 0; x < width; x++, from += step) {
            uint32_t grey = from[high_byte], alpha = from[size + high_byte];
            if (image->photometric == PHOTOMETRIC_MINISWHITE)
                grey = UINT8_MAX - grey;
            if (image->alpha == EXTRASAMPLE_UNASSALPHA)
                grey = grey * alpha / UINT8_MAX;
            *to++ = grey * 0x010101 | alpha << 24;
        }
    }
}

/* Undoes the premultiplying too. */
static void unpack(const uint32_t *packed, int width, RowFormat format, uint8_t *row) {
    int colours = format >= ROW_RGB ? 3 : 1;
    for (int x = 0; x < width; x++) {
        uint32_t alpha = TIFFGetA(packed[x]);
        for (int channel = 0; channel < colours; channel++) {
            uint32_t value = packed[x] >> 8 * channel & UINT8_MAX;
            if (alpha < UINT8_MAX)
                value = value < alpha ? (value * UINT8_MAX + alpha / 2) / alpha : UINT8_MAX;
            *row++ = (uint8_t)value;
        }
        if ((int)format > colours)
            *row++ = (uint8_t)alpha;
    }
}

static void add_packed_row(const uint32_t *packed, int width, int repeats, Rows *rows) {
    unpack(packed, width, rows->format, rows->row);
    for (int i = 0; i < repeats; i++)
        rows_add(rows, rows->row);
}

static bool read_bands(const TiffFile *file, TIFFRGBAImage *image, Rows *rows, Error *error) {
    int width = (int)image->width, height = (int)image->height, repeats = row_repeats(file);
    int band = band_height(file, image);
    uint32_t *packed = calloc((size_t)width * band, sizeof *packed);
    if (!packed)
        return fail_out_of_memory(error);
    bool intact = true;
    for (int top = 0; intact && top < height; top += band) {
        int count = height - top < band ? height - top : band;
        image->row_offset = top;
        intact = file->library.TIFFRGBAImageGet(image, packed, width, count);
        for (int y = 0; intact && y < count; y++)
            add_packed_row(packed + (size_t)y * width, width, repeats, rows);
    }
    free(packed);
    return intact || fail_damaged(file->document, NULL, error);
}

/* `planes` has the page open once for each plane, since each is decoded from its own start. */
static bool stream_planes(const TiffFile *planes, int count, TIFFRGBAImage *image, Rows *rows,
                          Error *error) {
    const Libtiff *library = &planes->library;
    size_t size = (size_t)library->TIFFScanlineSize(planes->tiff);
    uint32_t *packed = calloc(image->width * sizeof *packed + count * size, 1);
    if (!packed)
        return fail_out_of_memory(error);
    uint8_t *lines[MOST_PLANES] = {0};
    for (int i = 0; i < count; i++)
        lines[i] = (uint8_t *)(packed + image->width) + i * size;
    bool intact = size > 0;
    int repeats = row_repeats(planes);
    for (uint32_t y = 0; intact && y < image->height; y++) {
        for (int i = 0; intact && i < count; i++)
            intact = library->TIFFReadScanline(planes[i].tiff, lines[i], y, (uint16_t)i) > 0;
        if (image->isContig)
            image->put.contig(image, packed, 0, y, image->width, 1, 0, 0, lines[0]);
        else
            image->put.separate(image, packed, 0, y, image->width, 1, 0, 0, lines[0], lines[1],
                                lines[2], lines[3]);
        add_packed_row(packed, (int)image->width, repeats, rows);
    }
    free(packed);
    return intact || fail_damaged(planes->document, NULL, error);
}

static bool read_scanlines(const TiffFile *file, int index, TIFFRGBAImage *image, Rows *rows,
                           Error *error) {
    TiffFile planes[MOST_PLANES] = {*file};
    int count = image->isContig ? 1 : image->alpha ? ROW_RGB_ALPHA : ROW_RGB, opened = 1;
    while (opened < count && tiff_open_page(&planes[opened], file->document, index, error))
        opened++;
    bool decoded = opened == count && stream_planes(planes, count, image, rows, error);
    while (--opened > 0)
        tiff_close(&planes[opened]);
    return decoded;
}

/* A band takes the memory of its whole strip, which may be the whole picture. */
static bool can_read_scanlines(const TiffFile *file, const TIFFRGBAImage *image) {
    bool is_known = image->isContig ? image->photometric != PHOTOMETRIC_YCBCR
                                    : image->photometric == PHOTOMETRIC_RGB;
    return is_known && image->bitspersample >= 8 && !file->library.TIFFIsTiled(file->tiff);
}

static bool read_image(const TiffFile *file, int index, TIFFRGBAImage *image, Rows *rows,
                       Error *error) {
    bool grey = image->photometric == PHOTOMETRIC_MINISWHITE ||
                image->photometric == PHOTOMETRIC_MINISBLACK;
    if (grey && image->alpha && image->isContig && image->samplesperpixel > 1 &&
        image->bitspersample >= 8)
        image->put.contig = put_grey_with_alpha;
    RowFormat format = (grey ? ROW_GREY : ROW_RGB) + (image->alpha != 0);
    if (!rows_begin(rows, (int)image->width, (int)image->height * row_repeats(file), format, error))
        return false;
    rows->page->orientation = image->orientation;
    image->req_orientation = image->orientation;
    return can_read_scanlines(file, image) ? read_scanlines(file, index, image, rows, error)
                                           : read_bands(file, image, rows, error);
}

static bool read_page(const TiffFile *file, int index, Rows *rows, Error *error) {
    const Libtiff *library = &file->library;
    uint32_t width = 0, height = 0, tile_width = 1, tile_height = 1;
    library->TIFFGetField(file->tiff, TIFFTAG_IMAGEWIDTH, &width);
    library->TIFFGetField(file->tiff, TIFFTAG_IMAGELENGTH, &height);
    library->TIFFGetField(file->tiff, TIFFTAG_TILEWIDTH, &tile_width);
    library->TIFFGetField(file->tiff, TIFFTAG_TILELENGTH, &tile_height);
    if (!rows_measure(rows, tile_width, tile_height, error) ||
        !rows_measure(rows, width, height, error))
        return false;
    TIFFRGBAImage image;
    char message[MESSAGE_SIZE] = "";
    if (!library->TIFFRGBAImageBegin(&image, file->tiff, 1, message))
        return fail(error, PM_CODE_UNSUPPORTED, "this kind of TIFF cannot be read ({detail})",
                    TEXT(detail, message));
    bool decoded = read_image(file, index, &image, rows, error);
    library->TIFFRGBAImageEnd(&image);
    return decoded;
}

bool decode_tiff(const ImageDocument *document, int index, Rows *rows, Error *error) {
    TiffFile file;
    if (!tiff_open_page(&file, document, index, error))
        return false;
    bool decoded = read_page(&file, index, rows, error);
    tiff_close(&file);
    return decoded;
}

#include "codecs/tiff_file.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_PREVIEWS = 2 * IMAGE_MOST_PAGES
};

static tmsize_t read_bytes(thandle_t handle, void *bytes, tmsize_t wanted) {
    TiffFile *file = handle;
    if (file->offset >= file->document->size)
        return 0;
    toff_t left = file->document->size - file->offset;
    size_t size = (toff_t)wanted < left ? (size_t)wanted : left;
    memcpy(bytes, file->document->bytes + file->offset, size);
    file->offset += size;
    return (tmsize_t)size;
}

static toff_t size_of(thandle_t handle) {
    return ((TiffFile *)handle)->document->size;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    TiffFile *file = handle;
    file->offset = offset + (whence == SEEK_CUR   ? file->offset
                             : whence == SEEK_END ? size_of(file)
                                                  : 0);
    return file->offset;
}

static int close_nothing(thandle_t handle) {
    (void)handle;
    return 0;
}

/* Spares libtiff a copy of each strip, which may be the whole file. It only reads them. */
static int lend_bytes(thandle_t handle, void **bytes, toff_t *size) {
    *bytes = (void *)((TiffFile *)handle)->document->bytes;
    *size = size_of(handle);
    return 1;
}

/* libtiff demands a function for writing too, and never calls it on a file opened to read. */
#define ACCESS(file)                                                                               \
    "", "r", file, read_bytes, read_bytes, seek, close_nothing, size_of, lend_bytes, NULL

#ifdef HANDLERS_PER_FILE
static int drop_message(TIFF *tiff, void *context, const char *module, const char *format,
                        va_list arguments) {
    (void)tiff, (void)context, (void)module, (void)format, (void)arguments;
    return 1;
}

static TIFF *open_quietly(TiffFile *file) {
    const Libtiff *library = &file->library;
    TIFFOpenOptions *options = library->TIFFOpenOptionsAlloc();
    if (!options)
        return NULL;
    library->TIFFOpenOptionsSetErrorHandlerExtR(options, drop_message, NULL);
    library->TIFFOpenOptionsSetWarningHandlerExtR(options, drop_message, NULL);
    TIFF *tiff = library->TIFFClientOpenExt(ACCESS(file), options);
    library->TIFFOpenOptionsFree(options);
    return tiff;
}
#else
static TIFF *open_quietly(TiffFile *file) {
    file->library.TIFFSetErrorHandler(NULL);
    file->library.TIFFSetWarningHandler(NULL);
    return file->library.TIFFClientOpen(ACCESS(file));
}
#endif

static bool open_file(TiffFile *file, const ImageDocument *document, Error *error) {
    *file = (TiffFile){.document = document};
    if (!load_functions("libtiff.so." LIBRARY_NUMBER, TIFF_FUNCTIONS(LOADED_NAME), &file->library))
        return fail_missing("TIFF", "libtiff", "libtiff" LIBRARY_NUMBER, error);
    file->tiff = open_quietly(file);
    return file->tiff || fail_damaged(document, NULL, error);
}

/* Of the picture that is current. A mask is no page either. */
static bool is_preview(const TiffFile *file) {
    uint32_t type = 0;
    file->library.TIFFGetField(file->tiff, TIFFTAG_SUBFILETYPE, &type);
    return type & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK);
}

bool count_tiff_pages(ImageDocument *document, Error *error) {
    TiffFile file;
    if (!open_file(&file, document, error))
        return false;
    /* A page that is promised but unreadable counts too, so that its loss is reported. */
    int pictures = 1, previews = is_preview(&file);
    while (pictures - previews <= IMAGE_MOST_PAGES && previews <= MOST_PREVIEWS &&
           !file.library.TIFFLastDirectory(file.tiff)) {
        pictures++;
        if (!file.library.TIFFReadDirectory(file.tiff))
            break;
        previews += is_preview(&file);
    }
    tiff_close(&file);
    /* Where there are only previews, they are all that there is to read. */
    document->has_previews = previews > 0 && previews < pictures && previews <= MOST_PREVIEWS;
    document->page_count = pictures - (document->has_previews ? previews : 0);
    return true;
}

static bool go_to_page(const TiffFile *file, int index) {
    if (!file->document->has_previews)
        return file->library.TIFFSetDirectory(file->tiff, index);
    while (is_preview(file) || index-- > 0)
        if (!file->library.TIFFReadDirectory(file->tiff))
            return false;
    return true;
}

bool tiff_open_page(TiffFile *file, const ImageDocument *document, int index, Error *error) {
    if (!open_file(file, document, error))
        return false;
    if (go_to_page(file, index))
        return true;
    tiff_close(file);
    return fail_damaged(document, NULL, error);
}

void tiff_close(const TiffFile *file) {
    file->library.TIFFClose(file->tiff);
}

/* A TIFF file, open at one of its pages. libtiff is loaded on first use, because it brings a dozen
 * libraries along. */
#ifndef PM_CODECS_TIFF_FILE_H
#define PM_CODECS_TIFF_FILE_H

#include <tiffio.h>

#include "codecs/codecs.h"
#include "system/loader.h"

/* Version 4.5 changed the library's name, and let each file have its own message handlers. */
#if TIFFLIB_VERSION >= 20221213
#define HANDLERS_PER_FILE
#define LIBRARY_NUMBER "6"
#define OPENING_FUNCTIONS(X)                                                                       \
    X(TIFFClientOpenExt)                                                                           \
    X(TIFFOpenOptionsAlloc)                                                                        \
    X(TIFFOpenOptionsFree)                                                                         \
    X(TIFFOpenOptionsSetErrorHandlerExtR)                                                          \
    X(TIFFOpenOptionsSetWarningHandlerExtR)
#else
#define LIBRARY_NUMBER "5"
#define OPENING_FUNCTIONS(X) X(TIFFClientOpen) X(TIFFSetErrorHandler) X(TIFFSetWarningHandler)
#endif

#define TIFF_FUNCTIONS(X)                                                                          \
    OPENING_FUNCTIONS(X)                                                                           \
    X(TIFFClose)                                                                                   \
    X(TIFFGetField)                                                                                \
    X(TIFFLastDirectory)                                                                           \
    X(TIFFIsTiled)                                                                                 \
    X(TIFFReadDirectory)                                                                           \
    X(TIFFReadScanline)                                                                            \
    X(TIFFRGBAImageBegin)                                                                          \
    X(TIFFRGBAImageEnd)                                                                            \
    X(TIFFRGBAImageGet)                                                                            \
    X(TIFFScanlineSize)                                                                            \
    X(TIFFSetDirectory)

typedef struct Libtiff {
    TIFF_FUNCTIONS(LOADED_FUNCTION)
} Libtiff;

typedef struct TiffFile {
    Libtiff library;
    TIFF *tiff;
    const ImageDocument *document;
    toff_t offset;
} TiffFile;

/* `file` must then stay where it is. If this fails, there is nothing to close. */
bool tiff_open_page(TiffFile *file, const ImageDocument *document, int index, Error *error);
void tiff_close(const TiffFile *file);

#endif

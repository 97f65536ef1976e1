/* One test card, written in each file format by that format's own library. */
#ifndef PM_TESTS_IMAGE_FILES_H
#define PM_TESTS_IMAGE_FILES_H

#include "base/buffer.h"
#include "image/document.h"

/* Four quarters: red and white above, black and blue below. */
Picture card_make(int width, int height);
/* Fails unless the quarters have those colours, or in a grey picture their brightness. */
void card_check(const Picture *picture);
/* Fails if any row of the blue quarter has turned black or grey. */
void card_check_lower_rows(const Picture *picture);

Buffer card_as_png(const Picture *card);
Buffer card_as_jpeg(const Picture *card);
Buffer card_as_webp(const Picture *card);
/* With four components it is CMYK. */
Buffer card_as_fine_jpeg(const Picture *card, int components, bool progressive);
Buffer card_as_planar_tiff(const Picture *card);
/* Its white quarter is transparent black, as is that of the next three. */
Buffer card_as_gif(const Picture *card);
Buffer card_as_interlaced_palette_png(const Picture *card);
Buffer card_as_deep_alpha_png(const Picture *card);
Buffer card_as_alpha_webp(const Picture *card);
Buffer card_as_progressive_cmyk_jpeg(const Picture *card);
Buffer card_as_bmp(const Picture *card);
Buffer card_as_run_length_bmp(const Picture *card);
/* With a header of `info_size` bytes, and after its first 40 any masks that are not 0. */
Buffer card_as_masked_bmp(const Picture *card, int info_size, int depth, const uint32_t masks[4]);
/* `type` is the digit after the P. */
Buffer card_as_pnm(const Picture *card, int type, int brightest);

/* Grey with alpha, its white quarter being transparent black. It is there once for each of `types`,
 * which are TIFF's numbers for a page, a preview and so on, and half as large each time. */
Buffer card_as_grey_alpha_tiff(const Picture *card, int bits, const char *types);
/* The first page is the card, marked as turned. The second is a fax of 16×8 stored pixels, each
 * twice as tall as it is wide, and black on the left. */
Buffer card_as_tiff(const Picture *card);
/* As many pages of the card as asked, each `points` square and with these further entries. */
Buffer card_as_pdf(int pages, int points, const char *entries);

#endif

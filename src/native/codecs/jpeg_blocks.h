/* Where libjpeg keeps a progressive file's coefficients, which it needs whole until the last scan.
 */
#ifndef PM_CODECS_JPEG_BLOCKS_H
#define PM_CODECS_JPEG_BLOCKS_H

#include <stdio.h>

#include <jpeglib.h>

/* Makes them take less memory. Call it once the header is read. It takes `client_data`. */
void jpeg_blocks_economise(j_decompress_ptr jpeg);

#endif

/* The coefficients are read back once, from the top, so those above can go as the picture grows.
 * With four inks they outweigh the picture even so, and are also packed to about a byte each. */
#include "codecs/jpeg_blocks.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include <jerror.h>

#include "system/paging.h"

enum {
    BLOCK_ROWS_HELD = 16,
    INKS = 4,
    ESCAPE = INT8_MIN, /* the coefficient follows in full */
    LONGEST_CODE = 1 + sizeof(JCOEF),
};

typedef JBLOCKARRAY BlockAccess(j_common_ptr jpeg, jvirt_barray_ptr blocks, JDIMENSION first,
                                JDIMENSION count, boolean writable);

static bool is_time_to_drop(JDIMENSION first, boolean writable) {
    return !writable && first >= BLOCK_ROWS_HELD && first % BLOCK_ROWS_HELD < 2;
}

static JBLOCKARRAY access_plain(j_common_ptr jpeg, jvirt_barray_ptr blocks, JDIMENSION first,
                                JDIMENSION count, boolean writable) {
    BlockAccess *access = *(BlockAccess **)jpeg->client_data;
    JBLOCKARRAY rows = access(jpeg, blocks, first, count, writable);
    if (is_time_to_drop(first, writable)) {
        const JBLOCKROW *top = rows - first;
        if (rows[0] - top[0] == (top[1] - top[0]) * first) /* they are one block of memory */
            drop_pages(top[0], rows[0]);
    }
    return rows;
}

/* One component's rows of blocks. Each has room for its longest code; what it leaves untouched
 * takes no memory. */
typedef struct Packed {
    int8_t *codes;
    size_t row_length; /* in coefficients */
    JDIMENSION rows, rows_written;
    /* The rows that libjpeg has in hand, unpacked. */
    JBLOCKARRAY window;
    JDIMENSION window_rows, first, changed_rows;
} Packed;

static int8_t *codes_of(const Packed *packed, JDIMENSION row) {
    return packed->codes + row * packed->row_length * LONGEST_CODE;
}

static void pack_row(const JCOEF *values, size_t count, int8_t *codes) {
    for (size_t i = 0; i < count; i++) {
        bool is_small = values[i] > ESCAPE && values[i] <= INT8_MAX;
        *codes++ = (int8_t)(is_small ? values[i] : ESCAPE);
        if (!is_small) {
            memcpy(codes, &values[i], sizeof *values);
            codes += sizeof *values;
        }
    }
}

static void unpack_row(const int8_t *codes, size_t count, JCOEF *values) {
    for (size_t i = 0; i < count; i++) {
        values[i] = (JCOEF)*codes++;
        if (values[i] == ESCAPE) {
            memcpy(&values[i], codes, sizeof *values);
            codes += sizeof *values;
        }
    }
}

static jvirt_barray_ptr request_packed(j_common_ptr jpeg, int pool, boolean zeroed,
                                       JDIMENSION blocks_across, JDIMENSION rows,
                                       JDIMENSION window_rows) {
    (void)zeroed; /* they always are */
    size_t row_length = (size_t)blocks_across * DCTSIZE2;
    Packed *packed = jpeg->mem->alloc_small(jpeg, pool, sizeof *packed);
    *packed = (Packed){.row_length = row_length, .rows = rows, .window_rows = window_rows};
    packed->codes = jpeg->mem->alloc_large(jpeg, pool, rows * row_length * LONGEST_CODE);
    packed->window = jpeg->mem->alloc_barray(jpeg, pool, blocks_across, window_rows);
    return (jvirt_barray_ptr)packed;
}

static JBLOCKARRAY access_packed(j_common_ptr jpeg, jvirt_barray_ptr blocks, JDIMENSION first,
                                 JDIMENSION count, boolean writable) {
    Packed *packed = (Packed *)blocks;
    for (JDIMENSION i = 0; i < packed->changed_rows; i++)
        pack_row((JCOEF *)packed->window[i], packed->row_length,
                 codes_of(packed, packed->first + i));
    if (packed->first + packed->changed_rows > packed->rows_written && packed->changed_rows > 0)
        packed->rows_written = packed->first + packed->changed_rows;
    if (count > packed->window_rows || first + count > packed->rows ||
        (writable && first > packed->rows_written))
        ERREXIT(jpeg, JERR_BAD_VIRTUAL_ACCESS);
    for (JDIMENSION i = 0; i < count; i++) {
        if (first + i < packed->rows_written)
            unpack_row(codes_of(packed, first + i), packed->row_length, (JCOEF *)packed->window[i]);
        else
            memset(packed->window[i], 0, packed->row_length * sizeof(JCOEF));
    }
    packed->first = first;
    packed->changed_rows = writable ? count : 0;
    if (is_time_to_drop(first, writable))
        drop_pages(packed->codes, codes_of(packed, first));
    return packed->window;
}

void jpeg_blocks_economise(j_decompress_ptr jpeg) {
    struct jpeg_memory_mgr *memory = jpeg->mem;
    if (jpeg->num_components == INKS) {
        memory->request_virt_barray = request_packed;
        memory->access_virt_barray = access_packed;
        return;
    }
    BlockAccess **usual = memory->alloc_small((j_common_ptr)jpeg, JPOOL_IMAGE, sizeof *usual);
    *usual = memory->access_virt_barray;
    jpeg->client_data = (void *)usual;
    memory->access_virt_barray = access_plain;
}

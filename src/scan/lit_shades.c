#include "scan/lit_shades.h"

#include <math.h>
#include <stdlib.h>

#include "scan/doubts.h"
#include "scan/statistics.h"

enum {
    FEWEST_BLANKS = 3, /* to tell the light at one place */
    DARK_NOISE = 16,
};

/* As a logarithm of brightness. Blur alone darkens a digit's cell by less. */
static const float LEAST_SHADE = 0.08F;

static float brightness_of(const Draft *draft, int cell) {
    return logf((float)(picture_luma(draft->cells[cell].paper) + DARK_NOISE));
}

/* How much brighter a cell is than the blanks nearest to it. */
static float shade_of(const Draft *draft, int cell) {
    float near[CELL_COUNT];
    int count = 0;
    for (int reach = 1; count < FEWEST_BLANKS; reach++)
        FOR_CELLS (blank, draft->by_digit[0])
            if (abs(blank / 9 - cell / 9) + abs(blank % 9 - cell % 9) == reach)
                near[count++] = brightness_of(draft, blank);
    return brightness_of(draft, cell) - median_of(near, count);
}

void split_by_lit_shade(Draft *draft, Cells digits) {
    digits &= draft_givens_above(draft, SURE_ENTRY);
    if (cells_count(digits) <= FEWEST_GIVENS || cells_count(draft->by_digit[0]) < FEWEST_BLANKS)
        return;
    float shades[CELL_COUNT], sorted[CELL_COUNT];
    int count = 0;
    FOR_CELLS (cell, digits)
        sorted[count++] = shades[cell] = shade_of(draft, cell);
    sort_floats(sorted, count);
    float darker = sorted[FEWEST_GIVENS - 1], lighter = sorted[count - FEWEST_GIVENS];
    float shade = -darker > lighter ? darker : lighter;
    if (fmaxf(-darker, lighter) < LEAST_SHADE)
        return;
    Cells plain = 0;
    FOR_CELLS (cell, digits)
        plain |= shades[cell] / shade < 0.5F ? cell_bit(cell) : 0;
    if (!plain)
        return;
    if (draft_is_puzzle(draft, digits & ~plain))
        draft_lower_given_chances(draft, plain, SURE_ENTRY);
    else if (cells_count(plain) <= MOST_STRAYS)
        return;
    doubt_grid(draft->grid, "the digits with no shade behind them may be the player's");
}

/* From one seed to a verdict: a 9×9 grid, some other ruled thing, or nothing. */
#ifndef PM_LOCATE_HYPOTHESIS_H
#define PM_LOCATE_HYPOTHESIS_H

#include "locate/lookalike.h"

/* From this value of `boxes` up, every third line is plainly heavy. */
#define PLAIN_BOXES 0.9F

typedef struct GridHypothesis {
    bool is_grid;
    LocatedGrid grid;
    float merit;     /* see `refined_merit` */
    bool has_digits; /* enough of its cells are marked in the middle */
    /* A placement beside it that the lines favour almost as much. */
    bool has_rival;
    LocatedGrid rival;
    /* If it is no grid: */
    RankedLookalike other;
    /* The grid, or all that the seed grew to. */
    Quad outline;
    float seed_size;
    bool is_repeated; /* an earlier seed failed in just the same way */
} GridHypothesis;

GridHypothesis hypothesis_from_seed(Tracer *tracer, const Quad *seed);

#endif

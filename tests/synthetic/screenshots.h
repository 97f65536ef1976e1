/* Games in random colours, layouts, highlights and sizes. They are for measuring the reader, so
 * never tune it on those with seeds from 1000 up. */
#ifndef PM_TESTS_SYNTHETIC_SCREENSHOTS_H
#define PM_TESTS_SYNTHETIC_SCREENSHOTS_H

#include "synthetic/printout.h"
#include "synthetic/synthetic.h"

/* A seed gives the same game as a screenshot and as a photo of one. A photo's longer side is
 * `side`, and a screenshot's up to that. `typeface` may be NULL, for Inter. */
Synthetic screenshot_make(uint64_t seed, int side, const Typeface *typeface, bool photographed);

#endif

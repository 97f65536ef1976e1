/* Seeded choices. Make one in a statement: the order of two in one call differs by compiler. */
#ifndef PM_TESTS_SYNTHETIC_CHANCE_H
#define PM_TESTS_SYNTHETIC_CHANCE_H

#include <stdbool.h>

#include "support/test.h"

static inline float random_between(uint64_t *seed, float low, float high) {
    const int steps = 1 << 20;
    return low + (high - low) * random_below(seed, steps) / steps;
}

static inline float random_within(uint64_t *seed, float reach) {
    return random_between(seed, -reach, reach);
}

static inline bool random_chance(uint64_t *seed, float chance) {
    return random_between(seed, 0, 1) < chance;
}

#endif

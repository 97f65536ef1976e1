/* cmocka, with the headers that it needs first. */
#ifndef PM_TESTS_TEST_H
#define PM_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h" /* before cmocka makes `fail` a macro */

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* A seeded generator (SplitMix64), so that property tests repeat exactly. */
static inline int random_below(uint64_t *seed, int bound) {
    uint64_t bits = (*seed += 0x9e3779b97f4a7c15U);
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (int)((bits ^ (bits >> 31)) % (uint64_t)bound);
}

#endif

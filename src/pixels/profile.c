#include "pixels/profile.h"

static void add_portably(const Picture *grey, Point from, Point to, int sums[PROFILE_LENGTH]) {
    const Picture plane = {grey->width, grey->height, 1, grey->pixels};
    bool inside = is_well_inside(grey, from) && is_well_inside(grey, to);
    Walk walk = walk_between(from, to, PROFILE_LENGTH);
    for (int i = 0; i < PROFILE_LENGTH; i++, walk_on(&walk)) {
        Blend blend = inside ? blend_inside(&plane, &walk) : blend_anywhere(&plane, &walk);
        sums[i] += blend_channel(&blend, 0);
    }
}

#ifdef __x86_64__

#include <immintrin.h>

enum {
    LANES = 8,
    FRACTION = (1 << WALK_BITS) - 1,
};

/* Each gather reads two bytes more than it needs, and places are counted in 32 bits. */
static bool can_gather(const Picture *grey, Point from, Point to) {
    const float longest = 4096;
    const Picture shorter = {grey->width, grey->height - 1, 1, NULL};
    return is_well_inside(&shorter, from) && is_well_inside(&shorter, to) &&
           fabsf(to.x - from.x) + fabsf(to.y - from.y) < longest;
}

/* Two 16-bit weights in each lane: for the nearer pixel, and for the farther. */
WITH_AVX2 static __m256i weights_at(__m256i place) {
    __m256i share = _mm256_and_si256(_mm256_srli_epi32(place, WALK_BITS - BLEND_BITS),
                                     _mm256_set1_epi32(BLEND_ONE - 1));
    return _mm256_or_si256(_mm256_sub_epi32(_mm256_set1_epi32(BLEND_ONE), share),
                           _mm256_slli_epi32(share, 16));
}

WITH_AVX2 static __m256i blend_pairs(const uint8_t *row, __m256i offsets, __m256i weights) {
    const __m256i widen = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, -1, 1, -1, 4, -1, 5, -1, 8, -1, 9, -1, 12, -1, 13, -1));
    __m256i bytes = _mm256_i32gather_epi32((const void *)row, offsets, 1);
    return _mm256_madd_epi16(_mm256_shuffle_epi8(bytes, widen), weights);
}

WITH_AVX2 static __m256i places_along(int64_t start, int64_t step, int first) {
    __m256i steps =
        _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32((int)step));
    return _mm256_add_epi32(steps, _mm256_set1_epi32((int)((start & FRACTION) + first * step)));
}

WITH_AVX2 static void add_by_gathering(const Picture *grey, Walk walk, int sums[PROFILE_LENGTH]) {
    const uint8_t *origin =
        grey->pixels + (walk.y >> WALK_BITS) * grey->width + (walk.x >> WALK_BITS);
    for (int first = 0; first < PROFILE_LENGTH; first += LANES) {
        __m256i x = places_along(walk.x, walk.step_x, first);
        __m256i y = places_along(walk.y, walk.step_y, first);
        __m256i offsets = _mm256_add_epi32(
            _mm256_mullo_epi32(_mm256_srai_epi32(y, WALK_BITS), _mm256_set1_epi32(grey->width)),
            _mm256_srai_epi32(x, WALK_BITS));
        __m256i upper = blend_pairs(origin, offsets, weights_at(x));
        __m256i lower = blend_pairs(origin + grey->width, offsets, weights_at(x));
        __m256i levels =
            _mm256_madd_epi16(_mm256_or_si256(upper, _mm256_slli_epi32(lower, 16)), weights_at(y));
        void *place = sums + first;
        _mm256_storeu_si256(place, _mm256_add_epi32(_mm256_loadu_si256(place), levels));
    }
}

#endif

void profile_add(const Picture *grey, Point from, Point to, Instructions instructions,
                 int sums[PROFILE_LENGTH]) {
#ifdef __x86_64__
    if (instructions == INSTRUCTIONS_AVX2 && can_gather(grey, from, to)) {
        add_by_gathering(grey, walk_between(from, to, PROFILE_LENGTH), sums);
        return;
    }
#endif
    (void)instructions;
    add_portably(grey, from, to, sums);
}

/* The best path is found by dynamic programming over the crossings' offsets, so a faint stretch is
 * carried by its neighbours, and a stroke of a digit cannot pull the line aside. */
#include "locate/trace.h"

enum {
    MOST_SLANT = 4,
    LEAST_CELL_PIXELS = 20,
};

/* A side that is plainly a line gains about 1. */
static const float COST_AT_FULL_REACH = 0.3F;
static const float COST_PER_SLANT = 0.04F;
static const float FAINTEST_CONTRAST = 2;
static const float OUT_OF_REACH = -1e6F;

static void sample_strips(const Tracer *tracer, const Line *line, Strip *strips) {
    for (int i = 0; i < line->cells; i++) {
        int level =
            pyramid_level_for(tracer->pyramid, point_length(line->across[i]), LEAST_CELL_PIXELS);
        float scale = 1.0F / (1 << level);
        StripPlace place = {
            point_times(line->crossings[i], scale),
            point_times(line->crossings[i + 1], scale),
            point_times(line->across[i], scale),
            point_times(line->across[i + 1], scale),
        };
        strip_sample(&strips[i], &tracer->pyramid->levels[level], tracer->polarity, &place);
    }
}

static void charge_for_straying(float scores[STRIP_OFFSETS], int reach) {
    for (int offset = 0; offset < STRIP_OFFSETS; offset++) {
        int squared = (offset - STRIP_REACH) * (offset - STRIP_REACH);
        scores[offset] += squared > reach * reach
                              ? OUT_OF_REACH
                              : -COST_AT_FULL_REACH * squared / (STRIP_REACH * STRIP_REACH);
    }
}

static float strongest_contrast(const Strip *strip) {
    const float(*parts)[STRIP_OFFSETS] = strip->responses;
    float strongest = 0;
    for (int i = 0; i < STRIP_OFFSETS; i++) {
        float contrast = strip_contrast(parts[0][i], parts[1][i], parts[2][i], parts[3][i]);
        strongest = contrast > strongest ? contrast : strongest;
    }
    return strongest;
}

/* From the best scores at a side's start to those at its end, noting the slant of each. */
static void cross_strip(const Strip *strip, float scores[STRIP_OFFSETS],
                        int slants[STRIP_OFFSETS]) {
    float half_gain_at = strongest_contrast(strip) + FAINTEST_CONTRAST;
    float full_gain = strip->visible ? 2 : 0;
    float before[STRIP_OFFSETS];
    for (int offset = 0; offset < STRIP_OFFSETS; offset++) {
        before[offset] = scores[offset];
        scores[offset] = -INFINITY;
        slants[offset] = 0;
    }
    for (int slant = -MOST_SLANT; slant <= MOST_SLANT; slant++) {
        int first = slant < 0 ? -slant : 0, steepness = slant < 0 ? -slant : slant;
        const float *parts[STRIP_PARTS];
        for (int part = 0; part < STRIP_PARTS; part++)
            parts[part] = &strip->responses[part][first + strip_drift(slant, part)];
        for (int i = 0; i < STRIP_OFFSETS - steepness; i++) {
            float contrast = strip_contrast(parts[0][i], parts[1][i], parts[2][i], parts[3][i]);
            float score = before[first + i] + full_gain * contrast / (contrast + half_gain_at) -
                          COST_PER_SLANT * steepness;
            int end = first + i + slant;
            slants[end] = score > scores[end] ? slant : slants[end];
            scores[end] = score > scores[end] ? score : scores[end];
        }
    }
}

static void move_crossings(Line *line, const int *offsets) {
    for (int i = 0; i <= line->cells; i++) {
        float before = i > 0 ? line->edges[i - 1].presence : 0;
        float after = i < line->cells ? line->edges[i].presence : 0;
        float trust = 2 * (before + after);
        float shift = (trust < 1 ? trust : 1) * (offsets[i] - STRIP_REACH) / STEPS_PER_CELL;
        line->crossings[i] = point_plus(line->crossings[i], point_times(line->across[i], shift));
    }
}

void trace_line(Tracer *tracer, Line *line, int first_reach, int reach) {
    Strip strips[TRACE_MOST_CELLS];
    int slants[TRACE_MOST_CELLS][STRIP_OFFSETS], offsets[TRACE_MOST_CELLS + 1];
    float scores[STRIP_OFFSETS] = {0};
    int cells = line->cells;
    tracer->work += cells;
    sample_strips(tracer, line, strips);
    charge_for_straying(scores, first_reach);
    for (int i = 0; i < cells; i++) {
        cross_strip(&strips[i], scores, slants[i]);
        charge_for_straying(scores, reach);
    }
    offsets[cells] = STRIP_REACH;
    for (int offset = 0; offset < STRIP_OFFSETS; offset++)
        if (scores[offset] > scores[offsets[cells]])
            offsets[cells] = offset;
    for (int i = cells - 1; i >= 0; i--) {
        int slant = slants[i][offsets[i + 1]];
        offsets[i] = offsets[i + 1] - slant;
        line->edges[i] = strip_edge(&strips[i], offsets[i], slant);
    }
    move_crossings(line, offsets);
}

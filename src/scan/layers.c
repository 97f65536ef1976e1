#include "scan/layers.h"

#include <float.h>
#include <math.h>

#include "scan/doubts.h"
#include "scan/inks.h"
#include "scan/papers.h"
#include "scan/statistics.h"

enum {
    FEWEST_TO_FIT = 5,
    FEWEST_PRINTED = 12, /* fewer cannot be the givens, even with some of them missed */
    MOST_COPIED_GIVENS = 45,
    FITTING_ROUNDS = 2,
    MANNER_TRAITS = TRAIT_WEIGHT, /* those that all digits of one source share */
};

/* Each kind of evidence is a logarithm of odds for handwriting, and none may settle it alone. */
static const float MOST_FROM_SHAPE = 8, MOST_FROM_TRAITS = 5;
static const float MOST_FROM_TWIN = 10, MOST_FROM_UNLIKENESS = 5;
/* A hand seldom repeats a digit more exactly than this, but a bare stroke is easier to repeat. */
static const float TWIN_LIKENESS = 0.955F, TWIN_LIKENESS_OF_ONES = 0.96F, ODDS_PER_LIKENESS = 300;
static const float PRINT_LIKENESS = 0.94F; /* that prints of a digit seldom fall below */
static const float SURELY_WRITTEN = 6;

/* How one source of digits looks, all over the grid. */
typedef struct Manner {
    float middles[MANNER_TRAITS], spreads[MANNER_TRAITS];
} Manner;

static const float LEAST_SPREADS[MANNER_TRAITS] = {0.1F, 0.07F, 0.08F, 0.06F, 0.08F};
static const float SPREADS_OF_ANY_HAND[MANNER_TRAITS] = {0.25F, 0.14F, 0.25F, 0.22F, 0.22F};

static float bounded(float value, float limit) {
    return fminf(fmaxf(value, -limit), limit);
}

static Manner manner_of(const Draft *draft, Cells cells) {
    const float deviation_to_spread = 1.48F;
    Manner manner;
    for (int trait = 0; trait < MANNER_TRAITS; trait++) {
        float values[CELL_COUNT];
        int count = 0;
        FOR_CELLS (cell, cells)
            values[count++] = draft->cells[cell].style.traits[trait];
        manner.middles[trait] = median_of(values, count);
        for (int i = 0; i < count; i++)
            values[i] = fabsf(values[i] - manner.middles[trait]);
        manner.spreads[trait] =
            fmaxf(median_of(values, count) * deviation_to_spread, LEAST_SPREADS[trait]);
    }
    return manner;
}

/* The logarithm of Student's t density, whose long tails forgive a smudge or a patch of glare. */
static float fit_to(const Manner *manner, const Style *style) {
    const float freedom = 4;
    float fit = 0;
    for (int trait = 0; trait < MANNER_TRAITS; trait++) {
        float distance = (style->traits[trait] - manner->middles[trait]) / manner->spreads[trait];
        fit -= logf(manner->spreads[trait]) +
               (freedom + 1) / 2 * log1pf(distance * distance / freedom);
    }
    return fit;
}

/* How like a cell's digit is to the closest copy of it among `others`; 0 if there is none. */
static float best_likeness(const Draft *draft, int cell, Cells others) {
    float best = 0;
    FOR_CELLS (other, others & draft->by_digit[draft_likeliest(draft, cell)] & ~cell_bit(cell))
        best =
            fmaxf(best, fmaxf(style_likeness(&draft->cells[cell].style, &draft->cells[other].style),
                              FLT_MIN));
    return best;
}

/* A digit with a twin is printed, however much its font looks like handwriting. */
static float odds_from_twin(const Draft *draft, int cell, Cells filled) {
    float least = draft_likeliest(draft, cell) == 1 ? TWIN_LIKENESS_OF_ONES : TWIN_LIKENESS;
    return -bounded(fmaxf(best_likeness(draft, cell, filled) - least, 0) * ODDS_PER_LIKENESS,
                    MOST_FROM_TWIN);
}

/* A digit unlike the grid's printed copies of it is not printed. On a blurred or crumpled page
 * the copies differ more among themselves, and this says less. */
static void weigh_unlikeness(const Draft *draft, Cells filled, Cells printed,
                             float odds[CELL_COUNT]) {
    const float tolerance = 4;
    float likenesses[CELL_COUNT], among_print[CELL_COUNT];
    int count = 0;
    FOR_CELLS (cell, filled) {
        likenesses[cell] = best_likeness(draft, cell, printed);
        if (likenesses[cell] > 0 && cells_has(printed, cell))
            among_print[count++] = likenesses[cell];
    }
    if (count == 0)
        return;
    float least = fminf(PRINT_LIKENESS, 1 - tolerance * (1 - median_of(among_print, count)));
    FOR_CELLS (cell, filled)
        if (likenesses[cell] > 0 && likenesses[cell] < least)
            odds[cell] +=
                bounded((least - likenesses[cell]) * ODDS_PER_LIKENESS / 2, MOST_FROM_UNLIKENESS);
}

static Cells printed_cells(Cells filled, const float hand_odds[CELL_COUNT], float limit) {
    Cells printed = 0;
    FOR_CELLS (cell, filled)
        printed |= hand_odds[cell] < limit ? cell_bit(cell) : 0;
    return printed;
}

/* Adds to each digit's own shape how well it matches the grid's print and its handwriting. */
static void weigh_consistency(const Draft *draft, Cells filled, const float shape_odds[CELL_COUNT],
                              float hand_odds[CELL_COUNT]) {
    Cells printed = printed_cells(filled, hand_odds, 0), written = filled & ~printed;
    if (cells_count(printed) < FEWEST_PRINTED)
        return;
    Manner print = manner_of(draft, printed), hand = print;
    if (cells_count(written) >= FEWEST_TO_FIT)
        hand = manner_of(draft, written);
    else
        for (int trait = 0; trait < MANNER_TRAITS; trait++)
            hand.spreads[trait] = fmaxf(SPREADS_OF_ANY_HAND[trait], print.spreads[trait]);
    /* A page without a word of handwriting is likelier than one with a digit or two. */
    float prior = logf((cells_count(written) + 1.0F) / cells_count(printed));
    FOR_CELLS (cell, filled) {
        const Style *style = &draft->cells[cell].style;
        hand_odds[cell] = shape_odds[cell] + fminf(prior, 0) +
                          bounded(fit_to(&hand, style) - fit_to(&print, style), MOST_FROM_TRAITS);
    }
    weigh_unlikeness(draft, filled, printed, hand_odds);
}

/* Where nothing is printed, the handwritten digits are the givens. */
static void take_as_copied(Draft *draft, Cells filled) {
    draft->written = filled;
    for (int cell = 0; cell < CELL_COUNT; cell++)
        draft->given_chances[cell] = SURE_GIVEN;
    if (split_inks(draft, filled) != filled)
        doubt_grid(draft->grid, "nothing looks printed, so one ink was taken for the givens");
    else if (cells_count(filled) > MOST_COPIED_GIVENS)
        doubt_grid(draft->grid, "nothing looks printed, so some givens may be the player's digits");
}

void split_layers(Draft *draft) {
    Cells filled = ALL_CELLS & ~draft->by_digit[0];
    float shape_odds[CELL_COUNT], hand_odds[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        shape_odds[cell] = bounded(draft->cells[cell].hand, MOST_FROM_SHAPE) +
                           (cells_has(filled, cell) ? odds_from_twin(draft, cell, filled) : 0);
        hand_odds[cell] = shape_odds[cell];
    }
    for (int round = 0; round < FITTING_ROUNDS; round++)
        weigh_consistency(draft, filled, shape_odds, hand_odds);
    Cells printed = printed_cells(filled, hand_odds, 0);
    if (cells_count(printed) < FEWEST_PRINTED && printed != filled) {
        take_as_copied(draft, filled);
        return;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++)
        draft->given_chances[cell] = 1 / (1 + expf(hand_odds[cell]));
    split_inks(draft, printed_cells(filled, hand_odds, SURELY_WRITTEN));
    split_papers(draft);
    draft->written = filled & ~printed;
}

#include "scan/layers.h"

#include <math.h>

#include "scan/inks.h"

enum {
    FEWEST_TO_FIT = 5,
    FEWEST_PRINTED = 12,   /* fewer cannot be the givens, even with some of them missed */
    MOST_COPIED_GIVENS = 45,
    FITTING_ROUNDS = 2,
};

/* Each kind of evidence is a logarithm of odds for handwriting, and none may settle it alone. */
static const float MOST_FROM_SHAPE = 7, MOST_FROM_TRAITS = 7, FROM_TWIN = -5;
/* No hand repeats a digit this exactly. */
static const float TWIN_LIKENESS = 0.965F;
static const float NEARLY_CERTAIN = 0.9999F;

/* How one source of digits looks, all over the grid. */
typedef struct Manner {
    float middles[TRAIT_COUNT], spreads[TRAIT_COUNT];
} Manner;

static const float LEAST_SPREADS[TRAIT_COUNT] = {0.1F, 0.07F, 0.08F, 0.06F, 0.08F};
static const float SPREADS_OF_ANY_HAND[TRAIT_COUNT] = {0.6F, 0.25F, 0.35F, 0.22F, 0.3F};

static float bounded(float value, float limit) {
    return fminf(fmaxf(value, -limit), limit);
}

static float median(float *values, int count) {
    sort_floats(values, count);
    return values[count / 2];
}

static Manner manner_of(const Draft *draft, Cells cells) {
    const float deviation_to_spread = 1.48F;
    Manner manner;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        float values[CELL_COUNT];
        int count = gather_trait(draft, cells, trait, values);
        manner.middles[trait] = median(values, count);
        for (int i = 0; i < count; i++)
            values[i] = fabsf(values[i] - manner.middles[trait]);
        manner.spreads[trait] =
            fmaxf(median(values, count) * deviation_to_spread, LEAST_SPREADS[trait]);
    }
    return manner;
}

/* The logarithm of Student's t density, whose long tails forgive a smudge or a patch of glare. */
static float fit_to(const Manner *manner, const Style *style) {
    const float freedom = 4;
    float fit = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        float distance = (style->traits[trait] - manner->middles[trait]) / manner->spreads[trait];
        fit -= logf(manner->spreads[trait]) +
               (freedom + 1) / 2 * log1pf(distance * distance / freedom);
    }
    return fit;
}

/* A bare stroke for 1 looks the same in any hand, so it has no twins. */
static bool has_twin(const Draft *draft, Cells filled, int cell) {
    int digit = draft_likeliest(draft, cell);
    FOR_CELLS(other, digit > 1 ? filled & ~cell_bit(cell) : 0)
        if (draft_likeliest(draft, other) == digit &&
            style_likeness(&draft->cells[cell].style, &draft->cells[other].style) >= TWIN_LIKENESS)
            return true;
    return false;
}

static Cells printed_cells(Cells filled, const float hand_odds[CELL_COUNT]) {
    Cells printed = 0;
    FOR_CELLS(cell, filled)
        printed |= hand_odds[cell] < 0 ? cell_bit(cell) : 0;
    return printed;
}

/* Adds to each digit's own shape how well it matches the grid's print and its handwriting. */
static void weigh_consistency(const Draft *draft, Cells filled, const float shape_odds[CELL_COUNT],
                              float hand_odds[CELL_COUNT]) {
    Cells printed = printed_cells(filled, hand_odds), written = filled & ~printed;
    if (cells_count(printed) < FEWEST_PRINTED)
        return;
    Manner print = manner_of(draft, printed), hand = print;
    if (cells_count(written) >= FEWEST_TO_FIT)
        hand = manner_of(draft, written);
    else
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            hand.spreads[trait] = fmaxf(SPREADS_OF_ANY_HAND[trait], print.spreads[trait]);
    /* A page without a word of handwriting is likelier than one with a digit or two. */
    float prior = logf((cells_count(written) + 1.0F) / cells_count(printed));
    FOR_CELLS(cell, filled) {
        const Style *style = &draft->cells[cell].style;
        hand_odds[cell] = shape_odds[cell] + fminf(prior, 0) +
                          bounded(fit_to(&hand, style) - fit_to(&print, style), MOST_FROM_TRAITS);
    }
}

/* Where nothing is printed, the handwritten digits are the givens. */
static void take_as_copied(Draft *draft, Cells filled) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        draft->given_chances[cell] = NEARLY_CERTAIN;
    if (split_inks(draft, filled) != filled)
        grid_add_doubt(draft->grid, "nothing looks printed, so one ink was taken for the givens");
    else if (cells_count(filled) > MOST_COPIED_GIVENS)
        grid_add_doubt(draft->grid, "nothing looks printed, so some givens may be the player's digits");
}

bool split_layers(Draft *draft) {
    Cells filled = draft_filled_cells(draft);
    float shape_odds[CELL_COUNT], hand_odds[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        shape_odds[cell] = bounded(draft->cells[cell].hand, MOST_FROM_SHAPE) +
                           (has_twin(draft, filled, cell) ? FROM_TWIN : 0);
        hand_odds[cell] = shape_odds[cell];
    }
    for (int round = 0; round < FITTING_ROUNDS; round++)
        weigh_consistency(draft, filled, shape_odds, hand_odds);
    Cells printed = printed_cells(filled, hand_odds);
    if (cells_count(printed) < FEWEST_PRINTED && printed != filled) {
        take_as_copied(draft, filled);
        return true;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++)
        draft->given_chances[cell] = 1 / (1 + expf(hand_odds[cell]));
    split_inks(draft, printed);
    return printed != filled;
}

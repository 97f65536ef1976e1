#include "scan/inks.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_INKS = 4 }; /* givens, entries, wrong entries, the selected digit */

/* When a trait parts the digits into two inks. Light and focus change darkness and thickness
 * across a photo, and some digits are heavier than others, so those need a cleaner break. */
typedef struct PartingRule {
    Trait trait;
    float least_difference; /* between the two means */
    float least_gap;        /* between the nearest two, in standard deviations within an ink */
    int fewest_digits;      /* different ones, on each side */
    float across_papers;    /* the least difference where the two sides lie on different paper */
} PartingRule;

static const PartingRule RULES[] = {
    {TRAIT_BLUENESS, 0.25F, 3, 1, 0.6F},
    {TRAIT_REDNESS, 0.22F, 3, 1, 0.5F},
    {TRAIT_DARKNESS, 0.2F, 4, 1, 0.6F},
    {TRAIT_THICKNESS, 0.15F, 2.5F, 4, 0.15F},
};
enum {
    SAME_PAPER = 2, /* in levels of brightness */
    OTHER_PAPER = 8,
    FEWEST_SHADED = 12,
    FEWEST_FOR_A_CLEAR_PARTING = 3,
};
/* A parting this many times its least gap is beyond doubt; one of only a digit or two, twice that. */
static const float CLEAR_PARTING = 1.5F;
static const float SURE_ENTRY = 0.0001F, UNSURE_ENTRY = 0.3F, UNSURE_GIVEN = 0.7F;

typedef struct Parting {
    Trait trait;
    Cells low, high;
    float clarity; /* the gap, in least gaps */
} Parting;

int gather_trait(const Draft *draft, Cells cells, int trait, float values[CELL_COUNT]) {
    int count = 0;
    FOR_CELLS(cell, cells)
        values[count++] = draft->cells[cell].style.traits[trait];
    return count;
}

void sort_floats(float *values, int count) {
    for (int i = 1; i < count; i++) {
        float value = values[i];
        int place = i;
        for (; place > 0 && values[place - 1] > value; place--)
            values[place] = values[place - 1];
        values[place] = value;
    }
}

static float mean_of(const float *values, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum / count;
}

static float variance_of(const float *values, int count) {
    float mean = mean_of(values, count), sum = 0;
    for (int i = 0; i < count; i++)
        sum += (values[i] - mean) * (values[i] - mean);
    return sum / count;
}

/* The gap before `values[cut]`, against the spread of the tighter side that could be the givens. */
static float gap_at(const float *values, int count, int cut) {
    const float least_spread = 0.02F;
    float low = cut >= FEWEST_GIVENS ? variance_of(values, cut) : INFINITY;
    float high = count - cut >= FEWEST_GIVENS ? variance_of(values + cut, count - cut) : INFINITY;
    return (values[cut] - values[cut - 1]) / fmaxf(sqrtf(fminf(low, high)), least_spread);
}

static int count_different_digits(const Draft *draft, Cells cells) {
    int count = 0;
    for (int digit = 1; digit <= 9; digit++)
        count += (cells & draft->by_digit[digit]) != 0;
    return count;
}

static int mean_paper(const Draft *draft, Cells cells) {
    int sum = 0, count = cells_count(cells);
    FOR_CELLS(cell, cells)
        sum += draft->cells[cell].paper;
    return count > 0 ? sum / count : 0;
}

/* A highlight or a shadow behind a digit shifts its traits somewhat. */
static bool is_another_ink(const Draft *draft, const Parting *parting, const PartingRule *rule,
                           float difference) {
    int paper_step = abs(mean_paper(draft, parting->low) - mean_paper(draft, parting->high));
    return difference >= (paper_step >= 2 * OTHER_PAPER ? rule->across_papers : rule->least_difference) &&
           count_different_digits(draft, parting->low) >= rule->fewest_digits &&
           count_different_digits(draft, parting->high) >= rule->fewest_digits;
}

static void find_clearer_parting(const Draft *draft, Cells cells, const PartingRule *rule, Parting *best) {
    float values[CELL_COUNT];
    int count = gather_trait(draft, cells, rule->trait, values);
    sort_floats(values, count);
    for (int cut = 1; cut < count; cut++) {
        Parting parting = {.trait = rule->trait, .clarity = gap_at(values, count, cut) / rule->least_gap};
        if (parting.clarity < 1 || parting.clarity <= best->clarity)
            continue;
        FOR_CELLS(cell, cells)
            if (draft->cells[cell].style.traits[rule->trait] < values[cut])
                parting.low |= cell_bit(cell);
        parting.high = cells & ~parting.low;
        if (is_another_ink(draft, &parting, rule, mean_of(values + cut, count - cut) - mean_of(values, cut)))
            *best = parting;
    }
}

static bool make_a_puzzle(const Draft *draft, Cells cells) {
    uint8_t digits[CELL_COUNT] = {0};
    FOR_CELLS(cell, cells)
        digits[cell] = (uint8_t)draft_likeliest(draft, cell);
    return cells_count(cells) >= FEWEST_GIVENS && count_solutions(digits, NULL) == 1;
}

/* Givens are the darker, the bolder, the less colourful and the more like print. */
static float prominence(const Draft *draft, Cells cells) {
    float sum = 0;
    FOR_CELLS(cell, cells) {
        const float *traits = draft->cells[cell].style.traits;
        sum += traits[TRAIT_DARKNESS] + traits[TRAIT_THICKNESS] -
               hypotf(traits[TRAIT_BLUENESS], traits[TRAIT_REDNESS]) / 2 + 2 * draft->given_chances[cell];
    }
    return cells_count(cells) >= FEWEST_GIVENS ? sum / cells_count(cells) : -INFINITY;
}

/* Both sides, if the givens are printed in two colours. */
static Cells side_of_givens(const Draft *draft, const Parting *parting) {
    bool low_first = prominence(draft, parting->low) > prominence(draft, parting->high);
    Cells first = low_first ? parting->low : parting->high;
    Cells second = low_first ? parting->high : parting->low;
    const Cells choices[] = {first, second, first | second};
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (make_a_puzzle(draft, choices[i]))
            return choices[i];
    return first;
}

static float chance_of_being_given(const Draft *draft, const Parting *parting, Cells entries) {
    int count = cells_count(entries);
    bool by_colour = parting->trait == TRAIT_BLUENESS || parting->trait == TRAIT_REDNESS;
    if (count < FEWEST_FOR_A_CLEAR_PARTING)
        return by_colour && parting->clarity >= 2 * CLEAR_PARTING ? SURE_ENTRY : UNSURE_GIVEN;
    /* Apps also colour every copy of the selected digit. */
    return parting->clarity >= CLEAR_PARTING && count_different_digits(draft, entries) > 1 ? SURE_ENTRY : UNSURE_ENTRY;
}

static void lower_given_chances(Draft *draft, Cells cells, float chance) {
    FOR_CELLS(cell, cells)
        draft->given_chances[cell] = fminf(draft->given_chances[cell], chance);
}

Cells split_inks(Draft *draft, Cells cells) {
    for (int ink = 1; ink < MOST_INKS; ink++) {
        Parting parting = {0};
        for (int i = 0; i < COUNT_OF(RULES); i++)
            find_clearer_parting(draft, cells, &RULES[i], &parting);
        Cells entries = parting.low ? cells & ~side_of_givens(draft, &parting) : 0;
        if (!entries)
            break;
        lower_given_chances(draft, entries, chance_of_being_given(draft, &parting, entries));
        cells &= ~entries;
    }
    return cells;
}

static Cells on_paper_like(const Draft *draft, int model, Cells cells, int tolerance) {
    Cells alike = 0;
    FOR_CELLS(cell, cells)
        if (abs(draft->cells[cell].paper - draft->cells[model].paper) <= tolerance)
            alike |= cell_bit(cell);
    return alike;
}

void split_papers(Draft *draft, Cells cells) {
    Cells blanks = draft->by_digit[0], plain = 0, alone = 0;
    bool has_shade = false;
    FOR_CELLS(cell, cells) {
        int alike = cells_count(on_paper_like(draft, cell, cells, SAME_PAPER));
        if (on_paper_like(draft, cell, blanks, SAME_PAPER))
            plain |= cell_bit(cell);
        else if (alike == 1)
            alone |= cell_bit(cell); /* the selected cell, whose colour hides its shade */
        has_shade |= alike >= FEWEST_SHADED && !on_paper_like(draft, cell, blanks, OTHER_PAPER);
    }
    if (has_shade && plain && make_a_puzzle(draft, cells & ~plain)) {
        lower_given_chances(draft, plain, SURE_ENTRY);
        lower_given_chances(draft, alone, UNSURE_GIVEN);
    }
}

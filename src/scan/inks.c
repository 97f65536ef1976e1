#include "scan/inks.h"

#include <math.h>

enum { MOST_INKS = 4 }; /* givens, entries, wrong entries, the selected digit */

/* When a trait parts the digits into two inks. Light and focus change darkness and thickness
 * across a photo, so those need a cleaner break than colour does. */
static const struct {
    Trait trait;
    float least_difference; /* between the two means */
    float least_gap;        /* between the nearest two, in standard deviations within the inks */
} PARTINGS[] = {
    {TRAIT_BLUENESS, 0.4F, 3},
    {TRAIT_REDNESS, 0.3F, 3},
    {TRAIT_DARKNESS, 0.2F, 4},
    {TRAIT_THICKNESS, 0.2F, 3},
};
/* A parting this many times its least gap is beyond doubt. */
static const float CLEAR_PARTING = 1.5F;
static const float SURE_ENTRY = 0.0001F, UNSURE_ENTRY = 0.3F;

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

static Parting clearest_parting(const Draft *draft, Cells cells) {
    Parting best = {0};
    for (int i = 0; i < COUNT_OF(PARTINGS); i++) {
        float values[CELL_COUNT];
        int count = gather_trait(draft, cells, PARTINGS[i].trait, values);
        sort_floats(values, count);
        for (int cut = 1; cut < count; cut++) {
            if (mean_of(values + cut, count - cut) - mean_of(values, cut) < PARTINGS[i].least_difference)
                continue;
            float clarity = gap_at(values, count, cut) / PARTINGS[i].least_gap;
            if (clarity <= best.clarity)
                continue;
            best = (Parting){.trait = PARTINGS[i].trait, .clarity = clarity};
            FOR_CELLS(cell, cells)
                best.low |= draft->cells[cell].style.traits[best.trait] < values[cut] ? cell_bit(cell) : 0;
            best.high = cells & ~best.low;
        }
    }
    return best;
}

static bool make_a_puzzle(const Draft *draft, Cells cells) {
    uint8_t digits[CELL_COUNT] = {0};
    FOR_CELLS(cell, cells)
        digits[cell] = (uint8_t)draft_likeliest(draft, cell);
    return cells_count(cells) >= FEWEST_GIVENS && count_solutions(digits, NULL) == 1;
}

/* Givens are the darker, the bolder and the less colourful. */
static float prominence(const Draft *draft, Cells cells) {
    float sum = 0;
    FOR_CELLS(cell, cells) {
        const float *traits = draft->cells[cell].style.traits;
        sum += traits[TRAIT_DARKNESS] + traits[TRAIT_THICKNESS] -
               hypotf(traits[TRAIT_BLUENESS], traits[TRAIT_REDNESS]) / 2;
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

/* Apps also colour every copy of the selected digit. */
static bool hold_one_digit(const Draft *draft, Cells cells) {
    Digits digits = 0;
    FOR_CELLS(cell, cells)
        digits |= digit_bit(draft_likeliest(draft, cell));
    return digits_count(digits) == 1 && cells_count(cells) > 1;
}

Cells split_inks(Draft *draft, Cells cells) {
    for (int ink = 1; ink < MOST_INKS; ink++) {
        Parting parting = clearest_parting(draft, cells);
        Cells entries = parting.clarity >= 1 ? cells & ~side_of_givens(draft, &parting) : 0;
        if (!entries)
            break;
        bool sure = parting.clarity >= CLEAR_PARTING && !hold_one_digit(draft, entries);
        FOR_CELLS(cell, entries)
            draft->given_chances[cell] = sure ? SURE_ENTRY : UNSURE_ENTRY;
        cells &= ~entries;
    }
    return cells;
}

#include "scan/givens.h"

#include <string.h>

#include "board/exact.h"
#include "ocr/tuning.h"
#include "scan/doubts.h"

enum {
    MOST_CHANGES = 96,  /* that are tried alone, for each split */
    MOST_COMBINED = 20, /* the cheapest of them */
    MOST_AT_ONCE = 3,
    MOST_TRIALS = 500, /* counts of solutions */
};

static const float WIDEST_MARGIN = TUNED_GIVEN_MARGIN + TUNED_WIDER_MARGIN;

typedef struct Change {
    int cell, value;
    float cost;
} Change;

typedef struct Changes {
    Change items[MOST_CHANGES]; /* the cheapest first */
    int count;
} Changes;

typedef struct Search {
    Rivals *rivals;
    bool classic;
    float best_cost;
    int trials_left;
    Split split;
    const Changes *changes;
    uint8_t givens[CELL_COUNT];
} Search;

static float chance_of(const Draft *draft, Split split, int cell, int value) {
    return value ? draft_given_chance(draft, split, cell) * draft->digits[cell][value]
                 : draft_entry_chance(draft, split, cell) + draft_blank_chance(draft, cell);
}

static Split cheapest_split(const GivensReading readings[SPLIT_COUNT]) {
    Split best = SPLIT_FIRST_GROUP;
    for (Split split = SPLIT_FIRST_GROUP; split < SPLIT_COUNT; split++)
        best = readings[split].cost < readings[best].cost ? split : best;
    return best;
}

static void take_cheapest(Draft *draft, const GivensReading readings[SPLIT_COUNT]) {
    draft->split = cheapest_split(readings);
    memcpy(draft->grid->position.givens, readings[draft->split].givens, CELL_COUNT);
    draft->grid->solutions = count_solutions(readings[draft->split].givens, draft->solution);
}

/* A split costs only its own chance. Were its unclear cells counted too, "all are givens" would win
 * just where the groups are hard to tell apart. */
static void read_by_looks(const Draft *draft, Rivals *rivals) {
    for (Split split = SPLIT_FIRST_GROUP; split < SPLIT_COUNT; split++) {
        GivensReading *reading = &rivals->by_looks[split];
        reading->cost = cost_of(draft->looks.splits[split]);
        for (int cell = 0; cell < CELL_COUNT; cell++)
            reading->givens[cell] = (uint8_t)(draft_given_chance(draft, split, cell) > 0.5F
                                                  ? draft_likeliest_digit(draft, cell)
                                                  : 0);
    }
}

void givens_take_by_looks(Draft *draft, Rivals *rivals) {
    read_by_looks(draft, rivals);
    take_cheapest(draft, rivals->by_looks);
}

/* On a grid that nobody has played, a given that clashes is a misprint unless it looks unlike the
 * rest. The model seldom rules out that it is a first, wrong entry. */
static Cells misprints(const Draft *draft, Split split, const uint8_t givens[CELL_COUNT]) {
    Cells cells = 0;
    if (draft_filled_cells(draft) == cells_with_digits(givens))
        FOR_CELLS (cell, clashing_cells(givens))
            cells |=
                draft_given_chance(draft, split, cell) > TUNED_LIKE_A_MISPRINT ? cell_bit(cell) : 0;
    return cells;
}

static void list_changes(const Draft *draft, Split split, const uint8_t givens[CELL_COUNT],
                         Changes *changes) {
    const float least_ratio = expf(-TUNED_DEAREST_CHANGE);
    Cells kept = misprints(draft, split, givens);
    changes->count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        float present = chance_of(draft, split, cell, givens[cell]);
        for (int value = cells_has(kept, cell) ? 1 : 0; value < VALUE_COUNT; value++) {
            float ratio = chance_of(draft, split, cell, value) / present;
            if (value == givens[cell] || !(ratio >= least_ratio))
                continue;
            Change change = {cell, value, fmaxf(cost_of(ratio), 0)}, *items = changes->items;
            if (changes->count == MOST_CHANGES && change.cost >= items[MOST_CHANGES - 1].cost)
                continue;
            int place = changes->count < MOST_CHANGES ? changes->count++ : MOST_CHANGES - 1;
            for (; place > 0 && items[place - 1].cost > change.cost; place--)
                items[place] = items[place - 1];
            items[place] = change;
        }
    }
}

/* What so many givens cost if they have one solution: 0 or less. */
static float cost_if_unique(int count) {
    return fmaxf(fminf((float)(count - TUNED_UNIQUE_BY_CHANCE), 0) * TUNED_BY_DESIGN,
                 -TUNED_MOST_BY_DESIGN);
}

static float cost_by_rules(Search *search, int count) {
    if (!search->classic)
        return 0;
    if (clashing_cells(search->givens))
        return TUNED_NO_SOLUTION;
    if (count < FEWEST_GIVENS)
        return TUNED_SEVERAL_SOLUTIONS;
    search->trials_left--;
    int solutions = count_solutions(search->givens, NULL);
    return solutions == 1 ? cost_if_unique(count)
           : solutions    ? TUNED_SEVERAL_SOLUTIONS
                          : TUNED_NO_SOLUTION;
}

static void try_reading(Search *search, float cost) {
    int count = cells_count(cells_with_digits(search->givens));
    if (cost + cost_if_unique(count) > search->best_cost + WIDEST_MARGIN)
        return;
    cost += cost_by_rules(search, count);
    search->best_cost = fminf(search->best_cost, cost);
    GivensReading *best = &search->rivals->best[search->split];
    if (cost < best->cost) {
        best->cost = cost;
        memcpy(best->givens, search->givens, CELL_COUNT);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        float *least = &search->rivals->costs[search->split][cell][search->givens[cell]];
        *least = cost < *least ? cost : *least;
    }
}

/* Tries every way to add `left` more of the changes from `first` to `end`, in cells not yet
 * `changed`. */
static void try_changes(Search *search, int first, int end, int left, Cells changed, float cost) {
    if (left == 0) {
        try_reading(search, cost);
        return;
    }
    for (int i = first; i < end && i < search->changes->count && search->trials_left > 0; i++) {
        const Change *change = &search->changes->items[i];
        if (cost + change->cost * left - TUNED_MOST_BY_DESIGN > search->best_cost + WIDEST_MARGIN)
            break;
        if (cells_has(changed, change->cell))
            continue;
        uint8_t before = search->givens[change->cell];
        search->givens[change->cell] = (uint8_t)change->value;
        try_changes(search, i + 1, end, left - 1, changed | cell_bit(change->cell),
                    cost + change->cost);
        search->givens[change->cell] = before;
    }
}

void givens_search(Draft *draft, bool classic, Rivals *rivals) {
    Changes changes[SPLIT_COUNT];
    read_by_looks(draft, rivals);
    for (Split split = SPLIT_FIRST_GROUP; split < SPLIT_COUNT; split++) {
        list_changes(draft, split, rivals->by_looks[split].givens, &changes[split]);
        rivals->best[split] = (GivensReading){.cost = INFINITY};
        for (int i = 0; i < CELL_COUNT * VALUE_COUNT; i++)
            rivals->costs[split][i / VALUE_COUNT][i % VALUE_COUNT] = INFINITY;
    }
    Search search = {
        .rivals = rivals, .classic = classic, .best_cost = INFINITY, .trials_left = MOST_TRIALS};
    Split first = cheapest_split(rivals->by_looks);
    for (int size = 0; size <= MOST_AT_ONCE; size++) {
        for (int turn = 0; turn < SPLIT_COUNT; turn++) {
            search.split = (Split)((first + turn) % SPLIT_COUNT);
            search.changes = &changes[search.split];
            const GivensReading *start = &rivals->by_looks[search.split];
            memcpy(search.givens, start->givens, CELL_COUNT);
            try_changes(&search, 0, size > 1 ? MOST_COMBINED : MOST_CHANGES, size, 0, start->cost);
        }
    }
    take_cheapest(draft, rivals->best);
}

/* ---- Doubts ---- */

static int digit_read(const Draft *draft, int cell) {
    return draft->grid->position.givens[cell] + draft->grid->position.entries[cell];
}

/* The digits that are givens in just one of the position and `givens`. */
static Cells cells_moved(const Draft *draft, const uint8_t givens[CELL_COUNT]) {
    const Position *position = &draft->grid->position;
    Cells read = cells_with_digits(position->givens);
    return (read ^ cells_with_digits(givens)) & (read | cells_with_digits(position->entries));
}

/* The digits that are likelier to be the player's, even if they were not read so. */
static Cells second_group(const Draft *draft) {
    const float *splits = draft->looks.splits;
    Split split = splits[SPLIT_FIRST_GROUP] >= splits[SPLIT_SECOND_GROUP] ? SPLIT_FIRST_GROUP
                                                                          : SPLIT_SECOND_GROUP;
    Cells cells = cells_with_digits(draft->grid->position.entries);
    for (int cell = 0; cell < CELL_COUNT && draft->split == SPLIT_NONE; cell++)
        if (draft_entry_chance(draft, split, cell) > draft_given_chance(draft, split, cell))
            cells |= cell_bit(cell);
    return cells;
}

static void doubt_repair_of(const Draft *draft, int cell, int by_looks) {
    int given = draft->grid->position.givens[cell], read = digit_read(draft, cell);
    int seen = by_looks ? by_looks : draft_seen(draft, cell);
    DoubtKind kind = read != seen ? DOUBT_REPAIRED_BY_RULES
                     : given      ? DOUBT_MADE_GIVEN
                                  : DOUBT_MADE_ENTRY;
    doubt_repair(draft->grid, cell, seen, read, kind);
}

static void doubt_rival(const Draft *draft, Split split, int cell, int value) {
    int given = draft->grid->position.givens[cell], read = digit_read(draft, cell);
    if (!value && draft_entry_chance(draft, split, cell) > draft_blank_chance(draft, cell))
        doubt_cell(draft->grid, cell, read, read, DOUBT_MAY_BE_ENTRY);
    else
        doubt_cell(draft->grid, cell, read, value,
                   read && !given ? DOUBT_MAY_BE_GIVEN : DOUBT_UNCLEAR);
}

void givens_doubt(const Draft *draft, const Rivals *rivals, float margin) {
    const uint8_t *givens = draft->grid->position.givens;
    float most = rivals->best[draft->split].cost + margin;
    Split seen = cheapest_split(rivals->by_looks);
    /* Another split is one question, if it would move several digits. The rules alone never settle
     * that against the looks. */
    const uint8_t *starts[SPLIT_COUNT];
    Cells at_stake = 0;
    for (Split split = SPLIT_FIRST_GROUP; split < SPLIT_COUNT; split++) {
        Cells moved = cells_moved(draft, rivals->by_looks[split].givens) &
                      (cells_with_digits(rivals->by_looks[split].givens) ^
                       cells_with_digits(rivals->by_looks[draft->split].givens));
        bool is_asked = (split == seen || rivals->best[split].cost < most) &&
                        cells_count(moved) >= TUNED_FEWEST_FOR_A_QUESTION;
        at_stake |= is_asked ? moved : 0;
        starts[split] = is_asked ? rivals->by_looks[split].givens : givens;
    }
    const uint8_t *by_looks = rivals->by_looks[starts[seen] == givens ? seen : draft->split].givens;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (givens[cell] != by_looks[cell])
            doubt_repair_of(draft, cell, by_looks[cell]);
        for (Split split = SPLIT_FIRST_GROUP; split < SPLIT_COUNT; split++)
            for (int value = 0; value < VALUE_COUNT; value++)
                if (rivals->costs[split][cell][value] < most && value != givens[cell] &&
                    value != starts[split][cell])
                    doubt_rival(draft, split, cell, value);
    }
    if (at_stake)
        doubt_which_colour(draft->grid, second_group(draft), at_stake);
}

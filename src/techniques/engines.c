#include "techniques/engines.h"

static Engine *const ENGINES[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FULL_HOUSE] = find_singles,
    [TECHNIQUE_HIDDEN_SINGLE] = find_singles,
    [TECHNIQUE_NAKED_SINGLE] = find_singles,
    [TECHNIQUE_POINTING] = find_intersections,
    [TECHNIQUE_BOX_LINE] = find_intersections,
    [TECHNIQUE_NAKED_PAIR] = find_naked_subsets,
    [TECHNIQUE_HIDDEN_PAIR] = find_hidden_subsets,
    [TECHNIQUE_NAKED_TRIPLE] = find_naked_subsets,
    [TECHNIQUE_HIDDEN_TRIPLE] = find_hidden_subsets,
    [TECHNIQUE_NAKED_QUAD] = find_naked_subsets,
    [TECHNIQUE_HIDDEN_QUAD] = find_hidden_subsets,
    [TECHNIQUE_FORCING_CHAIN] = find_cases,
    [TECHNIQUE_NISHIO] = find_cases,
    [TECHNIQUE_FORCING_NET] = find_cases,
};

void search_run(Search *search, Technique technique) {
    search->stopped = search->failed;
    if (!search->stopped && ENGINES[technique])
        ENGINES[technique](search, technique);
}

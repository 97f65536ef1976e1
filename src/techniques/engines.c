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
    [TECHNIQUE_SKYSCRAPER] = find_chains,
    [TECHNIQUE_TWO_STRING_KITE] = find_chains,
    [TECHNIQUE_TURBOT_FISH] = find_chains,
    [TECHNIQUE_EMPTY_RECTANGLE] = find_chains,
    [TECHNIQUE_W_WING] = find_chains,
    [TECHNIQUE_REMOTE_PAIR] = find_remote_pairs,
    [TECHNIQUE_X_CHAIN] = find_chains,
    [TECHNIQUE_XY_CHAIN] = find_chains,
    [TECHNIQUE_NICE_LOOP] = find_chains,
    [TECHNIQUE_AIC] = find_chains,
    [TECHNIQUE_GROUPED_AIC] = find_chains,
    [TECHNIQUE_ALS_XZ] = find_chains,
    [TECHNIQUE_ALS_XY_WING] = find_chains,
    [TECHNIQUE_ALS_CHAIN] = find_chains,
    [TECHNIQUE_DEATH_BLOSSOM] = find_death_blossoms,
    [TECHNIQUE_SUE_DE_COQ] = find_sue_de_coqs,
};

void search_run(Search *search, Technique technique) {
    search->stopped = search->failed;
    if (!search->stopped && ENGINES[technique])
        ENGINES[technique](search, technique);
}

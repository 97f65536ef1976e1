#include "solve/rater.h"

#include "solve/workspace.h"

typedef struct Rung {
    Technique technique;
    int direct_value; /* unless 0: only steps that leave a hidden single count, at this value */
} Rung;

static const Rung LADDER[] = {
    {TECHNIQUE_HIDDEN_SINGLE, 0}, {TECHNIQUE_POINTING, 17},    {TECHNIQUE_BOX_LINE, 19},
    {TECHNIQUE_HIDDEN_PAIR, 20},  {TECHNIQUE_NAKED_SINGLE, 0}, {TECHNIQUE_HIDDEN_TRIPLE, 25},
    {TECHNIQUE_POINTING, 0},      {TECHNIQUE_BOX_LINE, 0},     {TECHNIQUE_NAKED_PAIR, 0},
    {TECHNIQUE_X_WING, 0},        {TECHNIQUE_HIDDEN_PAIR, 0},  {TECHNIQUE_NAKED_TRIPLE, 0},
    {TECHNIQUE_SWORDFISH, 0},
};

enum {
    LOWEST_DIRECT_VALUE = 17,
    HIGHEST_REORDERED_VALUE = 40,
};

typedef struct Climb {
    const Rung *rung;
    Board board;
    int value;
    bool moved;
} Climb;

Rating rate_steps(const Steps *steps) {
    Rating rating = {0};
    for (int i = 0; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        rating.counts[step->technique]++;
        if (step->technique > rating.hardest)
            rating.hardest = step->technique;
        if (step->rating > rating.value)
            rating.value = step->rating;
    }
    return rating;
}

/* Where a direct step's single must lie: in a hidden set's own unit, or in another unit of the same
 * kind as an intersection's source. */
static Units direct_units(const Step *step) {
    Units units = 0;
    for (int digit = 1; digit <= 9; digit++)
        units |= step->premises.units[digit];
    if (step->technique == TECHNIQUE_POINTING)
        return ALL_BOXES;
    if (step->technique == TECHNIQUE_BOX_LINE)
        return units & ALL_ROWS ? ALL_ROWS : ALL_COLUMNS;
    return units;
}

/* Places the hidden single that the step leaves, if any, and forgets the eliminations. */
static bool place_directly(Board *board, const Step *step) {
    Board after = *board;
    step_apply(step, &after);
    for (int i = 0; i < step->eliminate.count; i++) {
        int digit = candidate_digit(step->eliminate.items[i]);
        FOR_UNITS (unit, direct_units(step) & units_of(candidate_cell(step->eliminate.items[i]))) {
            Cells places = after.places[digit] & UNIT_CELLS[unit];
            if (cells_count(places) == 1) {
                board_place(board, cells_first(places), digit);
                return true;
            }
        }
    }
    return false;
}

static bool take_rung(void *context, const Step *step) {
    Climb *climb = context;
    int direct_value = climb->rung->direct_value;
    if (!direct_value)
        step_apply(step, &climb->board);
    else if (!place_directly(&climb->board, step))
        return true;
    int value = direct_value ? direct_value : step->rating;
    if (value > climb->value)
        climb->value = value;
    climb->moved = true;
    return false;
}

/* Once naked singles are paid for, every single is free. */
static void fill_free_singles(Climb *climb) {
    if (climb->value < technique_info(TECHNIQUE_NAKED_SINGLE)->rating)
        return;
    Grid grid;
    grid_from_board(&grid, &climb->board);
    grid_fill_singles(&grid);
    grid_update_board(&grid, &climb->board);
}

int rate_in_scale_order(Solver *solver, const Board *start, Techniques allowed, int path_value) {
    if (path_value < LOWEST_DIRECT_VALUE || path_value > HIGHEST_REORDERED_VALUE)
        return path_value;
    Climb climb = {.board = *start};
    while (climb.board.open && climb.value < path_value) {
        search_set_board(&solver->search, &climb.board);
        climb.moved = false;
        for (int i = 0; i < COUNT_OF(LADDER) && !climb.moved; i++) {
            climb.rung = &LADDER[i];
            if (allowed & technique_bit(climb.rung->technique))
                solver_run(solver, climb.rung->technique, EFFORT_PATH, take_rung, &climb);
        }
        if (!climb.moved)
            return path_value;
        fill_free_singles(&climb);
    }
    return climb.value < path_value ? climb.value : path_value;
}

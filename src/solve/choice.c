#include "solve/choice.h"

#include "solve/workspace.h"

/* What makes one step better than another, most weighty first. */
typedef struct Merit {
    int rating;  /* lower is better */
    int open;    /* cells left once the singles that follow are filled; lower is better */
    int removed; /* higher is better */
    int length;  /* lower is better */
} Merit;

typedef struct Contest {
    Solver *solver;
    Grid grid;
    int ceiling;
    bool has_leader;
    Merit leader;
} Contest;

static bool is_better(Merit merit, Merit other) {
    if (merit.rating != other.rating)
        return merit.rating < other.rating;
    if (merit.open != other.open)
        return merit.open < other.open;
    if (merit.removed != other.removed)
        return merit.removed > other.removed;
    return merit.length < other.length;
}

static Merit merit_of(const Contest *contest, const Step *step) {
    Grid after = contest->grid;
    grid_apply_step(&after, step);
    grid_fill_singles(&after);
    return (Merit){step->rating > contest->ceiling ? step->rating : contest->ceiling,
                   cells_count(after.open), step->eliminate.count, step_length(step)};
}

static bool take_if_proved(Contest *contest, const Step *step) {
    Solver *solver = contest->solver;
    if (!solver_proves(solver, step, &solver->search.board))
        return false;
    contest->has_leader = solver_allocated(solver, step_copy(&solver->chosen, step));
    return true;
}

/* Singles lead to the same board in any order, and engines report the easiest first. */
static bool take_first(void *context, const Step *step) {
    return !take_if_proved(context, step);
}

static bool take_best(void *context, const Step *step) {
    Contest *contest = context;
    Merit merit = merit_of(contest, step);
    if ((!contest->has_leader || is_better(merit, contest->leader)) &&
        take_if_proved(contest, step))
        contest->leader = merit;
    return !contest->solver->search.failed;
}

bool choose_step(Solver *solver, const Board *board, Techniques allowed, int ceiling) {
    Contest contest = {.solver = solver, .ceiling = ceiling};
    if (allowed & ~SINGLE_TECHNIQUES)
        grid_from_board(&contest.grid, board);
    search_set_board(&solver->search, board);
    for (Technique technique = 0; allowed >> technique && !contest.has_leader; technique++)
        if (allowed & technique_bit(technique))
            solver_run(solver, technique, EFFORT_PATH,
                       technique_is_single(technique) ? take_first : take_best, &contest);
    return contest.has_leader && !solver->search.failed;
}

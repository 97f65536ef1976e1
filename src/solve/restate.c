#include "solve/restate.h"

#include "solve/workspace.h"
#include "step/check.h"

#include <string.h>

/* A set of candidates, by digit. */
typedef struct Spread {
    Cells cells[10];
} Spread;

typedef struct Rematch {
    Solver *solver;
    Step *step;
    bool found;
} Rematch;

/* The candidates of which the premises say that one must hold. */
static Spread premise_candidates(const Premises *premises, const Board *board) {
    Spread spread = {0};
    for (int digit = 1; digit <= 9; digit++)
        spread.cells[digit] =
            board->places[digit] & (premises->cells | cells_of_units(premises->units[digit]));
    return spread;
}

/* Those of the pattern's candidates that `digit` in `cell` would rule out. */
static Spread rivals_of(const Spread *pattern, int cell, int digit) {
    Spread rivals = {0};
    for (int other = 1; other <= 9; other++)
        rivals.cells[other] =
            pattern->cells[other] & (other == digit ? PEERS[cell] : cell_bit(cell));
    return rivals;
}

static bool has_several(const Spread *spread) {
    bool has_one = false;
    for (int digit = 1; digit <= 9; digit++) {
        Cells cells = spread->cells[digit];
        if (cells && (has_one || (cells & (cells - 1))))
            return true;
        has_one |= cells != 0;
    }
    return false;
}

static bool includes(const Spread *spread, const Spread *part) {
    for (int digit = 1; digit <= 9; digit++)
        if (part->cells[digit] & ~spread->cells[digit])
            return false;
    return true;
}

static bool premises_rule_out(const Step *step, const Board *board, Candidate candidate) {
    Step question = {.technique = step->technique, .premises = step->premises};
    question.eliminate.items = &candidate;
    question.eliminate.count = 1;
    return check_step(&question, board, NULL);
}

/* Finds the candidates that are back, and that the step's premises rule out. */
static bool find_gains(const Step *step, const Grid *found, const Board *board, Spread *gains) {
    Spread pattern = premise_candidates(&step->premises, board);
    bool any = false;
    for (int digit = 1; digit <= 9; digit++)
        FOR_CELLS (cell, board->places[digit] & ~(found->places[digit - 1] & found->open)) {
            Spread rivals = rivals_of(&pattern, cell, digit);
            if (has_several(&rivals) && premises_rule_out(step, board, candidate_of(cell, digit))) {
                gains->cells[digit] |= cell_bit(cell);
                any = true;
            }
        }
    return any;
}

static bool same_premises(const Premises *one, const Premises *other) {
    return one->cells == other->cells && memcmp(one->units, other->units, sizeof one->units) == 0 &&
           one->deadly.count == other->deadly.count;
}

static Spread eliminations_of(const Step *step) {
    Spread spread = {0};
    for (int i = 0; i < step->eliminate.count; i++) {
        Candidate gone = step->eliminate.items[i];
        spread.cells[candidate_digit(gone)] |= cell_bit(candidate_cell(gone));
    }
    return spread;
}

static bool take_same_pattern(void *context, const Step *fresh) {
    Rematch *rematch = context;
    Solver *solver = rematch->solver;
    if (!same_premises(&fresh->premises, &rematch->step->premises))
        return true;
    Spread before = eliminations_of(rematch->step);
    Spread after = eliminations_of(fresh);
    if (!includes(&after, &before) || !solver_proves(solver, fresh, &solver->search.board))
        return true;
    rematch->found = solver_allocated(solver, step_copy(rematch->step, fresh));
    return false;
}

/* Whether the candidate goes for the very reason that one of the step's own does, so that the same
 * sentences serve. */
static bool goes_likewise(const Step *step, const Spread *pattern, int cell, int digit) {
    Spread rivals = rivals_of(pattern, cell, digit);
    for (int i = 0; i < step->eliminate.count; i++) {
        Candidate gone = step->eliminate.items[i];
        Spread reasons = rivals_of(pattern, candidate_cell(gone), candidate_digit(gone));
        if (includes(&rivals, &reasons))
            return true;
    }
    return false;
}

static void add_like_gains(Step *step, const Board *board, const Spread *gains) {
    Spread pattern = premise_candidates(&step->premises, board);
    for (int digit = 1; digit <= 9; digit++)
        FOR_CELLS (cell, gains->cells[digit])
            if (goes_likewise(step, &pattern, cell, digit))
                step_eliminate(step, board, cell_bit(cell), digit_bit(digit));
}

bool restate_step(Solver *solver, Step *step, const Grid *found, const Board *board) {
    Spread gains = {0};
    if (step->proof.count > 0 || step->place.count > 0 || !find_gains(step, found, board, &gains))
        return false;
    int count = step->eliminate.count;
    Rematch rematch = {solver, step, false};
    search_set_board(&solver->search, board);
    solver_run(solver, step->technique, EFFORT_PATH, take_same_pattern, &rematch);
    /* A search within a budget need not come upon the same chain again. */
    if (!rematch.found)
        add_like_gains(step, board, &gains);
    return solver_allocated(solver, !step_failed(step)) && step->eliminate.count > count;
}

#include "techniques/cases/stages.h"

/* Counted in inferences, reasons included: each is one badge in the picture. */
enum {
    MOST_IN_ONE_PICTURE = 15,
    MOST_IN_A_STAGE = 11,
};

/* Where the run of inferences under one supposition, from `start` on, ends. */
static int run_end(const Proof *proof, int start) {
    int end = start + 1;
    while (end < proof->count && !inference_supposes(&proof->items[end]) &&
           proof->items[end - 1].kind != INFERENCE_CLASH)
        end++;
    return end;
}

/* Parts a run into stages of about equal size, never between a deduction and its reasons. */
static int number_run(Proof *proof, int start, int end, int stage) {
    int size = end - start, parts = (size + MOST_IN_A_STAGE - 1) / MOST_IN_A_STAGE;
    int last_part = -1;
    for (int i = start; i < end; i++) {
        if (proof->items[i].kind == INFERENCE_EXCLUDE)
            continue;
        int first = proof_first_reason(proof, i);
        int part = ((first + i) / 2 - start) * parts / size;
        stage += part != last_part;
        last_part = part;
        for (; first <= i; first++)
            proof->items[first].stage = (uint16_t)stage;
    }
    return stage;
}

static void number_stages(Proof *proof, bool separate) {
    int stage = 0;
    if (separate || proof->items[0].kind == INFERENCE_CASE) {
        for (int start = 0; start < proof->count; start = run_end(proof, start))
            stage = number_run(proof, start, run_end(proof, start), stage);
        return;
    }
    for (int i = 0; i < proof->count; i++) {
        proof->items[i].stage = (uint16_t)stage;
        stage += proof->items[i].kind != INFERENCE_EXCLUDE;
    }
}

static Node node_of(Candidate candidate) {
    return node_at(candidate_cell(candidate), candidate_digit(candidate));
}

static void mark(Figure *figure, Role role, Candidate candidate) {
    figure_mark(figure, role, cell_bit(candidate_cell(candidate)),
                digit_bit(candidate_digit(candidate)));
}

static void mark_options(Figure *figure, Role role, Rule rule, Options options) {
    figure_mark(figure, role, rule_cells(rule, options), rule_digits(rule, options));
}

static void mark_whole_rule(Figure *figure, Role role, Rule rule, const Board *board) {
    if (!rule_is_cell(rule))
        figure_tint_units(figure, role, unit_bit(rule_unit(rule)));
    mark_options(figure, role, rule, rule_options(rule, board));
}

static void mark_lock(Figure *figure, const Inference *lock) {
    mark_options(figure, ROLE_THIRD, lock->rules[0], lock->left);
    if (lock->rules[1] != lock->rules[0])
        mark_options(figure, ROLE_THIRD, lock->rules[1], lock->left);
}

/* A lock, or a candidate that an earlier stage refuted, is shown without an arrow. */
static void draw_reason(Figure *figure, const Proof *proof, const Inference *reason) {
    const Inference *cause = &proof->items[reason->cause];
    mark(figure, ROLE_SECOND, reason->candidate);
    if (cause->kind == INFERENCE_LOCK && cause->stage != reason->stage)
        mark_lock(figure, cause);
    if (!inference_fills(cause))
        return;
    if (cause->kind == INFERENCE_SINGLE && cause->stage != reason->stage && figure->separate_stages)
        mark(figure, ROLE_PATTERN, cause->candidate);
    figure_arrow(figure, LINK_WEAK, node_of(cause->candidate), node_of(reason->candidate));
}

static void draw_inference(Figure *figure, const Proof *proof, int index, const Board *board) {
    const Inference *line = &proof->items[index];
    switch (line->kind) {
    case INFERENCE_ASSUME:
    case INFERENCE_CASE:
        mark(figure, ROLE_ASSUMED, line->candidate);
        break;
    case INFERENCE_EXCLUDE:
        draw_reason(figure, proof, line);
        break;
    case INFERENCE_SINGLE:
        mark(figure, ROLE_PATTERN, line->candidate);
        for (int i = proof_first_reason(proof, index); i < index; i++)
            figure_arrow(figure, LINK_STRONG, node_of(proof->items[i].candidate),
                         node_of(line->candidate));
        break;
    case INFERENCE_LOCK:
        mark_lock(figure, line);
        break;
    case INFERENCE_CLASH:
        mark_whole_rule(figure, ROLE_CLASH, line->rules[0], board);
        break;
    }
}

/* What still stands at `index`: the open suppositions, and the digits that they have forced. */
static void mark_known(Figure *figure, const Proof *proof, int index, Role forced_role) {
    const Inference *line = &proof->items[index];
    Cells forced[10] = {0};
    int depth = line->depth - inference_supposes(line);
    while (depth > 0) {
        line--;
        if (line->depth != depth)
            continue;
        if (line->kind == INFERENCE_SINGLE)
            forced[candidate_digit(line->candidate)] |= cell_bit(candidate_cell(line->candidate));
        if (inference_supposes(line)) {
            mark(figure, ROLE_ASSUMED, line->candidate);
            depth--;
        }
    }
    for (int digit = 1; digit <= 9; digit++)
        figure_mark(figure, forced_role, forced[digit], digit_bit(digit));
}

static void draw_stages(Figure *figure, const Proof *proof, const Board *board) {
    for (int i = 0; i < proof->count; i++) {
        if (proof->items[i].stage > figure->stage) {
            figure_next_stage(figure);
            if (figure->separate_stages)
                mark_known(figure, proof, i, ROLE_COVER);
        }
        draw_inference(figure, proof, i, board);
    }
}

static void lay_out_contradiction(Step *step, const Board *board) {
    Figure *figure = &step->figure;
    const Proof *proof = &step->proof;
    const Inference *clash = &proof->items[proof->count - 1];
    if (figure->separate_stages) {
        mark_known(figure, proof, proof->count - 1, ROLE_PATTERN);
        for (int i = 1; i < proof->count; i++)
            if (proof->items[i].kind == INFERENCE_ASSUME && proof->items[i].depth == 2)
                mark(figure, ROLE_SECOND, proof->items[i].candidate);
        mark_whole_rule(figure, ROLE_CLASH, clash->rules[0], board);
        mark(figure, ROLE_ELIMINATE, clash->candidate);
    }
    draw_stages(figure, proof, board);
    figure_next_stage(figure);
    if (figure->separate_stages)
        mark_whole_rule(figure, ROLE_CLASH, clash->rules[0], board);
    step_eliminate(step, board, cell_bit(candidate_cell(clash->candidate)),
                   digit_bit(candidate_digit(clash->candidate)));
}

/* Places the digit that every case ends with, or removes what all their last digits rule out. */
static void conclude_cases(Step *step, const Board *board) {
    const Proof *proof = &step->proof;
    Candidate last = proof->items[proof->count - 1].candidate;
    Cells losers[10] = {0};
    bool same_end = true;
    for (int digit = 1; digit <= 9; digit++)
        losers[digit] = ALL_CELLS;
    for (int i = 0; i < proof->count; i++) {
        i = proof_case_end(proof, i);
        Candidate end = proof->items[i].candidate;
        same_end &= end == last;
        for (int digit = 1; digit <= 9; digit++)
            losers[digit] &= digit == candidate_digit(end) ? PEERS[candidate_cell(end)]
                                                           : cell_bit(candidate_cell(end));
    }
    if (same_end)
        step_place(step, candidate_cell(last), candidate_digit(last));
    for (int digit = 1; digit <= 9 && !same_end; digit++)
        step_eliminate(step, board, losers[digit], digit_bit(digit));
}

/* Each case's last digit, and what the cases conclude. */
static void draw_outcome(Step *step, const Board *board) {
    Figure *figure = &step->figure;
    const Proof *proof = &step->proof;
    for (int start = 0, end = 0; start < proof->count; start = end + 1) {
        end = proof_case_end(proof, start);
        Candidate last = proof->items[end].candidate;
        if (figure->separate_stages && end > start) {
            mark(figure, ROLE_PATTERN, last);
            figure_arrow(figure, LINK_GUIDE, node_of(proof->items[start].candidate), node_of(last));
        }
        if (step->eliminate.count > 0)
            figure_arrow(figure, LINK_WEAK, node_of(last), node_of(step->eliminate.items[0]));
    }
    if (!figure->separate_stages)
        return;
    mark_whole_rule(figure, ROLE_ASSUMED, proof->items[0].rules[0], board);
    for (int i = 0; i < step->place.count; i++)
        mark(figure, ROLE_PLACE, step->place.items[i]);
    for (int i = 0; i < step->eliminate.count; i++)
        mark(figure, ROLE_ELIMINATE, step->eliminate.items[i]);
}

static void lay_out_cases(Step *step, const Board *board) {
    Figure *figure = &step->figure;
    if (figure->separate_stages) {
        conclude_cases(step, board);
        draw_outcome(step, board);
    } else {
        mark_whole_rule(figure, ROLE_ASSUMED, step->proof.items[0].rules[0], board);
    }
    draw_stages(figure, &step->proof, board);
    figure_next_stage(figure);
    if (!figure->separate_stages)
        conclude_cases(step, board);
    draw_outcome(step, board);
}

void stages_lay_out(Step *step, const Board *board) {
    Proof *proof = &step->proof;
    step->figure.separate_stages = proof->count > MOST_IN_ONE_PICTURE || proof_depth(proof) > 1;
    number_stages(proof, step->figure.separate_stages);
    if (proof->items[0].kind == INFERENCE_CASE)
        lay_out_cases(step, board);
    else
        lay_out_contradiction(step, board);
}

#include "techniques/cases/nesting.h"

#include "techniques/cases/locks.h"
#include "techniques/cases/probe.h"
#include "techniques/cases/shortlist.h"
#include "techniques/cases/transcript.h"

enum {
    NESTED_WEIGHT = 3,
    MOST_COMPARED = 12, /* inner suppositions weighed against each other */
    GAIN_PER_CANDIDATE = 4,
    GAIN_OF_A_CLASH = 4000,
    BASE_LENGTH = 4, /* what any inner supposition costs the reader */
};

static int refute(Prover *prover, World *world, int depth);

/* Supposes the candidate in a copy of the world, and returns the clash that singles reach. */
static int refute_by_singles(Prover *prover, const World *world, Candidate candidate) {
    World inner = *world;
    prover_assume(prover, &inner, candidate);
    return prover_follow_singles(prover, &inner, NO_LIMIT);
}

static void remove_refuted(Prover *prover, World *world, int clash) {
    prover_weigh(prover, world, clash, NESTED_WEIGHT);
    prover_remove(prover, world, prover->facts.items[clash].candidate, clash);
}

/* What removing the candidate would bring, for each inference of its refutation. */
static int merit(Prover *prover, const World *world, Candidate candidate) {
    int first_fact = prover->facts.count;
    int clash = refute_by_singles(prover, world, candidate);
    int result = -1;
    if (clash != NO_FACT) {
        int length =
            BASE_LENGTH + cells_count(prover->facts.items[clash].support & ~world->support);
        World after = *world;
        remove_refuted(prover, &after, clash);
        int gain = prover_follow_singles(prover, &after, NO_LIMIT) != NO_FACT
                       ? GAIN_OF_A_CLASH
                       : GAIN_PER_CANDIDATE * (world->candidate_count - after.candidate_count);
        result = 100 * (gain + shortlist_tightening(prover, world, candidate)) / length;
    }
    prover_forget(prover, first_fact);
    return result;
}

/* Takes from the list the candidate whose rules have the fewest options. */
static Candidate take_tightest(const Prover *prover, const World *world, CandidateList *list) {
    int best = 0, most = -1;
    for (int i = 0; i < list->count; i++) {
        int tightening = shortlist_tightening(prover, world, list->items[i]);
        if (tightening > most) {
            most = tightening;
            best = i;
        }
    }
    Candidate taken = list->items[best];
    list->items[best] = list->items[--list->count];
    return taken;
}

/* Refutes the most useful of the candidates that singles refute. */
static int refute_best_by_singles(Prover *prover, const World *world) {
    CandidateList refuted;
    probe_world(prover, world, &refuted);
    Candidate best = 0;
    int most = -1;
    for (int i = 0; i < MOST_COMPARED && refuted.count > 0; i++) {
        Candidate candidate = take_tightest(prover, world, &refuted);
        int value = merit(prover, world, candidate);
        if (value > most) {
            most = value;
            best = candidate;
        }
    }
    return most < 0 ? NO_FACT : refute_by_singles(prover, world, best);
}

static int refute_tightest(Prover *prover, const World *world, int depth) {
    CandidateList candidates;
    world_candidates(world, &candidates);
    if (candidates.count == 0)
        return NO_FACT;
    World inner = *world;
    prover_assume(prover, &inner, take_tightest(prover, world, &candidates));
    return refute(prover, &inner, depth);
}

/* `depth` counts the world's own supposition. */
static int refute(Prover *prover, World *world, int depth) {
    for (;;) {
        int clash = prover_follow(prover, world, NO_LIMIT);
        if (clash != NO_FACT || prover_failed(prover))
            return clash;
        clash = refute_best_by_singles(prover, world);
        if (clash == NO_FACT && depth > 2)
            clash = refute_tightest(prover, world, depth - 1);
        if (clash == NO_FACT)
            return NO_FACT;
        remove_refuted(prover, world, clash);
    }
}

bool nesting_refute(Prover *prover, Candidate candidate, int depth, Proof *proof) {
    World world;
    prover_suppose(prover, &world, candidate);
    int clash = refute(prover, &world, depth);
    if (clash != NO_FACT)
        transcribe_contradiction(prover, clash, proof);
    return clash != NO_FACT;
}

/* Follows the proof's plan again, without its inner supposition at line `skipped`. */
static int refute_without(Prover *prover, const Proof *proof, int skipped) {
    World world;
    prover_suppose(prover, &world, proof->items[0].candidate);
    int clash = prover_follow(prover, &world, NO_LIMIT);
    for (bool moved = true; moved;) {
        moved = false;
        for (int i = 1; i < proof->count && clash == NO_FACT; i++) {
            const Inference *line = &proof->items[i];
            if (line->kind != INFERENCE_ASSUME || i == skipped ||
                !world_allows(&world, prover->table, line->candidate))
                continue;
            int inner = refute_by_singles(prover, &world, line->candidate);
            if (inner == NO_FACT)
                continue;
            remove_refuted(prover, &world, inner);
            clash = prover_follow(prover, &world, NO_LIMIT);
            moved = true;
        }
    }
    return clash;
}

void nesting_shorten(Prover *prover, Proof *proof) {
    Proof shorter = {0};
    for (int i = proof->count - 1; i > 0; i--) {
        if (i >= proof->count || proof->items[i].kind != INFERENCE_ASSUME)
            continue;
        int clash = refute_without(prover, proof, i);
        if (clash == NO_FACT)
            continue;
        transcribe_contradiction(prover, clash, &shorter);
        if (shorter.failed || proof_length(&shorter) < proof_length(proof))
            LIST_COPY(*proof, shorter);
    }
    LIST_FREE(shorter);
}

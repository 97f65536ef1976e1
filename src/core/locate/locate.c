#include "locate/locate.h"

#include "locate/hypothesis.h"
#include "locate/margins.h"
#include "locate/seeds.h"
#include "locate/stages.h"

enum {
    /* The usual level of the pyramid is the first with no more pixels than this. */
    USUAL_PIXELS = 600 * 1000,
    /* Sides of cells that one attempt may look at in vain. A grid takes under a thousand. */
    MOST_WASTED_WORK = 12000,
    POLARITIES = 2,
    /* Seeds of one size that may fail in one place: in one attempt, and in all. */
    MOST_FAILURES = 2,
    MOST_FAILURES_EVER = 6,
};

static const float FINAL_FIT = 0.95F, FINAL_FIT_IF_PLAIN = 0.88F;

typedef struct Attempt {
    int level; /* from the usual one; higher is smaller */
    StrokeTest strokes;
    /* It is skipped once convincing grids cover this share of the picture. */
    float needless_at;
} Attempt;

/* Quickest and likeliest first. */
static const Attempt ATTEMPTS[] = {
    {1, {DARK_ON_LIGHT, 3, 6, false}, 1},
    {0, {DARK_ON_LIGHT, 4, 8, false}, 0.45F},
    {0, {LIGHT_ON_DARK, 4, 6, false}, 0.3F},  /* dark themes, and gaps between tiles */
    {0, {DARK_ON_LIGHT, 8, 40, false}, 0.2F}, /* heavy lines alone, on grainy paper */
    {1, {DARK_ON_LIGHT, 1, 2, false}, 0.2F},  /* faint lines */
    {1, {LIGHT_ON_DARK, 1, 2, false}, 0.15F},
    {0, {DARK_ON_LIGHT, 4, 8, true}, 0.15F}, /* shades with no lines */
    {1, {DARK_ON_LIGHT, 1, 2, true}, 0.1F},
    {2, {DARK_ON_LIGHT, 2, 4, false}, 0.15F},  /* thick, blurred or dotted lines */
    {-1, {DARK_ON_LIGHT, 5, 12, false}, 0.1F}, /* small grids */
    {-1, {LIGHT_ON_DARK, 5, 8, false}, 0.05F},
    {-2, {DARK_ON_LIGHT, 6, 20, false}, 0.02F},
};

typedef LIST(GridHypothesis) Hypotheses;

typedef struct Search {
    Pyramid pyramid;
    const StageViewer *viewer;
    Seeds seeds;
    Hypotheses grids, failures[POLARITIES];
    RankedLookalike other;
    Polarity polarity; /* of the first grid */
    /* In the margins, among other print, only a grid that is beyond question counts. */
    bool is_in_margins;
} Search;

static bool is_beyond_question(const GridHypothesis *hypothesis) {
    return hypothesis->grid.convincing && hypothesis->has_digits;
}

/* On squared paper, doubtful grids of very different sizes are both left for the digits to judge.
 */
static bool compete(const GridHypothesis *one, const GridHypothesis *other) {
    const float unlike_areas = 3;
    float ratio = quad_area(&one->outline) / quad_area(&other->outline);
    if (!is_beyond_question(ratio > 1 ? one : other) &&
        (ratio > unlike_areas || ratio < 1 / unlike_areas))
        return false;
    return quad_contains(&one->outline, quad_middle(&other->outline)) ||
           quad_contains(&other->outline, quad_middle(&one->outline));
}

/* A mesh that saw two possible places knows more than one that stopped short and saw one. */
static float merit_of(const GridHypothesis *hypothesis) {
    const float convincing_worth = 0.1F, rival_worth = 0.12F, boxes_worth = 0.1F,
                digits_worth = 0.2F;
    const LocatedGrid *grid = &hypothesis->grid;
    return hypothesis->merit + convincing_worth * grid->convincing +
           rival_worth * hypothesis->has_rival + boxes_worth * grid->boxes +
           digits_worth * hypothesis->has_digits;
}

/* No other seed would do better. */
static bool is_final(const GridHypothesis *hypothesis) {
    const LocatedGrid *grid = &hypothesis->grid;
    bool is_plain = hypothesis->has_digits && grid->boxes >= PLAIN_BOXES && grid->cut_cells == 0;
    return hypothesis->is_grid && grid->convincing &&
           grid->fit >= (is_plain ? FINAL_FIT_IF_PLAIN : FINAL_FIT);
}

/* Keeps the better of grids that compete for one place. */
static void add_grid(Hypotheses *grids, const GridHypothesis *grid) {
    for (int i = 0; i < grids->count; i++)
        if (compete(&grids->items[i], grid) && merit_of(&grids->items[i]) >= merit_of(grid))
            return;
    int kept = 0;
    for (int i = 0; i < grids->count; i++)
        if (!compete(&grids->items[i], grid))
            grids->items[kept++] = grids->items[i];
    grids->count = kept;
    LIST_ADD(*grids, *grid);
}

static bool is_in_final_grid(const Search *search, const Quad *seed) {
    for (int i = 0; i < search->grids.count; i++) {
        const GridHypothesis *found = &search->grids.items[i];
        if (is_final(found) && quad_contains(&found->outline, quad_middle(seed)))
            return true;
    }
    return false;
}

/* The failures from `first` on that this seed would probably repeat. */
static int count_like_failures(const Hypotheses *failures, int first, const Quad *seed) {
    const float like_size = 1.5F;
    float size = sqrtf(quad_area(seed));
    Point middle = quad_middle(seed);
    int count = 0;
    for (int i = first; i < failures->count; i++) {
        const GridHypothesis *failure = &failures->items[i];
        if (size * like_size > failure->seed_size && size < failure->seed_size * like_size &&
            quad_contains(&failure->outline, middle))
            count += failure->is_repeated ? MOST_FAILURES_EVER : 1;
    }
    return count;
}

/* Two seeds that grew to the same thing leave little hope for a third: too little, once there is a
 * grid to show. */
static bool is_repeated(const Hypotheses *failures, const GridHypothesis *failure) {
    const float least_growth = 2, slack = 0.3F;
    if (failure->is_grid || sqrtf(quad_area(&failure->outline)) < least_growth * failure->seed_size)
        return false;
    for (int i = 0; i < failures->count; i++) {
        bool is_same = true;
        for (int corner = 0; corner < 4; corner++)
            is_same &=
                point_distance(failures->items[i].outline.corners[corner],
                               failure->outline.corners[corner]) < slack * failure->seed_size;
        if (is_same)
            return true;
    }
    return false;
}

static void try_seeds(Search *search, Polarity polarity) {
    Hypotheses *failures = &search->failures[polarity];
    int wasted_work = 0, earlier_failures = failures->count;
    for (int i = 0; i < search->seeds.count; i++) {
        const Quad *seed = &search->seeds.items[i].quad;
        if (wasted_work > MOST_WASTED_WORK)
            return;
        if (is_in_final_grid(search, seed) ||
            count_like_failures(failures, earlier_failures, seed) >= MOST_FAILURES ||
            count_like_failures(failures, 0, seed) >= MOST_FAILURES_EVER)
            continue;
        Tracer tracer = {.pyramid = &search->pyramid, .polarity = polarity};
        GridHypothesis hypothesis = hypothesis_from_seed(&tracer, seed);
        int count_before = search->grids.count;
        if (count_before == 0)
            search->polarity = polarity;
        if (hypothesis.is_grid && (!search->is_in_margins || is_beyond_question(&hypothesis)))
            add_grid(&search->grids, &hypothesis);
        else if (hypothesis.other.prominence > search->other.prominence)
            search->other = hypothesis.other;
        if (search->grids.count <= count_before)
            wasted_work += tracer.work;
        hypothesis.is_repeated = count_before > 0 && is_repeated(failures, &hypothesis);
        if (!is_final(&hypothesis))
            LIST_ADD(*failures, hypothesis);
    }
}

static bool make_attempt(Search *search, int number, int level) {
    const Attempt *attempt = &ATTEMPTS[number];
    float scale = (float)(1 << level);
    Picture strokes = {0};
    bool seeded = filter_strokes(&search->pyramid.levels[level], attempt->strokes,
                                 best_instructions(), &strokes) &&
                  seeds_find(&strokes, scale, &search->seeds) &&
                  stages_show_seeds(search->viewer, number, &strokes, scale, &search->seeds);
    picture_free(&strokes);
    if (seeded)
        try_seeds(search, attempt->strokes.polarity);
    return seeded && !search->grids.failed && !search->failures[attempt->strokes.polarity].failed;
}

static float pixels_in(const Picture *picture) {
    return (float)picture->width * picture->height;
}

static float covered_share(const Search *search) {
    float area = 0;
    for (int i = 0; i < search->grids.count; i++)
        if (is_final(&search->grids.items[i]))
            area += quad_area(&search->grids.items[i].outline);
    return area / pixels_in(&search->pyramid.levels[0]);
}

static bool make_attempts(Search *search) {
    const Pyramid *pyramid = &search->pyramid;
    int usual = 0;
    while (usual + 1 < pyramid->count && pixels_in(&pyramid->levels[usual]) > USUAL_PIXELS)
        usual++;
    for (int number = 0; number < COUNT_OF(ATTEMPTS); number++) {
        int level = usual + ATTEMPTS[number].level;
        if (level >= 0 && level < pyramid->count &&
            covered_share(search) < ATTEMPTS[number].needless_at &&
            !make_attempt(search, number, level))
            return false;
    }
    return true;
}

/* The attempts stop once grids cover enough of the picture, and so may miss far smaller ones. */
static bool search_margins(Search *search) {
    LIST(Quad) outlines = {0};
    for (int i = 0; i < search->grids.count; i++)
        if (search->grids.items[i].grid.convincing)
            LIST_ADD(outlines, search->grids.items[i].outline);
    if (outlines.count == 0)
        return !outlines.failed;
    bool seeded =
        !outlines.failed && margins_find_seeds(&search->pyramid, search->polarity, outlines.items,
                                               outlines.count, &search->seeds);
    LIST_FREE(outlines);
    search->is_in_margins = true;
    if (seeded)
        try_seeds(search, search->polarity);
    return seeded && !search->grids.failed;
}

static bool report(const Search *search, Findings *findings) {
    int count = search->grids.count;
    findings->other = search->other.lookalike;
    if (count == 0)
        return true;
    Lattice *lattices = malloc((size_t)count * sizeof *lattices);
    int *order = malloc((size_t)count * sizeof *order);
    bool has_room = lattices && order;
    for (int i = 0; has_room && i < count; i++)
        lattices[i] = search->grids.items[i].grid.lattice;
    if (has_room)
        lattice_reading_order(lattices, count, order);
    for (int i = 0; has_room && i < count; i++) {
        const GridHypothesis *found = &search->grids.items[order[i]];
        LIST_ADD(findings->grids, found->grid);
        if (found->has_rival)
            LIST_ADD(findings->grids, found->rival);
    }
    free(lattices);
    free(order);
    return has_room && !findings->grids.failed;
}

bool locate_grids(const Picture *picture, const StageViewer *viewer, Findings *findings,
                  Error *error) {
    Search search = {.viewer = viewer && viewer->show ? viewer : NULL};
    LIST_CLEAR(findings->grids);
    bool done = pyramid_build(&search.pyramid, picture) && make_attempts(&search) &&
                search_margins(&search) && report(&search, findings) &&
                stages_show_grids(search.viewer, &search.pyramid.levels[0], findings);
    pyramid_free(&search.pyramid);
    LIST_FREE(search.seeds);
    LIST_FREE(search.grids);
    for (int polarity = 0; polarity < POLARITIES; polarity++)
        LIST_FREE(search.failures[polarity]);
    return done || fail_out_of_memory(error);
}

void findings_free(Findings *findings) {
    LIST_FREE(findings->grids);
}

#include "locate/locate.h"

#include "locate/candidate.h"
#include "locate/seeds.h"
#include "locate/stages.h"

enum {
    /* The usual level of the pyramid is the first with no more pixels than this. */
    USUAL_PIXELS = 600 * 1000,
    /* Sides of cells that one attempt may look at in vain. A grid takes under a thousand. */
    MOST_VAIN_WORK = 12000,
    MOST_GRIDS = 64,
    /* Seeds of one size that may fail in one place, in one attempt. */
    MOST_FAILURES = 2,
};

typedef struct Attempt {
    int level; /* from the usual one; higher is smaller */
    StrokeTest strokes;
    /* It is skipped once convincing grids cover this share of the picture. */
    float needless_at;
} Attempt;

/* Quickest and likeliest first. */
static const Attempt ATTEMPTS[] = {
    {1, {DARK_ON_LIGHT, 3, 6}, 1},      {0, {DARK_ON_LIGHT, 4, 8}, 0.45F},
    {0, {LIGHT_ON_DARK, 4, 6}, 0.3F},   {0, {DARK_ON_LIGHT, 8, 40}, 0.2F},
    {1, {DARK_ON_LIGHT, 1, 2}, 0.2F},   {1, {LIGHT_ON_DARK, 1, 2}, 0.15F},
    {2, {DARK_ON_LIGHT, 2, 4}, 0.15F},  {-1, {DARK_ON_LIGHT, 5, 12}, 0.1F},
    {-1, {LIGHT_ON_DARK, 5, 8}, 0.05F}, {-2, {DARK_ON_LIGHT, 6, 20}, 0.02F},
};

typedef LIST(Candidate) Candidates;

typedef struct Search {
    Pyramid pyramid;
    const StageViewer *viewer;
    Seeds seeds;
    Candidates grids, failures;
    /* The failure that says most about the picture. */
    Candidate other;
} Search;

static bool overlap(const Candidate *one, const Candidate *other) {
    return quad_contains(&one->outline, quad_middle(&other->outline)) ||
           quad_contains(&other->outline, quad_middle(&one->outline));
}

static float merit_of(const Candidate *candidate) {
    const LocatedGrid *grid = &candidate->grid;
    return grid->convincing + grid->fit + grid->boxes / 4;
}

/* Keeps the better of grids that overlap. */
static void add_grid(Candidates *grids, const Candidate *grid) {
    for (int i = 0; i < grids->count; i++)
        if (overlap(&grids->items[i], grid) && merit_of(&grids->items[i]) >= merit_of(grid))
            return;
    int kept = 0;
    for (int i = 0; i < grids->count; i++)
        if (!overlap(&grids->items[i], grid))
            grids->items[kept++] = grids->items[i];
    grids->count = kept;
    LIST_ADD(*grids, *grid);
}

static bool is_worth_trying(const Search *search, const Quad *seed) {
    const float like_size = 1.5F;
    Point middle = quad_middle(seed);
    float size = sqrtf(quad_area(seed));
    for (int i = 0; i < search->grids.count; i++) {
        const Candidate *found = &search->grids.items[i];
        if (found->grid.convincing && quad_contains(&found->outline, middle))
            return false;
    }
    int failures = 0;
    for (int i = 0; i < search->failures.count; i++) {
        const Candidate *failure = &search->failures.items[i];
        failures += size * like_size > failure->cell_size &&
                    size < failure->cell_size * like_size &&
                    quad_contains(&failure->outline, middle);
    }
    return failures < MOST_FAILURES;
}

static float prominence_of(const Candidate *candidate) {
    return candidate->sighting.kind == SIGHTING_NOTHING ? 0 : quad_area(&candidate->outline);
}

static void try_seeds(Search *search, Polarity polarity) {
    int vain_work = 0;
    LIST_CLEAR(search->failures);
    for (int i = 0; i < search->seeds.count; i++) {
        const Quad *seed = &search->seeds.items[i].quad;
        if (vain_work > MOST_VAIN_WORK || search->grids.count >= MOST_GRIDS)
            return;
        if (!is_worth_trying(search, seed))
            continue;
        Tracer tracer = {&search->pyramid, polarity, 0};
        Candidate candidate = candidate_from_seed(&tracer, seed);
        int count_before = search->grids.count;
        if (candidate.is_grid)
            add_grid(&search->grids, &candidate);
        else if (prominence_of(&candidate) > prominence_of(&search->other))
            search->other = candidate;
        if (search->grids.count <= count_before)
            vain_work += tracer.work;
        if (!candidate.is_grid || !candidate.grid.convincing)
            LIST_ADD(search->failures, candidate);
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
    return seeded && !search->grids.failed && !search->failures.failed;
}

static float pixels_in(const Picture *picture) {
    return (float)picture->width * picture->height;
}

static float covered_share(const Search *search) {
    float area = 0;
    for (int i = 0; i < search->grids.count; i++)
        if (search->grids.items[i].grid.convincing)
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

static bool report(const Search *search, Findings *findings) {
    Lattice lattices[MOST_GRIDS];
    int order[MOST_GRIDS], count = search->grids.count;
    findings->other = search->other.sighting;
    for (int i = 0; i < count; i++)
        lattices[i] = search->grids.items[i].grid.lattice;
    if (count > 0)
        lattice_reading_order(lattices, count, order);
    for (int i = 0; i < count; i++)
        LIST_ADD(findings->grids, search->grids.items[order[i]].grid);
    return !findings->grids.failed;
}

bool locate_grids(const Picture *picture, const StageViewer *viewer, Findings *findings,
                  Error *error) {
    Search search = {.viewer = viewer && viewer->show ? viewer : NULL};
    *findings = (Findings){0};
    bool done = pyramid_build(&search.pyramid, picture) && make_attempts(&search) &&
                report(&search, findings) &&
                stages_show_grids(search.viewer, &search.pyramid.levels[0], findings);
    pyramid_free(&search.pyramid);
    LIST_FREE(search.seeds);
    LIST_FREE(search.grids);
    LIST_FREE(search.failures);
    if (!done)
        findings_free(findings);
    return done || fail_out_of_memory(error);
}

void findings_free(Findings *findings) {
    LIST_FREE(findings->grids);
}

bool locate_fail_no_grid(const Sighting *other, Error *error) {
    const char *start = "no sudoku grid found";
    switch (other->kind) {
    case SIGHTING_CUT_OFF:
        return fail(error, "%s: a grid is cut off by the edge of the picture", start);
    case SIGHTING_OTHER_SIZE:
        return fail(error, "%s: this is a %d×%d grid, and only 9×9 ones are read", start,
                    other->rows, other->columns);
    case SIGHTING_CROSSWORD:
        return fail(error, "%s: this looks like a crossword", start);
    case SIGHTING_TABLE:
        return fail(error, "%s: this looks like a table of %d rows and %d columns", start,
                    other->rows, other->columns);
    default:
        return fail(error, "%s in the picture", start);
    }
}

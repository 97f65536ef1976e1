#include "locate/hypothesis.h"

#include "locate/contents.h"
#include "locate/grow.h"
#include "locate/refine.h"

enum {
    SMALLEST_CELL = 7,
    SMALLEST_DIGIT_CELL = 16,
    /* Growth may stop this many cells short, at faint rows, and the margins make it up. */
    FEWEST_GROWN = LATTICE_CELLS - 2,
    /* With more than this, the seed was a cell and not a box. */
    MOST_BOXES = 5,
    MOST_CUT_CELLS = 2 * LATTICE_CELLS,
    REFINING_REACH = 3,
};

/* The share of the cells that have digits, in the emptiest sudoku. */
static const float FEWEST_MARKS = 0.19F;

/* Where lines are few, only digits can make it a sudoku. This quick look spares placing it well. */
static bool may_hold_digits(const Tracer *tracer, const Mesh *rough) {
    const float slack = 0.7F;
    return contents_of(tracer->pyramid, rough).marked >= slack * FEWEST_MARKS;
}

/* Where thin lines are faint or dotted, the seed is a box or the whole frame. Nine boxes are
 * divided even if no thin line shows, for some grids have none. */
static void divide_boxes(Tracer *tracer, Mesh *mesh, MeshTrace *trace) {
    const float least_thin_lines = 0.3F;
    while (mesh_longer_side(mesh) <= MOST_BOXES &&
           mesh_cell_size(mesh) >= BOX_CELLS * SMALLEST_CELL) {
        Mesh divided = *mesh;
        if (!mesh_divide(&divided))
            return;
        trace_mesh(tracer, &divided, STRIP_REACH, trace);
        bool ruled = mean_presence(trace, true) >= least_thin_lines;
        if (!ruled &&
            (mesh_shorter_side(mesh) != BOX_CELLS || mesh_longer_side(mesh) > BOX_CELLS + 1 ||
             !may_hold_digits(tracer, &divided)))
            return;
        *mesh = divided;
        if (ruled)
            grow_mesh(tracer, mesh);
    }
}

/* Whether the lines, or failing them the cells' contents, allow the placement to be a sudoku. */
static bool is_acceptable(const Refined *refined, Contents contents) {
    const float longest_cell = 2.5F, least_band = 0.3F, most_uneven = 1.55F;
    const float least_fit = 0.5F, least_box_lines = 0.7F, most_clutter = 0.2F;
    const Placement *placement = &refined->placement;
    if (placement->weakest_band < least_band || mesh_cell_shape(&refined->mesh) > longest_cell ||
        placement->unevenness > most_uneven)
        return false;
    /* In a dark theme, the cells between the highlights look like blocks too. */
    if (contents.has_blocks && contents.marked + contents.cluttered < FEWEST_MARKS)
        return false;
    if (placement->fit >= least_fit && placement->missing_lines <= 1)
        return true;
    return placement->box_lines >= least_box_lines && contents.marked >= FEWEST_MARKS &&
           contents.cluttered <= most_clutter;
}

static bool is_convincing(const Refined *refined) {
    const float least_fit = 0.7F, least_band = 0.55F, most_uneven = 1.4F;
    const Placement *placement = &refined->placement;
    return placement->fit >= least_fit && placement->weakest_band >= least_band &&
           placement->missing_lines == 0 && placement->unevenness <= most_uneven;
}

/* `well_placed` says that no placement beside this one has as good a claim. */
static bool judge_placement(Tracer *tracer, Lattice lattice, bool well_placed,
                            GridHypothesis *hypothesis) {
    Refined refined;
    refine_lattice(tracer, &lattice, &refined);
    lattice = mesh_lattice_at(&refined.mesh, 0, 0);
    LocatedGrid *grid = &hypothesis->grid;
    *grid = (LocatedGrid){lattice, refined.placement.fit, refined.placement.boxes,
                          well_placed && is_convincing(&refined),
                          contents_cut_cells(&tracer->pyramid->levels[0], &lattice)};
    hypothesis->merit = refined_merit(&refined);
    Contents contents = contents_of(tracer->pyramid, &refined.mesh);
    hypothesis->has_digits = contents.marked >= FEWEST_MARKS;
    return grid->cut_cells <= MOST_CUT_CELLS && is_acceptable(&refined, contents);
}

/* The usual case: growth stopped at 9×9 by itself, and every third line is heavy. */
static bool is_plainly_whole(Tracer *tracer, const Mesh *mesh, GridHypothesis *hypothesis) {
    return mesh->rows == LATTICE_CELLS && mesh->columns == LATTICE_CELLS &&
           judge_placement(tracer, mesh_lattice_at(mesh, 0, 0), true, hypothesis) &&
           hypothesis->grid.convincing && hypothesis->grid.boxes >= PLAIN_BOXES;
}

/* Looks a cell past the mesh on every side, to see where the lines really end. */
static bool cut_out_grid(Tracer *tracer, const Mesh *mesh, MeshTrace *trace,
                         GridHypothesis *hypothesis) {
    const float most_overrun = 0.7F, slight_overrun = 0.45F, least_lead = 0.035F;
    Mesh wider = *mesh;
    do {
        if (!grow_margin(tracer, &wider))
            return false;
    } while (mesh_shorter_side(&wider) <= LATTICE_CELLS);
    trace_mesh(tracer, &wider, STRIP_REACH / 2, trace);
    Placement best, second;
    placement_choose(trace, &best, &second);
    /* One row too many may be a row of keys or a title. A box too many leaves a choice of place. */
    if (best.overrun > most_overrun && mesh->rows + mesh->columns > 2 * LATTICE_CELLS + 1)
        return false;
    bool contested =
        second.score > best.score - least_lead ||
        (best.run_on > most_overrun && mesh_longer_side(mesh) >= LATTICE_CELLS + BOX_CELLS);
    bool well_placed = best.overrun <= slight_overrun && !contested;
    if (!judge_placement(tracer, mesh_lattice_at(&wider, best.top, best.left), well_placed,
                         hypothesis))
        return false;
    GridHypothesis other = {0};
    hypothesis->has_rival =
        contested &&
        judge_placement(tracer, mesh_lattice_at(&wider, second.top, second.left), false, &other);
    hypothesis->rival = other.grid;
    return true;
}

/* With no frame and no whole thin lines, only the middle box is enclosed, and at the scale of boxes
 * a row of digits looks more like a line than a fine line does. */
static bool surround_middle_box(Tracer *tracer, const Quad *seed, MeshTrace *trace,
                                GridHypothesis *hypothesis) {
    const float least_box_lines = 0.4F, squarish = 1.4F;
    Mesh mesh;
    mesh_from_quad(&mesh, seed);
    if (mesh_cell_size(&mesh) < BOX_CELLS * SMALLEST_DIGIT_CELL ||
        mesh_cell_shape(&mesh) > squarish || !mesh_divide(&mesh))
        return false;
    trace_mesh(tracer, &mesh, REFINING_REACH, trace);
    while (mesh.rows < LATTICE_CELLS)
        if (mean_presence(trace, false) < least_box_lines || !grow_margin(tracer, &mesh))
            return false;
    mesh_stand_upright(&mesh);
    return may_hold_digits(tracer, &mesh) &&
           judge_placement(tracer, mesh_lattice_at(&mesh, 0, 0), false, hypothesis);
}

/* What a seed's own sides showed, and how far it grew. */
typedef struct Growth {
    float contrast;
    int longer_side;
} Growth;

static GridHypothesis grow_seed(Tracer *tracer, const Quad *seed, Growth *growth) {
    const float least_seed_lines = 0.4F;
    GridHypothesis hypothesis = {0};
    Mesh mesh;
    MeshTrace trace;
    mesh_from_quad(&mesh, seed);
    for (int round = 0; round < 2; round++)
        trace_mesh(tracer, &mesh, REFINING_REACH, &trace);
    growth->contrast =
        strip_contrast(trace.across.edges[0][0].contrast, trace.across.edges[1][0].contrast,
                       trace.down.edges[0][0].contrast, trace.down.edges[1][0].contrast);
    if (mean_presence(&trace, false) >= least_seed_lines) {
        grow_mesh(tracer, &mesh);
        divide_boxes(tracer, &mesh, &trace);
        mesh_stand_upright(&mesh);
    }
    growth->longer_side = mesh_longer_side(&mesh);
    hypothesis.is_grid = is_plainly_whole(tracer, &mesh, &hypothesis) ||
                         (mesh_shorter_side(&mesh) >= FEWEST_GROWN &&
                          cut_out_grid(tracer, &mesh, &trace, &hypothesis));
    if (!hypothesis.is_grid)
        hypothesis.other = classify_mesh(tracer, &mesh);
    if (!hypothesis.is_grid && hypothesis.other.lookalike.kind == LOOKALIKE_NONE)
        hypothesis.is_grid = surround_middle_box(tracer, seed, &trace, &hypothesis);
    if (hypothesis.is_grid)
        mesh_from_lattice(&mesh, &hypothesis.grid.lattice);
    hypothesis.outline = mesh_outline(&mesh);
    hypothesis.seed_size = sqrtf(quad_area(seed));
    return hypothesis;
}

/* On squared paper the lines run on past a grid that is drawn there, so growth is tried again with
 * only those that are about as strong as the seed's. */
GridHypothesis hypothesis_from_seed(Tracer *tracer, const Quad *seed) {
    const float strong_share = 0.55F;
    Growth growth;
    GridHypothesis hypothesis = grow_seed(tracer, seed, &growth);
    if (hypothesis.is_grid || growth.longer_side <= LATTICE_CELLS)
        return hypothesis;
    /* Its work is not counted, lest it use up what later seeds need. */
    Tracer choosy = *tracer;
    choosy.faintest = strong_share * growth.contrast;
    GridHypothesis drawn = grow_seed(&choosy, seed, &growth);
    return drawn.is_grid ? drawn : hypothesis;
}

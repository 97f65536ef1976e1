#include "locate/candidate.h"

#include <stdlib.h>

#include "locate/contents.h"
#include "locate/grow.h"
#include "locate/settle.h"

enum {
    SMALLEST_CELL = 7,
    /* Growth may stop this many cells short, at faint rows, and the margins make it up. */
    FEWEST_GROWN = LATTICE_CELLS - 2,
    /* With more than this, the seed was a cell and not a box. */
    MOST_BOXES = 5,
    FEWEST_SIGHTED = 4,
    MOST_CUT_CELLS = 2 * LATTICE_CELLS,
    SETTLING_REACH = 3,
};

static int shorter_side(const Mesh *mesh) {
    return mesh->rows < mesh->columns ? mesh->rows : mesh->columns;
}

static int longer_side(const Mesh *mesh) {
    return mesh->rows > mesh->columns ? mesh->rows : mesh->columns;
}

/* The mean presence of every line, or of those that dividing added. */
static float mean_presence(const Survey *survey, bool only_inside_boxes) {
    const Ruling *rulings[] = {&survey->across, &survey->down};
    float sum = 0;
    int count = 0;
    for (int way = 0; way < 2; way++) {
        for (int line = 0; line < rulings[way]->lines; line++) {
            if (only_inside_boxes && line % BOX_CELLS == 0)
                continue;
            for (int cell = 0; cell < rulings[way]->cells; cell++, count++)
                sum += rulings[way]->edges[line][cell].presence;
        }
    }
    return count > 0 ? sum / count : 0;
}

/* Where thin lines are faint or dotted, the seed is a box or the whole frame. Nine boxes are
 * divided even if no thin line shows, for some grids have none. */
static void divide_boxes(Tracer *tracer, Mesh *mesh, Survey *survey) {
    const float least_thin_lines = 0.3F;
    while (longer_side(mesh) <= MOST_BOXES && mesh_cell_size(mesh) >= BOX_CELLS * SMALLEST_CELL) {
        Mesh divided = *mesh;
        if (!mesh_divide(&divided))
            return;
        survey_mesh(tracer, &divided, STRIP_REACH, survey);
        bool ruled = mean_presence(survey, true) >= least_thin_lines;
        if (!ruled && (shorter_side(mesh) != BOX_CELLS || longer_side(mesh) > BOX_CELLS + 1))
            return;
        *mesh = divided;
        if (ruled)
            grow_mesh(tracer, mesh);
    }
}

static bool is_upright(const Mesh *mesh) {
    Quad outline = mesh_outline(mesh);
    const Point *at = outline.corners;
    Point right = point_plus(point_minus(at[1], at[0]), point_minus(at[2], at[3]));
    return right.x >= fabsf(right.y);
}

static void stand_upright(Mesh *mesh) {
    for (int turn = 0; turn < 3 && !is_upright(mesh); turn++)
        mesh_turn(mesh);
}

/* The longer side of a cell over the shorter. */
static float cell_shape(const Mesh *mesh) {
    Quad outline = mesh_outline(mesh);
    const Point *at = outline.corners;
    float width = (point_distance(at[0], at[1]) + point_distance(at[3], at[2])) / mesh->columns;
    float height = (point_distance(at[0], at[3]) + point_distance(at[1], at[2])) / mesh->rows;
    return width > height ? width / height : height / width;
}

/* Whether the middle of the row after some side would be outside the picture. */
static bool runs_off_picture(const Picture *picture, const Mesh *mesh) {
    Mesh turned = *mesh;
    for (int side = 0; side < 4; side++, mesh_turn(&turned)) {
        int middle = turned.columns / 2;
        Point beyond = point_between(turned.crossings[turned.rows - 1][middle],
                                     turned.crossings[turned.rows][middle], 1.75F);
        if (turned.rows < LATTICE_CELLS && !picture_contains(picture, beyond, 0))
            return true;
    }
    return false;
}

static Sighting sight(const Pyramid *pyramid, const Mesh *mesh) {
    const float squarish = 1.4F;
    Sighting sighting = {SIGHTING_TABLE, mesh->rows, mesh->columns};
    bool square_cells = cell_shape(mesh) < squarish;
    if (shorter_side(mesh) < BOX_CELLS || longer_side(mesh) < FEWEST_SIGHTED)
        sighting.kind = SIGHTING_NOTHING;
    else if (square_cells && contents_of(pyramid, mesh).has_blocks)
        sighting.kind = SIGHTING_CROSSWORD;
    else if (square_cells && mesh->rows == mesh->columns && mesh->rows != LATTICE_CELLS &&
             mesh->rows % 2 == 0)
        sighting.kind = SIGHTING_OTHER_SIZE;
    else if (square_cells && longer_side(mesh) <= LATTICE_CELLS &&
             runs_off_picture(&pyramid->levels[0], mesh))
        sighting.kind = SIGHTING_CUT_OFF;
    return sighting;
}

/* Whether the lines, or failing them the cells' contents, allow the window to be a sudoku. */
static bool is_acceptable(const Pyramid *pyramid, const Settled *settled) {
    const float longest_cell = 2.5F, least_band = 0.3F, most_uneven = 1.55F;
    const float least_fit = 0.5F, least_box_lines = 0.7F, fewest_marks = 0.19F, most_litter = 0.2F;
    const Window *window = &settled->window;
    if (window->weakest_band < least_band || cell_shape(&settled->mesh) > longest_cell ||
        window->unevenness > most_uneven)
        return false;
    Contents contents = contents_of(pyramid, &settled->mesh);
    if (contents.has_blocks)
        return false;
    if (window->fit >= least_fit && window->missing_lines <= 1)
        return true;
    return window->box_lines >= least_box_lines && contents.marked >= fewest_marks &&
           contents.littered <= most_litter;
}

static bool is_convincing(const Settled *settled) {
    const float least_fit = 0.7F, least_band = 0.55F, most_uneven = 1.4F;
    const Window *window = &settled->window;
    return window->fit >= least_fit && window->weakest_band >= least_band &&
           window->missing_lines == 0 && window->unevenness <= most_uneven;
}

/* `well_placed` says that no window beside this one has as good a claim. */
static bool judge_window(Tracer *tracer, Lattice lattice, bool well_placed, Candidate *candidate) {
    Settled settled;
    settle_lattice(tracer, &lattice, &settled);
    lattice = mesh_window(&settled.mesh, 0, 0);
    LocatedGrid *grid = &candidate->grid;
    *grid = (LocatedGrid){lattice, settled.window.fit, settled.window.boxes,
                          well_placed && is_convincing(&settled),
                          contents_cut_cells(&tracer->pyramid->levels[0], &lattice)};
    candidate->merit = settled_merit(&settled);
    return grid->cut_cells <= MOST_CUT_CELLS && is_acceptable(tracer->pyramid, &settled);
}

/* The usual case: growth stopped at 9×9 by itself, and every third line is heavy. */
static bool is_plainly_whole(Tracer *tracer, const Mesh *mesh, Candidate *candidate) {
    const float plain_boxes = 0.9F;
    return mesh->rows == LATTICE_CELLS && mesh->columns == LATTICE_CELLS &&
           judge_window(tracer, mesh_window(mesh, 0, 0), true, candidate) &&
           candidate->grid.convincing && candidate->grid.boxes >= plain_boxes;
}

/* Looks a cell past the mesh on every side, to see where the lines really end. */
static bool cut_out_grid(Tracer *tracer, const Mesh *mesh, Survey *survey, Candidate *candidate) {
    const float most_overrun = 0.7F, slight_overrun = 0.45F, least_lead = 0.035F;
    Mesh wider = *mesh;
    do {
        if (!grow_margin(tracer, &wider))
            return false;
    } while (shorter_side(&wider) <= LATTICE_CELLS);
    survey_mesh(tracer, &wider, STRIP_REACH / 2, survey);
    Window best, second;
    window_choose(survey, &best, &second);
    /* One row too many may be a row of keys or a title. */
    if (best.overrun > most_overrun && mesh->rows + mesh->columns > 2 * LATTICE_CELLS + 1)
        return false;
    bool contested = second.score > best.score - least_lead;
    bool well_placed = best.overrun <= slight_overrun && !best.surrounded && !contested;
    if (!judge_window(tracer, mesh_window(&wider, best.top, best.left), well_placed, candidate))
        return false;
    Candidate other = {0};
    candidate->has_rival =
        contested &&
        judge_window(tracer, mesh_window(&wider, second.top, second.left), false, &other);
    candidate->rival = other.grid;
    return true;
}

Candidate candidate_from_seed(Tracer *tracer, const Quad *seed) {
    const float least_seed_lines = 0.4F;
    Candidate candidate = {0};
    Mesh mesh;
    Survey survey;
    mesh_from_quad(&mesh, seed);
    survey_mesh(tracer, &mesh, STRIP_REACH, &survey);
    survey_mesh(tracer, &mesh, SETTLING_REACH, &survey);
    if (mean_presence(&survey, false) >= least_seed_lines) {
        grow_mesh(tracer, &mesh);
        divide_boxes(tracer, &mesh, &survey);
        stand_upright(&mesh);
    }
    candidate.is_grid =
        is_plainly_whole(tracer, &mesh, &candidate) ||
        (shorter_side(&mesh) >= FEWEST_GROWN && cut_out_grid(tracer, &mesh, &survey, &candidate));
    if (candidate.is_grid)
        mesh_from_lattice(&mesh, &candidate.grid.lattice);
    else
        candidate.sighting = sight(tracer->pyramid, &mesh);
    candidate.outline = mesh_outline(&mesh);
    candidate.seed_size = sqrtf(quad_area(seed));
    return candidate;
}

#include "locate/candidate.h"

#include <stdlib.h>

#include "locate/contents.h"
#include "locate/grow.h"
#include "locate/window.h"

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

static const float CROSSWORD_BLOCKS = 0.08F;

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
        if (!ruled && (mesh->rows != BOX_CELLS || mesh->columns != BOX_CELLS))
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
        if (turned.rows < LATTICE_CELLS &&
            (beyond.x < 0 || beyond.y < 0 || beyond.x > picture->width ||
             beyond.y > picture->height))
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
    else if (square_cells && contents_of(pyramid, mesh).blocked >= CROSSWORD_BLOCKS)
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
static bool is_acceptable(const Pyramid *pyramid, const Window *window, const Mesh *grid) {
    const float longest_cell = 2.5F, most_overrun = 0.7F, least_band = 0.3F;
    const float least_fit = 0.5F, least_box_lines = 0.6F, clear_boxes = 0.5F, fewest_marks = 0.19F;
    if (window->overrun > most_overrun || window->weakest_band < least_band ||
        cell_shape(grid) > longest_cell)
        return false;
    if (window->fit >= least_fit)
        return window->boxes >= clear_boxes ||
               contents_of(pyramid, grid).blocked < CROSSWORD_BLOCKS;
    return window->box_lines >= least_box_lines && window->boxes >= clear_boxes &&
           contents_of(pyramid, grid).marked >= fewest_marks;
}

static bool is_convincing(const Window *window) {
    const float least_fit = 0.6F, least_band = 0.5F, most_overrun = 0.45F, least_lead = 0.025F;
    return window->fit >= least_fit && window->weakest_band >= least_band &&
           window->overrun <= most_overrun && window->lead >= least_lead;
}

/* Looks a cell past the mesh on every side, to see where the lines really end. */
static bool cut_out_grid(Tracer *tracer, const Mesh *mesh, Survey *survey, LocatedGrid *grid) {
    Mesh wider = *mesh;
    mesh_smooth(&wider);
    do {
        if (!grow_margin(tracer, &wider))
            return false;
    } while (shorter_side(&wider) <= LATTICE_CELLS);
    survey_mesh(tracer, &wider, STRIP_REACH / 2, survey);
    Window window = window_choose(survey);
    Lattice lattice = mesh_window(&wider, window.top, window.left);
    mesh_from_lattice(&wider, &lattice);
    mesh_smooth(&wider);
    *grid =
        (LocatedGrid){mesh_window(&wider, 0, 0), window.fit, window.boxes, is_convincing(&window),
                      contents_cut_cells(&tracer->pyramid->levels[0], &lattice)};
    return grid->cut_cells <= MOST_CUT_CELLS && is_acceptable(tracer->pyramid, &window, &wider);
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
    candidate.is_grid = shorter_side(&mesh) >= FEWEST_GROWN &&
                        cut_out_grid(tracer, &mesh, &survey, &candidate.grid);
    if (candidate.is_grid)
        mesh_from_lattice(&mesh, &candidate.grid.lattice);
    else
        candidate.sighting = sight(tracer->pyramid, &mesh);
    candidate.outline = mesh_outline(&mesh);
    candidate.cell_size = mesh_cell_size(&mesh);
    return candidate;
}

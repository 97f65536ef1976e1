/* A grid whose corners the user gives. */
#include "locate/contents.h"
#include "locate/locate.h"
#include "locate/window.h"

enum {
    SMALLEST_CELL = 4,
    ROUNDS = 3,
};

/* Each round may bring more lines within reach, as smoothing spreads what the last one found. */
static LocatedGrid settle(const Pyramid *pyramid, Polarity polarity, const Lattice *rough) {
    Tracer tracer = {pyramid, polarity, 0};
    Mesh mesh;
    Survey survey;
    mesh_from_lattice(&mesh, rough);
    for (int round = 0; round < ROUNDS; round++) {
        survey_mesh(&tracer, &mesh, STRIP_REACH, &survey);
        mesh_smooth(&mesh);
    }
    Window window = window_choose(&survey);
    return (LocatedGrid){mesh_window(&mesh, 0, 0), window.fit, window.boxes, true, 0};
}

static float farthest_corner(const Lattice *one, const Lattice *other) {
    Point these[4], those[4];
    lattice_corners(one, these);
    lattice_corners(other, those);
    float farthest = 0;
    for (int i = 0; i < 4; i++)
        farthest = fmaxf(farthest, point_distance(these[i], those[i]));
    return farthest;
}

/* The search follows curves that no four corners can tell, so its grid is best where they agree. */
static bool adopt_found(const Findings *findings, const Lattice *rough, LocatedGrid *grid) {
    const float most_cells_apart = 0.7F;
    for (int i = 0; i < findings->grids.count; i++) {
        for (int way = 0; way < 8; way++) {
            *grid = findings->grids.items[i];
            grid->lattice = lattice_turned(&grid->lattice, way / 2, way % 2);
            grid->convincing = true;
            if (farthest_corner(&grid->lattice, rough) <
                most_cells_apart * lattice_cell_size(rough))
                return true;
        }
    }
    return false;
}

static bool settle_on_lines(const Picture *picture, const Lattice *rough, LocatedGrid *grid) {
    const float least_fit = 0.3F;
    Pyramid pyramid;
    bool built = pyramid_build(&pyramid, picture);
    if (built) {
        LocatedGrid dark = settle(&pyramid, DARK_ON_LIGHT, rough);
        LocatedGrid light = settle(&pyramid, LIGHT_ON_DARK, rough);
        *grid = light.fit > dark.fit ? light : dark;
        if (grid->fit < least_fit)
            grid->lattice = *rough;
        grid->cut_cells = contents_cut_cells(picture, &grid->lattice);
    }
    pyramid_free(&pyramid);
    return built;
}

bool locate_at_corners(const Picture *picture, const Point corners[4], LocatedGrid *grid,
                       Error *error) {
    Lattice rough;
    if (!lattice_from_corners(&rough, corners))
        return fail(error, "the corners must go round the grid, starting at its top left");
    if (lattice_cell_size(&rough) < SMALLEST_CELL)
        return fail(error, "the corners are too close together to hold a grid");
    if (2 * contents_cut_cells(picture, &rough) > LATTICE_CELLS * LATTICE_CELLS)
        return fail(error, "the corners lie outside the picture");
    Findings findings;
    if (!locate_grids(picture, NULL, &findings, error))
        return false;
    bool adopted = adopt_found(&findings, &rough, grid);
    findings_free(&findings);
    return adopted || settle_on_lines(picture, &rough, grid) || fail_out_of_memory(error);
}

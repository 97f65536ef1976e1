#include "draw/inset.h"

enum {
    MOST_CELLS_NAMED = 4
};

static const float LABEL_ROOM = 18;

static bool is_pattern(Role role) {
    return role != ROLE_NONE && role != ROLE_COVER && role != ROLE_ELIMINATE;
}

/* The open cells of the pattern; failing those, the cells that lose a candidate. */
static Cells cells_of_interest(const Marking *marking, const Board *board) {
    Cells pattern = 0;
    FOR_CELLS (cell, board->open)
        if (is_pattern(marking->cell_roles[cell]))
            pattern |= cell_bit(cell);
    return pattern ? pattern : marking_cells(marking, ROLE_ELIMINATE) & board->open;
}

/* A lone cell is shown with the unit that is tinted for it, or else with its box. */
static Cells with_surroundings(const Marking *marking, Cells cells) {
    if (cells_count(cells) > 1)
        return cells;
    Units tinted = units_holding(cells) & marking_units(marking, ROLE_NONE);
    return UNIT_CELLS[units_count(tinted) == 1 ? units_first(tinted)
                                               : FIRST_BOX + box_of(cells_first(cells))];
}

bool inset_plan(Inset *inset, const Diagram *diagram, const Style *style) {
    int whole = diagram_has_separate_frames(diagram) ? 1 : diagram_frame_count(diagram);
    if (!style->inset || !diagram->solution || diagram->order ||
        (style->frame != 0 && style->frame != whole))
        return false;
    Marking marking;
    marking_settle(&marking, diagram, style);
    Cells cells = cells_of_interest(&marking, diagram->board);
    if (!cells)
        return false;
    *inset = (Inset){.solution = diagram->solution,
                     .notation = style->notation,
                     .window = window_around(with_surroundings(&marking, cells))};
    FOR_CELLS (cell, cells) {
        inset->roles[cell] = marking.cell_roles[cell];
        if (is_pattern(marking.digit_roles[cell][diagram->solution[cell]]))
            inset->fulfilled |= cell_bit(cell);
    }
    return true;
}

static float cell_side(const Inset *inset) {
    int most =
        inset->window.rows > inset->window.columns ? inset->window.rows : inset->window.columns;
    return most <= 4 ? 36 : most <= 6 ? 30 : 26;
}

Point inset_size(const Inset *inset) {
    return (Point){LABEL_ROOM + inset->window.columns * cell_side(inset) + 1,
                   LABEL_ROOM + inset->window.rows * cell_side(inset) + 1};
}

static void draw_cell(const Inset *inset, Scene *scene, const Palette *palette, int cell,
                      Area area) {
    Role role = inset->roles[cell];
    Font font = {area.width * 0.4F + 6, WEIGHT_REGULAR, role ? palette->ink : palette->solved};
    if (cells_has(inset->fulfilled, cell))
        font = (Font){font.size, WEIGHT_BOLD, palette->roles[role].ink};
    scene_rectangle(scene, area, palette->roles[role].cell);
    scene_character(scene, (Point){area.x + area.width / 2, area.y + area.height / 2},
                    (char)('0' + inset->solution[cell]), font);
}

void inset_draw(const Inset *inset, Scene *scene, const Palette *palette, Point corner) {
    Window window = inset->window;
    float side = cell_side(inset), left = corner.x + LABEL_ROOM, top = corner.y + LABEL_ROOM;
    Font label = {13, WEIGHT_REGULAR, palette->quiet};
    FOR_CELLS (cell, window_cells(window))
        draw_cell(inset, scene, palette, cell,
                  (Area){left + (column_of(cell) - window.column) * side,
                         top + (row_of(cell) - window.row) * side, side, side});
    for (int line = 0; line <= window.rows; line++) {
        int row = window.row + line;
        scene_rectangle(scene, (Area){left, top + line * side, window.columns * side + 1, 1},
                        row % 3 ? palette->thin_line : palette->solved);
        if (line < window.rows)
            scene_character(scene, (Point){corner.x + 6, top + (line + 0.5F) * side},
                            notation_unit_label(inset->notation, FIRST_ROW + row), label);
    }
    for (int line = 0; line <= window.columns; line++) {
        int column = window.column + line;
        scene_rectangle(scene, (Area){left + line * side, top, 1, window.rows * side + 1},
                        column % 3 ? palette->thin_line : palette->solved);
        if (line < window.columns)
            scene_character(scene, (Point){left + (line + 0.5F) * side, corner.y + 7},
                            notation_unit_label(inset->notation, FIRST_COLUMN + column), label);
    }
}

/* "r1c1 is 4 and r1c5 is 7" */
static void add_answers(const Inset *inset, Prose *prose, Cells cells) {
    const char *comma = prose->notation == NOTATION_WORDS ? "; " : ", ";
    int left = cells_count(cells);
    FOR_CELLS (cell, cells) {
        left--;
        prose_add(prose, "%@c is %d%s", inset->roles[cell], cell, inset->solution[cell],
                  left > 1    ? comma
                  : left == 1 ? " and "
                              : "");
    }
}

void inset_add_sentence(const Inset *inset, Prose *prose) {
    Cells cells = inset->fulfilled, named = 0;
    for (int cell = 0; !inset->fulfilled && cell < CELL_COUNT; cell++)
        if (inset->roles[cell])
            cells |= cell_bit(cell);
    Digits digits = 0;
    FOR_CELLS (cell, cells) {
        digits |= digit_bit(inset->solution[cell]);
        if (cells_count(named) < MOST_CELLS_NAMED)
            named |= cell_bit(cell);
    }
    prose_add(prose, "In the solution, ");
    if (digits_count(digits) == 1 && cells_count(cells) > 1) {
        prose_add(prose, "the %D goes in %@C.", digits, inset->roles[cells_first(cells)],
                  CELLS(cells));
        return;
    }
    add_answers(inset, prose, named);
    prose_add(prose, named != cells && inset->fulfilled
                         ? ". Each bold digit is a marked candidate that comes true."
                         : ".");
}

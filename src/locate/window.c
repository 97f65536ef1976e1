#include "locate/window.h"

enum {
    BOX_LINES = 2,
};

/* A side outside the picture is neither for a window nor against it. */
static const float UNSEEN_PRESENCE = 0.45F;
/* In a window's score, beside the fit, in which one row of cells is worth about 0.1. */
static const float BOXES_WORTH = 0.12F;
static const float RUN_ON_COST = 0.03F;

/* The part of one ruling that lies in a window. */
typedef struct View {
    const Ruling *ruling;
    int first_line, first_cell;
} View;

static const Edge *edge_at(const View *view, int line, int cell) {
    return &view->ruling->edges[view->first_line + line][view->first_cell + cell];
}

static float presence_of(const Edge *edge) {
    return edge->visible ? edge->presence : UNSEEN_PRESENCE;
}

static float clamp_share(float share) {
    return share > 1 ? 1 : share > 0 ? share : 0;
}

/* How well the lines show where they pass through one band of cells, which may lie just outside. */
static float band_presence(const View *view, int cell, float unseen) {
    int place = view->first_cell + cell;
    if (place < 0 || place >= view->ruling->cells)
        return 0;
    float sum = 0;
    for (int line = 0; line < LATTICE_LINES; line++) {
        const Edge *edge = edge_at(view, line, cell);
        sum += edge->visible ? edge->presence : unseen;
    }
    return sum / LATTICE_LINES;
}

static float line_presence(const View *view, int line) {
    float sum = 0;
    for (int cell = 0; cell < LATTICE_CELLS; cell++)
        sum += presence_of(edge_at(view, line, cell));
    return sum / LATTICE_CELLS;
}

/* From -1 to 1. Sides are compared one by one, so that light and shade cancel out. */
static float heavier_by(const View *view, int line, int other) {
    const float least_weight = 4;
    float sum = 0;
    for (int cell = 0; cell < LATTICE_CELLS; cell++) {
        const Edge *one = edge_at(view, line, cell), *two = edge_at(view, other, cell);
        if (one->visible && two->visible)
            sum += (one->weight - two->weight) / (one->weight + two->weight + least_weight);
    }
    return sum / LATTICE_CELLS;
}

/* Both box lines must stand out from the lines on both sides of them. */
static float box_clarity(const View *view) {
    const float plain_difference = 0.15F;
    float least = 1, sum = 0;
    for (int line = BOX_CELLS; line < LATTICE_CELLS; line += BOX_CELLS) {
        for (int side = -1; side <= 1; side += 2) {
            float difference = heavier_by(view, line, line + side);
            least = fminf(least, difference);
            sum += difference;
        }
    }
    return clamp_share(fminf(2 * least, sum / (2 * BOX_LINES)) / plain_difference);
}

typedef struct Evidence {
    float fit, box_lines, boxes, weakest_band, run_on;
} Evidence;

static Evidence weigh(const View *view) {
    Evidence evidence = {.weakest_band = 1, .boxes = box_clarity(view)};
    for (int cell = 0; cell < LATTICE_CELLS; cell++) {
        evidence.fit += band_presence(view, cell, UNSEEN_PRESENCE) / LATTICE_CELLS;
        evidence.weakest_band = fminf(evidence.weakest_band, band_presence(view, cell, 1));
    }
    evidence.box_lines =
        (line_presence(view, BOX_CELLS) + line_presence(view, 2 * BOX_CELLS)) / BOX_LINES;
    evidence.run_on = fmaxf(band_presence(view, -1, 0), band_presence(view, LATTICE_CELLS, 0));
    return evidence;
}

/* Lines that run on sideways are excused by boxes among the lines that cross them. */
static float overrun_of(const Evidence *running, const Evidence *crossing) {
    const float clear_boxes = 0.5F;
    return crossing->boxes >= clear_boxes ? 0 : clamp_share(running->run_on / running->fit);
}

static float judge(const Survey *survey, Window *window) {
    Evidence across = weigh(&(View){&survey->across, window->top, window->left});
    Evidence down = weigh(&(View){&survey->down, window->left, window->top});
    window->fit = (across.fit + down.fit) / 2;
    window->box_lines = fminf(across.box_lines, down.box_lines);
    window->boxes = (across.boxes + down.boxes) / 2;
    window->weakest_band = fminf(clamp_share(across.weakest_band / across.fit),
                                 clamp_share(down.weakest_band / down.fit));
    window->overrun = fmaxf(overrun_of(&across, &down), overrun_of(&down, &across));
    return window->fit + BOXES_WORTH * window->boxes - RUN_ON_COST * (across.run_on + down.run_on);
}

Window window_choose(const Survey *survey) {
    Window best = {0};
    float best_score = -1, second_score = -1;
    for (int top = 0; top + LATTICE_CELLS <= survey->down.cells; top++) {
        for (int left = 0; left + LATTICE_CELLS <= survey->across.cells; left++) {
            Window window = {.top = top, .left = left};
            float score = judge(survey, &window);
            second_score = fmaxf(second_score, fminf(score, best_score));
            if (score > best_score) {
                best_score = score;
                best = window;
            }
        }
    }
    best.lead = clamp_share(best_score - second_score);
    return best;
}

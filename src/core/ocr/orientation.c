#include "ocr/orientation.h"

#include <float.h>
#include <math.h>

#include "ocr/tuning.h"

enum {
    RIVAL_COUNT = 4 /* the turns that get a careful look */
};

/* A heavy line deepens the cells beside it, but only a digit reaches the middle. */
static int strength_of(const Sheet *sheet, int cell) {
    const int first = 12, last = SHEET_CELL_SIDE - first - 1;
    int middle = sheet_peak(sheet, cell, (Extent){first, first, last, last});
    return sheet->depths[cell] + 2 * (middle < sheet->depths[cell] ? middle : sheet->depths[cell]);
}

/* The cells with the strongest marks, strongest first. */
static void choose_voters(const Sheet *sheet, int voters[TUNED_VOTERS]) {
    int strengths[SHEET_CELLS];
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        strengths[cell] = strength_of(sheet, cell);
    for (int i = 0; i < TUNED_VOTERS; i++) {
        int best = 0;
        for (int cell = 1; cell < SHEET_CELLS; cell++)
            best = strengths[cell] > strengths[best] ? cell : best;
        strengths[best] = -1;
        voters[i] = best;
    }
}

static float vote(const Odds *odds, int turn) {
    float chances[TURN_COUNT];
    softmax(odds->turns, TURN_COUNT, chances);
    return logf(chances[turn] + FLT_MIN);
}

/* Sorts the first `count` turns, the highest score first, and returns its lead. */
static float rank_turns(int turns[], int count, const float scores[TURN_COUNT]) {
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && scores[turns[j]] > scores[turns[j - 1]]; j--) {
            int moved = turns[j];
            turns[j] = turns[j - 1];
            turns[j - 1] = moved;
        }
    }
    return scores[turns[0]] - scores[turns[1]];
}

Orientation find_orientation(const Classifier *classifier, const Sheet *sheet) {
    int voters[TUNED_VOTERS], turns[TURN_COUNT] = {0, 1, 2, 3, 4, 5, 6, 7};
    float scores[TURN_COUNT] = {0};
    choose_voters(sheet, voters);
    for (int i = 0; i < TUNED_VOTERS; i++) {
        Odds odds = classify_quickly(classifier, sheet, (Crop){.cell = voters[i]});
        for (int turn = 0; turn < TURN_COUNT; turn++)
            scores[turn] += vote(&odds, turn);
        if (rank_turns(turns, TURN_COUNT, scores) >= TUNED_QUICK_LEAD)
            return (Orientation){turns[0], true};
    }
    /* The networks know upright digits best, so try each likely turn and ask if it is upright. */
    for (int rival = 0; rival < RIVAL_COUNT; rival++) {
        int turn = turns[rival];
        scores[turn] = 0;
        for (int i = 0; i < TUNED_VOTERS; i++) {
            Crop crop = {.cell = voters[i], .turn = turn};
            Odds odds = classify_carefully(classifier, sheet, crop);
            scores[turn] += vote(&odds, 0);
        }
    }
    float lead = rank_turns(turns, RIVAL_COUNT, scores);
    return (Orientation){turns[0], lead >= TUNED_CAREFUL_LEAD};
}

/* Judging whether a grid is a sudoku at all, and what is doubtful about it as a whole. */
#ifndef PM_SCAN_VERDICT_H
#define PM_SCAN_VERDICT_H

#include "locate/locate.h"
#include "scan/draft.h"

/* From the least like a puzzle to the most. */
typedef enum GridVerdict {
    GRID_SPURIOUS, /* unconvincing lines, and no digits to vouch for them */
    GRID_EMPTY,
    GRID_FOREIGN,  /* letters or long numbers */
    GRID_CLASHING, /* digits that keep to no rule */
    GRID_FRAGMENT, /* cut off, and what is left is no puzzle */
    GRID_KILLER,   /* with too few digits to report */
    GRID_CUT_OFF,  /* cut off, though little is lost or what is left has one solution */
    GRID_FULL,     /* a printed solution */
    GRID_DUBIOUS,  /* unconvincing lines, and some digits that clash */
    GRID_FINISHED, /* filled in without handwriting: in an app, or a solution with bold givens */
    GRID_PUZZLE,
} GridVerdict;

/* The draft must have its givens. */
GridVerdict verdict_of(const Draft *draft, const LocatedGrid *located, Variant variant);
void verdict_doubt(const Draft *draft, GridVerdict verdict, Variant variant,
                   bool sure_of_orientation);

#endif

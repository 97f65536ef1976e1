/* Finding a second ink among digits that are all printed, as an app shows the player's. */
#ifndef PM_SCAN_INKS_H
#define PM_SCAN_INKS_H

#include "scan/draft.h"

/* Returns those of `cells` that are in the givens' ink, and lowers the others' `given_chances`. */
Cells split_inks(Draft *draft, Cells cells);

/* The same for an app that writes every digit alike, and shades the cells of the givens. */
void split_papers(Draft *draft, Cells cells);

/* Fills `values` with one trait of each cell's digit, and returns their number. */
int gather_trait(const Draft *draft, Cells cells, int trait, float values[CELL_COUNT]);
void sort_floats(float *values, int count);

#endif

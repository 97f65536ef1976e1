/* What the cells of a mesh hold, roughly, for when its lines do not say what it is. */
#ifndef PM_LOCATE_CONTENTS_H
#define PM_LOCATE_CONTENTS_H

#include "locate/mesh.h"

/* Shares of all the cells. */
typedef struct Contents {
    float blocked; /* filled in, as in a crossword */
    float marked;  /* with something in the middle and nothing along the sides, as a digit is */
} Contents;

Contents contents_of(const Pyramid *pyramid, const Mesh *mesh);

/* The cells whose digit might reach outside the picture. */
int contents_cut_cells(const Picture *picture, const Lattice *lattice);

#endif

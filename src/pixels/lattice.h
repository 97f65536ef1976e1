/* Where a grid lies in a picture. */
#ifndef PM_PIXELS_LATTICE_H
#define PM_PIXELS_LATTICE_H

/* In pixels; the first pixel covers (0, 0) to (1, 1). */
typedef struct Point {
    float x, y;
} Point;

/* Every line crossing, by row and column, so that a curved page is followed. */
typedef struct Lattice {
    Point crossings[10][10];
} Lattice;

#endif

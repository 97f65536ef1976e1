/* Hard pictures with known answers, each made from a kind and a seed. */
#ifndef PM_TESTS_SYNTHETIC_H
#define PM_TESTS_SYNTHETIC_H

#include "board/position.h"
#include "pixels/lattice.h"
#include "pixels/picture.h"

typedef enum SyntheticKind {
    SYNTHETIC_NEWSPAPER, /* a fair photo of a puzzle among other print */
    SYNTHETIC_TURNED,    /* at any angle, and steeply tilted */
    SYNTHETIC_CRUMPLED,
    SYNTHETIC_SHADOWED, /* and glaring */
    SYNTHETIC_BLURRED,
    SYNTHETIC_SMALL,
    SYNTHETIC_UNUSUAL, /* dotted, faint, doubled or missing lines; shades; colour */
    SYNTHETIC_CROWDED, /* boxes, rules and other grids right against the frame */
    SYNTHETIC_WORKED,  /* with entries, notes, erasures and one slip */
    SYNTHETIC_APP,     /* a screenshot, light or dark */
    SYNTHETIC_SCREEN,  /* a photo of one */
    SYNTHETIC_SEVERAL, /* two to six puzzles */
    /* The rest hold no puzzle. */
    SYNTHETIC_CUT_OFF,
    SYNTHETIC_SIX,
    SYNTHETIC_SIXTEEN,
    SYNTHETIC_CROSSWORD,
    SYNTHETIC_TABLE,
    SYNTHETIC_TEXT,
    SYNTHETIC_KINDS,
} SyntheticKind;

enum {
    SYNTHETIC_MOST_PUZZLES = 6,
    NO_SLIP = -1,
};

typedef struct SyntheticPuzzle {
    Position position;
    uint8_t solution[CELL_COUNT];
    int slip; /* the cell whose entry is wrong, though it breaks no rule */
    char title[32];
    Lattice lattice; /* upright */
} SyntheticPuzzle;

typedef struct Synthetic {
    Picture picture; /* RGB; the caller frees it */
    int count;
    SyntheticPuzzle puzzles[SYNTHETIC_MOST_PUZZLES]; /* in reading order */
} Synthetic;

/* `side` is the picture's longer side. `givens` is the first puzzle as a line, or NULL for any. */
Synthetic synthetic_make(SyntheticKind kind, uint64_t seed, int side, const char *givens);

const char *synthetic_kind_name(SyntheticKind kind);

#endif

#include "scan/papers.h"

#include <math.h>
#include <stdlib.h>

#include "scan/statistics.h"

enum {
    /* In levels of brightness. */
    SAME_PAPER = 2,
    OTHER_PAPER = 6,
    PLAINLY_OTHER_PAPER = 16,

    FEWEST_EVEN = 24,
    FEWEST_SHADED = 12,
};

static Cells on_paper_like(const Draft *draft, int model, Cells cells, int tolerance) {
    Cells alike = 0;
    FOR_CELLS (cell, cells)
        if (abs(draft->cells[cell].paper - draft->cells[model].paper) <= tolerance)
            alike |= cell_bit(cell);
    return alike;
}

bool papers_are_even(const Draft *draft) {
    uint8_t counts[UINT8_MAX + 1] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++)
        if (++counts[draft->cells[cell].paper] >= FEWEST_EVEN)
            return true;
    return false;
}

static float median_paper(const Draft *draft, Cells cells) {
    float papers[CELL_COUNT];
    int count = 0;
    FOR_CELLS (cell, cells)
        papers[count++] = (float)draft->cells[cell].paper;
    return median_of(papers, count);
}

bool papers_highlight(const Draft *draft, Cells cells, Cells others) {
    float paper = median_paper(draft, cells);
    Cells blanks = draft->by_digit[0];
    return fabsf(paper - median_paper(draft, others)) >= PLAINLY_OTHER_PAPER &&
           (!blanks || fabsf(paper - median_paper(draft, blanks)) >= OTHER_PAPER);
}

/* The givens' shade is one that no blank cell has. */
static void split_by_shade(Draft *draft, Cells cells) {
    Cells blanks = draft->by_digit[0], plain = 0, alone = 0;
    bool has_shade = false;
    FOR_CELLS (cell, cells) {
        int alike = cells_count(on_paper_like(draft, cell, cells, SAME_PAPER));
        if (on_paper_like(draft, cell, blanks, SAME_PAPER))
            plain |= cell_bit(cell);
        else if (alike == 1)
            alone |= cell_bit(cell); /* the selected cell, whose colour hides its shade */
        has_shade |= alike >= FEWEST_SHADED && !on_paper_like(draft, cell, blanks, OTHER_PAPER);
    }
    if (has_shade && plain && draft_is_puzzle(draft, cells & ~plain)) {
        draft_lower_given_chances(draft, plain, SURE_ENTRY);
        draft_lower_given_chances(draft, alone, UNSURE_GIVEN);
    }
}

/* A few digits light on dark are selected, and show the same whoever wrote them. Many are the
 * givens' own style. */
static void split_by_reversal(Draft *draft, Cells cells) {
    Cells negative = 0;
    FOR_CELLS (cell, cells)
        negative |= draft->cells[cell].negative ? cell_bit(cell) : 0;
    if (cells_count(negative) < FEWEST_SHADED)
        draft_lower_given_chances(draft, negative, UNSURE_GIVEN);
    else if (negative != cells && draft_is_puzzle(draft, negative))
        draft_lower_given_chances(draft, cells & ~negative, UNSURE_ENTRY);
}

void split_papers(Draft *draft) {
    Cells cells = draft_givens_above(draft, 0.5F);
    split_by_shade(draft, cells);
    split_by_reversal(draft, cells);
}

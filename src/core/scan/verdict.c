#include "scan/verdict.h"

#include "board/exact.h"
#include "ocr/tuning.h"
#include "scan/doubts.h"

GridVerdict verdict_of(const Draft *draft, const LocatedGrid *located, Variant variant) {
    const ScannedGrid *grid = draft->grid;
    Cells given_cells = cells_with_digits(grid->position.givens) & ~draft->foreign;
    int foreign = cells_count(draft->foreign), givens = cells_count(given_cells);
    int digits = cells_count(draft_filled_cells(draft) & ~draft->foreign);
    int clashes =
        variant == VARIANT_JIGSAW ? 0 : cells_count(clashing_cells(grid->position.givens));
    bool is_foreign =
        foreign >= TUNED_FEWEST_DIGITS / 2 && foreign * TUNED_FOREIGN_SHARE > foreign + digits;
    bool is_unlikely =
        is_foreign || givens < FEWEST_GIVENS || clashes * TUNED_UNCONVINCING_SHARE > givens;
    if (!located->convincing && is_unlikely)
        return located->cut_cells > 0 ? GRID_FRAGMENT : GRID_SPURIOUS;
    if (variant == VARIANT_KILLER && digits < TUNED_FEWEST_DIGITS)
        return GRID_KILLER;
    if (is_foreign)
        return GRID_FOREIGN;
    if (located->cut_cells > 0)
        return grid->solutions == 1 || (located->cut_cells <= TUNED_MOST_CUT_CELLS && !is_unlikely)
                   ? GRID_CUT_OFF
                   : GRID_FRAGMENT;
    if (digits < TUNED_FEWEST_DIGITS)
        return GRID_EMPTY;
    if (clashes * TUNED_CLASHING_SHARE > givens)
        return GRID_CLASHING;
    if (givens > TUNED_MOST_GIVENS)
        return GRID_FULL;
    if (!located->convincing && (clashes > 0 || variant == VARIANT_JIGSAW))
        return GRID_DUBIOUS;
    bool typed = cells_count(draft_written_cells(draft)) * 2 < digits - givens;
    return digits >= TUNED_FEWEST_IN_FULL && typed ? GRID_FINISHED : GRID_PUZZLE;
}

void verdict_doubt(const Draft *draft, GridVerdict verdict, Variant variant,
                   bool sure_of_orientation) {
    static const DoubtKind VARIANTS[] = {[VARIANT_DIAGONAL] = DOUBT_DIAGONAL,
                                         [VARIANT_WINDOWS] = DOUBT_WINDOWS,
                                         [VARIANT_JIGSAW] = DOUBT_JIGSAW,
                                         [VARIANT_KILLER] = DOUBT_KILLER};
    ScannedGrid *grid = draft->grid;
    if (variant != VARIANT_CLASSIC)
        doubt_grid(grid, VARIANTS[variant]);
    if (verdict == GRID_CUT_OFF)
        doubt_grid(grid, DOUBT_CUT_OFF);
    if (verdict == GRID_FULL)
        doubt_grid(grid, DOUBT_LOOKS_SOLVED);
    else if (cells_count(cells_with_digits(grid->position.givens) & draft_written_cells(draft)) >
             TUNED_MOST_COPIED_GIVENS)
        doubt_grid(grid, DOUBT_NOTHING_PRINTED);
    if (!sure_of_orientation)
        doubt_grid(grid, DOUBT_ORIENTATION);
}

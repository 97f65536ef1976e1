#include "scan/grid.h"

#include "scan/decide.h"
#include "scan/entries.h"
#include "scan/second_reader.h"
#include "scan/variants.h"

static void read_notes(const Draft *draft, const CellReader *reader) {
    FOR_CELLS (cell, noted_cells(draft)) {
        float odds[NOTE_COUNT];
        cell_read_notes(reader, cell, odds);
        notes_settle(draft, cell, odds);
    }
}

bool grid_read(const Readers *readers, const GridRequest *request, ScannedGrid *grid,
               GridVerdict *verdict, Error *error) {
    CellReader *reader = readers->cells;
    Draft draft = {.grid = grid};
    Rivals rivals;
    cells_read(reader, request->picture, &request->located->lattice);
    *grid = (ScannedGrid){.lattice = reader->lattice};
    grid_model_run(readers->model, reader, &draft.looks);
    draft_take_cells(&draft, reader->cells);
    for (int cell = 0; cell < CELL_COUNT && request->located->cut_cells > 0; cell++)
        draft.cut |=
            locate_cell_is_cut(request->picture, &grid->lattice, cell) ? cell_bit(cell) : 0;
    givens_take_by_looks(&draft, &rivals);
    Variant variant = find_variant(&draft);
    *verdict = verdict_of(&draft, request->located, variant);
    if (*verdict < GRID_CUT_OFF)
        return true;

    /* A solution's doubts are not worth starting Tesseract for. */
    ScanOcr ocr =
        *verdict != GRID_PUZZLE && request->ocr == SCAN_OCR_AUTO ? SCAN_OCR_NETWORK : request->ocr;
    Opinions opinions;
    if (!second_reader_ask(&draft, reader, readers->tesseract, ocr, &opinions, error))
        return false;
    decide_position(&draft, variant == VARIANT_CLASSIC, &rivals);
    read_notes(&draft, reader);
    GridVerdict settled = verdict_of(&draft, request->located, variant);
    *verdict = settled > *verdict ? settled : *verdict;

    verdict_doubt(&draft, *verdict, variant, reader->sure_of_orientation);
    second_reader_doubt(&draft, &opinions, ocr);
    decide_doubts(&draft, &rivals);
    return true;
}

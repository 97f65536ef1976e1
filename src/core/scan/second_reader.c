#include "scan/second_reader.h"

#include <string.h>

#include "ocr/line.h"
#include "ocr/tuning.h"
#include "scan/doubts.h"

/* Whether the givens have one solution, and would not with any other digit that this cell may be.
 */
static bool is_settled_by_rules(const Draft *draft, int cell) {
    uint8_t givens[CELL_COUNT];
    memcpy(givens, draft->grid->position.givens, CELL_COUNT);
    const float *chances = draft->digits[cell];
    int read = givens[cell];
    bool is_settled = draft->grid->solutions == 1;
    for (int digit = 1; digit <= 9 && is_settled; digit++) {
        givens[cell] = (uint8_t)digit;
        is_settled = digit == read ||
                     cost_of(chances[digit] / chances[read]) > TUNED_DEAREST_CHANGE ||
                     count_solutions(givens, NULL) != 1;
    }
    return is_settled;
}

static Cells cells_to_ask(const Draft *draft, ScanOcr ocr) {
    const uint8_t *givens = draft->grid->position.givens;
    if (ocr != SCAN_OCR_AUTO)
        return ocr == SCAN_OCR_TESSERACT ? cells_with_digits(givens) : 0;
    Cells cells = 0;
    FOR_CELLS (cell, cells_with_digits(givens) & ~draft_written_cells(draft))
        if (draft->digits[cell][givens[cell]] < TUNED_CLEAR_PRINT &&
            !is_settled_by_rules(draft, cell))
            cells |= cell_bit(cell);
    return cells;
}

static void weigh_in(float chances[VALUE_COUNT], int read, ScanOcr ocr) {
    float total = 0;
    for (int digit = 1; digit <= 9; digit++) {
        if (ocr == SCAN_OCR_TESSERACT)
            chances[digit] = digit == read ? TUNED_AS_ONLY_READER : 1;
        else if (digit == read)
            chances[digit] *= TUNED_AS_SECOND_READER;
        total += chances[digit];
    }
    for (int digit = 1; digit <= 9; digit++)
        chances[digit] /= total;
}

bool second_reader_ask(Draft *draft, const CellReader *reader, Tesseract *tesseract, ScanOcr ocr,
                       Opinions *opinions, Error *error) {
    *opinions = (Opinions){0};
    int cells[CELL_COUNT], count = 0;
    uint8_t digits[CELL_COUNT];
    FOR_CELLS (cell, cells_to_ask(draft, ocr))
        cells[count++] = cell;
    if (count == 0)
        return true;
    Error cause;
    if (!line_read_digits(tesseract, reader, cells, count, digits, &cause))
        return (ocr == SCAN_OCR_AUTO && cause.code == PM_CODE_UNAVAILABLE) ||
               fail_as(error, &cause);
    draft->grid->asked_tesseract = true;
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        opinions->asked |= cell_bit(cell);
        opinions->network[cell] = (uint8_t)draft_likeliest_digit(draft, cell);
        opinions->tesseract[cell] = digits[i];
        if (ocr != SCAN_OCR_TESSERACT || digits[i] != opinions->network[cell])
            weigh_in(draft->digits[cell], digits[i], ocr);
    }
    return true;
}

void second_reader_doubt(const Draft *draft, const Opinions *opinions, ScanOcr ocr) {
    FOR_CELLS (cell, opinions->asked) {
        int given = draft->grid->position.givens[cell];
        int network = opinions->network[cell], tesseract = opinions->tesseract[cell];
        if (!given || !tesseract || network == tesseract)
            continue;
        if (ocr == SCAN_OCR_AUTO && given == tesseract) {
            doubt_repair(draft->grid, cell, network, given, DOUBT_REPAIRED_BY_TESSERACT);
            continue;
        }
        Doubt *doubt = doubt_cell(draft->grid, cell, given, given == network ? tesseract : network,
                                  DOUBT_READERS_DIFFER);
        doubt->network = (uint8_t)network;
        doubt->tesseract = (uint8_t)tesseract;
    }
}

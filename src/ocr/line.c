#include "ocr/line.h"

#include <string.h>

enum {
    MOST_DIGITS = 9,
    LEAST_DIGITS = 3, /* fewer are repeated: one character alone is often not read at all */
    HALF_HEIGHT = 15,
    HALF_WIDTH = 12,
    GAP = 4,
    BORDER = 10,
    LINE_HEIGHT = 2 * (HALF_HEIGHT + BORDER),
    LINE_WIDTH = MOST_DIGITS * (2 * HALF_WIDTH + GAP) + 2 * BORDER,
};

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* Pastes a digit at `left`, without its cell's lines or the paper beside it. Returns its width. */
static int paste_digit(const CellReader *reader, int cell, Picture *line, int left) {
    enum { LINE_CLEARANCE = 3 };
    const Sheet *sheet = cells_sheet_of(reader, cell);
    Point middle = reader->cells[cell].style.middle;
    int depth = sheet->depths[cell] + 1, floor = depth / 4, width = 0;
    int first_x = sheet_cell_left(cell) + LINE_CLEARANCE, first_y = sheet_cell_top(cell) + LINE_CLEARANCE;
    int span = SHEET_CELL_SIDE - 2 * LINE_CLEARANCE;
    int start = clamp((int)middle.x + 1 - HALF_WIDTH, first_x, first_x + span - 2 * HALF_WIDTH);
    for (int x = start; x < start + 2 * HALF_WIDTH; x++) {
        uint8_t column[2 * HALF_HEIGHT];
        bool inked = false;
        for (int y = 0; y < 2 * HALF_HEIGHT; y++) {
            int ink = sheet->ink[first_y + y][x];
            column[y] = (uint8_t)clamp((ink - floor) * UINT8_MAX / (depth - floor), 0, UINT8_MAX);
            inked |= ink * 3 > depth;
        }
        for (int y = 0; inked && y < 2 * HALF_HEIGHT; y++)
            line->pixels[(BORDER + y) * line->width + left + width] = (uint8_t)~column[y];
        width += inked;
    }
    return width;
}

/* Tesseract's boxes are too loose to say which digit it skipped, so a line with the wrong number of
 * characters is read again in halves. */
static bool read_line(Tesseract *tesseract, const CellReader *reader, const int *cells, int count,
                      uint8_t *digits, TextPieces *pieces, Error *error) {
    uint8_t pixels[LINE_WIDTH * LINE_HEIGHT];
    memset(pixels, UINT8_MAX, sizeof pixels);
    int pasted = count > LEAST_DIGITS ? count : LEAST_DIGITS;
    Picture line = {pasted * (2 * HALF_WIDTH + GAP) + 2 * BORDER, LINE_HEIGHT, 1, pixels};
    for (int i = 0, left = BORDER; i < pasted; i++)
        left += paste_digit(reader, cells[i % count], &line, left) + GAP;
    TextRequest request = {TEXT_LINE, TEXT_SYMBOLS, "123456789"};
    if (!tesseract_read(tesseract, &line, &request, pieces, error))
        return false;
    if (pieces->count != pasted && count > 1) {
        int half = count / 2;
        return read_line(tesseract, reader, cells, half, digits, pieces, error) &&
               read_line(tesseract, reader, cells + half, count - half, digits + half, pieces, error);
    }
    for (int i = 0; i < count; i++) {
        int character = i < pieces->count ? pieces->items[i].text[0] : '\0';
        digits[i] = (uint8_t)(character >= '1' && character <= '9' ? character - '0' : 0);
    }
    return true;
}

bool line_read_digits(Tesseract *tesseract, const CellReader *reader, const int *cells, int count,
                      uint8_t *digits, Error *error) {
    TextPieces pieces = {0};
    bool done = true;
    for (int first = 0; done && first < count; first += MOST_DIGITS)
        done = read_line(tesseract, reader, cells + first, clamp(count - first, 1, MOST_DIGITS),
                         digits + first, &pieces, error);
    LIST_FREE(pieces);
    return done;
}

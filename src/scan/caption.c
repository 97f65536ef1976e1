#include "scan/caption.h"

#include <string.h>

#include "pixels/sample.h"

enum {
    PIXELS_PER_CELL = 80,
    /* More words than this make a sentence. */
    MOST_WORDS = 5,
    LEVELS = UINT8_MAX + 1,
};

static const float LEAST_CONFIDENCE = 0.7F;

/* Where to look, and how many cells from the grid a caption may start. Print farther below is more
 * often the next puzzle's title. */
typedef struct Band {
    LatticeArea area;
    float farthest;
} Band;

static const Band BANDS[] = {
    {{-3, -0.4F, -0.08F, 9.4F}, 2},
    {{9.08F, -0.4F, 10.5F, 9.4F}, 0.6F},
};

/* The level that `share` of the pixels in columns `left` to `right` are no lighter than. */
static int level_at_share(const Picture *band, int left, int right, float share) {
    int counts[LEVELS] = {0};
    for (int y = 0; y < band->height; y++)
        for (int x = left; x < right; x++)
            counts[band->pixels[y * band->width + x]]++;
    int level = 0, darker = counts[0];
    while (level < UINT8_MAX && darker < share * (right - left) * band->height)
        darker += counts[++level];
    return level;
}

/* Tesseract wants dark print, and splits it from the paper at one level for the whole picture. */
static void even_out(Picture *band) {
    const float paper_share = 0.8F, ink_share = 0.02F;
    int middle = level_at_share(band, 0, band->width, 0.5F);
    int darkest = level_at_share(band, 0, band->width, ink_share);
    int lightest = level_at_share(band, 0, band->width, 1 - ink_share);
    if (middle < LEVELS / 4 && lightest - middle > 2 * (middle - darkest))
        for (int i = 0; i < band->width * band->height; i++)
            band->pixels[i] = (uint8_t)~band->pixels[i];
    int third = band->width / 3;
    float left = level_at_share(band, 0, third, paper_share);
    float right = level_at_share(band, band->width - third, band->width, paper_share);
    for (int x = 0; x < band->width; x++) {
        float gain = UINT8_MAX / (left + (right - left) * x / band->width + 1);
        for (int y = 0; y < band->height; y++) {
            uint8_t *pixel = &band->pixels[y * band->width + x];
            *pixel = (uint8_t)fminf(*pixel * gain, UINT8_MAX);
        }
    }
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* A few words or a number, and not a stray mark, the end of a sentence, or a row of keys. */
static bool reads_as_caption(const TextPiece *piece) {
    int words = 1, letters = 0, longest_letters = 0, digits = 0;
    size_t length = strlen(piece->text);
    for (size_t i = 0; i < length; i++) {
        words += piece->text[i] == ' ';
        digits += is_digit(piece->text[i]);
        letters = is_letter(piece->text[i]) ? letters + 1 : 0;
        longest_letters = letters > longest_letters ? letters : longest_letters;
    }
    if (piece->confidence < LEAST_CONFIDENCE || words > MOST_WORDS || length == 0 ||
        strchr(".,-", piece->text[length - 1]))
        return false;
    return longest_letters >= 3 || (digits > 0 && words <= 2);
}

static int pixels_from_grid(const TextPiece *piece, const Picture *band, bool above) {
    return above ? band->height - piece->bottom : piece->top;
}

/* Adds the pieces on the line of print nearest the grid. */
static void add_nearest(const TextPieces *pieces, const Picture *picture, const Band *band,
                        Buffer *caption) {
    bool above = band->area.top < 0;
    const TextPiece *nearest = NULL;
    int least = (int)(band->farthest * PIXELS_PER_CELL);
    for (int i = 0; i < pieces->count; i++) {
        int distance = pixels_from_grid(&pieces->items[i], picture, above);
        if (distance < least && reads_as_caption(&pieces->items[i])) {
            nearest = &pieces->items[i];
            least = distance;
        }
    }
    for (int left = 0; nearest && left < picture->width; left++) {
        for (int i = 0; i < pieces->count; i++) {
            const TextPiece *piece = &pieces->items[i];
            if (piece->left == left && piece->top < nearest->bottom &&
                piece->bottom > nearest->top && reads_as_caption(piece))
                buffer_printf(caption, "%s%s", caption->size > 0 ? "; " : "", piece->text);
        }
    }
}

static bool read_band(Tesseract *tesseract, const Picture *picture, const Lattice *lattice,
                      const Band *band, Buffer *caption, Error *error) {
    const LatticeArea *area = &band->area;
    Picture straight;
    if (!picture_create(&straight, (int)((area->right - area->left) * PIXELS_PER_CELL),
                        (int)((area->bottom - area->top) * PIXELS_PER_CELL), 1))
        return fail_out_of_memory(error);
    sample_area(picture, lattice, *area, &straight);
    even_out(&straight);
    TextPieces pieces = {0};
    const TextRequest request = {TEXT_SPARSE, TEXT_LINES, NULL};
    bool read = tesseract_read(tesseract, &straight, &request, &pieces, error);
    if (read)
        add_nearest(&pieces, &straight, band, caption);
    LIST_FREE(pieces);
    picture_free(&straight);
    return read;
}

bool scan_caption(Tesseract *tesseract, const Picture *picture, const Lattice *lattice,
                  Buffer *caption, Error *error) {
    for (int i = 0; i < COUNT_OF(BANDS); i++)
        if (!read_band(tesseract, picture, lattice, &BANDS[i], caption, error))
            return false;
    return !caption->failed || fail_out_of_memory(error);
}

#include "ocr/cells.h"

#include <stdlib.h>

#include "base/list.h"
#include "ocr/orientation.h"
#include "ocr/tuning.h"

/* Further looks, a little off the middle, average out the luck of where the pixels fell. */
static const Crop SECOND_LOOKS[] = {{.right = 1, .down = 1}, {.right = -1, .down = -1}};

CellReader *cell_reader_create(void) {
    CellReader *reader = malloc(sizeof *reader);
    if (reader && !classifier_load(&reader->classifier, best_instructions())) {
        cell_reader_free(reader);
        return NULL;
    }
    return reader;
}

void cell_reader_free(CellReader *reader) {
    if (reader)
        classifier_free(&reader->classifier);
    free(reader);
}

int cell_likeliest_digit(const CellReading *cell) {
    int best = 1;
    for (int digit = 2; digit <= 9; digit++)
        best = cell->odds.content[digit] > cell->odds.content[best] ? digit : best;
    return best;
}

float cell_digit_chance(const CellReading *cell) {
    float chance = 0;
    for (int digit = 1; digit <= 9; digit++)
        chance += cell->chances[digit];
    return chance;
}

static void take_odds(CellReading *reading, Odds odds) {
    reading->odds = odds;
    softmax(odds.content, CONTENT_COUNT, reading->chances);
}

/* Whether that settles the cell. */
static bool read_quickly(CellReader *reader, int cell) {
    CellReading *reading = &reader->cells[cell];
    take_odds(reading, classify_quickly(&reader->classifier, &reader->sheet, (Crop){.cell = cell}));
    float sure = reading->odds.hand < -TUNED_QUICK_MARGIN ? TUNED_QUICK_PRINT : TUNED_QUICK_WRITING;
    return reading->odds.negative < -TUNED_QUICK_MARGIN &&
           (reading->chances[cell_likeliest_digit(reading)] >= sure ||
            reading->chances[CONTENT_BLANK] >= TUNED_QUICK_BLANK);
}

static void try_negative(CellReader *reader, int cell) {
    CellReading *reading = &reader->cells[cell];
    if (!reader->has_negative)
        sheet_negate(&reader->sheet, &reader->negative);
    reader->has_negative = true;
    CellReading other = {.negative = true};
    take_odds(&other,
              classify_carefully(&reader->classifier, &reader->negative, (Crop){.cell = cell}));
    if (other.odds.negative < reading->odds.negative &&
        (reading->odds.negative > 0 || cell_digit_chance(&other) > 0.5F))
        *reading = other;
}

static void read_carefully(CellReader *reader, int cell) {
    CellReading *reading = &reader->cells[cell];
    take_odds(reading,
              classify_carefully(&reader->classifier, &reader->sheet, (Crop){.cell = cell}));
    if (reading->odds.negative > -TUNED_NEGATIVE_MARGIN)
        try_negative(reader, cell);
    reading->careful = true;
    if (fmaxf(reading->chances[cell_likeliest_digit(reading)], 1 - cell_digit_chance(reading)) >=
        TUNED_CAREFUL_SURE)
        return;
    Odds mean = reading->odds;
    for (int i = 0; i < COUNT_OF(SECOND_LOOKS); i++) {
        Crop crop = SECOND_LOOKS[i];
        crop.cell = cell;
        Odds look = classify_carefully(&reader->classifier, cell_sheet(reader, cell), crop);
        for (int content = 0; content < CONTENT_COUNT; content++)
            mean.content[content] += (look.content[content] - mean.content[content]) / (i + 2);
    }
    take_odds(reading, mean);
}

static void read_sheet(CellReader *reader) {
    reader->has_negative = false;
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        CellReading *reading = &reader->cells[cell];
        reading->careful = reading->negative = false;
        if (!read_quickly(reader, cell))
            read_carefully(reader, cell);
        appearance_measure(&reading->appearance, cell_sheet(reader, cell), &reader->cutting, cell,
                           reading->careful || reading->chances[CONTENT_BLANK] < 0.5F);
    }
}

void cells_read_upright(CellReader *reader, const Picture *picture, const Lattice *lattice) {
    reader->lattice = *lattice;
    sheet_cut(&reader->sheet, &reader->cutting, picture, lattice);
    read_sheet(reader);
}

void cells_read(CellReader *reader, const Picture *picture, const Lattice *lattice) {
    sheet_cut(&reader->sheet, &reader->cutting, picture, lattice);
    Orientation orientation = find_orientation(&reader->classifier, &reader->sheet);
    reader->lattice = turn_lattice(lattice, orientation.turn);
    reader->sure_of_orientation = orientation.sure;
    if (orientation.turn != 0)
        sheet_cut(&reader->sheet, &reader->cutting, picture, &reader->lattice);
    read_sheet(reader);
}

void cell_read_notes(const CellReader *reader, int cell, float notes[NOTE_COUNT]) {
    classify_notes(&reader->classifier, cell_sheet(reader, cell), (Crop){.cell = cell}, notes);
}

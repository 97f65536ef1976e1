/* A grid whose cells' looks are set by hand, with no picture or network. */
#ifndef PM_TESTS_SCAN_BENCH_H
#define PM_TESTS_SCAN_BENCH_H

#include "support/test.h"

#include <string.h>

#include "scan/decide.h"
#include "support/puzzles.h"

typedef struct Bench {
    uint8_t givens[CELL_COUNT], solution[CELL_COUNT];
    Draft draft;
    ScannedGrid grid;
    uint64_t seed;
} Bench;

static Bench bench;

/* Makes a cell look like `role`, but with some chance of being `rival`. */
static inline void play_role(int cell, CellRole role, CellRole rival, float rival_chance) {
    float *roles = bench.draft.looks.roles[cell];
    memset(roles, 0, sizeof bench.draft.looks.roles[cell]);
    roles[rival] = rival_chance;
    roles[role] = 1 - rival_chance;
}

static inline void mark(int cell, int digit, CellRole group) {
    for (int other = 1; other <= 9; other++)
        bench.draft.digits[cell][other] = digit ? other == digit : 1.0F / 9;
    play_role(cell, digit ? group : CELL_EMPTY, CELL_EMPTY, 0);
}

static inline void print(int cell, int digit) {
    mark(cell, digit, CELL_FIRST_GROUP);
}

static inline void write_by_hand(int cell, int digit) {
    mark(cell, digit, CELL_SECOND_GROUP);
}

/* Makes a cell look like `digit`, but with some chance of being `rival`. Either may be blank. */
static inline void look_like(int cell, int digit, int rival, float rival_chance) {
    CellRole group =
        bench.draft.looks.roles[cell][CELL_SECOND_GROUP] > 0 ? CELL_SECOND_GROUP : CELL_FIRST_GROUP;
    mark(cell, digit ? digit : rival, group);
    if (!digit || !rival) {
        play_role(cell, group, CELL_EMPTY, digit ? rival_chance : 1 - rival_chance);
        return;
    }
    bench.draft.digits[cell][digit] = 1 - rival_chance;
    bench.draft.digits[cell][rival] = rival_chance;
}

static inline void split_as(float first, float second) {
    memcpy(bench.draft.looks.splits, (float[]){first, second, fmaxf(1 - first - second, 0)},
           sizeof bench.draft.looks.splits);
}

static inline void print_givens(void) {
    for (int cell = 0; cell < CELL_COUNT; cell++)
        print(cell, bench.givens[cell]);
}

/* A puzzle that needs every one of its givens, clearly printed. */
static inline int print_puzzle(__attribute__((unused)) void **state) {
    memset(&bench, 0, sizeof bench);
    bench.seed = 7;
    bench.draft.grid = &bench.grid;
    random_puzzle(&bench.seed, bench.givens, bench.solution);
    print_givens();
    split_as(1, 0);
    return 0;
}

/* The `index`th cell that has a given, or that has none. */
static inline int nth_cell(bool given, int index) {
    int cell = 0;
    while ((bench.givens[cell] != 0) != given || index-- > 0)
        cell++;
    return cell;
}

static inline int other_than(int digit) {
    return digit % 9 + 1;
}

/* A digit that some given peer of the cell holds. */
static inline int clashing_digit(int cell) {
    FOR_CELLS (peer, PEERS[cell])
        if (bench.givens[peer])
            return bench.givens[peer];
    return 0;
}

static inline const Position *settle(void) {
    Rivals rivals;
    bench.grid = (ScannedGrid){0};
    decide_position(&bench.draft, true, &rivals);
    decide_doubts(&bench.draft, &rivals);
    return &bench.grid.position;
}

static inline void assert_givens_right(void) {
    assert_memory_equal(bench.grid.position.givens, bench.givens, CELL_COUNT);
}

static inline const Doubt *only_doubt(int cell) {
    assert_true(bench.grid.doubtful);
    assert_int_equal(bench.grid.doubt_count, 1);
    assert_int_equal(bench.grid.doubts[0].cell, cell);
    return &bench.grid.doubts[0];
}

/* Puts the first `count` answers in the second group. */
static inline void enter_answers(int count) {
    for (int i = 0; i < count; i++)
        write_by_hand(nth_cell(false, i), bench.solution[nth_cell(false, i)]);
}

static inline int count_blanks(void) {
    return CELL_COUNT - cells_count(cells_with_digits(bench.givens));
}

#define ON_A_PUZZLE(test) cmocka_unit_test_setup(test, print_puzzle)

#endif

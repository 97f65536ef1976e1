#include "support/test.h"

#include <pencilmark/pencilmark.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define PUZZLE "..2..7..18.9....2..4...69.....1..3......6....53...8..77..........8..14..9..54...."

static int make_context(void **state) {
    *state = pm_context_new();
    return *state == NULL;
}

static int free_context(void **state) {
    pm_context_free(*state);
    return 0;
}

static pm_puzzle *first_puzzle(pm_context *context, const char *text) {
    pm_input *input = pm_input_from_memory("typed", text, strlen(text));
    pm_puzzle *puzzle = pm_input_next(context, input);
    pm_input_free(input);
    return puzzle;
}

TEST(a_bad_line_takes_its_turn_and_reading_goes_on) {
    static const char LIST[] =
        PUZZLE "\n12345678912345678912345678912345678912345678912345678912345678912345678\n" PUZZLE;
    static const pm_status EXPECTED[] = {PM_OK, PM_ERROR, PM_OK};
    pm_input *input = pm_input_from_memory("list", LIST, strlen(LIST));
    for (int i = 0; i < 3; i++) {
        pm_puzzle *puzzle = pm_input_next(*state, input);
        assert_int_equal(pm_puzzle_status(puzzle), EXPECTED[i]);
        assert_int_equal(pm_explain(*state, puzzle), EXPECTED[i]);
        assert_int_equal(pm_puzzle_field(puzzle, "message") != NULL, EXPECTED[i] == PM_ERROR);
        pm_puzzle_free(puzzle);
    }
    assert_null(pm_input_next(*state, input));
    pm_input_free(input);
}

TEST(a_new_question_replaces_the_answer_and_its_status) {
    pm_puzzle *puzzle = first_puzzle(*state, PUZZLE);
    assert_true(pm_set(*state, "technique", "pointing"));
    assert_int_equal(pm_explain(*state, puzzle), PM_STUCK);
    pm_reset(*state);
    assert_int_equal(pm_hint(*state, puzzle), PM_OK);
    assert_null(pm_puzzle_field(puzzle, "message"));
    assert_int_equal(pm_puzzle_step_count(puzzle), 1);
    pm_puzzle_free(puzzle);
}

TEST(a_refused_option_changes_nothing) {
    assert_true(pm_set(*state, "fix", "r1c1=3"));
    assert_false(pm_set(*state, "fix", "r1c2=6,nonsense"));
    assert_non_null(strstr(pm_error(*state), "nonsense"));
    assert_false(pm_set(*state, "levle", "1"));
    assert_non_null(strstr(pm_error(*state), "'level'"));
    assert_false(pm_set(*state, "scale", NULL));
    pm_puzzle *puzzle = first_puzzle(*state, PUZZLE);
    assert_memory_equal(pm_puzzle_field(puzzle, "givens"), "3.2", 3);
    pm_puzzle_free(puzzle);
}

TEST(a_fix_in_a_blank_is_an_entry_only_beside_entries_and_sound_givens) {
    assert_true(pm_set(*state, "fix", "r1c2=6"));
    pm_puzzle *puzzle = first_puzzle(*state, ":0000:x:+3.2..7..18.9....2..4...69.....1..3......6..."
                                             ".53...8..77..........8..14..9..54....::::");
    assert_string_equal(pm_puzzle_field(puzzle, "givens"), PUZZLE);
    assert_memory_equal(pm_puzzle_field(puzzle, "entries"), "36.", 3);
    pm_puzzle_free(puzzle);
}

TEST(a_hint_never_shows_the_inset) {
    pm_puzzle *puzzle = first_puzzle(*state, PUZZLE);
    pm_hint(*state, puzzle);
    size_t plain = 0;
    size_t with_inset = 0;
    assert_non_null(pm_draw(*state, puzzle, 1, "svg", &plain));
    assert_true(pm_set(*state, "inset", "1"));
    assert_non_null(pm_draw(*state, puzzle, 1, "svg", &with_inset));
    assert_int_equal(plain, with_inset);
    pm_explain(*state, puzzle);
    assert_non_null(pm_draw(*state, puzzle, 1, "svg", &with_inset));
    assert_true(with_inset > plain);
    pm_puzzle_free(puzzle);
}

static bool refuse(void *user, const char *name, const void *bytes, size_t size) {
    (void)name, (void)bytes, (void)size;
    ++*(int *)user;
    return false;
}

TEST(outputs_fail_with_a_reason) {
    pm_puzzle *puzzle = first_puzzle(*state, PUZZLE);
    size_t size = 1;
    int calls = 0;
    assert_null(pm_draw(*state, puzzle, 0, "gif", &size));
    assert_int_equal(size, 0);
    assert_null(pm_draw(*state, puzzle, -1, "png", NULL));
    assert_null(pm_straighten(*state, puzzle, "png", NULL));
    assert_false(pm_tutorial(*state, puzzle, refuse, &calls));
    assert_non_null(strstr(pm_error(*state), "pm_explain"));
    pm_explain(*state, puzzle);
    assert_false(pm_tutorial(*state, puzzle, refuse, &calls));
    assert_int_equal(calls, 1);
    pm_puzzle_free(puzzle);
}

typedef struct Job {
    pm_input *part;
    char *result;
} Job;

static void *draw_part(void *argument) {
    Job *job = argument;
    pm_context *context = pm_context_new();
    pm_puzzle *puzzle = pm_input_next(context, job->part);
    pm_explain(context, puzzle);
    const char *svg = pm_draw(context, puzzle, 2, "svg", NULL);
    job->result = strdup(svg ? svg : "");
    pm_puzzle_free(puzzle);
    pm_input_free(job->part);
    pm_context_free(context);
    return NULL;
}

TEST(parts_outlive_their_input_on_other_threads) {
    static const char LIST[] = PUZZLE "\n" PUZZLE "\n";
    pm_input *input = pm_input_from_memory("list", LIST, strlen(LIST));
    Job jobs[2] = {{0}};
    for (int i = 0; i < 2; i++)
        jobs[i].part = pm_input_split(*state, input);
    assert_null(pm_input_split(*state, input));
    pm_input_free(input);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, draw_part, &jobs[0]), 0);
    draw_part(&jobs[1]);
    pthread_join(thread, NULL);
    assert_non_null(strstr(jobs[0].result, "<svg"));
    assert_string_equal(jobs[0].result, jobs[1].result);
    free(jobs[0].result);
    free(jobs[1].result);
}

TEST(suggestions_are_near_or_none) {
    static const char *const CHOICES[] = {"scan", "explain", "steps"};
    assert_string_equal(pm_suggest("sacn", CHOICES, 3), "scan");
    assert_string_equal(pm_suggest("EXPL", CHOICES, 3), "explain");
    assert_null(pm_suggest("frobnicate", CHOICES, 3));
    assert_null(pm_suggest("", CHOICES, 3));
}

#define WITH_CONTEXT(test) cmocka_unit_test_setup_teardown(test, make_context, free_context)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CONTEXT(a_bad_line_takes_its_turn_and_reading_goes_on),
        WITH_CONTEXT(a_new_question_replaces_the_answer_and_its_status),
        WITH_CONTEXT(a_refused_option_changes_nothing),
        WITH_CONTEXT(a_fix_in_a_blank_is_an_entry_only_beside_entries_and_sound_givens),
        WITH_CONTEXT(a_hint_never_shows_the_inset),
        WITH_CONTEXT(outputs_fail_with_a_reason),
        WITH_CONTEXT(parts_outlive_their_input_on_other_threads),
        cmocka_unit_test(suggestions_are_near_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

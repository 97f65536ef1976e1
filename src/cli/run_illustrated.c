#include "run.h"

#include <stdlib.h>

#include "messages.h"
#include "paths.h"
#include "sources.h"
#include "stages.h"
#include "staging.h"

#define ONE_FILE "there are several puzzles but one output file; "

typedef struct Puzzles {
    Sources sources;
    pm_input *part;
    long parts;
} Puzzles;

static pm_puzzle *next_puzzle(Puzzles *puzzles, pm_context *context) {
    do {
        pm_puzzle *puzzle = puzzles->part ? read_with_stages(puzzles->sources.request, context,
                                                             puzzles->part, puzzles->parts)
                                          : NULL;
        if (puzzle)
            return puzzle;
        pm_input_free(puzzles->part);
        puzzles->part = sources_next_part(&puzzles->sources, context);
        puzzles->parts++;
    } while (puzzles->part);
    return NULL;
}

/* `number` counts from 1 among several puzzles, and is 0 for a lone one. */
static bool stage_files(const Request *request, pm_context *context, const pm_puzzle *puzzle,
                        long number) {
    if (request_draws_one_file(request))
        return pm_draw_files(context, puzzle, request->output, staging_sink, "");
    char subfolder[32] = "";
    if (number > 0)
        snprintf(subfolder, sizeof subfolder, "puzzle-%03ld", number);
    char *folder = path_join(request->output, subfolder);
    bool staged = folder && pm_tutorial(context, puzzle, staging_sink, folder);
    if (staged)
        staging_retire(folder, "step-");
    free(folder);
    return staged;
}

/* The files come before the words, so that a closed pipe cannot cost them. */
static void illustrate(Report *report, pm_context *context, pm_puzzle *puzzle, long number,
                       long file) {
    const Request *request = report->request;
    Outcome *outcome = outcome_of(request, context, puzzle, number > 0);
    bool drawable = outcome && outcome->status != PM_ERROR && outcome->status != PM_NO_GRID;
    bool staged = !drawable || stage_files(request, context, puzzle, number);
    if (!staged && !staging_has_failed()) {
        staging_discard();
        complain(pm_puzzle_field(puzzle, "place"), "%s", pm_error(context));
        report_add_failure(report, context, puzzle, pm_error(context));
    } else if (staging_commit()) {
        report_add(report, outcome, file);
    } else {
        report_add_failure(report, context, puzzle, staging_cause());
    }
    outcome_free(outcome);
}

void run_illustrated(Report *report, pm_context *context) {
    const Request *request = report->request;
    Puzzles puzzles = {.sources = sources_start(request)};
    pm_puzzle *puzzle = next_puzzle(&puzzles, context);
    for (long number = 1; puzzle; number++) {
        long file = puzzles.sources.files_opened;
        pm_puzzle *following = report->closed ? NULL : next_puzzle(&puzzles, context);
        if (following && request_draws_one_file(request)) {
            bool same_file = puzzles.sources.files_opened == file;
            const char *cause =
                same_file ? ONE_FILE "pick one with --grid N" : ONE_FILE "give one input";
            complain(pm_puzzle_field(following, "place"), "%s", cause);
            report_add_failure(report, context, following, cause);
            pm_puzzle_free(following);
            following = NULL;
        } else {
            illustrate(report, context, puzzle, following || number > 1 ? number : 0, file);
        }
        pm_puzzle_free(puzzle);
        puzzle = following;
    }
    report->broken |= puzzles.sources.failed;
    pm_input_free(puzzles.part);
    sources_free(&puzzles.sources);
}

#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "messages.h"
#include "paths.h"
#include "sources.h"
#include "staging.h"
#include "streams.h"

static void print(Report *report, const char *text, size_t size) {
    if (report->closed || size == 0)
        return;
    if (report->to_terminal)
        progress_hide(&report->progress);
    Delivery delivery = deliver(text, size);
    report->closed = delivery != DELIVERED;
    report->broken |= delivery == DELIVERY_FAILED;
}

static void begin_review(Report *report, pm_context *context) {
    report->review_path = path_join(report->request->review, "index.html");
    const char *head = pm_export_head(context, "review");
    if (!report->review_path || !head)
        complain(NULL, "out of memory");
    else if (staging_write(report->review_path, head, strlen(head)))
        return;
    report->closed = report->broken = true;
}

bool report_begin(Report *report, const Request *request, pm_context *context) {
    *report = (Report){.request = request, .to_terminal = isatty(STDOUT_FILENO)};
    const char *format = outcome_export_format(request);
    if (format && !pm_export_head(context, format))
        return complain(NULL, "%s", pm_error(context));
    if (request->review)
        begin_review(report, context);
    const char *head = format ? pm_export_head(context, format) : NULL;
    if (head)
        print(report, head, strlen(head));
    const char *tail = head ? pm_export_tail(context, format) : NULL;
    if (tail)
        deliveries_end_with(tail);
    if (progress_is_wanted())
        report->progress = progress_start(sources_count_files(request));
    return true;
}

static bool is_paragraph(const Request *request, const Text *result) {
    if (result->size == 0)
        return false;
    if (request->to)
        return memchr(result->bytes, '\n', result->size - 1) != NULL;
    return request_prints_prose(request);
}

static void print_messages(Report *report, const Text *messages) {
    if (messages->size > 0) {
        progress_hide(&report->progress);
        fwrite(messages->bytes, 1, messages->size, stderr);
    }
}

static void count_failure(Report *report) {
    report->total++;
    report->counts[PM_ERROR]++;
}

void report_add(Report *report, const Outcome *outcome, long file) {
    const Request *request = report->request;
    if (!outcome) {
        complain(NULL, "out of memory");
        count_failure(report);
        return;
    }
    report->total++;
    report->counts[outcome->status]++;
    /* Ahead of a long explanation, they would scroll away. */
    bool messages_last = request_prints_prose(request);
    if (!messages_last)
        print_messages(report, &outcome->messages);
    if (request->unique && *outcome->givens && !seen_add(&report->seen, outcome->givens)) {
        report->repeats++;
    } else {
        if (report->has_results && is_paragraph(request, &outcome->result))
            print(report, "\n", 1);
        print(report, outcome->result.bytes, outcome->result.size);
        report->has_results |= outcome->result.size > 0;
    }
    if (messages_last)
        print_messages(report, &outcome->messages);
    if (outcome->review.size > 0)
        staging_append(report->review_path, outcome->review.bytes, outcome->review.size);
    progress_show(&report->progress, file, report->total);
}

void report_add_failure(Report *report, pm_context *context, pm_puzzle *puzzle, const char *cause) {
    pm_puzzle_fail(puzzle, cause);
    const char *record = report->request->json ? pm_json(context, puzzle) : NULL;
    size_t size = record ? strlen(record) + 1 : 0;
    char *line = record ? strdup(record) : NULL;
    if (line) {
        line[size - 1] = '\n';
        print(report, line, size);
    }
    free(line);
    count_failure(report);
}

static void print_counts(const Report *report) {
    const long *counts = report->counts;
    fprintf(stderr, "%ld ok, %ld doubtful, %ld failed", counts[PM_OK], counts[PM_DOUBTFUL],
            counts[PM_NO_GRID] + counts[PM_ERROR]);
    if (counts[PM_STUCK] > 0)
        fprintf(stderr, ", %ld stuck", counts[PM_STUCK]);
    if (report->repeats > 0)
        fprintf(stderr, "; %ld %s dropped", report->repeats,
                report->repeats == 1 ? "repeat" : "repeats");
    fputc('\n', stderr);
}

ExitCode report_end(Report *report, pm_context *context) {
    const char *format = outcome_export_format(report->request);
    const char *tail = format ? pm_export_tail(context, format) : NULL;
    deliveries_end_with("");
    if (tail)
        print(report, tail, strlen(tail));
    progress_hide(&report->progress);
    if (report->review_path && (tail = pm_export_tail(context, "review")))
        staging_append(report->review_path, tail, strlen(tail));
    report->broken |= !staging_commit();
    if (!report->closed && (report->total > 1 || sources_are_several(report->request)))
        print_counts(report);
    seen_free(&report->seen);
    free(report->review_path);

    if (report->broken || report->counts[PM_ERROR] || report->counts[PM_NO_GRID])
        return EXIT_FAILED;
    if (report->counts[PM_STUCK])
        return EXIT_STUCK;
    return report->counts[PM_DOUBTFUL] ? EXIT_DOUBTFUL : EXIT_DONE;
}

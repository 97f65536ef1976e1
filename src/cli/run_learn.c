#include "run.h"

#include <string.h>

#include "messages.h"
#include "staging.h"
#include "streams.h"

static bool write_course(const Request *request, pm_context *context, const char *id) {
    if (pm_course(context, id, staging_sink, (void *)request->output))
        return staging_commit();
    if (!staging_has_failed())
        complain(request->output, "%s", pm_error(context));
    staging_discard();
    return false;
}

static const char *lesson(const Request *request, pm_context *context, const char *id) {
    const char *text = pm_lesson(context, id, request->json ? "json" : "text");
    if (!text)
        complain(NULL, "%s", pm_error(context));
    return text;
}

ExitCode run_learn(const Request *request, pm_context *context) {
    const char *id = request->operand_count > 0 ? request->operands[0] : NULL;
    const char *text = lesson(request, context, id);
    if (!text)
        return EXIT_USAGE;
    /* Writing the course ends the life of the first text. */
    if (request->output &&
        (!write_course(request, context, id) || !(text = lesson(request, context, id))))
        return EXIT_FAILED;
    return deliver(text, strlen(text)) == DELIVERY_FAILED ? EXIT_FAILED : EXIT_DONE;
}

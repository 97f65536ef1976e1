#include "query.h"

#include <stdlib.h>
#include <string.h>

enum {
    PICTURE_WIDTH_LIMIT = 2400
};

static const char *const SERVER_OPTIONS[] = {"format", "id", "name", "of", "step", "token", NULL};

/* Left out are those that multiply the work of a request: jobs, scale and frames. */
static const char *const LIBRARY_OPTIONS[] = {
    "before-after",  "candidates", "captions",      "corners",     "crop",           "digit",
    "every-step",    "fix",        "frame",         "from-here",   "grid",           "inset",
    "level",         "mentions",   "no-candidates", "no-caption",  "no-coordinates", "no-inset",
    "no-uniqueness", "notation",   "ocr",           "overlay",     "page",           "size",
    "technique",     "theme",      "title",         "transparent", "without",        NULL,
};

static int index_in(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

void query_add(Query *query, const char *name, const char *value) {
    if (query->count < QUERY_LIMIT) {
        query->options[query->count].name = name;
        query->options[query->count].value = value ? value : "1";
    }
    query->count++;
}

const char *query_value(const Query *query, const char *name, const char *fallback) {
    for (int i = 0; i < query->count && i < QUERY_LIMIT; i++)
        if (strcmp(query->options[i].name, name) == 0)
            fallback = query->options[i].value;
    return fallback;
}

bool query_number(const Query *query, const char *name, int limit, int *number, Reply *reply) {
    const char *text = query_value(query, name, "0");
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < 0 || value > limit)
        return reply_fail(reply, HTTP_BAD_REQUEST, "%s takes a whole number up to %d, not \"%s\"",
                          name, limit, text);
    *number = (int)value;
    return true;
}

bool query_choice(const Query *query, const char *name, const char *const *choices, int *choice,
                  Reply *reply) {
    const char *text = query_value(query, name, choices[0]);
    *choice = index_in(choices, text);
    if (*choice >= 0)
        return true;
    char list[128] = "";
    for (int i = 0; choices[i]; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s",
                 i == 0           ? ""
                 : choices[i + 1] ? ", "
                                  : " or ",
                 choices[i]);
    return reply_fail(reply, HTTP_BAD_REQUEST, "%s takes %s, not \"%s\"", name, list, text);
}

static bool fail_unknown(Reply *reply, const char *name) {
    size_t count = sizeof LIBRARY_OPTIONS / sizeof *LIBRARY_OPTIONS - 1;
    const char *meant = pm_suggest(name, LIBRARY_OPTIONS, count);
    if (meant)
        return reply_fail(reply, HTTP_BAD_REQUEST, "unknown option \"%s\"; did you mean \"%s\"?",
                          name, meant);
    return reply_fail(reply, HTTP_BAD_REQUEST, "unknown option \"%s\"", name);
}

bool query_apply(const Query *query, pm_context *context, Reply *reply) {
    if (query->count > QUERY_LIMIT)
        return reply_fail(reply, HTTP_BAD_REQUEST, "more than %d options", QUERY_LIMIT);
    int width = 0;
    if (!query_number(query, "size", PICTURE_WIDTH_LIMIT, &width, reply))
        return false;
    pm_reset(context);
    pm_set(context, "jobs", "1");
    for (int i = 0; i < query->count; i++) {
        const char *name = query->options[i].name;
        if (index_in(SERVER_OPTIONS, name) >= 0)
            continue;
        if (index_in(LIBRARY_OPTIONS, name) < 0)
            return fail_unknown(reply, name);
        if (!pm_set(context, name, query->options[i].value))
            return reply_fail(reply, HTTP_BAD_REQUEST, "%s", pm_error(context));
    }
    return true;
}

/* Saved diagrams and JSON records, through to their drawing. */
#include <pencilmark/pencilmark.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static pm_context *context;
    if (!context)
        context = pm_context_new();
    if (size == 0 || data[0] != '{')
        return 0;
    pm_input *input = pm_input_from_memory("input", data, size);
    pm_puzzle *puzzle = pm_input_next(context, input);
    if (!puzzle || !pm_json(context, puzzle) || !pm_text(context, puzzle))
        abort();
    pm_draw(context, puzzle, 0, "svg", NULL);

    /* What was saved must open again. */
    size_t saved_size = 0;
    const void *saved = pm_draw(context, puzzle, 0, "json", &saved_size);
    pm_input *again = saved ? pm_input_from_memory("saved", saved, saved_size) : NULL;
    pm_puzzle *reopened = again ? pm_input_next(context, again) : NULL;
    if (saved && pm_puzzle_status(reopened) != PM_OK)
        abort();

    pm_puzzle_free(reopened);
    pm_input_free(again);
    pm_puzzle_free(puzzle);
    pm_input_free(input);
    return 0;
}

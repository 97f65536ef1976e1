/* Draws the first step of a photographed puzzle. Build it with:
 * cc photo_to_diagram.c $(pkg-config --cflags --libs pencilmark) */
#include <pencilmark/pencilmark.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: photo_to_diagram PHOTO > step.png\n", stderr);
        return 2;
    }
    pm_context *context = pm_context_new();
    pm_input *input = pm_input_from_file(argv[1]);
    pm_puzzle *puzzle = context && input ? pm_input_next(context, input) : NULL;
    if (!puzzle)
        return 1; /* out of memory */

    if (pm_explain(context, puzzle) == PM_DOUBTFUL)
        fprintf(stderr, "%s\n", pm_puzzle_field(puzzle, "warning"));
    const char *problem = pm_puzzle_field(puzzle, "message");
    size_t size = 0;
    const void *png = problem ? NULL : pm_draw(context, puzzle, 1, "png", &size);
    if (png)
        fwrite(png, 1, size, stdout);
    else
        fprintf(stderr, "%s: %s\n", argv[1], problem ? problem : pm_error(context));

    pm_puzzle_free(puzzle);
    pm_input_free(input);
    pm_context_free(context);
    return png ? 0 : 1;
}

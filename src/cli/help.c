#include "help.h"

#include <string.h>

#include "flags.h"

enum {
    WIDTH = 80,
    FLAG_COLUMN = 26,
};

/* Goes on from `column`, and indents further lines as far. */
static void print_wrapped(FILE *stream, const char *text, int column) {
    int used = column;
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (used > column && used + 1 + length > WIDTH)
            used = fprintf(stream, "\n%*s", column, "") - 1;
        used += fprintf(stream, "%s%.*s", used > column ? " " : "", length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', stream);
}

static void print_flag(FILE *stream, const Flag *flag) {
    int used = flag->letter ? fprintf(stream, "  -%c, ", flag->letter) : fprintf(stream, "  ");
    used += fprintf(stream, "--%s", flag->name);
    if (flag->value)
        used += fprintf(stream, " %s", flag->value);
    if (used >= FLAG_COLUMN - 1) {
        fputc('\n', stream);
        used = 0;
    }
    fprintf(stream, "%*s", FLAG_COLUMN - used, "");
    print_wrapped(stream, flag->help, FLAG_COLUMN);
}

static void print_example(FILE *stream, const Example *example) {
    fprintf(stream, "  pencilmark %s\n      ", example->line);
    print_wrapped(stream, example->purpose, 6);
}

void help_overview(FILE *stream) {
    fputs("Pencilmark: ", stream);
    print_wrapped(stream, PROGRAM_SUMMARY, (int)strlen("Pencilmark: "));
    fputs("\nUsage: pencilmark COMMAND [OPTION]... [INPUT]...\n\nCommands:\n", stream);
    for (int id = 0; id < COMMAND_COUNT; id++)
        fprintf(stream, "  %-9s%s\n", COMMANDS[id].name, COMMANDS[id].summary);
    fputc('\n', stream);
    print_wrapped(stream, INPUT_MEANING, 0);
    fputs("\nExamples:\n", stream);
    for (int id = COMMAND_SCAN; id <= COMMAND_EXPLAIN; id++)
        print_example(stream, &COMMANDS[id].examples[0]);
    fputs("\nExit codes:\n", stream);
    for (int code = 0; code < EXIT_CODE_COUNT; code++)
        fprintf(stream, "  %d  %s\n", code, EXIT_MEANINGS[code]);
    fputs("\n'pencilmark COMMAND --help' has its options; --version prints the version.\n", stream);
}

void help_command(FILE *stream, CommandId id) {
    const Command *command = &COMMANDS[id];
    fprintf(stream, "pencilmark %s: %s\n\n", command->name, command->summary);
    fprintf(stream, "Usage: pencilmark %s [OPTION]... %s\n\n", command->name, command->operands);
    print_wrapped(stream, command->details, 0);
    if (strstr(command->operands, "INPUT")) {
        fputc('\n', stream);
        print_wrapped(stream, INPUT_MEANING, 0);
    }
    fputs("\nExamples:\n", stream);
    for (const Example *example = command->examples; example->line; example++)
        print_example(stream, example);
    fputs("\nOptions:\n", stream);
    for (const Flag *flag = FLAGS; flag->name; flag++)
        if (flag_serves(flag, id))
            print_flag(stream, flag);
}

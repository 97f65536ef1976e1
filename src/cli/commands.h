/* The commands, as --help, the man page and the shell completions describe them. */
#ifndef PM_CLI_COMMANDS_H
#define PM_CLI_COMMANDS_H

typedef enum CommandId {
    COMMAND_SCAN,
    COMMAND_HINT,
    COMMAND_EXPLAIN,
    COMMAND_STEPS,
    COMMAND_RATE,
    COMMAND_DRAW,
    COMMAND_FIND,
    COMMAND_LEARN,
    COMMAND_SERVE,
    COMMAND_COUNT,
} CommandId;

typedef struct Example {
    const char *line, *purpose;
} Example;

enum {
    MAX_EXAMPLES = 5
};

typedef struct Command {
    const char *name, *operands, *summary, *details;
    Example examples[MAX_EXAMPLES + 1]; /* ends with an empty one */
} Command;

extern const Command COMMANDS[COMMAND_COUNT];

typedef enum ExitCode {
    EXIT_DONE,
    EXIT_FAILED,
    EXIT_USAGE,
    EXIT_DOUBTFUL,
    EXIT_STUCK,
    EXIT_CODE_COUNT,
} ExitCode;

extern const char *const EXIT_MEANINGS[EXIT_CODE_COUNT];
extern const char PROGRAM_SUMMARY[];
extern const char INPUT_MEANING[];

#endif

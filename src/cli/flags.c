#include "flags.h"

#include <stddef.h>

enum {
    SCAN = 1 << COMMAND_SCAN,
    HINT = 1 << COMMAND_HINT,
    EXPLAIN = 1 << COMMAND_EXPLAIN,
    STEPS = 1 << COMMAND_STEPS,
    RATE = 1 << COMMAND_RATE,
    DRAW = 1 << COMMAND_DRAW,
    FIND = 1 << COMMAND_FIND,
    LEARN = 1 << COMMAND_LEARN,
    SERVE = 1 << COMMAND_SERVE,

    SOLVING = HINT | EXPLAIN | STEPS | RATE | DRAW | FIND,
    READING = SCAN | SOLVING,
    PAGES = EXPLAIN | STEPS | LEARN,
    FIGURES = EXPLAIN | STEPS | DRAW,
    DRAWING = HINT | DRAW | PAGES,
    EVERY = READING | LEARN | SERVE,
};

#define SWITCH(name, commands, target, help)                                                       \
    { name, NULL, commands, target, help, 0 }
#define VALUE(name, value, commands, target, help)                                                 \
    { name, value, commands, target, help, 0 }

// clang-format off
const Flag FLAGS[] = {
    {"output", "DIR", PAGES, FOR_COMMAND, "write pictures and pages into this folder", 'o'},
    {"output", "FILE", HINT | DRAW, FOR_COMMAND,
     "draw into this .png, .svg, .pdf or .json file", 'o'},
    SWITCH("json", READING | LEARN, FOR_COMMAND, "print JSON, one object a line"),
    SWITCH("csv", SCAN, FOR_COMMAND, "print CSV: file, page, grid, puzzle, status"),
    VALUE("to", "line|grid|pencil-marks|sdk|sdm|ss|hodoku|opensudoku|csv|sudokuwiki|sudokuexchange",
          SCAN, FOR_COMMAND, "print the puzzles in this form"),
    SWITCH("unique", SCAN, FOR_COMMAND, "drop puzzles that were already printed"),
    SWITCH("captions", SCAN, FOR_LIBRARY, "read the title or level printed beside each grid"),
    VALUE("review", "DIR", SCAN, FOR_COMMAND, "write a page of the doubtful readings"),
    VALUE("level", "1|2|3", HINT, FOR_LIBRARY, "how much to tell (default 3)"),
    SWITCH("overlay", HINT, FOR_LIBRARY, "with -o, draw on the player's own photo"),
    SWITCH("all", LEARN, FOR_COMMAND, "with -o, write every lesson"),
    VALUE("port", "N", SERVE, FOR_COMMAND, "listen on this port; 0 picks a free one"),
    SWITCH("lan", SERVE, FOR_COMMAND, "open the page to the home network, behind a token"),

    VALUE("technique", "IDS", HINT | EXPLAIN | RATE | DRAW, FOR_LIBRARY,
          "use only singles and these techniques (learn lists them)"),
    VALUE("technique", "IDS", STEPS | FIND, FOR_LIBRARY,
          "look for these techniques (learn lists them)"),
    VALUE("without", "IDS", SOLVING, FOR_LIBRARY, "never use these techniques"),
    SWITCH("no-uniqueness", SOLVING, FOR_LIBRARY, "never rely on there being one solution"),
    SWITCH("from-here", EXPLAIN | RATE | FIND, FOR_LIBRARY,
           "start from the player's entries, not from the givens"),
    VALUE("notation", "r2c7|G2|B7|words", READING | LEARN, FOR_LIBRARY,
          "how to name cells (default r2c7)"),

    VALUE("step", "N[-M]", FIGURES, FOR_LIBRARY, "draw only this step, or these steps"),
    VALUE("only", "IDS", FIGURES, FOR_LIBRARY, "draw only the steps of these techniques"),
    VALUE("listed", "N", DRAW, FOR_COMMAND, "draw the Nth step that the steps command lists"),
    VALUE("format", "png,svg", PAGES, FOR_LIBRARY, "the kinds of picture to write (default png)"),
    VALUE("tutorial", "html,md,pdf", PAGES, FOR_LIBRARY,
          "the kinds of page to write (default html)"),
    SWITCH("single-file", PAGES, FOR_LIBRARY, "write one HTML file that holds its pictures"),
    SWITCH("every-step", EXPLAIN, FOR_LIBRARY, "do not fold runs of singles into one diagram"),
    VALUE("title", "TEXT", FIGURES, FOR_LIBRARY, "the heading of the tutorial or the diagram"),
    VALUE("caption", "TEXT", DRAW, FOR_LIBRARY, "the words beside the diagram"),
    VALUE("blue", "MARKS", DRAW, FOR_LIBRARY, "mark as the pattern: r2c7:8, r2c7:18 or r2c7"),
    VALUE("red", "MARKS", DRAW, FOR_LIBRARY, "mark as eliminated"),
    VALUE("link", "LINKS", DRAW, FOR_LIBRARY,
          "join candidates: r2c7:8=r2c3:8 is strong, r2c7:8-r3c7:8 weak"),
    SWITCH("inset", FIGURES, FOR_LIBRARY, "show how this part ends up (the default in tutorials)"),
    SWITCH("no-inset", FIGURES, FOR_LIBRARY, "leave that inset out"),
    SWITCH("before-after", FIGURES, FOR_LIBRARY, "show the board before and after the step"),
    SWITCH("crop", FIGURES, FOR_LIBRARY, "show just the row, column, box or band that matters"),
    VALUE("digit", "N|auto", FIGURES, FOR_LIBRARY,
          "show one digit's candidates alone; auto: in steps on one digit"),
    SWITCH("frames", FIGURES, FOR_LIBRARY, "build each step up in several pictures"),
    VALUE("frame", "N", DRAW | HINT, FOR_LIBRARY, "draw just this one of those pictures"),
    SWITCH("no-caption", DRAWING, FOR_LIBRARY, "leave the words out of the picture"),
    SWITCH("no-coordinates", DRAWING, FOR_LIBRARY, "leave out the row and column labels"),
    SWITCH("candidates", DRAWING, FOR_LIBRARY, "show the candidate table even for singles"),
    SWITCH("no-candidates", DRAWING, FOR_LIBRARY, "leave out the unmarked candidates"),
    VALUE("theme", "light|dark|print", DRAWING, FOR_LIBRARY, "the colours (default light)"),
    SWITCH("transparent", DRAWING, FOR_LIBRARY, "leave the background clear"),
    VALUE("size", "PIXELS", DRAWING, FOR_LIBRARY, "the width of a picture"),
    VALUE("scale", "FACTOR", DRAWING, FOR_LIBRARY, "multiply the pixels: 2 for a dense screen"),

    VALUE("fix", "CELLS", READING, FOR_LIBRARY,
          "correct the reading: r3c1=9,r4c4=. (g9: a given; e9: an entry)"),
    VALUE("grid", "N", READING, FOR_LIBRARY, "take only the Nth puzzle of a file, or of its --page"),
    VALUE("page", "N", READING, FOR_LIBRARY, "take only the Nth page of a PDF or TIFF"),
    VALUE("corners", "POINTS", READING, FOR_LIBRARY,
          "where the grid is: 'x,y x,y x,y x,y', clockwise, in stored pixels"),
    VALUE("ocr", "auto|network|tesseract", READING, FOR_LIBRARY,
          "what reads the digits (default auto)"),
    VALUE("debug", "DIR", READING, FOR_COMMAND, "write a picture of each stage of reading"),

    VALUE("color", "auto|always|never", READING | LEARN, FOR_COMMAND,
          "colour the text (auto: in a terminal, unless NO_COLOR is set)"),
    SWITCH("force", READING | LEARN, FOR_COMMAND, "overwrite files that Pencilmark did not write"),
    {"jobs", "N", EVERY, FOR_COMMAND, "the number of threads (default: one a core)", 'j'},
    {"help", NULL, EVERY, FOR_COMMAND, "show this help", 'h'},
    {0},
};
// clang-format on

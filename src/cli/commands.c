#include "commands.h"

const char PROGRAM_SUMMARY[] = "read a sudoku from a picture, solve it as a person would, and "
                               "draw and explain each step";

const char INPUT_MEANING[] =
    "An INPUT is a picture, a PDF, a text file, a folder, - for standard input, or a puzzle typed "
    "as the argument. Its content decides what it is, not its name.";

const char *const EXIT_MEANINGS[EXIT_CODE_COUNT] = {
    [EXIT_DONE] = "done",
    [EXIT_FAILED] = "some input failed",
    [EXIT_USAGE] = "wrong usage",
    [EXIT_DOUBTFUL] = "nothing failed, but a reading is doubtful",
    [EXIT_STUCK] = "the allowed techniques got stuck",
};

const Command COMMANDS[COMMAND_COUNT] = {
    [COMMAND_SCAN] =
        {.name = "scan",
         .operands = "INPUT...",
         .summary = "turn pictures or text into puzzle strings",
         .details = "Prints each puzzle's givens as 81 characters, with a dot for a blank. With "
                    "several files, a tab and the path follow. Doubts go to standard error.",
         .examples =
             {
                 {"scan photo.jpg", "read one photo"},
                 {"scan scans/ --csv --unique --review check > puzzles.csv",
                  "read a folder, and write check/index.html to go through the doubtful ones"},
                 {"scan photo.jpg --fix r3c1=9 --to sudokuwiki", "correct a cell, and make a link"},
             }},
    [COMMAND_HINT] =
        {.name = "hint",
         .operands = "INPUT...",
         .summary = "check the player's work, and help from where they stand",
         .details = "Names wrong entries first. Then level 1 says where to look, level 2 names the "
                    "technique and the digit, and level 3 gives the route to the next digit.",
         .examples =
             {
                 {"hint photo.jpg --level 1", "just a nudge"},
                 {"hint photo.jpg -o hint.png --overlay", "draw the hint on the photo itself"},
             }},
    [COMMAND_EXPLAIN] =
        {.name = "explain",
         .operands = "INPUT...",
         .summary = "solve step by step, in words and pictures",
         .details = "Prints every step from the givens to the solution. With -o it also writes a "
                    "picture for each step, and a tutorial. Several puzzles get a subfolder each.",
         .examples =
             {
                 {"explain photo.jpg -o out --format png,svg",
                  "write out/index.html and its pictures"},
                 {"explain puzzle.txt -o out --tutorial md,pdf --title 'Monday puzzle'",
                  "a tutorial to publish"},
                 {"explain puzzle.txt --technique pointing,x-wing", "use only singles and these"},
                 {"explain puzzle.txt -o out --only x-wing --frames",
                  "build each X-Wing up in frames"},
             }},
    [COMMAND_STEPS] = {.name = "steps",
                       .operands = "INPUT...",
                       .summary = "list the steps that are possible now",
                       .details = "Lists the shortest step for each conclusion. Techniques named "
                                  "with --technique report even what a simpler one also finds.",
                       .examples =
                           {
                               {"steps position.txt", "everything that can be done next"},
                               {"steps position.txt --technique xy-wing,w-wing -o wings",
                                "list and draw the wings"},
                           }},
    [COMMAND_RATE] = {.name = "rate",
                      .operands = "INPUT...",
                      .summary = "say how hard each puzzle is",
                      .details = "Prints a line for each puzzle, with tabs between: the givens, a "
                                 "number on Sudoku Explainer's scale, a word from easy to extreme, "
                                 "the hardest technique, and the count of each technique. With "
                                 "several files, the path follows.",
                      .examples =
                          {
                              {"rate photo.jpg", "rate one puzzle"},
                              {"rate puzzles.sdm | sort -k2,2n",
                               "order a collection by difficulty"},
                          }},
    [COMMAND_DRAW] =
        {.name = "draw",
         .operands = "INPUT -o FILE",
         .summary = "draw the board, a step, or marks of your own",
         .details = "Writes PNG, SVG or PDF, by the extension. A .json file saves the diagram to "
                    "edit, and is an INPUT in its turn. Several pictures get numbered names.",
         .examples =
             {
                 {"draw puzzle.txt -o board.svg", "the board with its candidates"},
                 {"draw puzzle.txt --step 12 --crop --theme dark -o step.png",
                  "the part that matters in step 12"},
                 {"draw puzzle.txt --listed 2 --technique x-wing -o step.json",
                  "save the second X-Wing that steps lists"},
                 {"draw puzzle.txt --blue r2c7:8 --red r3c7:8 --link r2c7:8-r3c7:8 -o my.png",
                  "mark a board freely"},
             }},
    [COMMAND_FIND] = {.name = "find",
                      .operands = "INPUT... --technique ID",
                      .summary = "find positions where a technique is the easiest move",
                      .details = "Solves each puzzle, and prints those positions as HoDoKu library "
                                 "lines, which every command reads.",
                      .examples =
                          {
                              {"find puzzles.sdm --technique swordfish > swordfish.txt",
                               "collect exercises"},
                          }},
    [COMMAND_LEARN] = {.name = "learn",
                       .operands = "[ID]",
                       .summary = "list the techniques, or teach one",
                       .details = "A lesson gives the idea, why it holds, how to spot it, common "
                                  "mistakes, a worked example and an exercise.",
                       .examples =
                           {
                               {"learn", "list the techniques by tier"},
                               {"learn x-wing -o x-wing", "one lesson, illustrated"},
                               {"learn --all -o course", "the whole course"},
                           }},
    [COMMAND_SERVE] =
        {.name = "serve",
         .operands = "",
         .summary = "start a page for the phone: photograph, check, hint",
         .details = "Listens on this computer only, unless --lan is given. It stores nothing.",
         .examples =
             {
                 {"serve", "print the page's address"},
                 {"serve --lan --port 8080", "print a QR code for a phone on the same network"},
             }},
};

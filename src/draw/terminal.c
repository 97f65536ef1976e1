#include "draw/terminal.h"

#include "draw/marking.h"

typedef struct Sign {
    char sign; /* written before the digit */
    const char *meaning;
    const char *colour; /* the parameters of an ANSI "select graphic rendition" */
} Sign;

static const Sign SIGNS[ROLE_COUNT] = {
    [ROLE_PATTERN] = {'*', "pattern", "1;94"},  [ROLE_SECOND] = {'~', "second part", "1;33"},
    [ROLE_THIRD] = {'#', "third part", "1;35"}, [ROLE_FOURTH] = {'%', "fourth part", "1;95"},
    [ROLE_FIN] = {'^', "extra", "1;36"},        [ROLE_COVER] = {':', "also involved", "1"},
    [ROLE_ASSUMED] = {'@', "supposed", "1;36"}, [ROLE_CLASH] = {'!', "wrong", "1;31"},
    [ROLE_DOUBT] = {'?', "doubtful", "1;33"},   [ROLE_ELIMINATE] = {'x', "ruled out", "1;31"},
    [ROLE_PLACE] = {'=', "place", "1;32"},
};

/* A cell's text is a few tokens, each a sign and a character. */
typedef struct Token {
    Role role;
    char character;
    bool has_sign, is_given;
} Token;

typedef struct CellText {
    Token tokens[11];
    int count, width;
} CellText;

typedef struct Screen {
    Buffer *text;
    bool colour;
    Marking marking;
    CellText cells[CELL_COUNT];
    int widths[9];
    unsigned roles_used; /* bit = role */
} Screen;

static void add_coloured(Buffer *out, const char *colour, const char *text, int length) {
    if (colour)
        buffer_printf(out, "\033[%sm", colour);
    buffer_add(out, text, (size_t)length);
    if (colour)
        buffer_add_text(out, "\033[0m");
}

static void add_token(Screen *screen, int cell, Role role, char character) {
    CellText *text = &screen->cells[cell];
    bool continues = text->count > 0 && text->tokens[text->count - 1].role == role;
    bool has_sign = role != ROLE_NONE && !continues;
    text->tokens[text->count++] = (Token){role, character, has_sign, false};
    text->width += 1 + has_sign;
    screen->roles_used |= 1U << role;
}

/* Unmarked candidates come first; a sign then covers the digits up to the next one. Brackets keep
 * a lone candidate from passing for a placed digit. */
static void write_open_cell(Screen *screen, int cell, bool blocked) {
    const Marking *marking = &screen->marking;
    Digits marked = marking_digits(marking, cell, ROLE_NONE);
    Digits plain = marking->shown[cell] & ~marked;
    bool bracketed = digits_count(plain) == 1 && !marked;
    if (bracketed)
        add_token(screen, cell, ROLE_NONE, '(');
    FOR_DIGITS (digit, plain)
        add_token(screen, cell, ROLE_NONE, (char)('0' + digit));
    if (bracketed)
        add_token(screen, cell, ROLE_NONE, ')');
    for (Role role = ROLE_PATTERN; role < ROLE_COUNT; role++)
        FOR_DIGITS (digit, marking_digits(marking, cell, role))
            add_token(screen, cell, role, (char)('0' + digit));
    Role role = blocked && !marking->shown[cell] ? ROLE_ELIMINATE : marking->cell_roles[cell];
    if (!marked && (role || !plain))
        add_token(screen, cell, role, role == ROLE_NONE ? '.' : '_');
}

static void write_cells(Screen *screen, const Diagram *diagram) {
    const Board *board = diagram->board;
    Cells blocked = 0;
    for (int index = 0; diagram->figure && index < diagram->figure->links.count; index++) {
        const Link *link = &diagram->figure->links.items[index];
        if (link->kind == LINK_BLOCK && marking_shows_link(&screen->marking, link))
            blocked |= link->to.cells;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (diagram->letters && diagram->letters[cell] != '.') {
            add_token(screen, cell, screen->marking.cell_roles[cell], diagram->letters[cell]);
        } else if (board->digits[cell]) {
            add_token(screen, cell, screen->marking.cell_roles[cell],
                      (char)('0' + board->digits[cell]));
            screen->cells[cell].tokens[0].is_given = cells_has(board->givens, cell);
        } else {
            write_open_cell(screen, cell, cells_has(blocked, cell));
        }
        int *width = &screen->widths[column_of(cell)], wanted = screen->cells[cell].width;
        *width = wanted > *width ? wanted : *width > 2 ? *width : 2;
    }
}

static void add_cell(const Screen *screen, int cell) {
    const CellText *text = &screen->cells[cell];
    buffer_printf(screen->text, "%*s", screen->widths[column_of(cell)] - text->width, "");
    for (const Token *token = text->tokens; token < text->tokens + text->count; token++) {
        const char *colour = token->is_given ? "1" : NULL;
        if (token->role)
            colour = SIGNS[token->role].colour;
        else if (token->character == '.' && marking_wash(&screen->marking, cell))
            colour = SIGNS[marking_wash(&screen->marking, cell)].colour;
        char both[] = {SIGNS[token->role].sign, token->character};
        add_coloured(screen->text, screen->colour ? colour : NULL, both + !token->has_sign,
                     1 + token->has_sign);
    }
}

static void add_label(const Screen *screen, Notation notation, int unit) {
    const char *colour = SIGNS[screen->marking.unit_roles[unit]].colour;
    add_coloured(screen->text,
                 !screen->colour ? NULL
                 : colour        ? colour
                                 : "2",
                 (char[]){notation_unit_label(notation, unit)}, 1);
}

/* A space parts the columns, unless each is only a digit and the room for its sign. */
static int gap_before(const Screen *screen, int column) {
    return screen->marking.has_table || screen->widths[column] > 2 || screen->roles_used > 1;
}

static void add_rule(const Screen *screen, const char *margin) {
    buffer_add_text(screen->text, margin);
    for (int column = 0; column < 9; column++) {
        buffer_add_text(screen->text, column == 0 ? "+" : column % 3 ? "" : "-+");
        for (int dash = 0; dash < gap_before(screen, column) + screen->widths[column]; dash++)
            buffer_add_char(screen->text, '-');
    }
    buffer_add_text(screen->text, "-+\n");
}

static void add_column_labels(const Screen *screen, Notation notation) {
    for (int column = 0; column < 9; column++) {
        int border = column == 0 ? 3 : column % 3 ? 0 : 2;
        buffer_printf(screen->text, "%*s",
                      border + gap_before(screen, column) + screen->widths[column] - 1, "");
        add_label(screen, notation, FIRST_COLUMN + column);
    }
    buffer_add_char(screen->text, '\n');
}

static void add_row(const Screen *screen, const Style *style, int row) {
    if (!style->no_coordinates) {
        add_label(screen, style->notation, FIRST_ROW + row);
        buffer_add_char(screen->text, ' ');
    }
    for (int column = 0; column < 9; column++) {
        buffer_printf(screen->text, "%s%*s",
                      column == 0  ? "|"
                      : column % 3 ? ""
                                   : " |",
                      gap_before(screen, column), "");
        add_cell(screen, 9 * row + column);
    }
    buffer_add_text(screen->text, " |\n");
}

static void add_key(const Screen *screen, const char *margin) {
    const char *joint = margin;
    for (Role role = ROLE_PATTERN; role < ROLE_COUNT; role++) {
        if (!(screen->roles_used & 1U << role))
            continue;
        buffer_add_text(screen->text, joint);
        add_coloured(screen->text, screen->colour ? SIGNS[role].colour : NULL, &SIGNS[role].sign,
                     1);
        buffer_printf(screen->text, " %s", SIGNS[role].meaning);
        joint = "   ";
    }
    if (joint != margin)
        buffer_add_char(screen->text, '\n');
}

void terminal_add_board(Buffer *text, const Diagram *diagram, const Style *style, bool colour) {
    Screen screen = {.text = text, .colour = colour};
    marking_settle(&screen.marking, diagram, style);
    write_cells(&screen, diagram);
    const char *margin = style->no_coordinates ? "" : "  ";
    if (!style->no_coordinates)
        add_column_labels(&screen, style->notation);
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            add_rule(&screen, margin);
        add_row(&screen, style, row);
    }
    add_rule(&screen, margin);
    add_key(&screen, margin);
}

void terminal_add_prose(Buffer *text, const Prose *prose, bool colour) {
    const char *words = buffer_text(&prose->text);
    int at = 0;
    for (int index = 0; colour && index < prose->mentions.count; index++) {
        const Mention *mention = &prose->mentions.items[index];
        buffer_add(text, words + at, (size_t)(mention->start - at));
        add_coloured(text, SIGNS[mention->role].colour, words + mention->start, mention->length);
        at = mention->start + mention->length;
    }
    buffer_add_text(text, words + at);
}

/* PDF, a page at a time, through poppler's programs. Its library is not linked: it is under the
 * GPL, and a hostile file can then harm only a child process. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "codecs/child.h"
#include "codecs/codecs.h"

enum {
    LINE_SIZE = 256,
    NUMBER_SIZE = 16,
    /* Pixels along a page. The second is over 300 to the inch on A4, and keeps pdftoppm, which
     * holds a scan twice, under 100 MB. */
    USUAL_SIDE = 2100,
    FINE_SIDE = 3900,
};

static int side_for(const Rows *rows) {
    int side = rows->wanted_side * USUAL_SIDE / PAGE_SIDE_USUAL;
    return side < FINE_SIDE ? side : FINE_SIDE;
}

static bool start(Child *child, const char *const arguments[], const ImageDocument *document,
                  bool with_messages, Error *error) {
    int cause = child_start(child, arguments, document, with_messages);
    if (cause == ENOENT)
        return fail_missing("PDF", arguments[0], "poppler-utils", error);
    return cause == 0 || fail_with_errno(error, PM_CODE_UNAVAILABLE, cause) ||
           fail_within(error, "cannot start the PDF reader: {cause}", CAUSE);
}

static bool fail_unread(const ImageDocument *document, const Child *child, Error *error) {
    if (ferror(child->output) && errno == EAGAIN)
        return fail(error, PM_CODE_TOO_LARGE,
                    "the PDF takes too long to draw: the limit is {limit} seconds a page",
                    NUMBER(limit, CHILD_PATIENCE_SECONDS));
    return fail_damaged(document, NULL, error);
}

bool count_pdf_pages(ImageDocument *document, Error *error) {
    static const char label[] = "Pages:";
    Child child;
    if (!start(&child, (const char *[]){"pdfinfo", "-", NULL}, document, true, error))
        return false;
    long pages = -1;
    bool locked = false;
    /* The last such line counts: a title, printed earlier, could imitate one. */
    for (char line[LINE_SIZE]; fgets(line, sizeof line, child.output);) {
        if (strncmp(line, label, strlen(label)) == 0)
            pages = strtol(line + strlen(label), NULL, 10);
        locked |= strstr(line, "Incorrect password") != NULL;
    }
    if (pages < 0 && locked)
        fail(error, PM_CODE_UNREADABLE, "the PDF is locked with a password");
    else if (pages < 0)
        fail_unread(document, &child, error);
    child_finish(&child);
    document->page_count = pages > IMAGE_MOST_PAGES ? IMAGE_MOST_PAGES + 1 : (int)pages;
    return pages >= 0;
}

/* pdftoppm prints three lines ("P6", the size, "255") and then the pixels. */
static bool read_header(FILE *output, long *width, long *height) {
    char lines[3][LINE_SIZE];
    for (int i = 0; i < 3; i++)
        if (!fgets(lines[i], LINE_SIZE, output))
            return false;
    char *rest;
    *width = strtol(lines[1], &rest, 10);
    *height = strtol(rest, NULL, 10);
    return strcmp(lines[0], "P6\n") == 0;
}

static bool read_pixels(const ImageDocument *document, const Child *child, Rows *rows,
                        Error *error) {
    long width, height;
    if (!read_header(child->output, &width, &height))
        return fail_unread(document, child, error);
    if (!rows_measure(rows, width, height, error) ||
        !rows_begin(rows, (int)width, (int)height, ROW_RGB, error))
        return false;
    for (long y = 0; y < height; y++) {
        if (fread(rows->row, ROW_RGB, width, child->output) != (size_t)width)
            return fail_unread(document, child, error);
        rows_add(rows, rows->row);
    }
    /* A page has no pixels of its own, so those of the usual drawing stand in for them. */
    rows->page->stored_width = (int)(width * USUAL_SIDE / side_for(rows));
    rows->page->stored_height = (int)(height * USUAL_SIDE / side_for(rows));
    rows->page->reduced = rows->wanted_side < PAGE_SIDE_FINE;
    return true;
}

bool decode_pdf(const ImageDocument *document, int index, Rows *rows, Error *error) {
    char page[NUMBER_SIZE], side[NUMBER_SIZE];
    snprintf(page, sizeof page, "%d", index + 1);
    snprintf(side, sizeof side, "%d", side_for(rows));
    const char *arguments[] = {"pdftoppm", "-f",        page, "-l", page,
                               "-cropbox", "-scale-to", side, "-",  NULL};
    Child child;
    if (!start(&child, arguments, document, false, error))
        return false;
    bool decoded = read_pixels(document, &child, rows, error);
    child_finish(&child);
    return decoded;
}

/* What the backgrounds of the cells say about the digits on them. */
#ifndef PM_SCAN_PAPERS_H
#define PM_SCAN_PAPERS_H

#include "scan/draft.h"

/* Whether the paper is as even as a screenshot's, so that no light has changed the digits. */
bool papers_are_even(const Draft *draft);
/* Whether `cells` lie on another shade than both `others` and the blanks. Neither is empty. */
bool papers_highlight(const Draft *draft, Cells cells, Cells others);

/* Lowers the `given_chances` where an app writes every digit alike and shades the
 * givens' cells, or where a highlight hides a digit's ink. */
void split_papers(Draft *draft);

#endif

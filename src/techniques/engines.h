/* Which engine finds which technique. */
#ifndef PM_TECHNIQUES_ENGINES_H
#define PM_TECHNIQUES_ENGINES_H

#include "techniques/search.h"

/* Reports the technique's steps on the search's board until its sink has had enough. */
void search_run(Search *search, Technique technique);

Engine find_singles;
Engine find_intersections;
Engine find_naked_subsets;
Engine find_hidden_subsets;
Engine find_cases;

#endif

/* Singles as steps, for a caller that has found one by itself. */
#ifndef PM_TECHNIQUES_SINGLES_H
#define PM_TECHNIQUES_SINGLES_H

#include "step/step.h"

/* Replaces `step`. `unit` is where a full house or hidden single lies; a naked single ignores it.
 */
void single_build(Step *step, const Board *board, Technique technique, Candidate single, int unit);

#endif

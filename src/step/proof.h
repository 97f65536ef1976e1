/* A proof by cases, one inference at a time. */
#ifndef PM_STEP_PROOF_H
#define PM_STEP_PROOF_H

#include "base/list.h"
#include "board/geometry.h"

typedef struct Inference {
    Candidate candidate;
    bool holds;
} Inference;

typedef LIST(Inference) Proof;

#endif

/* Refutes a candidate with the help of further suppositions inside the first. */
#ifndef PM_TECHNIQUES_CASES_NESTING_H
#define PM_TECHNIQUES_CASES_NESTING_H

#include "techniques/cases/prover.h"

/* Writes a proof with at most `depth` suppositions open at once, if it finds one. With
 * PROOF_MAX_DEPTH it finds one for every candidate that is in no solution. */
bool nesting_refute(Prover *prover, Candidate candidate, int depth, Proof *proof);

#endif

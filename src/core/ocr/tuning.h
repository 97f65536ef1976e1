/* Every tuned number between the networks and a reading. docs/reading.md says what each rule is
 * for, and docs/measurements.md what they were tuned on. A cost or a margin is a natural logarithm
 * of odds: 2.3 is ten to one. */
#ifndef PM_OCR_TUNING_H
#define PM_OCR_TUNING_H

/* ---- The way up ---- */

#define TUNED_VOTERS 20         /* the most strongly marked cells */
#define TUNED_QUICK_LEAD 18.0F  /* of the best turn, to trust the quick network */
#define TUNED_CAREFUL_LEAD 8.0F /* and to raise no doubt */

/* ---- How hard a cell is looked at ---- */

/* Chances, for the quick network's word to be taken. */
#define TUNED_QUICK_BLANK 0.95F
#define TUNED_QUICK_PRINT 0.99F
#define TUNED_QUICK_WRITING 0.998F
#define TUNED_QUICK_MARGIN 2.0F    /* against being handwritten, or light on dark */
#define TUNED_CAREFUL_SURE 0.99F   /* a chance, for one careful look to be enough */
#define TUNED_NEGATIVE_MARGIN 3.0F /* against being light on dark, not to try the other way */

/* ---- Tesseract ---- */

/* It is asked about print whose likeliest digit has less than this chance. */
#define TUNED_CLEAR_PRINT 0.85F
/* How many times likelier a digit becomes when it reads it. It errs on the same blurred cells as
 * the network, so its word counts for less than its accuracy suggests. */
#define TUNED_AS_SECOND_READER 4.0F
#define TUNED_AS_ONLY_READER 100.0F /* within TUNED_DEAREST_CHANGE, so the rules can mend it */

/* ---- What the rules add to the cost of a reading of the givens ---- */

#define TUNED_DEAREST_CHANGE 5.0F    /* a cell that looks clearer is never changed */
#define TUNED_LIKE_A_MISPRINT 0.9F   /* a chance of being a given */
#define TUNED_SEVERAL_SOLUTIONS 3.0F /* hobbyists' programs often deal such puzzles */
#define TUNED_NO_SOLUTION 7.0F
/* Few digits have one solution only by design: each one fewer than so many takes that much off. */
#define TUNED_UNIQUE_BY_CHANCE 38
#define TUNED_BY_DESIGN 0.4F
#define TUNED_MOST_BY_DESIGN 4.0F

/* ---- What the solution says about an entry, as factors on its chance ---- */

#define TUNED_RIGHT_ENTRY 4.0F
#define TUNED_WRONG_ENTRY 0.08F
#define TUNED_CLASHING_ENTRY 0.25F /* a further factor: the player would see that it is wrong */
#define TUNED_LEAST_SLIP 0.5F      /* all the same, a mark is at least this much a digit */
/* Added to the logarithm of a note's odds: players note what can go in a cell. */
#define TUNED_NOTE_IS_ANSWER 1.5F
#define TUNED_NOTE_IS_RULED_OUT (-2.0F)

/* ---- Doubts: a rival is one if it comes within this margin of the reading ---- */

#define TUNED_GIVEN_MARGIN 3.5F
#define TUNED_ENTRY_MARGIN 2.5F
#define TUNED_SLIP_MARGIN 3.7F  /* to call an entry wrong */
#define TUNED_COVER_MARGIN 1.0F /* for a cell that is hidden or crossed out */
#define TUNED_NOTE_MARGIN 1.0F  /* for a note that was left out: a warning, and no doubt */
/* Whoever must check a reading anyway should be shown every cell that may be wrong. */
#define TUNED_WIDER_MARGIN 1.5F
/* The chance for a slip that only a correction brings to light, and that was never weighed. */
#define TUNED_SURE_UNWEIGHED_SLIP 0.9995F
#define TUNED_LEAST_INK_GAP 0.4F      /* between two colours of givens; about 20 levels */
#define TUNED_FEWEST_FOR_A_QUESTION 3 /* digits that "which colour is yours?" would move */

/* ---- Variants, by the chance that the grid looks like one ---- */

#define TUNED_LIKE_A_VARIANT 0.5F
#define TUNED_FAINTLY_LIKE_A_VARIANT 0.02F /* enough, if the digits keep to its rules */

/* ---- What is no puzzle ---- */

#define TUNED_FEWEST_DIGITS 8
#define TUNED_FOREIGN_SHARE 4      /* more than one marked cell in this many is no digit */
#define TUNED_CLASHING_SHARE 2     /* more than one given in this many clashes */
#define TUNED_UNCONVINCING_SHARE 5 /* the same, where the lines are unconvincing */
#define TUNED_FEWEST_IN_FULL 74    /* digits in a finished grid */
#define TUNED_MOST_GIVENS 60
#define TUNED_MOST_COPIED_GIVENS 45 /* in one hand, with no doubt */
#define TUNED_MOST_CUT_CELLS 6      /* outside the picture, if the rest are no puzzle */
/* Clashing givens, to try the grid one cell along or as a jigsaw. */
#define TUNED_FEWEST_MISPLACED 4

#endif

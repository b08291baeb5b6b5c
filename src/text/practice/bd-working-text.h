/* The sums that solve a practice problem. Free returned strings with g_free(). */
#pragma once

#include "core/practice/bd-exercise.h"
#include "text/common/bd-numeral.h"

/* The people in a box of the tree, and their share of the box above it. */
BdNumeral bd_people_in_box (const BdExercise *exercise, guint test, BdCells cells);
BdNumeral bd_share_in_box (const BdExercise *exercise, guint test, BdCells cells);

/* The answer to a question on odds or a likelihood ratio, with the digits that the working uses. */
BdNumeral bd_working_term (const BdExercise *exercise, const BdQuestion *question);

/* The sum that answers it: "110 × 88% ≈ 97". */
char *bd_question_working (const BdExercise *exercise, const BdQuestion *question);

/* The whole solution, a step to a line. The third is NULL where nothing is decided. */
char *bd_working_by_counts (const BdExercise *exercise);
char *bd_working_by_odds (const BdExercise *exercise);
char *bd_working_of_verdict (const BdExercise *exercise);

/* "0.25 × 4.5 × 2 ≈ 2.3" */
char *bd_working_of_product (BdNumeral before, const BdNumeral *ratios, guint n_ratios,
                             BdNumeral after);

/* Adds the line "Odds before: 20% / 80% = 0.25". Takes @sum. */
void bd_working_add_line (GString *text, const char *label, char *sum);

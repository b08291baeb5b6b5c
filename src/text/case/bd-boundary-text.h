/* Where the decision turns, in words. @digits are those of bd_verdict_digits(). */
#pragma once

#include "core/case/bd-assessment.h"

/* Appends the boundary r* or the test zone, whatever the costs. */
void bd_say_boundary (GString *text, const BdAssessment *assessment, int digits);

/* The same alone; empty if the verdict is withheld. Free with g_free(). */
char *bd_boundary_sentence (const BdAssessment *assessment);

/* Appends the r of the only consideration, and the probabilities at which it turns the decision. */
void bd_say_thresholds (GString *text, const BdAssessment *assessment, int digits);

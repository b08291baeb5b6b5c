/* What a reader should know before trusting the answer. */
#pragma once

#include "core/case/bd-assessment.h"

/* Adds what the reader should see beside the answer to @warnings, which owns its strings. */
void bd_assessment_warn (const BdAssessment *assessment, GPtrArray *warnings);

/* Which inputs count as exact; NULL unless some input has an interval. Free with g_free(). */
char *bd_exact_inputs (const BdAssessment *assessment);

/* The warning that goes with any case with unrelated tests; or NULL. */
const char *bd_independence_sentence (const BdAssessment *assessment);

/* That, and the exact inputs; NULL if there is neither, or no verdict. Free with g_free(). */
char *bd_assumptions (const BdAssessment *assessment);

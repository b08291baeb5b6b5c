/* Settings side by side, in words. Free returned strings with g_free(). */
#pragma once

#include "core/case/bd-comparison.h"
#include "text/case/bd-case-names.h"

BdName bd_place_name (const BdCase *inputs, const BdPlace *place);

/* "Positive", or a level's name, for the comparison's result number @which. */
BdName bd_comparison_result_name (const BdComparison *comparison, guint which);

/* "BDI-II: probability of depression, by setting" */
char *bd_comparison_title (const BdAssessment *assessment, const BdComparison *comparison);

/* What the comparison assumes. */
char *bd_comparison_footnote (const BdCase *inputs, const BdComparison *comparison);

/* "42 of 232"; NULL where there is not one whole person with the condition to count. */
char *bd_place_fraction (const BdComparison *comparison, const BdPlace *place, guint which);

/* "wait", "act" or "toss-up"; NULL where the costs do not settle it. */
const char *bd_place_verdict (const BdPlace *place, guint which);

/* All of it, for a reader who cannot see the figure. */
char *bd_comparison_describe (const BdAssessment *assessment, const BdComparison *comparison);

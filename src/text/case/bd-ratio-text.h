/* The cost ratio r as text. Free returned strings with g_free(). */
#pragma once

#include "core/case/bd-assessment.h"
#include "text/common/bd-numeral.h"

/* Extra digits for every ratio, so that an r looks equal to a boundary just when it ties. */
int bd_verdict_digits (const BdAssessment *assessment);

/* The extra digits that one @edge of a zone needs for that, and to differ from the other edges. */
int bd_edge_digits (const BdAssessment *assessment, double edge);

/* "r = 3", "r from 1 to 15.7", "r at most 1" */
char *bd_ratio_phrase (BdRange ratio, int digits);

/* The same for the @ratio of @cost, rounded if it comes from benefits and harms. */
char *bd_cost_ratio_phrase (const BdCost *cost, BdRange ratio, int digits);

/* One value of that r, as the number alone. */
BdNumeral bd_cost_ratio_numeral (const BdCost *cost, double ratio, int digits);

/* The phrase for a consideration, or why it has no r: "harms unknown". */
char *bd_weighed_ratio_phrase (const BdWeighing *weighing, int digits);

/* The words on the slide that asks for the decision, and on the one that gives it. Free them. */
#pragma once

#include "core/case/bd-assessment.h"

/* A paragraph for each test that is still to be done, with its name on the first line. Without any,
 * the sum that gives r* and on a second line what that means. */
char *bd_boundary_slide_text (const BdAssessment *assessment);

/* At most two sentences, and none of the slide before. */
char *bd_verdict_slide_text (const BdAssessment *assessment);

/* "r = 5", or the range that several considerations span; NULL without costs. */
char *bd_given_costs (const BdAssessment *assessment);

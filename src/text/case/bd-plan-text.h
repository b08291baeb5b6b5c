/* A plan in words. Free returned strings; each is NULL where there is nothing to say. */
#pragma once

#include "core/case/bd-assessment.h"
#include "text/case/bd-case-names.h"
#include "text/common/bd-brief.h"

/* "D-dimer first" */
BdName bd_first_test_name (const BdCase *inputs, guint index);

/* Like bd_verdict_name(), but it names the first test where there is a choice of tests. */
BdName bd_choice_name (const BdAssessment *assessment, BdVerdict verdict, int first_test);

/* "D-dimer first. If negative, wait. If positive, CT, and act only if that is positive." Of a
 * longer plan it gives the first two steps. */
char *bd_plan_sentences (const BdAssessment *assessment);

/* One sentence to stand for those @sentences: the first test, and what follows each result. */
char *bd_plan_gist (const BdAssessment *assessment, const char *sentences);

/* "Next, CT, and act only if it is positive.", when that is all that is left of a work-up. */
char *bd_last_step_sentence (const BdAssessment *assessment);

/* The whole plan, a line for each step, indented by its depth. */
char *bd_plan_outline (const BdAssessment *assessment);

/* "from 3 to 40", "up to 40" or "from 3 up", to follow "any r". */
char *bd_stretch_phrase (BdRange stretch, int digits);

/* The first step for each zone that shares some of @ratio. */
char *bd_zones_sentence (const BdAssessment *assessment, BdRange ratio, int digits);

/* What the verdict did not count: a harm taken as zero, and tests that are in no plan. */
char *bd_plan_omissions (const BdAssessment *assessment);

/* Files the same as a doubt of @brief. */
void bd_say_plan_omissions (BdBrief *brief, const BdAssessment *assessment);

/* The probability in words. Every returned string is plain text; free it with g_free(). */
#pragma once

#include "core/case/bd-assessment.h"
#include "text/common/bd-numeral.h"

/* Whether it rests on results that cannot be combined. */
bool bd_headline_is_in_doubt (const BdAssessment *assessment);

/* "34%" */
BdNumeral bd_headline_value (const BdAssessment *assessment);

/* "probability of depression after a positive BDI-II" */
char *bd_headline_title (const BdAssessment *assessment);

/* "About 1 in 3, up from 11%. A negative result would have given 2.6%." */
char *bd_headline_detail (const BdAssessment *assessment);

/* The two of those sentences that matter most. An interval is always among them. */
char *bd_headline_brief (const BdAssessment *assessment);

/* Whether competing diagnoses change what the case starts from, and whether results do that. */
bool bd_start_is_shared (const BdCase *inputs);
bool bd_start_follows_results (const BdCase *inputs);

/* Says so once it has results of its own; otherwise NULL. */
const char *bd_competitors_sentence (const BdAssessment *assessment);

/* What they make of the pre-test probability that was entered; NULL if they leave it alone. */
char *bd_start_sentence (const BdAssessment *assessment);

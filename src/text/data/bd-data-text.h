/* The sentences of the Local Data page and its figures. Free returned strings with g_free(). */
#pragma once

#include "text/data/bd-cohort-text.h"

/* How a file was read, with @titles lines above its header. */
char *bd_dialect_sentence (char separator, guint titles, guint columns);

/* "prevalence: 105 of 750 have the condition", to follow the percentage. */
char *bd_prevalence_title (const BdCohort *cohort);

/* "95% interval 12% to 17%" */
char *bd_interval_phrase (BdNumeral low, BdNumeral high);

/* What the decision curve says at the cut's r, or how to read it without one. */
char *bd_net_benefit_sentence (const BdCut *cut);

/* For the button that takes @ratio from the case called @source. */
char *bd_ratio_offer_label (double ratio, const char *source);

/* The warnings about @cut, or about the prevalence if that is NULL, as a paragraph or nothing. */
char *bd_cohort_cautions (const BdCohort *cohort, const BdCut *cut);

/* The source of a test that was taken from local data. It names no file. */
char *bd_cut_citation (const BdCut *cut);

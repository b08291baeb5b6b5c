/* What a case takes from local data: totals, and nothing else. Each edit is one step to undo. */
#pragma once

#include "core/data/bd-cohort.h"
#include "model/case/bd-document.h"

/* The first r of the case that is one value; NAN if there is none. */
double bd_case_single_ratio (const BdCase *inputs);

typedef enum {
  BD_TAKE_PREVALENCE,
  BD_TAKE_GROUPS,
  BD_TAKE_CUT,
  BD_TAKE_PAIR,   /* both tests, related by their overlap */
  BD_TAKE_LEVELS, /* the bands or the grades, as one test */
  BD_N_TAKES,
} BdTake;

/* Whether the cohort has such a thing at all. The functions below require that. */
bool bd_cohort_offers (const BdCohort *cohort, BdTake what);

/* The message says why nothing would be taken, or is NULL. But for BD_TAKE_CUT, only the cohort
 * and the ratio of @cut count. */
const char *bd_take_error_message (const BdCase *inputs, BdTake what, const BdCut *cut);

/* An r that chose the cut-off comes along to a case that has no costs. */
void bd_edit_take (BdDocument *document, BdTake what, const BdCut *cut);

/* Whether @inputs is still blank or starts from the counts of @cohort. Any other case may be about
 * something else. */
bool bd_case_suits_cohort (const BdCase *inputs, const BdCohort *cohort);

/* Whether the prevalence comes along with a test, because @inputs has no pre-test probability. */
bool bd_take_brings_prevalence (const BdCase *inputs, BdTake what);

/* Returns a new case with only what is taken, or NULL if there is an error message. */
BdCase *bd_case_from_data (BdTake what, const BdCut *cut);

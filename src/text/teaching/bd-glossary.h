/* Every term that the app uses: what it means, and what it comes to in a case. */
#pragma once

#include "core/case/bd-assessment.h"

typedef enum {
  BD_TERM_PRETEST,
  BD_TERM_SENSITIVITY,
  BD_TERM_SPECIFICITY,
  BD_TERM_FALSE_POSITIVE_RATE,
  BD_TERM_CUT_OFF,
  BD_TERM_ROC,
  BD_TERM_FREQUENCIES,
  BD_TERM_TP,
  BD_TERM_FN,
  BD_TERM_FP,
  BD_TERM_TN,
  BD_TERM_PPV,
  BD_TERM_NPV,
  BD_TERM_ODDS,
  BD_TERM_LR_POSITIVE,
  BD_TERM_LR_NEGATIVE,
  BD_TERM_BAYES,
  BD_TERM_POSTTEST,
  BD_TERM_INTERVAL,
  BD_TERM_RATIO,
  BD_TERM_NNT,
  BD_TERM_NNH,
  BD_TERM_BOUNDARY,
  BD_TERM_THRESHOLD,
  BD_TERM_EXPECTED_COST,
  BD_TERM_NET_BENEFIT,
  BD_TERM_TEST_ZONE,
  BD_TERM_ROBUST,
  BD_N_TERMS,
} BdTerm;

const char *bd_term_name (BdTerm term);
const char *bd_term_definition (BdTerm term);

/* The term in the numbers of @assessment, for the test and the consideration with these indices.
 * NULL where it does not apply. Free with g_free(). */
char *bd_term_example (BdTerm term, const BdAssessment *assessment, guint test, guint cost);

/* Says whose numbers the examples are. Free with g_free(). */
char *bd_term_examples_source (const BdCase *inputs);

/* A case in a few lines for the patient's record. Free returned strings with g_free(). */
#pragma once

#include "text/case/bd-review.h"
#include "text/common/bd-names.h"

/* Each source once, with the word @adapted after one whose figures were changed; or NULL. */
char *bd_citations (const BdCase *inputs, const char *adapted);

/* That figures came from the library, in one sentence. */
const char *bd_short_provenance (void);

/* The sources of an assessment for each of @reviews, each once; or NULL. */
char *bd_chart_sources (const BdAssessment *const *assessments, const GPtrArray *reviews);

/* Their cautions, each once and after the @names of the diagnoses that it is about; or NULL. */
char *bd_chart_caveats (const BdAssessment *const *assessments, const GPtrArray *reviews,
                        const BdName *names);

/* At most five lines, dated by bd_today(). */
char *bd_chart_note (const BdAssessment *assessment, const BdReview *review);

/* A record keeps the whole of a test's name, whose end is often its cut-off. The second is
 * "D-dimer: negative". The third puts @warning on one line, and restores the names in it that can
 * be told apart. */
char *bd_chart_test_name (const BdCase *inputs, guint index);
char *bd_chart_result (const BdCase *inputs, guint index);
char *bd_chart_warning (const BdCase *inputs, const char *warning);

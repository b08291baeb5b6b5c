/* The decision in words. Every returned string is plain text; free it with g_free(). */
#pragma once

#include "text/case/bd-boundary-text.h"
#include "text/case/bd-ratio-text.h"

/* "Treating has the lower expected cost" */
char *bd_verdict_title (const BdAssessment *assessment);

/* The same for the window, where a case without costs gets the question that the gauge answers:
 * "Is 34% enough to act on?" */
char *bd_verdict_heading (const BdAssessment *assessment);

/* The boundary, what the user's costs make of it, and whether that is robust. */
char *bd_verdict_detail (const BdAssessment *assessment);

/* The same in at most two sentences, which keep whatever puts the verdict in doubt. @detail gets
 * the whole. */
char *bd_verdict_brief (const BdAssessment *assessment, char **detail);

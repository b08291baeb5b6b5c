/* Benefits and harms in words. Free returned strings that are not const. */
#pragma once

#include "core/case/bd-assessment.h"

/* For a report: its side, its whole outcome, and the figures and the weight that were given. */
char *bd_effect_line (const BdCost *cost, guint index);

/* "harms unknown", and a sentence that asks for one; NULL unless a side of @cost is empty. */
const char *bd_missing_side_phrase (const BdCost *cost);
const char *bd_missing_side_sentence (const BdCost *cost);

/* What the form says beside the list of a @side, and its caution, which may be NULL. */
const char *bd_side_note (BdEffectSide side);
const char *bd_side_caution (const BdCost *cost, BdEffectSide side);

/* How to answer "How bad is it?". */
const char *bd_weights_note (void);

/* Whether r comes from outcomes that all have the same weight. */
bool bd_outcomes_count_equally (const BdCost *cost);
const char *bd_equal_outcomes_sentence (void);

/* "Treating pays if “diarrhoea” is less than 1.4 times as bad as “sore throat”." NULL unless the
 * consideration has one benefit and one harm, and there is a boundary to tell. */
char *bd_outcomes_boundary_sentence (const BdAssessment *assessment, guint index);

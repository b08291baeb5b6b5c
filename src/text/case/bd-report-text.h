/* A whole case in words, for the command line, the clipboard and the printed report.
 * Free returned strings with g_free(). */
#pragma once

#include "text/case/bd-review.h"

/* "11%", "37 of 323, or 11% (95% interval 8.4% to 15%)" */
char *bd_pretest_phrase (const BdCase *inputs);

/* The figures as they were entered: "sensitivity 83%, specificity 80%" */
char *bd_accuracy_phrase (const BdTest *test);

/* "high: LR 18.3", with the level's name in full. */
char *bd_level_phrase (const BdTest *test, guint index);

/* "LR+ 4.2 · LR− 0.21" */
char *bd_ratios_phrase (const BdAccuracy *accuracy);

/* NULL without a source. */
char *bd_source_phrase (const BdSource *source);

/* "BDI-II, positive: 11% → 34%; sensitivity 83%, specificity 80%" */
char *bd_step_line (const BdAssessment *assessment, guint index);

/* NULL for a test that overlaps with no other. */
char *bd_overlap_line (const BdAssessment *assessment, guint index);

/* "r = 4 → treating." */
char *bd_weighing_phrase (const BdAssessment *assessment, guint index);

/* "Morbidity: r from 1 to 15.7 → waiting." */
char *bd_weighing_line (const BdAssessment *assessment, guint index);

/* NULL unless all four outcomes have a cost. */
char *bd_expected_costs_sentence (const BdWeighing *weighing);

/* The whole case. @detailed adds the counts, the outline of the plan and the notes. */
char *bd_report_text (const BdAssessment *assessment, const BdReview *review, bool detailed);

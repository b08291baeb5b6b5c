/* A differential in words. Every overview here must be complete. Free returned strings with
 * g_free(). */
#pragma once

#include "core/case/differential/bd-overview.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

/* "Likeliest: Reflux (42%)" */
char *bd_overview_headline (const BdOverview *overview);

/* "Not to be missed: Clot (31%) · Act: referring"; NULL if the costs press for none. */
char *bd_overview_pressing (const BdOverview *overview);

/* What those two leave out, in at most two sentences; it may be empty. */
char *bd_overview_detail (const BdOverview *overview);

/* "D-dimer first", "Wait" or, without costs, "Act if r is over 19". The second names no test or
 * action. */
char *bd_overview_next_step (const BdOverview *overview, guint index);
char *bd_overview_brief_step (const BdOverview *overview, guint index);

char *bd_overview_assumptions (const BdDifferential *inputs);

/* NULL unless the pre-test probabilities are being scaled. */
char *bd_overview_scaling_note (const BdDifferential *inputs);

/* "Starts from 5.6%, given the results for the other diagnoses; it was 5% before them." NULL for a
 * row without an assessment. */
char *bd_diagnosis_start_sentence (const BdOverview *overview, guint index);

/* "D-dimer: negative · CT: not done". Beyond the first @most, tests are only counted.
 * @with_ratios adds "(LR 0.07)" to each result. */
char *bd_diagnosis_results (const BdOverview *overview, guint index, guint most, bool with_ratios);

/* A row of the overview as it is shown. "Something else" follows the diagnoses, if they exclude
 * each other. */
typedef struct {
  BdName name;
  double before;
  double after; /* NAN while it is in doubt */
  BdNumeral before_text;
  BdNumeral after_text;
  BdNumeral from_text; /* `before` again, rounded like `after_text` to stand beside it */
  bool has_moved;
} BdOverviewEntry;

guint bd_overview_count_entries (const BdOverview *overview);
BdOverviewEntry bd_overview_entry (const BdOverview *overview, guint index);

/* "Reflux: 30% → 42%. Wait." */
char *bd_overview_line (const BdOverview *overview, guint index);

/* For a record, with the tests' whole names: that line, and what follows the headline. */
char *bd_overview_chart_line (const BdOverview *overview, guint index);
char *bd_overview_chart_summary (const BdOverview *overview);

/* As bd_report_text() and bd_chart_note(), which a plain case gets. @reviews has a BdReview for
 * each row. */
char *bd_overview_report_text (const BdOverview *overview, const GPtrArray *reviews, bool detailed);
char *bd_overview_chart_note (const BdOverview *overview, const GPtrArray *reviews);

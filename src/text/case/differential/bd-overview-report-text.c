/* A whole differential in words, for the command line, the clipboard and the patient's record. */
#include "text/case/bd-chart-note.h"
#include "text/case/bd-ratio-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/differential/bd-differential-text.h"
#include "text/case/differential/bd-overview-text.h"
#include "text/common/bd-locale.h"

#include <glib/gi18n.h>

/* Takes @words, which may be NULL. */
static void
add (GString *text, const char *before, char *words, const char *after)
{
  if (words != NULL && *words != '\0')
    g_string_append_printf (text, "%s%s%s", before, words, after);
  g_free (words);
}

char *
bd_overview_report_text (const BdOverview *overview, const GPtrArray *reviews, bool detailed)
{
  const BdDifferential *inputs = overview->inputs;
  const BdReview *first = reviews->pdata[0];

  if (inputs->is_plain_case)
    return bd_report_text (overview->rows[0].assessment, first, detailed);

  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  GString *text = g_string_new (bd_differential_name (inputs).text);

  add (text, "\n", bd_overview_headline (overview), ".\n");
  add (text, "", bd_overview_pressing (overview), ".\n");
  add (text, "", bd_overview_detail (overview), "\n");
  for (guint i = 0; i < bd_overview_count_entries (overview); i++)
    add (text, "  ", bd_overview_line (overview, i), "\n");
  add (text, "", bd_overview_scaling_note (inputs), "\n");
  add (text, "", bd_overview_assumptions (inputs), "\n");
  for (guint i = 0; i < first->file_warnings->len; i++)
    add (text, "", g_strdup_printf (_ ("Note: %s"), (const char *) first->file_warnings->pdata[i]),
         "\n");
  if (detailed && !bd_is_blank (inputs->notes))
    add (text, "\n", bd_plain_lines (inputs->notes), "\n");

  for (guint i = 0; i < overview->n_rows; i++) {
    BdReview review = *(const BdReview *) reviews->pdata[i];

    review.file_warnings = none;
    g_string_append_printf (text, "\n%u. %s\n", i + 1, bd_diagnosis_name (inputs, i).text);
    add (text, "", bd_report_text (overview->rows[i].assessment, &review, detailed), "");
  }
  return g_string_free (text, FALSE);
}

static void
note_diagnosis (GString *text, const BdOverview *overview, guint index)
{
  const BdAssessment *assessment = overview->rows[index].assessment;

  g_string_append_printf (text, "%s(%u) ", index > 0 ? " " : "\n", index + 1);
  add (text, "", bd_overview_chart_line (overview, index), "");
  for (guint i = 0; i < assessment->n_steps; i++)
    add (text, i > 0 ? " · " : " ", bd_chart_result (assessment->inputs, i),
         i + 1 < assessment->n_steps ? "" : ".");
  for (guint i = 0; i < assessment->n_weighings && !assessment->withheld; i++)
    add (text, i > 0 ? "; " : " ",
         bd_weighed_ratio_phrase (&assessment->weighings[i], bd_verdict_digits (assessment)),
         i + 1 < assessment->n_weighings ? "" : ".");
}

char *
bd_overview_chart_note (const BdOverview *overview, const GPtrArray *reviews)
{
  const BdDifferential *inputs = overview->inputs;

  if (inputs->is_plain_case)
    return bd_chart_note (overview->rows[0].assessment, reviews->pdata[0]);

  const BdAssessment *assessments[BD_MAX_DIAGNOSES] = { NULL };
  BdName names[BD_MAX_DIAGNOSES];
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < overview->n_rows; i++) {
    const BdReview *review = reviews->pdata[i];

    assessments[i] = overview->rows[i].assessment;
    names[i] = bd_diagnosis_name (inputs, i);
    /* A doubt that was only passed on is told where it arose. */
    for (guint j = review->clash.kind == BD_CLASH_COMPETITOR ? 1 : 0; j < review->n_conflicts;
         j++) {
      g_autofree char *warning =
          bd_chart_warning (assessments[i]->inputs, review->warnings->pdata[j]);
      g_autofree char *named = g_strdup_printf ("%s · %s", names[i].text, warning);

      bd_say (text, _ ("Warning: %s"), named);
    }
  }
  add (text, text->len > 0 ? "\n" : "", bd_today (), " · ");
  g_string_append (text, bd_differential_name (inputs).text);
  add (text, " · ", bd_overview_headline (overview), ".");
  add (text, " ", bd_overview_chart_summary (overview), "");
  for (guint i = 0; i < overview->n_rows; i++)
    note_diagnosis (text, overview, i);
  if (inputs->exclusive) {
    bd_say (text, "(%u)", overview->n_rows + 1);
    add (text, " ", bd_overview_line (overview, overview->n_rows), "");
  }
  g_string_append_printf (
      text, "\n%s", _ ("r is how many times worse failing to act is than acting needlessly."));
  add (text, " ", bd_overview_scaling_note (inputs), "");
  add (text, " ", bd_overview_assumptions (inputs), "");
  add (text, " ", bd_chart_sources (assessments, reviews), "");
  add (text, "\n", bd_chart_caveats (assessments, reviews, names), "");
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

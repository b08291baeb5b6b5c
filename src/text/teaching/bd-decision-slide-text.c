#include "text/teaching/bd-decision-slide-text.h"

#include "core/common/bd-odds.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-sums.h"
#include "text/teaching/bd-givens.h"

#include <glib/gi18n.h>

enum {
  MOST_TESTS_LISTED = 4
};

static void
say_accuracy (GString *text, const BdStep *step, int digits)
{
  BdRange ratios = { INFINITY, 0 };

  if (bd_test_is_binary (step->test)) {
    g_string_append_printf (
        text, _ ("sensitivity %s, specificity %s"),
        bd_percent_given_finer (bd_sensitivity (&step->accuracy).value, digits).text,
        bd_percent_given_finer (bd_specificity (&step->accuracy).value, digits).text);
    return;
  }
  for (guint i = 0; i < bd_test_count_results (step->test); i++) {
    const double ratio = bd_test_ratio (step->test, (int) i).value;

    ratios = (BdRange){ fmin (ratios.low, ratio), fmax (ratios.high, ratio) };
  }
  if (ratios.low < ratios.high)
    g_string_append_printf (text, _ ("likelihood ratios from %s to %s"),
                            bd_ratio_given (ratios.low, 0).text,
                            bd_ratio_given (ratios.high, 0).text);
  else
    g_string_append_printf (text, "%s %s", _ ("likelihood ratio"),
                            bd_ratio_given (ratios.high, 0).text);
}

static char *
pending_tests_text (const BdAssessment *assessment)
{
  const int digits = bd_givens_digits (assessment);
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    if (step->test->result != BD_PENDING || ++count > MOST_TESTS_LISTED)
      continue;
    g_string_append_printf (text, "%s%s\n", count > 1 ? "\n\n" : "",
                            bd_capitalized (bd_test_name (assessment->inputs, i).text).text);
    say_accuracy (text, step, digits);
    g_string_append_c (text, '\n');
    if (step->test->harm > 0)
      g_string_append_printf (text, _ ("harm %s × that of acting needlessly"),
                              bd_decimal (step->test->harm).text);
    else
      g_string_append (text, _ ("no harm counted"));
  }
  if (count > MOST_TESTS_LISTED)
    g_string_append_printf (g_string_append (text, "\n\n"), _ ("plus %u more"),
                            count - MOST_TESTS_LISTED);
  return g_string_free (text, FALSE);
}

static char *
boundary_text (const BdAssessment *assessment)
{
  g_autofree char *sentence = bd_boundary_sentence (assessment);
  const BdNumeral boundary =
      bd_ratio_finer (assessment->boundary.value, bd_verdict_digits (assessment));
  const BdQuotient terms =
      bd_quotient (assessment->absence.value, assessment->probability.value, 1, boundary);

  if (bd_overstates_certainty (assessment->probability) || !isfinite (assessment->log_odds) ||
      bd_numeral_is_bound (terms.above) || bd_numeral_is_bound (terms.below))
    return g_steal_pointer (&sentence);
  return g_strdup_printf (
      "r* = (1 − p) / p = %s / %s %s %s\n%s", terms.above.text, terms.below.text,
      bd_sign_for (bd_as_read (terms.above) / bd_as_read (terms.below), boundary), boundary.text,
      sentence);
}

char *
bd_boundary_slide_text (const BdAssessment *assessment)
{
  return (assessment->next_pending != NULL ? pending_tests_text : boundary_text) (assessment);
}

static bool
is_clearly_below (double a, double b)
{
  return a < b && !bd_ties (a, b);
}

static BdRange
span_of_costs (const BdAssessment *assessment)
{
  BdRange all = { INFINITY, 0 };

  for (guint i = 0; i < assessment->n_weighings; i++)
    all = (BdRange){ fmin (all.low, assessment->weighings[i].ratio.low),
                     fmax (all.high, assessment->weighings[i].ratio.high) };
  return all;
}

char *
bd_given_costs (const BdAssessment *assessment)
{
  const int digits = bd_verdict_digits (assessment);
  const BdRange all = span_of_costs (assessment);

  if (assessment->n_weighings == 0)
    return NULL;
  return assessment->n_weighings == 1 ? bd_weighed_ratio_phrase (assessment->weighings, digits)
                                      : bd_ratio_phrase (all, digits);
}

/* Where the costs lie on the gauge; NULL unless they are all well within the verdict's zone. */
static char *
position_sentence (const BdAssessment *assessment)
{
  const BdRange edges = assessment->edges;
  const int digits = bd_verdict_digits (assessment);
  const BdRange all = span_of_costs (assessment);
  const bool waits =
      assessment->verdict == BD_VERDICT_WAIT && is_clearly_below (all.high, edges.low);
  const bool acts = assessment->verdict == BD_VERDICT_ACT && is_clearly_below (edges.high, all.low);
  const bool tests = assessment->verdict == BD_VERDICT_TEST &&
                     is_clearly_below (edges.low, all.low) &&
                     is_clearly_below (all.high, edges.high);
  if (!(waits || acts || tests) || bd_overstates_certainty (assessment->probability) ||
      !isfinite (assessment->log_odds))
    return NULL;

  g_autofree char *subject = all.low == all.high
                                 ? bd_weighed_ratio_phrase (assessment->weighings, digits)
                                 /* Translators: it goes on “lies below r* = 3.” */
                                 : g_strdup (_ ("Every r given"));
  const BdNumeral low = bd_ratio_in_prose (edges.low, digits);
  const BdNumeral high = bd_ratio_in_prose (edges.high, digits);
  if (!bd_edges_have_test_zone (edges))
    /* Translators: in these, the first %s is “r = 3” or “Every r given”. */
    return g_strdup_printf (waits ? _ ("%s lies below r* = %s.") : _ ("%s lies above r* = %s."),
                            subject, low.text);
  return g_strdup_printf (waits  ? _ ("%s lies below the test zone, %s to %s.")
                          : acts ? _ ("%s lies above the test zone, %s to %s.")
                                 : _ ("%s lies in the test zone, %s to %s."),
                          subject, low.text, high.text);
}

/* The case page's two sentences, where the position of r stands for those on the boundary. */
static char *
verdict_text (const BdAssessment *assessment)
{
  g_autofree char *detail = NULL;
  g_autofree char *brief = bd_verdict_brief (assessment, &detail);
  g_autofree char *boundary = bd_boundary_sentence (assessment);
  g_autofree char *position = position_sentence (assessment);
  g_autoptr (GString) thresholds = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (brief);
  const bool was_shown = assessment->next_pending == NULL;

  if ((position == NULL && (!was_shown || g_str_equal (boundary, brief))) ||
      g_string_replace (text, boundary, position != NULL ? position : "", 1) == 0)
    return g_steal_pointer (&brief);
  if (position != NULL && assessment->n_weighings == 1)
    bd_say_thresholds (thresholds, assessment, bd_verdict_digits (assessment));
  if (thresholds->len > 0)
    g_string_replace (text, thresholds->str, "", 1);
  return g_strdup (g_strstrip (text->str));
}

static char *
open_verdict_text (const BdAssessment *assessment)
{
  const int digits = bd_verdict_digits (assessment);
  const BdRange edges = assessment->edges;
  GString *text =
      g_string_new (_ ("How many times worse is it to fail to act than to act needlessly?"));

  if (edges.low > 0 && isfinite (edges.high) && !bd_overstates_certainty (assessment->probability))
    bd_say (g_string_append_c (text, '\n'),
            _ ("Waiting has the lower expected cost below r = %s, and %s above r = %s."),
            bd_ratio_in_prose (edges.low, digits).text, bd_action_name (assessment->inputs).text,
            bd_ratio_in_prose (edges.high, digits).text);

  return g_string_free (text, FALSE);
}

char *
bd_verdict_slide_text (const BdAssessment *assessment)
{
  if (assessment->withheld)
    return g_strdup ("");
  return (assessment->verdict == BD_VERDICT_NONE ? open_verdict_text : verdict_text) (assessment);
}

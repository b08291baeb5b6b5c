/* The verdict in one line. */
#include "text/case/bd-case-names.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-verdict-text.h"

#include <glib/gi18n.h>

static char *
definite_title (const BdAssessment *assessment)
{
  const BdName choice = bd_verdict_name (assessment->inputs, assessment->verdict);

  if (bd_overstates_certainty (assessment->probability)) {
    if (assessment->robustness == BD_ROBUSTNESS_HOLDS)
      return g_strdup_printf (_ ("Robust across the interval: your costs favour %s"), choice.text);
    return g_strdup (_ ("Not robust: the study is too small to settle this"));
  }
  if (assessment->verdict == BD_VERDICT_TEST && bd_assessment_has_choice (assessment))
    return g_strdup (assessment->first_test == BD_NO_TEST
                         ? _ ("Testing pays, but which test comes first depends on r")
                     : assessment->n_weighings > 1
                         ? _ ("Every consideration favours the same test first")
                         : _ ("Testing has the lowest expected cost"));
  if (assessment->n_weighings > 1)
    return g_strdup_printf (_ ("Every consideration favours %s"), choice.text);
  if (assessment->verdict == BD_VERDICT_TEST)
    return g_strdup (_ ("The test is worth doing: its result would change the decision"));
  if (assessment->verdict == BD_VERDICT_WAIT)
    return g_strdup (_ ("Waiting has the lower expected cost"));
  return g_strdup_printf (_ ("%s has the lower expected cost"), bd_capitalized (choice.text).text);
}

static bool
any_ties (const BdAssessment *assessment)
{
  for (guint i = 0; i < assessment->n_weighings; i++)
    if (assessment->weighings[i].verdict == BD_VERDICT_TIE)
      return true;
  return false;
}

static char *
open_title (const BdAssessment *assessment)
{
  const char *missing =
      assessment->n_weighings == 1 ? bd_missing_side_phrase (assessment->weighings[0].cost) : NULL;

  /* Translators: “harms unknown” or “benefits unknown”. */
  return missing != NULL ? g_strdup_printf (_ ("Still open: %s"), missing)
                         : g_strdup (_ ("Still open: it depends on where r lies"));
}

char *
bd_verdict_title (const BdAssessment *assessment)
{
  if (assessment->withheld)
    return g_strdup (_ ("No verdict: the evidence cannot be used as it stands"));
  switch (assessment->verdict) {
  case BD_VERDICT_NONE:
    if (bd_edges_have_test_zone (assessment->edges) && bd_assessment_has_choice (assessment))
      return g_strdup (_ ("No costs needed: here is what to do first, for any r"));
    return g_strdup (bd_edges_have_test_zone (assessment->edges)
                         ? _ ("No costs needed: here is when the test is worth doing")
                         : _ ("No costs needed: here is the boundary"));
  case BD_VERDICT_TIE:
    return g_strdup (_ ("A toss-up: the expected costs are equal"));
  case BD_VERDICT_OPEN:
    return open_title (assessment);
  case BD_VERDICT_SPLIT:
    return g_strdup (_ ("The considerations disagree"));
  case BD_VERDICT_WAIT:
  case BD_VERDICT_TEST:
  case BD_VERDICT_ACT:
    break;
  }
  if (any_ties (assessment) && !bd_overstates_certainty (assessment->probability))
    return g_strdup_printf (_ ("Apart from a toss-up, the considerations favour %s"),
                            bd_verdict_name (assessment->inputs, assessment->verdict).text);
  return definite_title (assessment);
}

char *
bd_verdict_heading (const BdAssessment *assessment)
{
  const BdNumeral probability = bd_headline_value (assessment);

  if (assessment->withheld || assessment->verdict != BD_VERDICT_NONE)
    return bd_verdict_title (assessment);
  if (bd_edges_have_test_zone (assessment->edges))
    return g_strdup (bd_assessment_has_choice (assessment) ? _ ("Which test is worth doing first?")
                                                           : _ ("Is the test worth doing?"));
  if (bd_overstates_certainty (assessment->probability) || bd_numeral_is_bound (probability))
    return g_strdup (_ ("Is this enough to act on?"));
  return g_strdup_printf (isinf (assessment->log_odds) ? _ ("At %s there is nothing to weigh")
                                                       : _ ("Is %s enough to act on?"),
                          probability.text);
}

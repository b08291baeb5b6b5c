#include "text/teaching/bd-bells-text.h"

#include "text/common/bd-names.h"
#include "text/teaching/bd-lecture-text.h"

#include <glib/gi18n.h>

const char *
bd_bells_dial_name (BdBellsDial dial)
{
  if (dial == BD_BELLS_AT)
    return _ ("Cut-off");
  if (dial == BD_BELLS_SEPARATION)
    /* Translators: the distance between the peaks of two bell curves. */
    return _ ("Separation");
  return bd_dial_name (dial == BD_BELLS_RATIO ? BD_DIAL_RATIO : BD_DIAL_PREVALENCE);
}

static BdNumeral
score_numeral (double score)
{
  return bd_fixed (round (score * 100) / 100 + 0.0, 2);
}

BdNumeral
bd_bells_numeral (BdBells bells, BdBellsDial dial)
{
  if (dial == BD_BELLS_PREVALENCE)
    return bd_percent_given (bells.prevalence);
  return dial == BD_BELLS_RATIO ? bd_ratio_given (bells.ratio, 0)
                                : score_numeral (bd_bells_get (bells, dial));
}

BdCase *
bd_bells_case (BdBells bells)
{
  BdCase *inputs = bd_case_new ();
  BdTest *test = bd_case_add_test (inputs);

  inputs->title = g_strdup (_ ("Two bell curves (made up)"));
  inputs->population = bd_bells_population (bells);
  bd_pretest_set_probability (&inputs->pretest, bells.prevalence);
  test->name = g_strdup_printf (_ ("Made-up score ≥ %s"), score_numeral (bells.at).text);
  test->result = BD_POSITIVE;
  bd_test_set_rates (test, bd_bells_sensitivity (bells), bd_bells_specificity (bells));
  bd_cost_set_ratio (bd_case_add_cost (inputs), (BdRange){ bells.ratio, bells.ratio });
  return inputs;
}

char *
bd_bells_facts (BdBells bells)
{
  const double area = bd_bells_area (bells);

  /* The fourth decimal keeps the largest area from reading as 1. */
  return g_strdup_printf (_ ("Sensitivity %s, specificity %s, area under the curve %s."),
                          bd_percent (bd_bells_sensitivity (bells)).text,
                          bd_percent (bd_bells_specificity (bells)).text,
                          bd_fixed (area, area < 0.999 ? 3 : 4).text);
}

char *
bd_bells_best_sentence (BdBells bells)
{
  const double best = bd_bells_best (bells);
  const BdNumeral ratio = bd_bells_numeral (bells, BD_BELLS_RATIO);

  if (bells.hides_costs)
    return g_strdup ("");
  if (isnan (best))
    return g_strdup_printf (_ ("At r = %s every cut-off costs the same."), ratio.text);
  if (isinf (best))
    return g_strdup_printf (best > 0 ? _ ("At r = %s it costs least to call nobody positive.")
                                     : _ ("At r = %s it costs least to call everybody positive."),
                            ratio.text);
  if (best > BD_HIGHEST_CUTOFF || best < BD_LOWEST_CUTOFF)
    return g_strdup_printf (best > 0 ? _ ("At r = %s the best cut-off lies above this scale.")
                                     : _ ("At r = %s the best cut-off lies below this scale."),
                            ratio.text);
  return g_strdup_printf (_ ("At r = %s the cut-off with the lowest cost is %s."), ratio.text,
                          score_numeral (best).text);
}

char *
bd_bells_note (BdBells bells)
{
  const double enlargement = bd_bells_enlargement (bells);
  GString *text = g_string_new (NULL);

  /* Translators: a number from 1,000, and a percentage. */
  bd_say (text, _ ("Made-up scores of %s people, at a prevalence of %s."),
          bd_count (bd_bells_population (bells)).text, bd_percent_given (bells.prevalence).text);
  if (isinf (enlargement))
    bd_say (text, "%s", _ ("One curve is too low to see."));
  else if (enlargement > 1)
    bd_say (text, _ ("Dashed: the low curve, %s times as tall."), bd_count (enlargement).text);
  return g_string_free (text, FALSE);
}

char *
bd_bells_describe (BdBells bells)
{
  g_autofree char *note = bd_bells_note (bells);
  g_autofree char *curves = g_strdup_printf (
      _ ("Two bell curves lie %s standard deviations apart, and scores from %s are positive."),
      score_numeral (bells.separation).text, score_numeral (bells.at).text);
  g_autofree char *facts = bd_bells_facts (bells);
  g_autofree char *best = bd_bells_best_sentence (bells);

  return g_strchomp (g_strjoin (" ", curves, note, facts, best, NULL));
}

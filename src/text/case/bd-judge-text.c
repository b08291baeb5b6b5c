#include "text/case/bd-judge-text.h"

#include "text/case/bd-case-names.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

const char *
bd_ratio_definition (void)
{
  return _ ("r is how many times worse it is to fail to act than to act needlessly. Count only the "
            "harm that acting now would prevent, not the whole burden of the disease.");
}

char *
bd_ratio_meaning (const BdCase *inputs, double ratio)
{
  const BdName action = bd_action_name (inputs);

  if (!(ratio > 0) || isinf (ratio))
    return g_strdup (bd_ratio_definition ());
  if (ratio == 1)
    return g_strdup_printf (
        _ ("The harm that %s now would prevent in one case equals that of one needless action."),
        action.text);
  if (ratio > 1)
    return g_strdup_printf (
        _ ("The harm that %s now would prevent in one case equals that of %s needless actions."),
        action.text, bd_ratio_given (ratio, 0).text);
  return g_strdup_printf (
      _ ("The harm that %s now would prevent in %s cases equals that of one needless action."),
      action.text, bd_ratio_given (1 / ratio, 0).text);
}

/* Whether one question with a yes or a no can tell on which side r lies. */
static bool
is_one_boundary (BdRange edges)
{
  return !(edges.low < edges.high || edges.low == 0 || isinf (edges.low));
}

char *
bd_judge_question (BdRange edges)
{
  if (!is_one_boundary (edges))
    return g_strdup (_ ("How does failing to act compare with acting needlessly?"));
  if (bd_ties (edges.low, 1))
    return g_strdup (_ ("Is failing to act at least as bad as acting needlessly?"));
  if (edges.low < 1)
    return g_strdup_printf (_ ("Is acting needlessly more than %s times as bad as failing to act?"),
                            bd_ratio_in_prose (1 / edges.low, 0).text);
  return g_strdup_printf (_ ("Is failing to act at least %s times as bad as acting needlessly?"),
                          bd_ratio_in_prose (edges.low, 0).text);
}

static char *
zone_answer_label (BdAnswer answer)
{
  const BdRange ratio = answer.ratio;

  if (answer.kind == BD_ANSWER_YES && ratio.low < 1)
    return ratio.low == 0 ? g_strdup (_ ("Failing to act does some harm"))
                          : g_strdup_printf (_ ("Acting needlessly is at most %s times as bad"),
                                             bd_ratio_in_prose (1 / ratio.low, 0).text);
  if (answer.kind == BD_ANSWER_YES)
    return g_strdup_printf (_ ("Failing to act is at least %s times as bad"),
                            bd_ratio_in_prose (ratio.low, 0).text);
  if (answer.kind == BD_ANSWER_BETWEEN)
    return g_strdup_printf (_ ("Failing to act is between %s and %s times as bad"),
                            bd_ratio_in_prose (ratio.low, 0).text,
                            bd_ratio_in_prose (ratio.high, 0).text);
  if (answer.kind == BD_ANSWER_WORSE_BUT_LESS)
    return g_strdup_printf (_ ("Failing to act is worse, but less than %s times"),
                            bd_ratio_in_prose (ratio.high, 0).text);
  return g_strdup_printf (_ ("Acting needlessly is at least %s times as bad"),
                          bd_ratio_in_prose (1 / ratio.high, 0).text);
}

char *
bd_answer_label (BdAnswer answer, BdRange edges)
{
  const bool turned_around = edges.low < 1 && !bd_ties (edges.low, 1);

  if (answer.kind == BD_ANSWER_UNSURE)
    return g_strdup (_ ("Unsure"));
  if (answer.kind == BD_ANSWER_OVER_IS_WORSE)
    return g_strdup (_ ("Acting needlessly is worse"));
  if (!is_one_boundary (edges))
    return zone_answer_label (answer);
  if (answer.kind == BD_ANSWER_WORSE_BUT_LESS)
    return g_strdup (_ ("Worse, but not that much"));
  return g_strdup ((answer.kind == BD_ANSWER_YES) != turned_around ? _ ("Yes") : _ ("No"));
}

char *
bd_trade_off_missed (double ratio)
{
  const double cases = bd_round (fmax (1, 1 / ratio));

  return g_strdup_printf (
      ngettext ("%s case left without action", "%s cases left without action", (gulong) cases),
      bd_count (cases).text);
}

char *
bd_trade_off_needless (double ratio)
{
  const double people = bd_round (fmax (1, ratio));

  return g_strdup_printf (
      ngettext ("%s person treated needlessly", "%s people treated needlessly", (gulong) people),
      bd_count (people).text);
}

char *
bd_implied_sentence (double stated, double actual)
{
  const double ratio = bd_implied_ratio (stated, actual);

  if (isnan (ratio))
    return g_strdup (_ ("When both probabilities are certain and agree, any cost ratio fits. Give "
                        "at least one that is not certain."));

  const BdNumeral shown = bd_ratio_in_prose (ratio, 0);
  g_autofree char *amount =
      bd_ratio_is_capped (ratio)
          ? g_strdup_printf (ratio > 1 ? _ ("at least %s") : _ ("at most %s"), shown.text)
          : g_strdup (shown.text);

  return g_strdup_printf (_ ("Saying %s where the evidence gives %s implies a cost ratio r of %s."),
                          bd_percent_given (stated).text, bd_percent_given (actual).text, amount);
}

const char *
bd_scenario_name (BdScenarioId id)
{
  static const char *const names[BD_N_SCENARIOS] = {
    [BD_SCENARIO_PNEUMONIA] = N_ ("Pneumonia"),
    [BD_SCENARIO_BREAST_CANCER] = N_ ("Breast cancer"),
    [BD_SCENARIO_CORONARY] = N_ ("Coronary disease"),
  };

  return _ (names[id]);
}

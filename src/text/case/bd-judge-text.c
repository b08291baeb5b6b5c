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

char *
bd_judge_question (BdRange edges)
{
  if (!bd_is_one_boundary (edges))
    return g_strdup (_ ("Which is worse, and how many times worse?"));
  if (bd_ties (edges.low, 1))
    return g_strdup (_ ("Is failing to act at least as bad as acting needlessly?"));
  if (edges.low < 1)
    return g_strdup_printf (_ ("Is acting needlessly more than %s times as bad as failing to act?"),
                            bd_ratio_in_prose (1 / edges.low, 0).text);
  return g_strdup_printf (_ ("Is failing to act at least %s times as bad as acting needlessly?"),
                          bd_ratio_in_prose (edges.low, 0).text);
}

/* How many times as bad the worse of the two errors is at @ratio. */
static double
times_as_bad (double ratio)
{
  return ratio < 1 ? 1 / ratio : ratio;
}

/* Rounded as in the verdict, and finer only to tell @end from another end of @answers. */
static BdNumeral
end_numeral (double end, const BdRange *answers, guint count)
{
  int digits = 0;

  for (guint i = 0; i < count; i++)
    if ((answers[i].low < 1) == (end < 1))
      digits =
          MAX (digits, bd_ratio_digits_apart (times_as_bad (end), times_as_bad (answers[i].low)));
  return bd_ratio_in_prose (times_as_bad (end), digits);
}

/* @answer, one of @answers, lies on one side of 1, so that no fraction is needed. */
static char *
comparison (BdRange answer, const BdRange *answers, guint count)
{
  const bool failing = bd_at_most (1, answer.low);
  const double least = failing ? answer.low : answer.high;
  const double most = failing ? answer.high : answer.low;
  const bool is_endless = isinf (times_as_bad (most));
  const BdNumeral from = end_numeral (least, answers, count);
  const BdNumeral to = end_numeral (most, answers, count);

  if (bd_ties (least, 1) && is_endless)
    return g_strdup (failing ? _ ("Failing to act is worse") : _ ("Acting needlessly is worse"));
  if (bd_ties (least, 1))
    return g_strdup_printf (failing ? _ ("Failing to act: up to %s times")
                                    : _ ("Acting needlessly: up to %s times"),
                            to.text);
  if (is_endless)
    return g_strdup_printf (failing ? _ ("Failing to act: over %s times")
                                    : _ ("Acting needlessly: over %s times"),
                            from.text);
  return g_strdup_printf (failing ? _ ("Failing to act: %s to %s times")
                                  : _ ("Acting needlessly: %s to %s times"),
                          from.text, to.text);
}

static const char *
yes_or_no (BdRange answer, double boundary)
{
  const bool is_above = isinf (answer.high);

  if (is_above || bd_at_most (boundary, 1))
    return is_above == bd_at_most (1, boundary) ? _ ("Yes") : _ ("No");
  return answer.low > 0 ? _ ("Worse, but not that much") : _ ("Acting needlessly is worse");
}

char *
bd_answer_label (const BdRange *answers, guint count, guint index, BdRange edges)
{
  if (index == count - 1)
    return g_strdup (_ ("Unsure"));
  return bd_is_one_boundary (edges) ? g_strdup (yes_or_no (answers[index], edges.low))
                                    : comparison (answers[index], answers, count);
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

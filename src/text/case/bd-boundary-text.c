#include "text/case/bd-boundary-text.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-ratio-text.h"

#include <glib/gi18n.h>

static void
say_zone (GString *text, const BdAssessment *assessment, int digits)
{
  const BdTest *test = bd_assessment_pending_test (assessment);
  const BdNumeral low = bd_ratio_in_prose (assessment->edges.low, digits);
  const BdNumeral high = bd_ratio_in_prose (assessment->edges.high, digits);

  if (bd_assessment_has_choice (assessment))
    bd_say (text, _ ("Testing pays for any r between %s and %s."), low.text, high.text);
  else if (test->harm > 0)
    bd_say (text, _ ("For any r between %s and %s, %s is worth its harm."), low.text, high.text,
            bd_pending_test_phrase (assessment).text);
  else if (!bd_test_is_binary (test))
    bd_say (text,
            _ ("For any r between %s and %s, the result of %s decides between waiting and %s."),
            low.text, high.text, bd_pending_test_phrase (assessment).text,
            bd_action_name (assessment->inputs).text);
  else if (bd_test_name_is_noun (test))
    bd_say (text,
            bd_test_most_alarming (test) == BD_POSITIVE
                ? _ ("For any r between %s and %s, a positive %s favours %s and a negative one "
                     "waiting.")
                : _ ("For any r between %s and %s, a negative %s favours %s and a positive one "
                     "waiting."),
            low.text, high.text, bd_name (test->name, "").text,
            bd_action_name (assessment->inputs).text);
  else
    bd_say (text,
            bd_test_most_alarming (test) == BD_POSITIVE
                ? _ ("For any r between %s and %s, a positive result on %s favours %s and a "
                     "negative one waiting.")
                : _ ("For any r between %s and %s, a negative result on %s favours %s and a "
                     "positive one waiting."),
            low.text, high.text, bd_pending_test_phrase (assessment).text,
            bd_action_name (assessment->inputs).text);
}

/* With as many digits as p*, where that follows in the next sentence. */
static BdNumeral
chance_beside_threshold (const BdAssessment *assessment)
{
  const double probability = assessment->probability.value;
  const BdNumeral plain =
      assessment->n_finished == 0 ? bd_percent_given (probability) : bd_percent (probability);

  if (assessment->n_weighings != 1 || bd_assessment_single_ratio (assessment) == NULL)
    return plain;

  const BdNumeral finer =
      bd_percent_beside (probability, bd_threshold_from_ratio (assessment->weighings[0].ratio.low));
  return strlen (finer.text) > strlen (plain.text) ? finer : plain;
}

void
bd_say_boundary (GString *text, const BdAssessment *assessment, int digits)
{
  const BdEstimate boundary = assessment->boundary;
  const BdName action = bd_action_name (assessment->inputs);
  const BdNumeral chance = chance_beside_threshold (assessment);

  if (bd_edges_have_test_zone (assessment->edges) && assessment->edges.low < BD_RATIO_CAP &&
      assessment->edges.high > 1 / BD_RATIO_CAP)
    say_zone (text, assessment, digits);
  else if (bd_overstates_certainty (assessment->probability) && isinf (boundary.high))
    bd_say (text, _ ("The study is small: %s does not pay below r = %s, and may not pay above it."),
            action.text, bd_ratio_in_prose (boundary.low, 0).text);
  else if (bd_overstates_certainty (assessment->probability))
    bd_say (text, _ ("The boundary r* could lie anywhere from %s to %s; above it, %s pays."),
            bd_ratio_in_prose (boundary.low, 0).text, bd_ratio_in_prose (boundary.high, 0).text,
            action.text);
  else if (isinf (boundary.value))
    bd_say (text, _ ("With the condition ruled out, %s never pays."), action.text);
  else if (boundary.value == 0)
    bd_say (text, _ ("With the condition certain, %s is never needless."), action.text);
  else if (bd_ties (boundary.value, 1))
    bd_say (text, _ ("At %s, %s pays if failing to act is more costly than acting needlessly."),
            chance.text, action.text);
  else if (boundary.value > 1)
    bd_say (text,
            _ ("At %s, %s pays only if failing to act is more than %s times as costly as acting "
               "needlessly."),
            chance.text, action.text, bd_ratio_in_prose (boundary.value, digits).text);
  else
    bd_say (text,
            _ ("At %s, %s pays unless acting needlessly is more than %s times as costly as failing "
               "to act (r* %s)."),
            chance.text, action.text, bd_ratio_in_prose (1 / boundary.value, digits).text,
            bd_after_sign ("=", bd_ratio_finer (boundary.value, digits)).text);
}

char *
bd_boundary_sentence (const BdAssessment *assessment)
{
  GString *text = g_string_new (NULL);

  if (!assessment->withheld)
    bd_say_boundary (text, assessment, bd_verdict_digits (assessment));
  return g_string_free (text, FALSE);
}

void
bd_say_thresholds (GString *text, const BdAssessment *assessment, int digits)
{
  const BdWeighing *weighing = &assessment->weighings[0];
  const BdRange thresholds = bd_work_up_thresholds (&assessment->work_up, weighing->ratio.low);
  const double probability = assessment->probability.value;
  g_autofree char *ratio = bd_cost_ratio_phrase (weighing->cost, weighing->ratio, digits);
  const bool has_zone = thresholds.low < thresholds.high;
  const BdPercentsApart shown = bd_percents_apart (probability, thresholds);
  const bool derived = bd_cost_is_derived (weighing->cost);

  if (bd_missing_side_phrase (weighing->cost) != NULL)
    return;
  if (weighing->ratio.low != weighing->ratio.high ||
      (has_zone && g_str_equal (shown.low.text, shown.high.text)))
    bd_say (text, derived ? _ ("The figures give %s.") : _ ("This assumes %s."), ratio);
  else if (has_zone)
    bd_say (text,
            derived ? _ ("The figures give %s, so testing pays at probabilities from %s to %s.")
                    : _ ("With %s, testing pays at probabilities from %s to %s."),
            ratio, shown.low.text, shown.high.text);
  else
    bd_say (text,
            derived ? _ ("The figures give %s, so the threshold probability p* is %s.")
                    : _ ("With %s, the threshold probability p* is %s."),
            ratio, shown.low.text);
}

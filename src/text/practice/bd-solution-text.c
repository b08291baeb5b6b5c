#include "text/practice/bd-solution-text.h"

#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"
#include "text/practice/bd-story-text.h"

#include <glib/gi18n.h>

const char *
bd_solution_mark (const BdAttempt *attempt)
{
  const BdStepEnd end = attempt->ends[attempt->exercise.n_questions - 1];

  return end == BD_STEP_RIGHT       ? _ ("Your answer was right.")
         : end == BD_STEP_CORRECTED ? _ ("Right, but not at the first try.")
                                    : NULL;
}

char *
bd_solution_reason (const BdExercise *exercise)
{
  const BdVerdict verdict = bd_exercise_verdict (exercise);
  const BdNumeral ratio = bd_ratio_given (exercise->cost_ratio, 0);
  GString *text = g_string_new (NULL);

  if (exercise->result != BD_PENDING)
    bd_say (text,
            verdict == BD_VERDICT_ACT ? _ ("r = %s is above r* = %s, so acting costs less.")
                                      : _ ("r = %s is below r* = %s, so waiting costs less."),
            ratio.text, bd_ratio (1 / bd_exercise_odds_after (exercise, 0, exercise->result)).text);
  else
    bd_say (text,
            verdict == BD_VERDICT_TEST
                ? _ ("r = %s lies between the two values of r*, so the result decides.")
            : verdict == BD_VERDICT_ACT
                ? _ ("r = %s is above both values of r*, so no result would stop you.")
                : _ ("r = %s is below both values of r*, so no result would make you act."),
            ratio.text);
  if (verdict == BD_VERDICT_WAIT)
    bd_say_what_waiting_means (text, exercise);
  return g_string_free (text, FALSE);
}

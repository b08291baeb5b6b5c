#include "core/practice/bd-case-questions.h"

#include "core/common/bd-odds.h"
#include "core/practice/bd-exercise-questions.h"

double
bd_case_odds (const BdAssessment *assessment, int supposed)
{
  double odds = assessment->pretest.value / bd_complement (assessment->pretest.value);

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    odds *= bd_test_ratio (step->test, bd_step_result (step, supposed)).value;
  }
  return odds;
}

bool
bd_case_as_exercise (const BdAssessment *assessment, int supposed, double printed,
                     BdExercise *exercise)
{
  const guint count = assessment->n_steps;

  if (count == 0 || count > G_N_ELEMENTS (exercise->tests) ||
      !bd_ties (printed, bd_case_odds (assessment, supposed)))
    return false;
  *exercise = (BdExercise){ .topic = count > 1 ? BD_TOPIC_TWO_TESTS : BD_TOPIC_POSITIVE,
                            .edition = BD_EDITION_LATEST,
                            .pretest = assessment->pretest.value,
                            .cost_ratio = NAN,
                            .n_tests = count };
  for (guint i = 0; i < count; i++) {
    const BdStep *step = &assessment->steps[i];

    exercise->result = bd_step_result (step, supposed);
    if (!bd_test_is_binary (step->test) || step->test->form->basis == BD_BASIS_RATIOS ||
        (i + 1 < count && exercise->result != BD_POSITIVE))
      return false;
    exercise->tests[i].sensitivity = bd_sensitivity (&step->accuracy).value;
    exercise->tests[i].specificity = bd_specificity (&step->accuracy).value;
  }
  bd_exercise_pose (exercise);
  return bd_exercise_has_enough_people (exercise);
}

static BdRoute
route (BdMistake mistake, double value, double one_end, double other_end)
{
  return (BdRoute){
    mistake, value, { fmin (one_end, other_end), fmax (one_end, other_end) }, .yields = true
  };
}

BdQuestion
bd_case_ask_probability (const BdAssessment *assessment, int supposed, double printed)
{
  BdExercise exercise;

  if (bd_case_as_exercise (assessment, supposed, printed, &exercise))
    return exercise.questions[exercise.n_questions - 1];

  const double pretest = assessment->pretest.value;
  const double odds = bd_case_odds (assessment, supposed);
  const double other = isfinite (printed) && printed > 0 ? printed : odds;
  const double low = fmin (odds, other) / BD_ROUNDING_SLACK;
  const double high = fmax (odds, other) * BD_ROUNDING_SLACK;
  const double ratio = odds * bd_complement (pretest) / pretest;
  const double without_base = ratio / (1 + ratio);

  return (BdQuestion){
    BD_ASK_PROBABILITY, .result = supposed,
    .right = route (BD_MISTAKE_NONE, odds / (1 + odds), low / (1 + low), high / (1 + high)),
    .n_traps = 5,
    .traps = {
      route (BD_MISTAKE_PRETEST, pretest, pretest, pretest),
      route (BD_MISTAKE_COMPLEMENT, 1 / (1 + odds), 1 / (1 + low), 1 / (1 + high)),
      route (BD_MISTAKE_BASE_RATE, without_base, without_base, without_base),
      route (BD_MISTAKE_ODDS_AS_PROBABILITY, odds, low, high),
      route (BD_MISTAKE_MULTIPLIED, pretest * ratio, pretest * ratio / BD_ROUNDING_SLACK,
             pretest * ratio * BD_ROUNDING_SLACK),
    },
  };
}

BdQuestion
bd_case_ask_boundary (const BdAssessment *assessment, int supposed, double printed)
{
  const BdRoute probability = bd_case_ask_probability (assessment, supposed, printed).right;
  const double rounded = bd_round_finely (BD_ASK_PROBABILITY, probability.value);
  const double low = fmin (probability.range.low, rounded);
  const double high = fmax (probability.range.high, rounded < 1 ? rounded : 0);
  const double odds = bd_case_odds (assessment, supposed);

  return (BdQuestion){
    BD_ASK_BOUNDARY,
    .result = supposed,
    .right = route (BD_MISTAKE_NONE, 1 / odds, (1 - low) / low, (1 - high) / high),
    .n_traps = 1,
    .traps = { route (BD_MISTAKE_INVERTED_BOUNDARY, odds, low / (1 - low), high / (1 - high)) },
  };
}

#include "text/practice/bd-tutor-text.h"

#include "core/common/bd-odds.h"
#include "core/practice/bd-exercise-questions.h"
#include "text/common/bd-names.h"
#include "text/common/bd-parse.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-working-text.h"

#include <glib/gi18n.h>

#define CLOSE_GUESS 1.35 /* a factor on the odds */

static char *
box_prompt (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = question->cells;
  const BdNumeral parent = bd_people_in_box (exercise, question->test, bd_cells_parent (cells));
  const char *condition = bd_story_condition (exercise->story);

  if (question->test > 0)
    /* Translators: in these, a number of people and then a condition. */
    return g_strdup_printf (
        cells == BD_CELLS_TP   ? _ ("Of the %s with %s, how many are positive on the second test?")
        : cells == BD_CELLS_FN ? _ ("Of the %s with %s, how many are negative on the second test?")
        : cells == BD_CELLS_FP
            ? _ ("Of the %s without %s, how many are positive on the second test?")
            : _ ("Of the %s without %s, how many are negative on the second test?"),
        parent.text, condition);
  /* Translators: in these, a number of people and then a condition. */
  return g_strdup_printf (
      cells == BD_CELLS_SICK   ? _ ("Of %s such people, how many have %s?")
      : cells == BD_CELLS_WELL ? _ ("Of %s such people, how many do not have %s?")
      : cells == BD_CELLS_TP   ? _ ("Of the %s with %s, how many test positive?")
      : cells == BD_CELLS_FN   ? _ ("Of the %s with %s, how many test negative?")
      : cells == BD_CELLS_FP   ? _ ("Of the %s without %s, how many test positive?")
                               : _ ("Of the %s without %s, how many test negative?"),
      parent.text, condition);
}

const char *
bd_boundary_prompt (int result)
{
  return result == BD_POSITIVE ? _ ("What is r* after a positive result?")
                               : _ ("What is r* after a negative result?");
}

const char *
bd_verdict_prompt (void)
{
  return _ ("Which choice has the lowest expected cost?");
}

char *
bd_question_prompt (const BdExercise *exercise, const BdQuestion *question)
{
  const char *condition = bd_story_condition (exercise->story);
  const bool positive = question->result == BD_POSITIVE;

  switch (question->ask) {
  case BD_ASK_GUESS:
    return exercise->result == BD_PENDING
               ? g_strdup_printf (
                     _ ("Guess first: how likely would %s be after a positive result?"), condition)
               : g_strdup (_ ("Guess first: what does your gut say?"));
  case BD_ASK_PEOPLE:
    return box_prompt (exercise, question);
  case BD_ASK_POSITIVES:
    return g_strdup (_ ("How many test positive in all, and go on to the second test?"));
  case BD_ASK_RATIO:
    return g_strdup (positive ? _ ("What is the likelihood ratio of a positive result?")
                              : _ ("What is the likelihood ratio of a negative result?"));
  case BD_ASK_ODDS_BEFORE:
    return g_strdup_printf (_ ("What were the odds of %s before the test?"), condition);
  case BD_ASK_ODDS_AFTER:
    return g_strdup (_ ("What are the odds after the result?"));
  case BD_ASK_PROBABILITY:
    return g_strdup_printf (
        question->test > 0 ? _ ("What is the probability of %s after both results?")
        : positive         ? _ ("What is the probability of %s after a positive result?")
                           : _ ("What is the probability of %s after a negative result?"),
        condition);
  case BD_ASK_BOUNDARY:
    return g_strdup (bd_boundary_prompt (question->result));
  case BD_ASK_COST_RATIO:
    return g_strdup (_ ("What is r, from the benefit and the harm?"));
  case BD_ASK_VERDICT:
    break;
  }
  return g_strdup (bd_verdict_prompt ());
}

static char *
box_hint (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = question->cells;
  const BdNumeral parent = bd_people_in_box (exercise, question->test, bd_cells_parent (cells));

  if (cells == BD_CELLS_SICK || cells == BD_CELLS_TP)
    /* Translators: a percentage, and a number of people. */
    return g_strdup_printf (_ ("Take %s of %s, to the nearest person."),
                            bd_share_in_box (exercise, question->test, cells).text, parent.text);
  if (cells == BD_CELLS_FP)
    return g_strdup_printf (_ ("The specificity clears %s of the %s. The rest are false alarms."),
                            bd_share_in_box (exercise, question->test, BD_CELLS_TN).text,
                            parent.text);
  return g_strdup_printf (_ ("They are what is left of the %s."), parent.text);
}

char *
bd_question_hint (const BdExercise *exercise, const BdQuestion *question)
{
  const bool positive = question->result == BD_POSITIVE;

  switch (question->ask) {
  case BD_ASK_GUESS:
    return g_strdup (_ ("Type a percentage and press Enter. A guess is never marked wrong."));
  case BD_ASK_PEOPLE:
    return box_hint (exercise, question);
  case BD_ASK_POSITIVES:
    return g_strdup (_ ("Add up the two boxes that test positive."));
  case BD_ASK_RATIO:
    return g_strdup (positive ? _ ("Divide the sensitivity by 1 − specificity.")
                              : _ ("Divide 1 − sensitivity by the specificity."));
  case BD_ASK_ODDS_BEFORE:
    return g_strdup (_ ("Divide those with the condition by those without it. You may type odds as "
                        "1:4 or as 0.25."));
  case BD_ASK_ODDS_AFTER:
    return g_strdup (_ ("Multiply the odds before the test by the likelihood ratio."));
  case BD_ASK_PROBABILITY:
    return g_strdup (exercise->topic == BD_TOPIC_RATIOS
                         ? _ ("Divide the odds by 1 + the odds, and give a percentage.")
                     : positive ? _ ("Add up the two boxes that test positive. What percentage of "
                                     "them have the condition?")
                                : _ ("Add up the two boxes that test negative. What percentage of "
                                     "them have the condition?"));
  case BD_ASK_BOUNDARY:
    return g_strdup (_ ("Among those with this result, divide the people without the condition by "
                        "the people with it."));
  case BD_ASK_COST_RATIO:
    return g_strdup (
        exercise->trade_off.given == BD_GIVEN_AS_NNT
            ? _ ("r = (benefit − harm) / harm. The benefit is 1 / NNT, and the harm is 1 / NNH.")
            : _ ("r = (benefit − harm) / harm. The benefit is the difference between the two "
                 "risks."));
  case BD_ASK_VERDICT:
    break;
  }
  return g_strdup (exercise->result == BD_PENDING
                       ? _ ("A test is worth doing only if its result could change what you do: "
                            "when r lies between the two values of r*.")
                       : _ ("Acting pays when r is above r*, and waiting when it is below."));
}

char *
bd_answers_so_far (const BdAttempt *attempt)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < attempt->reached; i++) {
    const BdQuestion *question = &attempt->exercise.questions[i];
    const double value = question->right.value;

    if (question->ask == BD_ASK_GUESS)
      bd_say (text, _ ("Your guess: %s."), bd_percent_given (attempt->guess).text);
    else if (question->ask == BD_ASK_RATIO)
      bd_say (text, _ ("Likelihood ratio: %s."),
              bd_working_term (&attempt->exercise, question).text);
    else if (question->ask == BD_ASK_ODDS_BEFORE)
      bd_say (text, _ ("Odds before: %s."), bd_working_term (&attempt->exercise, question).text);
    else if (question->ask == BD_ASK_ODDS_AFTER)
      bd_say (text, _ ("Odds after: %s."), bd_working_term (&attempt->exercise, question).text);
    else if (question->ask == BD_ASK_COST_RATIO)
      bd_say (text, "r = %s.", bd_ratio_given (value, 0).text);
    else if (question->ask == BD_ASK_BOUNDARY)
      bd_say (text,
              question->result == BD_POSITIVE ? _ ("r* after a positive result: %s.")
                                              : _ ("r* after a negative result: %s."),
              bd_ratio (value).text);
  }
  return g_string_free (text, FALSE);
}

const char *
bd_mistake_sentence (BdMistake mistake)
{
  static const char *const sentences[BD_N_MISTAKES] = {
    [BD_MISTAKE_NONE] = N_ ("That was right:"),
    [BD_MISTAKE_UNKNOWN] = N_ ("Not quite."),
    [BD_MISTAKE_FRACTION] = N_ ("Type it as a percentage. This does not count against you."),
    [BD_MISTAKE_SENSITIVITY] = N_ ("That is the sensitivity: how often people with the condition "
                                   "test positive. The question starts from the result instead."),
    [BD_MISTAKE_MISS_RATE] = N_ ("That is 1 − sensitivity: how often people with the condition "
                                 "test negative. The question starts from the result instead."),
    [BD_MISTAKE_BASE_RATE] = N_ ("That ignores the base rate: it would be right only if half of "
                                 "these people had the condition."),
    [BD_MISTAKE_JOINT] = N_ ("That is the joint probability: the share of everyone who has both "
                             "the condition and this result."),
    [BD_MISTAKE_MULTIPLIED] = N_ (
        "That is the probability times the likelihood ratio. A likelihood ratio multiplies odds."),
    [BD_MISTAKE_SWAPPED] =
        N_ ("That is the predictive value of the other result: the two have been swapped."),
    [BD_MISTAKE_COMPLEMENT] =
        N_ ("That is the chance of not having the condition after this result."),
    [BD_MISTAKE_FIRST_TEST_DROPPED] =
        N_ ("That leaves out the first result. The second test starts where the first one ended."),
    [BD_MISTAKE_INVERTED_BOUNDARY] =
        N_ ("That is r* upside down. The likelier the condition, the smaller r* should be."),
    [BD_MISTAKE_INVERTED_ODDS] = N_ ("Those are the odds against the condition."),
    [BD_MISTAKE_INVERTED_RATIO] = N_ ("That has the likelihood ratio upside down. The share among "
                                      "people with the condition goes on top."),
    [BD_MISTAKE_NOT_ODDS] = N_ ("That is the probability, not the odds."),
    [BD_MISTAKE_OTHER_RATIO] = N_ ("That is the likelihood ratio of the other result."),
    [BD_MISTAKE_OTHER_BRANCH] = N_ ("That number belongs on the other branch."),
    [BD_MISTAKE_OF_EVERYONE] = N_ ("That is a share of everyone. Start from the box just above."),
    [BD_MISTAKE_FOUND_OVER_ALARMS] = N_ ("That is those found divided by the false alarms. Divide "
                                         "by everyone who tests positive: both boxes together."),
    [BD_MISTAKE_PRETEST] =
        N_ ("That is the pre-test probability, unchanged. The result should move it."),
    [BD_MISTAKE_ODDS_AS_PROBABILITY] =
        N_ ("Those are the odds, read as a probability. Divide them by 1 + the odds."),
    [BD_MISTAKE_RATES_DIVIDED] =
        N_ ("That is the sensitivity divided by the specificity. Compare how often people with and "
            "without the condition get the same result."),
    [BD_MISTAKE_HARM_LEFT_OUT] =
        N_ ("That is the benefit divided by the harm. People with the condition risk the harm too, "
            "so take it off their benefit first."),
    [BD_MISTAKE_SPECIFICITY] =
        N_ ("That is the specificity: how often people without the condition "
            "test negative. The question starts from the result instead."),
    [BD_MISTAKE_ALARM_RATE] = N_ ("That is 1 − specificity: how often people without the condition "
                                  "test positive. The question starts from the result instead."),
    [BD_MISTAKE_SECOND_TEST_DROPPED] =
        N_ ("That stops after the first test. The second result moves it again."),
    [BD_MISTAKE_MISSED_OVER_CLEARED] = N_ ("That is those missed divided by those cleared. Divide "
                                           "by everyone who tests negative: both boxes together."),
  };

  return _ (sentences[mistake]);
}

const char *
bd_acceptance (const BdQuestion *question, double answer)
{
  return bd_ask_is_count (question->ask) && answer != question->right.value
             ? _ ("That was close enough. The tree goes on from:")
             : bd_mistake_sentence (BD_MISTAKE_NONE);
}

char *
bd_fraction_query (double answer)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("Did you mean %s?"), bd_percent_given (100 * answer).text);
}

char *
bd_guess_query (const char *typed, double guess)
{
  if (!bd_is_bare_number (typed) || !(guess > 0 && guess < 0.01))
    return NULL;

  g_autofree char *query = bd_fraction_query (guess);
  GString *text = g_string_new (query);
  /* Translators: a percentage. */
  bd_say (text, _ ("Type that, or press Enter again to guess %s."), bd_percent_given (guess).text);
  return g_string_free (text, FALSE);
}

double
bd_read_refused (const BdExercise *exercise, const BdQuestion *question, const char *typed)
{
  if (question->ask == BD_ASK_ODDS_BEFORE || question->ask == BD_ASK_ODDS_AFTER)
    return bd_parse_odds_in_words (typed);

  g_autofree char *bare = g_strdelimit (g_strdup (typed), "%", ' ');
  const bool is_sum = bd_is_sum (typed);
  double number;

  if (question->ask != BD_ASK_PROBABILITY ||
      !bd_parse_number (is_sum ? typed : bare, BD_KIND_AMOUNT, BD_SYNTAX_WINDOW, &number, NULL))
    return NAN;

  const double answer = is_sum ? number : number / 100;
  const BdMistake mistake = bd_exercise_mark (exercise, question, answer);
  return answer > 1 && mistake != BD_MISTAKE_UNKNOWN ? answer : NAN;
}

char *
bd_sum_reading (const char *typed, bool is_probability, double value)
{
  if (isnan (value) || !bd_is_sum (typed))
    return NULL;

  const double shown = is_probability ? 100 * value : value;
  const double steps = shown < 1 ? 1e5 : 100;
  const double rounded = shown < 0.001 ? shown : bd_round (steps * shown) / steps;
  return g_strdup_printf ("%s %s%s", bd_ties (shown, rounded) ? "=" : "≈",
                          bd_reading (rounded).text, is_probability ? "%" : "");
}

char *
bd_answer_caption (const BdExercise *exercise)
{
  if (exercise->edition == BD_EDITION_2 && exercise->result == BD_PENDING)
    /* Translators: this follows a percentage. A condition, and the pre-test probability. */
    return g_strdup_printf (_ ("probability of %s if the test were positive; untested, it is %s"),
                            bd_story_condition (exercise->story),
                            bd_percent_given (exercise->pretest).text);
  return g_strdup_printf (exercise->n_tests > 1 ? _ ("probability of %s after both results")
                          : exercise->result == BD_NEGATIVE
                              ? _ ("probability of %s after a negative result")
                              : _ ("probability of %s after a positive result"),
                          bd_story_condition (exercise->story));
}

char *
bd_guess_sentence (const BdExercise *exercise, double guess)
{
  const BdMistake mistake = bd_exercise_mark (exercise, &exercise->questions[0], guess);
  const double answer = bd_exercise_answer (exercise);
  const bool close = fabsl (bd_log_odds (guess) - bd_log_odds (answer)) < logl (CLOSE_GUESS);
  GString *text = g_string_new (NULL);

  bd_say (text,
          mistake == BD_MISTAKE_NONE ? _ ("You guessed %s: spot on.")
          : close                    ? _ ("You guessed %s, which was close.")
          : guess > answer           ? _ ("You guessed %s, which was too high.")
                                     : _ ("You guessed %s, which was too low."),
          bd_percent_given (guess).text);
  if (!close && mistake != BD_MISTAKE_NONE && mistake != BD_MISTAKE_UNKNOWN)
    bd_say (text, "%s", bd_mistake_sentence (mistake));
  return g_string_free (text, FALSE);
}

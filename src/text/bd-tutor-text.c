#include "text/bd-tutor-text.h"

#include "core/bd-odds.h"
#include "text/bd-names.h"
#include "text/bd-parse.h"
#include "text/bd-story-text.h"

#include <glib/gi18n.h>

enum {
  COMPARED_GUESSES = 5
};

#define CLOSE_GUESS 1.35 /* a factor on the odds */
#define SECONDS_A_DAY 86400.0

static BdNumeral
people_in (const BdExercise *exercise, guint test, BdCells cells)
{
  return bd_count (bd_counts_sum (exercise->people[test], cells));
}

static BdNumeral
share_of (const BdExercise *exercise, guint test, BdCells cells)
{
  return bd_percent_given (bd_exercise_share (exercise, test, cells));
}

static char *
box_prompt (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = question->cells;
  const BdNumeral parent = people_in (exercise, question->test, bd_cells_parent (cells));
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
    return g_strdup (positive ? _ ("What is r* after a positive result?")
                              : _ ("What is r* after a negative result?"));
  case BD_ASK_VERDICT:
    break;
  }
  return g_strdup (_ ("Which choice has the lowest expected cost?"));
}

static char *
box_hint (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = question->cells;
  const BdNumeral parent = people_in (exercise, question->test, bd_cells_parent (cells));

  if (cells == BD_CELLS_SICK || cells == BD_CELLS_TP)
    /* Translators: a percentage, and a number of people. */
    return g_strdup_printf (_ ("Take %s of %s, to the nearest person."),
                            share_of (exercise, question->test, cells).text, parent.text);
  if (cells == BD_CELLS_FP)
    return g_strdup_printf (_ ("The specificity clears %s of the %s. The rest are false alarms."),
                            share_of (exercise, question->test, BD_CELLS_TN).text, parent.text);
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
  case BD_ASK_VERDICT:
    break;
  }
  return g_strdup (exercise->result == BD_PENDING
                       ? _ ("A test is worth doing only if its result could change what you do: "
                            "when r lies between the two values of r*.")
                       : _ ("Acting pays when r is above r*, and waiting when it is below."));
}

/* "=" only where the result, as it is shown, is exact. */
static const char *
relation (double worked, double shown)
{
  return bd_ties (worked, shown) ? "=" : "≈";
}

static char *
share_working (const BdExercise *exercise, guint test, BdCells cells)
{
  const BdCells parent = bd_cells_parent (cells);
  const BdCounts people = exercise->people[test];

  return g_strdup_printf (
      "%s × %s %s %s", people_in (exercise, test, parent).text,
      share_of (exercise, test, cells).text,
      relation (bd_counts_sum (people, parent) * bd_exercise_share (exercise, test, cells),
                bd_counts_sum (people, cells)),
      people_in (exercise, test, cells).text);
}

/* The second box of a pair is what is left. */
static char *
box_working (const BdExercise *exercise, guint test, BdCells cells)
{
  const BdCells parent = bd_cells_parent (cells);

  if (cells == BD_CELLS_SICK || (cells & BD_CELLS_NEGATIVE) == 0)
    return share_working (exercise, test, cells);
  return g_strdup_printf ("%s − %s = %s", people_in (exercise, test, parent).text,
                          people_in (exercise, test, parent & ~cells).text,
                          people_in (exercise, test, cells).text);
}

static char *
fraction_working (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  const BdCells cells = bd_cells_with_result (asked->result);
  const BdNumeral sick = people_in (exercise, asked->test, cells & BD_CELLS_SICK);

  return g_strdup_printf ("%s / (%s + %s) ≈ %s", sick.text, sick.text,
                          people_in (exercise, asked->test, cells & BD_CELLS_WELL).text,
                          bd_percent (asked->right.value).text);
}

static char *
ratio_working (const BdExercise *exercise, guint test, int result)
{
  const BdCells cells = bd_cells_with_result (result);

  return g_strdup_printf ("%s / %s ≈ %s", share_of (exercise, test, cells & BD_CELLS_SICK).text,
                          share_of (exercise, test, cells & BD_CELLS_WELL).text,
                          bd_decimal (bd_exercise_ratio (exercise, test, result)).text);
}

static char *
odds_before_working (const BdExercise *exercise)
{
  return g_strdup_printf ("%s / %s ≈ %s", share_of (exercise, 0, BD_CELLS_SICK).text,
                          share_of (exercise, 0, BD_CELLS_WELL).text,
                          bd_decimal (bd_exercise_odds_before (exercise, 0)).text);
}

static char *
odds_after_working (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  GString *text = g_string_new (bd_decimal (bd_exercise_odds_before (exercise, 0)).text);

  for (guint test = 0; test <= asked->test; test++)
    bd_say (text, "× %s",
            bd_decimal (bd_exercise_ratio (exercise, test,
                                           test < asked->test ? BD_POSITIVE : asked->result))
                .text);
  bd_say (text, "≈ %s",
          bd_decimal (bd_exercise_odds_after (exercise, asked->test, asked->result)).text);
  return g_string_free (text, FALSE);
}

static char *
odds_to_probability_working (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  const BdNumeral odds = bd_decimal (bd_exercise_odds_after (exercise, asked->test, asked->result));

  return g_strdup_printf ("%s / (1 + %s) ≈ %s", odds.text, odds.text,
                          bd_percent (asked->right.value).text);
}

static char *
positives_working (const BdExercise *exercise)
{
  /* Translators: a sum of people. */
  return g_strdup_printf (_ ("The second tree starts from these people: %s + %s = %s"),
                          people_in (exercise, 0, BD_CELLS_TP).text,
                          people_in (exercise, 0, BD_CELLS_FP).text,
                          people_in (exercise, 0, BD_CELLS_POSITIVE).text);
}

/* From whole people, as the hint says, which can be out in the last digit. */
static char *
boundary_working (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = bd_cells_with_result (question->result);
  const double well = bd_counts_sum (exercise->people[0], cells & BD_CELLS_WELL);
  const double sick = bd_counts_sum (exercise->people[0], cells & BD_CELLS_SICK);
  const BdNumeral counted = bd_ratio (well / sick);
  const BdNumeral exact = bd_ratio (question->right.value);
  g_autofree char *sum = g_strdup_printf (
      "r* = %s / %s %s %s", bd_count (well).text, bd_count (sick).text,
      relation (well / sick, bd_round_fairly (BD_ASK_BOUNDARY, well / sick)), counted.text);

  if (g_str_equal (counted.text, exact.text))
    return g_steal_pointer (&sum);
  /* Translators: "r* = 178 / 91 ≈ 2", and the exact value, "1.9". */
  return g_strdup_printf (_ ("%s, or without rounding to whole people %s"), sum, exact.text);
}

static char *
verdict_sentence (const BdExercise *exercise)
{
  const BdVerdict verdict = bd_exercise_verdict (exercise);
  const BdNumeral ratio = bd_ratio_given (exercise->cost_ratio, 0);

  if (exercise->result != BD_PENDING)
    return g_strdup_printf (verdict == BD_VERDICT_ACT ? _ ("r = %s is above r*, so act.")
                                                      : _ ("r = %s is below r*, so wait."),
                            ratio.text);
  return g_strdup_printf (
      verdict == BD_VERDICT_TEST
          ? _ ("r = %s lies between them, so the result decides: test first.")
      : verdict == BD_VERDICT_ACT
          ? _ ("r = %s is above both, so no result would stop you: act at once.")
          : _ ("r = %s is below both, so no result would make you act: wait."),
      ratio.text);
}

char *
bd_question_working (const BdExercise *exercise, const BdQuestion *question)
{
  switch (question->ask) {
  case BD_ASK_PEOPLE:
    return box_working (exercise, question->test, question->cells);
  case BD_ASK_POSITIVES:
    return positives_working (exercise);
  case BD_ASK_RATIO:
    return ratio_working (exercise, question->test, question->result);
  case BD_ASK_ODDS_BEFORE:
    return odds_before_working (exercise);
  case BD_ASK_ODDS_AFTER:
    return odds_after_working (exercise);
  case BD_ASK_BOUNDARY:
    return boundary_working (exercise, question);
  case BD_ASK_VERDICT:
    return verdict_sentence (exercise);
  case BD_ASK_GUESS:
  case BD_ASK_PROBABILITY:
    break;
  }
  return exercise->topic == BD_TOPIC_RATIOS ? odds_to_probability_working (exercise)
                                            : fraction_working (exercise);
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
      bd_say (text, _ ("Likelihood ratio: %s."), bd_decimal (value).text);
    else if (question->ask == BD_ASK_ODDS_BEFORE)
      bd_say (text, _ ("Odds before: %s."), bd_decimal (value).text);
    else if (question->ask == BD_ASK_ODDS_AFTER)
      bd_say (text, _ ("Odds after: %s."), bd_decimal (value).text);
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
    [BD_MISTAKE_NONE] = N_ ("Right."),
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
  };

  return _ (sentences[mistake]);
}

char *
bd_fraction_query (double answer)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("Did you mean %s?"), bd_percent_given (100 * answer).text);
}

double
bd_read_excess (const BdQuestion *question, const char *typed)
{
  g_autofree char *bare = g_strdelimit (g_strdup (typed), "%", ' ');
  double percentage;

  if (question->ask != BD_ASK_PROBABILITY ||
      !bd_parse_number (bare, BD_KIND_AMOUNT, BD_DIALECT_WINDOW, &percentage, NULL))
    return NAN;
  return percentage > 100 && bd_mark (question, percentage / 100) == BD_MISTAKE_MULTIPLIED
             ? percentage / 100
             : NAN;
}

/* Takes @working. */
static void
add_line (GString *text, const char *label, char *working)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
  /* Translators: what is worked out, and the sum that gives it. */
  bd_say (text, C_ ("working", "%s: %s"), label, working);
  g_free (working);
}

char *
bd_working_by_counts (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  GString *text = g_string_new (NULL);

  add_line (text, _ ("With it"), box_working (exercise, 0, BD_CELLS_SICK));
  for (guint test = 0; test <= asked->test; test++) {
    const bool positive = test < asked->test || asked->result == BD_POSITIVE;

    add_line (text,
              !positive   ? _ ("Missed")
              : test == 0 ? _ ("Found")
                          : _ ("Found twice"),
              share_working (exercise, test, positive ? BD_CELLS_TP : BD_CELLS_FN));
    add_line (text,
              !positive   ? _ ("Cleared")
              : test == 0 ? _ ("False alarms")
                          : _ ("False alarms twice"),
              share_working (exercise, test, positive ? BD_CELLS_FP : BD_CELLS_TN));
  }
  add_line (text, _ ("Probability"), fraction_working (exercise));
  return g_string_free (text, FALSE);
}

char *
bd_working_by_odds (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  GString *text = g_string_new (NULL);

  add_line (text, _ ("Odds before"), odds_before_working (exercise));
  for (guint test = 0; test <= asked->test; test++)
    add_line (text, test == 0 ? _ ("Likelihood ratio") : _ ("Second ratio"),
              ratio_working (exercise, test, test < asked->test ? BD_POSITIVE : asked->result));
  add_line (text, _ ("Odds after"), odds_after_working (exercise));
  add_line (text, _ ("Probability"), odds_to_probability_working (exercise));
  return g_string_free (text, FALSE);
}

char *
bd_working_of_verdict (const BdExercise *exercise)
{
  if (isnan (exercise->cost_ratio))
    return NULL;

  g_autofree char *verdict = verdict_sentence (exercise);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < exercise->n_questions; i++) {
    const BdQuestion *question = &exercise->questions[i];

    if (question->ask != BD_ASK_BOUNDARY)
      continue;

    g_autofree char *working = boundary_working (exercise, question);
    bd_say (text,
            question->result == BD_POSITIVE ? _ ("After a positive result, %s.")
                                            : _ ("After a negative result, %s."),
            working);
  }
  bd_say (text, "%s", verdict);
  return g_string_free (text, FALSE);
}

char *
bd_answer_caption (const BdExercise *exercise)
{
  return g_strdup_printf (exercise->n_tests > 1 ? _ ("probability of %s after both results")
                          : exercise->result == BD_NEGATIVE
                              ? _ ("probability of %s after a negative result")
                              : _ ("probability of %s after a positive result"),
                          bd_story_condition (exercise->story));
}

char *
bd_guess_sentence (const BdExercise *exercise, double guess)
{
  const BdMistake mistake = bd_mark (&exercise->questions[0], guess);
  const double answer = bd_exercise_answer (exercise);
  const bool close = fabsl (bd_log_odds (guess) - bd_log_odds (answer)) < logl (CLOSE_GUESS);
  GString *text = g_string_new (NULL);

  bd_say (text,
          mistake == BD_MISTAKE_NONE ? _ ("You guessed %s: spot on.")
          : close                    ? _ ("You guessed %s, which was close.")
          : guess > answer           ? _ ("You guessed %s, which was too high.")
                                     : _ ("You guessed %s, which was too low."),
          bd_percent_given (guess).text);
  if (!close && mistake > BD_MISTAKE_UNKNOWN)
    bd_say (text, "%s", bd_mistake_sentence (mistake));
  return g_string_free (text, FALSE);
}

static gulong
points_off (const BdProgress *progress, guint first, guint count)
{
  return (gulong) bd_round (100 * bd_progress_mean_miss (progress, first, count));
}

char *
bd_progress_sentence (const BdProgress *progress)
{
  const guint count = MIN (progress->n_guesses, COMPARED_GUESSES);

  if (count == 0)
    return g_strdup (_ ("Each problem adds a dot. The nearer the line, the better the guess."));

  const gulong lately = points_off (progress, progress->n_guesses - count, count);
  const gulong earlier = points_off (progress, 0, count);
  GString *text = g_string_new (NULL);
  bd_say (text,
          ngettext ("Lately your guesses are off by about %lu percentage point.",
                    "Lately your guesses are off by about %lu percentage points.", lately),
          lately);
  if (progress->n_guesses >= 2 * COMPARED_GUESSES && earlier > lately)
    bd_say (text, _ ("That is down from %lu."), earlier);
  return g_string_free (text, FALSE);
}

char *
bd_standing_phrase (const BdProgress *progress, BdTopic topic, gint64 now)
{
  const BdStanding *standing = &progress->topics[topic];
  const gulong days = (gulong) bd_round (fmax (0, (double) (standing->due - now)) / SECONDS_A_DAY);

  if (standing->solved == 0 && standing->review == 0)
    return g_strdup (_ ("Not started"));

  GString *text = g_string_new (NULL);
  bd_say (text, ngettext ("%u solved", "%u solved", standing->solved), standing->solved);
  if (bd_progress_is_due (progress, topic, now))
    bd_say (text, "· %s", _ ("due for review"));
  else if (standing->review > 0 && days == 0)
    bd_say (text, "· %s", _ ("review soon"));
  else if (standing->review > 0) {
    bd_say (text, "·");
    bd_say (text, ngettext ("review in %lu day", "review in %lu days", days), days);
  }
  return g_string_free (text, FALSE);
}

#include "text/practice/bd-working-text.h"

#include "core/common/bd-odds.h"
#include "text/common/bd-names.h"
#include "text/common/bd-sums.h"
#include "text/practice/bd-story-text.h"

#include <glib/gi18n.h>

BdNumeral
bd_people_in_box (const BdExercise *exercise, guint test, BdCells cells)
{
  return bd_count (bd_counts_sum (exercise->people[test], cells));
}

BdNumeral
bd_share_in_box (const BdExercise *exercise, guint test, BdCells cells)
{
  return bd_percent_given (bd_exercise_share (exercise, test, cells));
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
      "%s × %s %s %s", bd_people_in_box (exercise, test, parent).text,
      bd_share_in_box (exercise, test, cells).text,
      relation (bd_counts_sum (people, parent) * bd_exercise_share (exercise, test, cells),
                bd_counts_sum (people, cells)),
      bd_people_in_box (exercise, test, cells).text);
}

/* The second box of a pair is what is left. */
static char *
box_working (const BdExercise *exercise, guint test, BdCells cells)
{
  const BdCells parent = bd_cells_parent (cells);

  if (cells == BD_CELLS_SICK || (cells & BD_CELLS_NEGATIVE) == 0)
    return share_working (exercise, test, cells);
  return g_strdup_printf ("%s − %s = %s", bd_people_in_box (exercise, test, parent).text,
                          bd_people_in_box (exercise, test, parent & ~cells).text,
                          bd_people_in_box (exercise, test, cells).text);
}

/* Whole people can be out in the last digit, and then the @exact result follows their @sum. */
static char *
with_exact (const BdExercise *exercise, const char *sum, BdNumeral counted, BdNumeral exact)
{
  if (g_str_equal (counted.text, exact.text))
    return g_strdup (sum);
  if (exercise->edition == BD_EDITION_2)
    /* Translators: "r* = 807 / 9 ≈ 90", and the exact value, "85". */
    return g_strdup_printf (_ ("%s; unrounded counts give %s"), sum, exact.text);
  /* Translators: "r* = 178 / 91 ≈ 2", and the exact value, "1.9". */
  return g_strdup_printf (_ ("%s, or without rounding to whole people %s"), sum, exact.text);
}

static char *
fraction_working (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  const BdCells cells = bd_cells_with_result (asked->result);
  const double sick = bd_counts_sum (exercise->people[asked->test], cells & BD_CELLS_SICK);
  const double well = bd_counts_sum (exercise->people[asked->test], cells & BD_CELLS_WELL);
  const BdNumeral counted = bd_percent (sick / (sick + well));
  g_autofree char *sum = g_strdup_printf (
      "%s / (%s + %s) %s %s", bd_count (sick).text, bd_count (sick).text, bd_count (well).text,
      bd_sign_for (100 * sick / (sick + well), counted), counted.text);

  return with_exact (exercise, sum, counted, bd_percent (asked->right.value));
}

static BdOddsProduct
odds_product (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  double ratios[BD_MOST_RATIOS] = { 0 };

  for (guint test = 0; test <= asked->test; test++)
    ratios[test] =
        bd_exercise_ratio (exercise, test, test < asked->test ? BD_POSITIVE : asked->result);
  return bd_odds_product (bd_exercise_odds_before (exercise, 0), ratios, asked->test + 1,
                          bd_exercise_odds_after (exercise, asked->test, asked->result));
}

static BdNumeral
ratio_term (const BdExercise *exercise, guint test, int result)
{
  const BdQuestion *asked = &exercise->questions[0];

  return result == (test < asked->test ? BD_POSITIVE : asked->result)
             ? odds_product (exercise).ratios[test]
             : bd_decimal (bd_exercise_ratio (exercise, test, result));
}

BdNumeral
bd_working_term (const BdExercise *exercise, const BdQuestion *question)
{
  if (question->ask == BD_ASK_RATIO)
    return ratio_term (exercise, question->test, question->result);

  const BdOddsProduct product = odds_product (exercise);
  return question->ask == BD_ASK_ODDS_BEFORE ? product.before : product.after;
}

static char *
ratio_working (const BdExercise *exercise, guint test, int result)
{
  const BdCells cells = bd_cells_with_result (result);

  return bd_division (bd_share_in_box (exercise, test, cells & BD_CELLS_SICK),
                      bd_share_in_box (exercise, test, cells & BD_CELLS_WELL),
                      ratio_term (exercise, test, result));
}

static char *
odds_before_working (const BdExercise *exercise)
{
  return bd_division (bd_share_in_box (exercise, 0, BD_CELLS_SICK),
                      bd_share_in_box (exercise, 0, BD_CELLS_WELL), odds_product (exercise).before);
}

char *
bd_working_of_product (BdNumeral before, const BdNumeral *ratios, guint n_ratios, BdNumeral after)
{
  GString *text = g_string_new (before.text);
  double worked = bd_as_read (before);

  for (guint i = 0; i < n_ratios; i++) {
    bd_say (text, "× %s", ratios[i].text);
    worked *= bd_as_read (ratios[i]);
  }
  bd_say (text, "%s %s", bd_sign_for (worked, after), after.text);
  return g_string_free (text, FALSE);
}

static char *
odds_after_working (const BdExercise *exercise)
{
  const BdOddsProduct product = odds_product (exercise);

  return bd_working_of_product (product.before, product.ratios, exercise->n_tests, product.after);
}

static char *
odds_to_probability_working (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  const BdNumeral odds = odds_product (exercise).after;

  return bd_odds_as_probability (odds, bd_percent (asked->right.value));
}

static char *
positives_working (const BdExercise *exercise)
{
  /* Translators: a sum of people. */
  return g_strdup_printf (_ ("The second tree starts from these people: %s + %s = %s"),
                          bd_people_in_box (exercise, 0, BD_CELLS_TP).text,
                          bd_people_in_box (exercise, 0, BD_CELLS_FP).text,
                          bd_people_in_box (exercise, 0, BD_CELLS_POSITIVE).text);
}

/* From whole people, as the hint says. */
static char *
boundary_working (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCells cells = bd_cells_with_result (question->result);
  const double well = bd_counts_sum (exercise->people[0], cells & BD_CELLS_WELL);
  const double sick = bd_counts_sum (exercise->people[0], cells & BD_CELLS_SICK);
  const BdNumeral counted = bd_ratio (well / sick);
  g_autofree char *sum = g_strdup_printf (
      "r* = %s / %s %s %s", bd_count (well).text, bd_count (sick).text,
      relation (well / sick, bd_round_fairly (BD_ASK_BOUNDARY, well / sick)), counted.text);

  return with_exact (exercise, sum, counted, bd_ratio (question->right.value));
}

static char *
cost_ratio_working (const BdExercise *exercise)
{
  const BdTradeOff *effects = &exercise->trade_off;
  const BdNumeral ratio = bd_ratio_given (exercise->cost_ratio, 0);
  const BdNumeral nnh = bd_count (bd_round (1 / effects->harm));
  const BdNumeral harm = bd_percent_given (effects->harm);

  if (effects->given == BD_GIVEN_AS_NNT)
    return g_strdup_printf ("r = (1/%s − 1/%s) / (1/%s) = %s",
                            bd_count (bd_round (1 / effects->benefit)).text, nnh.text, nnh.text,
                            ratio.text);
  return g_strdup_printf ("r = (%s − %s) / %s = %s", bd_percent_given (effects->benefit).text,
                          harm.text, harm.text, ratio.text);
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
  case BD_ASK_COST_RATIO:
    return cost_ratio_working (exercise);
  case BD_ASK_VERDICT:
    return verdict_sentence (exercise);
  case BD_ASK_GUESS:
  case BD_ASK_PROBABILITY:
    break;
  }
  return exercise->topic == BD_TOPIC_RATIOS ? odds_to_probability_working (exercise)
                                            : fraction_working (exercise);
}

void
bd_working_add_line (GString *text, const char *label, char *sum)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
  /* Translators: what is worked out, and the sum that gives it. */
  bd_say (text, C_ ("working", "%s: %s"), label, sum);
  g_free (sum);
}

char *
bd_working_by_counts (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  GString *text = g_string_new (NULL);

  bd_working_add_line (text, _ ("With it"), box_working (exercise, 0, BD_CELLS_SICK));
  for (guint test = 0; test <= asked->test; test++) {
    const bool positive = test < asked->test || asked->result == BD_POSITIVE;

    bd_working_add_line (text,
                         !positive   ? _ ("Missed")
                         : test == 0 ? _ ("Found")
                                     : _ ("Found twice"),
                         share_working (exercise, test, positive ? BD_CELLS_TP : BD_CELLS_FN));
    bd_working_add_line (text,
                         !positive   ? _ ("Cleared")
                         : test == 0 ? _ ("False alarms")
                                     : _ ("False alarms twice"),
                         share_working (exercise, test, positive ? BD_CELLS_FP : BD_CELLS_TN));
  }
  bd_working_add_line (text, _ ("Probability"), fraction_working (exercise));
  return g_string_free (text, FALSE);
}

char *
bd_working_by_odds (const BdExercise *exercise)
{
  const BdQuestion *asked = &exercise->questions[0];
  GString *text = g_string_new (NULL);

  bd_working_add_line (text, _ ("Odds before"), odds_before_working (exercise));
  for (guint test = 0; test <= asked->test; test++)
    bd_working_add_line (
        text, test == 0 ? _ ("Likelihood ratio") : _ ("Second ratio"),
        ratio_working (exercise, test, test < asked->test ? BD_POSITIVE : asked->result));
  bd_working_add_line (text, _ ("Odds after"), odds_after_working (exercise));
  bd_working_add_line (text, _ ("Probability"), odds_to_probability_working (exercise));
  return g_string_free (text, FALSE);
}

static BdNumeral
cost_numeral (double cost)
{
  return bd_ties (cost, bd_round (cost)) ? bd_count (bd_round (cost)) : bd_reading (cost);
}

/* Each choice's cost, with one needless action as the unit. */
static void
say_costs_in_people (GString *text, const BdExercise *exercise)
{
  const BdCounts people = exercise->people[0];
  const BdCells cells =
      exercise->result == BD_PENDING ? BD_CELLS_ALL : bd_cells_with_result (exercise->result);
  const double sick = bd_counts_sum (people, cells & BD_CELLS_SICK);
  const BdNumeral ratio = bd_ratio_given (exercise->cost_ratio, 0);

  g_string_append_c (text, '\n');
  /* Translators: a number of people, r, their product, a number of people, and an action such as
   * “treating”. */
  bd_say (text,
          _ ("In people: waiting costs %s left untreated × %s = %s, against %s for %s needlessly."),
          bd_count (sick).text, ratio.text, cost_numeral (sick * exercise->cost_ratio).text,
          bd_people_in_box (exercise, 0, cells & BD_CELLS_WELL).text,
          bd_exercise_action (exercise));
  if (exercise->result == BD_PENDING)
    /* Translators: a number of people, r, the number of false alarms, and the total. */
    bd_say (text, _ ("Testing first costs %s missed × %s + %s for false alarms = %s."),
            bd_count (people.fn).text, ratio.text, bd_count (people.fp).text,
            cost_numeral (people.fn * exercise->cost_ratio + people.fp).text);
}

char *
bd_working_of_verdict (const BdExercise *exercise)
{
  if (isnan (exercise->cost_ratio))
    return NULL;

  g_autofree char *verdict = verdict_sentence (exercise);
  GString *text = g_string_new (NULL);
  if (exercise->trade_off.given != BD_GIVEN_AS_R) {
    g_autofree char *working = cost_ratio_working (exercise);

    bd_say (text, "%s.", working);
  }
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
  if (bd_exercise_verdict (exercise) == BD_VERDICT_WAIT)
    bd_say_what_waiting_means (text, exercise);
  if (exercise->edition == BD_EDITION_2 && exercise->result == BD_PENDING)
    bd_say (text, _ ("With no test to be had, the choice would tip at r* = %s."),
            bd_ratio (1 / bd_exercise_odds_before (exercise, 0)).text);
  if (exercise->edition == BD_EDITION_2)
    say_costs_in_people (text, exercise);
  return g_string_free (text, FALSE);
}

/* The words of practice problems, and their agreement with the case that each opens as. */
#include "core/practice/bd-exercise-questions.h"
#include "core/practice/bd-generator.h"
#include "store/practice/bd-test-facts.h"
#include "support/bd-fixtures.h"
#include "text/common/bd-parse.h"
#include "text/practice/bd-progress-text.h"
#include "text/practice/bd-solution-text.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "text/practice/bd-worksheet-text.h"

/* Takes @text. */
static void
assert_says (char *text, const char *words)
{
  bd_assert_contains (text, words);
  g_free (text);
}

static void
test_worked_example (void)
{
  BdExercise exercise = { BD_TOPIC_BOUNDARY, .pretest = 0.11, .cost_ratio = 3, .n_tests = 1,
                          .tests = { { "id", "BDI-II", "Tiemens", NULL, 0.83, 0.8 } } };

  bd_exercise_pose (&exercise);
  assert_says (
      bd_exercise_story (&exercise),
      "11% have major depression. The test has a sensitivity of 83% and a specificity of 80%.");
  assert_says (bd_exercise_sources (&exercise),
               "BDI-II: Tiemens. Patient, pre-test probability and r are made up.");
  assert_says (bd_working_by_counts (&exercise),
               "With it: 1,000 × 11% = 110\nFound: 110 × 83% ≈ 91\nFalse alarms: 890 × 20% = "
               "178\nProbability: 91 / (91 + 178) ≈ 34%");
  assert_says (bd_working_by_odds (&exercise),
               "Odds after: 0.1236 × 4.15 ≈ 0.513\nProbability: 0.513 / (1 + 0.513) ≈ 34%");
  assert_says (bd_working_of_verdict (&exercise), "r* = 178 / 91 ≈ 2");
  assert_says (bd_working_of_verdict (&exercise), "whole people 1.9. r = 3 is above r*, so act.");
  assert_says (bd_solution_reason (&exercise), "r = 3 is above r* = 1.9, so acting costs less.");
  assert_says (bd_key_heading (&exercise), "Act. 34% probability");
  assert_says (
      bd_key_trees (&exercise),
      "110 with it (91 positive, 19 negative) and 890 without it (178 positive, 712 negative).");
  assert_says (bd_fraction_query (0.00289), "Did you mean 28.9%?");
  assert_says (bd_guess_sentence (&exercise, 0.83), "too high. That is the sensitivity");
  assert_says (bd_guess_sentence (&exercise, 0.3), "close");
  assert_says (bd_guess_sentence (&exercise, 0), "too low");
  assert_says (bd_exercise_story (&exercise), "Suppose that missing major depression is 3 times");

  exercise.cost_ratio = 0.25;
  exercise.pretest = 0.4;
  bd_exercise_pose (&exercise);
  assert_says (bd_exercise_story (&exercise), "Suppose that treating needlessly is 4 times");
  /* 40% × 4.15 */
  bd_assert_close (bd_read_refused (&exercise, &exercise.questions[7], "166%"), 1.66);
  g_assert_true (isnan (bd_read_refused (&exercise, &exercise.questions[7], "150")));
}

/* The number that the working ends in must be accepted when it is typed. */
static void
assert_working_is_accepted (const BdExercise *exercise, const BdQuestion *question)
{
  g_autofree char *working = bd_question_working (exercise, question);
  const BdKind kind = bd_ask_is_count (question->ask)       ? BD_KIND_AMOUNT
                      : question->ask == BD_ASK_PROBABILITY ? BD_KIND_PROBABILITY
                                                            : BD_KIND_RATIO;
  double typed = NAN;

  g_assert_true (
      bd_parse_number (strrchr (working, ' ') + 1, kind, BD_SYNTAX_WINDOW, &typed, NULL));
  if (bd_mark (question, typed) != BD_MISTAKE_NONE)
    g_error ("“%s” is marked wrong", working);
}

static void
test_agrees_with_the_case (gconstpointer locale)
{
  bd_fixture_use_locale (locale);
  for (guint seed = 0; seed < 3000; seed++) {
    const BdExercise exercise =
        bd_generate (BD_EDITION_1 + seed / BD_N_TOPICS % 2, seed % BD_N_TOPICS, seed, BD_N_STORIES,
                     bd_shipped_test_facts);

    for (guint test = 0; test < exercise.n_tests; test++) {
      g_autoptr (BdAssessment) assessment = bd_exercise_assess (&exercise, test);

      for (BdCells cell = BD_CELLS_TP; cell <= BD_CELLS_TN; cell *= 2)
        g_assert_cmpfloat (bd_counts_sum (assessment->steps[test].frequencies.people, cell), ==,
                           bd_counts_sum (exercise.people[test], cell));
      bd_assert_close (
          assessment->steps[exercise.n_tests - 1].given[exercise.questions[0].result].value,
          bd_exercise_answer (&exercise));
      g_assert_cmpint (assessment->verdict, ==, bd_exercise_verdict (&exercise));
    }
    for (guint i = 1; i < exercise.n_questions; i++)
      if (exercise.questions[i].ask != BD_ASK_VERDICT)
        assert_working_is_accepted (&exercise, &exercise.questions[i]);
  }
  bd_fixture_use_locale ("C");
}

/* NNT 5 and NNH 25 give r = 4. Of 1,000 people, 110 are ill; 91 are found, with 178 false alarms.
 */
static void
test_decision_in_people (void)
{
  BdExercise exercise = { BD_TOPIC_BOUNDARY,
                          .edition = BD_EDITION_2,
                          .story = BD_STORY_INFLUENZA,
                          .pretest = 0.11,
                          .cost_ratio = 4,
                          .trade_off = { BD_GIVEN_AS_NNT, 0.2, 0.04 },
                          .n_tests = 1,
                          .tests = { { .sensitivity = 0.83, .specificity = 0.8 } },
                          .result = BD_POSITIVE };

  bd_exercise_pose (&exercise);

  g_autofree char *story = bd_exercise_story (&exercise);
  g_autofree char *after = bd_working_of_verdict (&exercise);
  bd_assert_contains (story, "helps 1 in 5 of those");
  g_assert_null (strstr (story, "="));
  bd_assert_contains (after, "r = (1/5 − 1/25) / (1/25) = 4.");
  bd_assert_contains (after, "91 left untreated × 4 = 364, against 178 for treating needlessly");
  bd_assert_close (bd_read_refused (&exercise, &exercise.questions[7], "83/80"), 1.0375);

  exercise.result = BD_PENDING;
  bd_exercise_pose (&exercise);

  g_autofree char *before = bd_working_of_verdict (&exercise);
  bd_assert_contains (before, "110 left untreated × 4 = 440, against 890");
  bd_assert_contains (before, "19 missed × 4 + 178 for false alarms = 254");
  bd_assert_contains (before, "178 / 91 ≈ 2; unrounded counts give 1.9.");
  bd_assert_contains (before, "would tip at r* = 8.1.");
  assert_says (bd_key_heading (&exercise), "Test first. Untested, the probability of influenza is "
                                           "11%; a positive result would make it 34%.");
  assert_says (bd_answer_caption (&exercise), "if the test were positive; untested, it is 11%");
  assert_says (bd_solution_reason (&exercise), "r = 4 lies between the two values of r*");
  assert_says (bd_key_instructions (true), "harms are made up");
  assert_says (bd_worksheet_instructions (true, true), "r = (B − H) / H");

  exercise.story = BD_STORY_HEART_FAILURE;
  exercise.result = BD_NEGATIVE;
  bd_exercise_pose (&exercise);
  assert_says (bd_exercise_story (&exercise), "looking for another cause");
  assert_says (bd_working_of_verdict (&exercise), "so wait. Here, waiting means looking for");
  assert_says (bd_solution_reason (&exercise),
               "waiting costs less. Here, waiting means looking for");
}

static void
test_guess_as_a_fraction (void)
{
  assert_says (bd_guess_query ("0.3", 0.003),
               "Did you mean 30%? Type that, or press Enter again to guess 0.3%.");
  g_assert_null (bd_guess_query ("0.3%", 0.003));
  g_assert_null (bd_guess_query ("1", 0.01));
  g_assert_null (bd_guess_query ("0", 0));
  g_assert_null (bd_guess_query ("", NAN));
}

static void
test_progress_guides (void)
{
  const BdProgress progress = { { { 3, 2, 1, 600 }, { 3, 1, 1, 900 } } };

  assert_says (bd_topic_progress_phrase (&progress, 0, 599), "3 solved");
  assert_says (bd_topic_progress_phrase (&progress, 0, 600), "Due for review");
  assert_says (bd_topic_progress_phrase (&progress, 1, 600), "1 of 2 right first time");
  assert_says (bd_topic_progress_phrase (&progress, 2, 600), "Not started");
  g_assert_null (bd_topic_reason (&progress, 1, 1, 0));
  bd_assert_contains (bd_topic_reason (&progress, 0, 1, 0), "moved up");
  bd_assert_contains (bd_topic_reason (&progress, 4, 1, 0), "no tick yet");
  bd_assert_contains (bd_topic_reason (&progress, 4, 0, 0), "least practised");
  bd_assert_contains (bd_topic_reason (&progress, 4, 0, 600), "review");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/tutor/worked-example", test_worked_example);
  g_test_add_func ("/tutor/decision-in-people", test_decision_in_people);
  g_test_add_func ("/tutor/guess-as-a-fraction", test_guess_as_a_fraction);
  g_test_add_func ("/tutor/progress-guides", test_progress_guides);
  g_test_add_data_func ("/tutor/agrees-with-the-case", "C", test_agrees_with_the_case);
  g_test_add_data_func ("/tutor/agrees-with-a-decimal-comma", "de_DE.UTF-8",
                        test_agrees_with_the_case);
  return g_test_run ();
}

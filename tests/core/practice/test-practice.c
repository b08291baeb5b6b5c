/* Practice problems over thousands of seeds. Every answer here is worked out afresh from the
 * figures that the student is given. */
#include "core/practice/bd-attempt.h"
#include "core/practice/bd-exercise-questions.h"
#include "core/practice/bd-generator.h"
#include "core/practice/bd-marking.h"
#include "core/practice/bd-progress.h"
#include "store/practice/bd-test-facts.h"
#include "support/bd-fixtures.h"

enum {
  SEEDS = 3000,
  HOUR = 3600,
  DAY = 24 * HOUR
};

static guint recognised[BD_N_MISTAKES];
static BdEdition edition;

static double
in_sick (const BdTestFacts *test, int result)
{
  return result == BD_NEGATIVE ? 1 - test->sensitivity : test->sensitivity;
}

static double
in_well (const BdTestFacts *test, int result)
{
  return result == BD_NEGATIVE ? test->specificity : 1 - test->specificity;
}

static double
bayes (double before, const BdTestFacts *test, int result)
{
  return before * in_sick (test, result) /
         (before * in_sick (test, result) + (1 - before) * in_well (test, result));
}

static double
posterior (const BdExercise *exercise, double pretest, int result)
{
  return exercise->n_tests == 1 ? bayes (pretest, &exercise->tests[0], result)
                                : bayes (bayes (pretest, &exercise->tests[0], BD_POSITIVE),
                                         &exercise->tests[1], result);
}

static double
to_digits (double value, int digits)
{
  char text[32];

  (void) g_snprintf (text, sizeof text, "%.*e", digits - 1, value);
  return g_ascii_strtod (text, NULL);
}

/* How many traps would take @value if each stood alone. */
static guint
count_claims (const BdQuestion *question, double value)
{
  BdQuestion alone = *question;
  guint claims = 0;

  alone.n_traps = 1;
  for (guint i = 0; i < question->n_traps; i++) {
    alone.traps[0] = question->traps[i];
    claims += bd_mark (&alone, value) == alone.traps[0].mistake;
  }
  return claims;
}

/* Only edition 1 has answers that two mistakes lead to, and those get no name. */
static void
assert_named (const BdQuestion *question, double value, BdMistake mistake)
{
  const bool ambiguous = edition == BD_EDITION_1 && count_claims (question, value) > 1;

  g_assert_cmpint (bd_mark (question, value), ==, ambiguous ? BD_MISTAKE_UNKNOWN : mistake);
}

/* In full, and as a student would round it. */
static void
assert_marked (const BdQuestion *question, double value, BdMistake mistake)
{
  assert_named (question, value, mistake);
  if (question->ask == BD_ASK_PEOPLE)
    assert_named (question, floor (value + 0.5 + 1e-6), mistake);
  else if (value >= 0.01 && value < 100)
    assert_named (question, to_digits (value * (1 + 1e-12), 2), mistake);
  recognised[bd_mark (question, value)]++;
}

/* For a mistake that may come out right. Edition 2 names none that is within rounding of that. */
static void
assert_named_unless_right (const BdQuestion *question, double value, BdMistake mistake)
{
  const double right = question->right.value;
  const BdMistake marked = bd_mark (question, value);
  const bool near = fabs (value - right) < 0.012 + 0.08 * right;

  if (!near ||
      (marked != BD_MISTAKE_NONE && (edition == BD_EDITION_1 || marked != BD_MISTAKE_UNKNOWN)))
    assert_named (question, value, mistake);
  recognised[marked]++;
}

static double
check_probability (const BdExercise *exercise, const BdQuestion *question)
{
  const BdTestFacts *last = &exercise->tests[exercise->n_tests - 1];
  const int result = question->result;
  const double p = exercise->pretest;
  const double answer = posterior (exercise, p, result);
  const double multiplied = p * in_sick (last, result) / in_well (last, result);

  assert_marked (question, last->sensitivity, BD_MISTAKE_SENSITIVITY);
  assert_marked (question, posterior (exercise, 0.5, result), BD_MISTAKE_BASE_RATE);
  assert_marked (question,
                 p * in_sick (last, result) *
                     (exercise->n_tests > 1 ? exercise->tests[0].sensitivity : 1),
                 BD_MISTAKE_JOINT);
  assert_marked (question, 1 - answer, BD_MISTAKE_COMPLEMENT);
  if (result == BD_NEGATIVE)
    assert_marked (question, 1 - last->sensitivity, BD_MISTAKE_MISS_RATE);
  if (exercise->n_tests > 1)
    assert_marked (question, bayes (p, last, result), BD_MISTAKE_FIRST_TEST_DROPPED);
  else
    assert_marked (question,
                   result == BD_POSITIVE ? 1 - bayes (p, last, BD_NEGATIVE)
                                         : bayes (p, last, BD_POSITIVE),
                   BD_MISTAKE_SWAPPED);
  if (exercise->topic == BD_TOPIC_RATIOS && multiplied < 0.999)
    assert_marked (question, multiplied, BD_MISTAKE_MULTIPLIED);
  else if (question->ask == BD_ASK_PROBABILITY && exercise->n_tests == 1)
    assert_named_unless_right (question, multiplied, BD_MISTAKE_MULTIPLIED);
  assert_named_unless_right (question, p, BD_MISTAKE_PRETEST);
  if (question->ask == BD_ASK_PROBABILITY) {
    assert_named_unless_right (question, last->sensitivity / last->specificity,
                               BD_MISTAKE_RATES_DIVIDED);
    assert_named_unless_right (question, answer / (1 - answer),
                               result == BD_POSITIVE && exercise->topic != BD_TOPIC_RATIOS
                                   ? BD_MISTAKE_FOUND_OVER_ALARMS
                                   : BD_MISTAKE_ODDS_AS_PROBABILITY);
  }
  /* Allowing for rounding lets no clearly wrong answer through. */
  g_assert_cmpint (bd_mark (question, answer * 1.08 + 0.006), !=, BD_MISTAKE_NONE);
  g_assert_cmpint (bd_mark (question, answer / 1.08 - 0.006), !=, BD_MISTAKE_NONE);
  return answer;
}

static double
check_box (const BdExercise *exercise, const BdQuestion *question)
{
  const BdCounts people = exercise->people[question->test];
  const BdTestFacts *test = &exercise->tests[question->test];
  const BdCells cells = question->cells;
  const int result = cells & BD_CELLS_POSITIVE ? BD_POSITIVE : BD_NEGATIVE;
  const bool on_top = cells == BD_CELLS_SICK || cells == BD_CELLS_WELL;
  const double everyone = bd_counts_sum (people, BD_CELLS_ALL);
  const double parent = on_top                  ? everyone
                        : cells & BD_CELLS_SICK ? people.tp + people.fn
                                                : people.fp + people.tn;
  const double share = cells == BD_CELLS_SICK  ? exercise->pretest
                       : on_top                ? 1 - exercise->pretest
                       : cells & BD_CELLS_SICK ? in_sick (test, result)
                                               : in_well (test, result);

  assert_marked (question, parent * (1 - share), BD_MISTAKE_OTHER_BRANCH);
  if (!on_top && cells & BD_CELLS_SICK)
    assert_marked (question, everyone * share, BD_MISTAKE_OF_EVERYONE);
  g_assert_cmpint (bd_mark (question, parent * share + 1.6), !=, BD_MISTAKE_NONE);
  return parent * share;
}

/* The cheapest choice, by the expected costs themselves. */
static BdVerdict
cheapest (const BdExercise *exercise)
{
  const BdTestFacts *test = &exercise->tests[0];
  const bool pending = exercise->result == BD_PENDING;
  const double p = pending ? exercise->pretest : bayes (exercise->pretest, test, exercise->result);
  const double waiting = p * exercise->cost_ratio;
  const double testing = waiting * (1 - test->sensitivity) + (1 - p) * (1 - test->specificity);

  if (pending && testing < fmin (waiting, 1 - p))
    return BD_VERDICT_TEST;
  return waiting < 1 - p ? BD_VERDICT_WAIT : BD_VERDICT_ACT;
}

/* Tries every mistake, and returns the right answer. */
static double
check_question (const BdExercise *exercise, const BdQuestion *question)
{
  const BdTestFacts *test = &exercise->tests[0];
  const int result = question->result;
  const double p = exercise->pretest;
  const double ratio = in_sick (test, result) / in_well (test, result);
  const double after = p / (1 - p) * ratio;

  switch (question->ask) {
  case BD_ASK_GUESS:
  case BD_ASK_PROBABILITY:
    return check_probability (exercise, question);
  case BD_ASK_PEOPLE:
    return check_box (exercise, question);
  case BD_ASK_POSITIVES:
    return exercise->people[0].tp + exercise->people[0].fp;
  case BD_ASK_RATIO:
    assert_named_unless_right (question, 1 / ratio, BD_MISTAKE_INVERTED_RATIO);
    assert_named_unless_right (question, test->sensitivity / test->specificity,
                               BD_MISTAKE_RATES_DIVIDED);
    assert_marked (question, in_sick (test, !result) / in_well (test, !result),
                   BD_MISTAKE_OTHER_RATIO);
    return ratio;
  case BD_ASK_ODDS_BEFORE:
    assert_marked (question, p, BD_MISTAKE_NOT_ODDS);
    assert_marked (question, (1 - p) / p, BD_MISTAKE_INVERTED_ODDS);
    return p / (1 - p);
  case BD_ASK_ODDS_AFTER:
    assert_marked (question, p * ratio, BD_MISTAKE_MULTIPLIED);
    return after;
  case BD_ASK_BOUNDARY:
    assert_marked (question, after, BD_MISTAKE_INVERTED_BOUNDARY);
    return 1 / after;
  case BD_ASK_COST_RATIO:
    assert_marked (question, exercise->trade_off.benefit / exercise->trade_off.harm,
                   BD_MISTAKE_HARM_LEFT_OUT);
    return (exercise->trade_off.benefit - exercise->trade_off.harm) / exercise->trade_off.harm;
  case BD_ASK_VERDICT:
    break;
  }
  return cheapest (exercise);
}

static void
test_every_problem (gconstpointer which)
{
  edition = GPOINTER_TO_INT (which);
  memset (recognised, 0, sizeof recognised);
  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++) {
    g_autoptr (GHashTable) different =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint seed = 0; seed < SEEDS; seed++) {
      const BdStory avoided = seed % (BD_N_STORIES + 1);
      BdAttempt attempt = { bd_generate (edition, topic, seed, avoided, bd_shipped_test_facts) };
      const BdExercise *exercise = &attempt.exercise;
      const BdQuestion *question;

      g_assert_cmpint (exercise->story, !=, avoided);
      g_assert_true (!exercise->pretest_is_published || exercise->pretest_citation != NULL ||
                     exercise->pretest == exercise->tests[0].prevalence);
      while ((question = bd_attempt_question (&attempt)) != NULL) {
        const double right = check_question (exercise, question);

        assert_marked (question, right, BD_MISTAKE_NONE);
        g_assert_cmpint (bd_attempt_answer (&attempt, right), ==, BD_MISTAKE_NONE);
      }
      /* No problem teaches against screening for cancer, or against following up its result. */
      if (exercise->story == BD_STORY_MAMMOGRAM || exercise->story == BD_STORY_BOWEL)
        g_assert_cmpint (bd_exercise_verdict (exercise), ==,
                         topic == BD_TOPIC_TESTING    ? BD_VERDICT_TEST
                         : topic == BD_TOPIC_BOUNDARY ? BD_VERDICT_ACT
                                                      : BD_VERDICT_NONE);
      g_assert_false (attempt.stumbled);
      g_hash_table_add (different,
                        g_strdup_printf ("%d %g %d %g", exercise->story, exercise->pretest,
                                         exercise->result, exercise->cost_ratio));
    }
    g_test_message ("Level %d: %u different problems", topic + 1, g_hash_table_size (different));
    g_assert_cmpuint (g_hash_table_size (different), >=, 50);
  }
  for (BdMistake mistake = BD_MISTAKE_SENSITIVITY; mistake <= BD_MISTAKE_HARM_LEFT_OUT; mistake++)
    if (mistake != BD_MISTAKE_HARM_LEFT_OUT || edition == BD_EDITION_2)
      g_assert_cmpuint (recognised[mistake], >, 500);
}

/* Tiemens et al. (2020): 11%, 83% and 80% give 91 of 269, or 34%. */
static void
test_published_example (void)
{
  BdAttempt attempt = { { .pretest = 0.11,
                          .cost_ratio = NAN,
                          .n_tests = 1,
                          .tests = { { .sensitivity = 0.83, .specificity = 0.8 } } } };
  static const double boxes[] = { 110, 890, 91, 19, 178, 712 };

  bd_exercise_pose (&attempt.exercise);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.83), ==, BD_MISTAKE_NONE);
  g_assert_cmpint (bd_attempt_answer (&attempt, 111), ==, BD_MISTAKE_UNKNOWN);
  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    g_assert_cmpint (bd_attempt_answer (&attempt, boxes[i]), ==, BD_MISTAKE_NONE);
  g_assert_false (attempt.stumbled);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.33), ==, BD_MISTAKE_UNKNOWN);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.35), ==, BD_MISTAKE_UNKNOWN);
  g_assert_cmpint (bd_attempt_answer (&attempt, INFINITY), ==, BD_MISTAKE_UNKNOWN);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.091), ==, BD_MISTAKE_JOINT);
  g_assert_cmpint (bd_attempt_answer (&attempt, 91.0 / 178), ==, BD_MISTAKE_FOUND_OVER_ALARMS);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.11), ==, BD_MISTAKE_PRETEST);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.83 / 0.8), ==, BD_MISTAKE_RATES_DIVIDED);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.34), ==, BD_MISTAKE_NONE);
  g_assert_true (attempt.stumbled);
  g_assert_null (bd_attempt_question (&attempt));
}

static BdAttempt
at_the_probability (double pretest)
{
  BdAttempt attempt = { { .pretest = pretest,
                          .cost_ratio = NAN,
                          .n_tests = 1,
                          .tests = { { .sensitivity = 0.81, .specificity = 0.85 } } } };

  bd_exercise_pose (&attempt.exercise);
  attempt.reached = attempt.exercise.n_questions - 1;
  return attempt;
}

/* The likelihood ratio is 5.4, which takes 7% to 28.9%, or upside down to 1.4%. */
static void
test_slips (void)
{
  BdAttempt attempt = at_the_probability (0.07);
  BdAttempt common = at_the_probability (0.3);

  g_assert_cmpint (bd_attempt_answer (&attempt, 0.00289), ==, BD_MISTAKE_FRACTION);
  g_assert_false (attempt.stumbled);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.378), ==, BD_MISTAKE_MULTIPLIED);
  g_assert_cmpint (bd_attempt_answer (&attempt, 0.014), ==, BD_MISTAKE_INVERTED_RATIO);
  g_assert_cmpint (bd_attempt_answer (&common, 1.62), ==, BD_MISTAKE_MULTIPLIED);
  g_assert_false (attempt.shown);
  bd_attempt_pass (&attempt);
  g_assert_true (attempt.shown);
}

static BdMistake
mark_last (const BdExercise *exercise, double answer)
{
  return bd_exercise_mark (exercise, &exercise->questions[exercise->n_questions - 1], answer);
}

/* Of 1,000, 160 are ill: 85 are found, 75 missed and 638 cleared, and 202 are false alarms. */
static void
test_mistakes_at_the_window (void)
{
  BdExercise exercise = { BD_TOPIC_NEGATIVE,
                          .edition = BD_EDITION_2,
                          .pretest = 0.16,
                          .cost_ratio = NAN,
                          .n_tests = 1,
                          .tests = { { .sensitivity = 0.53, .specificity = 0.76 },
                                     { .sensitivity = 0.9, .specificity = 0.6 } },
                          .result = BD_NEGATIVE };

  bd_exercise_pose (&exercise);
  g_assert_cmpint (mark_last (&exercise, 0.76), ==, BD_MISTAKE_SPECIFICITY);
  g_assert_cmpint (mark_last (&exercise, 0.24), ==, BD_MISTAKE_ALARM_RATE);
  g_assert_cmpint (mark_last (&exercise, 75.0 / 638), ==, BD_MISTAKE_MISSED_OVER_CLEARED);

  exercise.topic = BD_TOPIC_TWO_TESTS;
  exercise.n_tests = 2;
  exercise.result = BD_POSITIVE;
  bd_exercise_pose (&exercise);
  g_assert_cmpint (mark_last (&exercise, 85.0 / 287), ==, BD_MISTAKE_SECOND_TEST_DROPPED);
  g_assert_cmpint (mark_last (&exercise, 0.6), ==, BD_MISTAKE_SPECIFICITY);
}

static void
test_no_name_before_its_level (void)
{
  for (guint seed = 0; seed < 60; seed++) {
    const BdExercise exercise =
        bd_generate (BD_EDITION_2, seed % 2, seed, BD_N_STORIES, bd_shipped_test_facts);

    for (int permille = 1; permille < 1000; permille++) {
      const BdMistake named = mark_last (&exercise, permille / 1000.0);
      const BdMistake marked =
          bd_mark (&exercise.questions[exercise.n_questions - 1], permille / 1000.0);

      g_assert_true (named != BD_MISTAKE_MULTIPLIED && named != BD_MISTAKE_INVERTED_RATIO &&
                     named != BD_MISTAKE_ODDS_AS_PROBABILITY);
      g_assert_cmpint (named == BD_MISTAKE_NONE, ==, marked == BD_MISTAKE_NONE);
    }
  }
}

static void
test_first_problems_are_easy (void)
{
  BdProgress progress = { 0 };

  for (guint seed = 0; seed < 100000; seed += 1000) {
    const BdExercise first = bd_progress_choose_exercise (&progress, BD_TOPIC_POSITIVE, seed,
                                                          BD_N_STORIES, bd_shipped_test_facts);
    const double shares[] = { first.pretest, first.tests[0].sensitivity,
                              first.tests[0].specificity };

    g_assert_cmpfloat (bd_counts_sum (first.people[0], BD_CELLS_ALL), ==, 1000);
    for (gsize i = 0; i < G_N_ELEMENTS (shares); i++)
      bd_assert_close (100 * shares[i], round (100 * shares[i]));
    g_assert_cmpint (mark_last (&first, shares[1]), ==, BD_MISTAKE_SENSITIVITY);
  }
  progress.topics[BD_TOPIC_RATIOS].solved = 1;
  for (guint seed = 0; seed < 20; seed++)
    g_assert_cmpfloat (
        bd_progress_choose_exercise (&progress, BD_TOPIC_POSITIVE, seed, BD_N_STORIES,
                                     bd_shipped_test_facts)
            .pretest,
        ==,
        bd_generate (BD_EDITION_2, BD_TOPIC_POSITIVE, seed, BD_N_STORIES, bd_shipped_test_facts)
            .pretest);
}

static void
test_stories_vary (void)
{
  for (guint seed = 0; seed < 50; seed++) {
    g_autoptr (GArray) set =
        bd_generate_set (BD_EDITION_1, BD_RISING_TOPICS, seed, 12, bd_shipped_test_facts);
    guint uses[BD_N_STORIES] = { 0 };
    guint different = 0;

    for (guint i = 0; i < set->len; i++)
      different += uses[g_array_index (set, BdExercise, i).story]++ == 0;
    g_assert_cmpuint (different, >=, 10);
  }
}

/* A record, since lecturers' seeds must keep their problems. */
static void
test_seeds_are_pinned (void)
{
  g_autoptr (GArray) set = bd_generate_set (BD_EDITION_1, BD_RISING_TOPICS, 2020,
                                            BD_MAX_WORKSHEET_PROBLEMS, bd_shipped_test_facts);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < set->len; i++) {
    const BdExercise *exercise = &g_array_index (set, BdExercise, i);
    const BdTestFacts *last = &exercise->tests[exercise->n_tests - 1];

    g_string_append_printf (text, "%d %s %g %g %g %d %g\n", exercise->topic, last->id,
                            last->sensitivity, last->specificity, exercise->pretest,
                            exercise->result, fmax (exercise->cost_ratio, 0));
  }

  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1);
  g_assert_cmpstr (digest, ==, "d45151379996884dc4cb44f34beff6ca47b38072");
}

static void
solve (BdProgress *progress, BdTopic topic, bool stumbled, gint64 time)
{
  bd_progress_record (progress, (BdOutcome){ topic, { 0.5, 0.25 }, stumbled, time });
}

static void
test_schedule (void)
{
  static const gint64 gaps[] = { 600, DAY, 3L * DAY, 7L * DAY, 21L * DAY };
  BdProgress progress = { 0 };
  gint64 now = 1700000000;

  solve (&progress, BD_TOPIC_POSITIVE, true, now);
  for (guint i = 0; i < BD_N_TOPICS * BD_CLEAN_TO_ADVANCE; i++) {
    g_assert_cmpint (bd_progress_next_topic (&progress, now), ==, i / BD_CLEAN_TO_ADVANCE);
    solve (&progress, i / BD_CLEAN_TO_ADVANCE, false, now);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++) {
    g_assert_cmpint (bd_progress_next_topic (&progress, now + gaps[i] / 2), ==, BD_TOPIC_NEGATIVE);
    now += gaps[i];
    g_assert_cmpint (bd_progress_next_topic (&progress, now), ==, BD_TOPIC_POSITIVE);
    solve (&progress, BD_TOPIC_POSITIVE, false, now);
  }
  g_assert_false (bd_progress_is_due (&progress, BD_TOPIC_POSITIVE, now + 1000L * DAY));

  solve (&progress, BD_TOPIC_TESTING, true, now + 1000L * DAY);
  g_assert_true (bd_progress_is_due (&progress, BD_TOPIC_TESTING, now));
  for (int i = 0; i < 2 * BD_KEPT_GUESSES; i++)
    solve (&progress, BD_TOPIC_RATIOS, false, now);
  g_assert_cmpuint (progress.n_guesses, ==, BD_KEPT_GUESSES);
  bd_assert_close (bd_progress_mean_miss (&progress, 0, BD_KEPT_GUESSES), 0.25);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_data_func ("/practice/every-problem/1", GINT_TO_POINTER (BD_EDITION_1),
                        test_every_problem);
  g_test_add_data_func ("/practice/every-problem/2", GINT_TO_POINTER (BD_EDITION_2),
                        test_every_problem);
  g_test_add_func ("/practice/published-example", test_published_example);
  g_test_add_func ("/practice/slips", test_slips);
  g_test_add_func ("/practice/mistakes-at-the-window", test_mistakes_at_the_window);
  g_test_add_func ("/practice/no-name-before-its-level", test_no_name_before_its_level);
  g_test_add_func ("/practice/first-problems-are-easy", test_first_problems_are_easy);
  g_test_add_func ("/practice/stories-vary", test_stories_vary);
  g_test_add_func ("/practice/schedule", test_schedule);
  g_test_add_func ("/practice/seeds-are-pinned", test_seeds_are_pinned);
  return g_test_run ();
}

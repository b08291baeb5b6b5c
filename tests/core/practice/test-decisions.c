/* The decision problems of edition 2: they need r, and they teach nothing indefensible. */
#include "core/practice/bd-exercise-questions.h"
#include "core/practice/bd-generator.h"
#include "core/practice/bd-stories.h"
#include "store/practice/bd-test-facts.h"
#include "support/bd-fixtures.h"

enum {
  SEEDS = 1000
};

typedef struct {
  guint by_result[3][3]; /* positive, negative or pending; then wait, test or act */
  guint total;
} Tally;

static BdExercise
generate (BdTopic topic, guint seed)
{
  return bd_generate (BD_EDITION_2, topic, seed, BD_N_STORIES, bd_shipped_test_facts);
}

static void
count (Tally *tally, const BdExercise *exercise)
{
  const BdVerdict verdict = bd_exercise_verdict (exercise);

  tally->by_result[exercise->result == BD_PENDING ? 2 : exercise->result == BD_NEGATIVE]
                  [verdict == BD_VERDICT_WAIT   ? 0
                   : verdict == BD_VERDICT_TEST ? 1
                                                : 2]++;
  tally->total++;
}

/* The score of the best rule that sees only the result. No single verdict can be commoner. */
static double
best_score (const Tally *tally)
{
  double right = 0;

  for (int result = 0; result < 3; result++) {
    const guint *verdicts = tally->by_result[result];

    right += fmax (verdicts[0], fmax (verdicts[1], verdicts[2]));
  }
  return right / tally->total;
}

static void
test_the_result_is_not_enough (void)
{
  for (BdTopic topic = BD_TOPIC_BOUNDARY; topic <= BD_TOPIC_TESTING; topic++) {
    Tally singly = { 0 };

    for (guint seed = 0; seed < SEEDS; seed++) {
      const BdExercise exercise = generate (topic, seed);

      count (&singly, &exercise);
    }
    g_test_message ("Level %d, one by one: %.3f", topic + 1, best_score (&singly));
    g_assert_cmpfloat (best_score (&singly), <=, topic == BD_TOPIC_TESTING ? 0.4 : 0.55);
    for (guint seed = 0; seed < 2; seed++) {
      g_autoptr (GArray) set =
          bd_generate_set (BD_EDITION_2, (int) topic, seed, 100, bd_shipped_test_facts);
      Tally together = { 0 };

      for (guint i = 0; i < set->len; i++)
        count (&together, &g_array_index (set, BdExercise, i));
      g_test_message ("Level %d, a set of 100: %.3f", topic + 1, best_score (&together));
      g_assert_cmpfloat (best_score (&together), <=, topic == BD_TOPIC_TESTING ? 0.34 : 0.5);
    }
  }
}

static void
assert_defensible (const BdExercise *exercise)
{
  const BdStory story = exercise->story;
  const BdVerdict verdict = bd_exercise_verdict (exercise);
  const bool mild = story == BD_STORY_SORE_THROAT || story == BD_STORY_INFLUENZA ||
                    story == BD_STORY_CYSTITIS || story == BD_STORY_MIGRAINE ||
                    story == BD_STORY_WRIST || story == BD_STORY_SHOULDER;
  const bool grave = story == BD_STORY_EMBOLISM || story == BD_STORY_THROMBOSIS ||
                     story == BD_STORY_MAMMOGRAM || story == BD_STORY_BOWEL;
  const BdStoryAction action = bd_story_rules (BD_EDITION_2, story)->action;
  const double threshold = 1 / (1 + exercise->cost_ratio);
  /* Untested, this is what a positive result would give. */
  const double probability = bd_exercise_answer (exercise);

  if (story == BD_STORY_GOBLIN_FEVER || story == BD_STORY_UNICORN_COUGH) {
    g_assert_null (exercise->tests[0].citation);
    return;
  }
  g_assert_cmpfloat (threshold, <, 0.401);
  if (verdict == BD_VERDICT_WAIT)
    g_assert_cmpfloat (probability, <, story == BD_STORY_HEART_FAILURE ? 0.06 : 0.35);
  if (story == BD_STORY_SORE_THROAT || story == BD_STORY_CYSTITIS) {
    g_assert_cmpfloat (threshold, >=, 0.25);
    g_assert_true (verdict != BD_VERDICT_WAIT || exercise->result == BD_NEGATIVE);
  }
  if (exercise->result == BD_PENDING && (story == BD_STORY_DEPRESSION || story == BD_STORY_ANXIETY))
    g_assert_cmpint (verdict, ==, BD_VERDICT_TEST);
  if (!mild) {
    g_assert_cmpint (action, >, BD_ACTION_LAST_TREATMENT);
    g_assert_true (verdict != BD_VERDICT_WAIT || exercise->result == BD_NEGATIVE);
    g_assert_cmpint (exercise->trade_off.given, ==, BD_GIVEN_AS_R);
  }
  if (grave)
    g_assert_cmpint (action, ==, BD_ACTION_INVESTIGATE);
  if (grave || story == BD_STORY_SORE_THROAT)
    g_assert_true (verdict != BD_VERDICT_ACT || exercise->result == BD_POSITIVE);
}

static void
test_no_bad_medicine (void)
{
  guint uses[BD_N_STORIES] = { 0 };
  guint given[BD_GIVEN_AS_RISKS + 1] = { 0 };

  for (guint seed = 0; seed < 2 * SEEDS; seed++) {
    const BdExercise exercise = generate (BD_TOPIC_BOUNDARY + seed % 2, seed);

    assert_defensible (&exercise);
    uses[exercise.story]++;
    given[exercise.trade_off.given]++;
  }
  for (BdStory story = 0; story < BD_N_STORIES; story++) {
    g_test_message ("Story %d: %u", story, uses[story]);
    g_assert_cmpuint (uses[story], >, 0);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (given); i++)
    g_assert_cmpuint (given[i], >, SEEDS / 4);
}

/* 5% of 1,000 people, 81% and 85% give 40.5 found, 9.5 missed, 142.5 false alarms and 807.5
 * cleared. */
static void
test_counts_rounded_either_way (void)
{
  BdExercise exercise = {
    BD_TOPIC_TESTING,    .edition = BD_EDITION_2,
    .pretest = 0.05,     .cost_ratio = 5,
    .n_tests = 1,        .tests = { { .sensitivity = 0.81, .specificity = 0.85 } },
    .result = BD_PENDING
  };
  const BdQuestion *asked = &exercise.questions[7];

  bd_exercise_pose (&exercise);
  for (int found = 40; found <= 41; found++)
    for (int alarms = 142; alarms <= 143; alarms++) {
      g_assert_cmpint (bd_mark (&asked[0], (double) found / (found + alarms)), ==, BD_MISTAKE_NONE);
      g_assert_cmpint (bd_mark (&asked[1], (double) alarms / found), ==, BD_MISTAKE_NONE);
      g_assert_cmpint (bd_mark (&asked[2], (950.0 - alarms) / (50 - found)), ==, BD_MISTAKE_NONE);
    }
  g_assert_cmpint (bd_mark (asked, 0.219), ==, BD_MISTAKE_NONE);
  g_assert_cmpint (bd_mark (asked, 39.0 / (39 + 143)), ==, BD_MISTAKE_UNKNOWN);
}

/* A record, since lecturers' seeds must keep their problems. */
static void
test_seeds_are_pinned (void)
{
  g_autoptr (GArray) set =
      bd_generate_set (BD_EDITION_2, BD_RISING_TOPICS, 2020, 60, bd_shipped_test_facts);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < set->len; i++) {
    const BdExercise *exercise = &g_array_index (set, BdExercise, i);
    const BdTestFacts *last = &exercise->tests[exercise->n_tests - 1];

    g_string_append_printf (text, "%d %s %g %g %g %d %g %g %g\n", exercise->topic,
                            last->id != NULL ? last->id : "made-up", last->sensitivity,
                            last->specificity, exercise->pretest, exercise->result,
                            fmax (exercise->cost_ratio, 0), exercise->trade_off.harm,
                            exercise->trade_off.risk_with);
  }

  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1);
  g_assert_cmpstr (digest, ==, "0b8d65687991b750394a60c23f103007b4d6dc4f");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/decisions/the-result-is-not-enough", test_the_result_is_not_enough);
  g_test_add_func ("/decisions/no-bad-medicine", test_no_bad_medicine);
  g_test_add_func ("/decisions/counts-rounded-either-way", test_counts_rounded_either_way);
  g_test_add_func ("/decisions/seeds-are-pinned", test_seeds_are_pinned);
  return g_test_run ();
}

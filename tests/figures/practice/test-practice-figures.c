#include "core/practice/bd-exercise-questions.h"
#include "core/practice/bd-generator.h"
#include "core/practice/bd-progress.h"
#include "figures/bd-layout-check.h"
#include "figures/practice/bd-practice-figures.h"
#include "figures/practice/bd-worksheet.h"
#include "store/practice/bd-test-facts.h"
#include "support/bd-fixtures.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-working-text.h"

static void
assert_whole (const BdDrawing *drawing, BdSheet sheet)
{
  g_autofree char *fault = bd_layout_fault (drawing, sheet);

  g_assert_cmpstr (fault, ==, NULL);
  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *label = &g_array_index (drawing->labels, BdLabel, i);

    if (label->cut)
      g_error ("“%s” is cut short", label->text);
  }
}

static guint
count_labels (const BdDrawing *drawing, const char *text)
{
  guint count = 0;

  for (guint i = 0; i < drawing->labels->len; i++) {
    const char *label = g_array_index (drawing->labels, BdLabel, i).text;

    count += label != NULL && strstr (label, text) != NULL;
  }
  return count;
}

static void
test_worksheet (void)
{
  const BdPaper papers[] = { BD_PAPER_A4, BD_PAPER_LETTER };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 0, 0);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++) {
    g_autoptr (BdHomework) homework = bd_homework_from_exercises (
        bd_generate_set (i == 0 ? BD_EDITION_1 : BD_EDITION_2, BD_RISING_TOPICS, i, 99,
                         bd_shipped_test_facts),
        i);
    g_autoptr (BdWorksheet) worksheet = bd_worksheet_new (homework, BD_SHEETS_ALL, papers[i]);
    const BdPages pages = bd_worksheet_pages (worksheet);
    guint stories = 0;
    guint answers = 0;

    for (guint page = 0; page < pages.count; page++) {
      g_autoptr (BdDrawing) drawing = bd_worksheet_draw_page (worksheet, page, cr);

      /* Legibility is judged in pixels, at 96 to the inch. */
      for (guint j = 0; j < drawing->labels->len; j++)
        g_array_index (drawing->labels, BdLabel, j).size *= 96.0 / 72;
      assert_whole (drawing, (BdSheet){ pages.width, pages.height });
      g_assert_cmpuint (count_labels (drawing, "not a medical device"), ==, page == 0);
      g_assert_cmpint (count_labels (drawing, "r* is the value") > 0, ==,
                       count_labels (drawing, "wait  /") > 0);
      g_assert_cmpuint (count_labels (drawing, "fill in each tree") +
                            count_labels (drawing, "Accept a count"),
                        ==, 1);

      const guint warnings = count_labels (drawing, "made up, so no verdict");
      const guint sources = count_labels (drawing, "made up") - warnings;
      g_assert_cmpint (warnings, ==, count_labels (drawing, "In people: ") > 0);
      stories += sources;
      answers += count_labels (drawing, "Odds after: ");
      g_assert_true (sources == 0 || answers == 0);
    }
    g_assert_cmpuint (stories, ==, 99);
    g_assert_cmpuint (answers, ==, 99);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_guesses (void)
{
  g_autoptr (BdAssessment) unused = bd_fixture_assess ("'pretest': 0.1");
  const BdSheet column = { 248, 200 };
  BdProgress progress = { 0 };
  const BdScene scene = { unused, .progress = &progress };

  bd_layout_sweep (&bd_guesses_figure, scene);
  for (int i = 0; i <= 300; i++)
    bd_progress_record (&progress, (BdOutcome){ .guess = { i % 2, i / 300.0 } });
  bd_layout_sweep (&bd_guesses_figure, scene);

  g_autoptr (BdDrawing) drawing = bd_layout_record (&bd_guesses_figure, &scene, column);
  assert_whole (drawing, column);
}

static void
assert_tells (const BdScene *scene, const char *text, bool told)
{
  g_autoptr (BdDrawing) drawing = bd_layout_record (&bd_tree_figure, scene, (BdSheet){ 730, 300 });
  g_autofree char *description = bd_tree_figure.describe (scene);

  g_assert_cmpint (count_labels (drawing, text) > 0, ==, told);
  g_assert_cmpint (strstr (description, text) != NULL, ==, told);
}

static void
test_tree_keeps_its_secrets (void)
{
  static const char *const secrets[] = { "110", "890", "91", "19", "178", "712", "34%" };
  BdAttempt attempt = { { .pretest = 0.11,
                          .cost_ratio = NAN,
                          .n_tests = 1,
                          .tests = { { .sensitivity = 0.83, .specificity = 0.8 } } } };

  bd_exercise_pose (&attempt.exercise);

  g_autoptr (BdAssessment) assessment = bd_exercise_assess (&attempt.exercise, 0);
  for (attempt.reached = 0; attempt.reached < attempt.exercise.n_questions; attempt.reached++) {
    const BdScene scene = bd_attempt_scene (&attempt, assessment);

    for (guint i = 0; i < G_N_ELEMENTS (secrets); i++)
      assert_tells (&scene, secrets[i], i + 1 < attempt.reached);
  }
  assert_tells (&(BdScene){ assessment }, "34%", true);
  assert_tells (&(BdScene){ assessment, .hiding = BD_HIDE_ANSWER }, "34%", false);
  assert_tells (&(BdScene){ assessment, .hiding = BD_HIDE_ANSWER }, "269", true);
  assert_tells (&(BdScene){ assessment, .hiding = BD_HIDE_RESULTS }, "178", false);
  assert_tells (&(BdScene){ assessment, .hiding = BD_HIDE_RESULTS }, "890", true);
  assert_tells (&(BdScene){ assessment, .hiding = BD_HIDE_CONDITION }, "890", false);
}

/* The first tree stays, without its total, until the student has carried its positives over. */
static void
test_second_tree (void)
{
  BdAttempt attempt = { { BD_TOPIC_TWO_TESTS, .pretest = 0.2, .cost_ratio = NAN, .n_tests = 2,
                          .tests = { { .name = "D-dimer", .sensitivity = 0.9, .specificity = 0.6 },
                                     { .sensitivity = 0.8, .specificity = 0.95 } } },
                        .reached = 7 };

  bd_exercise_pose (&attempt.exercise);
  for (guint tree = 0; tree < 2; tree++) {
    g_autoptr (BdAssessment) assessment = bd_exercise_assess (&attempt.exercise, tree);
    const BdScene scene = bd_attempt_scene (&attempt, assessment);
    g_autoptr (BdDrawing) drawing =
        bd_layout_record (&bd_tree_figure, &scene, (BdSheet){ 730, 300 });

    g_assert_cmpuint (scene.test, ==, tree);
    g_assert_cmpuint (count_labels (drawing, "500"), ==, tree);
    g_assert_cmpuint (count_labels (drawing, "with a positive D-dimer"), ==, tree);
    g_assert_cmpint (bd_attempt_answer (&attempt, tree == 0 ? 180 + 320 : 144), ==,
                     BD_MISTAKE_NONE);
  }
}

/* Of 1,000 people, 165 + 78 test positive and 55 + 702 negative. */
static void
test_tree_follows_the_result_asked (void)
{
  BdAttempt attempt = { { BD_TOPIC_TESTING, .pretest = 0.22, .cost_ratio = 5, .n_tests = 1,
                          .tests = { { .sensitivity = 0.75, .specificity = 0.9 } },
                          .result = BD_PENDING } };
  guint n_asked = 0;

  bd_exercise_pose (&attempt.exercise);
  for (; attempt.reached < attempt.exercise.n_questions; attempt.reached++) {
    if (bd_attempt_question (&attempt)->ask != BD_ASK_BOUNDARY)
      continue;

    g_autoptr (BdAssessment) assessment = bd_attempt_assess (&attempt);
    const BdScene scene = bd_attempt_scene (&attempt, assessment);

    assert_tells (&scene, "243", n_asked == 0);
    assert_tells (&scene, "757", n_asked == 1);
    n_asked++;
  }
  g_assert_cmpuint (n_asked, ==, 2);
}

static void
test_trees (void)
{
  g_autoptr (GArray) set =
      bd_generate_set (BD_EDITION_1, BD_RISING_TOPICS, 1, 12, bd_shipped_test_facts);

  for (guint i = 0; i < set->len; i++) {
    const BdAttempt attempt = { g_array_index (set, BdExercise, i), .reached = i % 9 };
    g_autoptr (BdAssessment) assessment = bd_attempt_assess (&attempt);

    bd_layout_sweep (&bd_tree_figure, bd_attempt_scene (&attempt, assessment));
  }
}

/* Takes @working. */
static void
assert_adds_up (char *working)
{
  g_assert_cmpstr (bd_sum_fault (working != NULL ? working : ""), ==, NULL);
  g_free (working);
}

static void
test_workings_add_up (void)
{
  for (guint seed = 0; seed < 1500; seed++) {
    const BdExercise exercise =
        bd_generate (BD_EDITION_1, seed % BD_N_TOPICS, seed, BD_N_STORIES, bd_shipped_test_facts);

    assert_adds_up (bd_working_by_counts (&exercise));
    assert_adds_up (bd_working_by_odds (&exercise));
    assert_adds_up (bd_working_of_verdict (&exercise));
    for (guint i = 1; i < exercise.n_questions; i++)
      assert_adds_up (bd_question_working (&exercise, &exercise.questions[i]));
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/practice-figures/guesses", test_guesses);
  g_test_add_func ("/practice-figures/tree-keeps-its-secrets", test_tree_keeps_its_secrets);
  g_test_add_func ("/practice-figures/second-tree", test_second_tree);
  g_test_add_func ("/practice-figures/result-asked", test_tree_follows_the_result_asked);
  g_test_add_func ("/practice-figures/trees", test_trees);
  g_test_add_func ("/practice-figures/worksheet", test_worksheet);
  g_test_add_func ("/practice-figures/workings-add-up", test_workings_add_up);
  return g_test_run ();
}

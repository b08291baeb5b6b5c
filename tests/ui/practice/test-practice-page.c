/* The practice page in the real window. */
#include "core/practice/bd-generator.h"
#include "store/library/bd-library-review.h"
#include "store/practice/bd-progress-file.h"
#include "support/bd-fixtures.h"
#include "support/bd-solved.h"
#include "text/common/bd-numeral.h"
#include "text/practice/bd-case-homework.h"
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"
#include "ui/case/bd-view.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/practice/bd-exercise-view.h"
#include "ui/practice/bd-homework-dialog.h"

#include <glib/gstdio.h>

static const BdAttempt *
attempt_in (BdWindow *window)
{
  return bd_exercise_view_attempt (bd_find (window, BD_TYPE_EXERCISE_VIEW, NULL));
}

static bool
is_typing (BdWindow *window)
{
  return GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (window)));
}

/* With @stored as the file of progress, or none for NULL. */
static BdWindow *
open_practice (const char *stored)
{
  g_autofree char *path = bd_progress_path ();

  g_assert_true (bd_progress_load (&(BdProgress){ 0 }, NULL));
  (void) g_remove (path);
  g_random_set_seed ((guint32) g_test_rand_int ());
  g_assert_true (stored == NULL || g_file_set_contents (path, stored, -1, NULL));

  BdWindow *window = bd_open_window (NULL);
  bd_window_show_page (window, "practice");
  bd_settle (window);
  bd_wait_until (is_typing (window));
  return window;
}

static void
type_number (BdWindow *window, const BdQuestion *question, double value)
{
  const bool in_percent = question->ask == BD_ASK_GUESS || question->ask == BD_ASK_PROBABILITY;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (text, sizeof text, bd_ask_is_count (question->ask) ? "%.0f" : "%.4g",
                   in_percent ? 100 * value : value);
  bd_input (window, "type --delay 0 '%s%s\r'", text, question->ask == BD_ASK_GUESS ? "%" : "");
}

static void
answer_by_keys (BdWindow *window, const BdQuestion *question)
{
  if (question->ask != BD_ASK_VERDICT) {
    type_number (window, question, question->right.value);
    return;
  }
  if (question->right.value != BD_VERDICT_WAIT)
    bd_input (window, "key Tab");
  if (question->right.value == BD_VERDICT_ACT && question->result == BD_PENDING)
    bd_input (window, "key Tab");
  bd_input (window, "key Return");
}

static void
take_keyboard (BdWindow *window)
{
  bd_input (window, "mousemove 500 20");
  bd_input (window, "search --onlyvisible --name BayesDecide windowfocus --sync");
}

static void
test_twelve_problems_by_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = open_practice (NULL);
  const BdAttempt *attempt = attempt_in (window);
  BdProgress progress = { 0 };

  take_keyboard (window);
  for (guint problem = 0; problem < 12; problem++) {
    g_assert_cmpint (attempt->exercise.topic, ==, problem / 2);
    g_assert_cmpint (bd_shows (window, "You have moved up"), ==, problem > 0 && problem % 2 == 0);
    for (guint step = 0; step < attempt->exercise.n_questions; step++) {
      answer_by_keys (window, bd_attempt_question (attempt));
      bd_wait_until (attempt->reached > step);
    }
    bd_assert_shows (window, "Your answer was right.");
    g_assert_cmpint (bd_shows (window, "spot on"), ==, problem < 8);
    g_assert_cmpint (bd_shows (window, "By odds"), ==, problem >= 4 && problem < 8);
    if (problem >= 8) {
      gtk_expander_set_expanded (bd_find (window, GTK_TYPE_EXPANDER, "The working"), TRUE);
      bd_assert_shows (window, "spot on");
      bd_assert_shows (window, "By odds");
    }
    bd_input (window, "key Return");
    bd_wait_until (attempt->reached == 0);
  }
  g_assert_true (bd_progress_load (&progress, NULL));
  g_assert_cmpuint (bd_progress_count_solved (&progress), ==, 12);
  bd_assert_shows (window, "off by about 0 percentage points");
  bd_close_window (window);
}

static void
test_mistakes_are_named (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = open_practice (NULL);
  const BdAttempt *attempt = attempt_in (window);
  const double sensitivity = attempt->exercise.tests[0].sensitivity;

  take_keyboard (window);
  type_number (window, bd_attempt_question (attempt), sensitivity);
  bd_input (window, "type 'many\r'");
  g_assert_cmpuint (attempt->reached, ==, 1);
  type_number (window, bd_attempt_question (attempt),
               bd_counts_sum (attempt->exercise.people[0], BD_CELLS_WELL));
  bd_assert_shows (window, "belongs on the other branch");
  for (guint step = 1; step < 7; step++) {
    bd_input (window, "key alt+s");
    bd_wait_until (attempt->reached > step);
  }
  type_number (window, bd_attempt_question (attempt), sensitivity);
  bd_assert_shows (window, "That is the sensitivity");
  type_number (window, bd_attempt_question (attempt),
               bd_exercise_answer (&attempt->exercise) / 100);
  bd_assert_shows (window, "Did you mean");
  answer_by_keys (window, bd_attempt_question (attempt));
  bd_assert_shows (window, "0 of 2 right first time");
  bd_assert_shows (window, "not at the first try");
  bd_assert_shows (window, "Take the Course");

  bd_click (window, "Reset…");
  adw_message_dialog_response (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "0");
  g_assert_false (bd_shows (window, "right first time"));
  gtk_window_destroy (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  bd_close_window (window);
}

static void
test_opens_as_a_case (void)
{
  BdWindow *window = open_practice ("not JSON");

  bd_assert_shows (window, "set aside");
  bd_click (window, "Two tests");
  g_assert_false (gtk_check_button_get_active (bd_find (window, GTK_TYPE_CHECK_BUTTON, NULL)));

  const BdExercise exercise = attempt_in (window)->exercise;
  bd_click (window, "Open as a Case");
  bd_assert_shows (window, bd_percent (bd_exercise_answer (&exercise)).text);
  g_assert_cmpuint (bd_document_assessment (bd_document_of (GTK_WIDGET (window)))->n_finished, ==,
                    2);
  bd_assert_contains (bd_document_case (bd_document_of (GTK_WIDGET (window)))->notes, "made up");

  bd_window_show_page (window, "practice");
  bd_settle (window);
  g_assert_cmpfloat (attempt_in (window)->exercise.pretest, ==, exercise.pretest);
  gtk_widget_activate_action (GTK_WIDGET (window), "export.copy-text", NULL);
  bd_settle (window);
  g_assert_false (bd_shows (window, "Guess first"));
  bd_close_window (window);
}

static void
test_worksheet (void)
{
  BdWindow *window = open_practice (NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "sheet.pdf", NULL);

  bd_pop_up (bd_find (window, GTK_TYPE_MENU_BUTTON, "Worksheet"));
  bd_settle (window);
  bd_type (window, "Problems", "3");
  bd_click (window, "Save as PDF…");

  bd_chooser_pick (file);

  g_autoptr (GBytes) pdf = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 5, "%PDF-", 5);

  g_autoptr (GFile) key = g_file_new_build_filename (g_get_user_data_dir (), "sheet-key.pdf", NULL);
  g_assert_true (g_file_query_exists (key, NULL));
  bd_close_window (window);
}

static void
test_homework_from_cases (void)
{
  BdWindow *window = bd_open_window (NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "quiz.xml", NULL);
  g_autoptr (BdDifferential) bare = bd_differential_of_case (bd_fixture_case ("'pretest': 0.1"));
  g_autoptr (BdDifferential) tested = bd_differential_of_case (bd_fixture_case (
      "'pretest': 0.1, 'tests': [{'sensitivity': 0.9, 'specificity': 0.8, 'result': 'positive'}]"));
  const BdVignette cases[] = { { 2, .inputs = bare }, { 5, .inputs = tested } };
  g_autoptr (BdHomework) homework =
      bd_homework_from_cases ("Week 1", cases, G_N_ELEMENTS (cases), bd_library_review);

  bd_homework_dialog_show (GTK_WIDGET (window), homework);

  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_object_unref (dialog);
  bd_settle (dialog);
  bd_assert_shows (dialog, "Part 2 is left out");
  bd_click (dialog, "Save for Moodle…");
  bd_chooser_pick (file);

  g_autoptr (GBytes) xml = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (xml, NULL), 5, "<?xml", 5);
  bd_close_window (window);
}

static gpointer
part_of (gpointer view, const char *name)
{
  return gtk_widget_get_template_child (view, G_OBJECT_TYPE (view), name);
}

static void
enter (BdWindow *window, const char *text, const char *button)
{
  gtk_editable_set_text (part_of (bd_find (window, BD_TYPE_EXERCISE_VIEW, NULL), "entry"), text);
  bd_click (window, button);
}

static void
test_back_from_a_lesson (void)
{
  BdWindow *window = open_practice (NULL);
  const BdAttempt *attempt = attempt_in (window);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.practice", "u", 3);
  g_assert_cmpint (attempt->exercise.topic, ==, BD_TOPIC_RATIOS);
  enter (window, "0.3", "Guess");
  bd_assert_shows (window, "Did you mean 30%?");
  bd_click (window, "Guess");
  bd_assert_close (attempt->guess, 0.003);
  while (bd_attempt_question (attempt)->ask != BD_ASK_ODDS_BEFORE)
    bd_click (window, "Show Me");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.practice", "u", 3);

  const double sick = 100 * attempt->exercise.pretest;
  g_autofree char *odds = g_strdup_printf ("%g to %g", sick, 100 - sick);
  enter (window, odds, "Check");
  g_assert_cmpint (bd_attempt_question (attempt)->ask, ==, BD_ASK_ODDS_AFTER);
  bd_close_window (window);
}

static void
wait_for_question (BdWindow *window)
{
  BdExerciseView *view = bd_find (window, BD_TYPE_EXERCISE_VIEW, NULL);

  bd_settle (window);
  bd_wait_until (bd_is_in_sight (part_of (view, "prompt")) &&
                 bd_is_in_sight (part_of (view, "feedback")) &&
                 bd_is_in_sight (gtk_window_get_focus (GTK_WINDOW (window))));
}

/* The first size is a 1920×1080 screen at twice the scale. */
static void
test_short_windows (void)
{
  static const GtkRequisition sizes[] = { { 960, 540 }, { 960, 360 }, { 480, 480 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    BdWindow *window = bd_open_window_sized (NULL, sizes[i].width, sizes[i].height);
    GtkWidget *page = bd_window_show_page (window, "practice");

    bd_settle (window);
    bd_wait_until (is_typing (window));

    BdExerciseView *view = bd_find (window, BD_TYPE_EXERCISE_VIEW, NULL);
    for (guint topic = 0; topic < BD_N_TOPICS; topic += BD_N_TOPICS - 1) {
      /* As if the level had been picked at the far end of the page. */
      gtk_adjustment_set_value (part_of (page, "down"), G_MAXINT);
      g_random_set_seed (topic);
      gtk_widget_activate_action (page, "practice.level", "u", topic);
      wait_for_question (window);
      bd_wait_until (bd_is_in_sight (part_of (view, "task")));
      enter (window, "50", "Guess");
      while (bd_attempt_question (attempt_in (window)) != NULL) {
        wait_for_question (window);
        if (is_typing (window)) {
          gtk_adjustment_set_value (part_of (view, "down"), 0);
          gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))), "many");
          bd_click (window, "Check");
          wait_for_question (window);
        }
        bd_click (window, "Show Me");
      }
      bd_settle (window);
      bd_wait_until (bd_is_in_sight (part_of (part_of (view, "solution"), "answer")));
    }
    g_assert_true (i > 0 || bd_is_in_sight (part_of (page, "worksheet")));
    g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, sizes[i].height);
    bd_close_window (window);
  }
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/practice/twelve-problems-by-keyboard", test_twelve_problems_by_keyboard);
  g_test_add_func ("/practice/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func ("/practice/opens-as-a-case", test_opens_as_a_case);
  g_test_add_func ("/practice/worksheet", test_worksheet);
  g_test_add_func ("/practice/homework-from-cases", test_homework_from_cases);
  g_test_add_func ("/practice/back-from-a-lesson", test_back_from_a_lesson);
  g_test_add_func ("/practice/short-windows", test_short_windows);
  return g_test_run ();
}

/* Building a lesson in its window. */
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"

#include "store/teaching/bd-lesson-file.h"
#include "text/teaching/bd-lesson-text.h"
#include "ui/app/bd-lesson-window.h"
#include "ui/library/bd-library-window.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/course/bd-course-window.h"
#include "ui/teaching/editor/bd-lesson-copy.h"

#define DEPRESSION "depression-general-practice"

static bool
run (gpointer window, const char *action)
{
  return gtk_widget_activate_action (window, action, NULL);
}

static BdLessonWindow *
shown_window (void)
{
  BdLessonWindow *window = bd_find_window (BD_TYPE_LESSON_WINDOW);

  g_assert_nonnull (window);
  bd_settle (window);
  return window;
}

static BdLessonWindow *
new_window (void)
{
  g_action_group_activate_action (G_ACTION_GROUP (bd_driver_application ()), "new-lesson", NULL);
  return shown_window ();
}

static const BdLesson *
lesson_in (BdLessonWindow *window)
{
  return bd_lesson_document_lesson (bd_lesson_window_document (window));
}

static const BdLessonPart *
part_in (BdLessonWindow *window, guint index)
{
  return bd_lesson_part (lesson_in (window), index);
}

static double
pretest_in (BdLessonWindow *window, guint index)
{
  return bd_case_pretest (part_in (window, index)->inputs->diagnoses[0]).value;
}

static void
add_example (BdLessonWindow *window, const char *name)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "lesson.add-example", "s", name));
  bd_settle (window);
}

static void
add_text (BdLessonWindow *window, const char *heading)
{
  run (window, "lesson.add-text");
  bd_settle (window);
  bd_type (window, "Heading", heading);
}

static void
write_in (BdLessonWindow *window, const char *name, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (bd_find (window, GTK_TYPE_TEXT_VIEW, name)),
                            text, -1);
}

static GtkWindow *
dialog_over (gpointer window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at != NULL; at = at->next)
    if (gtk_window_get_transient_for (at->data) == window)
      return at->data;
  return NULL;
}

static void
answer (const char *question, const char *button)
{
  GtkWidget *dialog = bd_find_window (ADW_TYPE_MESSAGE_DIALOG);

  bd_assert_shows (dialog, question);
  bd_click (dialog, button);
}

static void
test_order (void)
{
  BdLessonWindow *window = new_window ();

  bd_assert_shows (window, "Build a Lesson");
  add_text (window, "First");
  add_text (window, "<b>Second</b> %s");
  bd_assert_shows (window, "<b>Second</b> %s");
  run (window, "lesson.move-up");
  g_assert_cmpstr (part_in (window, 1)->heading, ==, "First");
  run (window, "lesson.duplicate");
  g_assert_cmpstr (part_in (window, 1)->heading, ==, "<b>Second</b> %s");
  for (int i = 0; i < 3; i++)
    run (window, "lesson.remove");
  bd_assert_shows (window, "Build a Lesson");
  for (int i = 0; i < 5; i++)
    run (window, "win.undo");
  g_assert_cmpuint (lesson_in (window)->parts->len, ==, 2);
  g_assert_cmpstr (part_in (window, 0)->heading, ==, "First");
  bd_close_window (window);
}

static void
test_slides (void)
{
  BdLessonWindow *window = new_window ();

  add_example (window, DEPRESSION);
  bd_assert_shows (window, "Slide 1 of 9");
  g_assert_null (bd_look_for (window, GTK_TYPE_CHECK_BUTTON, "Each test in turn"));
  gtk_widget_activate (bd_find (window, GTK_TYPE_CHECK_BUTTON, "Nomogram"));
  write_in (window, "Vignette", "She is tired.");
  bd_assert_shows (window, "11 slides");
  bd_assert_shows (window, "She is tired.");
  bd_click (window, "Next Slide");
  bd_assert_shows (window, "Slide 2 of 11");

  add_text (window, "The end");
  run (window, "win.present-here");
  bd_assert_shows (bd_find_window (BD_TYPE_PRESENTATION), "The end");
  bd_close_window (bd_find_window (BD_TYPE_PRESENTATION));

  run (window, "lesson.export-homework");
  bd_assert_shows (dialog_over (window), "1 case becomes a problem");
  bd_close_window (dialog_over (window));
  bd_close_window (window);
}

static void
test_case_edits (void)
{
  BdLessonWindow *window = new_window ();

  add_example (window, DEPRESSION);
  run (window, "lesson.duplicate");
  bd_click (window, "Edit Case");
  bd_settle (window);
  bd_type (window, "Pre-test probability", "2");
  bd_type (window, "Pre-test probability", "25");
  g_assert_cmpfloat (pretest_in (window, 1), ==, 0.25);
  g_assert_cmpfloat (pretest_in (window, 0), ==, 0.11);
  run (window, "win.undo");
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability"), ==, "11");
  run (window, "win.redo");
  g_assert_cmpfloat (pretest_in (window, 1), ==, 0.25);

  run (window, "library.open");
  bd_close_window (bd_find_window (BD_TYPE_LIBRARY_WINDOW));
  run (window, "win.add-diagnosis");
  g_assert_cmpuint (part_in (window, 1)->inputs->count, ==, 2);
  for (int i = 0; i < 3; i++)
    run (window, "win.undo");
  bd_assert_shows (window, "Vignette");
  g_assert_cmpuint (lesson_in (window)->parts->len, ==, 1);
  bd_close_window (window);
}

static void
test_pictures (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "figure.svg", NULL);
  BdLessonWindow *window = new_window ();

  add_example (window, DEPRESSION);
  bd_click (window, "Edit Case");
  bd_settle (window);
  bd_choose (window, "Export", "export.figure", NULL);
  bd_chooser_pick (file);
  bd_wait_until (g_file_query_exists (file, NULL));
  bd_click (window, "Back to the Lesson");
  g_assert_false (run (window, "export.figure"));
  bd_close_window (window);
}

static void
test_course_opens_a_main_window (void)
{
  BdLessonWindow *window = new_window ();

  run (window, "win.course");
  g_assert_nonnull (bd_find_window (BD_TYPE_COURSE_WINDOW));
  bd_close_window (bd_find_window (BD_TYPE_WINDOW));
  bd_close_window (window);
}

static void
test_cutoff (void)
{
  BdLessonWindow *window = new_window ();

  run (window, "lesson.add-cutoff");
  bd_settle (window);
  bd_click (window, "Best Cut-Off");
  /* 1 + ln(4) / 2, for a separation of 2, odds of 1 to 4 and r = 1. */
  g_assert_cmpfloat_with_epsilon (part_in (window, 0)->cutoff.at, 1.693, 0.005);
  run (window, "win.undo");
  g_assert_cmpfloat (part_in (window, 0)->cutoff.at, ==, 1);
  bd_close_window (window);
}

static void
test_bad_part (void)
{
  BdLessonWindow *window = new_window ();
  g_autofree char *long_text = g_strnfill (5001, 'x');

  add_text (window, "Good");
  add_text (window, "Long");
  write_in (window, "Text", long_text);
  run (window, "lesson.add-blank-case");
  run (window, "lesson.parts");
  bd_assert_shows (window, "Part 2: Text: This has 5,001 characters");
  run (window, "win.present");
  g_assert_null (bd_find_window (BD_TYPE_PRESENTATION));
  run (window, "win.save");
  g_assert_false (bd_chooser_is_open ());
  bd_assert_shows (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "Part 2");
  gtk_window_destroy (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  gtk_window_close (GTK_WINDOW (window));
  answer ("Discard the Unfinished Lesson?", "Keep for Next Time");
  bd_wait_until (bd_find_window (BD_TYPE_LESSON_WINDOW) == NULL);

  g_application_activate (G_APPLICATION (bd_driver_application ()));
  window = shown_window ();
  g_assert_cmpuint (lesson_in (window)->parts->len, ==, 3);
  g_assert_cmpstr (part_in (window, 1)->text, ==, long_text);
  bd_close_window (window);
}

static void
test_files (void)
{
  BdWindow *case_window = bd_open_window (DEPRESSION);
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_data_dir (), "l.bayesdecide", NULL);

  run (case_window, "win.add-to-lesson");
  BdLessonWindow *window = shown_window ();
  bd_type (window, "Title of the lesson", "Base rates");
  run (window, "win.save");
  g_assert_cmpstr (bd_chooser_suggested_name (), ==, "Base rates.bayesdecide");
  bd_chooser_pick (file);
  run (window, "lesson.add-file");
  bd_chooser_pick (file);
  bd_assert_shows (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "The Case Could Not Be Opened");
  gtk_window_destroy (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  bd_close_window (window);

  bd_application_open_file (bd_driver_application (), case_window, file);
  window = shown_window ();
  g_assert_cmpfloat (pretest_in (window, 0), ==, 0.11);
  g_assert_null (bd_document_file_location (bd_window_file (case_window)));

  g_autoptr (BdLesson) lesson = bd_lesson_copy (lesson_in (window));
  bd_close_window (window);
  bd_lesson_edit_copy (lesson);
  window = shown_window ();
  g_assert_cmpstr (lesson_in (window)->title, ==, "Base rates");
  g_assert_null (bd_document_file_location (bd_document_window_file (BD_DOCUMENT_WINDOW (window))));
  bd_close_window (window);
  bd_close_window (case_window);
}

static void
test_full (void)
{
  g_autoptr (BdLesson) lesson = bd_lesson_new ();

  for (guint i = 0; i < 200; i++)
    bd_lesson_insert (lesson, i, NULL);
  bd_lesson_edit_copy (lesson);

  BdLessonWindow *window = shown_window ();
  run (window, "lesson.add-blank-case");
  bd_assert_shows (window, "at most 200 parts");
  g_assert_cmpuint (lesson_in (window)->parts->len, ==, 200);
  bd_close_window (window);
}

static void
take_random_step (BdLessonWindow *window, GRand *random)
{
  static const char *const actions[] = {
    "lesson.add-text",  "lesson.add-cutoff", "lesson.add-blank-case",
    "lesson.duplicate", "lesson.remove",     "lesson.remove",
    "lesson.move-up",   "lesson.move-down",  "lesson.parts",
    "lesson.edit-case", "win.add-diagnosis", "win.overview",
    "case.judge",       "win.undo",          "win.undo",
    "win.redo",
  };
  static const char *const texts[] = { "5", "40", "", "nonsense" };
  const guint choice = (guint) g_rand_int_range (random, 0, G_N_ELEMENTS (actions) + 7);
  const guint count = lesson_in (window)->parts->len;
  GtkWidget *entry = bd_look_for (window, GTK_TYPE_ENTRY, NULL);
  GtkWidget *page = bd_look_for (window, BD_TYPE_CASE_PAGE, NULL);

  if (choice < G_N_ELEMENTS (actions))
    run (page != NULL ? (gpointer) page : window, actions[choice]);
  else if (choice < G_N_ELEMENTS (actions) + 2)
    add_example (window, DEPRESSION);
  else if (choice < G_N_ELEMENTS (actions) + 4 && count > 0)
    bd_lesson_document_select (bd_lesson_window_document (window),
                               (guint) g_rand_int_range (random, 0, (int) count));
  else if (entry != NULL)
    gtk_editable_set_text (GTK_EDITABLE (entry),
                           texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))]);
}

/* The case on show is always the selected part's, no bad lesson passes, and all can be undone. */
static void
test_random_walk (void)
{
  BdLessonWindow *window = new_window ();
  BdLessonDocument *document = bd_lesson_window_document (window);
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  for (int i = 0; i < (g_test_slow () ? 450 : 120); i++) {
    take_random_step (window, random);
    bd_settle (window);

    const BdLessonPart *part = bd_lesson_document_part (document);
    g_autofree char *shown = bd_lesson_document_error_message (document);
    g_autofree char *actual = bd_lesson_error_message (lesson_in (window));

    if (part != NULL && part->inputs != NULL)
      g_assert_true (part->inputs == bd_document_differential (bd_lesson_document_case (document)));
    g_assert_true (actual == NULL || shown != NULL);
  }
  while (bd_history_can_undo (bd_lesson_document_history (document)))
    run (window, "win.undo");
  g_assert_cmpuint (lesson_in (window)->parts->len, ==, 0);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/lesson-window/order", test_order);
  g_test_add_func ("/lesson-window/slides", test_slides);
  g_test_add_func ("/lesson-window/case-edits", test_case_edits);
  g_test_add_func ("/lesson-window/pictures", test_pictures);
  g_test_add_func ("/lesson-window/course", test_course_opens_a_main_window);
  g_test_add_func ("/lesson-window/cutoff", test_cutoff);
  g_test_add_func ("/lesson-window/bad-part", test_bad_part);
  g_test_add_func ("/lesson-window/files", test_files);
  g_test_add_func ("/lesson-window/full", test_full);
  g_test_add_func ("/lesson-window/random-walk", test_random_walk);
  return g_test_run ();
}

/* Reading the course, and the ways between it and Practice. */
#include "ui/bd-driver.h"

#include "store/common/bd-window-state.h"
#include "ui/teaching/bd-glossary-window.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/course/bd-course-window.h"

static GtkWidget *
open_course (BdWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.course", NULL);
  bd_settle (bd_find_window (BD_TYPE_COURSE_WINDOW));
  return bd_find_window (BD_TYPE_COURSE_WINDOW);
}

static void
read_until (GtkWidget *course, const char *words)
{
  while (!bd_shows (course, words))
    bd_click (course, "Next");
}

static void
test_read_and_practise (void)
{
  BdWindow *window = bd_open_window (NULL);
  GtkWidget *course = open_course (window);

  bd_assert_shows (course, "Slide 1 of");
  read_until (course, "Make a guess");
  g_assert_false (bd_shows (course, "25%"));
  g_assert_false (bd_shows (course, "Collect guesses"));
  g_assert_null (bd_look_for (course, GTK_TYPE_BUTTON, "Practise This"));
  bd_click (course, "Back");
  bd_assert_shows (course, "Start before the test");
  read_until (course, "Your turn");
  bd_click (course, "Next Lesson");
  bd_assert_shows (course, "Slide 1 of");
  read_until (course, "Your turn");

  g_signal_emit_by_name (bd_find (course, GTK_TYPE_BUTTON, "Practise This"), "clicked");
  bd_settle (window);
  g_assert_null (bd_find_window (BD_TYPE_COURSE_WINDOW));
  g_assert_true (bd_window_is_on_page (window, "practice"));
  bd_assert_shows (window, "Level 2");

  course = open_course (window);
  bd_assert_shows (course, "Now practise with negative results");
  bd_click (course, "Present");
  bd_settle (bd_find_window (BD_TYPE_PRESENTATION));
  bd_assert_shows (bd_find_window (BD_TYPE_PRESENTATION), "Now practise with negative results");
  bd_close_window (bd_find_window (BD_TYPE_PRESENTATION));
  bd_close_window (course);
  bd_close_window (window);
}

static void
test_links_from_practice (void)
{
  BdWindow *window = bd_open_window (NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.practice", "u", 5);
  bd_settle (window);
  bd_assert_shows (window, "Take the Course");
  bd_click (window, "Glossary");

  GtkWidget *glossary = bd_find_window (BD_TYPE_GLOSSARY_WINDOW);
  bd_wait_until (!bd_shows (glossary, "Natural frequencies"));
  bd_assert_shows (glossary, "Boundary (r*)");
  bd_close_window (glossary);

  bd_click (window, "Read the Lesson");
  bd_click (bd_find_window (BD_TYPE_COURSE_WINDOW), "Next");
  bd_assert_shows (bd_find_window (BD_TYPE_COURSE_WINDOW), "A probability is not a decision");
  bd_close_window (window);
  g_assert_null (bd_find_window (BD_TYPE_COURSE_WINDOW));
}

static void
test_keeps_its_place (void)
{
  BdWindow *window = bd_open_window (NULL);

  bd_bookmark_save ((BdBookmark){ 3, 0 });
  read_until (open_course (window), "3 in 12");
  bd_close_window (window);

  window = bd_open_window (NULL);
  bd_assert_shows (open_course (window), "3 in 12");
  bd_close_window (bd_find_window (BD_TYPE_COURSE_WINDOW));

  bd_bookmark_save ((BdBookmark){ 99, 9999 });
  g_assert_nonnull (bd_look_for (open_course (window), GTK_TYPE_BUTTON, "Practise This"));
  g_assert_cmpuint (bd_bookmark_load ().lesson, ==, 5);
  bd_close_window (window);
}

static void
test_examples_are_for_the_case (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");

  bd_click (window, "Glossary");

  GtkWidget *glossary = bd_find_window (BD_TYPE_GLOSSARY_WINDOW);
  bd_assert_shows (glossary, "Examples from your case: Depression");
  bd_assert_shows (glossary, "r* is 1.9");
  bd_click (open_course (window), "Glossary");
  g_assert_false (bd_shows (glossary, "r* is 1.9"));
  bd_click (window, "Glossary");
  bd_assert_shows (glossary, "r* is 1.9");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.practice", "u", 5);
  g_assert_false (bd_shows (glossary, "r* is 1.9"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.glossary", NULL);
  g_assert_false (bd_shows (glossary, "r* is 1.9"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.look-up", "u", 5);
  g_assert_false (bd_shows (glossary, "r* is 1.9"));
  g_assert_false (bd_shows (glossary, "Examples from"));
  bd_close_window (window);
}

static void
test_ways_in (void)
{
  static const char offer[] = "New to This? Take the Course";
  BdWindow *window = bd_open_window (NULL);

  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, offer));
  bd_click (window, "Five Steps");
  bd_click (window, offer);
  bd_close_window (bd_find_window (BD_TYPE_COURSE_WINDOW));
  bd_click (window, "Glossary");
  g_signal_emit_by_name (bd_find (bd_find_window (BD_TYPE_GLOSSARY_WINDOW), GTK_TYPE_BUTTON, offer),
                         "clicked");
  g_assert_null (bd_find_window (BD_TYPE_GLOSSARY_WINDOW));
  g_assert_nonnull (bd_find_window (BD_TYPE_COURSE_WINDOW));
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/course-window/read-and-practise", test_read_and_practise);
  g_test_add_func ("/course-window/links-from-practice", test_links_from_practice);
  g_test_add_func ("/course-window/keeps-its-place", test_keeps_its_place);
  g_test_add_func ("/course-window/examples-are-for-the-case", test_examples_are_for_the_case);
  g_test_add_func ("/course-window/ways-in", test_ways_in);
  return g_test_run ();
}

/* Several tests in the window: harms, levels, overlaps, clashes and plans. The figures are made up.
 */
#include "ui/bd-driver.h"

#include "support/bd-fixtures.h"
#include "text/case/bd-report-text.h"

#define TEST_MENU "More for this test"
#define NINETY "'sensitivity': 0.9, 'specificity': 0.9"
#define POSITIVE(name, id)                                                                         \
  "{'name': '" name "', " NINETY ", 'result': 'positive', 'source': {'id': '" id "'}}"
#define SWAB "{'name': 'Swab', " NINETY ", 'result': 'positive'}"
#define PAIR(a, b) "'pretest': 0.01, 'costs': [{'ratio': 5}], 'tests': [" a ", " b "]"
#define PLAN                                                                                       \
  "'pretest': 0.02, 'action': 'treating', 'costs': [{'ratio': 20}], 'tests': ["                    \
  "{'name': 'CT', 'sensitivity': 0.83, 'specificity': 0.96, 'harm': 0.03},"                        \
  "{'name': 'D-dimer', 'sensitivity': 0.96, 'specificity': 0.45, 'harm': 0.002}]"

static BdDocument *
document_in (BdWindow *window)
{
  return bd_document_of (GTK_WIDGET (window));
}

static const BdTest *
test_in (BdWindow *window, guint index)
{
  return bd_case_test (bd_document_case (document_in (window)), index);
}

static void
undo (BdWindow *window)
{
  bd_history_undo (bd_document_history (document_in (window)));
}

static const char *
figure_in (BdWindow *window)
{
  return bd_figure_panel_figure (bd_case_page_figures (bd_window_case_page (window)))->id;
}

static void
test_harm (void)
{
  BdWindow *window = bd_open_window_with ("'pretest': 0.3, 'tests': [{" NINETY ", 'harm': 0.013}]");

  bd_type (window, "Sensitivity", "80");
  gtk_widget_grab_focus (bd_find (window, GTK_TYPE_ENTRY, BD_HARM_QUESTION));
  bd_type (window, "Specificity", "80");
  g_assert_cmpfloat (test_in (window, 0)->harm, ==, 0.013);
  bd_type (window, BD_HARM_QUESTION, "500");
  g_assert_cmpfloat (test_in (window, 0)->harm, ==, 0.002);
  bd_type (window, BD_HARM_QUESTION, "0");
  bd_assert_shows (window, "Enter a number above 0");
  g_assert_false (bd_document_is_valid (document_in (window)));
  g_assert_cmpstr (bd_text_in (window, BD_HARM_QUESTION), ==, "0");
  bd_type (window, BD_HARM_QUESTION, "");
  bd_assert_shows (window, "Left blank, its harm counts as zero");
  g_assert_true (bd_document_is_valid (document_in (window)));
  bd_close_window (window);
}

static void
test_levels (void)
{
  BdWindow *window = bd_open_window_with (
      "'pretest': 0.3, 'tests': [{'levels': [{'name': 'low', 'with': 13, 'without': 80},"
      "{'name': 'high', 'with': 87, 'without': 20}]}]");

  /* (87 / 100) / (10 / 90) */
  bd_type (window, "People who did not", "10");
  bd_assert_shows (bd_find (window, g_type_from_name ("BdLevelLine"), NULL), "7.8");
  bd_find (window, GTK_TYPE_ENTRY, BD_HARM_QUESTION);
  bd_type (window, "People who did not", "2.5");
  bd_assert_shows (bd_find (window, g_type_from_name ("BdLevelLine"), NULL), "whole number");
  bd_close_window (window);
}

static void
test_repeat (void)
{
  BdWindow *window = bd_open_window_with ("'pretest': 0.01, 'tests': [{'name': 'Swab', " NINETY
                                          ", 'result': 'positive'}]");

  g_assert_false (bd_shows (window, "Overlap"));
  bd_choose (window, TEST_MENU, "test.repeat", NULL);
  bd_assert_shows (window, "Overlaps with Swab");
  bd_assert_shows (window, "only a starting guess");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         bd_find (window, GTK_TYPE_ENTRY, "Overlap")));
  bd_click (window, "Positive");
  gtk_range_set_value (bd_find (window, GTK_TYPE_RANGE, "Overlap, slider"), 30);
  g_assert_cmpstr (bd_text_in (window, "Overlap"), ==, "30");
  /* 0.01 × 0.837 against 0.99 × 0.037 */
  bd_assert_close (bd_document_assessment (document_in (window))->probability.value, 0.186);
  bd_assert_shows (window, "45% if independent, and 8.3% if the same evidence twice.");
  g_assert_false (bd_shows (window, "only a starting guess"));
  bd_click (window, "Remove the Overlap");
  bd_assert_close (bd_document_assessment (document_in (window))->probability.value, 0.45);
  undo (window);
  g_assert_cmpstr (bd_text_in (window, "Overlap"), ==, "30");
  bd_close_window (window);
}

/* The menu's item goes while it is being chosen. */
static void
test_overlap_by_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window_with (PLAN);
  GtkMenuButton *more = bd_find (window, GTK_TYPE_MENU_BUTTON, TEST_MENU);

  bd_pop_up (more);
  bd_settle (window);
  gtk_widget_grab_focus (
      gtk_widget_get_parent (bd_find (more, GTK_TYPE_LABEL, "Overlaps with 1: CT")));
  bd_input (window, "key Return");
  bd_wait_until (test_in (window, 1)->related != NULL);
  bd_input (window, "key Tab Right");
  bd_wait_until (g_str_equal (bd_text_in (window, "Overlap"), "51"));
  g_assert_true (bd_is_in_sight (bd_find (window, GTK_TYPE_BUTTON, "Remove the Overlap")));
  bd_close_window (window);
}

static void
test_overlap_errors (void)
{
  BdWindow *window = bd_open_window_with (
      PAIR ("{" NINETY ", 'result': 'positive'}", "{" NINETY ", 'result': 'negative'}"));

  bd_click (window, "1  test 1");
  bd_choose (window, TEST_MENU, "test.relate", "1");

  GtkWidget *editor = bd_find (window, g_type_from_name ("BdOverlapEditor"), NULL);
  bd_type (window, "Overlap", "150");
  bd_assert_shows (editor, "from 0% to 100%");
  bd_type (window, "Overlap", "100");
  bd_assert_shows (editor, "Test 2 · Result");
  bd_type (window, "Overlap", "20");
  bd_choose (window, TEST_MENU, "fields.form", "levels");
  bd_assert_shows (editor, "Only tests with two outcomes");
  undo (window);
  g_assert_cmpstr (bd_text_in (window, "Overlap"), ==, "20");

  BdCase *draft = bd_document_copy (document_in (window));
  g_array_set_size (draft->groups, 0);
  bd_document_load (document_in (window), draft, NULL);
  bd_assert_shows (editor, "No group of related tests");
  bd_click (window, "Remove the Overlap");
  g_assert_true (bd_document_is_valid (document_in (window)));
  bd_close_window (window);
}

static void
test_ways_out (void)
{
  static const char *const ways[] = { "Set Their Overlap", "Count It Anyway", "Remove 1: PHQ-2",
                                      "Remove 2: PHQ-9" };
  BdWindow *window =
      bd_open_window_with (PAIR (POSITIVE ("PHQ-2", "phq2-2"), POSITIVE ("PHQ-9", "phq9-10")));
  BdDocument *document = document_in (window);

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    bd_assert_shows (window, "No verdict");
    g_assert_null (bd_look_for (window, g_type_from_name ("BdGaugeView"), NULL));
    g_assert_false (bd_shows (bd_case_page_parts (bd_window_case_page (window)).headline,
                              bd_document_review (document)->clash.warning));
    bd_find (window, GTK_TYPE_LABEL, "?");
    bd_click (window, ways[i]);
    g_assert_false (bd_shows (window, "No verdict"));
    bd_find (window, g_type_from_name ("BdGaugeView"), NULL);
    if (i >= 2)
      g_assert_cmpstr (test_in (window, 0)->name, ==, i == 2 ? "PHQ-9" : "PHQ-2");
    undo (window);
  }
  bd_click (window, "Count It Anyway");
  g_assert_true (test_in (window, 1)->counted_anyway);
  gtk_check_button_set_active (bd_find (window, GTK_TYPE_CHECK_BUTTON, NULL), FALSE);
  bd_assert_shows (window, "No verdict");
  bd_click (window, "Help Me Judge");
  bd_assert_shows (window, "First settle how the tests are counted");
  bd_close_window (window);
}

static void
test_other_condition (void)
{
  BdWindow *window =
      bd_open_window_with (PAIR (POSITIVE ("PHQ-9", "phq9-10"), POSITIVE ("PERC", "perc")));

  bd_assert_shows (window, "No verdict");
  bd_assert_shows (window, "Caveat: ");

  g_autofree char *copied = bd_report_text (bd_document_assessment (document_in (window)),
                                            bd_document_review (document_in (window)), false);
  bd_assert_contains (copied, "No verdict");
  bd_assert_contains (copied, "may be far off");
  g_assert_null (strstr (copied, "expected cost"));
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Set Their Overlap"));
  bd_close_window (window);
}

static void
test_same_name (void)
{
  BdWindow *window =
      bd_open_window_with (PAIR (SWAB, "{'name': 'Swab', 'sensitivity': 0.8, 'specificity': 0.7}"));

  g_assert_false (bd_shows (window, "No verdict"));
  bd_click (window, "Set Their Overlap");
  bd_assert_shows (window, "Overlaps with Swab");
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Set Their Overlap"));
  bd_close_window (window);
}

static void
test_following_the_plan (void)
{
  BdWindow *window = bd_open_window_with (PLAN);

  bd_assert_shows (window, "not done · comes first");
  bd_click (window, "D-dimer: positive");
  g_assert_cmpint (test_in (window, 1)->result, ==, BD_POSITIVE);
  bd_click (window, "CT: negative");
  g_assert_cmpint (test_in (window, 0)->result, ==, BD_NEGATIVE);
  undo (window);
  undo (window);
  bd_click (window, "D-dimer: negative");
  g_assert_false (bd_shows (window, "Enter the result"));
  bd_close_window (window);
}

/* Odds of 1:49 times 0.96/0.55 give 3.4%, and times 0.83/0.04 then just over 42.5%. */
static void
test_steps_are_told_apart (void)
{
  BdWindow *window = bd_open_window_with (PLAN);

  bd_click (window, "D-dimer: positive");
  bd_click (window, "CT: positive");
  bd_click (window, "Tree");
  g_assert_cmpuint (bd_document_selected (document_in (window), BD_LIST_TESTS), ==, 1);
  g_assert_false (bd_shows (window, "of 2 results"));
  bd_document_select (document_in (window), BD_LIST_TESTS, 0);
  bd_settle (window);
  bd_assert_shows (window, "After 1 of 2 results");
  bd_assert_shows (bd_case_page_parts (bd_window_case_page (window)).headline, "43%");
  g_assert_false (bd_shows (bd_case_page_parts (bd_window_case_page (window)).headline, "30%"));
  g_assert_false (bd_shows (window, "are independent"));
  bd_click (window, "Why?");
  bd_assert_shows (window, "are independent");
  bd_close_window (window);
}

/* The edges are 9 × 0.1/0.899 = 1.001 and 9 × 0.9/0.101 = 80.198. */
static void
test_one_pending_test (void)
{
  BdWindow *window = bd_open_window_with (
      "'pretest': 0.1, 'tests': [{'name': 'CT', 'sensitivity': 0.899, 'specificity': 0.9}]");

  bd_assert_shows (window, "80 if negative");
  bd_click (window, "CT: negative");
  g_assert_cmpint (test_in (window, 0)->result, ==, BD_NEGATIVE);
  g_assert_false (bd_shows (window, "Enter the result"));
  bd_close_window (window);
}

static void
test_plan_tab (void)
{
  BdWindow *window = bd_open_window_with (PLAN);

  g_assert_cmpstr (figure_in (window), ==, "plan");
  bd_click (window, "Formula");
  bd_click (window, "D-dimer: positive");
  undo (window);
  g_assert_cmpstr (figure_in (window), ==, "formula");
  bd_document_load (document_in (window),
                    bd_fixture_case (PAIR ("{" NINETY "}", "{" NINETY ", 'result': 'positive'}")),
                    NULL);
  g_assert_cmpstr (figure_in (window), ==, "formula");
  bd_click (window, "Not done");
  g_assert_cmpstr (figure_in (window), ==, "plan");
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/several-tests/harm", test_harm);
  g_test_add_func ("/several-tests/levels", test_levels);
  g_test_add_func ("/several-tests/repeat", test_repeat);
  g_test_add_func ("/several-tests/overlap-by-keyboard", test_overlap_by_keyboard);
  g_test_add_func ("/several-tests/overlap-errors", test_overlap_errors);
  g_test_add_func ("/several-tests/following-the-plan", test_following_the_plan);
  g_test_add_func ("/several-tests/ways-out", test_ways_out);
  g_test_add_func ("/several-tests/other-condition", test_other_condition);
  g_test_add_func ("/several-tests/same-name", test_same_name);
  g_test_add_func ("/several-tests/plan-tab", test_plan_tab);
  g_test_add_func ("/several-tests/steps-are-told-apart", test_steps_are_told_apart);
  g_test_add_func ("/several-tests/one-pending-test", test_one_pending_test);
  return g_test_run ();
}

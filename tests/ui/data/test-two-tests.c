/* Two tests, bands and the choice of case, in the real window. The sample's figures come from R. */
#include "ui/bd-driver.h"

#include "model/case/bd-differential-edits.h"
#include "support/bd-fixtures.h"
#include "ui/data/bd-data-page.h"
#include "ui/data/bd-data-view.h"

#define EDGES "Edges of the bands"
#define CASE "'title': 'Night <shift> %s', 'pretest': 0.2, 'costs': [{'ratio': 4}]"

static BdLocalData *
data_of (BdWindow *window)
{
  return bd_local_data_of (bd_window_show_page (window, BD_DATA_PAGE_NAME));
}

static const BdCase *
case_of (BdWindow *window)
{
  return bd_document_case (bd_document_of (GTK_WIDGET (window)));
}

static void
finish_reading (BdWindow *window)
{
  bd_wait_until (!bd_local_data_state (data_of (window))->reading);
  bd_settle (window);
}

static void
press (BdWindow *window, const char *name)
{
  bd_click (window, name);
  finish_reading (window);
}

static void
type_edges (BdWindow *window, const char *text)
{
  bd_type (window, EDGES, text);
  finish_reading (window);
}

static bool
can_press (BdWindow *window, const char *name)
{
  return gtk_widget_is_sensitive (bd_find (window, GTK_TYPE_BUTTON, name));
}

static BdWindow *
open_sample (void)
{
  BdWindow *window = bd_open_window_with (CASE);

  finish_reading (window);
  press (window, "Try a Made-Up Sample");
  press (window, "Use r = 4 from the Case “Night <shift> %s”");
  return window;
}

static void
compare_with (BdWindow *window, const char *column)
{
  bd_local_data_set_column (data_of (window), BD_COLUMN_COMPARE, column);
  finish_reading (window);
}

static void
test_pair (void)
{
  BdWindow *window = open_sample ();

  press (window, "Add as a Test");
  compare_with (window, "made-up quick test");
  bd_assert_shows (window, "0.772");
  bd_assert_shows (window, "0.051 to 0.191");
  bd_assert_shows (window, "“made-up score” ranks people better than “made-up quick test”.");
  /* 4 × 18 + 48, and 4 × 22 + 51 */
  bd_assert_shows (window, "toss-up: “made-up score” costs 120 against 139");
  bd_assert_shows (window, "their overlap is 2");
  press (window, "Add as Related Tests");
  g_assert_false (can_press (window, "Add as Related Tests"));

  const BdCase *inputs = case_of (window);
  g_assert_true (bd_document_is_valid (bd_document_of (GTK_WIDGET (window))));
  g_assert_cmpuint (inputs->tests->len, ==, 2);
  g_assert_cmpstr (bd_case_test (inputs, 1)->name, ==, "made-up quick test");
  g_assert_cmpfloat (bd_test_counts (bd_case_test (inputs, 1)).fp, ==, 51);
  g_assert_true (bd_case_group_of (inputs, 0) == bd_case_group_of (inputs, 1));
  bd_assert_close (bd_case_group_of (inputs, 0)->overlap, 0.02);

  bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
  g_assert_true (case_of (window)->tests->len == 1 && case_of (window)->groups->len == 0);
  bd_local_data_set_column (data_of (window), BD_COLUMN_SCORE, "made-up quick test");
  compare_with (window, "made-up score");
  bd_type (window, "Cost ratio for the cut-off", "0.01");
  bd_assert_shows (window, "made-up quick test: missed 22, false alarms 51.");
  compare_with (window, NULL);
  g_assert_false (bd_shows (window, "their overlap"));
  bd_close_window (window);
}

static void
test_bands (void)
{
  BdWindow *window = open_sample ();

  press (window, "Bands");
  type_edges (window, "10, ten");
  bd_assert_shows (window, "“ten” is not a number");
  g_assert_cmpstr (bd_text_in (window, EDGES), ==, "10, ten");
  type_edges (window, "900");
  g_assert_false (can_press (window, "Add as a Test with Levels"));
  type_edges (window, "20, 10, 900");
  g_assert_cmpstr (bd_text_in (window, EDGES), ==, "20, 10, 900");
  bd_assert_shows (window, "10 to < 20");
  bd_assert_shows (window, "208");
  bd_assert_shows (window, "nobody is in");
  press (window, "Add as a Test with Levels");
  g_assert_false (can_press (window, "Add as a Test with Levels"));

  const BdTest *test = bd_case_test (case_of (window), 0);
  g_assert_true (bd_document_is_valid (bd_document_of (GTK_WIDGET (window))));
  g_assert_true (bd_test_has_chances (test) && test->result == BD_PENDING);
  g_assert_cmpstr (bd_test_level (test, 2)->name, ==, "20 to < 900");
  bd_assert_close (bd_test_ratio (test, 2).value, (37.0 / 74) / (15.0 / 323));
  bd_close_window (window);
}

static void
test_grades (void)
{
  BdWindow *window = open_sample ();
  static const char *const grades[] = { "North", "Harbour" };

  bd_local_data_set_column (data_of (window), BD_COLUMN_BY, NULL);
  bd_local_data_set_column (data_of (window), BD_COLUMN_SCORE, "clinic");
  finish_reading (window);
  for (guint i = 0; i < G_N_ELEMENTS (grades); i++) {
    bd_local_data_mark (data_of (window), BD_COLUMN_SCORE, grades[i],
                        (BdMark){ BD_MEANING_GRADE, i + 1 });
    finish_reading (window);
  }
  bd_local_data_mark_rest (data_of (window), BD_COLUMN_SCORE, BD_MEANING_GRADE);
  finish_reading (window);
  press (window, "Bands");
  g_assert_null (bd_look_for (window, GTK_TYPE_EDITABLE, EDGES));
  press (window, "Add as a Test with Levels");
  g_assert_cmpstr (bd_test_level (bd_case_test (case_of (window), 0), 0)->name, ==, "North");
  g_assert_cmpfloat (bd_test_result (bd_case_test (case_of (window), 0), 0).sick, ==, 22);
  bd_close_window (window);
}

static void
test_which_case (void)
{
  BdWindow *window = open_sample ();

  bd_assert_shows (window, "In the case “Night <shift> %s”");
  bd_click (window, "Start a New Case with This Test");
  bd_wait_until (case_of (window)->title == NULL);
  g_assert_cmpstr (bd_case_test (case_of (window), 0)->name, ==, "made-up score ≥ 17");
  bd_assert_close (bd_case_pretest (case_of (window)).value, 74.0 / 397);
  finish_reading (window);
  g_assert_true (can_press (window, "Start a New Case with This Test"));

  BdDocument *document = bd_document_of (GTK_WIDGET (window));
  BdDifferential *both = bd_differential_copy (bd_document_differential (document));
  bd_differential_add (both, bd_fixture_case ("'condition': 'gout', 'pretest': 0.1"));
  bd_document_commit_differential (document, both, (BdFocus){ 1, .overview = true }, NULL);
  finish_reading (window);
  bd_assert_shows (window, "In the diagnosis “Gout”");
  press (window, "Use as Pre-Test Counts");
  g_assert_cmpstr (case_of (window)->condition, ==, "gout");
  bd_assert_close (bd_case_pretest (case_of (window)).value, 74.0 / 397);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/two-tests/pair", test_pair);
  g_test_add_func ("/two-tests/bands", test_bands);
  g_test_add_func ("/two-tests/grades", test_grades);
  g_test_add_func ("/two-tests/which-case", test_which_case);
  return g_test_run ();
}

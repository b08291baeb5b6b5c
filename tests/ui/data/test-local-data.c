/* The Local Data page in the real window. The sample's figures were counted apart from this code.
 */
#include "ui/bd-chooser-stand-in.h"
#include "ui/data/bd-data-driver.h"

#include "figures/data/bd-data-figures.h"
#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"
#include "text/common/bd-numeral.h"
#include "ui/case/results/bd-figure-view.h"

#define RATIO "Cost ratio for the cut-off"
#define OFFER "Use r = 4 from the Case “Gout”"

static BdWindow *
open_sample (double ratio)
{
  BdWindow *window = bd_open_window (NULL);

  finish_reading (window);
  press (window, "Try a Made-Up Sample");
  if (!isnan (ratio))
    bd_type (window, RATIO, bd_decimal (ratio).text);
  return window;
}

static void
test_cut_off (void)
{
  BdWindow *window = open_sample (1);

  bd_assert_shows (window, "none of these people is real");
  bd_assert_shows (window, "397 rows used.\n3 rows skipped");
  bd_assert_shows (window, "74 of 397");
  bd_assert_shows (window, "undercount");
  bd_assert_shows (window, "At r = 1 the cut-off with the lowest cost is made-up score ≥ 19.");
  bd_assert_shows (window, "flatters");
  gtk_range_set_value (bd_find (window, GTK_TYPE_RANGE, RATIO ", slider"), log10 (20));
  g_assert_cmpstr (bd_text_in (window, RATIO), ==, "20");
  bd_assert_shows (window, "144 false alarms");
  bd_type (window, RATIO, "");
  bd_assert_shows (window, "Youden");
  bd_type (window, "Cut-off", "18,5");
  bd_assert_shows (window, "42 found");
  bd_type (window, "Cut-off", "1,500");
  bd_assert_shows (window, "without a thousands separator");
  bd_type (window, "Cut-off", "inf");
  g_assert_false (can_press (window, "Add as a Test"));
  press (window, "Back to the Best");
  bd_assert_shows (window, "56 found");
  press (window, "Lower");
  bd_assert_shows (window, "The area is under 0.5");
  bd_close_window (window);
}

static void
test_dragging_and_keys (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = open_sample (4);
  BdFigureView *view = bd_find (window, BD_TYPE_FIGURE_VIEW, "Distribution");
  const BdBox bars = bd_drawing_find (bd_figure_view_drawing (view), BD_REGION_BARS)->box;
  graphene_point_t at;

  g_assert_true (gtk_widget_compute_point (
      GTK_WIDGET (view), GTK_WIDGET (window),
      &(graphene_point_t){ (float) bd_box_centre (bars), (float) bd_box_middle (bars) }, &at));
  bd_input (window, "mousemove %d %d mousedown 1", (int) at.x, (int) at.y);
  bd_wait_until (!isnan (state_of (window)->cutoff));
  bd_input (window, "mousemove 1 %d mouseup 1", (int) at.y);
  bd_wait_until (state_of (window)->cutoff == 0);
  bd_assert_shows (window, "323 false alarms");
  bd_input (window, "mousemove %d %d key Right Right Right Left", (int) at.x, (int) at.y);
  g_assert_cmpstr (bd_text_in (window, "Cut-off"), ==, "2");
  bd_close_window (window);
}

static void
test_into_the_case (void)
{
  BdWindow *window = open_sample (4);
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  press (window, "Use as Pre-Test Counts");
  press (window, "Groups");
  bd_assert_shows (window, "34 of 86");
  press (window, "Use Groups as Settings");
  press (window, "Add as a Test");
  g_assert_false (can_press (window, "Add as a Test"));

  const BdCase *inputs = bd_document_case (document);
  const BdTest *test = bd_case_test (inputs, 0);
  g_assert_true (bd_document_is_valid (document));
  bd_assert_close (bd_case_pretest (inputs).value, 74.0 / 397);
  g_assert_cmpstr (bd_case_setting (inputs, 2)->name, ==, "North");
  bd_assert_close (bd_case_setting (inputs, 2)->pretest, 0.11);
  g_assert_cmpuint (inputs->tests->len, ==, 1);
  g_assert_cmpstr (test->name, ==, "made-up score ≥ 17");
  g_assert_true (bd_test_counts (test).tp == 56 && bd_test_counts (test).fn == 18 &&
                 bd_test_counts (test).fp == 48 && bd_test_counts (test).tn == 275);
  g_assert_cmpint (test->result, ==, BD_PENDING);
  g_assert_cmpstr (test->source.citation, ==,
                   "Local data on 397 people. The cut-off was chosen on the same data, which "
                   "flatters the test.");

  bd_history_undo (bd_document_history (document));
  g_assert_true (bd_case_test (bd_document_case (document), 0)->form == &bd_test_form_rates);
  g_assert_cmpuint (bd_document_case (document)->settings->len, ==, 3);
  bd_close_window (window);
}

static bool
is_suggested (BdWindow *window, const char *name)
{
  return gtk_widget_has_css_class (bd_find (window, GTK_TYPE_BUTTON, name), "suggested-action");
}

static void
test_offered_ratio (gconstpointer is_taken)
{
  BdWindow *window =
      bd_open_window_with ("'condition': 'gout', 'pretest': 0.2, 'costs': [{'ratio': 4}]");
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  finish_reading (window);
  press (window, "Try a Made-Up Sample");
  bd_assert_shows (window, "Youden");
  g_assert_cmpstr (bd_text_in (window, RATIO), ==, "");
  bd_assert_shows (window, OFFER);
  g_assert_false (is_suggested (window, "Add as a Test"));
  g_assert_true (is_suggested (window, "Start a New Case with This Test"));
  if (is_taken != NULL) {
    press (window, OFFER);
    bd_assert_shows (window, "At r = 4 the cut-off with the lowest cost is made-up score ≥ 17.");
    g_assert_false (bd_shows (window, OFFER));
  }
  bd_click (window, "Start a New Case with This Test");
  bd_wait_until (bd_document_case (document)->condition == NULL);
  g_assert_cmpuint (bd_document_case (document)->costs->len, ==, is_taken != NULL);

  finish_reading (window);
  bd_type (window, RATIO, "9");
  g_assert_false (bd_shows (window, "from the Case"));
  g_assert_true (is_suggested (window, "Add as a Test"));
  bd_close_window (window);
}

static void
test_kinds_of_test_and_export (void)
{
  BdWindow *window = open_sample (4);
  g_autoptr (GFile) file = scratch_file ("curve.pdf", "");

  pick (window, "Test column", "made-up quick test");
  bd_assert_shows (window, "Found: 52. Missed: 22. False alarms: 52. Cleared: 274.");
  g_assert_null (bd_look_for (window, GTK_TYPE_EDITABLE, RATIO));
  pick (window, "Test column", "made-up risk");
  gtk_check_button_set_active (bd_find (window, GTK_TYPE_CHECK_BUTTON, NULL), TRUE);
  finish_reading (window);
  /* (74 − 326 / 4) / 400 */
  bd_assert_shows (window, "against −0.018");
  press (window, "Copy Figure");
  bd_assert_shows (window, "Copied as a picture");
  press (window, "Export Figure");

  pick (window, "Test column", "None");
  bd_chooser_pick (file);

  g_autoptr (GBytes) pdf = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autofree char *text = bd_pdf_text (pdf, "-layout");
  bd_assert_contains (text, "Treat all");
  bd_close_window (window);
}

static void
test_questions_and_errors (void)
{
  BdWindow *window = bd_open_window (NULL);

  open_text (window, "ward.CSV",
             "Ward list\nstate;x;y\nM\xe9ni\xe8re;1,5;lost\nwell;0,5;2\nwell;0,7;3\n");
  bd_assert_shows (window, "not text in the chosen encoding");
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Read Again"));
  pick (window, "Encoding", "UTF-16");
  bd_assert_shows (window, "Choose the encoding");
  pick (window, "Encoding", "UTF-8");
  press (window, "Read as Windows-1252");
  bd_assert_shows (window, "3 columns, separated by semicolons. 1 title line skipped.");
  pick (window, "Truth column", "state");
  bd_assert_shows (window, "Not marked yet: “Ménière”, “well”");
  pick (window, "Meaning of “Ménière” in “state”", "Has it");
  bd_assert_shows (window, "1 of 3 has the condition");
  pick (window, "Test column", "y");
  bd_assert_shows (window, "Not marked yet: “lost”");
  g_assert_false (bd_shows (window, "1 of 3"));
  pick (window, "Test column", "x");
  bd_assert_shows (window, "x ≥ 1.5");
  open_text (window, "book.xlsx", "PK\3\4 and so on");
  bd_assert_shows (window, "damaged or incomplete");
  bd_close_window (window);
}

static void
test_many_columns_and_groups (void)
{
  BdWindow *window = bd_open_window (NULL);
  g_autoptr (GString) text = g_string_new ("ill");

  for (int column = 1; column < 2000; column++)
    g_string_append_printf (text, ",c%d", column);
  for (int row = 0; row < 21; row++) {
    g_string_append_printf (text, "\n%d", row % 2);
    for (int column = 1; column < 2000; column++)
      g_string_append_printf (text, ",%d", row);
  }
  open_text (window, "wide.csv", text->str);
  bd_assert_shows (window, "2,000 columns");
  pick (window, "Truth column", "ill");
  press (window, "Split into Groups");
  pick (window, "Group by", "c1999");
  bd_assert_shows (window, "at most 20 settings");
  g_assert_false (can_press (window, "Use Groups as Settings"));
  bd_close_window (window);
}

static void
drop (BdWindow *window, GFile *file)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DROP_TARGET (controller))
      g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &taken);
  }
  g_assert_true (taken);
}

static void
test_dropping (void)
{
  BdWindow *window = open_sample (NAN);
  g_autoptr (GFile) table = scratch_file ("export.dat", "a\tb\n1\t2\n");
  g_autoptr (GFile) saved = scratch_file ("a.bayesdecide", "{\"format\": 1, \"pretest\": 0.2}");

  drop (window, table);
  finish_reading (window);
  bd_assert_shows (window, "separated by tabs");
  g_assert_false (bd_shows (window, "Made up"));
  drop (window, saved);
  g_assert_true (bd_window_is_on_page (window, "case"));
  bd_close_window (window);
}

/* A result arrives only from the main loop, so each of these comes in the middle of a reading. */
static void
test_interrupted_readings (void)
{
  BdWindow *window = open_sample (NAN);
  g_autoptr (GFile) file = scratch_file ("other.csv", "a\n1\n");

  start_picking (window, "Truth column", "patient");
  g_assert_false (can_press (window, "Add as a Test"));
  g_assert_false (can_press (window, "Use as Pre-Test Counts"));
  pick (window, "Truth column", "condition");
  bd_assert_shows (window, "74 of 397");

  bd_application_open_file (bd_driver_application (), window, file);
  press (window, "Cancel");
  bd_assert_shows (window, "Reading was cancelled");
  press (window, "Read Again");
  bd_assert_shows (window, "One column.");

  gpointer data = bd_local_data_of (bd_window_show_page (window, BD_DATA_PAGE_NAME));
  g_object_add_weak_pointer (data, &data);
  start_picking (window, "Truth column", "a");
  bd_close_window (window);
  g_assert_null (data);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/local-data/dragging-and-keys", test_dragging_and_keys);
  g_test_add_func ("/local-data/interrupted-readings", test_interrupted_readings);
  g_test_add_func ("/local-data/cut-off", test_cut_off);
  g_test_add_func ("/local-data/into-the-case", test_into_the_case);
  g_test_add_data_func ("/local-data/offered-ratio", NULL, test_offered_ratio);
  g_test_add_data_func ("/local-data/taken-ratio", "taken", test_offered_ratio);
  g_test_add_func ("/local-data/kinds-of-test-and-export", test_kinds_of_test_and_export);
  g_test_add_func ("/local-data/questions-and-errors", test_questions_and_errors);
  g_test_add_func ("/local-data/many-columns-and-groups", test_many_columns_and_groups);
  g_test_add_func ("/local-data/dropping", test_dropping);
  return g_test_run ();
}

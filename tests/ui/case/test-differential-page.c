/* A differential in the real window. Its figures are made up, and worked out by hand:
 * 20% with a likelihood ratio of 9 against 30% and 50% gives 1.8, 0.3 and 0.5 out of 2.6. */
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"

#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"
#include "ui/case/differential/bd-diagnosis-bar.h"
#include "ui/case/differential/bd-overview-page.h"
#include "ui/case/judge/bd-judge.h"
#include "ui/case/results/bd-decision-panel.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/case/results/bd-headline.h"
#include "ui/teaching/bd-guide.h"

#define ALPHA                                                                                      \
  "'condition': 'Alpha', 'pretest': 0.2, 'costs': [{'ratio': 4}], 'tests': [{'sensitivity': 0.9, " \
  "'specificity': 0.9, 'result': 'positive'}]"
#define TWO "'title': 'Cough', 'diagnoses': [{" ALPHA "}, {'condition': 'Beta', 'pretest': 0.3}]"
#define BETA_PRETEST "Pre-test probability: Beta"

static BdDocument *
document_in (BdWindow *window)
{
  return bd_document_of (GTK_WIDGET (window));
}

static const BdDifferential *
inputs_in (BdWindow *window)
{
  return bd_document_differential (document_in (window));
}

static void
load (BdWindow *window, const char *members)
{
  bd_history_load (bd_document_history (document_in (window)), bd_fixture_differential (members),
                   NULL);
  bd_settle (window);
}

static BdWindow *
open_differential (const char *members)
{
  BdWindow *window = bd_open_window (NULL);

  load (window, members);
  return window;
}

static void
run (BdWindow *window, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  bd_settle (window);
}

static void
click (BdWindow *window, const char *name)
{
  bd_click (window, name);
  bd_settle (window);
}

static void
choose (BdWindow *window, const char *menu, const char *action)
{
  bd_choose (window, menu, action, NULL);
  bd_settle (window);
}

static bool
has_cursor (BdWindow *window, const char *name)
{
  return gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)),
                                 bd_find (window, GTK_TYPE_ENTRY, name));
}

static bool
lacks_figure (BdWindow *window)
{
  return bd_look_for (window, BD_TYPE_FIGURE_VIEW, NULL) == NULL;
}

static void
test_adding_and_removing (void)
{
  BdWindow *window = bd_open_window_with (ALPHA);
  GtkWidget *page = GTK_WIDGET (bd_window_case_page (window));

  g_assert_null (gtk_widget_get_prev_sibling (page));
  run (window, "win.overview");
  g_assert_true (gtk_widget_get_mapped (page));
  run (window, "win.add-diagnosis");
  g_assert_true (has_cursor (window, "Diagnosis 2"));
  bd_assert_shows (window, "Once each diagnosis has a probability");
  bd_type (window, "Diagnosis 2", "Beta");
  bd_type (window, BETA_PRETEST, "30");
  bd_assert_shows (window, "Likeliest: Alpha (69%)");
  bd_assert_shows (window, "Not to be missed: Alpha (69%) · Act");
  bd_assert_shows (window, "50%");

  choose (window, "More: Beta", "diagnosis.up");
  g_assert_cmpstr (bd_text_in (window, "Diagnosis 1"), ==, "Beta");
  g_assert_cmpstr (bd_text_in (window, BETA_PRETEST), ==, "30");
  choose (window, "More: Beta", "diagnosis.remove");
  g_assert_true (inputs_in (window)->is_plain_case);
  g_assert_null (bd_look_for (window, BD_TYPE_DIAGNOSIS_BAR, NULL));
  g_assert_true (has_cursor (window, "Pre-test probability"));
  run (window, "win.undo");
  bd_assert_shows (window, "Likeliest: Alpha (69%)");

  for (int i = 0; i < BD_MAX_DIAGNOSES; i++)
    run (window, "win.add-diagnosis");
  g_assert_cmpuint (inputs_in (window)->count, ==, BD_MAX_DIAGNOSES);
  bd_close_window (window);
}

static void
test_from_a_blank_case (void)
{
  BdWindow *window = bd_open_window (NULL);

  run (window, "win.add-diagnosis");
  bd_type (window, "Pre-test probability: Diagnosis 1", "10");
  bd_type (window, "Pre-test probability: Diagnosis 2", "60");
  bd_assert_shows (window, "Likeliest: Diagnosis 2 (60%)");
  bd_close_window (window);
}

static void
test_typing (void)
{
  BdWindow *window = open_differential (TWO);

  bd_type (window, BETA_PRETEST, "3x");
  g_assert_true (lacks_figure (window));
  g_assert_false (bd_shows (window, "Likeliest"));
  bd_type (window, "Pre-test probability: Alpha", "10");
  g_assert_cmpstr (bd_text_in (window, BETA_PRETEST), ==, "3x");
  bd_type (window, BETA_PRETEST, "20-40");
  bd_assert_shows (window, "Press Enter to use this range.");
  g_signal_emit_by_name (bd_find (window, GTK_TYPE_ENTRY, BETA_PRETEST), "activate");
  bd_settle (window);
  g_assert_true (bd_pretest_is_range (&inputs_in (window)->diagnoses[1]->pretest));
  g_assert_false (lacks_figure (window));
  click (window, BETA_PRETEST);
  g_assert_cmpstr (bd_text_in (window, "Condition"), ==, "Beta");
  bd_close_window (window);
}

static void
test_scaling (void)
{
  BdWindow *window = open_differential (TWO);

  load (window, "'diagnoses': [{'condition': 'Alpha', 'pretest': 0.9}, {'pretest': 0.6}]");
  bd_assert_shows (window, "add up to 150%");
  g_assert_null (bd_look_for (window, BD_TYPE_FIGURE_VIEW, NULL));
  click (window, "Scale to 100%");
  bd_assert_shows (window, "Likeliest: Alpha (60%)");
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability: Alpha"), ==, "90");
  click (window, "Stop Scaling");
  g_assert_true (lacks_figure (window));

  choose (window, "More: Alpha", "diagnosis.open");
  bd_assert_shows (window, "add up to 150%");
  click (window, "Scale to 100%");
  bd_assert_shows (window, "60%");
  run (window, "win.undo");
  g_assert_false (bd_document_is_valid (document_in (window)));
  run (window, "win.overview");
  gtk_switch_set_active (bd_find (window, GTK_TYPE_SWITCH, NULL), FALSE);
  bd_assert_shows (window, "Likeliest: Alpha (90%)");
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Scale to 100%"));
  bd_close_window (window);
}

static void
test_a_row_is_a_case (void)
{
  BdWindow *window = open_differential (TWO);

  choose (window, "More: Beta", "diagnosis.open");
  bd_assert_shows (window, "Starts from 12%");
  gtk_drop_down_set_selected (bd_find (window, GTK_TYPE_DROP_DOWN, "Diagnosis"), 0);
  bd_settle (window);
  bd_assert_shows (bd_find (window, BD_TYPE_HEADLINE, NULL), "69%");
  g_assert_true (bd_is_in_sight (bd_find (window, BD_TYPE_HEADLINE, NULL)));
  g_assert_true (bd_is_in_sight (bd_find (window, BD_TYPE_DECISION_PANEL, NULL)));

  bd_type (window, "Sensitivity", "80");
  click (window, "All Diagnoses");
  g_assert_nonnull (bd_find (window, BD_TYPE_OVERVIEW_PAGE, NULL));
  run (window, "win.undo");
  g_assert_cmpstr (bd_text_in (window, "Sensitivity"), ==, "90");
  bd_close_window (window);
}

static void
test_long_numbers_show_whole (void)
{
  BdWindow *window = open_differential (TWO);

  bd_type (window, BETA_PRETEST, "0.00001");
  bd_settle (window);

  GtkWidget *text =
      GTK_WIDGET (gtk_editable_get_delegate (bd_find (window, GTK_TYPE_ENTRY, BETA_PRETEST)));
  g_autoptr (GObject) layout = G_OBJECT (gtk_widget_create_pango_layout (text, "0.00001"));
  int width;

  pango_layout_get_pixel_size (PANGO_LAYOUT (layout), &width, NULL);
  g_assert_cmpint (gtk_widget_get_width (text), >=, width);
  bd_close_window (window);
}

static void
test_nothing_carries_over (void)
{
  BdWindow *window = open_differential (TWO);

  run (window, "win.guide");
  choose (window, "More: Beta", "diagnosis.open");
  g_assert_null (bd_look_for (window, BD_TYPE_GUIDE, NULL));
  run (window, "win.guide");
  gtk_widget_activate_action (GTK_WIDGET (bd_window_case_page (window)), "case.judge", NULL);
  g_assert_cmpuint (inputs_in (window)->diagnoses[1]->costs->len, ==, 0);
  bd_find (window, BD_TYPE_JUDGE, NULL);
  gtk_drop_down_set_selected (bd_find (window, GTK_TYPE_DROP_DOWN, "Diagnosis"), 0);
  bd_settle (window);
  g_assert_null (bd_look_for (window, BD_TYPE_JUDGE, NULL));
  g_assert_null (bd_look_for (window, BD_TYPE_GUIDE, NULL));
  g_assert_cmpstr (bd_text_in (window, "Condition"), ==, "Alpha");
  g_assert_cmpuint (inputs_in (window)->diagnoses[1]->costs->len, ==, 0);
  bd_close_window (window);
}

static void
test_keys_and_pointer (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = open_differential (TWO);
  BdFigureView *view = bd_find (window, BD_TYPE_FIGURE_VIEW, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (view));
  bd_input (window, "key Down Return");
  bd_wait_until (!bd_document_shows_overview (document_in (window)));
  g_assert_cmpstr (bd_text_in (window, "Condition"), ==, "Beta");
  bd_input (window, "key alt+Left");
  bd_wait_until (bd_document_shows_overview (document_in (window)));
  bd_settle (window);

  const BdBox row = bd_drawing_find (bd_figure_view_drawing (view), 0)->box;
  const graphene_point_t corner = bd_part_in_sight (view).origin;
  bd_input (window, "mousemove %d %d click 1", (int) (corner.x + row.x + row.width / 2),
            (int) (corner.y + row.y + row.height / 2));
  bd_wait_until (!bd_document_shows_overview (document_in (window)));
  g_assert_cmpstr (bd_text_in (window, "Condition"), ==, "Alpha");
  bd_close_window (window);
}

static GBytes *
write_with (BdWindow *window, const char *action, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  run (window, action);
  g_assert_true (g_str_has_prefix (bd_chooser_suggested_name (), "Cough"));
  bd_chooser_pick (file);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_saving_and_exports (void)
{
  BdWindow *window = open_differential (TWO);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  for (int i = 0; i < 2; i++) {
    g_auto (GValue) copied = G_VALUE_INIT;
    g_autoptr (GBytes) pdf = write_with (window, i ? "export.figure" : "export.report", "a.pdf");
    g_autofree char *text = bd_pdf_text (pdf, "-layout");

    bd_assert_contains (text, "Something else");
    run (window, i ? "export.copy-text" : "export.copy-note");
    gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                    g_value_init (&copied, G_TYPE_STRING), NULL);
    bd_assert_contains (g_value_get_string (&copied), "Beta");
  }
  run (window, "export.gauge");
  g_assert_false (bd_chooser_is_open ());

  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (bd_find (window, GTK_TYPE_TEXT_VIEW, "Notes")), "Since May", -1);
  g_autoptr (GBytes) saved = write_with (window, "win.save", "cough.bayesdecide");
  const char *file = g_bytes_get_data (saved, NULL);
  bd_assert_contains (file, "Since May");
  bd_assert_contains (file, "\"differential\"");
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/differential-page/adding-and-removing", test_adding_and_removing);
  g_test_add_func ("/differential-page/from-a-blank-case", test_from_a_blank_case);
  g_test_add_func ("/differential-page/typing", test_typing);
  g_test_add_func ("/differential-page/scaling", test_scaling);
  g_test_add_func ("/differential-page/a-row-is-a-case", test_a_row_is_a_case);
  g_test_add_func ("/differential-page/long-numbers-show-whole", test_long_numbers_show_whole);
  g_test_add_func ("/differential-page/nothing-carries-over", test_nothing_carries_over);
  g_test_add_func ("/differential-page/keys-and-pointer", test_keys_and_pointer);
  g_test_add_func ("/differential-page/saving-and-exports", test_saving_and_exports);
  return g_test_run ();
}

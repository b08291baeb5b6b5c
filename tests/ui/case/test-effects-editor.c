/* Benefits and harms in the window. The figures are made up. */
#include "ui/bd-driver.h"

#include "model/case/bd-edits.h"
#include "model/case/bd-effect-edits.h"
#include "support/bd-fixtures.h"
#include "ui/case/bd-view.h"

#define CITED(harms)                                                                               \
  "'pretest': 0.6, 'costs': [{'benefits': [{'outcome': 'pain', 'nnt': 6}], 'harms': [" harms       \
  "], 'effects_source': {'citation': 'Made up'}}]"

static const BdCost *
cost_in (BdWindow *window)
{
  return bd_selected_effects (bd_document_of (GTK_WIDGET (window)));
}

static void
test_from_an_nnt (void)
{
  BdWindow *window = bd_open_window_with ("'pretest': 0.6");

  bd_click (window, "Help Me Judge");
  bd_click (window, "I Have an NNT and an NNH");
  g_assert_cmpuint (bd_document_case (bd_document_of (GTK_WIDGET (window)))->costs->len, ==, 1);
  bd_assert_shows (window, "Among people who have the condition");
  bd_type (window, "Number needed to treat", "6");
  bd_type (window, "Number needed to harm", "0.5");
  bd_assert_shows (window, "it must be 1 or more");
  bd_type (window, "Number needed to harm", "14");
  bd_click (window, "Why?");
  bd_assert_shows (window, "p* is 43%");
  bd_assert_shows (window, "counted as equally bad");

  bd_type (window, "How bad it is", "2");
  bd_click (window, "Range");
  bd_type (window, "How bad it is, at least", "0.5");
  bd_assert_close (bd_cost_ratio (cost_in (window)).low, 1.0 / 6);
  bd_assert_close (bd_cost_ratio (cost_in (window)).high, 11.0 / 3);
  bd_close_window (window);
}

static void
test_nnt_by_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("two-tests");

  bd_edit_remove (bd_document_of (GTK_WIDGET (window)), BD_LIST_COSTS, 0);
  bd_click (window, "Help Me Judge");
  bd_click (window, "I Have an NNT and an NNH");
  bd_wait_until (bd_is_in_sight (bd_find (window, GTK_TYPE_ENTRY, "Number needed to treat")));
  bd_input (window, "mousemove 500 20 key 8 Return 2 4");
  g_assert_cmpstr (bd_text_in (window, "Number needed to treat"), ==, "8");
  g_assert_cmpstr (bd_text_in (window, "Number needed to harm"), ==, "24");
  /* (1/8 − 1/24) / (1/24) */
  bd_assert_close (bd_cost_ratio (cost_in (window)).low, 2);
  bd_close_window (window);
}

static void
test_adding_and_removing (void)
{
  BdWindow *window = bd_open_window_with (CITED ("{'risk_without': 0.1, 'risk_with': 0.15}"));

  gtk_drop_down_set_selected (bd_find (window, GTK_TYPE_DROP_DOWN, "Measure of the effect"),
                              BD_EFFECT_RELATIVE_RISK);
  bd_settle (window);
  g_assert_cmpstr (bd_text_in (window, "Relative risk"), ==, "1.5");
  bd_assert_shows (window, "Source: Made up");
  g_assert_false (bd_shows (window, "count twice"));

  bd_click (window, "Add Benefit");
  bd_assert_shows (window, "count twice");
  bd_assert_shows (window, "Changed from the figures in: Made up");
  g_assert_cmpstr (bd_text_in (window, "Relative risk"), ==, "1.5");
  bd_click (window, "Remove Benefit");
  bd_click (window, "Remove Harm");
  g_assert_cmpuint (cost_in (window)->effects->len, ==, 1);
  bd_assert_shows (window, "Still open: harms unknown");
  bd_close_window (window);
}

static void
test_figures_survive (void)
{
  BdWindow *window = bd_open_window_with (CITED (""));
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  g_assert_false (bd_edit_slide_ratio (document, 3, true, NULL));
  bd_click (window, "Help Me Judge");
  bd_assert_shows (window, "Trade-offs");
  bd_click (window, "I Have an NNT and an NNH");
  g_assert_cmpuint (bd_document_case (document)->costs->len, ==, 1);
  g_assert_cmpstr (bd_text_in (window, "Number needed to treat"), ==, "6");
  g_assert_false (cost_in (window)->source.adapted);
  bd_close_window (window);
}

static void
test_nnt_alone (void)
{
  BdWindow *window = bd_open_window_with ("'pretest': 0.2");

  bd_click (window, "Help Me Judge");
  bd_click (window, "I Have an NNT and an NNH");
  bd_type (window, "Number needed to treat", "8");
  bd_click (window, "Help Me Judge");
  bd_assert_shows (window, "at least 4 times as bad");
  bd_click (window, "Yes");
  g_assert_null (cost_in (window));
  bd_assert_shows (window, "Acting has the lower expected cost");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  bd_settle (window);
  bd_click (window, "I Have an NNT and an NNH");
  g_assert_cmpstr (bd_text_in (window, "Number needed to treat"), ==, "8");

  /* Figures that give r are not to be replaced by a click. */
  bd_type (window, "Number needed to harm", "24");
  bd_click (window, "Help Me Judge");
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Unsure"));
  g_assert_cmpstr (bd_text_in (window, "Number needed to harm"), ==, "24");
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/effects-editor/from-an-nnt", test_from_an_nnt);
  g_test_add_func ("/effects-editor/nnt-by-keyboard", test_nnt_by_keyboard);
  g_test_add_func ("/effects-editor/adding-and-removing", test_adding_and_removing);
  g_test_add_func ("/effects-editor/figures-survive", test_figures_survive);
  g_test_add_func ("/effects-editor/nnt-alone", test_nnt_alone);
  return g_test_run ();
}

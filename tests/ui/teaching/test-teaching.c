/* Settings, the five steps and the glossary, in the real window. The figures are Tiemens's. */
#include "ui/bd-driver.h"

#include "ui/case/results/bd-figure-view.h"
#include "ui/case/results/bd-gauge-view.h"
#include "ui/common/bd-toolbar.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/bd-glossary-window.h"
#include "ui/teaching/bd-guide.h"

#define DEPRESSION "depression-general-practice"

static const BdCase *
case_of (BdWindow *window)
{
  return bd_document_case (bd_document_of (GTK_WIDGET (window)));
}

static GtkWidget *
first_of (gpointer top, GType type)
{
  GtkWidget *widget = top;

  while (widget != NULL && !G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    widget = bd_widget_next (widget, top);
  return widget;
}

static graphene_rect_t
bounds_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

static bool
is_in_sight (GtkWidget *widget)
{
  const graphene_rect_t bounds = bounds_of (widget);

  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above)) {
    const graphene_rect_t frame = bounds_of (above);

    if ((GTK_IS_VIEWPORT (above) || GTK_IS_WINDOW (above)) &&
        !graphene_rect_contains_rect (&frame, &bounds))
      return false;
  }
  return true;
}

static void
test_edit_settings (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Edit Settings"));
  bd_click (window, "By Setting");
  bd_assert_shows (window, "18%");
  bd_assert_shows (window, "67%");
  bd_assert_shows (window, "same sensitivity and specificity");
  bd_click (window, "Log Axis");
  bd_assert_shows (window, "Prevalence (log scale)");
  bd_assert_shows (window, "Probability (log scale)");

  bd_click (window, "Edit Settings");
  bd_click (window, "Add a Setting");
  bd_type (window, "Setting name", "Ward");
  bd_type (window, "Prevalence", "50");
  bd_assert_shows (window, "81%");
  bd_choose (window, "More for this setting", "item.raise", NULL);
  g_assert_cmpstr (bd_case_setting (case_of (window), 2)->name, ==, "Ward");
  bd_click (window, "Use for This Case");
  bd_choose (window, "More for this setting", "item.remove", NULL);
  g_assert_cmpuint (case_of (window)->settings->len, ==, 3);
  bd_assert_shows (window, "This case");
  bd_click (window, "Done");
  g_assert_cmpstr (bd_text_in (window, "Setting"), ==, "Ward");
  g_assert_cmpfloat (bd_case_pretest (case_of (window)).value, ==, 0.5);
  bd_close_window (window);
}

static void
test_longer_words_wrap (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  GtkWidget *toolbar = first_of (window, BD_TYPE_TOOLBAR);

  bd_click (window, "By Setting");
  for (GtkWidget *widget = toolbar; widget != NULL; widget = bd_widget_next (widget, toolbar))
    if (GTK_IS_LABEL (widget)) {
      const char *text = gtk_label_get_text (GTK_LABEL (widget));
      g_autofree char *longer =
          g_strdup_printf ("%s%.*s", text, (int) strlen (text) * 3 / 10 + 1, "nnnnnnnn");

      gtk_label_set_text (GTK_LABEL (widget), longer);
    }
  bd_settle (window);
  for (GtkWidget *widget = toolbar; widget != NULL; widget = bd_widget_next (widget, toolbar))
    if (GTK_IS_BUTTON (widget) && gtk_widget_get_mapped (widget))
      g_assert_true (is_in_sight (widget));
  g_assert_true (is_in_sight (first_of (window, BD_TYPE_GAUGE_VIEW)));
  bd_close_window (window);
}

static void
test_five_steps_by_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.guide", NULL);
  bd_assert_shows (window, "Step 1 of 5");
  bd_input (window, "mousemove 500 20 key t b Return g p alt+Right 1 1 alt+Right "
                    "c t Return 8 3 Return 8 0 alt+Right");
  g_assert_cmpstr (case_of (window)->condition, ==, "tb");
  g_assert_cmpstr (bd_case_test (case_of (window), 0)->name, ==, "ct");
  g_assert_cmpstr (case_of (window)->setting, ==, "gp");
  bd_assert_shows (window, "91 of the 269");
  g_assert_true (BD_IS_FIGURE_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));
  bd_input (window, "key alt+Right alt+Right alt+Left alt+Right");
  bd_assert_shows (window, "After the five steps");
  GtkAccessible *gauge = GTK_ACCESSIBLE (first_of (window, BD_TYPE_GAUGE_VIEW));
  g_assert_true (gtk_test_accessible_has_relation (gauge, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY));
  g_assert_true (BD_IS_GAUGE_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));
  bd_input (window, "key Escape");
  g_assert_null (first_of (window, BD_TYPE_GUIDE));
  g_assert_false (gtk_test_accessible_has_relation (gauge, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY));
  bd_close_window (window);
}

static void
walk (BdWindow *window)
{
  bd_click (window, "Five Steps");
  for (int step = 1; step <= 6; step++) {
    GtkWidget *lit = gtk_window_get_focus (GTK_WINDOW (window));

    bd_settle (window);
    bd_wait_until (is_in_sight (lit));
    g_assert_true (is_in_sight (first_of (window, BD_TYPE_GUIDE)));
    while (lit != NULL && !gtk_widget_has_css_class (lit, "guided"))
      lit = gtk_widget_get_parent (lit);
    g_assert_true (lit != NULL || case_of (window)->tests->len == 0);
    bd_click (window, step < 6 ? "Next" : "Finish");
  }
  for (GtkWidget *widget = GTK_WIDGET (window); widget != NULL;
       widget = bd_widget_next (widget, GTK_WIDGET (window)))
    g_assert_false (gtk_widget_has_css_class (widget, "guided") || BD_IS_GUIDE (widget));
}

static void
test_five_steps_in_any_case (void)
{
  static const char *const examples[] = { "two-tests", "bacteriuria", "money-and-judgement" };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    BdWindow *window = bd_open_window (examples[i]);

    walk (window);
    bd_click (window, "Five Steps");
    gtk_window_set_default_size (GTK_WINDOW (window), 600, 768);
    bd_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 600);
    bd_settle (window);
    g_assert_true (gtk_widget_is_sensitive (bd_find (window, GTK_TYPE_BUTTON, "Next")));
    walk (window);
    bd_click (window, "Five Steps");
    bd_close_window (window);
  }
}

/* 80 of the 100 with the condition, and 90 of the 900 without it, have the high level. */
static void
test_five_steps_show_the_tree_of_levels (void)
{
  BdWindow *window =
      bd_open_window_with ("'pretest': 0.1, 'tests': [{'result': 'high', 'levels': [{'name': "
                           "'low', 'with': 1, 'without': 6}, {'name': 'middle', 'with': 1, "
                           "'without': 3}, {'name': 'high', 'with': 8, 'without': 1}]}]");

  bd_click (window, "Five Steps");
  for (int step = 1; step < 4; step++)
    bd_click (window, "Next");
  bd_assert_shows (window, "The tree divides");
  bd_assert_shows (window, "900");
  bd_close_window (window);
}

static void
test_glossary (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_click (window, "Glossary");

  GtkWidget *glossary = bd_find_window (BD_TYPE_GLOSSARY_WINDOW);
  GtkEditable *search = GTK_EDITABLE (first_of (glossary, GTK_TYPE_SEARCH_ENTRY));
  gtk_editable_set_text (search, "r*");
  bd_assert_shows (glossary, "r* is 1.9");
  g_assert_false (bd_shows (glossary, "Robust"));
  bd_type (window, "Pre-test probability", "5");
  bd_assert_shows (glossary, "r* is 4.6");
  bd_type (window, "Pre-test probability", "5x");
  g_assert_false (bd_shows (glossary, "r* is"));
  gtk_editable_set_text (search, "base rate");
  bd_assert_shows (glossary, "Pre-test probability");
  gtk_editable_set_text (search, "zzz");
  bd_assert_shows (glossary, "No term matches");
  bd_close_window (glossary);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/teaching/edit-settings", test_edit_settings);
  g_test_add_func ("/teaching/longer-words-wrap", test_longer_words_wrap);
  g_test_add_func ("/teaching/five-steps-by-keyboard", test_five_steps_by_keyboard);
  g_test_add_func ("/teaching/glossary", test_glossary);
  g_test_add_func ("/teaching/five-steps-in-any-case", test_five_steps_in_any_case);
  g_test_add_func ("/teaching/five-steps-show-the-tree-of-levels",
                   test_five_steps_show_the_tree_of_levels);
  return g_test_run ();
}

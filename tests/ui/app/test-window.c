/* The main job, in the real window. The figures are Tiemens's and Nixon's. */
#include "ui/bd-driver.h"

#include "ui/case/judge/bd-implied-window.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/case/results/bd-gauge-view.h"
#include "ui/case/results/bd-headline.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-data-page.h"

#define DEPRESSION "depression-general-practice"

static const BdAssessment *
assessment_of (BdWindow *window)
{
  g_assert_true (bd_document_is_valid (bd_document_of (GTK_WIDGET (window))));
  return bd_document_assessment (bd_document_of (GTK_WIDGET (window)));
}

static void
test_first_start (void)
{
  static const char *const texts[] = {
    "91", "19", "178", "712", "34%", "97%", "A negative result would have given 2.6%", "r* = 1.9"
  };
  BdWindow *window = bd_open_window (DEPRESSION);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    bd_assert_shows (window, texts[i]);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, 768);
  bd_type (window, "Pre-test probability", "5");
  bd_assert_shows (window, "42 of the 232 who test positive have depression: 18%");
  bd_assert_shows (window, "190");
  bd_close_window (window);
}

static bool
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_TEXT (widget) || GTK_IS_EXPANDER (widget) ||
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_SLIDER;
}

/* Without the window's own buttons, which differ between desktops. */
static guint
count_controls (GtkWidget *top)
{
  guint count = 0;

  for (GtkWidget *widget = top; widget != NULL; widget = bd_widget_next (widget, top))
    count += gtk_widget_get_mapped (widget) && is_control (widget) &&
             gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL;
  return count;
}

/* A new feature adds nothing to the first screen until it is used. */
static void
test_first_screen_gains_no_control (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  g_assert_cmpuint (count_controls (GTK_WIDGET (window)), ==, 42);
  bd_close_window (window);
}

static void
test_why_opens_the_whole_verdict (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Why?"));
  bd_close_window (window);

  window = bd_open_window ("pulmonary-embolism");
  bd_assert_shows (window,
                   "D-dimer first; if positive, CT pulmonary angiography next; if negative, wait.");
  g_assert_false (bd_shows (window, "This is the best plan"));
  g_assert_true (gtk_widget_grab_focus (bd_find (window, GTK_TYPE_BUTTON, "Why?")));
  bd_click (window, "Why?");
  bd_assert_shows (window, "This is the best plan");
  bd_click (window, "Why?");
  g_assert_false (bd_shows (window, "This is the best plan"));
  bd_close_window (window);
}

static void
test_three_numbers_by_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (NULL);
  bd_input (window, "mousemove 500 20 key 1 1 Return 8 3 Return 8 0");
  bd_assert_shows (window, "91 of the 269");
  bd_close_window (window);
}

static void
test_wrong_field (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Cost ratio", "3");
  bd_type (window, "Cost ratio", "3:");
  bd_type (window, "Sensitivity", "120");
  bd_click (window, "Negative");
  g_assert_cmpstr (bd_text_in (window, "Sensitivity"), ==, "120");
  bd_assert_shows (window, "from 0% to 100%");
  bd_assert_shows (window, "out of date");

  bd_type (window, "Sensitivity", "0.83");
  g_assert_false (bd_document_is_valid (bd_document_of (GTK_WIDGET (window))));
  bd_type (window, "Cost ratio", "");
  bd_click (window, "Did you mean 83%?");
  bd_assert_shows (window, "2.6%");
  g_assert_cmpint (assessment_of (window)->verdict, ==, BD_VERDICT_NONE);

  bd_type (window, "Pre-test probability", "1 in 1,000");
  bd_assert_shows (window, "Read as 0.1%");
  bd_close_window (window);
}

static void
test_enter_leaves_a_name (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (DEPRESSION);

  bd_click (window, "Add a Test or Sign");
  bd_input (window, "mousemove 500 20 key c t Return 6 0 Return 9 5");
  g_assert_cmpstr (bd_case_test (bd_document_case (bd_document_of (GTK_WIDGET (window))), 1)->name,
                   ==, "ct");
  g_assert_cmpstr (bd_text_in (window, "Sensitivity"), ==, "60");
  g_assert_cmpstr (bd_text_in (window, "Specificity"), ==, "95");
  /* Nobody gave it a result, so the probability stays at 91 of 269. */
  g_assert_cmpuint (assessment_of (window)->n_finished, ==, 1);
  bd_assert_shows (window, "34%");
  bd_close_window (window);
}

static void
test_hidden_text_holds_nothing_back (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_click (window, "Not done");
  bd_type (window, BD_HARM_QUESTION, "some");
  bd_click (window, "Positive");
  bd_assert_shows (window, "after a positive BDI-II");
  bd_close_window (window);
}

static void
test_text_stays_text (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Condition", "<b>%s & %n");
  bd_assert_shows (window, "probability of <b>%s & %n after");
  bd_close_window (window);
}

/* Where @ratio is on the screen, on an axis from 1/10 to 100. */
static graphene_point_t
gauge_point (BdWindow *window, double ratio)
{
  BdFigureView *view =
      bd_find (bd_find (window, BD_TYPE_GAUGE_VIEW, "Decision gauge"), BD_TYPE_FIGURE_VIEW, NULL);
  const BdBox track = bd_drawing_find (bd_figure_view_drawing (view), 0)->box;
  graphene_point_t point = { (float) (track.x + track.width * (log10 (ratio) + 1) / 3),
                             (float) bd_box_middle (track) };
  double x;
  double y;

  g_assert_true (gtk_widget_compute_point (GTK_WIDGET (view), GTK_WIDGET (window), &point, &point));
  gtk_native_get_surface_transform (GTK_NATIVE (window), &x, &y);
  return (graphene_point_t){ point.x + (float) x, point.y + (float) y };
}

static void
test_drag_turns_the_verdict (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (DEPRESSION);
  const graphene_point_t one = gauge_point (window, 1.02);
  const graphene_point_t three = gauge_point (window, 3);

  bd_input (window, "mousemove %.0f %.0f mousedown 1", one.x, one.y);
  bd_assert_shows (window, "Waiting has the lower expected cost");
  bd_input (window, "mousemove %.0f %.0f mouseup 1", three.x, three.y);
  bd_assert_shows (window, "Treating has the lower expected cost");
  g_assert_cmpstr (bd_text_in (window, "Cost ratio"), ==, "3");

  bd_input (window, "key Right");
  g_assert_cmpstr (bd_text_in (window, "Cost ratio"), ==, "3.5");
  bd_input (window, "key Home");
  g_assert_cmpstr (bd_text_in (window, "Cost ratio"), ==, "0.1");
  bd_input (window, "key ctrl+z ctrl+z");
  g_assert_cmpstr (bd_text_in (window, "Cost ratio"), ==, "");
  bd_close_window (window);
}

static int
gauge_height_at (BdWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  bd_wait_until (abs (gtk_widget_get_height (GTK_WIDGET (window)) - height) < 50);
  bd_settle (window);
  return gtk_widget_get_height (bd_find (window, BD_TYPE_GAUGE_VIEW, "Decision gauge"));
}

static void
test_gauge_grows_with_the_window (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (DEPRESSION);
  const int usual = gauge_height_at (window, 1024, 768);
  GtkWidget *title = bd_find (window, GTK_TYPE_LABEL, "Is 34% enough to act on?");
  const int usual_title = gtk_widget_get_height (title);

  g_assert_cmpfloat (gauge_height_at (window, 1900, 1100), >, 1.25 * usual);
  bd_wait_until (gtk_widget_get_height (title) > usual_title);
  bd_settle (window);

  const graphene_point_t three = gauge_point (window, 3);
  bd_input (window, "mousemove %.0f %.0f click 1", three.x, three.y);
  g_assert_cmpstr (bd_text_in (window, "Cost ratio"), ==, "3");
  g_assert_cmpint (gauge_height_at (window, 1900, 768), ==, usual);
  bd_close_window (window);
}

#define SPLIT_COSTS "Judge Morbidity, Public Health and Money Separately"

static void
test_help_me_judge (void)
{
  BdWindow *window = bd_open_window (NULL);

  bd_type (window, "Pre-test probability", "6");
  bd_choose (window, "More for this test", "item.remove", NULL);
  bd_click (window, "Help Me Judge");
  bd_assert_shows (window, "at least 15.7 times as bad");
  g_assert_false (bd_shows (window, "Think of"));
  bd_click (window, "Yes");
  g_assert_cmpuint (assessment_of (window)->n_weighings, ==, 1);
  g_assert_cmpint (assessment_of (window)->verdict, ==, BD_VERDICT_ACT);

  bd_click (window, "Unsure");
  bd_click (window, SPLIT_COSTS);
  bd_assert_shows (window, "Think of “Morbidity” alone");
  bd_click (window, "Worse, but not that much");
  bd_click (window, "Acting needlessly is worse");
  bd_click (window, "Acting needlessly is worse");
  g_assert_cmpint (assessment_of (window)->verdict, ==, BD_VERDICT_WAIT);

  bd_click (window, "Trade-offs");
  bd_click (window, "Start Again");
  bd_click (window, "1 case left without action");
  g_assert_cmpfloat (assessment_of (window)->weighings[2].ratio.low, ==, 10);
  bd_click (window, "150 people treated needlessly");
  g_assert_cmpfloat (assessment_of (window)->weighings[2].ratio.high, ==, 150);

  bd_click (window, "Regret");
  gtk_range_set_value (bd_find (window, GTK_TYPE_SCALE, "Regret at failing to act"), 80);
  gtk_range_set_value (bd_find (window, GTK_TYPE_SCALE, "Regret at acting needlessly"), 4);
  g_assert_cmpfloat (assessment_of (window)->weighings[2].ratio.low, ==, 20);
  g_assert_cmpint (assessment_of (window)->verdict, ==, BD_VERDICT_SPLIT);
  bd_close_window (window);
}

static void
test_looking_changes_nothing (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Cost ratio", "3");
  bd_click (window, "Help Me Judge");
  bd_click (window, "Done");
  g_assert_cmpuint (assessment_of (window)->n_weighings, ==, 1);
  g_assert_cmpint (assessment_of (window)->verdict, ==, BD_VERDICT_ACT);

  bd_click (window, "Help Me Judge");
  bd_click (window, SPLIT_COSTS);
  g_assert_cmpuint (assessment_of (window)->n_weighings, ==, 4);
  g_assert_cmpfloat (assessment_of (window)->weighings[0].ratio.high, ==, 3);
  bd_close_window (window);
}

static void
test_typed_counts (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "37 of 323");
  bd_assert_shows (window, "Read as 11.46%");
  bd_click (window, "Use as counts, with their interval");
  g_assert_cmpstr (bd_text_in (window, "People in all"), ==, "323");
  bd_assert_shows (window, "8.4% to 15%");
  bd_close_window (window);
}

static void
test_sentences_agree_with_the_verdict (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Cost ratio", "1.95");
  bd_assert_shows (window, "At 33.903%");
  bd_click (window, "Not done");
  bd_type (window, BD_HARM_QUESTION, "2");
  bd_assert_shows (window, "between 7.4 and 11.3, BDI-II is worth its harm");
  bd_type (window, "Sensitivity", "0.9");
  bd_type (window, "Specificity", "0.95");
  bd_assert_shows (window, "Were 90% and 95% meant?");
  bd_close_window (window);
}

static void
test_implied (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_choose (window, "Main Menu", "win.implied", NULL);

  GtkWidget *tool = bd_find_window (BD_TYPE_IMPLIED_WINDOW);
  bd_assert_shows (tool, "33.6");
  bd_assert_shows (tool, "21.4");
  bd_type (tool, "Stated probability", "50");
  bd_type (tool, "Probability from the evidence", "6");
  bd_click (tool, "Put on the Gauge");
  g_assert_cmpfloat_with_epsilon (assessment_of (window)->weighings[0].ratio.low, 94.0 / 6, 1e-12);
  bd_close_window (window);
}

static void
test_reorder (void)
{
  BdWindow *window = bd_open_window ("two-tests");

  bd_assert_shows (window, "positive: 1% → 8.8%");
  bd_choose (window, "More for this test", "item.raise", NULL);
  bd_assert_shows (window, "positive: 1% → 31%");
  g_assert_cmpstr (bd_text_in (window, "Test name"), ==, "confirming test");
  bd_click (window, "2  screening test");
  bd_assert_shows (window, "sensitivity 95%");
  bd_close_window (window);
}

static void
test_the_form_keeps_its_width (void)
{
  static const char *const clicks[] = { "Help Me Judge", "Regret",     "Trade-offs",
                                        "Done",          "By Setting", "Edit Settings" };
  BdWindow *window = bd_open_window (DEPRESSION);
  GtkWidget *figures = GTK_WIDGET (bd_case_page_figures (bd_window_case_page (window)));
  const int width = gtk_widget_get_width (figures);

  for (gsize i = 0; i < G_N_ELEMENTS (clicks); i++) {
    bd_click (window, clicks[i]);
    bd_settle (window);
    g_assert_cmpint (gtk_widget_get_width (figures), ==, width);
  }
  bd_close_window (window);
}

static void
test_small_windows_close_by_key (void)
{
  static const char *const actions[] = { "library.open", "win.glossary", "win.implied", "win.help",
                                         "win.shortcuts" };
  static const char *const keys[] = { "Escape", "ctrl+w" };

  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (DEPRESSION);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (keys); k++) {
      gtk_widget_activate_action (GTK_WIDGET (window), actions[i], NULL);
      bd_settle (bd_find_window (ADW_TYPE_WINDOW));
      bd_input (window, "mousemove 200 20 key %s", keys[k]);
      bd_wait_until (bd_find_window (ADW_TYPE_WINDOW) == NULL);
      g_assert_true (gtk_widget_get_visible (GTK_WIDGET (window)));
    }
  bd_close_window (window);
}

static void
test_long_names_leave_room_for_the_figures (void)
{
  static const char name[] = "Wolff–Parkinson–White syndrome with Mahaim fibres and more";
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Condition", name);
  bd_type (window, "Test name", name);
  bd_type (window, "Pre-test probability", "0.000012");
  bd_type (window, "Sensitivity", "99.999");
  bd_type (window, "Specificity", "99.987");
  bd_settle (window);
  g_assert_cmpint (gtk_widget_get_height (bd_find (window, BD_TYPE_HEADLINE, NULL)), <=, 768 / 5);
  bd_close_window (window);
}

static GtkWidget *
toast_in (BdWindow *window)
{
  return gtk_widget_get_last_child (bd_find (window, ADW_TYPE_TOAST_OVERLAY, NULL));
}

static void
test_toasts_cover_nothing (void)
{
  static const int widths[] = { 480, 800, 1024, 1900 };
  static const char *const pages[] = { "case", "practice", BD_DATA_PAGE_NAME };
  static const char news[] = "A message that is long enough to need a second line in a narrow "
                             "window, as some of the real ones do, and in German even a third "
                             "one, when it names a file as well.";

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
    BdWindow *window = bd_open_window_sized (DEPRESSION, widths[i], 768);

    for (gsize k = 0; k < G_N_ELEMENTS (pages); k++) {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", pages[k]);
      bd_show_toast (GTK_WIDGET (window), news);
      bd_assert_shows (window, news);
      bd_settle (window);

      GtkWidget *label = bd_find (toast_in (window), GTK_TYPE_LABEL, NULL);
      const graphene_rect_t toast = bd_part_in_sight (toast_in (window));
      const graphene_rect_t page = bd_part_in_sight (
          gtk_widget_get_template_child (GTK_WIDGET (window), BD_TYPE_WINDOW, "pages"));
      int text_height;

      pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (label)), NULL, &text_height);
      g_assert_cmpfloat (text_height, <=, toast.size.height);
      g_assert_true (bd_is_in_sight (toast_in (window)));
      g_assert_false (graphene_rect_intersection (&toast, &page, NULL));
      /* Nor does it push the gauge out of a window that shows it. */
      if (k == 0 && widths[i] >= 1024)
        g_assert_true (bd_is_in_sight (bd_find (window, BD_TYPE_GAUGE_VIEW, NULL)));
    }
    bd_close_window (window);
  }
}

static void
test_undo_stays_with_the_case (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_click (window, "Negative");
  bd_window_show_page (window, BD_DATA_PAGE_NAME);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  g_assert_true (bd_window_is_on_page (window, BD_DATA_PAGE_NAME));
  bd_window_show_case (window);
  bd_assert_shows (window, "after a negative");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  bd_assert_shows (window, "after a positive");
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/window/first-start", test_first_start);
  g_test_add_func ("/window/first-screen-controls", test_first_screen_gains_no_control);
  g_test_add_func ("/window/undo-stays-with-the-case", test_undo_stays_with_the_case);
  g_test_add_func ("/window/why", test_why_opens_the_whole_verdict);
  g_test_add_func ("/window/three-numbers-by-keyboard", test_three_numbers_by_keyboard);
  g_test_add_func ("/window/wrong-field", test_wrong_field);
  g_test_add_func ("/window/hidden-text", test_hidden_text_holds_nothing_back);
  g_test_add_func ("/window/text-stays-text", test_text_stays_text);
  g_test_add_func ("/window/drag", test_drag_turns_the_verdict);
  g_test_add_func ("/window/gauge-grows", test_gauge_grows_with_the_window);
  g_test_add_func ("/window/help-me-judge", test_help_me_judge);
  g_test_add_func ("/window/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func ("/window/typed-counts", test_typed_counts);
  g_test_add_func ("/window/sentences", test_sentences_agree_with_the_verdict);
  g_test_add_func ("/window/implied", test_implied);
  g_test_add_func ("/window/reorder", test_reorder);
  g_test_add_func ("/window/the-form-keeps-its-width", test_the_form_keeps_its_width);
  g_test_add_func ("/window/small-windows-close-by-key", test_small_windows_close_by_key);
  g_test_add_func ("/window/long-names", test_long_names_leave_room_for_the_figures);
  g_test_add_func ("/window/enter-leaves-a-name", test_enter_leaves_a_name);
  g_test_add_func ("/window/toasts-cover-nothing", test_toasts_cover_nothing);
  return g_test_run ();
}

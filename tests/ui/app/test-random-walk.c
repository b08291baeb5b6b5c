/* A seeded walk over whatever controls are on screen. Any warning is fatal, and no label may show a
 * raw NaN. With `-m slow` it takes 10,000 steps; BAYESDECIDE_WALK_SEED picks another walk. */
#include "ui/bd-driver.h"

#include "support/bd-fixtures.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-widgets.h"

#define PICK(array) (array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))]

enum {
  SHORT_WALK = 400,
  LONG_WALK = 10000
};

static GRand *dice;

static gpointer
pick_from (const GPtrArray *choices)
{
  return choices->len > 0 ? choices->pdata[g_rand_int_range (dice, 0, (int) choices->len)] : NULL;
}

/* These would leave the app, or the walk. */
static bool
is_off_limits (const char *action)
{
  return action != NULL &&
         g_strv_contains ((const char *const[]){ "export.print", "sheet.print", "win.about",
                                                 "app.new-window", "window.minimize",
                                                 "window.toggle-maximized", NULL },
                          action);
}

static bool
is_control (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_LINK_BUTTON (widget) ||
      gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL ||
      gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLBAR) != NULL)
    return false;
  if (GTK_IS_BUTTON (widget))
    return !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)) &&
           !GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)) &&
           !is_off_limits (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)));
  return GTK_IS_ENTRY (widget) || GTK_IS_SEARCH_ENTRY (widget) || GTK_IS_RANGE (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_EXPANDER (widget) || GTK_IS_SWITCH (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         BD_IS_FIGURE_VIEW (widget);
}

static void
type_into (GtkWidget *entry)
{
  static const char *const odd[] = { "",           "0",         "100",       "inf", "1e-9",
                                     "99.9999999", "1 in 1000", "37 of 323", "1:9", "-3",
                                     "abc",        "<b>%s%n",   "0.5",       "1",   "1000000000",
                                     "ألم",        "pending" };
  g_autofree char *plain = g_strdup_printf ("%d", g_rand_int_range (dice, 1, 100));

  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry),
                         g_rand_int_range (dice, 0, 3) == 0 ? PICK (odd) : plain);
  if (g_rand_boolean (dice) && gtk_widget_get_mapped (entry))
    g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "activate");
}

static bool
is_in_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t place;

  return gtk_widget_compute_bounds (widget, window, &place) &&
         graphene_rect_contains_rect (
             &(graphene_rect_t){ { 0, 0 },
                                 { (float) gtk_widget_get_width (window),
                                   (float) gtk_widget_get_height (window) } },
             &place);
}

static void
choose_from (GtkMenuButton *button)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (!is_in_sight (GTK_WIDGET (button))) {
    gtk_widget_grab_focus (GTK_WIDGET (button));
    return;
  }
  gtk_menu_button_popup (button);
  gtk_menu_button_popdown (button);
  g_set_object (&menu, gtk_menu_button_get_menu_model (button));
  while (menu != NULL && g_menu_model_get_n_items (menu) > 0) {
    const int item = g_rand_int_range (dice, 0, g_menu_model_get_n_items (menu));
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, item, G_MENU_LINK_SECTION);
    g_autoptr (GVariant) target =
        g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *action = NULL;

    if (g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_ACTION, "s", &action) &&
        !is_off_limits (action))
      gtk_widget_activate_action_variant (GTK_WIDGET (button), action, target);
    g_set_object (&menu, section);
  }
}

/* Offers a key, or a drag, to the controllers from @widget up. */
static void
poke (GtkWidget *widget)
{
  static const guint keys[] = { GDK_KEY_Left,   GDK_KEY_Right, GDK_KEY_Up,      GDK_KEY_Down,
                                GDK_KEY_Home,   GDK_KEY_End,   GDK_KEY_Page_Up, GDK_KEY_Page_Down,
                                GDK_KEY_Delete, GDK_KEY_p,     GDK_KEY_s,       GDK_KEY_c,
                                GDK_KEY_r,      GDK_KEY_b,     GDK_KEY_7,       GDK_KEY_Return };
  const double x = g_rand_double (dice) * gtk_widget_get_width (widget);
  const double y = g_rand_double (dice) * gtk_widget_get_height (widget);
  const bool drags = g_rand_boolean (dice);
  gboolean handled = FALSE;

  for (gtk_widget_grab_focus (widget); widget != NULL && !handled;
       widget = handled ? NULL : gtk_widget_get_parent (widget)) {
    g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

    for (guint i = 0; g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Bd") && !handled &&
                      i < g_list_model_get_n_items (controllers);
         i++) {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (drags && G_OBJECT_TYPE (controller) == GTK_TYPE_GESTURE_DRAG) {
        g_signal_emit_by_name (controller, "drag-begin", x, y);
        g_signal_emit_by_name (controller, "drag-update", y - x, 0.0);
        g_signal_emit_by_name (controller, "drag-end", y - x, 0.0);
        handled = TRUE;
      } else if (GTK_IS_EVENT_CONTROLLER_MOTION (controller) && BD_IS_FIGURE_VIEW (widget)) {
        g_signal_emit_by_name (controller, "motion", x, y);
      } else if (GTK_IS_EVENT_CONTROLLER_KEY (controller)) {
        g_signal_emit_by_name (controller, "key-pressed", PICK (keys), 0,
                               g_rand_boolean (dice) ? GDK_SHIFT_MASK : 0, &handled);
      }
    }
  }
}

static void
use (GtkWidget *widget)
{
  if (GTK_IS_EDITABLE (widget)) {
    type_into (widget);
  } else if (GTK_IS_RANGE (widget)) {
    GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (widget));

    gtk_adjustment_set_value (
        range, round (g_rand_double_range (dice, gtk_adjustment_get_lower (range) - 2,
                                           gtk_adjustment_get_upper (range) + 2)));
  } else if (GTK_IS_DROP_DOWN (widget)) {
    gtk_drop_down_set_selected (
        GTK_DROP_DOWN (widget),
        g_rand_int (dice) %
            MAX (1, g_list_model_get_n_items (gtk_drop_down_get_model (GTK_DROP_DOWN (widget)))));
  } else if (GTK_IS_MENU_BUTTON (widget)) {
    choose_from (GTK_MENU_BUTTON (widget));
  } else if (GTK_IS_BUTTON (widget)) {
    g_signal_emit_by_name (widget, "clicked");
  } else if (BD_IS_FIGURE_VIEW (widget)) {
    poke (widget);
  } else {
    gtk_widget_activate (widget);
  }
}

/* The modal window that is in front, or else any other. */
static GtkWindow *
pick_window (void)
{
  g_autoptr (GList) all = gtk_window_list_toplevels ();
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  GtkWindow *front = NULL;

  for (const GList *at = all; at != NULL; at = at->next) {
    if (!gtk_widget_get_visible (at->data))
      continue;
    g_ptr_array_add (open, at->data);
    if (gtk_window_get_modal (at->data) &&
        (front == NULL || gtk_window_get_transient_for (at->data) == front))
      front = at->data;
  }
  return front != NULL ? front : pick_from (open);
}

static void
assert_is_clean (const char *text)
{
  if (text != NULL &&
      g_regex_match_simple ("\\b(nan|\\(null\\))(\\b|%)", text, G_REGEX_CASELESS, 0))
    g_error ("“%s” is on screen", text);
}

/* It may close by itself in the meantime. */
static void
close_when_settled (GtkWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  bd_settle (window);
  if (window == NULL)
    return;
  g_object_remove_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (window);
}

static void
take_step (GtkWindow *home)
{
  GtkWindow *window = pick_window ();
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);

  for (GtkWidget *widget = GTK_WIDGET (window); widget != NULL;
       widget = bd_widget_next (widget, GTK_WIDGET (window))) {
    if (GTK_IS_LABEL (widget))
      assert_is_clean (gtk_label_get_text (GTK_LABEL (widget)));
    if (BD_IS_FIGURE_VIEW (widget))
      assert_is_clean (bd_figure_view_description (BD_FIGURE_VIEW (widget)));
    if (is_control (widget))
      g_ptr_array_add (controls, g_object_ref (widget));
  }

  const int roll = g_rand_int_range (dice, 0, 100);
  if (window != home && (roll < 12 || controls->len == 0)) {
    g_ptr_array_set_size (controls, 0);
    close_when_settled (window);
  } else if (window == home && roll < 2) {
    gtk_window_set_default_size (home, g_rand_int_range (dice, 480, 1400),
                                 g_rand_int_range (dice, 400, 900));
  } else if (window == home && roll < 14 &&
             !bd_document_is_valid (bd_document_of (GTK_WIDGET (home)))) {
    /* Left alone, a walk would soon never see a result again. */
    for (int i = 0; i < 30 && !bd_document_is_valid (bd_document_of (GTK_WIDGET (home))); i++)
      bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (home))));
  } else if (controls->len > 0) {
    GtkWidget *control = pick_from (controls);

    g_debug ("%s %s in %s", G_OBJECT_TYPE_NAME (control),
             GTK_IS_BUTTON (control) && gtk_button_get_label (GTK_BUTTON (control)) != NULL
                 ? gtk_button_get_label (GTK_BUTTON (control))
                 : "",
             G_OBJECT_TYPE_NAME (window));
    use (control);
  }
}

static void
walk (BdWindow *home)
{
  const char *seed = g_getenv ("BAYESDECIDE_WALK_SEED");

  dice = g_rand_new_with_seed (seed != NULL ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 1);
  /* Practice draws its problems from this one. */
  g_random_set_seed (g_rand_int (dice));
  for (int step = 0; step < (g_test_slow () ? LONG_WALK : SHORT_WALK); step++) {
    take_step (GTK_WINDOW (home));

    bd_settle (home);
  }
  g_rand_free (dice);
  bd_close_window (home);
}

static void
test_walk (void)
{
  walk (bd_open_window ("depression-general-practice"));
}

/* It starts among the controls that only several tests bring. */
static void
test_work_up (void)
{
  walk (bd_open_window_with (
      "'pretest': 0.2, 'costs': [{'ratio': 4}], 'related': [{'name': 'a', 'overlap': 0.3}], "
      "'tests': ["
      "{'sensitivity': 0.9, 'specificity': 0.8, 'related': 'a', 'source': {'id': 'phq2-2'}},"
      "{'sensitivity': 0.8, 'specificity': 0.9, 'related': 'a', 'harm': 0.01},"
      "{'levels': [{'name': 'low', 'with': 5, 'without': 90}, {'name': 'high', 'with': 45, "
      "'without': 10}]},"
      "{'sensitivity': 0.7, 'specificity': 0.7, 'source': {'id': 'phq9-10'}}]"));
}

static void
test_effects (void)
{
  walk (bd_open_window_with (
      "'pretest': 0.4, 'costs': [{'benefits': [{'nnt': 6}, {'risk_without': 0.2, 'odds_ratio': "
      "0.5}], 'harms': [{'nnh': 14, 'weight': [1, 2]}], 'effects_source': {'id': 'ssri-pc'}}]"));
}

static void
test_differential (void)
{
  BdWindow *window = bd_open_window (NULL);

  bd_history_load (
      bd_document_history (bd_document_of (GTK_WIDGET (window))),
      bd_fixture_differential ("'diagnoses': [{'pretest': 0.2, 'costs': [{'ratio': 4}], 'tests': "
                               "[{'sensitivity': 0.9, 'specificity': 0.8}]}, {'pretest': 0.3}, "
                               "{'pretest': 0.05, 'costs': [{'ratio': 50}]}]"),
      NULL);
  bd_settle (window);
  walk (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/random-walk/one-test", test_walk);
  g_test_add_func ("/random-walk/work-up", test_work_up);
  g_test_add_func ("/random-walk/effects", test_effects);
  g_test_add_func ("/random-walk/differential", test_differential);
  return g_test_run ();
}

/* Walks the tree that a screen reader gets from the real program, over AT-SPI, in every view.
 * Usage, with a display and a session bus: test-tree PROGRAM */
#include <atspi/atspi.h>
#include <gio/gio.h>
#include <stdbool.h>

static GSubprocess *program;
static AtspiAccessible *application;

static void
pause_briefly (void)
{
  g_usleep (200000);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* Returns a new array of every node in one window, parents first. */
static GPtrArray *
nodes_of (int window)
{
  GPtrArray *nodes = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (nodes, atspi_accessible_get_child_at_index (application, window, NULL));
  for (guint i = 0; i < nodes->len; i++)
    for (int child = 0, count = atspi_accessible_get_child_count (nodes->pdata[i], NULL);
         child < count; child++) {
      AtspiAccessible *node = atspi_accessible_get_child_at_index (nodes->pdata[i], child, NULL);

      if (node != NULL)
        g_ptr_array_add (nodes, node);
    }
  return nodes;
}

/* Presses the button, or activates the action of a window, that is called @name. */
static bool
try_to_do (const char *name)
{
  const bool is_window = strchr (name, '.') != NULL;
  const int newest = atspi_accessible_get_child_count (application, NULL) - 1;
  g_autoptr (GPtrArray) nodes = nodes_of (g_str_has_prefix (name, "lesson.") ? newest : 0);

  for (guint i = is_window ? 1 : nodes->len; i-- > 0;) {
    g_autofree char *own = atspi_accessible_get_name (nodes->pdata[i], NULL);
    g_autoptr (GObject) actions =
        is_window || g_strcmp0 (own, name) == 0
            ? G_OBJECT (atspi_accessible_get_action_iface (nodes->pdata[i]))
            : NULL;

    for (int j = 0;
         actions != NULL && j < atspi_action_get_n_actions (ATSPI_ACTION (actions), NULL); j++) {
      g_autofree char *action = atspi_action_get_action_name (ATSPI_ACTION (actions), j, NULL);

      if (is_window ? g_strcmp0 (action, name) == 0 : g_ascii_strcasecmp (action, "click") == 0)
        return atspi_action_do_action (ATSPI_ACTION (actions), j, NULL);
    }
  }
  return false;
}

static bool
is_control (AtspiRole role)
{
  static const AtspiRole roles[] = {
    ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX, ATSPI_ROLE_RADIO_BUTTON,
    ATSPI_ROLE_COMBO_BOX,   ATSPI_ROLE_TEXT,          ATSPI_ROLE_ENTRY,     ATSPI_ROLE_SLIDER,
    ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_PAGE_TAB,      ATSPI_ROLE_MENU_ITEM, ATSPI_ROLE_LINK,
    ATSPI_ROLE_PROGRESS_BAR
  };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (roles[i] == role)
      return true;
  return false;
}

/* Current GTK gives a link within a label a node without a name. The label speaks for it. */
static bool
is_in_label (AtspiAccessible *node)
{
  g_autoptr (GObject) parent = G_OBJECT (atspi_accessible_get_parent (node, NULL));

  return parent != NULL &&
         atspi_accessible_get_role (ATSPI_ACCESSIBLE (parent), NULL) == ATSPI_ROLE_LABEL;
}

/* Current GTK drops the name of a control that leaves the tree during a walk. */
static bool
has_left (AtspiAccessible *node, int window)
{
  g_autoptr (GPtrArray) nodes = nodes_of (window);

  return !g_ptr_array_find (nodes, node, NULL);
}

/* Whether some node's name or description holds @expected. Fails the test on a control without a
 * name. */
static bool
check_view (const char *after, const char *expected)
{
  const int window = atspi_accessible_get_child_count (application, NULL) - 1;
  g_autoptr (GPtrArray) nodes = nodes_of (window);
  bool found = false;

  for (guint i = 0; i < nodes->len; i++) {
    const AtspiRole role = atspi_accessible_get_role (nodes->pdata[i], NULL);

    if (role == ATSPI_ROLE_FILLER || role == ATSPI_ROLE_PANEL ||
        (role == ATSPI_ROLE_LINK && is_in_label (nodes->pdata[i])))
      continue;

    g_autofree char *name = atspi_accessible_get_name (nodes->pdata[i], NULL);
    g_autofree char *description = atspi_accessible_get_description (nodes->pdata[i], NULL);

    if (name == NULL || description == NULL)
      continue;
    /* For want of a name, GTK 4.8 gives that of the widget's type. */
    if (is_control (role) && g_regex_match_simple ("^((Gtk|Adw|Bd)[A-Z]\\w+)?$|_", name, 0, 0) &&
        !has_left (nodes->pdata[i], window)) {
      g_autofree char *kind = atspi_role_get_name (role);

      g_test_message ("After “%s”, a %s is called “%s”", after, kind, name);
      g_test_fail ();
    }
    found = found ||
            strstr (*expected == '=' ? name : description, expected + (*expected == '=')) != NULL;
  }
  return found;
}

static void
find_application (void)
{
  AtspiAccessible *desktop = atspi_get_desktop (0);

  while (application == NULL || atspi_accessible_get_child_count (application, NULL) < 1) {
    pause_briefly ();
    g_clear_object (&application);
    if (atspi_accessible_get_child_count (desktop, NULL) > 0)
      application = atspi_accessible_get_child_at_index (desktop, 0, NULL);
    if (application != NULL)
      atspi_accessible_set_cache_mask (application, ATSPI_CACHE_NONE);
  }
}

static void
take_tour (const char *const tour[][2], gsize length)
{
  find_application ();
  for (gsize i = 0; i < length; i++) {
    int tries = 12;

    while (!try_to_do (tour[i][0]) && --tries > 0)
      pause_briefly ();
    do
      pause_briefly ();
    while (!check_view (tour[i][0], tour[i][1]) && --tries > 0);
    if (tries <= 0) {
      g_test_fail_printf ("After “%s”, nothing says “%s”", tour[i][0], tour[i][1]);
      return;
    }
  }
}

static void
test_every_view (void)
{
  /* What to press, and then what a figure's description must hold, or after = a control's name. */
  static const char *const tour[][2] = {
    { "Tree", "712" },
    { "Tree", "r* = 1.9" },
    { "Formula", "34%" },
    { "People", "178" },
    { "Nomogram", "4.2" },
    { "By Setting", "67%" },
    { "Edit Settings", "=Setting name" },
    { "Done", "=Sensitivity" },
    { "Help Me Judge", "=Unsure" },
    { "Regret", "=Regret at failing to act" },
    { "Trade-offs", "=About equally bad" },
    { "Done", "=Cost ratio" },
    { "Not done", "=How many of these tests are as bad as one needless action?" },
    { "Positive", "34%" },
    { "Costs", "at a probability of" },
    { "win.guide", "=Next" },
    { "Practice", "=Guess" },
    { "Local Data", "=Try a Made-Up Sample" },
    { "Try a Made-Up Sample", "Youden" },
    { "ROC Curve", "0.894" },
    { "Reading Options", "=Decimal mark" },
    { "Mark a Number as Missing", "=“0” in “made-up score” is missing" },
    { "Compare with a Second Test", "=Second test" },
    { "Case", "r* = 1.9" },
    { "win.add-diagnosis", "=Pre-test probability: Diagnosis 2" },
    { "More: Diagnosis 2", "=Move Up" },
    { "Open", "=All Diagnoses" },
    { "All Diagnoses", "=The diagnoses exclude each other" },
    { "win.undo", "r* = 1.9" },
    /* The rest open windows, of which the newest is checked. */
    { "win.glossary", "=Glossary" },
    { "Library", "=Depression" },
    { "win.implied", "=Stated probability" },
    { "win.help", "=Get an answer" },
    { "win.shortcuts", "=Go to the gauge" },
    { "win.present", "83% of those with it" },
  };

  take_tour (tour, G_N_ELEMENTS (tour));
}

/* Whether the first window has a radio button called @name that is checked. */
static bool
is_chosen (const char *name)
{
  g_autoptr (GPtrArray) nodes = nodes_of (0);

  for (guint i = 0; i < nodes->len; i++) {
    if (atspi_accessible_get_role (nodes->pdata[i], NULL) != ATSPI_ROLE_RADIO_BUTTON)
      continue;

    g_autoptr (GObject) states = G_OBJECT (atspi_accessible_get_state_set (nodes->pdata[i]));
    g_autofree char *own = atspi_accessible_get_name (nodes->pdata[i], NULL);

    if (g_strcmp0 (own, name) == 0)
      return atspi_state_set_contains (ATSPI_STATE_SET (states), ATSPI_STATE_CHECKED);
  }
  return false;
}

static void
test_choices (void)
{
  static const char *const there[][2] = { { "Negative", "2.6%" }, { "Nomogram", "0.21" } };
  static const char *const back[][2] = { { "Positive", "34%" }, { "Tree", "712" } };

  take_tour (there, G_N_ELEMENTS (there));
  for (gsize i = 0; i < G_N_ELEMENTS (there); i++)
    g_assert_true (is_chosen (there[i][0]) && !is_chosen (back[i][0]));
  take_tour (back, G_N_ELEMENTS (back));
  for (gsize i = 0; i < G_N_ELEMENTS (there); i++)
    g_assert_true (is_chosen (back[i][0]) && !is_chosen (there[i][0]));
}

static void
test_lesson (void)
{
  static const char *const tour[][2] = {
    { "win.add-to-lesson", "=Vignette" },
    { "lesson.edit-case", "=Sensitivity" },
    { "lesson.add-cutoff", "=Best Cut-Off" },
  };

  take_tour (tour, G_N_ELEMENTS (tour));
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("bayesdecide-test-XXXXXX", NULL);

  g_test_init (&argc, &argv, NULL);
  /* The bus library warns about a cache that GTK 4.8 sets up late. The program's own warnings stay
   * fatal. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_STATE_HOME", home, TRUE);
  atspi_init ();
  program = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, argv[1], NULL);
  g_test_add_func ("/accessibility/choices", test_choices);
  g_test_add_func ("/accessibility/every-view", test_every_view);
  g_test_add_func ("/accessibility/lesson", test_lesson);

  const int status = g_test_run ();
  g_subprocess_force_exit (program);
  return status;
}

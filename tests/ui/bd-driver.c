#include "bd-driver.h"

#include "store/case/bd-examples.h"
#include "support/bd-fixtures.h"
#include "text/common/bd-locale.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-widgets.h"

static BdApplication *application;

void
bd_driver_init (int *argc, char ***argv)
{
  static const char *const homes[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = g_dir_make_tmp ("bayesdecide-test-XXXXXX", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (homes); i++)
    g_setenv (homes[i], home, TRUE);
  /* This keeps accessible names, and needs no bus. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_test_init (argc, argv, NULL);
  bd_locale_init ();
  application = bd_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* Nothing may depend on how long a step takes. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
}

BdApplication *
bd_driver_application (void)
{
  return application;
}

void
bd_pause (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
set_flag (bool *flag)
{
  *flag = true;
}

void
bd_settle (gpointer window)
{
  bool painted = false;

  bd_wait_until (gtk_widget_get_mapped (window));

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);
  /* Enter presses a default button after a delay, which may close the window before its frame. */
  GtkWidget *alive = NULL;

  g_set_weak_pointer (&alive, window);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  bd_wait_until (painted || alive == NULL || !gtk_widget_get_mapped (alive));
  g_clear_weak_pointer (&alive);
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
  for (int i = 0; i < 100 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

void
bd_settle_chooser (gpointer chooser)
{
  bd_settle (chooser);
  for (int i = 0; i < 1000; i++)
    bd_pause ();
}

BdWindow *
bd_open_window (const char *example)
{
  return bd_open_window_sized (example, 1024, 768);
}

BdWindow *
bd_open_window_sized (const char *example, int width, int height)
{
  BdWindow *window = bd_window_new (GTK_APPLICATION (application));

  if (example != NULL)
    bd_document_load (bd_document_of (GTK_WIDGET (window)), bd_example_load (example), NULL);
  bd_case_page_start (bd_window_case_page (window));
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  gtk_window_present (GTK_WINDOW (window));
  bd_settle (window);
  return window;
}

static void
forget_widget (gpointer alive, GObject *gone)
{
  g_ptr_array_remove_fast (alive, gone);
}

BdWindow *
bd_open_window_with (const char *members)
{
  BdWindow *window = bd_open_window (NULL);

  bd_document_load (bd_document_of (GTK_WIDGET (window)), bd_fixture_case (members), NULL);
  bd_settle (window);
  return window;
}

void
bd_close_window (gpointer window)
{
  g_autoptr (GPtrArray) alive = g_ptr_array_new ();

  for (GtkWidget *widget = window; widget != NULL; widget = bd_widget_next (widget, window))
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Bd")) {
      g_ptr_array_add (alive, widget);
      g_object_weak_ref (G_OBJECT (widget), forget_widget, alive);
    }
  if (BD_IS_DOCUMENT_WINDOW (window))
    bd_history_set_modified (bd_document_file_history (bd_document_window_file (window)), false);
  gtk_window_destroy (window);
  for (int i = 0; i < 2000 && alive->len > 0; i++)
    bd_pause ();
  for (guint i = 0; i < alive->len; i++)
    g_printerr ("A %s outlives its window.\n", G_OBJECT_TYPE_NAME (alive->pdata[i]));
  g_assert_cmpuint (alive->len, ==, 0);
}

static bool
is_called (GtkWidget *widget, const char *name)
{
  g_autofree char *other = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                                               GTK_ACCESSIBLE_PROPERTY_LABEL, name);

  for (GtkWidget *part = widget; (GTK_IS_BUTTON (widget) || GTK_IS_LABEL (widget)) && part != NULL;
       part = bd_widget_next (part, widget))
    if (GTK_IS_LABEL (part) && g_str_equal (gtk_label_get_text (GTK_LABEL (part)), name))
      return true;
  return other == NULL;
}

gpointer
bd_look_for (gpointer top, GType type, const char *name)
{
  GtkWidget *last = NULL;

  for (GtkWidget *widget = top; widget != NULL; widget = bd_widget_next (widget, top))
    if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && gtk_widget_get_mapped (widget) &&
        (name == NULL || is_called (widget, name)))
      last = widget;
  return last;
}

gpointer
bd_find (gpointer top, GType type, const char *name)
{
  gpointer widget = bd_look_for (top, type, name);

  if (widget == NULL)
    g_error ("No %s is called “%s”", g_type_name (type), name);
  return widget;
}

gpointer
bd_find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at != NULL; at = at->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (at->data, type) && gtk_widget_get_visible (at->data))
      return at->data;
  return NULL;
}

void
bd_type (gpointer top, const char *name, const char *text)
{
  GtkWidget *entry = bd_find (top, GTK_TYPE_EDITABLE, name);

  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
}

const char *
bd_text_in (gpointer top, const char *name)
{
  return gtk_editable_get_text (bd_find (top, GTK_TYPE_EDITABLE, name));
}

void
bd_click (gpointer top, const char *name)
{
  g_autoptr (GtkWidget) button = g_object_ref (bd_find (top, GTK_TYPE_BUTTON, name));

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
bd_choose (gpointer top, const char *menu, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (bd_find (top, GTK_TYPE_MENU_BUTTON, menu), action,
                                             target != NULL ? "s" : NULL, target));
}

static bool
draws (const BdDrawing *drawing, const char *text)
{
  for (guint i = 0; drawing != NULL && i < drawing->labels->len; i++) {
    const char *label = g_array_index (drawing->labels, BdLabel, i).text;

    if (label != NULL && strstr (label, text) != NULL)
      return true;
  }
  return false;
}

bool
bd_shows (gpointer top, const char *text)
{
  bd_settle (top);
  for (GtkWidget *widget = top; widget != NULL; widget = bd_widget_next (widget, top))
    if (gtk_widget_get_mapped (widget) &&
        ((GTK_IS_LABEL (widget) &&
          strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL) ||
         (GTK_IS_INSCRIPTION (widget) &&
          strstr (gtk_inscription_get_text (GTK_INSCRIPTION (widget)), text) != NULL) ||
         (BD_IS_FIGURE_VIEW (widget) &&
          draws (bd_figure_view_drawing (BD_FIGURE_VIEW (widget)), text))))
      return true;
  return false;
}

static graphene_rect_t
bounds_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

graphene_rect_t
bd_part_in_sight (gpointer widget)
{
  graphene_rect_t part = bounds_of (widget);

  for (GtkWidget *around = widget; around != NULL; around = gtk_widget_get_parent (around))
    if (GTK_IS_VIEWPORT (around) || GTK_IS_WINDOW (around)) {
      const graphene_rect_t frame = bounds_of (around);

      graphene_rect_intersection (&part, &frame, &part);
    }
  return part;
}

bool
bd_is_in_sight (gpointer widget)
{
  const graphene_rect_t whole = bounds_of (widget);
  const graphene_rect_t part = bd_part_in_sight (widget);

  return gtk_widget_get_mapped (widget) && whole.size.height > 0 &&
         graphene_rect_equal (&whole, &part);
}

static bool
is_on_x11 (void)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkX11Display");
}

void
bd_pop_up (GtkMenuButton *button)
{
  gtk_menu_button_popup (button);
  /* Wayland dismisses a popover that takes the input without a real click or key press. */
  if (!is_on_x11 ()) {
    gtk_menu_button_popdown (button);
    gtk_popover_set_autohide (gtk_menu_button_get_popover (button), FALSE);
    gtk_menu_button_popup (button);
  }
  bd_settle (gtk_menu_button_get_popover (button));
}

bool
bd_needs_input (void)
{
  if (!is_on_x11 ())
    g_test_skip ("Input can be sent only to X11");
  return is_on_x11 ();
}

void
bd_input (gpointer window, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_command_line_sync (command, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
  if (window != NULL)
    bd_settle (window);
}

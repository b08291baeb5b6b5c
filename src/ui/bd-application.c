#include "config.h"

#include "ui/bd-application.h"

#include "ui/bd-shortcuts.h"
#include "ui/common/bd-look.h"
#include "ui/documents/bd-opening.h"

#include <glib/gi18n.h>

enum {
  WINDOW_ICON_DELAY_MILLISECONDS = 300
};

static void
on_new_window (GSimpleAction *action, GVariant *unused, gpointer application)
{
  BdWindow *window = bd_window_new (application);

  bd_window_show_case (window);
  gtk_window_present (GTK_WINDOW (window));
}

/* Each window asks about its own unsaved work. */
static void
on_quit (GSimpleAction *action, GVariant *unused, gpointer application)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (const GList *at = windows; at != NULL; at = at->next)
    gtk_window_close (at->data);
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer unused, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, BD_APP_ID));
}

static void
set_window_icon (gpointer unused)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  gtk_window_set_default_icon_name (BD_APP_ID);
  for (const GList *at = windows; at != NULL; at = at->next)
    gtk_window_set_icon_name (at->data, BD_APP_ID);
}

/* The theme is read while the window is built. The window's own icon, which needs an SVG library
 * loaded, can wait until the answer is on screen. */
static void
prepare_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (theme, NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
  g_timeout_add_once (WINDOW_ICON_DELAY_MILLISECONDS, set_window_icon, NULL);
}

static void
on_startup (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "new-window", on_new_window }, { "quit", on_quit } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  prepare_icons ();
  bd_look_install ();
  bd_shortcuts_install (application);
}

static void
on_activate (GtkApplication *application)
{
  GtkWindow *open = gtk_application_get_active_window (application);

  if (open != NULL)
    gtk_window_present (open);
  bd_open_drafts (application, true);
}

static void
on_open (GtkApplication *application, GFile **files, int count)
{
  bd_open_drafts (application, false);
  for (int i = 0; i < count; i++)
    bd_open_file (application, NULL, files[i]);
}

GtkApplication *
bd_application_new (GApplicationFlags flags)
{
  GtkApplication *application =
      GTK_APPLICATION (adw_application_new (BD_APP_ID, flags | G_APPLICATION_HANDLES_OPEN));

  g_set_application_name ("BayesDecide");
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[CASE…]"));
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return application;
}

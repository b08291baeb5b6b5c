#include "config.h"

#include "ui/bd-application.h"

#include "store/bd-examples.h"
#include "ui/bd-window.h"
#include "ui/common/bd-look.h"

#include <glib/gi18n.h>

static void
on_startup (GtkApplication *application)
{
  gtk_window_set_default_icon_name (BD_APP_ID);
  bd_look_install ();
  gtk_application_set_accels_for_action (application, "win.undo",
                                         (const char *const[]){ "<Control>z", NULL });
  gtk_application_set_accels_for_action (application, "win.redo",
                                         (const char *const[]){ "<Control><Shift>z", NULL });
}

static void
on_activate (GtkApplication *application)
{
  BdWindow *window = bd_window_new (application);

  bd_window_load_example (window, bd_example_names ()[0]);
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_open (GtkApplication *application, GFile **files, int count)
{
  for (int i = 0; i < count; i++) {
    BdWindow *window = bd_window_new (application);

    gtk_window_present (GTK_WINDOW (window));
    bd_window_load_file (window, files[i]);
  }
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

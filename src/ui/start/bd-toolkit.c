#include "config.h"

#include "ui/start/bd-toolkit.h"

#include "bd-no-theme.h"
#include "ui/bd-window.h"
#include "ui/common/bd-look.h"
#include "ui/start/bd-font-loader.h"

enum {
  ICON_DELAY_MILLISECONDS = 300
};

/* GTK parses its own theme at start, and libadwaita then throws it away. */
static void
hide_default_theme (void)
{
  /* The last resource to be registered wins, and loading a template registers GTK's. */
  g_type_class_unref (g_type_class_ref (BD_TYPE_WINDOW));
  bd_no_theme_register_resource ();
}

/* It needs an SVG library loaded, so it waits until the answer is on screen. */
static void
set_window_icon (gpointer unused)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  if (!gtk_icon_theme_has_icon (theme, BD_APP_ID))
    gtk_icon_theme_add_resource_path (theme, "/org/example/BayesDecide/icons");
  gtk_window_set_default_icon_name (BD_APP_ID);
  for (const GList *at = windows; at != NULL; at = at->next)
    gtk_window_set_icon_name (at->data, BD_APP_ID);
}

static void
on_startup (GtkApplication *application)
{
  bd_look_install_rules ();
  bd_font_loader_start ();
  adw_init ();
  bd_look_install_colours ();
  g_timeout_add_once (ICON_DELAY_MILLISECONDS, set_window_icon, NULL);
}

void
bd_toolkit_attach (GtkApplication *application)
{
  /* With a base path, GTK reads the icon theme before libadwaita adds its icons, and again after.
   */
  g_application_set_resource_base_path (G_APPLICATION (application), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  /* With this variable set, libadwaita leaves the theme to GTK. */
  if (g_getenv ("GTK_THEME") == NULL) {
    hide_default_theme ();
    g_signal_connect (application, "startup", bd_no_theme_unregister_resource, NULL);
  }
}

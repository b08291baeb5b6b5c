#include "ui/app/bd-recent.h"

#include "ui/common/bd-menus.h"

#define MIME_TYPE "application/x-bayesdecide"

/* The file chooser lists whatever was chosen in it, but only what was really opened joins this. */
#define GROUP "bayesdecide-cases"

enum {
  MOST_SHOWN = 8
};

void
bd_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  const GtkRecentData data = { .mime_type = (char *) MIME_TYPE,
                               .app_name = (char *) "BayesDecide",
                               .app_exec = (char *) "bayesdecide %u",
                               .groups = (char *[]){ (char *) GROUP, NULL } };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GMenu *
bd_recent_menu (void)
{
  GList *items =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), newest_first);
  GMenu *menu = g_menu_new ();

  for (const GList *at = items;
       at != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MOST_SHOWN; at = at->next) {
    GtkRecentInfo *info = at->data;

    if (gtk_recent_info_has_group (info, GROUP) &&
        (!gtk_recent_info_is_local (info) || gtk_recent_info_exists (info)))
      bd_menu_append_plain (menu, gtk_recent_info_get_display_name (info), "win.open-uri",
                            gtk_recent_info_get_uri (info));
  }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return menu;
}

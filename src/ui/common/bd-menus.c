#include "ui/common/bd-menus.h"

#include "ui/common/bd-widgets.h"

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
bd_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

void
bd_menu_append_plain (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
bd_drop_down_prepare (GtkDropDown *drop_down, const char *name)
{
  g_autoptr (GObject) whole = g_object_ref (G_OBJECT (gtk_drop_down_get_factory (drop_down)));
  g_autoptr (GObject) shortened = G_OBJECT (gtk_signal_list_item_factory_new ());

  g_signal_connect (shortened, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (bind_choice), NULL);
  gtk_drop_down_set_list_factory (drop_down, GTK_LIST_ITEM_FACTORY (whole));
  gtk_drop_down_set_factory (drop_down, GTK_LIST_ITEM_FACTORY (shortened));
  bd_set_accessible_name (GTK_WIDGET (drop_down), name);
  bd_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
}

void
bd_string_list_set (GtkStringList *list, guint position, const char *string)
{
  const char *present = gtk_string_list_get_string (list, position);

  if (g_strcmp0 (present, string) != 0)
    gtk_string_list_splice (list, position, present != NULL, (const char *const[]){ string, NULL });
}

void
bd_string_list_truncate (GtkStringList *list, guint length)
{
  while (gtk_string_list_get_string (list, length) != NULL)
    gtk_string_list_remove (list, length);
}

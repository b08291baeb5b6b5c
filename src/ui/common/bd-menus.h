/* Menus and drop-downs. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Builds the popover only when it is first opened, which keeps start-up short. */
void bd_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);

/* Appends an item whose @label has no mnemonic. */
void bd_menu_append_plain (GMenu *menu, const char *label, const char *action, const char *target);

/* Names a drop-down of strings for screen readers, and shortens a choice that is too long for it.
 */
void bd_drop_down_prepare (GtkDropDown *drop_down, const char *name);

/* Sets the string at @position, which may be one past the last. An equal one is left alone, so that
 * a drop-down keeps its selection. */
void bd_string_list_set (GtkStringList *list, guint position, const char *string);
void bd_string_list_truncate (GtkStringList *list, guint length);

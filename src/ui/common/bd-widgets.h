/* Small things that many widgets do. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define BD_UI_RESOURCE(path) "/org/example/BayesDecide/ui/" path

/* Each hides @label for NULL or empty text. The second sets numbers in bold. */
void bd_label_show (GtkLabel *label, const char *text);
void bd_label_emphasize (GtkLabel *label, const char *text);
void bd_label_emphasize_except (GtkLabel *label, const char *text, const char *const *names);

/* Shows @text, as a link if @link is a web address. Hides @label for NULL text. */
void bd_label_cite (GtkLabel *label, const char *text, const char *link);

void bd_set_class (GtkWidget *widget, const char *css_class, bool present);
void bd_set_accessible_name (GtkWidget *widget, const char *name);
void bd_set_accessible_description (GtkWidget *widget, const char *description);

/* Escape and Ctrl+W, for a small window, which the application's shortcuts do not reach. */
void bd_bind_closing_keys (GtkWidgetClass *window_class);

/* GTK 4.8 reads a button with a mnemonic out twice, once with its underscore. This mends all those
 * below @top. */
void bd_name_without_mnemonics (GtkWidget *top);

/* Makes @box hold @count children, removing the last ones or making more. */
typedef GtkWidget *(*BdMakeChild) (guint index, gpointer data);
void bd_box_resize (GtkBox *box, guint count, BdMakeChild make, gpointer data);

/* From the box that it is in to the end of @box. */
void bd_move_to_box (GtkWidget *widget, GtkBox *box);

/* A button whose label is cut short where it does not fit, and the way to set that label. */
GtkWidget *bd_shrinking_button_new (void);
void bd_shrinking_button_show (GtkWidget *button, const char *label, const char *accessible_name);

/* The widget after @widget in a depth-first walk below @top, which enters no hidden widget; NULL at
 * its end. */
GtkWidget *bd_widget_next (GtkWidget *widget, GtkWidget *top);

/* Focuses the first visible widget of @type below @top. Returns whether there was one. */
bool bd_focus_first (GtkWidget *top, GType type);

/* Focuses the next widget of @type on screen after @widget, if its window has one. */
void bd_focus_next (GtkWidget *widget, GType type);

/* Scrolls the nearest viewport around @widget just enough to show it from @top to @bottom, in its
 * own coordinates. If that is too much, @top is shown. */
void bd_scroll_to (GtkWidget *widget, double top, double bottom);

/* Builds the popover only when it is first opened, which keeps start-up short. */
void bd_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);

/* Appends an item whose @label has no mnemonic. */
void bd_menu_append_plain (GMenu *menu, const char *label, const char *action, const char *target);

/* Names a drop-down of strings for screen readers, and shortens a choice that is too long for it.
 */
void bd_drop_down_prepare (GtkDropDown *drop_down, const char *name);

/* Leaves the wheel to the page, so that scrolling past a slider never changes a number. */
void bd_ignore_scrolling (GtkWidget *widget);

/* Shows a passing message, as plain text, in the window of @widget. */
void bd_show_toast (GtkWidget *widget, const char *text);

bool bd_has_focus_in (GtkWidget *widget);

/* For a widget whose children may go next: GTK 4.8 leaks one that is hidden with the focus in it,
 * if the focused child is removed before the next frame. */
void bd_set_visible_dropping_focus (GtkWidget *widget, bool visible);

/* Sets the string at @position, which may be one past the last. An equal one is left alone, so that
 * a drop-down keeps its selection. */
void bd_string_list_set (GtkStringList *list, guint position, const char *string);
void bd_string_list_truncate (GtkStringList *list, guint length);

/* The whole text. Free with g_free(). */
char *bd_text_buffer_dup_text (GtkTextBuffer *buffer);
/* Leaves equal text alone, and so the cursor in it. */
void bd_text_buffer_show (GtkTextBuffer *buffer, const char *text);

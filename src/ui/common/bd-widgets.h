/* Small things that many widgets do. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define BD_UI_RESOURCE(path) "/org/example/BayesDecide/ui/" path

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

/* The widget after @widget in a depth-first walk below @top, which enters no hidden widget; NULL at
 * its end. */
GtkWidget *bd_widget_next (GtkWidget *widget, GtkWidget *top);

/* Leaves the wheel to the page, so that scrolling past a slider never changes a number. */
void bd_ignore_scrolling (GtkWidget *widget);

/* Shows a passing message, as plain text, in the window of @widget. */
void bd_show_toast (GtkWidget *widget, const char *text);

/* The whole text. Free with g_free(). */
char *bd_text_buffer_dup_text (GtkTextBuffer *buffer);
/* Leaves equal text alone, and so the cursor in it. */
void bd_text_buffer_show (GtkTextBuffer *buffer, const char *text);

/* The open window of @type that belongs to @parent, or NULL. */
gpointer bd_find_transient (const GtkWindow *parent, GType type);

/* Moving the keyboard focus, and keeping it in sight. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Focuses the first visible widget of @type below @top. Returns whether there was one. */
bool bd_focus_first (GtkWidget *top, GType type);

/* Focuses the next widget of @type on screen after @widget, if its window has one. It passes
 * over those with the style class "optional". */
void bd_focus_next (GtkWidget *widget, GType type);

/* Scrolls the nearest viewport around @widget just enough to show it from @top to @bottom, in its
 * own coordinates. If that is too much, @top is shown. */
void bd_scroll_to (GtkWidget *widget, double top, double bottom);

/* Once the changes made so far are laid out, scrolls every viewport around @widget as little as
 * will show all of it, or else its top. */
void bd_reveal_after_layout (GtkWidget *widget);

bool bd_has_focus_in (GtkWidget *widget);

/* For a widget whose children may go next: GTK 4.8 leaks one that is hidden with the focus in it,
 * if the focused child is removed before the next frame. */
void bd_set_visible_dropping_focus (GtkWidget *widget, bool visible);

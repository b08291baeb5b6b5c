/* Setting the text of labels, and of buttons that hold one. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Each hides @label for NULL or empty text. The second sets numbers in bold. */
void bd_label_show (GtkLabel *label, const char *text);
void bd_label_emphasize (GtkLabel *label, const char *text);
void bd_label_emphasize_except (GtkLabel *label, const char *text, const char *const *names);

/* Shows @text, as a link if @link is a web address. Hides @label for NULL text. */
void bd_label_cite (GtkLabel *label, const char *text, const char *link);

/* A button whose label is cut short where it does not fit, and the way to set that label. */
GtkWidget *bd_shrinking_button_new (void);
void bd_shrinking_button_show (GtkWidget *button, const char *label, const char *accessible_name);

/* A source as a link. */
#pragma once

#include <gtk/gtk.h>

/* Shows @text, as a link if @link is a web address. Hides @label for NULL text. */
void bd_label_cite (GtkLabel *label, const char *text, const char *link);

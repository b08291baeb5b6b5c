/* The line under a figure of the form that says where it came from. */
#pragma once

#include "core/case/bd-case.h"

#include <gtk/gtk.h>

/* Hides @label if @source is NULL or names nothing. */
void bd_label_show_source (GtkLabel *label, const BdSource *source);

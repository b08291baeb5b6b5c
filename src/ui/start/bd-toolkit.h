/* Starts libadwaita and the look. It does AdwApplication's work in an order that reaches the first
 * frame sooner; docs/performance.md has what each step saves. */
#pragma once

#include <gtk/gtk.h>

/* Call this before @application starts up. */
void bd_toolkit_attach (GtkApplication *application);

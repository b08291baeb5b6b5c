/* The keyboard shortcuts that work anywhere in a window. */
#pragma once

#include <adwaita.h>

void bd_shortcuts_install (GtkApplication *application);

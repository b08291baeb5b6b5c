/* Holds two children: one at the start of a line and one at its end, or at the end of a second line
 * when one is too short for both. */
#pragma once

#include <adwaita.h>

#define BD_TYPE_TOOLBAR (bd_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (BdToolbar, bd_toolbar, BD, TOOLBAR, GtkWidget)

/* A window's toasts. */
#pragma once

#include <adwaita.h>

/* Makes bd_show_toast() work in @window: as plain text that wraps, in place of the toast before. */
void bd_toasts_attach (GtkWindow *window, AdwToastOverlay *overlay);

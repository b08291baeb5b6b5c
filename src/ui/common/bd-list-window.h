/* A plain window of titled lists, for things that are only read. */
#pragma once

#include <adwaita.h>

/* Opens the window, and returns its page for the caller to fill. */
AdwPreferencesPage *bd_list_window_show (GtkWindow *parent, const char *title);

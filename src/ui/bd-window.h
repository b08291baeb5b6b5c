/* The main window: one document, and the pages that show it. */
#pragma once

#include "ui/bd-case-page.h"

#define BD_TYPE_WINDOW (bd_window_get_type ())
G_DECLARE_FINAL_TYPE (BdWindow, bd_window, BD, WINDOW, AdwApplicationWindow)

/* Its document is blank. */
BdWindow *bd_window_new (GtkApplication *application);

BdCasePage *bd_window_case_page (BdWindow *self);

/* Each shows the case, or says why not. */
void bd_window_load_example (BdWindow *self, const char *name);
void bd_window_load_file (BdWindow *self, GFile *file);

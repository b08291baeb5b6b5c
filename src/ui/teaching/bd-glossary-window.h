/* The glossary. */
#pragma once

#include <adwaita.h>

#define BD_TYPE_GLOSSARY_WINDOW (bd_glossary_window_get_type ())
G_DECLARE_FINAL_TYPE (BdGlossaryWindow, bd_glossary_window, BD, GLOSSARY_WINDOW, AdwWindow)

/* Opens the one for @parent, or raises it. While @case_page is in sight, the numbers of its case
 * are the examples; for NULL there are none. */
BdGlossaryWindow *bd_glossary_window_show (GtkWindow *parent, GtkWidget *case_page);

/* The same without examples, at the term that @level of Practice, from 1, is about. */
void bd_glossary_window_show_level (GtkWindow *parent, guint level);

/* One entry of the library, with the choice of its study's prevalence. */
#pragma once

#include "store/library/bd-library-entry.h"

#include <gtk/gtk.h>

#define BD_TYPE_LIBRARY_ENTRY_VIEW (bd_library_entry_view_get_type ())
G_DECLARE_FINAL_TYPE (BdLibraryEntryView, bd_library_entry_view, BD, LIBRARY_ENTRY_VIEW, GtkBox)

/* Another entry starts with no prevalence chosen. */
void bd_library_entry_view_show (BdLibraryEntryView *self, const BdLibraryEntry *entry);

/* Whether to offer the study's prevalences, and a button for the action "entry.open". */
void bd_library_entry_view_offer (BdLibraryEntryView *self, bool prevalences, bool condition);

/* For bd_library_entry_apply(). */
int bd_library_entry_view_prevalence (BdLibraryEntryView *self);

/* A search field above the complaints, conditions or entries that it leads to. The entries of one
 * condition can be ticked. It emits "selected" when the selection or the ticks may have changed,
 * and "confirmed" for Enter on an entry that has no tick box. */
#pragma once

#include "store/library/bd-library-catalog.h"
#include "store/library/bd-library.h"

#include <gtk/gtk.h>

#define BD_TYPE_LIBRARY_LIST (bd_library_list_get_type ())
G_DECLARE_FINAL_TYPE (BdLibraryList, bd_library_list, BD, LIBRARY_LIST, GtkBox)

/* Keeps a reference to @entries, and the page, selection and ticks where it can. For @preferred,
 * which may be NULL, see bd_catalog_prefer(). */
void bd_library_list_set_entries (BdLibraryList *self, GPtrArray *entries,
                                  const BdLibraryEntry *preferred);

/* NULL if nothing matches. The second is also NULL for a row that is no entry. */
const BdLibraryRow *bd_library_list_row (BdLibraryList *self);
const BdLibraryEntry *bd_library_list_selected (BdLibraryList *self);

/* Of BdLibraryEntry, in the order of a work-up. NULL on a page without tick boxes. */
const GPtrArray *bd_library_list_ticked (BdLibraryList *self);

/* Goes on from the selected row: into a complaint or a condition, or to an entry's condition. */
void bd_library_list_open (BdLibraryList *self);

/* Shows the pre-test probabilities of the selected entry's condition, and ticks that entry if none
 * is. Returns false, and does nothing, if there are none. */
bool bd_library_list_offer_pretests (BdLibraryList *self);

void bd_library_list_show_own (BdLibraryList *self);
void bd_library_list_show_complaint (BdLibraryList *self, const char *complaint);

/* Shows the condition of @entry, from its first entry of @kind if it has one. */
void bd_library_list_show_condition (BdLibraryList *self, const BdLibraryEntry *entry,
                                     BdEntryKind kind);

/* What both editors share: an entry's details, such as its source, and how they open and close. */
#pragma once

#include "store/library/bd-library-entry.h"

#include <gtk/gtk.h>

/* NULL for a detail that is not asked for. */
typedef struct {
  GtkEditable *texts[BD_N_DETAILS];
} BdDetailRows;

const char *bd_detail_label (BdDetail detail);

/* Puts @label and an entry with @text, which may be NULL, in @row of @grid. */
GtkEditable *bd_grid_add_entry (GtkGrid *grid, int row, const char *label, const char *text);

/* Fills the first rows of @grid. A cut-off is asked only of a test, or if there is one. */
BdDetailRows bd_detail_rows_add (GtkGrid *grid, char *const details[BD_N_DETAILS], bool is_test);

/* bd_library_entry_new() with what was typed. */
BdLibraryEntry *bd_detail_rows_make_entry (const BdDetailRows *self, const BdCase *figures,
                                           const BdLibraryEntry *old, GError **error);

/* Shows @editor, which must be filled in. Closing it asks first if its text has changed since. */
void bd_entry_editor_present (GtkWindow *editor);

/* Tells the user that the entry is stored, emits "saved" on @editor and destroys it. */
void bd_entry_editor_finish (GtkWindow *editor);

/* One row of the library's list, below the heading of its section if it is the first there. */
#pragma once

#include "store/library/bd-library-catalog.h"

#include <gtk/gtk.h>

#define BD_TYPE_LIBRARY_ROW_VIEW (bd_library_row_view_get_type ())
G_DECLARE_FINAL_TYPE (BdLibraryRowView, bd_library_row_view, BD, LIBRARY_ROW_VIEW, GtkBox)

typedef enum {
  BD_NO_TICK_BOX,
  BD_UNTICKED,
  BD_TICKED,
} BdTick;

/* It emits "chosen" for a click on its tick box, or anywhere on a row that leads further. */
void bd_library_row_view_show (BdLibraryRowView *self, const BdLibraryRow *row, bool has_heading,
                               BdTick tick);

/* Asks which worksheet to make, and saves it. */
#pragma once

#include <adwaita.h>

#define BD_TYPE_WORKSHEET_POPOVER (bd_worksheet_popover_get_type ())
G_DECLARE_FINAL_TYPE (BdWorksheetPopover, bd_worksheet_popover, BD, WORKSHEET_POPOVER, GtkPopover)

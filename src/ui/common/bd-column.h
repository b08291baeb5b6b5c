/* Holds one child whose height follows from its width, and never the other way round.
 *
 * A scrolled window or a horizontal box also asks how wide its content must be for a given height,
 * and every wrapping label answers that by a search. Cutting the question off here makes layout
 * several times as fast.
 */
#pragma once

#include <adwaita.h>

#define BD_TYPE_COLUMN (bd_column_get_type ())
G_DECLARE_FINAL_TYPE (BdColumn, bd_column, BD, COLUMN, AdwBin)

/* The r that chooses the cut-off, and a cut-off of the user's own. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_CUT_EDITOR (bd_cut_editor_get_type ())
G_DECLARE_FINAL_TYPE (BdCutEditor, bd_cut_editor, BD, CUT_EDITOR, BdDataView)

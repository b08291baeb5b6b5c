/* Two bell curves, their ROC curve and their tree, with the sliders that change them. It needs no
 * document. */
#pragma once

#include "core/teaching/bd-bells.h"

#include <adwaita.h>

#define BD_TYPE_CUTOFF_VIEW (bd_cutoff_view_get_type ())
G_DECLARE_FINAL_TYPE (BdCutoffView, bd_cutoff_view, BD, CUTOFF_VIEW, GtkBox)

BdBells bd_cutoff_view_get (BdCutoffView *self);

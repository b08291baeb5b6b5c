/* Two bell curves and their ROC curve. */
#pragma once

#include "core/case/bd-frequencies.h"
#include "core/teaching/bd-bells.h"
#include "figures/common/bd-canvas.h"

void bd_bells_draw_curves (BdCanvas *canvas, BdBox box, BdBells bells);
void bd_bells_draw_roc (BdCanvas *canvas, BdBox box, BdBells bells);

/* A sample of how the curves show one @cell. */
void bd_bells_draw_swatch (BdCanvas *canvas, BdBox box, BdCells cell);

/* A table of benefits and harms, with a bar for each difference that acting makes. */
#pragma once

#include "figures/common/bd-lettering.h"
#include "text/case/patient/bd-effect-counts-text.h"

/* The height at which it has all the room that it wants, for text of @size. */
double bd_effect_chart_height (const BdEffectTable *table, double size);

/* Leaves out the title. Rows that do not fit are counted in a last line. */
void bd_effect_chart_draw (BdCanvas *canvas, BdBox box, const BdEffectTable *table, double size);

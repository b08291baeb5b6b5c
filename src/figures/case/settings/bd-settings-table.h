/* A row for each setting, with the probability after each result as a number and as a bar. */
#pragma once

#include "core/case/bd-comparison.h"
#include "figures/case/bd-scene.h"

#define BD_SETTINGS_BADGE 8.5 /* its usual radius */

typedef struct {
  BdCanvas *canvas;
  const BdScene *scene;
  const BdCase *inputs;
  BdComparison comparison;
} BdSettingsChart;

/* The numbered disc by which the row of place @index is found on the curves. */
void bd_settings_draw_badge (const BdSettingsChart *chart, guint index, double x, double y,
                             double radius);

/* Returns whether it shows counts of people. */
bool bd_settings_draw_table (const BdSettingsChart *chart, BdBox box, bool may_count);

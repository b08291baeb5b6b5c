/* The overview without its captions: a header, a row for each diagnosis, and the axis of r. */
#pragma once

#include "core/case/differential/bd-overview.h"
#include "figures/case/bd-scene.h"

/* Heights */
#define BD_OVERVIEW_AXIS 40.0
#define BD_OVERVIEW_TICKS 22.0 /* an axis without its legend */
#define BD_OVERVIEW_TIGHT_ROW 22.0
#define BD_OVERVIEW_HIGHEST_ROW 88.0

#define BD_OVERVIEW_MARGIN 8.0

typedef struct {
  BdCanvas *canvas;
  const BdScene *scene;
  const BdOverview *overview;
  BdRange decades;
  bool shows_after;
  bool shows_decision;
} BdOverviewTable;

/* With rows that are @pitch high, and an @axis of that height. */
double bd_overview_table_height (const BdOverview *overview, double pitch, double axis);

void bd_overview_table_draw (const BdOverviewTable *table, BdBox area);

/* The flowchart that the Tree draws in people and the Formula in probabilities. */
#pragma once

#include "figures/case/bd-case-figures.h"

typedef enum {
  BD_FLOWCHART_PEOPLE,
  BD_FLOWCHART_PROBABILITIES,
} BdFlowchartUnit;

/* Added to a blank box's BdCells, the id of the region where its count would be. */
enum {
  BD_REGION_BLANK = BD_CELLS_ALL + 1
};

/* A box's place in a scene's `blank_boxes`. */
static inline guint
bd_box_bit (BdCells cells)
{
  return 1U << cells;
}

typedef struct {
  BdBox halves[2];
  BdBox leaves;
} BdFlowchartPlaces;

/* For the scene's worked step, or in two rows for a case without tests. Each box becomes a region
 * whose id is its BdCells. In people, the row for a test's levels is left for the caller to fill.
 */
BdFlowchartPlaces bd_flowchart_draw (BdCanvas *canvas, BdBox box, const BdScene *scene,
                                     BdFlowchartUnit unit);

/* If the test's accuracy is not as it was entered, says why in a line off the top of @area. */
void bd_flowchart_note_overlap (BdCanvas *canvas, BdBox *area, const BdScene *scene);

/* For a @share of everybody. */
double bd_flowchart_ribbon_width (double share);

/* The least width at which every box holds its probability whole. */
double bd_flowchart_narrowest_in_probabilities (BdCanvas *canvas, const BdStep *step);

/* Makes @box a region, and rings it if the pointer is on the same count anywhere. */
void bd_cells_mark (BdCanvas *canvas, BdBox box, const BdScene *scene, BdCells cells);

/* For a test that divides no people: draws the nomogram and says why. Returns whether it did. */
bool bd_flowchart_stand_in (BdCanvas *canvas, const BdScene *scene);

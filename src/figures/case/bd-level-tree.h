/* The Tree's flowchart and table for a test with levels from counts. Levels that find no room are
 * counted together with their neighbours, so that the people always add up. */
#pragma once

#include "figures/case/bd-scene.h"

double bd_level_tree_narrowest (BdCanvas *canvas, const BdLevelSplit *split);

/* Returns where the centres of the shown level's two boxes are. */
BdRange bd_level_tree_draw (BdCanvas *canvas, BdBox box, const BdScene *scene,
                            const BdLevelSplit *split);

double bd_level_table_narrowest (BdCanvas *canvas, const BdLevelSplit *split);
void bd_level_table_draw (BdCanvas *canvas, BdBox box, const BdScene *scene,
                          const BdLevelSplit *split);

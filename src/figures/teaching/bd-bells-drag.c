#include "figures/teaching/bd-bells-drag.h"

#include "core/common/bd-odds.h"

#define DRAG_THRESHOLD 5.0
#define LOG_ODDS_IN_A_PLOT 4.0

BdBellsDrag
bd_bells_drag_begin (const BdDrawing *drawing, BdBells bells, double x, double y)
{
  const BdRegion *roc = drawing != NULL ? bd_drawing_find (drawing, BD_GRIP_ROC) : NULL;

  if (drawing == NULL)
    return (BdBellsDrag){ BD_GRIP_NONE, bells };
  /* Its knob may stand on its edge. */
  if (roc != NULL && bd_boxes_overlap (bd_box_inset (roc->box, -BD_GRIP_RADIUS, -BD_GRIP_RADIUS),
                                       (BdBox){ x, y, 0, 0 }))
    return (BdBellsDrag){ BD_GRIP_ROC, bells, roc->box, x, y, BD_BELLS_AT };

  const BdRegion *region = bd_drawing_pick (drawing, x, y);
  if (region == NULL || region->id < BD_GRIP_SCALE)
    return (BdBellsDrag){ BD_GRIP_NONE, bells };

  const bool is_bell = region->id == BD_GRIP_SICK || region->id == BD_GRIP_WELL;
  return (BdBellsDrag){ (BdGrip) region->id,
                        bells,
                        bd_drawing_find (drawing, BD_GRIP_SCALE)->box,
                        x,
                        y,
                        is_bell ? BD_N_BELLS_DIALS : BD_BELLS_AT };
}

BdBells
bd_bells_drag_to (BdBellsDrag *drag, double dx, double dy)
{
  const BdBells start = drag->start;
  const BdBox plot = drag->plot;

  if (drag->grip == BD_GRIP_NONE)
    return start;

  const double across = (drag->x + dx - plot.x) / plot.width;
  const double span = BD_HIGHEST_CUTOFF - BD_LOWEST_CUTOFF;
  const double sign = drag->grip == BD_GRIP_WELL ? -1 : 1;

  if (drag->grip == BD_GRIP_ROC)
    return bd_bells_with (
        start, BD_BELLS_AT,
        bd_bells_nearest (start, across, (bd_box_bottom (plot) - drag->y - dy) / plot.height));
  if (drag->dial == BD_BELLS_AT)
    return bd_bells_near (start, BD_BELLS_AT, BD_LOWEST_CUTOFF + span * across);
  if (drag->dial == BD_N_BELLS_DIALS && hypot (dx, dy) < DRAG_THRESHOLD)
    return start;
  if (drag->dial == BD_N_BELLS_DIALS)
    drag->dial = fabs (dx) >= fabs (dy) ? BD_BELLS_SEPARATION : BD_BELLS_PREVALENCE;
  if (drag->dial == BD_BELLS_SEPARATION)
    return bd_bells_near (start, drag->dial, start.separation + sign * span * dx / plot.width);

  /* Odds of 0 or infinity could not be dragged anywhere. */
  const BdLogOdds before = bd_log_odds (CLAMP (start.prevalence, 1e-4, 1 - 1e-4));
  return bd_bells_near (start, drag->dial,
                        bd_probability (before - sign * LOG_ODDS_IN_A_PLOT * dy / plot.height));
}

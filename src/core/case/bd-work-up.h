/* The tests that are not done, weighed together: as a plan where they can be, and each by itself.
 */
#pragma once

#include "core/case/bd-plan-zones.h"

enum {
  BD_NO_TEST = -1
};

typedef struct {
  BdPlanSpace space;
  guint n_pending;
  /* By their index in the case, and as they behave after the finished ones; NULL for those. */
  const BdTest *pending[BD_MAX_TESTS];
  /* At the probability and at its limits, by BdPart; NAN for limits that it lacks. */
  BdLogOdds log_odds[3];
  BdRange plan_edges[3];
  GArray *stretches; /* see bd_plan_stretches(); NULL with the condition certain or ruled out */
} BdWorkUp;

/* Fills in the rest, once `pending` is set. None of it depends on the costs, so it is taken over
 * from @previous, which may be NULL, if that had the same evidence. */
void bd_work_up_solve (BdWorkUp *self, const BdCase *inputs, const BdLogSum *evidence,
                       const BdWorkUp *previous);
void bd_work_up_clear (BdWorkUp *self);

/* Whether test @index is pending, and yet in no plan: it has no chances, or is past the limit. */
bool bd_work_up_leaves_out (const BdWorkUp *self, guint index);

/* Like bd_zone_edges(), bd_thresholds() and bd_choices(), for the best use of all the tests. */
BdRange bd_work_up_edges (const BdWorkUp *self, BdPart part);
BdRange bd_work_up_thresholds (const BdWorkUp *self, double ratio);
BdChoices bd_work_up_choices (const BdWorkUp *self, double probability, double ratio);

/* Returns a new array of BdZone from 0 to infinity, one for each stretch with the same first step.
 */
GArray *bd_work_up_zones (const BdWorkUp *self);

/* The test that comes first for every r in @ratio; BD_NO_TEST if there is no such test. */
int bd_zones_first_test (const GArray *zones, BdRange ratio);

/* The stretch that holds a single @ratio. For a range, the one that shares most of its
 * plausible part, and that starts with a test if any does. */
BdZone bd_stretch_for (const GArray *stretches, BdRange ratio);

/* An r well inside @stretch. */
double bd_ratio_within (BdRange stretch);

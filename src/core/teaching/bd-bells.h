/* A made-up test whose scores follow two bell curves of equal spread. Scores are in standard
 * deviations from the mean of the people without the condition, and high ones are positive. */
#pragma once

#include "core/common/bd-numbers.h"

#define BD_MAX_SEPARATION 5.0
#define BD_LOWEST_CUTOFF (-4.0)
#define BD_HIGHEST_CUTOFF 8.0

typedef struct {
  double separation; /* the mean of the people with the condition */
  double prevalence;
  double at; /* the cut-off */
  double ratio;
  bool hides_costs; /* no r and no best cut-off, for those who have yet to meet r */
} BdBells;

#define BD_USUAL_BELLS ((BdBells){ .separation = 2, .prevalence = 0.2, .at = 1, .ratio = 1 })

typedef enum {
  BD_BELLS_AT,
  BD_BELLS_SEPARATION,
  BD_BELLS_PREVALENCE,
  BD_BELLS_RATIO,
  BD_N_BELLS_DIALS
} BdBellsDial;

BdRange bd_bells_limits (BdBellsDial dial);
double bd_bells_get (BdBells self, BdBellsDial dial);
bool bd_bells_equal (BdBells a, BdBells b);

/* Each keeps the dial within its limits. NAN changes nothing. */
BdBells bd_bells_with (BdBells self, BdBellsDial dial, double value);
BdBells bd_bells_step (BdBells self, BdBellsDial dial, int steps);

/* The same at a round value near @value, for a pointer. */
BdBells bd_bells_near (BdBells self, BdBellsDial dial, double value);

/* The share of a standard bell that lies above @score. */
double bd_bell_tail (double score);

/* Its height at @score, as a share of its peak. */
double bd_bell_height (double score);

/* Neither is ever rounded to 1, which would claim a certainty. */
double bd_bells_sensitivity (BdBells self);
double bd_bells_specificity (BdBells self);
double bd_bells_area (BdBells self);

/* Enough people for the rarer group to have about ten. */
double bd_bells_population (BdBells self);

/* How many times taller the lower curve must be drawn to be seen: 1 if it needs no help or nobody
 * is in it, and infinite if it is beyond help. */
double bd_bells_enlargement (BdBells self);

/* The cut-off with the lowest expected cost. It is infinite where it is best to call nobody
 * positive, minus that for everybody, and NAN where all cost the same or costs are hidden. */
double bd_bells_best (BdBells self);

/* With the cut-off as near the best as its limits allow, to two decimals. */
BdBells bd_bells_at_best (BdBells self);

/* The cut-off whose point on the ROC curve is nearest to the one given. */
double bd_bells_nearest (BdBells self, double false_alarms, double sensitivity);

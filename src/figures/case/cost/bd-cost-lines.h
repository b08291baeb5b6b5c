/* The expected costs of waiting, testing and acting as lines, along an axis of probability or of r.
 */
#pragma once

#include "core/case/bd-assessment.h"
#include "figures/common/bd-plot.h"

enum {
  BD_MOST_COST_SAMPLES = 24
};

typedef struct {
  const BdWorkUp *work_up; /* NULL if the cost of testing is unknown */
  double ratio;            /* NAN where r runs along the axis */
  double probability;
  BdRange thresholds; /* on the axis; along r they are the caller's to set */
  BdChoices choices;  /* this patient's, if there is one r */
} BdCostLines;

/* One choice's line. That for testing is concave, since it is the least of straight ones. */
typedef struct {
  guint count;
  BdPlotPoint points[BD_MOST_COST_SAMPLES];
  double bends[BD_MOST_COST_SAMPLES]; /* how far the line may be from straight, after each point */
} BdCostCurve;

/* A test with likelihood ratios alone has a zone but no cost. A line for the other tests would be
 * above the rest where the zone says that testing is cheapest. */
bool bd_has_unpriced_test (const BdAssessment *assessment);

/* At the one r of @weighing, or along r if that is NULL. They borrow from @assessment. */
BdCostLines bd_cost_lines_of (const BdAssessment *assessment, const BdWeighing *weighing);

double bd_cost_lines_at (const BdCostLines *self, BdVerdict choice, double x);

/* From 0 to @end, finely enough for a plot that reaches a cost of @height. */
BdCostCurve bd_cost_lines_trace (const BdCostLines *self, BdVerdict choice, double end,
                                 double height);

double bd_cost_among (BdChoices choices, BdVerdict choice);

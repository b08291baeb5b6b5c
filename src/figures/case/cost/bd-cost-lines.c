#include "figures/case/cost/bd-cost-lines.h"

#define SLIGHTEST_BEND 0.002 /* of the plot's height */

bool
bd_has_unpriced_test (const BdAssessment *assessment)
{
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdTest *test = assessment->work_up.pending[i];

    if (test != NULL && !bd_test_has_chances (test) &&
        bd_edges_have_test_zone (bd_zone_edges (0, test)))
      return true;
  }
  return false;
}

static BdChoices
choices_at (const BdCostLines *self, const BdWorkUp *work_up, double x)
{
  const double probability = isnan (self->ratio) ? self->probability : x;
  const double ratio = isnan (self->ratio) ? x : self->ratio;

  return work_up != NULL ? bd_work_up_choices (work_up, probability, ratio)
                         : bd_choices (probability, ratio, NULL);
}

double
bd_cost_among (BdChoices choices, BdVerdict choice)
{
  return choice == BD_VERDICT_WAIT  ? choices.wait
         : choice == BD_VERDICT_ACT ? choices.act
                                    : choices.test;
}

/* Only that of testing takes solving a plan. */
double
bd_cost_lines_at (const BdCostLines *self, BdVerdict choice, double x)
{
  return bd_cost_among (choices_at (self, choice == BD_VERDICT_TEST ? self->work_up : NULL, x),
                        choice);
}

BdCostLines
bd_cost_lines_of (const BdAssessment *assessment, const BdWeighing *weighing)
{
  BdCostLines self = { .work_up = bd_has_unpriced_test (assessment) ? NULL : &assessment->work_up,
                       .ratio = weighing != NULL ? weighing->ratio.low : NAN,
                       .probability = assessment->probability.value };

  if (weighing != NULL) {
    self.choices = choices_at (&self, self.work_up, self.probability);
    self.thresholds = bd_work_up_thresholds (&assessment->work_up, self.ratio);
  }
  return self;
}

/* Adds the point at @x, unless it is off the curve or on it already. Returns its place, or 0. */
static guint
add_sample (const BdCostLines *self, BdCostCurve *curve, double x)
{
  guint next = 1;

  while (next < curve->count - 1 && curve->points[next].x < x)
    next++;
  if (!(curve->points[next - 1].x < x && x < curve->points[next].x))
    return 0;
  for (guint i = curve->count++; i >= next; i--) {
    curve->points[i] = curve->points[i - 1];
    curve->bends[i] = curve->bends[i - 1];
  }
  curve->points[next] = (BdPlotPoint){ x, bd_cost_lines_at (self, BD_VERDICT_TEST, x) };
  return next;
}

/* Exact at the thresholds and at this patient. Then it halves the most bent piece each time: a
 * concave line whose middle is on its chord is straight. */
static BdCostCurve
sample_testing (const BdCostLines *self, double end, double height)
{
  BdCostCurve curve = { 2,
                        { { 0, bd_cost_lines_at (self, BD_VERDICT_TEST, 0) },
                          { end, bd_cost_lines_at (self, BD_VERDICT_TEST, end) } },
                        { INFINITY } };

  add_sample (self, &curve, self->thresholds.low);
  add_sample (self, &curve, self->thresholds.high);
  if (!isnan (self->ratio))
    add_sample (self, &curve, self->probability);
  while (curve.count < BD_MOST_COST_SAMPLES) {
    guint worst = 0;

    for (guint i = 1; i < curve.count - 1; i++)
      worst = curve.bends[i] > curve.bends[worst] ? i : worst;
    if (curve.bends[worst] < SLIGHTEST_BEND * height)
      break;

    const BdPlotPoint from = curve.points[worst];
    const BdPlotPoint to = curve.points[worst + 1];
    const guint middle = add_sample (self, &curve, (from.x + to.x) / 2);

    curve.bends[worst] = middle > 0 ? fmax (0, curve.points[middle].y - (from.y + to.y) / 2) : 0;
    if (middle > 0)
      curve.bends[middle] = curve.bends[worst];
  }
  return curve;
}

BdCostCurve
bd_cost_lines_trace (const BdCostLines *self, BdVerdict choice, double end, double height)
{
  const double places[] = { 0, self->thresholds.low, self->thresholds.high, end };
  BdCostCurve curve = { G_N_ELEMENTS (places) };

  if (choice == BD_VERDICT_TEST)
    return sample_testing (self, end, height);
  for (guint i = 0; i < curve.count; i++)
    curve.points[i] = (BdPlotPoint){ places[i], bd_cost_lines_at (self, choice, places[i]) };
  return curve;
}

#include "core/case/bd-work-up.h"

/* How far an open-ended stretch counts, as a factor. */
#define OPEN_END 100.0

static bool
has_same_evidence (const BdWorkUp *a, const BdWorkUp *b)
{
  for (gsize i = 0; i < G_N_ELEMENTS (a->log_odds); i++)
    if (a->log_odds[i] != b->log_odds[i] && !(isnan (a->log_odds[i]) && isnan (b->log_odds[i])))
      return false;
  return bd_plan_space_equal (&a->space, &b->space);
}

void
bd_work_up_solve (BdWorkUp *self, const BdCase *inputs, const BdLogSum *evidence,
                  const BdWorkUp *previous)
{
  self->space = bd_plan_space_new (inputs);
  self->log_odds[BD_PART_VALUE] = evidence->total;
  self->log_odds[BD_PART_LOW] = evidence->uncertain ? bd_log_sum_low (evidence) : NAN;
  self->log_odds[BD_PART_HIGH] = evidence->uncertain ? bd_log_sum_high (evidence) : NAN;

  const bool is_known = previous != NULL && has_same_evidence (self, previous);
  for (gsize i = 0; i < G_N_ELEMENTS (self->log_odds); i++)
    self->plan_edges[i] = is_known ? previous->plan_edges[i]
                          : self->space.n_tests > 1
                              ? bd_plan_edges (&self->space, self->log_odds[i])
                              : bd_zone_edges (self->log_odds[i], NULL);
  if (isfinite (evidence->total))
    self->stretches = is_known ? g_array_ref (previous->stretches)
                               : bd_plan_stretches (&self->space, evidence->total);
}

void
bd_work_up_clear (BdWorkUp *self)
{
  bd_plan_space_clear (&self->space);
  g_clear_pointer (&self->stretches, g_array_unref);
}

bool
bd_work_up_leaves_out (const BdWorkUp *self, guint index)
{
  return self->pending[index] != NULL && !bd_plan_space_holds (&self->space, index);
}

BdRange
bd_work_up_edges (const BdWorkUp *self, BdPart part)
{
  BdRange edges = self->plan_edges[part];

  for (guint i = 0; i < BD_MAX_TESTS; i++)
    if (self->pending[i] != NULL)
      edges = bd_zone_widen (edges, bd_zone_edges (self->log_odds[part], self->pending[i]));
  return edges;
}

BdRange
bd_work_up_thresholds (const BdWorkUp *self, double ratio)
{
  BdRange thresholds = self->space.n_tests > 1 ? bd_plan_thresholds (&self->space, ratio)
                                               : bd_thresholds (ratio, NULL);

  for (guint i = 0; i < BD_MAX_TESTS; i++)
    if (self->pending[i] != NULL)
      thresholds = bd_zone_widen (thresholds, bd_thresholds (ratio, self->pending[i]));
  return thresholds;
}

BdChoices
bd_work_up_choices (const BdWorkUp *self, double probability, double ratio)
{
  BdChoices choices = bd_choices (probability, ratio, NULL);

  if (self->space.n_tests > 1)
    choices.test = bd_plan_cost_of_testing (&self->space, bd_log_odds (probability), ratio);
  for (guint i = 0; i < BD_MAX_TESTS; i++)
    if (self->pending[i] != NULL)
      choices.test = fmin (choices.test, bd_choices (probability, ratio, self->pending[i]).test);
  return choices;
}

static void
extend (GArray *zones, double end, BdVerdict action, guint test)
{
  BdZone *last = zones->len > 0 ? &g_array_index (zones, BdZone, zones->len - 1) : NULL;
  const BdZone zone = { { last != NULL ? last->ratio.high : 0, end }, action, test };

  if (end <= zone.ratio.low)
    return;
  if (last != NULL && ((last->action == action && last->test == test) ||
                       (last->action == BD_VERDICT_TEST && action == BD_VERDICT_TEST &&
                        bd_ties (zone.ratio.low, end))))
    last->ratio.high = end;
  else
    g_array_append_val (zones, zone);
}

/* The test whose own zone reaches @edge; BD_NO_TEST if only a plan gets so far. */
static int
find_test_reaching (const BdWorkUp *self, double edge)
{
  for (int i = 0; i < BD_MAX_TESTS; i++) {
    const BdRange own = self->pending[i] != NULL
                            ? bd_zone_edges (self->log_odds[BD_PART_VALUE], self->pending[i])
                            : (BdRange){ 0 };

    if (bd_edges_have_test_zone (own) && (own.low == edge || own.high == edge))
      return i;
  }
  return BD_NO_TEST;
}

/* Where no plan pays, a test that is left out of them may. */
static void
add_test_zones (GArray *zones, const BdWorkUp *self, BdRange edges)
{
  const GArray *stretches = self->stretches;
  const int lowest = find_test_reaching (self, edges.low);
  const int highest = find_test_reaching (self, edges.high);
  int test = lowest != BD_NO_TEST ? lowest : MAX (highest, 0);

  for (guint i = 0; i < stretches->len; i++) {
    const BdZone *stretch = &g_array_index (stretches, BdZone, i);
    const double end = fmin (stretch->ratio.high, edges.high);

    if (stretch->action == BD_VERDICT_TEST)
      test = (int) stretch->test;
    else if (stretch->action == BD_VERDICT_ACT && highest != BD_NO_TEST &&
             !bd_ties (stretch->ratio.low, edges.high))
      test = highest;
    else if (stretch->action == BD_VERDICT_WAIT &&
             (lowest == BD_NO_TEST || bd_ties (end, edges.low)))
      continue;
    extend (zones, end, BD_VERDICT_TEST, (guint) test);
  }
  extend (zones, edges.high, BD_VERDICT_TEST, (guint) test);
}

GArray *
bd_work_up_zones (const BdWorkUp *self)
{
  const BdRange edges = bd_work_up_edges (self, BD_PART_VALUE);
  GArray *zones = g_array_new (FALSE, FALSE, sizeof (BdZone));

  extend (zones, edges.low, BD_VERDICT_WAIT, 0);
  if (bd_edges_have_test_zone (edges))
    add_test_zones (zones, self, edges);
  extend (zones, INFINITY, BD_VERDICT_ACT, 0);
  return zones;
}

static bool
holds (BdRange stretch, BdRange ratio)
{
  return bd_at_most (stretch.low, ratio.low) && bd_at_most (ratio.high, stretch.high);
}

int
bd_zones_first_test (const GArray *zones, BdRange ratio)
{
  for (guint i = 0; i < zones->len; i++) {
    const BdZone *zone = &g_array_index (zones, BdZone, i);

    if (zone->action == BD_VERDICT_TEST && holds (zone->ratio, ratio))
      return (int) zone->test;
  }
  return BD_NO_TEST;
}

static BdRange
closed (BdRange stretch)
{
  if (stretch.low == 0)
    return isinf (stretch.high) ? (BdRange){ 1 / OPEN_END, OPEN_END }
                                : (BdRange){ stretch.high / OPEN_END, stretch.high };
  return (BdRange){ stretch.low, isinf (stretch.high) ? stretch.low * OPEN_END : stretch.high };
}

/* Where @ratio lies from 0 to 1, on a scale that gives most room to the ratios that people hold. */
static double
plausible_position (double ratio)
{
  return 1 - 1 / (1 + cbrt (ratio));
}

BdZone
bd_stretch_for (const GArray *stretches, BdRange ratio)
{
  const BdZone *best = NULL;
  double widest = 0;

  for (guint i = 0; i < stretches->len; i++) {
    const BdZone *stretch = &g_array_index (stretches, BdZone, i);
    const BdRange shared = { fmax (stretch->ratio.low, ratio.low),
                             fmin (stretch->ratio.high, ratio.high) };
    const double width = plausible_position (shared.high) - plausible_position (shared.low);
    const int by_test =
        best != NULL ? (stretch->action == BD_VERDICT_TEST) - (best->action == BD_VERDICT_TEST) : 1;

    if (bd_ties (ratio.low, ratio.high) && ratio.low <= stretch->ratio.high)
      return *stretch;
    if (shared.low < shared.high && !bd_ties (shared.low, shared.high) &&
        (by_test > 0 || (by_test == 0 && width > widest))) {
      best = stretch;
      widest = width;
    }
  }
  return best != NULL ? *best : g_array_index (stretches, BdZone, 0);
}

double
bd_ratio_within (BdRange stretch)
{
  return sqrt (closed (stretch).low) * sqrt (closed (stretch).high);
}

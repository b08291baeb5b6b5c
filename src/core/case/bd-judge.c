#include "core/case/bd-judge.h"

#include "core/case/bd-plan-zones.h"

bool
bd_is_one_boundary (BdRange edges)
{
  return !(edges.low < edges.high || edges.low == 0 || isinf (edges.low));
}

/* Cuts the answer that holds @ratio in two, and returns the new count. */
static guint
cut_at (double ratio, BdRange *answers, guint count)
{
  for (guint i = 0; i < count; i++) {
    if (bd_at_most (ratio, answers[i].low) || bd_at_most (answers[i].high, ratio))
      continue;

    for (guint k = count; k > i; k--)
      answers[k] = answers[k - 1];
    answers[i].low = answers[i + 1].high = ratio;
    return count + 1;
  }
  return count;
}

/* Cuts wherever one of @zones that tests follows another, if that leaves room for the unsure. */
static guint
cut_between_tests (const GArray *zones, BdRange *answers, guint count)
{
  BdRange finer[BD_MAX_ANSWERS];
  guint n_finer = count;

  memcpy (finer, answers, count * sizeof *answers);
  for (guint i = 1; zones != NULL && i < zones->len; i++) {
    const BdZone *zone = &g_array_index (zones, BdZone, i);

    if (zone[-1].action == BD_VERDICT_TEST && zone->action == BD_VERDICT_TEST)
      n_finer = cut_at (zone->ratio.low, finer, n_finer);
    if (n_finer == BD_MAX_ANSWERS)
      return count;
  }
  memcpy (answers, finer, n_finer * sizeof *answers);
  return n_finer;
}

guint
bd_judge_answers (BdRange edges, const GArray *zones, const GArray *plans,
                  BdRange answers[BD_MAX_ANSWERS])
{
  const BdRange any = { 0, INFINITY };
  guint count = 1;

  answers[0] = any;
  count = cut_at (edges.high, answers, count);
  count = cut_at (edges.low, answers, count);
  /* People know which error is worse before they know by how much. */
  if (!bd_is_one_boundary (edges) || edges.low > 1)
    count = cut_at (1, answers, count);
  count = cut_between_tests (zones, answers, count);
  count = cut_between_tests (plans, answers, count);
  answers[count] = any;
  return count + 1;
}

double
bd_trade_off_next (BdRange known)
{
  /* 31 rungs, so that five questions, from 10, always end between two neighbours. */
  static const double rungs[(1 << BD_TRADE_OFF_QUESTIONS) - 1] = {
    1.0 / 1000, 1.0 / 300, 1.0 / 100, 1.0 / 50, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 3,
    1.0 / 2,    1,         2,         3,        4,        5,        7,       10,
    15,         20,        30,        40,       50,       70,       100,     150,
    200,        300,       500,       1000,     2000,     5000,     10000,
  };
  int first = 0;
  int last = G_N_ELEMENTS (rungs) - 1;

  while (first <= last && rungs[first] <= known.low)
    first++;
  while (first <= last && rungs[last] >= known.high)
    last--;
  return first <= last ? rungs[(first + last) / 2] : NAN;
}

BdScenario
bd_scenario (BdScenarioId id)
{
  static const BdScenario scenarios[BD_N_SCENARIOS] = {
    [BD_SCENARIO_PNEUMONIA] = { 0.95, { 0.46, 0.65 }, 15.8 },
    [BD_SCENARIO_BREAST_CANCER] = { 0.50, { 0.03, 0.09 }, 16.7 },
    [BD_SCENARIO_CORONARY] = { 0.70, { 0.02, 0.11 }, 21.4 },
  };

  return scenarios[id];
}

BdEstimate
bd_scenario_ratio (BdScenario scenario)
{
  const BdRange evidence = scenario.evidence;

  return (BdEstimate){ bd_implied_ratio (scenario.stated, (evidence.low + evidence.high) / 2),
                       bd_implied_ratio (scenario.stated, evidence.high),
                       bd_implied_ratio (scenario.stated, evidence.low) };
}

double
bd_general_practice_guess (double in_population)
{
  return in_population > 0 && in_population < 0.25 ? 2 * in_population : NAN;
}

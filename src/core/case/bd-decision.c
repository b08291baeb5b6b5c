/* The simplified framework of Nixon et al. (2024), with Pauker and Kassirer's test and
 * test-treatment thresholds carried over to the r axis. See docs/method.md. */
#include "core/case/bd-decision.h"

/* A test reduced to acting on its more alarming results: their chance in the sick (u) and in the
 * well (v). */
typedef struct {
  double u;
  double not_u;
  double v;
  double not_v;
  double harm;
} Alarm;

static int
extreme_result (const BdTest *test, double direction)
{
  int best = 0;

  for (int result = 1; result < (int) bd_test_count_results (test); result++)
    if (isnan (bd_test_ratio (test, best).value) ||
        direction * bd_test_ratio (test, result).value >
            direction * bd_test_ratio (test, best).value)
      best = result;
  return best;
}

int
bd_test_most_alarming (const BdTest *test)
{
  return extreme_result (test, 1);
}

int
bd_test_most_reassuring (const BdTest *test)
{
  return extreme_result (test, -1);
}

/* The smallest and largest likelihood ratio among a test's levels. */
static BdRange
span_of_levels (const BdTest *test)
{
  return (BdRange){ bd_test_ratio (test, bd_test_most_reassuring (test)).value,
                    bd_test_ratio (test, bd_test_most_alarming (test)).value };
}

bool
bd_levels_lean_one_way (const BdTest *test)
{
  if (bd_test_has_chances (test) || bd_test_is_finding (test))
    return false;

  const BdRange span = span_of_levels (test);
  return (span.low < 1) != (span.high > 1);
}

/* Fills @alarms with each way to cut the results of @test in two, and returns how many. */
static guint
list_alarms (const BdTest *test, Alarm alarms[BD_MAX_LEVELS])
{
  const guint results = bd_test_count_results (test);
  BdResultFigures figures[BD_MAX_LEVELS];
  const int calmest = bd_test_most_reassuring (test);
  guint count = 0;

  for (guint i = 0; i < results; i++)
    figures[i] = bd_test_result (test, (int) i);
  for (guint cut = 0; cut < results; cut++) {
    Alarm alarm = { .harm = bd_test_harm (test) };

    if (isnan (figures[cut].ratio.value) || (int) cut == calmest)
      continue;
    for (guint i = 0; i < results; i++) {
      const bool alarming = figures[i].ratio.value >= figures[cut].ratio.value;

      *(alarming ? &alarm.u : &alarm.not_u) += figures[i].in_sick.value;
      *(alarming ? &alarm.v : &alarm.not_v) += figures[i].in_well.value;
    }
    alarms[count++] = alarm;
  }
  return count;
}

BdRange
bd_zone_widen (BdRange zone, BdRange other)
{
  if (!(other.low < other.high) || bd_ties (other.low, other.high))
    return zone;
  return zone.low < zone.high
             ? (BdRange){ fmin (zone.low, other.low), fmax (zone.high, other.high) }
             : other;
}

static double
edge (double dividend, double divisor, int exponent)
{
  return bd_cap_ratio (ldexpl ((long double) dividend / divisor, exponent));
}

BdRange
bd_zone_edges (BdLogOdds log_odds, const BdTest *pending)
{
  const double boundary = bd_boundary (log_odds);
  BdRange zone = { boundary, boundary };
  int exponent;

  if (pending == NULL || isinf (log_odds))
    return zone;

  /* A strong test can bring an edge within the caps while r* lies far beyond them. So the edges are
   * worked out from the true r*, with its power of two set aside. */
  const double scaled = (double) frexpl (bd_uncapped_boundary (log_odds), &exponent);

  if (!bd_test_has_chances (pending)) {
    const BdRange span = span_of_levels (pending);

    return span.low <= 1 && span.high >= 1
               ? bd_zone_widen (zone, (BdRange){ edge (scaled, span.high, exponent),
                                                 edge (scaled, span.low, exponent) })
               : zone;
  }

  Alarm alarms[BD_MAX_LEVELS];
  for (guint i = list_alarms (pending, alarms); i-- > 0;) {
    const Alarm alarm = alarms[i];
    const double harm_per_case = alarm.harm > 0 ? alarm.harm * (ldexp (1, -exponent) + scaled) : 0;
    const double spared = scaled * alarm.not_v;

    if (!bd_ties (spared, harm_per_case))
      zone = bd_zone_widen (zone,
                            (BdRange){ edge (scaled * alarm.v + harm_per_case, alarm.u, exponent),
                                       edge (spared - harm_per_case, alarm.not_u, exponent) });
  }
  return zone;
}

static bool
shares_a_cap (double ratio, double line)
{
  return bd_ratio_is_capped (line) && bd_ties (bd_cap_ratio (ratio), line);
}

bool
bd_can_judge_ratio (BdRange ratio, BdRange edges)
{
  return !shares_a_cap (ratio.low, edges.low) && !shares_a_cap (ratio.low, edges.high) &&
         !shares_a_cap (ratio.high, edges.low) && !shares_a_cap (ratio.high, edges.high);
}

BdVerdict
bd_judge_ratio (BdRange ratio, BdRange edges)
{
  if (bd_ties (ratio.low, ratio.high) &&
      (bd_ties (ratio.low, edges.low) || bd_ties (ratio.low, edges.high)))
    return BD_VERDICT_TIE;
  if (bd_at_most (ratio.high, edges.low))
    return BD_VERDICT_WAIT;
  if (bd_at_most (edges.high, ratio.low))
    return BD_VERDICT_ACT;
  if (bd_at_most (edges.low, ratio.low) && bd_at_most (ratio.high, edges.high))
    return BD_VERDICT_TEST;
  return BD_VERDICT_OPEN;
}

BdVerdict
bd_verdict_combine (BdVerdict so_far, BdVerdict next, BdVerdict *definite)
{
  if (bd_verdict_is_definite (next)) {
    if (*definite != BD_VERDICT_NONE && *definite != next)
      return BD_VERDICT_SPLIT;
    *definite = next;
  }
  if (so_far == BD_VERDICT_SPLIT)
    return BD_VERDICT_SPLIT;
  if (so_far == BD_VERDICT_OPEN || next == BD_VERDICT_OPEN)
    return BD_VERDICT_OPEN;
  return *definite != BD_VERDICT_NONE ? *definite : BD_VERDICT_TIE;
}

BdRange
bd_thresholds (double ratio, const BdTest *pending)
{
  const double threshold = bd_threshold_from_ratio (ratio);
  BdRange zone = { threshold, threshold };

  if (pending == NULL || ratio == 0 || isinf (ratio))
    return zone;

  if (!bd_test_has_chances (pending)) {
    const BdRange span = span_of_levels (pending);

    return span.low <= 1 && span.high >= 1
               ? bd_zone_widen (zone, (BdRange){ bd_threshold_from_ratio (ratio * span.high),
                                                 bd_threshold_from_ratio (ratio * span.low) })
               : zone;
  }

  Alarm alarms[BD_MAX_LEVELS];
  for (guint i = list_alarms (pending, alarms); i-- > 0;) {
    const Alarm alarm = alarms[i];

    zone = bd_zone_widen (
        zone, (BdRange){ (alarm.v + alarm.harm) / (alarm.v + alarm.u * ratio),
                         (alarm.not_v - alarm.harm) / (alarm.not_v + alarm.not_u * ratio) });
  }
  return zone;
}

BdChoices
bd_choices (double probability, double ratio, const BdTest *pending)
{
  BdChoices choices = { .wait = probability * ratio, .test = NAN, .act = 1 - probability };
  Alarm alarms[BD_MAX_LEVELS];

  if (pending == NULL || !bd_test_has_chances (pending))
    return choices;
  for (guint i = list_alarms (pending, alarms); i-- > 0;)
    choices.test = fmin (choices.test, choices.wait * alarms[i].not_u + choices.act * alarms[i].v +
                                           alarms[i].harm);
  return choices;
}

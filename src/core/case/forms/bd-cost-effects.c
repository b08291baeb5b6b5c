/* With B and H the weighted sums of the benefits and of the harms, r = (B − H) / H. */
#include "core/case/forms/bd-cost.h"
#include "core/common/bd-odds.h"

/* Each effect has its own; see bd_effect_fields(). */
static const BdField *const fields[] = { &bd_field_outcome, NULL };

static BdRange
weighted_sum (const BdCost *cost, BdEffectSide side)
{
  BdRange sum = { 0, 0 };

  for (guint i = 0; i < cost->effects->len; i++) {
    const BdEffect *effect = bd_cost_effect (cost, i);

    if (effect->side != side)
      continue;
    sum.low += bd_effect_change (effect) * bd_effect_weight (effect).low;
    sum.high += bd_effect_change (effect) * bd_effect_weight (effect).high;
  }
  return sum;
}

static double
ratio_of (double benefit, double harm)
{
  if (bd_at_most (benefit, harm))
    return 0;
  return bd_stakes_of_costs (benefit - harm, harm).ratio.low;
}

static BdStakes
get_stakes (const BdCost *cost)
{
  const BdRange benefit = weighted_sum (cost, BD_BENEFIT);
  const BdRange harm = weighted_sum (cost, BD_HARM);

  if (isnan (benefit.low + benefit.high + harm.low + harm.high))
    return bd_stakes_of_ratio (NAN, NAN);
  if (!bd_cost_has_both_sides (cost))
    return bd_stakes_of_ratio (0, INFINITY);
  return bd_stakes_of_ratio (ratio_of (benefit.low, harm.high), ratio_of (benefit.high, harm.low));
}

static BdBrokenRule
check (const BdCost *cost)
{
  for (guint i = 0; i < cost->effects->len; i++) {
    const BdBrokenRule broken = bd_effect_check (bd_cost_effect (cost, i));

    if (broken.reason != NULL)
      return (BdBrokenRule){ broken.field, broken.reason, i };
  }
  if (bd_cost_has_both_sides (cost) && weighted_sum (cost, BD_BENEFIT).high == 0 &&
      weighted_sum (cost, BD_HARM).high == 0)
    return (BdBrokenRule){ bd_effect_check (bd_cost_effect (cost, 0)).field,
                           N_ ("No benefit and no harm counts for anything, so nothing is at "
                               "stake.") };
  return (BdBrokenRule){ NULL };
}

/* A ratio does not say which outcomes it came from. */
static void
restate (BdCost *cost, BdStakes stakes)
{
}

/* The studies' figures stay, and the outcomes that are prevented weigh more or less. */
static bool
slide (BdCost *cost, double ratio, bool upper)
{
  const BdRange benefit = weighted_sum (cost, BD_BENEFIT);
  const BdRange harm = weighted_sum (cost, BD_HARM);
  const double scale =
      upper ? (ratio + 1) * harm.low / benefit.high : (ratio + 1) * harm.high / benefit.low;

  if (!(scale > 0) || !isfinite (scale))
    return false;
  for (guint i = 0; i < bd_cost_count_effects (cost, BD_BENEFIT); i++) {
    const BdRange weight = bd_effect_weight (bd_cost_effect (cost, i));

    bd_effect_set_weight (bd_cost_edit_effect (cost, i),
                          (BdRange){ scale * weight.low, scale * weight.high });
  }
  return true;
}

BD_DEFINE_COST_FORM (effects, N_ ("From _Benefits and Harms (NNT)"), "benefits", 2);

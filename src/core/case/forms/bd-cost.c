#include "core/case/forms/bd-cost.h"

#include "core/common/bd-odds.h"

BdStakes
bd_stakes_of_ratio (double low, double high)
{
  return (BdStakes){ { low, high }, NAN, NAN, { NAN, NAN }, { NAN, NAN } };
}

BdStakes
bd_stakes_of_costs (double under, double over)
{
  double ratio = under / over;

  /* Overflow must not make either error look free. */
  if (ratio == 0 || isinf (ratio))
    ratio = bd_cap_ratio ((long double) under / over);
  return (BdStakes){ { ratio, ratio }, under, over, { NAN, NAN }, { NAN, NAN } };
}

static void
clear_effect (gpointer data)
{
  BdEffect *effect = data;

  g_free (effect->outcome);
  bd_values_clear (&effect->values);
  g_free (effect->unknown);
}

BdCost
bd_cost_blank (void)
{
  GArray *effects = g_array_new (FALSE, FALSE, sizeof (BdEffect));

  g_array_set_clear_func (effects, clear_effect);
  return (BdCost){ .form = &bd_cost_form_ratio, .effects = effects };
}

BdCost
bd_cost_copy (const BdCost *cost)
{
  BdCost copy = bd_cost_blank ();

  copy.name = g_strdup (cost->name);
  copy.form = cost->form;
  copy.values = bd_values_copy (&cost->values);
  copy.source = bd_source_copy (&cost->source);
  copy.unknown = g_strdup (cost->unknown);
  for (guint i = 0; i < cost->effects->len; i++) {
    BdEffect effect = *bd_cost_effect (cost, i);

    effect.outcome = g_strdup (effect.outcome);
    effect.values = bd_values_copy (&effect.values);
    effect.unknown = g_strdup (effect.unknown);
    g_array_append_val (copy.effects, effect);
  }
  return copy;
}

void
bd_cost_clear (BdCost *cost)
{
  g_free (cost->name);
  bd_values_clear (&cost->values);
  g_array_unref (cost->effects);
  bd_source_clear (&cost->source);
  g_free (cost->unknown);
}

const BdEffect *
bd_cost_effect (const BdCost *cost, guint index)
{
  g_assert (index < cost->effects->len);
  return &g_array_index (cost->effects, BdEffect, index);
}

BdEffect *
bd_cost_edit_effect (BdCost *cost, guint index)
{
  return (BdEffect *) bd_cost_effect (cost, index);
}

guint
bd_cost_count_effects (const BdCost *cost, BdEffectSide side)
{
  guint count = 0;

  for (guint i = 0; i < cost->effects->len; i++)
    count += bd_cost_effect (cost, i)->side == side;
  return count;
}

BdEffect *
bd_cost_add_effect (BdCost *cost, BdEffectSide side)
{
  const guint at = side == BD_BENEFIT ? bd_cost_count_effects (cost, side) : cost->effects->len;

  g_array_insert_vals (cost->effects, at, &(BdEffect){ .side = side }, 1);
  return bd_cost_edit_effect (cost, at);
}

void
bd_cost_remove_effect (BdCost *cost, guint index)
{
  g_array_remove_index (cost->effects, index);
  bd_source_mark_adapted (&cost->source);
}

bool
bd_cost_has_both_sides (const BdCost *cost)
{
  return bd_cost_count_effects (cost, BD_BENEFIT) > 0 && bd_cost_count_effects (cost, BD_HARM) > 0;
}

BdStakes
bd_cost_stakes (const BdCost *cost)
{
  return cost->form->get_stakes (cost);
}

BdRange
bd_cost_ratio (const BdCost *cost)
{
  return bd_cost_stakes (cost).ratio;
}

bool
bd_cost_is_derived (const BdCost *cost)
{
  return cost->form != &bd_cost_form_ratio && cost->form != &bd_cost_form_range;
}

BdExpectedCosts
bd_cost_expected (const BdCost *cost, double probability)
{
  const BdStakes stakes = bd_cost_stakes (cost);
  const double absent = bd_complement (probability);

  return (BdExpectedCosts){ probability * stakes.if_present.act + absent * stakes.if_absent.act,
                            probability * stakes.if_present.wait + absent * stakes.if_absent.wait };
}

void
bd_cost_set_form (BdCost *cost, const BdCostForm *form)
{
  BdStakes stakes = bd_cost_stakes (cost);
  const double ratio = stakes.ratio.low;
  const BdRange earlier = form->get_stakes (cost).ratio;

  if (isnan (stakes.over)) {
    stakes.under = isinf (ratio) ? 1 : ratio;
    stakes.over = isinf (ratio) ? 0 : 1;
  }
  cost->form = form;
  if (bd_cost_has_effects (cost) && cost->effects->len == 0) {
    bd_cost_add_effect (cost, BD_BENEFIT);
    bd_cost_add_effect (cost, BD_HARM);
  }
  if (ratio == stakes.ratio.high && stakes.under >= 0 && stakes.over >= 0 &&
      !(bd_ties (earlier.low, ratio) && bd_ties (earlier.high, ratio)))
    form->restate (cost, stakes);
}

void
bd_cost_set_ratio (BdCost *cost, BdRange ratio)
{
  cost->form = ratio.low == ratio.high ? &bd_cost_form_ratio : &bd_cost_form_range;
  cost->form->restate (cost, bd_stakes_of_ratio (ratio.low, ratio.high));
}

void
bd_cost_slide (BdCost *cost, double ratio, bool upper)
{
  if (!cost->form->slide (cost, ratio, upper))
    bd_cost_set_ratio (cost, (BdRange){ ratio, ratio });
}

#include "core/case/forms/bd-effect.h"

#include "core/common/bd-odds.h"

#define FIELD(key, label, kind, ...)                                                               \
  {                                                                                                \
    key, label, BD_OWNER_EFFECT, BD_KIND_##kind, .role = __VA_ARGS__                               \
  }

const BdField bd_field_outcome =
    FIELD ("outcome", N_ ("Outcome"), TEXT, BD_ROLE_OPTIONAL, offsetof (BdEffect, outcome));
const BdField bd_field_nnt = FIELD ("nnt", N_ ("Number needed to treat"), AMOUNT, BD_ROLE_REQUIRED);
const BdField bd_field_nnh = FIELD ("nnh", N_ ("Number needed to harm"), AMOUNT, BD_ROLE_REQUIRED);
const BdField bd_field_risk_without =
    FIELD ("risk_without", N_ ("Risk without treatment"), PROBABILITY, BD_ROLE_REQUIRED);
const BdField bd_field_risk_with =
    FIELD ("risk_with", N_ ("Risk with treatment"), PROBABILITY, BD_ROLE_REQUIRED);
static const BdField relative_risk =
    FIELD ("relative_risk", N_ ("Relative risk"), AMOUNT, BD_ROLE_REQUIRED);
static const BdField odds_ratio = FIELD ("odds_ratio", N_ ("Odds ratio"), AMOUNT, BD_ROLE_REQUIRED);
static const BdField hazard_ratio =
    FIELD ("hazard_ratio", N_ ("Hazard ratio"), AMOUNT, BD_ROLE_REQUIRED);
const BdField bd_field_weight = FIELD ("weight", N_ ("How bad it is"), AMOUNT, BD_ROLE_OPTIONAL);
const BdField bd_field_weight_range = FIELD ("weight", N_ ("How bad it is"), AMOUNT, BD_ROLE_RANGE);

const BdField *
bd_measure_field (BdEffectMeasure measure, BdEffectSide side)
{
  const BdField *const fields[BD_N_EFFECT_MEASURES] = {
    [BD_EFFECT_NUMBER_NEEDED] = side == BD_BENEFIT ? &bd_field_nnt : &bd_field_nnh,
    [BD_EFFECT_TWO_RISKS] = &bd_field_risk_with,
    [BD_EFFECT_RELATIVE_RISK] = &relative_risk,
    [BD_EFFECT_ODDS_RATIO] = &odds_ratio,
    [BD_EFFECT_HAZARD_RATIO] = &hazard_ratio,
  };

  g_assert (measure < BD_N_EFFECT_MEASURES);
  return fields[measure];
}

BdEffectFields
bd_effect_fields (const BdEffect *self)
{
  const BdField *figure = bd_measure_field (self->measure, self->side);
  const BdField *weight = self->has_weight_range ? &bd_field_weight_range : &bd_field_weight;

  return self->measure == BD_EFFECT_NUMBER_NEEDED
             ? (BdEffectFields){ { figure, weight } }
             : (BdEffectFields){ { &bd_field_risk_without, figure, weight } };
}

static double
figure_of (const BdEffect *self)
{
  return bd_values_get_number (&self->values, bd_measure_field (self->measure, self->side));
}

/* The risk with treatment less that without, in forms that keep their digits near no effect. */
static double
rise (const BdEffect *self)
{
  const double risk = bd_values_get_number (&self->values, &bd_field_risk_without);
  const double spared = bd_complement (risk);
  const double figure = figure_of (self);

  switch (self->measure) {
  case BD_EFFECT_NUMBER_NEEDED:
    return (self->side == BD_BENEFIT ? -1 : 1) / figure;
  case BD_EFFECT_TWO_RISKS:
    return figure - risk;
  case BD_EFFECT_RELATIVE_RISK:
    return risk * (figure - 1);
  case BD_EFFECT_ODDS_RATIO:
    return risk * spared * (figure - 1) / (spared + risk * figure);
  case BD_EFFECT_HAZARD_RATIO:
    return -spared * expm1 ((figure - 1) * log1p (-risk));
  case BD_N_EFFECT_MEASURES:
    break;
  }
  g_return_val_if_reached (NAN);
}

BdRisks
bd_effect_risks (const BdEffect *self)
{
  const double risk = bd_values_get_number (&self->values, &bd_field_risk_without);

  if (self->measure == BD_EFFECT_NUMBER_NEEDED)
    return (BdRisks){ NAN, NAN };
  return (BdRisks){ risk, self->measure == BD_EFFECT_TWO_RISKS ? figure_of (self)
                                                               : CLAMP (risk + rise (self), 0, 1) };
}

double
bd_effect_change (const BdEffect *self)
{
  /* Adding 0 turns −0 into 0. */
  return (self->side == BD_BENEFIT ? -rise (self) : rise (self)) + 0.0;
}

BdRange
bd_effect_weight (const BdEffect *self)
{
  const BdEstimate range = bd_values_get (&self->values, &bd_field_weight_range);
  const double weight = bd_values_get_number (&self->values, &bd_field_weight);

  if (self->has_weight_range)
    return (BdRange){ range.low, range.high };
  return isnan (weight) ? (BdRange){ 1, 1 } : (BdRange){ weight, weight };
}

void
bd_effect_set_weight (BdEffect *self, BdRange weight)
{
  self->has_weight_range = weight.low != weight.high;
  if (!self->has_weight_range)
    bd_values_set_number (&self->values, &bd_field_weight, weight.low);
  bd_values_set (&self->values, &bd_field_weight_range,
                 (BdEstimate){ NAN, weight.low, weight.high });
}

void
bd_effect_set_measure (BdEffect *self, BdEffectMeasure measure)
{
  const double change = bd_effect_change (self);
  const double without = bd_values_get_number (&self->values, &bd_field_risk_without);
  const double with = without + rise (self);
  const double figures[BD_N_EFFECT_MEASURES] = {
    [BD_EFFECT_NUMBER_NEEDED] = 1 / change,
    [BD_EFFECT_TWO_RISKS] = with,
    [BD_EFFECT_RELATIVE_RISK] = with / without,
    [BD_EFFECT_ODDS_RATIO] = with * (1 - without) / (without * (1 - with)),
    [BD_EFFECT_HAZARD_RATIO] = log1p (-with) / log1p (-without),
  };
  const BdField *field = bd_measure_field (measure, self->side);

  g_assert ((guint) measure < G_N_ELEMENTS (figures));
  self->measure = measure;
  if (!isnan (change) && !bd_ties (bd_effect_change (self), change))
    bd_values_set_number (&self->values, field,
                          bd_kind_allows (field->kind, figures[measure]) ? figures[measure] : NAN);
}

static const char *
broken_rule (const BdEffect *self)
{
  const double risk = bd_values_get_number (&self->values, &bd_field_risk_without);

  if (self->measure == BD_EFFECT_NUMBER_NEEDED)
    return figure_of (self) < 1 ? N_ ("This is a number of people, so it must be 1 or more.")
                                : NULL;
  if (self->measure == BD_EFFECT_RELATIVE_RISK && risk * figure_of (self) > 1)
    /* xgettext:no-c-format */
    return N_ ("This would take the risk above 100%.");
  if (risk == 1 &&
      (self->measure == BD_EFFECT_ODDS_RATIO || self->measure == BD_EFFECT_HAZARD_RATIO))
    return N_ ("Such a ratio cannot change an outcome that is certain. Give the two risks.");
  if (bd_effect_change (self) < 0)
    return self->side == BD_BENEFIT
               ? N_ ("This benefit raises the risk. Give the risk of the bad outcome that "
                     "treatment prevents, or list it as a harm.")
               : N_ ("This harm lowers the risk. Check the figures, or list it as a benefit.");
  return NULL;
}

BdBrokenRule
bd_effect_check (const BdEffect *self)
{
  return (BdBrokenRule){ bd_measure_field (self->measure, self->side), broken_rule (self) };
}

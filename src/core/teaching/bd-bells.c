/* The equal-variance binormal model, in closed form. Every share is one erfc() and never a
 * difference, so it keeps its digits far into the tails. */
#include "core/teaching/bd-bells.h"

#include "core/case/bd-frequencies.h"
#include "core/common/bd-ladder.h"
#include "core/common/bd-odds.h"

#define ALMOST_ALL 0.999999999999999

static double *
place_of (BdBells *self, BdBellsDial dial)
{
  double *const places[BD_N_BELLS_DIALS] = {
    [BD_BELLS_AT] = &self->at,
    [BD_BELLS_SEPARATION] = &self->separation,
    [BD_BELLS_PREVALENCE] = &self->prevalence,
    [BD_BELLS_RATIO] = &self->ratio,
  };

  return places[dial];
}

BdRange
bd_bells_limits (BdBellsDial dial)
{
  static const BdRange limits[BD_N_BELLS_DIALS] = {
    [BD_BELLS_AT] = { BD_LOWEST_CUTOFF, BD_HIGHEST_CUTOFF },
    [BD_BELLS_SEPARATION] = { 0, BD_MAX_SEPARATION },
    [BD_BELLS_PREVALENCE] = { 0, 1 },
    [BD_BELLS_RATIO] = { 0, INFINITY },
  };

  return limits[dial];
}

double
bd_bells_get (BdBells self, BdBellsDial dial)
{
  return *place_of (&self, dial);
}

bool
bd_bells_equal (BdBells a, BdBells b)
{
  return a.separation == b.separation && a.prevalence == b.prevalence && a.at == b.at &&
         a.ratio == b.ratio && a.hides_costs == b.hides_costs;
}

BdBells
bd_bells_with (BdBells self, BdBellsDial dial, double value)
{
  const BdRange limits = bd_bells_limits (dial);

  /* Adding 0 turns −0 into 0. */
  if (!isnan (value))
    *place_of (&self, dial) = CLAMP (value, limits.low, limits.high) + 0.0;
  return self;
}

BdBells
bd_bells_step (BdBells self, BdBellsDial dial, int steps)
{
  const double value = bd_bells_get (self, dial);

  if (dial == BD_BELLS_PREVALENCE)
    return bd_bells_with (self, dial, bd_probability_step (value, steps));
  if (dial == BD_BELLS_RATIO)
    return bd_bells_with (self, dial, bd_ratio_step (value, steps));

  const double tenths = steps > 0 ? floor (value * 10 + 1e-9) : ceil (value * 10 - 1e-9);
  return bd_bells_with (self, dial, (tenths + steps) / 10);
}

BdBells
bd_bells_near (BdBells self, BdBellsDial dial, double value)
{
  if (dial == BD_BELLS_PREVALENCE)
    value = bd_probability_at_rung ((int) lround (bd_probability_rung (CLAMP (value, 0, 1))));
  else
    value = dial == BD_BELLS_RATIO ? bd_ratio_snap (value) : round (value * 100) / 100;
  return bd_bells_with (self, dial, value);
}

double
bd_bell_tail (double score)
{
  return erfc (score / G_SQRT2) / 2;
}

double
bd_bell_height (double score)
{
  return exp (-score * score / 2);
}

double
bd_bells_sensitivity (BdBells self)
{
  return fmin (bd_bell_tail (self.at - self.separation), ALMOST_ALL);
}

double
bd_bells_specificity (BdBells self)
{
  return fmin (bd_bell_tail (-self.at), ALMOST_ALL);
}

double
bd_bells_area (BdBells self)
{
  return bd_bell_tail (-self.separation / G_SQRT2);
}

static double
rarer_share (BdBells self)
{
  return fmin (self.prevalence, bd_complement (self.prevalence));
}

double
bd_bells_population (BdBells self)
{
  return bd_population_for (rarer_share (self) > 0 ? rarer_share (self) / 10 : 1);
}

double
bd_bells_enlargement (BdBells self)
{
  const double height = rarer_share (self) / (1 - rarer_share (self));

  if (height == 0 || height >= 0.1)
    return 1;
  if (height < 1e-8)
    return INFINITY;

  const double decade = pow (10, floor (log10 (0.7 / height)));
  return 5 * decade * height <= 0.7 ? 5 * decade : 2 * decade * height <= 0.7 ? 2 * decade : decade;
}

double
bd_bells_best (BdBells self)
{
  if (self.hides_costs)
    return NAN;
  /* Nobody can be missed, however much that would cost. */
  if (self.prevalence == 0)
    return INFINITY;

  /* The logarithm of r* ÷ r, which is the likelihood ratio that a score needs. It is NAN where
   * everybody has the condition and missing it is free. */
  const double needed = (double) (-bd_log_odds (self.prevalence) - logl (self.ratio));

  if (self.separation == 0 && fabs (needed) <= BD_TIE_TOLERANCE)
    return NAN;
  return self.separation / 2 + needed / fabs (self.separation);
}

BdBells
bd_bells_at_best (BdBells self)
{
  return bd_bells_near (self, BD_BELLS_AT, bd_bells_best (self));
}

double
bd_bells_nearest (BdBells self, double false_alarms, double sensitivity)
{
  double least = INFINITY;
  double nearest = self.at;

  /* Further out, the curve's points all lie in its corners. */
  for (int hundredths = -300; hundredths <= 100 * (self.separation + 3); hundredths++) {
    const double at = hundredths / 100.0;
    const double distance =
        hypot (bd_bell_tail (at) - false_alarms, bd_bell_tail (at - self.separation) - sensitivity);

    if (distance < least) {
      least = distance;
      nearest = at;
    }
  }
  return nearest;
}

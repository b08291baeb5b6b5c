/* Probabilities, odds and cost ratios. 0 and infinity are ordinary values throughout. */
#pragma once

#include "core/common/bd-numbers.h"

/* Wider than a double, so that a round trip through the logarithm keeps all 15 digits. */
typedef long double BdLogOdds;

/* 1 − p, exact for a typed decimal: 1 − 0.999 is 0.001, not 0.0010000000000000009. */
double bd_complement (double probability);

BdLogOdds bd_log_odds (double probability);

/* Exactly 0 or 1 only for infinite log-odds, so that rounding never claims certainty. */
double bd_probability (BdLogOdds log_odds);

/* A computed ratio is kept between this and its inverse, unless it is exactly 0 or infinite. One
 * that is capped stands for any ratio from there on. */
#define BD_RATIO_CAP 1e300

double bd_cap_ratio (long double ratio);
bool bd_ratio_is_capped (double ratio);

/* r* = (1 − p) / p. Exactly 0 or infinite only for infinite log-odds. */
double bd_boundary (BdLogOdds log_odds);
long double bd_uncapped_boundary (BdLogOdds log_odds);

/* p* = 1 / (1 + r), and its inverse. */
double bd_threshold_from_ratio (double ratio);
double bd_ratio_from_threshold (double threshold);

/* The r that explains why @stated differs from @actual; NAN if both are 0 or both are 1. */
double bd_implied_ratio (double stated, double actual);

#define BD_TIE_TOLERANCE 1e-9

/* Whether two ratios or costs agree within that relative tolerance, which counts as a tie. */
static inline bool
bd_ties (double a, double b)
{
  if (isinf (a) || isinf (b))
    return a == b;
  return fabs (a - b) <= BD_TIE_TOLERANCE * MAX (fabs (a), fabs (b));
}

static inline bool
bd_at_most (double a, double b)
{
  return a < b || bd_ties (a, b);
}

/* Rounds halves up, including a half that a double misses by a few ulps. */
double bd_round (double value);

#include "text/case/bd-ratio-text.h"

#include "text/case/bd-effects-text.h"

#include <glib/gi18n.h>

/* A typed ratio is shown with up to five digits, and any ratio with two. */
enum {
  TYPED_EXTRA_DIGITS = 3
};

/* An r that ties with @line must look the same as it, and any other must look different. */
static int
digits_beside (double line, double ratio)
{
  if (!bd_ties (line, ratio))
    return bd_ratio_digits_apart (line, ratio);
  for (int digits = 0; digits <= TYPED_EXTRA_DIGITS; digits++)
    if (g_str_equal (bd_ratio_finer (line, digits).text, bd_ratio_given (ratio, digits).text))
      return digits;
  return 0;
}

int
bd_verdict_digits (const BdAssessment *assessment)
{
  const BdRange edges = assessment->edges;
  const double lines[] = { edges.low, edges.high };
  /* A lone boundary says which mistake must be worse, so it must not look like 1. */
  int digits = bd_ratio_digits_apart (edges.low, bd_edges_have_test_zone (edges) ? edges.high : 1);

  for (gsize line = 0; line < G_N_ELEMENTS (lines); line++) {
    for (guint i = 0; i < assessment->n_weighings; i++) {
      digits = MAX (digits, digits_beside (lines[line], assessment->weighings[i].ratio.low));
      digits = MAX (digits, digits_beside (lines[line], assessment->weighings[i].ratio.high));
    }
  }
  for (guint i = 0; bd_assessment_has_choice (assessment) && i < assessment->n_weighings; i++) {
    const BdRange ratio = assessment->weighings[i].ratio;

    for (guint zone = 1; zone < assessment->zones->len; zone++)
      digits =
          MAX (digits, digits_beside (g_array_index (assessment->zones, BdZone, zone).ratio.low,
                                      ratio.low));
    digits = MAX (digits, digits_beside (assessment->plan_holds.low, ratio.low));
    digits = MAX (digits, digits_beside (assessment->plan_holds.high, ratio.low));
  }
  return digits;
}

int
bd_edge_digits (const BdAssessment *assessment, double edge)
{
  int digits = MAX (bd_ratio_digits_apart (edge, assessment->edges.low),
                    bd_ratio_digits_apart (edge, assessment->edges.high));

  for (guint i = 1; i < assessment->zones->len; i++) {
    const double other = g_array_index (assessment->zones, BdZone, i).ratio.low;

    digits = MAX (digits, bd_ratio_digits_apart (edge, other));
  }
  for (guint i = 0; i < assessment->n_weighings; i++) {
    digits = MAX (digits, digits_beside (edge, assessment->weighings[i].ratio.low));
    digits = MAX (digits, digits_beside (edge, assessment->weighings[i].ratio.high));
  }
  return digits;
}

/* A computed ratio can look typed by chance, and must not be given in full for that. */
static BdNumeral
computed_ratio (double ratio, int digits)
{
  const BdNumeral rounded = bd_ratio_finer (ratio, MAX (digits, bd_ratio_digits_apart (ratio, 1)));

  return bd_numeral_is_bound (rounded) ? bd_ratio_given (ratio, digits) : rounded;
}

BdNumeral
bd_cost_ratio_numeral (const BdCost *cost, double ratio, int digits)
{
  return (bd_cost_has_effects (cost) ? computed_ratio : bd_ratio_given) (ratio, digits);
}

static char *
ratio_phrase (BdRange ratio, int digits, BdNumeral (*write) (double, int))
{
  digits = MAX (digits, bd_ratio_digits_apart (ratio.low, ratio.high));

  const BdNumeral low = write (ratio.low, digits);
  const BdNumeral high = write (ratio.high, digits);

  if (ratio.low == ratio.high)
    return g_strdup_printf ("r = %s", low.text);
  if (ratio.low == 0)
    return isinf (ratio.high) ? g_strdup (_ ("r unsure"))
                              : g_strdup_printf (_ ("r at most %s"), high.text);
  if (isinf (ratio.high))
    return g_strdup_printf (_ ("r at least %s"), low.text);
  return g_strdup_printf (_ ("r from %s to %s"), low.text, high.text);
}

char *
bd_ratio_phrase (BdRange ratio, int digits)
{
  return ratio_phrase (ratio, digits, bd_ratio_given);
}

char *
bd_cost_ratio_phrase (const BdCost *cost, BdRange ratio, int digits)
{
  return ratio_phrase (ratio, digits, bd_cost_has_effects (cost) ? computed_ratio : bd_ratio_given);
}

char *
bd_weighed_ratio_phrase (const BdWeighing *weighing, int digits)
{
  const char *missing = bd_missing_side_phrase (weighing->cost);

  return missing != NULL ? g_strdup (missing)
                         : bd_cost_ratio_phrase (weighing->cost, weighing->ratio, digits);
}

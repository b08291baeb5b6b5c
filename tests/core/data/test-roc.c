/* The one-pass ROC against its definitions, worked out pair by pair and cut-off by cut-off. */
#include "core/common/bd-interval.h"
#include "core/common/bd-sort.h"
#include "core/data/bd-roc.h"
#include "support/bd-fixtures.h"

static GArray *
scores_of (const double *values, guint count)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (double)), values, count);
}

static double
win (double sick, double well, double sign)
{
  return sick == well ? 0.5 : sign * sick > sign * well;
}

static double
placement_variance (const double *own, int n_own, const double *other, int n_other, double sign,
                    double area)
{
  double squares = 0;

  for (int i = 0; i < n_own; i++) {
    double share = 0;

    for (int j = 0; j < n_other; j++)
      share += win (own[i], other[j], sign) / n_other;
    squares += (share - area) * (share - area);
  }
  return squares / (n_own - 1) / n_own;
}

static int
count_positive (const double *scores, int count, double cutoff, double sign)
{
  int positive = 0;

  for (int i = 0; i < count; i++)
    positive += isfinite (cutoff) && sign * scores[i] >= sign * cutoff;
  return positive;
}

/* Costs are in tenths, so that ties are exact. */
static double
cheapest_cutoff (const double *scores, int n_sick, int n_well, double sign, int tenths)
{
  double best = INFINITY;
  int best_cost = tenths * n_sick;
  int best_positives = 0;

  for (int i = 0; i < n_sick + n_well; i++) {
    const int tp = count_positive (scores, n_sick, scores[i], sign);
    const int fp = count_positive (scores + n_sick, n_well, scores[i], sign);
    const int cost = tenths * (n_sick - tp) + 10 * fp;

    if (cost < best_cost || (cost == best_cost && tp + fp < best_positives)) {
      best = scores[i];
      best_cost = cost;
      best_positives = tp + fp;
    }
  }
  return best;
}

static void
test_against_definitions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int run = 0; run < 1500; run++) {
    const int n_sick = g_rand_int_range (random, 2, 20);
    const int n_well = g_rand_int_range (random, 2, 30);
    const int tenths = g_rand_int_range (random, 0, 60);
    const double sign = run % 2 == 0 ? 1 : -1;
    double scores[50] = { 0 };
    double area = 0;

    for (int i = 0; i < n_sick + n_well; i++)
      scores[i] = g_rand_int_range (random, -4, 2 + run % 30) / 4.0 + (i < n_sick ? sign / 2 : 0);
    for (int i = 0; i < n_sick; i++)
      for (int j = 0; j < n_well; j++)
        area += win (scores[i], scores[n_sick + j], sign) / n_sick / n_well;

    const double margin =
        BD_Z_95 * sqrt (placement_variance (scores, n_sick, scores + n_sick, n_well, sign, area) +
                        placement_variance (scores + n_sick, n_well, scores, n_sick, -sign, area));
    g_autoptr (BdRoc) roc =
        bd_roc_new (scores_of (scores, (guint) n_sick), scores_of (scores + n_sick, (guint) n_well),
                    sign > 0 ? BD_DIRECTION_HIGHER : BD_DIRECTION_LOWER);
    const double cutoff = bd_roc_best_cutoff (roc, tenths / 10.0);

    g_assert_cmpfloat_with_epsilon (roc->area.value, area, 1e-12);
    g_assert_cmpfloat_with_epsilon (roc->area.low, fmax (0, area - margin), 1e-12);
    g_assert_cmpfloat_with_epsilon (roc->area.high, fmin (1, area + margin), 1e-12);
    g_assert_cmpfloat (cutoff, ==, cheapest_cutoff (scores, n_sick, n_well, sign, tenths));
    g_assert_cmpfloat (bd_roc_counts (roc, cutoff).fp, ==,
                       count_positive (scores + n_sick, n_well, cutoff, sign));
  }
}

static void
test_by_hand (void)
{
  g_autoptr (BdRoc) roc =
      bd_roc_new (scores_of ((const double[]){ 0.9, 0.2, 0.6 }, 3),
                  scores_of ((const double[]){ 0.1, 0.7, 0.3, 0.1, 0.4 }, 5), BD_DIRECTION_HIGHER);

  /* Se + Sp − 1 is 2/3 − 1/5 at 0.6, 1 − 3/5 at 0.2, and 1/3 at 0.9. */
  g_assert_cmpfloat (bd_roc_youden_cutoff (roc), ==, 0.6);
  g_assert_cmpfloat (bd_roc_best_cutoff (roc, INFINITY), ==, 0.2);
  g_assert_true (isinf (bd_roc_best_cutoff (roc, 0)));
  bd_assert_close (bd_roc_net_benefit (roc, 0.2), 3.0 / 8 - 3.0 / 8 / 4);
  bd_assert_close (bd_roc_net_benefit_of_all (roc, 0.2), 3.0 / 8 - 5.0 / 8 / 4);
  g_assert_cmpfloat (bd_roc_nearest (roc, 0.52), ==, 0.6);
  g_assert_cmpfloat (bd_roc_nearest (roc, -5), ==, 0.1);
  g_assert_cmpfloat (bd_roc_neighbour (roc, 0.3, -1), ==, 0.2);
  g_assert_cmpfloat (bd_roc_neighbour (roc, 0.9, 1), ==, 0.9);
}

static int
rising (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
test_sort (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  double numbers[3000];
  double expected[3000];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = expected[i] =
        ldexp (g_rand_double_range (random, -1, 1), g_rand_int_range (random, -1000, 1000));
  bd_sort_numbers (numbers, G_N_ELEMENTS (numbers));
  qsort (expected, G_N_ELEMENTS (expected), sizeof *expected, rising);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_assert_cmpfloat (numbers[i], ==, expected[i]);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/roc/against-definitions", test_against_definitions);
  g_test_add_func ("/roc/by-hand", test_by_hand);
  g_test_add_func ("/roc/sort", test_sort);
  return g_test_run ();
}

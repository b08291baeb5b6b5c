/* The paired test is that of DeLong, DeLong and Clarke-Pearson (1988): the variance of a difference
 * of areas comes from each person's difference of placements. A placement is two binary searches.
 */
#include "core/data/bd-pair.h"

#include "core/common/bd-interval.h"

enum {
  BISECTIONS = 60
};

static BdPairedTest
copy_test (const BdPairInput *input)
{
  GArray *sick = g_array_copy ((GArray *) input->sick);
  GArray *well = g_array_copy ((GArray *) input->well);

  return (BdPairedTest){
    .name = g_strdup (input->name),
    .grades = g_strdupv ((GStrv) input->grades),
    .is_yes_no = input->is_yes_no,
    .roc = bd_roc_new (g_array_copy (sick), g_array_copy (well), input->direction),
    .sick = sick,
    .well = well,
    .limits = input->limits != NULL ? g_array_copy ((GArray *) input->limits)
                                    : g_array_new (FALSE, FALSE, 1),
  };
}

static double
score_of (const BdPairedTest *test, bool sick, guint person)
{
  return g_array_index (sick ? test->sick : test->well, double, person);
}

/* Twice the people of the other class whom @test ranks rightly against @person, a tie counting a
 * half. It is a whole number, so that no variance is exactly none. */
static double
placement (const BdPairedTest *test, bool sick, guint person)
{
  const GArray *others = sick ? test->roc->well : test->roc->sick;
  const double score = score_of (test, sick, person);
  const double below = (double) bd_scores_below (others, score) +
                       bd_scores_below (others, nextafter (score, INFINITY));

  return sick == (test->roc->direction == BD_DIRECTION_HIGHER) ? below : 2.0 * others->len - below;
}

/* One class's share in the variance of the @difference, which either class gives as its mean. */
static double
variance_in (const BdPair *self, bool sick, double *difference)
{
  const BdPairedTest *first = &self->tests[0];
  const guint people = (sick ? first->sick : first->well)->len;
  const long double scale = 2.0L * (sick ? first->well : first->sick)->len;
  long double total = 0;
  long double mean = 0;
  long double squares = 0;

  for (guint i = 0; i < people; i++) {
    const long double gap = placement (first, sick, i) - placement (&self->tests[1], sick, i);
    const long double step = gap - mean;

    total += gap;
    mean += step / (i + 1);
    squares += step * (gap - mean);
  }
  *difference = (double) (total / scale / people);
  return people < 2 ? NAN : (double) (squares / scale / scale / (people - 1) / people);
}

BdPair *
bd_pair_new (const BdPairInput *first, const BdPairInput *second)
{
  g_return_val_if_fail (first->sick->len > 0 && first->sick->len == second->sick->len, NULL);
  g_return_val_if_fail (first->well->len > 0 && first->well->len == second->well->len, NULL);

  BdPair *self = g_new (BdPair, 1);
  double difference;

  *self = (BdPair){ { copy_test (first), copy_test (second) } };

  const double in_sick = variance_in (self, true, &difference);
  const double error = sqrt (in_sick + variance_in (self, false, &difference));

  if (error > 0) {
    self->difference = (BdEstimate){ difference, fmax (-1, difference - BD_Z_95 * error),
                                     fmin (1, difference + BD_Z_95 * error) };
    self->p = erfc (fabs (difference) / error / G_SQRT2);
  } else {
    self->difference = bd_exact (difference);
    self->p = error == 0 && difference == 0 ? 1 : NAN;
  }
  return self;
}

void
bd_pair_free (BdPair *self)
{
  for (int i = 0; i < 2; i++) {
    g_free (self->tests[i].name);
    g_strfreev (self->tests[i].grades);
    bd_roc_free (self->tests[i].roc);
    g_array_unref (self->tests[i].sick);
    g_array_unref (self->tests[i].well);
    g_array_unref (self->tests[i].limits);
  }
  g_free (self);
}

static double
best_cutoff (const BdPairedTest *test, double ratio)
{
  if (test->is_yes_no)
    return test->roc->direction == BD_DIRECTION_HIGHER ? 1 : 0;
  return isnan (ratio) ? bd_roc_youden_cutoff (test->roc) : bd_roc_best_cutoff (test->roc, ratio);
}

static bool
is_positive (const BdPairCut *cut, int index, bool sick, guint person)
{
  const BdPairedTest *test = &cut->pair->tests[index];
  const double score = score_of (test, sick, person);
  const double cutoff = cut->cutoffs[index];

  return cutoff != INFINITY &&
         (test->roc->direction == BD_DIRECTION_HIGHER ? score >= cutoff : score <= cutoff);
}

static BdAgreement
agreement_in (const BdPairCut *cut, bool sick)
{
  const BdPairedTest *first = &cut->pair->tests[0];
  double cells[2][2] = { { 0 } };

  for (guint i = 0; i < (sick ? first->sick : first->well)->len; i++)
    cells[is_positive (cut, 0, sick, i)][is_positive (cut, 1, sick, i)]++;
  return (BdAgreement){ cells[1][1], cells[1][0], cells[0][1], cells[0][0] };
}

/* No missed case costs nothing, even at an infinite r. */
static double
weigh_misses (double ratio, double misses)
{
  return isinf (ratio) && misses == 0 ? 0 : ratio * misses;
}

BdPairCut
bd_pair_cut (const BdPair *self, double ratio)
{
  BdPairCut cut = { self, ratio };

  for (int i = 0; i < 2; i++) {
    cut.cutoffs[i] = best_cutoff (&self->tests[i], ratio);
    cut.counts[i] = bd_roc_counts (self->tests[i].roc, cut.cutoffs[i]);
    cut.costs[i] = weigh_misses (ratio, cut.counts[i].fn) + cut.counts[i].fp;
  }
  cut.sick = agreement_in (&cut, true);
  cut.well = agreement_in (&cut, false);
  cut.overlap = bd_overlap_estimate (cut.sick, cut.well);

  /* As in McNemar's test, each disagreement would favour either test alike. */
  const double spread =
      hypot (weigh_misses (ratio, sqrt (cut.sick.first_only + cut.sick.second_only)),
             sqrt (cut.well.first_only + cut.well.second_only));
  cut.is_toss_up = fabs (cut.costs[0] - cut.costs[1]) <= BD_Z_95 * spread;
  return cut;
}

/* What one class would hold if its tests were independent, and how many people an overlap of 1
 * moves into each cell where they agree. Both are times the size of the class, so whole. */
static BdAgreement
by_chance (BdAgreement seen, double *most_moved)
{
  const double first = seen.both + seen.first_only;
  const double second = seen.both + seen.second_only;
  const double not_first = seen.neither + seen.second_only;
  const double not_second = seen.neither + seen.first_only;

  *most_moved = fmin (first * not_second, second * not_first);
  return (BdAgreement){ first * second, first * not_second, second * not_first,
                        not_first * not_second };
}

static double
overlap_in (BdAgreement seen)
{
  double most;

  by_chance (seen, &most);
  return most == 0 ? NAN : (seen.both * seen.neither - seen.first_only * seen.second_only) / most;
}

static double
cell_slope (double seen, double chance, double moved, double overlap)
{
  return seen == 0 ? 0 : seen * moved / (chance + overlap * moved);
}

/* The slope of one class's log-likelihood, which falls as @overlap rises. */
static double
slope (BdAgreement seen, double overlap)
{
  double most;
  const BdAgreement chance = by_chance (seen, &most);

  return cell_slope (seen.both, chance.both, most, overlap) +
         cell_slope (seen.first_only, chance.first_only, -most, overlap) +
         cell_slope (seen.second_only, chance.second_only, -most, overlap) +
         cell_slope (seen.neither, chance.neither, most, overlap);
}

BdOverlap
bd_overlap_estimate (BdAgreement sick, BdAgreement well)
{
  BdOverlap overlap = { NAN, overlap_in (sick), overlap_in (well) };

  /* The best value for both lies between those for each. */
  double low = fmin (overlap.in_sick, overlap.in_well);
  double high = fmax (overlap.in_sick, overlap.in_well);

  if (isnan (low))
    return overlap;
  if (high <= 0 || (low < 0 && slope (sick, 0) + slope (well, 0) <= 0)) {
    overlap.value = 0;
    overlap.is_below_chance = low < 0;
    return overlap;
  }
  low = fmax (low, 0);
  for (int i = 0; i < BISECTIONS && low < high; i++) {
    const double middle = (low + high) / 2;

    if (slope (sick, middle) + slope (well, middle) > 0)
      low = middle;
    else
      high = middle;
  }
  overlap.value = high;
  return overlap;
}

/* The area is the Mann–Whitney statistic, with ties counted as a half, and its variance is that of
 * DeLong, DeLong and Clarke-Pearson (1988). One walk down the sorted scores gives both. */
#include "core/data/bd-roc.h"

#include "core/common/bd-interval.h"
#include "core/common/bd-sort.h"

enum {
  CURVE_RESOLUTION = 600
};

/* One group's placements: for each person, the share of the other group that is ranked correctly
 * against them. Their mean and spread are updated as in West (1979), which cancels no digits. */
typedef struct {
  long double people;
  long double mean;
  long double squares;
} Placements;

static void
place (Placements *self, double people, long double share)
{
  const long double gap = share - self->mean;

  if (people == 0)
    return;
  self->people += people;
  self->mean += gap * (people / self->people);
  self->squares += people * gap * (share - self->mean);
}

static double
score_at (const GArray *scores, guint index)
{
  return g_array_index (scores, double, index);
}

/* The score with @rank more alarming ones before it, signed so that it falls as @rank rises. */
static double
alarm_at (const BdRoc *self, const GArray *scores, guint rank)
{
  if (rank == scores->len)
    return -INFINITY;
  return self->direction == BD_DIRECTION_HIGHER ? score_at (scores, scores->len - 1 - rank)
                                                : -score_at (scores, rank);
}

static BdRocPoint
last_point (const GArray *points, guint back)
{
  return g_array_index (points, BdRocPoint, points->len - 1 - back);
}

/* The products are below 2^53, so the comparison is exact. */
static void
extend_hull (GArray *hull, BdRocPoint point)
{
  for (; hull->len >= 2; g_array_set_size (hull, hull->len - 1)) {
    const BdRocPoint a = last_point (hull, 1);
    const BdRocPoint b = last_point (hull, 0);

    if ((b.tp - a.tp) * (point.fp - a.fp) > (point.tp - a.tp) * (b.fp - a.fp))
      break;
  }
  g_array_append_val (hull, point);
}

/* A point replaces the last one while both are close to the one before. */
static void
extend_curve (BdRoc *self, BdRocPoint point)
{
  if (self->curve->len >= 2) {
    const BdRocPoint anchor = last_point (self->curve, 1);

    if ((point.tp - anchor.tp) / self->sick->len + (point.fp - anchor.fp) / self->well->len <
        1.0 / CURVE_RESOLUTION)
      g_array_set_size (self->curve, self->curve->len - 1);
  }
  g_array_append_val (self->curve, point);
}

static BdEstimate
area_from (Placements sick, Placements well, double wins)
{
  const double area = wins / (double) (sick.people * well.people);

  if (sick.people < 2 || well.people < 2)
    return bd_exact (area);

  const double margin = BD_Z_95 * (double) sqrtl (sick.squares / (sick.people - 1) / sick.people +
                                                  well.squares / (well.people - 1) / well.people);
  return (BdEstimate){ area, fmax (0, area - margin), fmin (1, area + margin) };
}

static void
walk (BdRoc *self)
{
  BdRocPoint point = { INFINITY, 0, 0 };
  Placements sick = { 0 };
  Placements well = { 0 };
  double wins = 0;
  guint tp = 0;
  guint fp = 0;

  g_array_append_val (self->curve, point);
  g_array_append_val (self->hull, point);
  while (tp < self->sick->len || fp < self->well->len) {
    const double alarm = fmax (alarm_at (self, self->sick, tp), alarm_at (self, self->well, fp));

    while (alarm_at (self, self->sick, tp) == alarm)
      tp++;
    while (alarm_at (self, self->well, fp) == alarm)
      fp++;
    wins += (fp - point.fp) * (point.tp + tp) / 2;
    place (&sick, tp - point.tp, 1 - (point.fp + fp) / 2.0L / self->well->len);
    place (&well, fp - point.fp, (point.tp + tp) / 2.0L / self->sick->len);
    point = (BdRocPoint){ self->direction == BD_DIRECTION_HIGHER ? alarm : -alarm, tp, fp };
    extend_curve (self, point);
    extend_hull (self->hull, point);
  }
  self->area = area_from (sick, well, wins);
}

BdRoc *
bd_roc_new (GArray *sick, GArray *well, BdDirection direction)
{
  BdRoc *self = g_new (BdRoc, 1);

  *self = (BdRoc){ direction, sick, well, .curve = g_array_new (FALSE, FALSE, sizeof (BdRocPoint)),
                   .hull = g_array_new (FALSE, FALSE, sizeof (BdRocPoint)) };
  bd_sort_numbers (&g_array_index (sick, double, 0), sick->len);
  bd_sort_numbers (&g_array_index (well, double, 0), well->len);
  walk (self);
  return self;
}

void
bd_roc_free (BdRoc *self)
{
  g_array_unref (self->sick);
  g_array_unref (self->well);
  g_array_unref (self->curve);
  g_array_unref (self->hull);
  g_free (self);
}

guint
bd_scores_below (const GArray *scores, double limit)
{
  guint low = 0;

  for (guint high = scores->len; low < high;) {
    const guint middle = low + (high - low) / 2;

    if (score_at (scores, middle) < limit)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static guint
scores_up_to (const GArray *scores, double limit)
{
  return bd_scores_below (scores, nextafter (limit, INFINITY));
}

static double
count_positive (const BdRoc *self, const GArray *scores, double cutoff)
{
  if (cutoff == INFINITY)
    return 0;
  return self->direction == BD_DIRECTION_HIGHER ? scores->len - bd_scores_below (scores, cutoff)
                                                : scores_up_to (scores, cutoff);
}

BdCounts
bd_roc_counts (const BdRoc *self, double cutoff)
{
  const double tp = count_positive (self, self->sick, cutoff);
  const double fp = count_positive (self, self->well, cutoff);

  return (BdCounts){ tp, self->sick->len - tp, fp, self->well->len - fp };
}

/* Follows the hull while the cases gained outweigh the false alarms. The margin keeps a tie one
 * when r, such as 0.1, is not exactly a double. */
static double
best_corner (const BdRoc *self, double per_case, double per_alarm)
{
  const BdRocPoint *corner = &g_array_index (self->hull, BdRocPoint, 0);
  const BdRocPoint *last = corner + self->hull->len - 1;

  while (corner < last && corner[1].tp > corner->tp &&
         per_case * (corner[1].tp - corner->tp) >
             per_alarm * (corner[1].fp - corner->fp) * (1 + 2e-15))
    corner++;
  return corner->cutoff;
}

double
bd_roc_best_cutoff (const BdRoc *self, double ratio)
{
  return best_corner (self, ratio, 1);
}

double
bd_roc_youden_cutoff (const BdRoc *self)
{
  return best_corner (self, self->well->len, self->sick->len);
}

static double
next_in (const GArray *scores, double score, int step)
{
  const guint index = step > 0 ? scores_up_to (scores, score) : bd_scores_below (scores, score) - 1;

  return index < scores->len ? score_at (scores, index) : NAN;
}

double
bd_roc_neighbour (const BdRoc *self, double score, int step)
{
  const double next = (step > 0 ? fmin : fmax) (next_in (self->sick, score, step),
                                                next_in (self->well, score, step));

  return isnan (next) ? score : next;
}

double
bd_roc_nearest (const BdRoc *self, double score)
{
  const double above = fmin (next_in (self->sick, nextafter (score, -INFINITY), 1),
                             next_in (self->well, nextafter (score, -INFINITY), 1));
  const double below = fmax (next_in (self->sick, score, -1), next_in (self->well, score, -1));

  return isnan (above) || score - below < above - score ? below : above;
}

static double
net_benefit (const BdRoc *self, double tp, double fp, double threshold)
{
  return (double) ((tp - (long double) fp * threshold / bd_complement (threshold)) /
                   (self->sick->len + self->well->len));
}

double
bd_roc_net_benefit (const BdRoc *self, double threshold)
{
  const BdCounts counts = bd_roc_counts (self, threshold);

  return net_benefit (self, counts.tp, counts.fp, threshold);
}

double
bd_roc_net_benefit_of_all (const BdRoc *self, double threshold)
{
  return net_benefit (self, self->sick->len, self->well->len, threshold);
}

#include "core/data/bd-cohort.h"

#include "core/common/bd-interval.h"

static void
clear_group (gpointer data)
{
  g_free (((BdGroup *) data)->name);
}

static void
clear_skip (gpointer data)
{
  g_free (((BdSkip *) data)->reason);
}

static void
clear_cohort (gpointer data)
{
  BdCohort *self = data;

  g_free (self->score_name);
  g_array_unref (self->groups);
  g_clear_pointer (&self->roc, bd_roc_free);
  g_strfreev (self->grades);
  g_array_unref (self->bands);
  g_clear_pointer (&self->pair, bd_pair_free);
  g_array_unref (self->skips);
  g_array_unref (self->limits);
  g_ptr_array_unref (self->warnings);
}

BdCohort *
bd_cohort_new (void)
{
  BdCohort *self = g_atomic_rc_box_new0 (BdCohort);

  self->groups = g_array_new (FALSE, FALSE, sizeof (BdGroup));
  g_array_set_clear_func (self->groups, clear_group);
  self->bands = g_array_new (FALSE, FALSE, sizeof (double));
  self->skips = g_array_new (FALSE, FALSE, sizeof (BdSkip));
  g_array_set_clear_func (self->skips, clear_skip);
  self->limits = g_array_new (FALSE, FALSE, sizeof (BdLimit));
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

BdCohort *
bd_cohort_ref (const BdCohort *self)
{
  return g_atomic_rc_box_acquire ((BdCohort *) self);
}

void
bd_cohort_unref (BdCohort *self)
{
  g_atomic_rc_box_release_full (self, clear_cohort);
}

BdEstimate
bd_cohort_prevalence (const BdCohort *self)
{
  return bd_wilson (self->cases, self->used);
}

BdCut
bd_cohort_cut (const BdCohort *self, double ratio, double cutoff)
{
  BdCut cut = { self, BD_CUT_BY_HAND, ratio, cutoff };

  if (isnan (cutoff) && !isnan (ratio)) {
    cut.rule = BD_CUT_BY_RATIO;
    cut.cutoff = bd_roc_best_cutoff (self->roc, ratio);
  } else if (isnan (cutoff) && self->measure == BD_MEASURE_YES_NO) {
    cut.rule = BD_CUT_YES_NO;
    cut.cutoff = self->roc->direction == BD_DIRECTION_HIGHER ? 1 : 0;
  } else if (isnan (cutoff)) {
    cut.rule = BD_CUT_BY_YOUDEN;
    cut.cutoff = bd_roc_youden_cutoff (self->roc);
  }
  cut.counts = bd_roc_counts (self->roc, cut.cutoff);
  return cut;
}

GArray *
bd_cohort_new_bands (const BdCohort *self)
{
  if (self->grades != NULL)
    return bd_bands_new_for_grades (self->roc, g_strv_length (self->grades));
  return self->bands->len > 0
             ? bd_bands_new (self->roc, &g_array_index (self->bands, double, 0), self->bands->len)
             : g_array_new (FALSE, FALSE, sizeof (BdBand));
}

double
bd_limit_score (BdLimit limit)
{
  return nextafter (limit.number, limit.above ? INFINITY : -INFINITY);
}

const BdLimit *
bd_cohort_limit_at (const BdCohort *self, double score)
{
  for (guint i = 0; i < self->limits->len; i++)
    if (bd_limit_score (g_array_index (self->limits, BdLimit, i)) == score)
      return &g_array_index (self->limits, BdLimit, i);
  return NULL;
}

bool
bd_cohort_singles_out (const BdCohort *self)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (g_array_index (self->groups, BdGroup, i).total == 1)
      return true;
  return false;
}

void
bd_cohort_give_pretest (const BdCohort *self, BdCase *target)
{
  bd_pretest_set_counts (&target->pretest, self->cases, self->used);
}

void
bd_cohort_give_settings (const BdCohort *self, BdCase *target)
{
  g_return_if_fail (self->groups->len <= BD_MAX_SETTINGS);

  g_array_set_size (target->settings, 0);
  for (guint i = 0; i < self->groups->len; i++) {
    const BdGroup *group = &g_array_index (self->groups, BdGroup, i);

    *bd_case_add_setting (target) =
        (BdSetting){ g_strdup (group->name), group->cases / group->total };
  }
}

/* The errors are rounded first, as the tree rounds them, and then shared out over the plan's ends.
 * Rounding fork by fork would send every small group down its likeliest branch. */
#include "core/case/bd-plan-people.h"

#define ONE_IN_A_THOUSAND 1e-3

enum {
  DEEPEST_STEP_TO_FILL = 2,
  MOST_DIGITS = 15
};

/* People to hand out in proportion, so that no run of portions is a whole person off. */
typedef struct {
  double people;
  double share;
  double share_given;
  double people_given;
} Pool;

typedef struct {
  Pool sick;
  Pool well;
} Pools;

static bool
is_overruled (const BdAssessment *assessment)
{
  const BdPlan *plan = assessment->plan;

  if (plan->steps[0].action == BD_VERDICT_TEST)
    return false;

  const int first = bd_zones_first_test (assessment->zones, (BdRange){ plan->ratio, plan->ratio });
  return first != BD_NO_TEST && bd_work_up_leaves_out (&assessment->work_up, (guint) first);
}

bool
bd_plan_can_be_shown (const BdAssessment *assessment)
{
  return assessment->plan != NULL && assessment->work_up.space.n_tests > 0 &&
         !is_overruled (assessment);
}

bool
bd_plan_is_of_interest (const BdAssessment *assessment)
{
  const BdTest *test = bd_assessment_pending_test (assessment);

  return bd_assessment_has_choice (assessment) ||
         (test != NULL && !bd_test_is_binary (test) && bd_test_has_chances (test));
}

static double
rarer (double a, double b)
{
  return b > 0 ? fmin (a, b) : a;
}

double
bd_plan_population (const BdAssessment *assessment)
{
  const BdPlan *plan = assessment->plan;
  double rarest =
      rarer (rarer (ONE_IN_A_THOUSAND, plan->steps[0].share.sick), plan->steps[0].share.well);

  for (guint i = 1; i < plan->n_steps && plan->steps[i].depth <= DEEPEST_STEP_TO_FILL; i++)
    rarest = rarer (rarest, plan->steps[i].share.sick + plan->steps[i].share.well);
  /* A good plan's errors can be so rare that counting one would take millions. */
  rarest = fmax (rarest / 10, rarer (rarer (rarest, plan->tally.missed), plan->tally.needless));
  return bd_frequencies_untested (bd_log_odds (rarest), assessment->inputs->population).population;
}

static double
round_ratio (const BdAssessment *assessment)
{
  const double ratio = assessment->plan->ratio;
  const BdRange given =
      assessment->n_weighings > 0 ? assessment->weighings[0].ratio : assessment->plan_holds;

  for (int digits = 0; digits < MOST_DIGITS && bd_assessment_single_ratio (assessment) == NULL;
       digits++) {
    const double unit = pow (10, floor (log10 (ratio)) - digits);
    const double rounded = round (ratio / unit) * unit;

    if (rounded > fmax (given.low, assessment->plan_holds.low) &&
        rounded < fmin (given.high, assessment->plan_holds.high))
      return rounded;
  }
  return ratio;
}

static double
portion (double people, double part, double whole)
{
  return whole > 0 ? bd_round (people * CLAMP (part / whole, 0, 1)) : 0;
}

static BdRecord
score_of (const BdPlanPeople *self, const BdRival *rival, BdTally tally)
{
  const BdPlan *plan = self->assessment->plan;
  const BdChances all = plan->steps[0].share;
  const double sick = bd_counts_sum (self->start.people, BD_CELLS_SICK);
  const double everybody = self->start.population;
  const double errors = (tally.missed > 0 ? tally.missed * self->ratio : 0) + tally.needless;

  return (BdRecord){ rival,
                     bd_round (everybody * tally.tests),
                     { sick - portion (sick, all.sick - tally.missed, all.sick), tally.missed },
                     { portion (everybody - sick, tally.needless, all.well), tally.needless },
                     everybody * tally.cost,
                     bd_ties (tally.cost, errors) ? 0 : everybody * fmax (0, tally.cost - errors) };
}

static double
take (Pool *pool, double share)
{
  const double before = pool->people_given;

  pool->share_given += share;
  pool->people_given = portion (pool->people, pool->share_given, pool->share);
  return pool->people_given - before;
}

/* Returns a new array of the plan's ends, from left to right. */
static GPtrArray *
list_ends (const BdPlan *plan)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  GPtrArray *ends = g_ptr_array_new ();

  g_ptr_array_add (stack, plan->steps);
  while (stack->len > 0) {
    BdPlanStep *step = g_ptr_array_steal_index (stack, stack->len - 1);

    if (step->n_children == 0)
      g_ptr_array_add (ends, step);
    for (guint i = step->n_children; i-- > 0;)
      g_ptr_array_add (stack, &plan->steps[step->first_child + i]);
  }
  return ends;
}

static void
fill_ends (BdPlanPeople *self, BdRecord record)
{
  const BdPlan *plan = self->assessment->plan;
  g_autoptr (GPtrArray) ends = list_ends (plan);
  Pools waiting = { { record.missed.whole },
                    { bd_counts_sum (self->start.people, BD_CELLS_WELL) - record.needless.whole } };
  Pools acting = { { bd_counts_sum (self->start.people, BD_CELLS_SICK) - record.missed.whole },
                   { record.needless.whole } };

  for (guint i = 0; i < ends->len; i++) {
    const BdPlanStep *end = ends->pdata[i];
    Pools *pools = end->action == BD_VERDICT_ACT ? &acting : &waiting;

    pools->sick.share += end->share.sick;
    pools->well.share += end->share.well;
  }
  for (guint i = 0; i < ends->len; i++) {
    const BdPlanStep *end = ends->pdata[i];
    Pools *pools = end->action == BD_VERDICT_ACT ? &acting : &waiting;
    const BdHeadcount sick = { take (&pools->sick, end->share.sick), end->share.sick };
    const BdHeadcount well = { take (&pools->well, end->share.well), end->share.well };
    BdGroup *group = &self->groups[end - plan->steps];

    group->people = (BdHeadcount){ sick.whole + well.whole, sick.share + well.share };
    if (end->action == BD_VERDICT_ACT)
      group->needless = well;
    else
      group->missed = sick;
  }
}

/* A test alone is no rival to a plan that does just that. */
static bool
is_the_plan (const BdRival *rival, const BdPlan *plan)
{
  return rival->kind == BD_RIVAL_ONE_TEST && plan->steps[0].action == BD_VERDICT_TEST &&
         plan->steps[0].test == rival->test && plan->n_steps == 1 + plan->steps[0].n_children &&
         bd_ties (rival->tally.missed, plan->tally.missed) &&
         bd_ties (rival->tally.needless, plan->tally.needless);
}

BdPlanPeople *
bd_plan_people_new (const BdAssessment *assessment)
{
  const BdPlan *plan = assessment->plan;
  BdPlanPeople *self = g_new0 (BdPlanPeople, 1);
  BdTally tally = plan->tally;

  self->assessment = assessment;
  self->start = bd_frequencies_untested (assessment->log_odds, bd_plan_population (assessment));
  self->ratio = round_ratio (assessment);
  if (self->ratio != plan->ratio)
    tally.cost += tally.missed * (self->ratio - plan->ratio);
  self->rivals = bd_plan_rivals (&assessment->work_up.space, assessment->log_odds, self->ratio);
  for (guint i = self->rivals->len; i-- > 0;)
    if (is_the_plan (&g_array_index (self->rivals, BdRival, i), plan))
      g_array_remove_index (self->rivals, i);
  self->n_records = self->rivals->len + 1;
  self->records = g_new (BdRecord, self->n_records);
  self->records[0] = score_of (self, NULL, tally);
  for (guint i = 1; i < self->n_records; i++) {
    const BdRival *rival = &g_array_index (self->rivals, BdRival, i - 1);

    self->records[i] = score_of (self, rival, rival->tally);
  }

  self->groups = g_new0 (BdGroup, plan->n_steps);
  fill_ends (self, self->records[0]);
  self->records[0].tests = 0;
  for (guint i = plan->n_steps; i-- > 1;) {
    bd_group_add (&self->groups[plan->steps[i].parent], self->groups[i]);
    self->records[0].tests += self->groups[i].people.whole;
  }
  return self;
}

void
bd_plan_people_free (BdPlanPeople *self)
{
  g_array_unref (self->rivals);
  g_free (self->groups);
  g_free (self->records);
  g_free (self);
}

static BdHeadcount
sum (BdHeadcount a, BdHeadcount b)
{
  return (BdHeadcount){ a.whole + b.whole, a.share + b.share };
}

void
bd_group_add (BdGroup *self, BdGroup other)
{
  *self = (BdGroup){ sum (self->people, other.people), sum (self->missed, other.missed),
                     sum (self->needless, other.needless) };
}

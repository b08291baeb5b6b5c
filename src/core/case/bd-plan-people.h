/* A plan and its rivals, told as whole people. */
#pragma once

#include "core/case/bd-assessment.h"

typedef struct {
  double whole;
  double share; /* of everybody, exactly */
} BdHeadcount;

/* Those who reach a step, and the errors among them once the plan has run its course. */
typedef struct {
  BdHeadcount people;
  BdHeadcount missed;
  BdHeadcount needless;
} BdGroup;

/* What one way of working does to the whole population. */
typedef struct {
  const BdRival *rival; /* NULL for the plan */
  double tests;
  BdHeadcount missed;
  BdHeadcount needless;
  double cost; /* in needless actions, without rounding to whole people */
  double harm; /* the part of that which the tests do */
} BdRecord;

typedef struct {
  const BdAssessment *assessment; /* not owned */
  BdFrequencies start;
  double ratio;    /* that the costs are for: the plan's, or without a single r a round one */
  BdGroup *groups; /* for each step of the plan; they add up at every fork */
  GArray *rivals;  /* of BdRival */
  guint n_records;
  BdRecord *records; /* the plan's, and then those of its rivals */
} BdPlanPeople;

/* Whether there is a plan that weighs some test, and that does not stop at once only because
 * the test that pays is left out of it. */
bool bd_plan_can_be_shown (const BdAssessment *assessment);

/* Whether the case has more to plan than one two-outcome test, whose tree says it all. */
bool bd_plan_is_of_interest (const BdAssessment *assessment);

/* @assessment must have a plan, and outlive the people. */
double bd_plan_population (const BdAssessment *assessment);
BdPlanPeople *bd_plan_people_new (const BdAssessment *assessment);
void bd_plan_people_free (BdPlanPeople *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdPlanPeople, bd_plan_people_free)

void bd_group_add (BdGroup *self, BdGroup other);

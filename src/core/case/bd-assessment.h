/* A case goes in, an assessment comes out: every number that any view shows. Immutable. */
#pragma once

#include "core/case/bd-case.h"
#include "core/case/bd-check.h"
#include "core/case/bd-frequencies.h"
#include "core/case/bd-work-up.h"

/* One test, weighed. */
typedef struct {
  const BdTest *entered;
  /* The same, unless it overlaps an earlier result: then as it behaves in people with that one. */
  const BdTest *test;
  BdLogOdds log_odds_before;
  BdLogOdds log_odds_after;
  BdEstimate before;
  BdEstimate after;
  /* Only for a test with two outcomes: */
  BdAccuracy accuracy;
  BdEstimate given[2];      /* the probability after each result; NAN for one that cannot occur */
  BdEstimate predictive[2]; /* the chance that each result is right: PPV and NPV */
  BdFrequencies frequencies;
} BdStep;

/* One consideration, weighed. */
typedef struct {
  const BdCost *cost;
  BdRange ratio;
  BdVerdict verdict;
  int first_test; /* see bd_zones_first_test() */
  BdExpectedCosts expected;
} BdWeighing;

typedef enum {
  BD_ROBUSTNESS_UNKNOWN,
  BD_ROBUSTNESS_HOLDS,
  BD_ROBUSTNESS_FAILS,
} BdRobustness;

typedef struct {
  const BdCase *inputs;
  BdEstimate pretest; /* given the results for any competing diagnoses */
  BdLogOdds pretest_log_odds;
  BdEstimate probability;
  BdEstimate absence;
  BdLogOdds log_odds;
  BdEstimate boundary; /* r*, with the band that the interval of the probability gives */
  double pretest_boundary;
  BdRange edges; /* see bd_work_up_edges() */
  BdVerdict verdict;
  BdVerdict verdict_at_low; /* at the limits of the probability's interval */
  BdVerdict verdict_at_high;
  BdRobustness robustness;
  bool withheld; /* see bd_assessment_withhold() */
  BdWorkUp work_up;
  GArray *zones; /* of BdZone */
  /* NULL without a pending test. It is for the top-ranked single r; without one, for the likeliest
   * stretch that the top-ranked range, or any r, allows. */
  BdPlan *plan;
  BdRange plan_holds; /* the stretch of r over which that is the best plan */
  int first_test;     /* the one that every consideration would start with, or BD_NO_TEST */
  guint n_finished;
  const BdStep *last_finished; /* NULL if there is none */
  const BdStep *next_pending;  /* the one to do first, or else the first listed; or NULL */
  guint n_steps;
  BdStep *steps; /* in the order of the case's tests */
  guint n_weighings;
  BdWeighing *weighings;
} BdAssessment;

/* Returns a new reference, or NULL with the reason in @invalid, which may be NULL. */
BdAssessment *bd_assess (const BdCase *inputs, BdInputError *invalid);

/* The same, but quicker if @previous, which may be NULL, differs only in its costs. */
BdAssessment *bd_reassess (const BdCase *inputs, const BdAssessment *previous,
                           BdInputError *invalid);

/* What @inputs, as a competing diagnosis, means to the others. */
BdCompetitor bd_case_as_competitor (const BdCase *inputs);

BdAssessment *bd_assessment_ref (const BdAssessment *self);
void bd_assessment_unref (BdAssessment *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdAssessment, bd_assessment_unref)

/* For evidence that is known not to fit together: takes every verdict out of a new assessment. */
void bd_assessment_withhold (BdAssessment *self);

/* Whether there is more than one pending test to choose from. */
bool bd_assessment_has_choice (const BdAssessment *self);

/* The probability if the group of test @index had this @overlap; NAN if its results could then not
 * occur together. */
double bd_assessment_at_overlap (const BdAssessment *self, guint index, double overlap);

/* The verdict then, for the first member of a group. It is none for any other test, and for a plan
 * too large to work out again within a frame. */
BdVerdict bd_assessment_verdict_at_overlap (const BdAssessment *self, guint index, double overlap);

guint bd_assessment_step_index (const BdAssessment *self, const BdStep *step);

/* The test that a figure shows unless another is selected; 0 for a case without tests. */
guint bd_assessment_main_step (const BdAssessment *self);

const BdTest *bd_assessment_pending_test (const BdAssessment *self);

/* The top-ranked consideration with one value of r; NULL if there is none. */
const BdWeighing *bd_assessment_single_ratio (const BdAssessment *self);

/* What the considerations would say together against other @edges. */
BdVerdict bd_assessment_judge (const BdAssessment *self, BdRange edges);

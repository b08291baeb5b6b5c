#include "core/case/bd-plan-space.h"

#include <stdlib.h>

G_STATIC_ASSERT (BD_MAX_PLANNED_TESTS <= 8 * sizeof (guint8));

typedef struct {
  guint index;
  const BdTest *test;
  double separation; /* Youden's index, for any number of results */
  double first_chance;
} Candidate;

static Candidate
candidate_at (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  Candidate candidate = { index, test, 0, bd_test_result (test, 0).in_sick.value };

  for (int result = 0; result < (int) bd_test_count_results (test); result++) {
    const BdResultFigures figures = bd_test_result (test, result);

    candidate.separation += fmax (figures.in_sick.value - figures.in_well.value, 0);
  }
  return candidate;
}

static int
compare (double a, double b)
{
  return (a > b) - (a < b);
}

/* By the tests' own figures alone, so that the order of the list never decides which are left out.
 */
static int
most_telling_first (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;
  const int keys[] = { compare (b->separation, a->separation),
                       compare (bd_test_harm (a->test), bd_test_harm (b->test)),
                       compare (b->first_chance, a->first_chance),
                       compare (bd_test_count_results (a->test), bd_test_count_results (b->test)),
                       g_strcmp0 (a->test->related, b->test->related),
                       g_strcmp0 (a->test->name, b->test->name) };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] != 0)
      return keys[i];
  return compare (a->index, b->index);
}

static void
choose_tests (BdPlanSpace *self, const BdCase *inputs)
{
  Candidate candidates[BD_MAX_TESTS];
  bool chosen[BD_MAX_TESTS] = { false };
  guint count = 0;
  guint states = 1;

  for (guint i = 0; i < inputs->tests->len; i++)
    if (bd_case_test (inputs, i)->result == BD_PENDING &&
        bd_test_has_chances (bd_case_test (inputs, i)))
      candidates[count++] = candidate_at (inputs, i);
  qsort (candidates, count, sizeof *candidates, most_telling_first);
  for (guint i = 0; i < count; i++) {
    const guint more = states * (bd_test_count_results (candidates[i].test) + 1);

    chosen[candidates[i].index] = more <= BD_MAX_PLAN_STATES;
    states = more <= BD_MAX_PLAN_STATES ? more : states;
  }
  for (guint i = 0; i < inputs->tests->len; i++) {
    const BdTest *test = bd_case_test (inputs, i);

    if (!chosen[i])
      continue;
    self->tests[self->n_tests++] =
        (BdPlannedTest){ i, bd_test_count_results (test), self->n_states, bd_test_harm (test) };
    self->n_states *= bd_test_count_results (test) + 1;
  }
}

/* @joint with the results that @state has of @members, a bit for each. */
static BdJoint
joint_in (const BdPlanSpace *self, BdJoint joint, guint members, const BdAccuracy *accuracies,
          guint state)
{
  for (guint i = 0; i < self->n_tests; i++) {
    const guint digit = (members & 1U << i) != 0 ? state / self->tests[i].stride % 3 : 0;

    if (digit > 0)
      bd_joint_add (&joint, &accuracies[i], (int) digit - 1);
  }
  return joint;
}

/* The states with a result of test @position follow from those of the tests before it. */
static void
add_states (BdPlanSpace *self, const BdCase *inputs, guint position, const BdAccuracy *accuracies)
{
  const BdPlannedTest *planned = &self->tests[position];
  const BdJoint finished = bd_joint_before (inputs, planned->index);
  guint members = 0;

  for (guint i = 0; i < position; i++)
    members |= (guint) bd_tests_are_related (inputs, self->tests[i].index, planned->index) << i;
  for (guint result = 0; result < planned->n_results; result++) {
    const BdResultFigures own =
        bd_test_result (bd_case_test (inputs, planned->index), (int) result);

    for (guint state = 0; state < planned->stride; state++) {
      const guint next = bd_state_after (state, planned, result);
      BdChances chances = { own.in_sick.value, own.in_well.value };

      if (finished.overlap > 0) {
        const BdJoint joint = joint_in (self, finished, members, accuracies, state);

        chances = bd_joint_next (&joint, &accuracies[position], (int) result);
      }
      self->chances[next] = (BdChances){ self->chances[state].sick * chances.sick,
                                         self->chances[state].well * chances.well };
      self->undone[next] = (guint8) (self->undone[state] & ~(1U << position));
    }
  }
}

BdPlanSpace
bd_plan_space_new (const BdCase *inputs)
{
  BdPlanSpace self = { .n_states = 1 };
  BdAccuracy accuracies[BD_MAX_PLANNED_TESTS];

  choose_tests (&self, inputs);
  self.chances = g_new (BdChances, self.n_states);
  self.undone = g_new (guint8, self.n_states);
  self.chances[0] = (BdChances){ 1, 1 };
  self.undone[0] = (guint8) ((1U << self.n_tests) - 1);
  for (guint i = 0; i < self.n_tests; i++) {
    accuracies[i] = bd_test_accuracy (bd_case_test (inputs, self.tests[i].index));
    add_states (&self, inputs, i, accuracies);
  }
  return self;
}

void
bd_plan_space_clear (BdPlanSpace *self)
{
  g_clear_pointer (&self->chances, g_free);
  g_clear_pointer (&self->undone, g_free);
}

bool
bd_plan_space_holds (const BdPlanSpace *self, guint index)
{
  for (guint i = 0; i < self->n_tests; i++)
    if (self->tests[i].index == index)
      return true;
  return false;
}

bool
bd_plan_space_equal (const BdPlanSpace *a, const BdPlanSpace *b)
{
  bool equal = a->n_tests == b->n_tests;

  for (guint i = 0; equal && i < a->n_tests; i++)
    equal = a->tests[i].index == b->tests[i].index &&
            a->tests[i].n_results == b->tests[i].n_results && a->tests[i].harm == b->tests[i].harm;
  for (guint i = 0; equal && i < a->n_states; i++)
    equal = a->chances[i].sick == b->chances[i].sick && a->chances[i].well == b->chances[i].well;
  return equal;
}

/* A mixture of independent tests and of one measurement read at several cut-offs. For two tests the
 * overlap is their conditional covariance as a share of its largest value. See docs/method.md. */
#include "core/case/bd-related.h"

static void
add_to_side (BdJointSide *side, const BdEstimate chances[2], int result)
{
  /* It settles its side whatever the others show, and they are weighed as if it were not there. */
  if (chances[result].value == 0)
    return;
  side->product *= chances[result].value;
  if (result == BD_POSITIVE) {
    side->lowest_positive = fmin (side->lowest_positive, chances[BD_POSITIVE].value);
  } else {
    side->highest_negative = fmax (side->highest_negative, chances[BD_POSITIVE].value);
    side->lowest_negative = fmin (side->lowest_negative, chances[BD_NEGATIVE].value);
  }
}

void
bd_joint_add (BdJoint *self, const BdAccuracy *accuracy, int result)
{
  self->count++;
  add_to_side (&self->sick, accuracy->in_sick, result);
  add_to_side (&self->well, accuracy->in_well, result);
}

static double
chance_on_side (BdJointSide side, double overlap)
{
  double shared = side.lowest_positive - side.highest_negative;

  /* The same figure in two forms can differ in its last digit. */
  if (side.lowest_positive == 1)
    shared = side.lowest_negative;
  else if (shared < 1e-14 * side.lowest_positive)
    shared = 0;
  return (1 - overlap) * side.product + overlap * shared;
}

static double
next_on_side (BdJointSide side, double overlap, const BdEstimate chances[2], int result)
{
  const double before = chance_on_side (side, overlap);

  if (before == 0 || chances[result].value == 0)
    return chances[result].value;
  add_to_side (&side, chances, result);
  return fmin (chance_on_side (side, overlap) / before, 1);
}

static double
factor_on_side (BdJointSide side, double overlap, const BdEstimate chances[2], int result)
{
  return chances[result].value > 0
             ? next_on_side (side, overlap, chances, result) / chances[result].value
             : 1;
}

BdChances
bd_joint_next (const BdJoint *self, const BdAccuracy *accuracy, int result)
{
  return (BdChances){ next_on_side (self->sick, self->overlap, accuracy->in_sick, result),
                      next_on_side (self->well, self->overlap, accuracy->in_well, result) };
}

BdChances
bd_joint_factors (const BdJoint *self, const BdAccuracy *accuracy, int result)
{
  return (BdChances){ factor_on_side (self->sick, self->overlap, accuracy->in_sick, result),
                      factor_on_side (self->well, self->overlap, accuracy->in_well, result) };
}

BdJoint
bd_joint_before (const BdCase *inputs, guint index)
{
  const BdTestGroup *group = bd_case_group_of (inputs, index);
  const guint end = bd_case_test (inputs, index)->result == BD_PENDING ? inputs->tests->len : index;
  const BdJointSide none = { 1, 1, 0, 1 };
  BdJoint joint = { group != NULL ? group->overlap : 0, 0, none, none };

  for (guint i = 0; i < end && joint.overlap > 0; i++) {
    const BdTest *other = bd_case_test (inputs, i);

    if (other->result != BD_PENDING && bd_tests_are_related (inputs, i, index)) {
      const BdAccuracy accuracy = bd_test_accuracy (other);

      bd_joint_add (&joint, &accuracy, other->result);
    }
  }
  return joint;
}

bool
bd_tests_are_related (const BdCase *inputs, guint a, guint b)
{
  const char *name = bd_case_test (inputs, a)->related;

  return name != NULL && g_strcmp0 (name, bd_case_test (inputs, b)->related) == 0;
}

/* The number of groups if none has this @name. */
static guint
find_group (const BdCase *self, const char *name)
{
  guint at = 0;

  while (at < self->groups->len &&
         g_strcmp0 (g_array_index (self->groups, BdTestGroup, at).name, name) != 0)
    at++;
  return at;
}

/* Moves every member of the group of test @index into the group @name, or into none for NULL. */
static void
dissolve (BdCase *self, guint index, const char *name)
{
  g_autofree char *old = g_strdup (bd_case_test (self, index)->related);

  for (guint i = 0; i < self->tests->len; i++) {
    BdTest *test = bd_case_edit_test (self, i);

    if (i == index || (old != NULL && g_strcmp0 (test->related, old) == 0)) {
      g_free (test->related);
      test->related = g_strdup (name);
    }
  }
  if (old != NULL && find_group (self, old) < self->groups->len)
    g_array_remove_index (self->groups, find_group (self, old));
}

static const char *
add_group (BdCase *self, double overlap)
{
  char *name = NULL;
  guint number = 0;

  do {
    g_free (name);
    name = g_strdup_printf ("group %u", ++number);
  } while (find_group (self, name) < self->groups->len);
  *bd_case_add_group (self) = (BdTestGroup){ name, overlap };
  return name;
}

void
bd_case_relate (BdCase *self, guint a, guint b, double overlap)
{
  const BdTestGroup *group = bd_case_group_of (self, bd_case_group_of (self, a) != NULL ? a : b);
  g_autofree char *name = g_strdup (group != NULL ? group->name : add_group (self, overlap));

  if (g_strcmp0 (bd_case_test (self, a)->related, name) != 0)
    dissolve (self, a, name);
  if (g_strcmp0 (bd_case_test (self, b)->related, name) != 0)
    dissolve (self, b, name);
}

void
bd_case_unrelate (BdCase *self, guint index)
{
  guint members = 0;

  for (guint i = 0; i < self->tests->len; i++)
    members += bd_tests_are_related (self, index, i);
  if (members <= 2)
    dissolve (self, index, NULL);
  else
    g_clear_pointer (&bd_case_edit_test (self, index)->related, g_free);
}

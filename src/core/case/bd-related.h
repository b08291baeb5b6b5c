/* Related tests: the chances of their results together, and the groups that they form. */
#pragma once

#include "core/case/bd-case.h"

/* The chance of something with the condition, and without it. */
typedef struct {
  double sick;
  double well;
} BdChances;

/* What the joint chance of some members' results depends on, in the sick or in the well. */
typedef struct {
  double product;
  double lowest_positive;  /* the smallest chance of being positive, among those that are */
  double highest_negative; /* the largest, among those that are not */
  double lowest_negative;  /* 1 less that, kept apart for its digits */
} BdJointSide;

typedef struct {
  double overlap;
  guint count;
  BdJointSide sick;
  BdJointSide well;
} BdJoint;

void bd_joint_add (BdJoint *self, const BdAccuracy *accuracy, int result);

/* The chances of @result in a further member, given the results so far. On a side where those
 * cannot occur, the member keeps its own. */
BdChances bd_joint_next (const BdJoint *self, const BdAccuracy *accuracy, int result);

/* The same, over its own chances; 1 where those are 0. */
BdChances bd_joint_factors (const BdJoint *self, const BdAccuracy *accuracy, int result);

/* The results of the others in the group of test @index that count before its own: the finished
 * ones above it, or all finished ones if it is not done. None if there is no overlap. */
BdJoint bd_joint_before (const BdCase *inputs, guint index);

bool bd_tests_are_related (const BdCase *inputs, guint a, guint b);

/* Puts two tests, with any others of their groups, in one group. A new one gets @overlap. */
void bd_case_relate (BdCase *self, guint a, guint b, double overlap);

/* Takes test @index out of its group, and drops a group that has one member left. */
void bd_case_unrelate (BdCase *self, guint index);

/* The questions of each level, with the number that each well-known mistake leads to. */
#pragma once

#include "core/practice/bd-exercise.h"

/* The factor that is allowed a student who carries three digits from step to step. */
#define BD_ROUNDING_SLACK 1.005

/* Fills in the people and the questions from the figures. */
void bd_exercise_pose (BdExercise *self);

/* Whether each box of the last tree holds enough people for a sum of whole ones to be fair. */
bool bd_exercise_has_enough_people (const BdExercise *self);

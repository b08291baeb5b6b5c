/* The questions of each level, with the number that each well-known mistake leads to. */
#pragma once

#include "core/practice/bd-exercise.h"

/* The factor that is allowed a student who carries three digits from step to step. */
#define BD_ROUNDING_SLACK 1.005

/* Fills in the people and the questions from the figures. */
void bd_exercise_pose (BdExercise *self);

/* Whether each box of the last tree holds enough people for a sum of whole ones to be fair. */
bool bd_exercise_has_enough_people (const BdExercise *self);

/* As bd_mark(), for a student at the window: it names nothing in the terms of a later level, and
 * also knows mistakes that problems are drawn without regard to. */
BdMistake bd_exercise_mark (const BdExercise *self, const BdQuestion *question, double answer);

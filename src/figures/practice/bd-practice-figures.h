/* The figures of the practice page. */
#pragma once

#include "core/practice/bd-attempt.h"
#include "figures/case/bd-flowchart.h"

/* Guesses against answers. Its scene has a `progress`. */
extern const BdFigure bd_guesses_figure;

/* For the tree that the student is at, with the result that the question is about. Returns a new
 * reference. */
BdAssessment *bd_attempt_assess (const BdAttempt *attempt);

/* The tree as far as it is filled in. @assessment is from bd_attempt_assess(). */
BdScene bd_attempt_scene (const BdAttempt *attempt, const BdAssessment *assessment);

/* The gauge of a problem that has a verdict, in the middle of @box. */
void bd_exercise_draw_gauge (BdCanvas *canvas, BdBox box, const BdExercise *exercise);

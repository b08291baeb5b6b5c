/* The figures of the practice page. */
#pragma once

#include "core/practice/bd-attempt.h"
#include "figures/case/bd-flowchart.h"

/* Guesses against answers. Its scene has a `progress`. */
extern const BdFigure bd_guesses_figure;

/* The test whose tree the student is at. */
guint bd_attempt_tree (const BdAttempt *attempt);

/* The tree as far as it is filled in. @assessment is from bd_exercise_assess(), for that test. */
BdScene bd_attempt_scene (const BdAttempt *attempt, const BdAssessment *assessment);

/* The gauge of a problem that has a verdict, in the middle of @box. */
void bd_exercise_draw_gauge (BdCanvas *canvas, BdBox box, const BdExercise *exercise);

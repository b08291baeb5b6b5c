/* One problem, from the guess to the working. It emits "finished" after the last answer. Its
 * buttons use the actions practice.next and practice.open. */
#pragma once

#include "core/practice/bd-attempt.h"

#include <adwaita.h>

#define BD_TYPE_EXERCISE_VIEW (bd_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (BdExerciseView, bd_exercise_view, BD, EXERCISE_VIEW, GtkBox)

/* @reason, which may be NULL, says why it is of this level. */
void bd_exercise_view_start (BdExerciseView *self, const BdExercise *exercise, const char *reason);
const BdAttempt *bd_exercise_view_attempt (BdExerciseView *self);

/* Puts the cursor where the next answer goes. */
void bd_exercise_view_focus (BdExerciseView *self);

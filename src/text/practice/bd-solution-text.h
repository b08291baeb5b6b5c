/* The few words at the head of a finished practice problem. */
#pragma once

#include "core/practice/bd-attempt.h"

/* Whether the student's last answer was right; NULL if it was shown. */
const char *bd_solution_mark (const BdAttempt *attempt);

/* Why the verdict is what it is, in at most two sentences. Free with g_free(). */
char *bd_solution_reason (const BdExercise *exercise);

/* A student's way through one exercise. */
#pragma once

#include "core/practice/bd-exercise.h"

typedef enum {
  BD_STEP_RIGHT,
  BD_STEP_CORRECTED, /* right after a wrong answer */
  BD_STEP_SHOWN,
} BdStepEnd;

typedef struct {
  BdExercise exercise;
  guint reached; /* the open question; the number of questions once all are answered */
  double guess;
  bool stumbled;                    /* An answer was shown, or one outside the tree was wrong. */
  bool shown;                       /* An answer was shown. */
  BdStepEnd ends[BD_MAX_QUESTIONS]; /* of the questions before @reached */
} BdAttempt;

/* NULL when the exercise is finished. */
const BdQuestion *bd_attempt_question (const BdAttempt *self);

/* Moves on if @answer is right. Every guess is. */
BdMistake bd_attempt_answer (BdAttempt *self, double answer);

/* Moves on without an answer. The guess cannot be passed. */
void bd_attempt_pass (BdAttempt *self);

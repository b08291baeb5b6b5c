#include "core/practice/bd-attempt.h"

#include "core/practice/bd-exercise-questions.h"

const BdQuestion *
bd_attempt_question (const BdAttempt *self)
{
  return self->reached < self->exercise.n_questions ? &self->exercise.questions[self->reached]
                                                    : NULL;
}

BdMistake
bd_attempt_answer (BdAttempt *self, double answer)
{
  const BdQuestion *question = bd_attempt_question (self);

  g_return_val_if_fail (question != NULL, BD_MISTAKE_UNKNOWN);

  const BdMistake mistake = question->ask == BD_ASK_GUESS
                                ? BD_MISTAKE_NONE
                                : bd_exercise_mark (&self->exercise, question, answer);
  if (question->ask == BD_ASK_GUESS)
    self->guess = answer;
  if (mistake == BD_MISTAKE_NONE) {
    self->reached++;
  } else if (mistake != BD_MISTAKE_FRACTION) {
    self->ends[self->reached] = BD_STEP_CORRECTED;
    self->stumbled |= !bd_ask_is_count (question->ask);
  }
  return mistake;
}

void
bd_attempt_pass (BdAttempt *self)
{
  g_return_if_fail (self->reached > 0 && bd_attempt_question (self) != NULL);

  self->shown = true;
  self->stumbled = true;
  self->ends[self->reached++] = BD_STEP_SHOWN;
}

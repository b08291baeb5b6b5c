/* What a student has done so far, and which level should come next. Times are Unix seconds. */
#pragma once

#include "core/practice/bd-exercise.h"

enum {
  BD_CLEAN_TO_ADVANCE = 2,
  BD_REVIEW_STAGES = 5,
  BD_KEPT_GUESSES = 200
};

typedef struct {
  guint solved; /* without being shown an answer */
  guint clean;  /* solved without stumbling */
  guint review; /* 0, or after a stumble the stage of bringing it back, from 1 */
  gint64 due;
} BdTopicProgress;

typedef struct {
  double guess;
  double answer;
} BdGuess;

/* All zeros is a new student. */
typedef struct BdProgress {
  BdTopicProgress topics[BD_N_TOPICS];
  guint n_guesses;
  BdGuess guesses[BD_KEPT_GUESSES]; /* the latest last */
} BdProgress;

/* One finished problem. */
typedef struct {
  BdTopic topic;
  BdGuess guess;
  bool stumbled;
  gint64 time;
  bool shown; /* An answer was shown, which is also a stumble. */
} BdOutcome;

void bd_progress_record (BdProgress *self, BdOutcome outcome);
bool bd_progress_is_learnt (const BdProgress *self, BdTopic topic);
bool bd_progress_is_due (const BdProgress *self, BdTopic topic, gint64 now);

/* The review that is longest overdue, or else the first level that is not yet learnt, or else the
 * least practised. */
BdTopic bd_progress_next_topic (const BdProgress *self, gint64 now);

/* As bd_generate() in the latest edition, but with easy figures until a problem has been solved. */
BdExercise bd_progress_choose_exercise (const BdProgress *self, BdTopic topic, guint64 seed,
                                        BdStory avoided, BdLookUpTest look_up);

/* The mean distance between guess and answer, over @count guesses from @first. */
double bd_progress_mean_miss (const BdProgress *self, guint first, guint count);

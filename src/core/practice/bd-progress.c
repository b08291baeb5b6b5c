#include "core/practice/bd-progress.h"

#include "core/common/bd-odds.h"
#include "core/practice/bd-generator.h"

#include <string.h>

enum {
  MINUTE = 60,
  HOUR = 60 * MINUTE,
  DAY = 24 * HOUR,
  SEEDS_FOR_EASY_FIGURES = 60
};

/* A few hours short of whole days, for someone who practises at about the same time each day. */
static const int intervals[BD_REVIEW_STAGES] = { 10 * MINUTE, DAY - 4 * HOUR, 3 * DAY - 4 * HOUR,
                                                 7 * DAY - 4 * HOUR, 21 * DAY - 4 * HOUR };

bool
bd_progress_is_learnt (const BdProgress *self, BdTopic topic)
{
  return self->topics[topic].clean >= BD_CLEAN_TO_ADVANCE;
}

bool
bd_progress_is_due (const BdProgress *self, BdTopic topic, gint64 now)
{
  const BdTopicProgress *standing = &self->topics[topic];

  /* A date further off than its interval came from a clock that was wrong. */
  return standing->review > 0 &&
         (standing->due <= now || standing->due > now + intervals[standing->review - 1] + DAY);
}

void
bd_progress_record (BdProgress *self, BdOutcome outcome)
{
  BdTopicProgress *standing = &self->topics[outcome.topic];

  standing->solved = MIN (standing->solved + !outcome.shown, BD_MAX_COUNT);
  standing->clean = MIN (standing->clean + !outcome.stumbled, BD_MAX_COUNT);
  if (outcome.stumbled || bd_progress_is_due (self, outcome.topic, outcome.time)) {
    standing->review = outcome.stumbled ? 1 : (standing->review + 1) % (BD_REVIEW_STAGES + 1);
    standing->due = standing->review > 0 ? outcome.time + intervals[standing->review - 1] : 0;
  }
  if (self->n_guesses == BD_KEPT_GUESSES)
    memmove (self->guesses, self->guesses + 1, --self->n_guesses * sizeof (BdGuess));
  self->guesses[self->n_guesses++] = outcome.guess;
}

BdTopic
bd_progress_next_topic (const BdProgress *self, gint64 now)
{
  const BdTopicProgress *topics = self->topics;
  BdTopic next = BD_N_TOPICS;

  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++)
    if (bd_progress_is_due (self, topic, now) &&
        (next == BD_N_TOPICS || topics[topic].due < topics[next].due))
      next = topic;
  if (next != BD_N_TOPICS)
    return next;

  next = BD_TOPIC_POSITIVE;
  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++) {
    if (!bd_progress_is_learnt (self, topic))
      return topic;
    if (topics[topic].solved < topics[next].solved)
      next = topic;
  }
  return next;
}

/* Tens of percent are easiest, then fives. A decimal is worse than any whole percentages. */
static guint
awkwardness (double share)
{
  const double percent = bd_round (100 * share);

  if (!bd_ties (percent, 100 * share))
    return 12;
  return fmod (percent, 10) == 0 ? 0 : fmod (percent, 5) == 0 ? 1 : 2;
}

static guint
difficulty (const BdExercise *exercise)
{
  /* Every box of the tree builds on the pre-test probability. */
  guint sum = 2 * awkwardness (exercise->pretest);

  for (guint i = 0; i < exercise->n_tests; i++)
    sum +=
        awkwardness (exercise->tests[i].sensitivity) + awkwardness (exercise->tests[i].specificity);
  return bd_counts_sum (exercise->people[0], BD_CELLS_ALL) > 1000 ? sum + 12 : sum;
}

BdExercise
bd_progress_choose_exercise (const BdProgress *self, BdTopic topic, guint64 seed, BdStory avoided,
                             BdLookUpTest look_up)
{
  BdExercise easiest = bd_generate (BD_EDITION_LATEST, topic, seed, avoided, look_up);

  for (BdTopic level = 0; level < BD_N_TOPICS; level++)
    if (self->topics[level].solved > 0)
      return easiest;
  for (guint i = 1; i < SEEDS_FOR_EASY_FIGURES; i++) {
    const BdExercise other = bd_generate (BD_EDITION_LATEST, topic, seed + i, avoided, look_up);

    if (difficulty (&other) < difficulty (&easiest))
      easiest = other;
  }
  return easiest;
}

double
bd_progress_mean_miss (const BdProgress *self, guint first, guint count)
{
  double sum = 0;

  for (guint i = first; i < first + count; i++)
    sum += fabs (self->guesses[i].guess - self->guesses[i].answer);
  return sum / count;
}

/* A practice problem: a story, its figures, and the questions that lead to its answer.
 * It is a plain value that owns nothing. */
#pragma once

#include "core/case/bd-decision.h"
#include "core/practice/bd-marking.h"

enum {
  BD_MAX_QUESTIONS = 13
};

/* A released seed keeps its problems, so new ones go in a new edition. */
typedef enum {
  BD_EDITION_1 = 1,
  BD_EDITION_2,
  BD_EDITION_LATEST = BD_EDITION_2,
} BdEdition;

/* The levels, from the easiest: users know each by its place here. */
typedef enum {
  BD_TOPIC_POSITIVE,
  BD_TOPIC_NEGATIVE,
  BD_TOPIC_RATIOS,
  BD_TOPIC_TWO_TESTS,
  BD_TOPIC_BOUNDARY,
  BD_TOPIC_TESTING,
  BD_N_TOPICS,
} BdTopic;

/* Seeds draw stories by number, so a change here changes worksheets; a test pins them. */
typedef enum {
  BD_STORY_DEPRESSION,
  BD_STORY_SORE_THROAT,
  BD_STORY_INFLUENZA,
  BD_STORY_CYSTITIS,
  BD_STORY_HEART_FAILURE,
  BD_STORY_EMBOLISM,
  BD_STORY_THROMBOSIS,
  BD_STORY_KNEE,
  BD_STORY_ARTHRITIS,
  BD_STORY_MAMMOGRAM,
  BD_STORY_BOWEL,
  BD_STORY_MIGRAINE,
  BD_STORY_WRIST,
  BD_STORY_SHOULDER,
  BD_STORY_ANXIETY,
  BD_STORY_COELIAC,
  BD_STORY_GOBLIN_FEVER,
  BD_STORY_UNICORN_COUGH,
  BD_N_STORIES,
} BdStory;

/* What acting means in a story. */
typedef enum {
  BD_ACTION_TREAT,
  BD_ACTION_SPLINT,
  BD_ACTION_EXERCISES,
  BD_ACTION_LAST_TREATMENT = BD_ACTION_EXERCISES,
  BD_ACTION_REFER,
  BD_ACTION_INVESTIGATE,
  BD_ACTION_FOLLOW_UP,
  BD_N_STORY_ACTIONS,
} BdStoryAction;

typedef enum {
  BD_GIVEN_AS_R,
  BD_GIVEN_AS_NNT,
  BD_GIVEN_AS_RISKS,
} BdCostsGiven;

/* A made-up benefit and an equally weighty harm, from which the student finds r = (B − H) / H. */
typedef struct {
  BdCostsGiven given;
  double benefit;   /* the share of those with the condition who are helped */
  double harm;      /* the share of all who are treated who are harmed */
  double risk_with; /* of a poor recovery despite treatment, for BD_GIVEN_AS_RISKS */
} BdTradeOff;

/* A published test, or a pre-test probability, which has no rates. Its strings must outlive every
 * exercise, and are NULL for a made-up test. */
typedef struct {
  const char *id;
  const char *name;
  const char *citation;
  const char *link;
  double sensitivity;
  double specificity;
  double prevalence; /* in its study; NAN if that gives none */
} BdTestFacts;

typedef BdTestFacts (*BdLookUpTest) (const char *id);

typedef struct {
  BdTopic topic;
  BdStory story;
  BdEdition edition;
  double pretest;
  bool pretest_is_published;    /* otherwise it is made up */
  double cost_ratio;            /* always made up; NAN where nothing is decided */
  const char *pretest_citation; /* NULL unless that is another study than the test's */
  BdTradeOff trade_off;
  guint n_tests;
  BdTestFacts tests[2];
  int result;         /* of the last test; an earlier one is positive */
  BdCounts people[2]; /* The second tree holds the first one's positives. */
  guint n_questions;
  BdQuestion questions[BD_MAX_QUESTIONS]; /* the guess first */
} BdExercise;

/* The likelihood ratio of @result, and the exact odds before and after it. */
double bd_exercise_ratio (const BdExercise *self, guint test, int result);
double bd_exercise_odds_before (const BdExercise *self, guint test);
double bd_exercise_odds_after (const BdExercise *self, guint test, int result);

/* The probability that the student guesses. */
static inline double
bd_exercise_answer (const BdExercise *self)
{
  return self->questions[0].right.value;
}

/* Whether its level comes after the one-test trees, which use neither odds nor likelihood ratios.
 */
static inline bool
bd_exercise_knows_odds (const BdExercise *self)
{
  return self->topic >= BD_TOPIC_RATIOS;
}

/* BD_VERDICT_NONE where nothing is decided. */
BdVerdict bd_exercise_verdict (const BdExercise *self);

/* The box of a tree that @cells branches from. */
BdCells bd_cells_parent (BdCells cells);

/* The share of its parent that goes into a box. */
double bd_exercise_share (const BdExercise *self, guint test, BdCells cells);

/* One question: marking its answer with allowance for rounding, and naming the mistake behind a
 * wrong one. */
#pragma once

#include "core/case/bd-frequencies.h"

enum {
  BD_MAX_TRAPS = 14
};

typedef enum {
  BD_ASK_GUESS,
  BD_ASK_PEOPLE,    /* one box of a tree */
  BD_ASK_POSITIVES, /* those who go on from the first tree to the second */
  BD_ASK_RATIO,
  BD_ASK_ODDS_BEFORE,
  BD_ASK_ODDS_AFTER,
  BD_ASK_PROBABILITY,
  BD_ASK_BOUNDARY,
  BD_ASK_COST_RATIO, /* r, from a benefit and a harm */
  BD_ASK_VERDICT,    /* Its answer is a BdVerdict. */
} BdAsk;

typedef enum {
  BD_MISTAKE_NONE, /* The answer is right. */
  BD_MISTAKE_UNKNOWN,
  BD_MISTAKE_FRACTION, /* The answer is right, but was not typed as a percentage. */
  BD_MISTAKE_SENSITIVITY,
  BD_MISTAKE_MISS_RATE,
  BD_MISTAKE_BASE_RATE,
  BD_MISTAKE_JOINT,
  BD_MISTAKE_MULTIPLIED,
  BD_MISTAKE_SWAPPED,
  BD_MISTAKE_COMPLEMENT,
  BD_MISTAKE_FIRST_TEST_DROPPED,
  BD_MISTAKE_INVERTED_BOUNDARY,
  BD_MISTAKE_INVERTED_ODDS,
  BD_MISTAKE_INVERTED_RATIO,
  BD_MISTAKE_NOT_ODDS,
  BD_MISTAKE_OTHER_RATIO,
  BD_MISTAKE_OTHER_BRANCH,
  BD_MISTAKE_OF_EVERYONE,
  BD_MISTAKE_FOUND_OVER_ALARMS,
  BD_MISTAKE_PRETEST,
  BD_MISTAKE_ODDS_AS_PROBABILITY,
  BD_MISTAKE_RATES_DIVIDED, /* sensitivity ÷ specificity */
  BD_MISTAKE_HARM_LEFT_OUT, /* B / H for r */
  /* Only bd_exercise_mark() names these. */
  BD_MISTAKE_SPECIFICITY,
  BD_MISTAKE_ALARM_RATE,
  BD_MISTAKE_SECOND_TEST_DROPPED,
  BD_MISTAKE_MISSED_OVER_CLEARED,
  BD_N_MISTAKES,
} BdMistake;

/* Where one line of reasoning ends. */
typedef struct {
  BdMistake mistake;
  double value;
  BdRange range; /* with the steps on the way rounded */
  bool yields;   /* A problem may be set in which it ends where another route does. */
} BdRoute;

typedef struct {
  BdAsk ask;
  guint test; /* whose tree or result it is about */
  int result;
  BdCells cells; /* for BD_ASK_PEOPLE */
  BdRoute right;
  guint n_traps;
  BdRoute traps[BD_MAX_TRAPS];
} BdQuestion;

/* The coarsest rounding that is accepted: whole people, whole percentages from 1%, and for a ratio
 * about two significant digits. */
double bd_round_fairly (BdAsk ask, double value);

/* The same, but a probability under 10% keeps two significant digits, as it does when it is shown.
 */
double bd_round_finely (BdAsk ask, double value);

/* Whether the answer is a number of people. */
bool bd_ask_is_count (BdAsk ask);

/* An answer that two mistakes lead to is BD_MISTAKE_UNKNOWN. */
BdMistake bd_mark (const BdQuestion *question, double answer);

/* Whether no number could be marked in two ways, leaving aside the traps that yield. */
bool bd_question_is_clear (const BdQuestion *question);

/* Of the traps that yield, leaves out those that are nearly right, and lets no other yield. */
void bd_question_make_strict (BdQuestion *question);

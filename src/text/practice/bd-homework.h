/* Problems to hand out, with their answers, in plain text: what paper and Moodle are made from.
 * It is reference-counted, and does not change once it is made. */
#pragma once

#include "core/practice/bd-exercise.h"

typedef struct {
  BdQuestion question;
  char *prompt;
  char *working; /* a step to a line */
} BdHomeworkQuestion;

typedef struct {
  char *heading;
  char *story;
  char *sources;      /* may be empty */
  bool can_test;      /* “Test first” is among the verdicts to choose from, */
  bool can_stay_open; /* and so is “Undecided”, whose answer is BD_VERDICT_OPEN. */
  GArray *questions;  /* of BdHomeworkQuestion */
} BdHomeworkProblem;

typedef struct {
  char *title;
  GArray *problems;    /* of BdHomeworkProblem */
  GArray *exercises;   /* of BdExercise, one for each problem; NULL if they come from cases */
  guint seed;          /* of the exercises */
  GPtrArray *left_out; /* a sentence for each case that cannot be a problem */
} BdHomework;

BdHomework *bd_homework_new (const char *title);

/* Takes @exercises. */
BdHomework *bd_homework_from_exercises (GArray *exercises, guint seed);

const BdHomework *bd_homework_ref (const BdHomework *self);
void bd_homework_unref (const BdHomework *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdHomework, bd_homework_unref)

/* Each takes the strings. The problem is valid until the next is added. */
BdHomeworkProblem *bd_homework_add (BdHomework *self, BdHomeworkProblem problem);
void bd_homework_problem_ask (BdHomeworkProblem *self, const BdQuestion *question, char *prompt,
                              char *working);

/* Whether @verdict is among those to choose from. */
bool bd_homework_problem_offers (const BdHomeworkProblem *self, BdVerdict verdict);

/* What to do with problems from cases. Free with g_free(). */
char *bd_homework_instructions (const BdHomework *homework);

/* The title of problems from cases, or "Seed 7, edition 2", which makes the exercises again and so
 * is not for students. Free with g_free(). */
char *bd_homework_origin (const BdHomework *homework);

#include "text/practice/bd-homework.h"

#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "text/practice/bd-worksheet-text.h"

#include <glib/gi18n.h>

static void
clear_question (gpointer data)
{
  BdHomeworkQuestion *self = data;

  g_free (self->prompt);
  g_free (self->working);
}

static void
clear_problem (gpointer data)
{
  BdHomeworkProblem *self = data;

  g_free (self->heading);
  g_free (self->story);
  g_free (self->sources);
  g_array_unref (self->questions);
}

static void
clear (gpointer data)
{
  BdHomework *self = data;

  g_free (self->title);
  g_array_unref (self->problems);
  g_clear_pointer (&self->exercises, g_array_unref);
  g_ptr_array_unref (self->left_out);
}

BdHomework *
bd_homework_new (const char *title)
{
  BdHomework *self = g_rc_box_new0 (BdHomework);

  self->title = g_strdup (title);
  self->problems = g_array_new (FALSE, FALSE, sizeof (BdHomeworkProblem));
  g_array_set_clear_func (self->problems, clear_problem);
  self->left_out = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return self;
}

const BdHomework *
bd_homework_ref (const BdHomework *self)
{
  return g_rc_box_acquire ((gpointer) self);
}

void
bd_homework_unref (const BdHomework *self)
{
  g_rc_box_release_full ((gpointer) self, clear);
}

BdHomeworkProblem *
bd_homework_add (BdHomework *self, BdHomeworkProblem problem)
{
  problem.questions = g_array_new (FALSE, FALSE, sizeof (BdHomeworkQuestion));
  g_array_set_clear_func (problem.questions, clear_question);
  g_array_append_val (self->problems, problem);
  return &g_array_index (self->problems, BdHomeworkProblem, self->problems->len - 1);
}

void
bd_homework_problem_ask (BdHomeworkProblem *self, const BdQuestion *question, char *prompt,
                         char *working)
{
  BdHomeworkQuestion asked = { .question = *question };

  asked.prompt = prompt;
  asked.working = working;
  g_array_append_val (self->questions, asked);
}

bool
bd_homework_problem_offers (const BdHomeworkProblem *self, BdVerdict verdict)
{
  return verdict == BD_VERDICT_WAIT || verdict == BD_VERDICT_ACT ||
         (verdict == BD_VERDICT_TEST && self->can_test) ||
         (verdict == BD_VERDICT_OPEN && self->can_stay_open);
}

static char *
working_for (const BdExercise *exercise, const BdQuestion *question)
{
  if (question->ask == BD_ASK_PROBABILITY)
    return bd_key_working (exercise);
  if (question->ask != BD_ASK_BOUNDARY && question->ask != BD_ASK_VERDICT)
    return bd_question_working (exercise, question);

  g_autofree char *trees = bd_key_trees (exercise);
  g_autofree char *sum = question->ask == BD_ASK_VERDICT ? bd_working_of_verdict (exercise)
                                                         : bd_question_working (exercise, question);
  return g_strjoin ("\n", trees, sum, NULL);
}

BdHomework *
bd_homework_from_exercises (GArray *exercises, guint seed)
{
  BdHomework *self = bd_homework_new (_ ("From a test result to a decision"));

  self->exercises = exercises;
  self->seed = seed;
  for (guint i = 0; i < exercises->len; i++) {
    const BdExercise *exercise = &g_array_index (exercises, BdExercise, i);
    BdHomeworkProblem *problem = bd_homework_add (
        self, (BdHomeworkProblem){ bd_topic_heading (exercise->topic), bd_exercise_story (exercise),
                                   bd_exercise_sources (exercise),
                                   .can_test = exercise->result == BD_PENDING });

    for (guint j = 0; j < exercise->n_questions; j++) {
      const BdQuestion *question = &exercise->questions[j];

      if (question->ask != BD_ASK_GUESS && !bd_ask_is_count (question->ask))
        bd_homework_problem_ask (problem, question, bd_question_prompt (exercise, question),
                                 working_for (exercise, question));
    }
  }
  return self;
}

char *
bd_homework_instructions (const BdHomework *homework)
{
  const char *instruction = _ ("Show your working, and give each probability as a percentage.");

  /* A problem has more than one question only if it has costs. */
  for (guint i = 0; i < homework->problems->len; i++)
    if (g_array_index (homework->problems, BdHomeworkProblem, i).questions->len > 1)
      return g_strjoin (" ", instruction, bd_boundary_definition (), NULL);
  return g_strdup (instruction);
}

char *
bd_homework_origin (const BdHomework *homework)
{
  if (homework->exercises == NULL)
    return g_strdup (homework->title);
  return g_strdup_printf (_ ("Seed %u, edition %d"), homework->seed,
                          (int) g_array_index (homework->exercises, BdExercise, 0).edition);
}

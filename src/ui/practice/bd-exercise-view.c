#include "ui/practice/bd-exercise-view.h"

#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "ui/common/bd-adapting.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"
#include "ui/practice/bd-solution-view.h"
#include "ui/practice/bd-tree-input.h"

#include <glib/gi18n.h>

struct _BdExerciseView {
  GtkBox parent_instance;
  GtkAdjustment *down; /* of the story and the tree */
  GtkWidget *statement;
  GtkWidget *sheet;
  GtkLabel *level;
  GtkLabel *task;
  GtkLabel *story;
  GtkLabel *sources;
  BdTreeInput *tree;
  GtkWidget *card;
  GtkWidget *asking;
  GtkProgressBar *steps;
  GtkLabel *prompt;
  GtkLabel *reading;
  BdNumberEntry *entry;
  GtkWidget *check;
  GtkWidget *choices;
  GtkWidget *wait;
  GtkWidget *test;
  GtkLabel *feedback;
  GtkLabel *so_far;
  BdSolutionView *solution;
  GtkWidget *show;
  GtkWidget *next;
  BdAttempt attempt;
  double queried_guess; /* It stands if it is given again. */
};

G_DEFINE_FINAL_TYPE (BdExerciseView, bd_exercise_view, GTK_TYPE_BOX)

static guint finished_signal;

static BdNumberEntry *
open_entry (BdExerciseView *self)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);

  return question != NULL && question->ask == BD_ASK_PEOPLE ? bd_tree_input_entry (self->tree)
                                                            : self->entry;
}

/* Where a solution leaves no room for both the story and the tree, the tree fills the view, so that
 * no line of the story is cut in half. */
static void
fit_sheet (BdExerciseView *self)
{
  const int page = (int) gtk_adjustment_get_page_size (self->down);
  graphene_rect_t sheet;
  int tree;

  gtk_widget_measure (GTK_WIDGET (self->tree), GTK_ORIENTATION_VERTICAL, -1, &tree, NULL, NULL,
                      NULL);

  const bool fills = bd_attempt_question (&self->attempt) == NULL &&
                     gtk_widget_compute_bounds (self->sheet, self->statement, &sheet) &&
                     (int) sheet.origin.y + tree > page;
  gtk_widget_set_size_request (self->sheet, -1, fills ? page : -1);
}

/* If not all of the problem fits, the question and its feedback come first. */
static void
keep_in_sight (GtkWidget *view)
{
  BdExerciseView *self = BD_EXERCISE_VIEW (view);
  graphene_rect_t card;

  fit_sheet (self);
  bd_tree_input_scroll_to_entry (self->tree);
  /* The solution speaks of the people at the foot of the tree. */
  if (bd_attempt_question (&self->attempt) == NULL)
    gtk_adjustment_set_value (self->down, gtk_adjustment_get_upper (self->down));
  bd_scroll_to (GTK_WIDGET (self), 0, gtk_widget_get_height (view));
  if (gtk_widget_compute_bounds (self->card, view, &card))
    bd_scroll_to (GTK_WIDGET (self), card.origin.y, card.origin.y + card.size.height);
}

void
bd_exercise_view_focus (BdExerciseView *self)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);

  gtk_widget_grab_focus (question == NULL                  ? self->next
                         : question->ask == BD_ASK_VERDICT ? self->wait
                                                           : GTK_WIDGET (open_entry (self)));
  keep_in_sight (GTK_WIDGET (self));
}

/* The entry carries the same words, so that a screen reader speaks them where the cursor is. */
static void
respond (BdExerciseView *self, BdInk ink, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin (" ", first, second, NULL);

  gtk_label_set_text (self->feedback, text);
  bd_look_set_ink (GTK_WIDGET (self->feedback), ink);
  /* Only a change is spoken, and a second miss may get the same words. */
  bd_set_accessible_description (GTK_WIDGET (open_entry (self)), NULL);
  bd_set_accessible_description (GTK_WIDGET (open_entry (self)), text);
}

static bool
asks_probability (const BdQuestion *question)
{
  return question != NULL && (question->ask == BD_ASK_GUESS || question->ask == BD_ASK_PROBABILITY);
}

static void
show_reading (BdExerciseView *self)
{
  BdNumberEntry *entry = open_entry (self);
  g_autofree char *reading = bd_sum_reading (
      gtk_editable_get_text (GTK_EDITABLE (entry)),
      asks_probability (bd_attempt_question (&self->attempt)), bd_number_entry_get_value (entry));

  bd_label_show (self->reading, reading);
}

static void
show_question (BdExerciseView *self, const BdQuestion *question)
{
  const BdExercise *exercise = &self->attempt.exercise;
  const bool is_choice = question->ask == BD_ASK_VERDICT;
  g_autofree char *prompt = bd_question_prompt (exercise, question);
  g_autofree char *so_far = bd_answers_so_far (&self->attempt);
  BdNumberEntry *entry = open_entry (self);

  gtk_progress_bar_set_fraction (self->steps,
                                 (double) self->attempt.reached / exercise->n_questions);
  bd_label_show (self->prompt, prompt);
  bd_label_show (self->so_far, so_far);
  bd_set_accessible_name (GTK_WIDGET (entry), prompt);
  bd_number_entry_set_kind (entry, asks_probability (question)       ? BD_KIND_PROBABILITY
                                   : bd_ask_is_count (question->ask) ? BD_KIND_AMOUNT
                                                                     : BD_KIND_RATIO);
  bd_number_entry_set_value (entry, NAN);
  show_reading (self);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), entry == self->entry && !is_choice);
  gtk_widget_set_visible (self->check, !is_choice);
  gtk_button_set_label (GTK_BUTTON (self->check),
                        question->ask == BD_ASK_GUESS ? _ ("_Guess") : _ ("Chec_k"));
  bd_name_without_mnemonics (self->check);
  gtk_widget_set_visible (self->choices, is_choice);
  gtk_widget_set_visible (self->test, exercise->result == BD_PENDING);
}

static void
show_step (BdExerciseView *self)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);

  gtk_widget_set_visible (self->asking, question != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->solution), question == NULL);
  gtk_widget_set_visible (self->show, question != NULL && question->ask != BD_ASK_GUESS);
  bd_set_class (self->next, "suggested-action", question == NULL);
  bd_set_class (self->next, "flat", question != NULL);
  bd_tree_input_show (self->tree, &self->attempt);
  if (question != NULL)
    show_question (self, question);
  else
    bd_solution_view_show (self->solution, &self->attempt);

  g_autofree char *result = question == NULL ? bd_solution_view_describe (self->solution) : NULL;
  bd_set_accessible_description (self->next, result);
  bd_exercise_view_focus (self);
}

static void
move_on (BdExerciseView *self, const BdQuestion *done, BdInk ink, const char *remark)
{
  g_autofree char *working = bd_question_working (&self->attempt.exercise, done);

  show_step (self);
  if (bd_attempt_question (&self->attempt) == NULL)
    g_signal_emit (self, finished_signal, 0);
  else if (done->ask == BD_ASK_GUESS)
    respond (self, BD_INK_MUTED,
             _ ("Now work it out with people. Type each number into its box in the tree, and press "
                "Enter."),
             _ ("You can type a sum, such as 900*0.15."));
  else
    respond (self, ink, remark, working);
}

static void
answer (BdExerciseView *self, const BdQuestion *question, double value)
{
  const BdMistake mistake = bd_attempt_answer (&self->attempt, value);
  g_autofree char *hint = bd_question_hint (&self->attempt.exercise, question);
  g_autofree char *query = mistake == BD_MISTAKE_FRACTION ? bd_fraction_query (value) : NULL;

  if (mistake == BD_MISTAKE_NONE)
    move_on (self, question, BD_INK_WAIT, bd_acceptance (question, value));
  else if (query != NULL)
    respond (self, BD_INK_TEXT, query, bd_mistake_sentence (mistake));
  else
    respond (self, BD_INK_TEST, bd_mistake_sentence (mistake), hint);
}

static void
on_answered (BdExerciseView *self)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);
  BdNumberEntry *entry = open_entry (self);

  if (question == NULL || question->ask == BD_ASK_VERDICT)
    return;

  g_autofree char *hint = bd_question_hint (&self->attempt.exercise, question);
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (entry));
  const double value = isnan (bd_number_entry_get_value (entry))
                           ? bd_read_refused (&self->attempt.exercise, question, typed)
                           : bd_number_entry_get_value (entry);
  g_autofree char *query = question->ask == BD_ASK_GUESS && value != self->queried_guess
                               ? bd_guess_query (typed, value)
                               : NULL;

  self->queried_guess = query != NULL ? value : NAN;
  if (query != NULL)
    respond (self, BD_INK_TEXT, query, NULL);
  else if (!isnan (value))
    answer (self, question, value);
  else if (bd_number_entry_get_error (entry) != NULL)
    respond (self, BD_INK_TEST, bd_number_entry_get_error (entry), hint);
  else
    respond (self, BD_INK_TEXT, hint, NULL);
  /* What is left in the entry is selected, ready to be typed over. */
  bd_exercise_view_focus (self);
  gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
}

static void
on_chosen (BdExerciseView *self, GtkWidget *button)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);

  /* A button that is pressed by a key reports it a moment later. */
  if (question != NULL && question->ask == BD_ASK_VERDICT)
    answer (self, question,
            button == self->wait   ? BD_VERDICT_WAIT
            : button == self->test ? BD_VERDICT_TEST
                                   : BD_VERDICT_ACT);
}

static void
on_show (BdExerciseView *self)
{
  const BdQuestion *question = bd_attempt_question (&self->attempt);

  if (question == NULL || question->ask == BD_ASK_GUESS)
    return;
  bd_attempt_pass (&self->attempt);
  move_on (self, question, BD_INK_TEXT, _ ("The last step went like this:"));
}

void
bd_exercise_view_start (BdExerciseView *self, const BdExercise *exercise, const char *reason)
{
  g_autofree char *heading = bd_topic_heading (exercise->topic);
  g_autofree char *level = g_strjoin (" · ", heading, reason, NULL);
  g_autofree char *task = bd_exercise_task (exercise);
  g_autofree char *story = bd_exercise_story (exercise);
  g_autofree char *sources = bd_exercise_sources (exercise);
  g_autofree char *hint = bd_question_hint (exercise, &exercise->questions[0]);
  g_autofree char *spoken = g_strjoin (" ", story, task, hint, reason, NULL);

  self->attempt = (BdAttempt){ *exercise };
  self->queried_guess = NAN;
  gtk_adjustment_set_value (self->down, 0);
  bd_label_show (self->level, level);
  bd_set_class (GTK_WIDGET (self->level), "changed", reason != NULL);
  bd_label_show (self->task, task);
  bd_label_emphasize (self->story, story);
  bd_label_show (self->sources, sources);
  respond (self, BD_INK_MUTED, hint, NULL);
  bd_set_accessible_description (GTK_WIDGET (self->entry), spoken);
  show_step (self);
}

const BdAttempt *
bd_exercise_view_attempt (BdExerciseView *self)
{
  return &self->attempt;
}

static void
bd_exercise_view_class_init (BdExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_TREE_INPUT);
  g_type_ensure (BD_TYPE_SOLUTION_VIEW);
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-exercise-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, down);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, statement);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, sheet);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, level);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, task);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, story);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, sources);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, tree);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, card);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, asking);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, steps);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, prompt);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, reading);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, entry);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, check);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, choices);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, wait);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, test);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, feedback);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, so_far);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, solution);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, show);
  gtk_widget_class_bind_template_child (widget_class, BdExerciseView, next);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, show_reading);
  finished_signal = g_signal_new ("finished", BD_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
bd_exercise_view_init (BdExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_when_resized (GTK_WIDGET (self), self->down, keep_in_sight);
  g_signal_connect_swapped (bd_tree_input_entry (self->tree), "activate", G_CALLBACK (on_answered),
                            self);
  g_signal_connect_swapped (bd_tree_input_entry (self->tree), "edited", G_CALLBACK (show_reading),
                            self);
}

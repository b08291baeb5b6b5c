#include "ui/practice/bd-practice-page.h"

#include "figures/practice/bd-practice-figures.h"
#include "store/practice/bd-progress-file.h"
#include "store/practice/bd-test-facts.h"
#include "text/practice/bd-progress-text.h"
#include "text/practice/bd-story-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-adapting.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"
#include "ui/practice/bd-exercise-view.h"
#include "ui/practice/bd-level-row.h"
#include "ui/practice/bd-worksheet-popover.h"

#include <glib/gi18n.h>

/* Sizes at the usual size of text. */
#define NARROWEST_FOR_COLUMNS 800
#define NARROWEST_FOR_LARGE_TYPE 1500
#define SIDE_WIDTH 250
#define CHART_HEIGHT 200
#define STACKED_PROBLEM_HEIGHT 720
#define LARGE_TYPE 1.25 /* as in look.css */
#define MARGIN 10       /* as in the template */

struct _BdPracticePage {
  AdwBin parent_instance;
  GtkAdjustment *across;
  GtkAdjustment *down;
  GtkOrientable *columns;
  BdExerciseView *problem;
  GtkScrolledWindow *sidebar;
  AdwClamp *side;
  GtkBox *levels;
  GtkActionable *lesson;
  GtkActionable *glossary;
  GtkCheckButton *stay;
  BdFigureView *chart;
  GtkLabel *summary;
  GtkLabel *trouble;
  GtkMenuButton *worksheet;
  BdLevelRow *rows[BD_N_TOPICS];
  BdProgress progress;
  guint focusing;
};

G_DEFINE_FINAL_TYPE (BdPracticePage, bd_practice_page, ADW_TYPE_BIN)

static guint case_chosen_signal;

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static const BdExercise *
exercise_of (BdPracticePage *self)
{
  return &bd_exercise_view_attempt (self->problem)->exercise;
}

static void
show_progress (BdPracticePage *self)
{
  g_autofree char *summary = bd_progress_sentence (&self->progress);

  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++)
    bd_level_row_show (self->rows[topic], &self->progress, topic,
                       topic == exercise_of (self)->topic, now ());
  bd_figure_view_show (self->chart, &bd_guesses_figure, &(BdScene){ .progress = &self->progress });
  bd_label_show (self->summary, summary);
  gtk_actionable_set_action_target (self->lesson, "u", exercise_of (self)->topic + 1);
  gtk_actionable_set_action_target (self->glossary, "u", exercise_of (self)->topic + 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "practice.reset", self->progress.n_guesses > 0);
}

static void
show_trouble (BdPracticePage *self, const GError *error)
{
  bd_label_show (self->trouble, error != NULL ? error->message : NULL);
}

/* @left is the level that the page chose to leave, or else @topic. */
static void
start_after (BdPracticePage *self, BdTopic left, BdTopic topic)
{
  const BdStory previous =
      exercise_of (self)->n_questions > 0 ? exercise_of (self)->story : BD_N_STORIES;
  const BdExercise exercise = bd_progress_choose_exercise (&self->progress, topic, g_random_int (),
                                                           previous, bd_shipped_test_facts);

  bd_exercise_view_start (self->problem, &exercise,
                          bd_topic_reason (&self->progress, left, topic, now ()));
  show_progress (self);
}

static void
start (BdPracticePage *self, BdTopic topic)
{
  start_after (self, topic, topic);
}

static void
start_next (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (widget);
  const BdTopic current = exercise_of (self)->topic;

  start_after (self, current,
               gtk_check_button_get_active (self->stay)
                   ? current
                   : bd_progress_next_topic (&self->progress, now ()));
}

static void
start_level (GtkWidget *widget, const char *action, GVariant *topic)
{
  start (BD_PRACTICE_PAGE (widget), MIN (g_variant_get_uint32 (topic), BD_N_TOPICS - 1));
}

/* Someone who comes back from a lesson finds the problem that sent them there. */
static void
resume_level (GtkWidget *widget, const char *action, GVariant *topic)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (widget);

  if (bd_attempt_question (bd_exercise_view_attempt (self->problem)) != NULL &&
      exercise_of (self)->topic == g_variant_get_uint32 (topic))
    bd_exercise_view_focus (self->problem);
  else
    start_level (widget, action, topic);
}

static void
open_as_case (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (BdCase) inputs = bd_exercise_case (exercise_of (BD_PRACTICE_PAGE (widget)));

  g_signal_emit (widget, case_chosen_signal, 0, inputs);
}

static void
on_finished (BdPracticePage *self)
{
  const BdAttempt *attempt = bd_exercise_view_attempt (self->problem);
  g_autoptr (GError) error = NULL;

  bd_progress_save_outcome (
      &self->progress,
      (BdOutcome){ attempt->exercise.topic,
                   { attempt->guess, bd_exercise_answer (&attempt->exercise) },
                   attempt->stumbled,
                   now (),
                   attempt->shown },
      &error);
  show_trouble (self, error);
  show_progress (self);
}

static void
on_reset_confirmed (GtkWidget *page, guint choice)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (page);
  g_autoptr (GError) error = NULL;

  bd_progress_reset (&self->progress, &error);
  show_trouble (self, error);
  gtk_check_button_set_active (self->stay, FALSE);
  start (self, BD_TOPIC_POSITIVE);
}

static void
ask_to_reset (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_ask (widget, _ ("Reset Your Progress?"),
          _ ("Your guesses, levels and reviews will be forgotten. This cannot be undone."),
          (BdChoice[]){ { _ ("_Reset"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } }, on_reset_confirmed);
}

static void
take_focus (gpointer page)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (page);

  self->focusing = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    bd_exercise_view_focus (self->problem);
}

/* Another window may have added to the progress meanwhile. */
static void
on_shown (BdPracticePage *self)
{
  g_autoptr (GError) error = NULL;

  if (!bd_progress_load (&self->progress, &error))
    show_trouble (self, error);
  if (exercise_of (self)->n_questions == 0)
    start (self, bd_progress_next_topic (&self->progress, now ()));
  else
    show_progress (self);
  /* The stack of pages, and a click on its switcher, move the focus after this. */
  if (self->focusing == 0)
    self->focusing = g_idle_add_once (take_focus, self);
}

static void
rearrange (GtkWidget *page)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (page);
  const double text_scale = bd_look_text_scale (page);
  const double width = gtk_adjustment_get_page_size (self->across) / text_scale;
  const bool narrow = width < NARROWEST_FOR_COLUMNS;
  const bool roomy = width >= NARROWEST_FOR_LARGE_TYPE;
  const double scale = text_scale * (roomy ? LARGE_TYPE : 1);
  const int side = (int) (SIDE_WIDTH * scale);
  const double height = CLAMP (gtk_adjustment_get_page_size (self->down) - 2 * MARGIN, 0,
                               STACKED_PROBLEM_HEIGHT * scale);

  gtk_orientable_set_orientation (self->columns,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  /* Stacked, the page scrolls as one, and the problem is no higher than what shows of it. */
  gtk_widget_set_size_request (GTK_WIDGET (self->problem), -1, narrow ? (int) height : -1);
  gtk_scrolled_window_set_policy (self->sidebar, GTK_POLICY_NEVER,
                                  narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  g_object_set (self->side, "maximum-size", narrow ? 2 * side : side, "tightening-threshold",
                narrow ? 2 * side : side, "width-request", narrow ? -1 : side, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->chart), -1, (int) (CHART_HEIGHT * scale));
  bd_set_class (GTK_WIDGET (self->columns), "roomy", roomy);
}

static void
add_popover (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (BD_TYPE_WORKSHEET_POPOVER, NULL));
}

static void
bd_practice_page_dispose (GObject *object)
{
  BdPracticePage *self = BD_PRACTICE_PAGE (object);

  g_clear_handle_id (&self->focusing, g_source_remove);
  G_OBJECT_CLASS (bd_practice_page_parent_class)->dispose (object);
}

static void
bd_practice_page_class_init (BdPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_practice_page_dispose;
  case_chosen_signal = g_signal_new ("case-chosen", BD_TYPE_PRACTICE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "practice.next", NULL, start_next);
  gtk_widget_class_install_action (widget_class, "practice.level", "u", start_level);
  gtk_widget_class_install_action (widget_class, "practice.resume", "u", resume_level);
  gtk_widget_class_install_action (widget_class, "practice.open", NULL, open_as_case);
  gtk_widget_class_install_action (widget_class, "practice.reset", NULL, ask_to_reset);
  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_EXERCISE_VIEW);
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-practice-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, across);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, down);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, columns);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, problem);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, side);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, levels);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, lesson);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, glossary);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, stay);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, chart);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, summary);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, trouble);
  gtk_widget_class_bind_template_child (widget_class, BdPracticePage, worksheet);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
}

static void
bd_practice_page_init (BdPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_when_resized (GTK_WIDGET (self), self->across, rearrange);
  bd_when_resized (GTK_WIDGET (self), self->down, rearrange);
  bd_name_without_mnemonics (GTK_WIDGET (self));
  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++) {
    self->rows[topic] = g_object_new (BD_TYPE_LEVEL_ROW, NULL);
    gtk_box_append (self->levels, GTK_WIDGET (self->rows[topic]));
  }
  gtk_menu_button_set_create_popup_func (self->worksheet, add_popover, NULL, NULL);
}

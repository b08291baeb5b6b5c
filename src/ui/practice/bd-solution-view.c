#include "ui/practice/bd-solution-view.h"

#include "figures/case/bd-scene.h"
#include "text/common/bd-names.h"
#include "text/practice/bd-solution-text.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "text/practice/bd-worksheet-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"

struct _BdSolutionView {
  GtkBox parent_instance;
  GtkLabel *mark;
  GtkLabel *answer;
  GtkLabel *caption;
  GtkLabel *remark;
  BdFigureView *gauge;
  GtkExpander *fold;
  GtkLabel *steps; /* to the verdict */
  GtkLabel *counts;
  GtkWidget *by_odds;
  GtkLabel *odds;
};

G_DEFINE_FINAL_TYPE (BdSolutionView, bd_solution_view, GTK_TYPE_BOX)

static void
show_gauge (BdSolutionView *self, const BdExercise *exercise)
{
  g_autoptr (BdAssessment) assessment = bd_exercise_assess (exercise, 0);
  const BdScene scene = { assessment };
  gtk_widget_set_size_request (
      GTK_WIDGET (self->gauge), -1,
      (int) (bd_gauge_figure.needed_height (&scene) * bd_look_text_scale (GTK_WIDGET (self))));
  bd_figure_view_show (self->gauge, &bd_gauge_figure, &scene);
}

static void
show_head (BdSolutionView *self, BdInk ink, const char *answer, const char *caption,
           const char *remark)
{
  bd_label_show (self->answer, answer);
  bd_look_set_ink (GTK_WIDGET (self->answer), ink);
  bd_label_show (self->caption, caption);
  bd_label_show (self->remark, remark);
}

static void
show_verdict (BdSolutionView *self, const BdExercise *exercise, const char *guess)
{
  const BdVerdict verdict = bd_exercise_verdict (exercise);
  g_autofree char *reason = bd_solution_reason (exercise);
  g_autofree char *working = bd_working_of_verdict (exercise);
  g_autofree char *caption = bd_answer_caption (exercise);
  g_autofree char *steps = g_strdup_printf (
      "%s %s. %s\n%s", bd_percent (bd_exercise_answer (exercise)).text, caption, guess, working);

  show_head (self, bd_verdict_ink (verdict), bd_verdict_choice (verdict), NULL, reason);
  show_gauge (self, exercise);
  bd_label_show (self->steps, steps);
}

void
bd_solution_view_show (BdSolutionView *self, const BdAttempt *attempt)
{
  const BdExercise *exercise = &attempt->exercise;
  const bool decides = bd_exercise_verdict (exercise) != BD_VERDICT_NONE;
  g_autofree char *caption = bd_answer_caption (exercise);
  g_autofree char *guess = bd_guess_sentence (exercise, attempt->guess);
  g_autofree char *counts = bd_working_by_counts (exercise);
  g_autofree char *odds = bd_working_by_odds (exercise);

  bd_label_show (self->mark, bd_solution_mark (attempt));
  gtk_widget_set_visible (GTK_WIDGET (self->gauge), decides);
  gtk_widget_set_visible (GTK_WIDGET (self->fold), decides);
  gtk_widget_set_visible (GTK_WIDGET (self->steps), decides);
  gtk_expander_set_expanded (self->fold, !decides);
  if (decides)
    show_verdict (self, exercise, guess);
  else
    show_head (self, BD_INK_SICK, bd_percent (bd_exercise_answer (exercise)).text, caption, guess);
  bd_label_show (self->counts, counts);
  bd_label_show (self->odds, odds);
  gtk_widget_set_visible (self->by_odds, bd_exercise_knows_odds (exercise));
}

char *
bd_solution_view_describe (BdSolutionView *self)
{
  GtkLabel *const labels[] = { self->mark, self->answer, self->caption, self->remark };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      bd_say (text, "%s", gtk_label_get_text (labels[i]));
  return g_string_free (text, FALSE);
}

static void
bd_solution_view_class_init (BdSolutionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-solution-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, mark);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, answer);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, caption);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, remark);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, gauge);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, fold);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, steps);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, counts);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, by_odds);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, odds);
}

static void
bd_solution_view_init (BdSolutionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

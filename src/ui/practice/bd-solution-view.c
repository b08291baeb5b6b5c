#include "ui/practice/bd-solution-view.h"

#include "figures/case/bd-scene.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"

struct _BdSolutionView {
  GtkBox parent_instance;
  GtkLabel *answer;
  GtkLabel *caption;
  GtkLabel *guess;
  GtkLabel *verdict;
  BdFigureView *gauge;
  GtkLabel *counts;
  GtkLabel *odds;
};

G_DEFINE_FINAL_TYPE (BdSolutionView, bd_solution_view, GTK_TYPE_BOX)

static void
show_gauge (BdSolutionView *self, const BdExercise *exercise)
{
  const bool decides = bd_exercise_verdict (exercise) != BD_VERDICT_NONE;

  gtk_widget_set_visible (GTK_WIDGET (self->gauge), decides);
  if (!decides)
    return;

  g_autoptr (BdAssessment) assessment = bd_exercise_assess (exercise, 0);
  const BdScene scene = { assessment };
  gtk_widget_set_size_request (
      GTK_WIDGET (self->gauge), -1,
      (int) (bd_gauge_figure.needed_height (&scene) * bd_look_text_scale (GTK_WIDGET (self))));
  bd_figure_view_show (self->gauge, &bd_gauge_figure, &scene);
}

void
bd_solution_view_show (BdSolutionView *self, const BdAttempt *attempt)
{
  const BdExercise *exercise = &attempt->exercise;
  g_autofree char *caption = bd_answer_caption (exercise);
  g_autofree char *guess = bd_guess_sentence (exercise, attempt->guess);
  g_autofree char *verdict = bd_working_of_verdict (exercise);
  g_autofree char *counts = bd_working_by_counts (exercise);
  g_autofree char *odds = bd_working_by_odds (exercise);

  bd_label_show (self->answer, bd_percent (bd_exercise_answer (exercise)).text);
  bd_label_show (self->caption, caption);
  bd_label_show (self->guess, guess);
  bd_label_emphasize (self->verdict, verdict);
  bd_look_set_ink (GTK_WIDGET (self->verdict), bd_verdict_ink (bd_exercise_verdict (exercise)));
  show_gauge (self, exercise);
  bd_label_show (self->counts, counts);
  bd_label_show (self->odds, odds);
}

static void
bd_solution_view_class_init (BdSolutionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-solution-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, answer);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, caption);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, guess);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, verdict);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, gauge);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, counts);
  gtk_widget_class_bind_template_child (widget_class, BdSolutionView, odds);
}

static void
bd_solution_view_init (BdSolutionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "figures/practice/bd-practice-figures.h"

#include "figures/case/bd-case-figures.h"
#include "figures/common/bd-plot.h"
#include "text/practice/bd-progress-text.h"
#include "text/practice/bd-story-text.h"

#include <glib/gi18n.h>

enum {
  RECENT_GUESSES = 10
};

#define NEAR 0.1
#define GAUGE_SCALE 0.95

/* The test whose tree the student is at. */
static guint
current_tree (const BdAttempt *attempt)
{
  const BdQuestion *question = bd_attempt_question (attempt);

  if (question == NULL)
    return attempt->exercise.n_tests - 1;
  return question->ask == BD_ASK_GUESS ? 0 : question->test;
}

BdAssessment *
bd_attempt_assess (const BdAttempt *attempt)
{
  const BdQuestion *question = bd_attempt_question (attempt);
  BdExercise supposed = attempt->exercise;

  /* The tree of a test that is not done would single out the positives. */
  if (question != NULL && question->ask == BD_ASK_BOUNDARY && question->result == BD_NEGATIVE)
    supposed.result = BD_NEGATIVE;
  return bd_exercise_assess (&supposed, current_tree (attempt));
}

BdScene
bd_attempt_scene (const BdAttempt *attempt, const BdAssessment *assessment)
{
  const BdExercise *exercise = &attempt->exercise;
  BdScene scene = { assessment, .test = current_tree (attempt), .without_table = true };

  for (guint i = attempt->reached; i < exercise->n_questions; i++) {
    const BdQuestion *question = &exercise->questions[i];

    if (question->ask == BD_ASK_PEOPLE && question->test == scene.test)
      scene.blank_boxes |= bd_box_bit (question->cells);
    if (question->ask == BD_ASK_PROBABILITY)
      scene.hiding = BD_HIDE_FRACTION;
  }
  return scene;
}

void
bd_exercise_draw_gauge (BdCanvas *canvas, BdBox box, const BdExercise *exercise)
{
  g_autoptr (BdAssessment) assessment = bd_exercise_assess (exercise, 0);
  const BdScene scene = { assessment };

  BdCanvas inner = bd_canvas_nest (canvas, box, GAUGE_SCALE);
  bd_gauge_figure.draw (&inner, &scene);
  bd_canvas_end (&inner);
}

/* The guesses that are within ten points of the answer. */
static void
draw_band (const BdPlot *plot)
{
  static const double corners[][2] = { { 0, 0 }, { NEAR, 0 },     { 1, 1 - NEAR },
                                       { 1, 1 }, { 1 - NEAR, 1 }, { 0, NEAR } };

  cairo_new_path (plot->canvas->cr);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    bd_plot_line_to (plot, corners[i][0], corners[i][1]);
  bd_canvas_ink (plot->canvas, BD_INK_WAIT_WASH, 1);
  cairo_fill (plot->canvas->cr);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdProgress *progress = scene->progress;
  const BdPlot plot = bd_plot_new (canvas, bd_box_inset (bd_canvas_area (canvas, 2), 2, 0),
                                   (BdAxis){ BD_AXIS_PERCENT, 0, 1, _ ("The answer") },
                                   (BdAxis){ BD_AXIS_PERCENT, 0, 1, _ ("Your guess") });

  draw_band (&plot);
  bd_plot_draw_axes (&plot);
  bd_plot_segment (&plot, (BdRange){ 0, 1 }, (BdRange){ 0, 1 }, BD_INK_WAIT, 1.2, true);
  for (guint i = 0; i < progress->n_guesses; i++) {
    const guint age = progress->n_guesses - 1 - i;
    const double x = bd_plot_x (&plot, progress->guesses[i].answer);
    const double y = bd_plot_y (&plot, progress->guesses[i].guess);

    if (age == 0)
      bd_canvas_line (canvas, x, y, x, bd_plot_y (&plot, progress->guesses[i].answer), BD_INK_SICK,
                      1);
    bd_canvas_dot (canvas, x, y,
                   age == 0               ? 5
                   : age < RECENT_GUESSES ? 3.4
                                          : 2.4,
                   age == 0               ? BD_INK_SICK
                   : age < RECENT_GUESSES ? BD_INK_WELL
                                          : BD_INK_LINE);
  }
}

/* It is drawn in a narrow column, where the usual shrinking of small figures would cost legibility.
 */
static void
draw_legibly (BdCanvas *canvas, const BdScene *scene)
{
  BdCanvas inner =
      bd_canvas_nest (canvas, bd_canvas_area (canvas, 0), fmax (1, 0.92 / canvas->scale));

  draw (&inner, scene);
  bd_canvas_end (&inner);
}

static char *
describe (const BdScene *scene)
{
  return bd_progress_sentence (scene->progress);
}

const BdFigure bd_guesses_figure = { "guesses",    N_ ("Guesses against answers"),
                                     420,          300,
                                     draw_legibly, describe };

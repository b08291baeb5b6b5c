/* The expected cost of waiting, testing and acting against probability (Pauker and Kassirer). */
#include "figures/bd-figure.h"
#include "figures/bd-plot.h"
#include "text/bd-names.h"
#include "text/bd-numeral.h"

#include <glib/gi18n.h>

typedef struct {
  BdPlot plot;
  const BdTest *test;
  double ratio;
  BdRange thresholds;
} Chart;

/* The selected consideration if it has one value of r, or else the first that has. */
static const BdWeighing *
weighing_of (const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  const BdWeighing *selected =
      scene->cost < assessment->n_weighings ? &assessment->weighings[scene->cost] : NULL;

  return selected != NULL && selected->ratio.low == selected->ratio.high
             ? selected
             : bd_assessment_single_ratio (assessment);
}

static const char *
what_is_missing (const BdScene *scene)
{
  const BdWeighing *weighing = weighing_of (scene);

  if (weighing == NULL)
    return _ ("Expected costs need one value for the cost ratio r. Type one under “What is at "
              "stake”, or drag on the gauge.");
  if (weighing->ratio.low < 1e-9 || weighing->ratio.low > 1e9)
    return _ ("With so extreme a cost ratio one mistake is as good as free, so there are no lines "
              "to compare.");
  return NULL;
}

static double
cost_of (const Chart *chart, BdVerdict choice, double probability)
{
  const BdChoices choices = bd_choices (probability, chart->ratio, chart->test);

  return choice == BD_VERDICT_WAIT  ? choices.wait
         : choice == BD_VERDICT_ACT ? choices.act
                                    : choices.test;
}

static void
draw_zone (const Chart *chart, BdVerdict choice, BdRange zone)
{
  const BdPlot *plot = &chart->plot;
  const double from = bd_plot_x (plot, fmin (zone.low, plot->x.high));
  const double to = bd_plot_x (plot, fmin (zone.high, plot->x.high));

  cairo_rectangle (plot->canvas->cr, from, bd_box_bottom (plot->box) - 20, to - from, 20);
  bd_canvas_ink (plot->canvas, bd_wash_of (bd_verdict_ink (choice)), 1);
  cairo_fill (plot->canvas->cr);
}

static void
draw_choice (const Chart *chart, BdVerdict choice, BdRange zone, const char *name)
{
  const BdPlot *plot = &chart->plot;
  const BdInk ink = bd_verdict_ink (choice);
  const BdType type = { 13, ink, .bold = true };
  const double at_zero = cost_of (chart, choice, 0);
  const double slope = cost_of (chart, choice, 1) - at_zero;
  /* Stops where a steep line leaves the top, since far-off points are drawn nearer. */
  const double end =
      slope > 0 ? CLAMP ((2 * plot->y.high - at_zero) / slope, 0, plot->x.high) : plot->x.high;
  const double start = slope < 0 ? CLAMP ((2 * plot->y.high - at_zero) / slope, 0, end) : 0;
  const double from = bd_plot_x (plot, zone.low);
  const double to = bd_plot_x (plot, fmin (zone.high, plot->x.high));

  if (to - from > bd_text_width (plot->canvas, type, name) + 4)
    bd_text_try (plot->canvas,
                 choice == BD_VERDICT_WAIT  ? to - 5
                 : choice == BD_VERDICT_ACT ? from + 6
                                            : (from + to) / 2,
                 bd_box_bottom (plot->box) - 10,
                 (BdType){ 13, ink,
                           choice == BD_VERDICT_WAIT  ? BD_ALIGN_END
                           : choice == BD_VERDICT_ACT ? BD_ALIGN_START
                                                      : BD_ALIGN_CENTRE,
                           .bold = true },
                 name);
  if (isnan (slope))
    return;
  bd_plot_line_to (plot, start, cost_of (chart, choice, start));
  bd_plot_line_to (plot, end, cost_of (chart, choice, end));
  bd_plot_stroke (plot, ink, 1.6, choice == BD_VERDICT_TEST);
  if (zone.low < zone.high &&
      !isnan (cost_of (
          chart, chart->thresholds.low < chart->thresholds.high ? BD_VERDICT_TEST : choice, 0))) {
    bd_plot_line_to (plot, zone.low, cost_of (chart, choice, zone.low));
    bd_plot_line_to (plot, fmin (zone.high, end), cost_of (chart, choice, fmin (zone.high, end)));
    bd_plot_stroke (plot, ink, 4, false);
  }
}

static void
draw_mark (const Chart *chart, double probability, BdType type, const char *text)
{
  const BdPlot *plot = &chart->plot;
  const double x = bd_plot_x (plot, probability);

  cairo_move_to (plot->canvas->cr, x, plot->box.y);
  cairo_line_to (plot->canvas->cr, x, bd_box_bottom (plot->box));
  bd_canvas_stroke (plot->canvas, type.ink, type.bold ? 1.8 : 1, !type.bold);
  for (int lane = 0; lane < 3; lane++)
    if (bd_text_try_near (plot->canvas, x, plot->box.y + 17 + 17 * lane, 0, plot->box, type, text))
      break;
}

static void
draw_marks (const Chart *chart, double probability)
{
  const BdRange thresholds = chart->thresholds;
  const bool has_zone = thresholds.low < thresholds.high;
  const BdType quiet = { 12, BD_INK_MUTED, .emphasis = true };
  g_autofree char *patient =
      g_strdup_printf (_ ("this patient %s"),
                       bd_percent_beside (probability, fabs (probability - thresholds.low) <
                                                               fabs (probability - thresholds.high)
                                                           ? thresholds.low
                                                           : thresholds.high)
                           .text);
  g_autofree char *low = g_strdup_printf (has_zone ? _ ("test above %s") : "p* = %s",
                                          bd_percent_beside (thresholds.low, probability).text);
  g_autofree char *high =
      g_strdup_printf (_ ("act above %s"), bd_percent_beside (thresholds.high, probability).text);

  bd_text_keep_clear (chart->plot.canvas,
                      (BdBox){ bd_plot_x (&chart->plot, probability), chart->plot.box.y, 0.1, 18 });
  draw_mark (chart, probability, (BdType){ 13, .bold = true }, patient);
  draw_mark (chart, thresholds.low, quiet, low);
  if (has_zone)
    draw_mark (chart, thresholds.high, quiet, high);
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    bd_plot_dot (&chart->plot, probability, cost_of (chart, choice, probability),
                 bd_verdict_ink (choice));
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    bd_plot_label (&chart->plot, probability, cost_of (chart, choice, probability),
                   (BdType){ 12, bd_verdict_ink (choice), .bold = true },
                   bd_decimal (cost_of (chart, choice, probability)).text);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;

  if (what_is_missing (scene) != NULL) {
    bd_text_notice (canvas, what_is_missing (scene));
    return;
  }

  const double probability = assessment->probability.value;
  Chart chart = { .test = bd_assessment_pending_test (assessment),
                  .ratio = weighing_of (scene)->ratio.low };
  g_autofree char *across =
      g_strdup_printf (_ ("Probability of %s"), bd_condition_name (assessment->source).text);
  g_autofree char *up = g_strdup_printf (_ ("Expected cost at r = %s, counted in needless actions"),
                                         bd_ratio_given (chart.ratio, 0).text);
  BdBox area = bd_canvas_area (canvas, 8);
  BdBox keys = bd_box_take_bottom (&area, 20);

  chart.thresholds = bd_thresholds (chart.ratio, chart.test);
  chart.plot = bd_plot_new (
      canvas, area,
      (BdAxis){ BD_AXIS_PERCENT, 0,
                fmin (1, bd_nice_ceiling (1.6 * fmax (probability, chart.thresholds.high))),
                across },
      (BdAxis){ BD_AXIS_NUMBERS, 0, 1.5 * fmin (1, chart.ratio), up });

  const BdRange zones[] = {
    [BD_VERDICT_WAIT] = { 0, chart.thresholds.low },
    [BD_VERDICT_TEST] = chart.thresholds,
    [BD_VERDICT_ACT] = { chart.thresholds.high, 1 },
  };
  const char *names[] = { [BD_VERDICT_WAIT] = _ ("Wait"),
                          [BD_VERDICT_TEST] = _ ("Test first"),
                          [BD_VERDICT_ACT] = _ ("Act") };

  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    draw_zone (&chart, choice, zones[choice]);
  bd_plot_draw_axes (&chart.plot);
  bd_box_take_left (&keys, chart.plot.box.x - keys.x);
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++) {
    draw_choice (&chart, choice, zones[choice], names[choice]);
    if (!isnan (cost_of (&chart, choice, 0)))
      bd_plot_key (canvas, &keys, bd_verdict_ink (choice), choice == BD_VERDICT_TEST,
                   names[choice]);
  }
  draw_marks (&chart, probability);
}

static char *
describe (const BdScene *scene)
{
  if (what_is_missing (scene) != NULL)
    return g_strdup (what_is_missing (scene));

  const double probability = scene->assessment->probability.value;
  const double ratio = weighing_of (scene)->ratio.low;
  const BdTest *test = bd_assessment_pending_test (scene->assessment);
  const BdChoices choices = bd_choices (probability, ratio, test);
  const BdRange thresholds = bd_thresholds (ratio, test);
  GString *text = g_string_new (NULL);

  bd_say (
      text,
      _ ("At %s the expected cost of waiting is %s and of acting %s, counted in needless actions."),
      bd_percent (probability).text, bd_decimal (choices.wait).text, bd_decimal (choices.act).text);
  if (!isnan (choices.test))
    bd_say (text, _ ("That of testing first is %s."), bd_decimal (choices.test).text);
  bd_say (text, _ ("Waiting is cheapest below %s, and acting above %s."),
          bd_percent (thresholds.low).text, bd_percent (thresholds.high).text);
  return g_string_free (text, FALSE);
}

const BdFigure bd_cost_figure = { "cost", N_ ("Expected Cost"), 740, 340, draw, describe };

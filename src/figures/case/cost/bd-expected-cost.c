/* The expected cost of waiting, testing and acting against probability (Pauker and Kassirer).
 * A case without one value of r has them drawn against r, at this patient's probability. */
#include "figures/case/bd-case-figures.h"
#include "figures/case/bd-ratio-labels.h"
#include "figures/case/cost/bd-cost-lines.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define STRIP 20.0
#define MOST_EXTREME 1e9

typedef struct {
  BdPlot plot;
  BdCostLines lines;
  bool has_line[BD_VERDICT_ACT + 1];
  bool needs_key; /* A line's name or cost found no room in the plot. */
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

static bool
is_extreme (double ratio)
{
  return ratio < 1 / MOST_EXTREME || ratio > MOST_EXTREME;
}

static const char *
what_is_missing (const BdScene *scene)
{
  const BdWeighing *weighing = weighing_of (scene);

  if (scene->assessment->withheld)
    return bd_scene_withheld_message (scene);
  if (weighing == NULL)
    return is_extreme (scene->assessment->boundary.value)
               ? _ ("With a probability so close to certainty one choice is as good as free, so "
                    "there are no lines to compare.")
               : NULL;
  if (is_extreme (weighing->ratio.low))
    return _ ("With so extreme a cost ratio one mistake is as good as free, so there are no lines "
              "to compare.");
  return NULL;
}

/* One consideration's lines must not pass for the whole case's verdict, nor a plan's line for one
 * test's. NULL if there is nothing to say. */
static char *
caveat_of (const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  const BdWeighing *weighing = weighing_of (scene);
  GString *text = g_string_new (NULL);

  if (weighing != NULL && assessment->n_weighings > 1) {
    g_autofree char *verdict = bd_verdict_title (assessment);

    /* Translators: the name of a consideration, and a heading such as "The considerations
     * disagree". */
    bd_say (text, _ ("Drawn for “%s” alone. %s."),
            bd_cost_name (assessment->inputs, (guint) (weighing - assessment->weighings)).text,
            verdict);
  }
  if (bd_assessment_has_choice (assessment))
    bd_say (text, "%s",
            bd_has_unpriced_test (assessment)
                ? _ ("Testing has no line: levels without counts have no expected cost.")
                : _ ("Testing follows the best plan at each point."));
  return g_string_free (text, text->len == 0);
}

/* Two or three digits, and more where two costs would look the same. */
static BdNumeral
cost_numeral (BdChoices choices, double cost)
{
  const int apart = MAX (bd_ratio_digits_apart (choices.wait, choices.act),
                         MAX (bd_ratio_digits_apart (choices.test, choices.wait),
                              bd_ratio_digits_apart (choices.test, choices.act)));

  return bd_ratio_finer (cost, MAX (apart, cost >= 1 && cost < 2 ? 1 : 0));
}

/* The stretch of the axis on which @choice is the cheapest. */
static BdRange
zone_of (const Chart *chart, BdVerdict choice)
{
  if (choice == BD_VERDICT_WAIT)
    return (BdRange){ 0, chart->lines.thresholds.low };
  return choice == BD_VERDICT_ACT ? (BdRange){ chart->lines.thresholds.high, chart->plot.x.high }
                                  : chart->lines.thresholds;
}

static BdBox
strip_of (const Chart *chart, BdVerdict choice)
{
  const BdRange zone = zone_of (chart, choice);
  const double from = bd_plot_x (&chart->plot, zone.low);

  return (BdBox){ from, chart->plot.box.y - STRIP, bd_plot_x (&chart->plot, zone.high) - from,
                  STRIP };
}

static void
name_zone (const Chart *chart, BdVerdict choice)
{
  static const double shares[] = { 0.5, 1, 0 };
  const BdBox strip = strip_of (chart, choice);
  const BdTextStyle style = { 13, bd_verdict_ink (choice), BD_ALIGN_START, .bold = true };
  const char *names[] = { bd_zone_label (choice), bd_zone_short_label (choice) };

  for (gsize name = 0; name < G_N_ELEMENTS (names); name++) {
    const double slack = strip.width - 10 - bd_text_width (chart->plot.canvas, style, names[name]);

    for (gsize i = 0; i < G_N_ELEMENTS (shares) && slack >= 0; i++)
      if (bd_text_try (chart->plot.canvas, strip.x + 5 + slack * shares[i], bd_box_middle (strip),
                       style, names[name]))
        return;
  }
}

/* A line that is heavy where it is the cheapest. Returns whether @choice has a cost to draw. */
static bool
draw_line (const Chart *chart, BdVerdict choice)
{
  const BdRange zone = zone_of (chart, choice);
  const BdCostCurve curve =
      bd_cost_lines_trace (&chart->lines, choice, chart->plot.x.high, chart->plot.y.high);
  const BdInk ink = bd_verdict_ink (choice);
  guint first = 0;
  guint end = 0;

  if (isnan (curve.points[0].y))
    return false;
  for (guint i = 0; i < curve.count; i++) {
    first += curve.points[i].x < zone.low;
    end += curve.points[i].x <= zone.high;
  }
  bd_plot_polyline (&chart->plot, curve.points, curve.count, ink, 1.6, choice == BD_VERDICT_TEST);
  if (zone.low < zone.high)
    bd_plot_polyline (&chart->plot, &curve.points[first], end - first, ink, 4, false);
  return true;
}

/* With this patient's cost, if there is one and it has room. */
static void
draw_key (const Chart *chart, BdVerdict choice, BdBox *keys)
{
  const double cost = bd_cost_among (chart->lines.choices, choice);
  g_autofree char *key = g_strdup_printf ("%s %s", bd_zone_label (choice),
                                          cost_numeral (chart->lines.choices, cost).text);
  const double width = bd_text_width (chart->plot.canvas, (BdTextStyle){ 12, .bold = true }, key);

  bd_plot_key (chart->plot.canvas, keys, bd_verdict_ink (choice), choice == BD_VERDICT_TEST,
               !isnan (chart->lines.ratio) && width + 46 <= chart->plot.box.width / 3
                   ? key
                   : bd_zone_label (choice));
}

static BdMarker
draw_mark (const Chart *chart, double place, BdTextStyle style, const char *text)
{
  const BdPlot *plot = &chart->plot;
  const double x = bd_plot_x (plot, place);
  const double top = plot->box.y - STRIP - 3;

  if (style.bold)
    bd_canvas_line (plot->canvas, x, top, x, bd_box_bottom (plot->box), style.ink, 1.8);
  else
    bd_canvas_dashes (plot->canvas, x, top, x, bd_box_bottom (plot->box), style.ink, 1);
  bd_text_keep_off_line (plot->canvas, x, top + 3, x, bd_box_bottom (plot->box));
  return (BdMarker){ x, style, text };
}

static void
draw_marks (const Chart *chart)
{
  const BdRange thresholds = chart->lines.thresholds;
  const double probability = chart->lines.probability;
  const bool has_zone = thresholds.low < thresholds.high;
  const BdPercentsApart shown = bd_percents_apart (probability, thresholds);
  const BdTextStyle quiet = { 12, BD_INK_MUTED, .emphasis = true };
  g_autofree char *patient = g_strdup_printf (_ ("this patient %s"), shown.probability.text);
  g_autofree char *low = has_zone ? g_strdup_printf (_ ("test above %s"), shown.low.text)
                                  : g_strdup_printf ("p* %s", bd_after_sign ("=", shown.low).text);
  g_autofree char *high = g_strdup_printf (_ ("act above %s"), shown.high.text);
  BdMarker markers[3];
  guint count = 0;

  /* "Above" a bound says nothing. */
  if (!has_zone || !bd_numeral_is_bound (shown.low))
    markers[count++] = draw_mark (chart, thresholds.low, quiet, low);
  if (has_zone && thresholds.high < 1 && !bd_numeral_is_bound (shown.high))
    markers[count++] = draw_mark (chart, thresholds.high, quiet, high);
  markers[count++] = draw_mark (chart, probability, (BdTextStyle){ 13, .bold = true }, patient);
  bd_text_spread (chart->plot.canvas, chart->plot.box.y - STRIP - 13, markers, count);
}

static void
draw_costs (Chart *chart)
{
  const BdChoices choices = chart->lines.choices;

  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    bd_plot_dot (&chart->plot, chart->lines.probability,
                 bd_cost_among (chart->lines.choices, choice), bd_verdict_ink (choice));
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++) {
    const double cost = bd_cost_among (chart->lines.choices, choice);
    const BdNumeral numeral = cost_numeral (choices, cost);

    if (!isnan (cost) &&
        !bd_plot_label (&chart->plot, chart->lines.probability, cost,
                        (BdTextStyle){ 12, bd_verdict_ink (choice), .bold = true }, numeral.text))
      chart->needs_key = true;
  }
}

/* At @x, so that the lines are told apart without colour. */
static void
name_line (Chart *chart, BdVerdict choice, double x)
{
  if (x >= chart->plot.x.high ||
      !bd_plot_label (&chart->plot, x, bd_cost_lines_at (&chart->lines, choice, x),
                      (BdTextStyle){ 12, bd_verdict_ink (choice) }, bd_zone_label (choice)))
    chart->needs_key = true;
}

static void
draw_zones (const Chart *chart)
{
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    bd_canvas_fill (chart->plot.canvas, strip_of (chart, choice), 0,
                    bd_wash_of (bd_verdict_ink (choice)));
  bd_plot_draw_axes (&chart->plot);
}

static void
draw_choices (Chart *chart)
{
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++) {
    name_zone (chart, choice);
    chart->has_line[choice] = draw_line (chart, choice);
  }
}

static void
draw_keys (const Chart *chart, BdBox keys)
{
  bd_box_take_left (&keys, chart->plot.box.x - keys.x);
  for (BdVerdict choice = BD_VERDICT_WAIT; choice <= BD_VERDICT_ACT; choice++)
    if (chart->has_line[choice])
      draw_key (chart, choice, &keys);
}

/* Takes it off the top of @area, with the room for the marks and the zones' names. */
static void
draw_title (BdCanvas *canvas, BdBox *area, const BdScene *scene, const char *title)
{
  g_autofree char *caveat = caveat_of (scene);

  bd_text_fit (canvas, bd_box_take_top (area, 17),
               (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, title);
  if (caveat != NULL)
    bd_text_flow (canvas, area, 34, (BdTextStyle){ 12, BD_INK_TEXT, BD_ALIGN_START }, caveat);
  bd_box_take_top (area, STRIP + 16);
}

static void
draw_against_probability (Chart *chart, BdCanvas *canvas, BdBox area, const BdScene *scene)
{
  g_autofree char *across =
      g_strdup_printf (_ ("Probability of %s"), bd_condition_name (scene->assessment->inputs).text);
  g_autofree char *up =
      g_strdup_printf (_ ("Expected cost at r = %s, counted in needless actions"),
                       bd_cost_ratio_numeral (weighing_of (scene)->cost, chart->lines.ratio,
                                              bd_verdict_digits (scene->assessment))
                           .text);

  draw_title (canvas, &area, scene, up);
  chart->plot =
      bd_plot_new (canvas, area,
                   (BdAxis){ BD_AXIS_PERCENT, 0,
                             fmin (1, bd_nice_ceiling (1.6 * fmax (chart->lines.probability,
                                                                   chart->lines.thresholds.high))),
                             across },
                   (BdAxis){ BD_AXIS_NUMBERS, 0, 1.5 * fmin (1, chart->lines.ratio) });
  draw_zones (chart);
  draw_marks (chart);
  draw_choices (chart);
  draw_costs (chart);
  name_line (chart, BD_VERDICT_WAIT,
             fmin (0.9 * chart->plot.x.high, 0.85 * chart->plot.y.high / chart->lines.ratio));
  name_line (chart, BD_VERDICT_ACT,
             fmax (0.6 * chart->lines.thresholds.high, 1 - 0.85 * chart->plot.y.high));
}

static void
draw_edges (const Chart *chart, const BdAssessment *assessment)
{
  const BdRange edges = assessment->edges;
  const bool has_zone = bd_edges_have_test_zone (edges);
  const int digits =
      has_zone ? bd_edge_digits (assessment, edges.low) : bd_verdict_digits (assessment);
  const BdTextStyle style = { 13, BD_INK_TEXT, .emphasis = true };
  const BdNumeral lower = bd_ratio_finer (edges.low, digits);
  g_autofree char *low = g_strdup_printf (has_zone ? _ ("test above %s") : "r* = %s", lower.text);
  g_autofree char *high =
      g_strdup_printf (_ ("act above %s"),
                       bd_ratio_finer (edges.high, bd_edge_digits (assessment, edges.high)).text);
  BdMarker markers[2];
  guint count = 0;

  if (!is_extreme (edges.low))
    markers[count++] = draw_mark (chart, edges.low, style, low);
  if (has_zone && !is_extreme (edges.high))
    markers[count++] = draw_mark (chart, edges.high, style, high);
  if (count > 0)
    bd_text_spread (chart->plot.canvas, chart->plot.box.y - STRIP - 13, markers, count);
}

static char *
title_against_ratio (const BdAssessment *assessment)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("Expected cost at a probability of %s, counted in needless actions"),
                          bd_percent_given (assessment->probability.value).text);
}

static void
draw_against_ratio (Chart *chart, BdCanvas *canvas, BdBox area, const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  const BdRange edges = assessment->edges;
  const double furthest = is_extreme (edges.high) ? assessment->boundary.value : edges.high;
  const double reach = bd_nice_ceiling (1.3 * furthest);
  g_autofree char *up = title_against_ratio (assessment);

  draw_title (canvas, &area, scene, up);
  chart->lines.thresholds = (BdRange){ fmin (edges.low, reach), fmin (edges.high, reach) };
  chart->plot =
      bd_plot_new (canvas, area, (BdAxis){ BD_AXIS_NUMBERS, 0, reach, bd_ratio_axis_label () },
                   (BdAxis){ BD_AXIS_NUMBERS, 0, 1.5 * assessment->absence.value });
  draw_zones (chart);
  draw_edges (chart, assessment);
  draw_choices (chart);
  name_line (chart, BD_VERDICT_WAIT, 1.25 * assessment->boundary.value);
  name_line (chart, BD_VERDICT_ACT, 0.4 * assessment->boundary.value);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  BdBox area = bd_canvas_area (canvas, 8);
  const BdBox keys = bd_box_take_bottom (&area, 20);

  if (what_is_missing (scene) != NULL) {
    bd_text_notice (canvas, what_is_missing (scene));
    return;
  }

  Chart chart = { .lines = bd_cost_lines_of (scene->assessment, weighing_of (scene)) };
  if (isnan (chart.lines.ratio))
    draw_against_ratio (&chart, canvas, area, scene);
  else
    draw_against_probability (&chart, canvas, area, scene);
  if (chart.has_line[BD_VERDICT_TEST])
    name_line (&chart, BD_VERDICT_TEST,
               (chart.lines.thresholds.low + chart.lines.thresholds.high) / 2);
  if (chart.needs_key)
    draw_keys (&chart, keys);
}

static char *
describe_against_ratio (const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  g_autofree char *title = title_against_ratio (assessment);
  g_autofree char *boundary = bd_boundary_sentence (assessment);
  g_autofree char *caveat = caveat_of (scene);

  return g_strconcat (title, ". ", boundary, caveat != NULL ? " " : NULL, caveat, NULL);
}

static char *
describe (const BdScene *scene)
{
  if (what_is_missing (scene) != NULL)
    return g_strdup (what_is_missing (scene));
  if (weighing_of (scene) == NULL)
    return describe_against_ratio (scene);

  const BdCostLines lines = bd_cost_lines_of (scene->assessment, weighing_of (scene));
  const BdChoices choices = lines.choices;
  const BdPercentsApart shown = bd_percents_apart (lines.probability, lines.thresholds);
  g_autofree char *caveat = caveat_of (scene);
  GString *text = g_string_new (caveat);

  bd_say (
      text,
      _ ("At %s the expected cost of waiting is %s and of acting %s, counted in needless actions."),
      shown.probability.text, cost_numeral (choices, choices.wait).text,
      cost_numeral (choices, choices.act).text);
  if (!isnan (choices.test))
    bd_say (text, _ ("That of testing first is %s."), cost_numeral (choices, choices.test).text);
  if (!bd_numeral_is_bound (shown.low) && !bd_numeral_is_bound (shown.high))
    bd_say (text, _ ("Waiting is cheapest below %s, and acting above %s."), shown.low.text,
            shown.high.text);
  return g_string_free (text, FALSE);
}

const BdFigure bd_cost_figure = { "cost",          N_ ("Costs"),           740, 340, draw, describe,
                                  what_is_missing, .names = bd_scene_names };

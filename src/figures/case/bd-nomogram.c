/* Fagan's nomogram: a straight line from the probability before a result, through its likelihood
 * ratio, to the probability after. The outer scales are log-odds, running opposite ways. */
#include "figures/case/bd-case-figures.h"
#include "figures/common/bd-plot.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-report-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define LEGEND_ROW 38.0
#define BADGE 8.0

enum {
  MOST_BADGES = 9
};

typedef enum {
  SCALE_BEFORE,
  SCALE_RATIO,
  SCALE_AFTER
} Scale;

typedef struct {
  BdPlot plot; /* x runs over the scales, y over the log-odds of the right-hand one */
  const BdScene *scene;
} Nomogram;

static double
height_on (Scale scale, BdLogOdds logarithm)
{
  const double bounded = (double) CLAMP (logarithm, -100, 100);

  return scale == SCALE_BEFORE ? -bounded : scale == SCALE_RATIO ? bounded / 2 : bounded;
}

/* The powers of ten in the odds of @probability; none for a certainty, which no scale holds. */
static double
decades_of (double probability)
{
  return probability > 0 && probability < 1
             ? ceil ((double) fabsl (bd_log_odds (probability)) / G_LN10)
             : 0;
}

static BdLogOdds
log_odds_after (const BdStep *step, int result)
{
  return step->log_odds_before + logl (bd_test_ratio (step->test, result).value);
}

static double
reach_of (const BdAssessment *assessment)
{
  double decades = 2;

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];
    const guint n_open = step->test->result == BD_PENDING ? bd_test_count_results (step->test) : 0;

    decades =
        fmax (decades, fmax (decades_of (step->before.value), decades_of (step->after.value)));
    for (int result = 0; result < (int) n_open; result++)
      decades = fmax (decades, decades_of (bd_probability (log_odds_after (step, result))));
  }
  return G_LN10 * fmin (decades, 8) + 0.2;
}

static void
draw_tick (const Nomogram *nomogram, Scale scale, double value)
{
  const BdPlot *plot = &nomogram->plot;
  const double height =
      height_on (scale, scale == SCALE_RATIO ? logl (value) : bd_log_odds (value));
  const double x = bd_plot_x (plot, scale);
  const double y = bd_plot_y (plot, height);
  const double side = scale == SCALE_BEFORE ? -1 : 1;
  const BdTextStyle style = { 11, BD_INK_MUTED,
                              scale == SCALE_BEFORE ? BD_ALIGN_END : BD_ALIGN_START };

  if (fabs (height) <= plot->y.high &&
      bd_text_try (plot->canvas, x + 8 * side, y, style,
                   scale == SCALE_RATIO ? bd_decimal (value).text : bd_percent_given (value).text))
    bd_canvas_line (plot->canvas, x, y, x + 4 * side, y, BD_INK_MUTED, 1);
}

static void
draw_scale (const Nomogram *nomogram, Scale scale)
{
  static const double finer[] = { 0.3, 0.7, 0.05, 0.95, 0.2, 0.8, 0.02, 0.98 };
  /* The middle scale is half as large, so it holds twice as much. */
  const int decades =
      (int) fmin (nomogram->plot.y.high / G_LN10 * (scale == SCALE_RATIO ? 2 : 1), 8);

  draw_tick (nomogram, scale, scale == SCALE_RATIO ? 1 : 0.5);
  for (int decade = 1; decade <= decades; decade++) {
    const double small = pow (10, -decade);

    draw_tick (nomogram, scale, small);
    draw_tick (nomogram, scale, scale == SCALE_RATIO ? 1 / small : 1 - small);
  }
  for (gsize i = 0; scale != SCALE_RATIO && decades <= 3 && i < G_N_ELEMENTS (finer); i++)
    draw_tick (nomogram, scale, finer[i]);
}

static void
draw_line (const Nomogram *nomogram, const BdStep *step, int result, bool selected)
{
  const BdPlot *plot = &nomogram->plot;
  const BdLogOdds weight = logl (bd_test_ratio (step->test, result).value);
  const BdLogOdds after = step->log_odds_before + weight;
  const bool pending = step->test->result == BD_PENDING;
  const bool crowded = nomogram->scene->assessment->n_steps > MOST_BADGES;
  const BdInk ink = selected ? BD_INK_SICK : crowded ? BD_INK_LINE : BD_INK_MUTED;

  if (isnan (after) || isinf (step->log_odds_before))
    return;
  bd_plot_segment (
      plot, (BdRange){ SCALE_BEFORE, SCALE_AFTER },
      (BdRange){ height_on (SCALE_BEFORE, step->log_odds_before), height_on (SCALE_AFTER, after) },
      ink, selected && !pending ? 2.6 : 1.3, pending);
  if (!selected)
    return;
  bd_canvas_dot (plot->canvas, bd_plot_x (plot, SCALE_BEFORE),
                 CLAMP (bd_plot_y (plot, height_on (SCALE_BEFORE, step->log_odds_before)),
                        plot->box.y, bd_box_bottom (plot->box)),
                 3, ink);
  if (fabsl (after) <= plot->y.high)
    bd_canvas_dot (plot->canvas, bd_plot_x (plot, SCALE_AFTER), bd_plot_y (plot, (double) after),
                   3.5, ink);
  if (fabsl (weight) / 2 <= plot->y.high)
    bd_canvas_dot (plot->canvas, bd_plot_x (plot, SCALE_RATIO),
                   bd_plot_y (plot, height_on (SCALE_RATIO, weight)), 3, ink);
}

/* To the left of the middle scale, on the side that the line does not take. */
static void
label_ratio (const Nomogram *nomogram, const BdStep *step, int result)
{
  const BdPlot *plot = &nomogram->plot;
  const double ratio = bd_test_ratio (step->test, result).value;
  const double height = height_on (SCALE_RATIO, logl (ratio));
  const bool falls = height_on (SCALE_BEFORE, step->log_odds_before) > height;

  if (fabs (height) <= plot->y.high && isfinite (step->log_odds_before))
    bd_text_try (plot->canvas, bd_plot_x (plot, SCALE_RATIO) - 7,
                 bd_plot_y (plot, height) + (falls ? 10 : -10),
                 (BdTextStyle){ 13, BD_INK_SICK, BD_ALIGN_END, .bold = true, .backed = true,
                                .covers = true },
                 bd_ratio_given (ratio, 0).text);
}

static void
label_selected (const Nomogram *nomogram, const BdStep *step)
{
  const BdPlot *plot = &nomogram->plot;
  const BdTextStyle style = { 13, BD_INK_SICK, BD_ALIGN_START, .bold = true };

  if (fabsl (step->log_odds_before) <= plot->y.high)
    bd_text_try (plot->canvas, plot->box.x - 8, bd_plot_y (plot, (double) -step->log_odds_before),
                 (BdTextStyle){ 13, BD_INK_SICK, BD_ALIGN_END, .bold = true },
                 bd_percent_given (step->before.value).text);
  for (int result = 0; result < (int) bd_test_count_results (step->test); result++) {
    const BdLogOdds after = log_odds_after (step, result);

    if (step->test->result != BD_PENDING && step->test->result != result)
      continue;
    label_ratio (nomogram, step, result);
    if (fabsl (after) <= plot->y.high)
      bd_text_try (plot->canvas, bd_box_right (plot->box) + 8, bd_plot_y (plot, (double) after),
                   style, bd_percent (bd_probability (after)).text);
  }
}

static void
draw_lines (const Nomogram *nomogram)
{
  const BdAssessment *assessment = nomogram->scene->assessment;
  const BdStep *selected = bd_scene_step (nomogram->scene);

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    if (step != selected && step->test->result != BD_PENDING)
      draw_line (nomogram, step, step->test->result, false);
  }
  for (int result = 0; result < (int) bd_test_count_results (selected->test); result++)
    if (selected->test->result == BD_PENDING || selected->test->result == result)
      draw_line (nomogram, selected, result, true);
}

/* The step's number, in a ring at the first free place along its line. */
static void
draw_badge (const Nomogram *nomogram, guint index)
{
  const BdPlot *plot = &nomogram->plot;
  const BdStep *step = &nomogram->scene->assessment->steps[index];
  const BdInk ink = step == bd_scene_step (nomogram->scene) ? BD_INK_SICK : BD_INK_MUTED;
  const double from = height_on (SCALE_BEFORE, step->log_odds_before);
  const double to = height_on (SCALE_AFTER, step->log_odds_after);

  if (step->test->result == BD_PENDING || isinf (step->log_odds_before))
    return;
  for (int place = 1; place <= 4; place++) {
    const double share = 0.09 * place;
    const double height = from + (to - from) * share;
    const double x = bd_plot_x (plot, SCALE_AFTER * share);
    const double y = bd_plot_y (plot, height);

    if (fabs (height) <= plot->y.high &&
        bd_text_try (plot->canvas, x, y,
                     (BdTextStyle){ 11, ink, .bold = true, .backed = true, .covers = true },
                     bd_count (index + 1).text)) {
      bd_canvas_outline (plot->canvas, (BdBox){ x - BADGE, y - BADGE, 2 * BADGE, 2 * BADGE }, BADGE,
                         ink, 1.2);
      return;
    }
  }
}

static void
draw_legend (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  const guint selected = bd_assessment_step_index (assessment, bd_scene_step (scene));
  const guint count = MIN (assessment->n_steps, (guint) (box.height / LEGEND_ROW));
  const guint first = selected >= count ? selected - count + 1 : 0;

  box = bd_box_limit_height (box, count * LEGEND_ROW);
  for (guint i = first; i < first + count; i++) {
    const BdStep *step = &assessment->steps[i];
    const int result = step->test->result;
    g_autofree char *name =
        g_strdup_printf ("%s: %s", bd_capitalized (bd_test_name (assessment->inputs, i).text).text,
                         bd_result_name (step->test, result).text);
    g_autofree char *change =
        result == BD_PENDING
            ? g_strdup (_ ("dashed: what each result would give"))
            : g_strdup_printf (step->test != step->entered ? _ ("%s → %s, adjusted LR %s")
                                                           : _ ("%s → %s, with LR %s"),
                               bd_percent_given (step->before.value).text,
                               bd_percent_hedged (step->after).text,
                               bd_ratio_given (bd_test_ratio (step->test, result).value, 0).text);
    const BdTextStyle style = { 13, i == selected ? BD_INK_SICK : BD_INK_TEXT, BD_ALIGN_START,
                                .bold = true };
    BdBox row = bd_box_take_top (&box, LEGEND_ROW);

    if (assessment->n_steps > 1)
      bd_text_fit (canvas, (BdBox){ bd_box_take_left (&row, 22).x, box.y - LEGEND_ROW, 20, 18 },
                   style, bd_count (i + 1).text);
    bd_text_fit (canvas, bd_box_take_top (&row, 18), style, name);
    /* Of the tests that are not done, only the selected one has lines. */
    if (result == BD_PENDING && (i != selected || isinf (step->log_odds_before)))
      continue;
    if (bd_text_fits (canvas, (BdBox){ .width = row.width, .height = 17 }, (BdTextStyle){ 12 },
                      change))
      bd_text_fit (canvas, bd_box_take_top (&row, 17),
                   (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, change);
  }
}

static const char *
without_tests (const BdScene *scene)
{
  if (scene->assessment->n_steps > 0)
    return NULL;
  if (!scene->interactive)
    return _ ("The nomogram shows how a result moves the probability, and this case has no test.");
  return _ ("The nomogram shows how a result moves the probability. Add a test or a sign to see "
            "its line.");
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const guint n_steps = scene->assessment->n_steps;

  if (n_steps == 0) {
    bd_text_notice (canvas, without_tests (scene));
    return;
  }

  const char *titles[] = { _ ("Before"), _ ("Likelihood ratio"), _ ("After") };
  const double reach = reach_of (scene->assessment);
  BdBox area = bd_canvas_area (canvas, 8);

  if (area.width > 600)
    draw_legend (canvas, bd_box_take_right (&area, fmin (area.width * 0.34, 280)), scene);
  const double margin = reach > 10 ? 84 : 60;
  const BdNumeral before = bd_percent_given (bd_scene_step (scene)->before.value);

  bd_box_take_left (
      &area,
      fmax (margin, bd_text_width (canvas, (BdTextStyle){ 13, .bold = true }, before.text) + 8));
  bd_box_take_right (&area, margin);

  const BdBox head = bd_box_take_top (&area, 24);
  const Nomogram nomogram = { { canvas,
                                bd_box_inset (area, 0, 3),
                                { .high = SCALE_AFTER },
                                { .low = -reach, .high = reach } },
                              scene };

  for (Scale scale = SCALE_BEFORE; scale <= SCALE_AFTER; scale++) {
    const double x = bd_plot_x (&nomogram.plot, scale);

    bd_text_try (canvas, x, head.y + 8, (BdTextStyle){ 12, .bold = true }, titles[scale]);
    bd_canvas_line (canvas, x, nomogram.plot.box.y, x, bd_box_bottom (nomogram.plot.box),
                    BD_INK_MUTED, 1.2);
  }
  draw_lines (&nomogram);
  label_selected (&nomogram, bd_scene_step (scene));
  for (guint i = 0; n_steps > 1 && n_steps <= MOST_BADGES && i < n_steps; i++)
    draw_badge (&nomogram, i);
  for (Scale scale = SCALE_BEFORE; scale <= SCALE_AFTER; scale++)
    draw_scale (&nomogram, scale);
}

static char *
describe (const BdScene *scene)
{
  GString *text = g_string_new (without_tests (scene));

  for (guint i = 0; i < scene->assessment->n_steps; i++) {
    g_autofree char *line = bd_step_line (scene->assessment, i);

    bd_say (text, "%s.", line);
    if (bd_test_is_binary (scene->assessment->steps[i].test)) {
      g_autofree char *ratios = bd_ratios_phrase (&scene->assessment->steps[i].accuracy);
      const char *note = bd_people_overlap_note (&scene->assessment->steps[i]);

      bd_say (text, "%s.", ratios);
      if (note != NULL)
        bd_say (text, "%s", note);
    }
  }
  return g_string_free (text, FALSE);
}

const BdFigure bd_nomogram_figure = { "nomogram", N_ ("Nomogram"), 740,          360,
                                      draw,       describe,        without_tests };

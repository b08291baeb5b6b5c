/* One test in several settings: the probability after each result against prevalence, and beside
 * the curves a row for each setting. */
#include "figures/case/bd-case-figures.h"
#include "figures/case/settings/bd-settings-table.h"
#include "figures/common/bd-plot.h"
#include "text/case/bd-comparison-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define RAREST 1e-12

enum {
  CURVE_PIECES = 28
};

static BdAxis
prevalence_axis (const BdSettingsChart *chart)
{
  double least = 0.02;
  double most = RAREST;

  for (guint i = 0; i < chart->comparison.n_places; i++) {
    const double prevalence = chart->comparison.places[i].prevalence;

    most = fmax (most, prevalence);
    if (prevalence > 0)
      least = fmin (least, prevalence);
  }
  if (chart->scene->toggled)
    return (BdAxis){ BD_AXIS_LOG_PERCENT, fmax (RAREST, pow (10, floor (log10 (least / 4)))), 1,
                     _ ("Prevalence (log scale)") };
  return (BdAxis){ BD_AXIS_PERCENT, 0, most > RAREST ? fmin (1, bd_nice_ceiling (5 * most)) : 1,
                   _ ("Prevalence") };
}

static BdAxis
probability_axis (const BdSettingsChart *chart)
{
  const BdComparison *comparison = &chart->comparison;
  double least = 0.02;

  if (!chart->scene->toggled)
    return (BdAxis){ BD_AXIS_PERCENT, 0, 1 };
  for (guint i = 0; i < comparison->n_places; i++)
    for (guint which = 0; which < comparison->n_results; which++)
      if (comparison->places[i].after[which].probability > 0)
        least = fmin (least, comparison->places[i].after[which].probability);
  return (BdAxis){ BD_AXIS_LOG_PERCENT, fmax (RAREST, pow (10, floor (log10 (least / 2)))), 1,
                   _ ("Probability (log scale)") };
}

/* False for a probability that is undefined, or below a logarithmic axis. */
static bool
is_plotted (const BdPlot *plot, const BdPlace *place, double probability)
{
  return place->prevalence >= plot->x.low && probability >= plot->y.low;
}

/* Even steps in log-odds follow the bends of a strong test; even steps along the axis do the rest.
 */
static void
trace_curve (const BdSettingsChart *chart, const BdPlot *plot, guint which)
{
  const BdComparison *comparison = &chart->comparison;
  const double shift = (double) (comparison->earlier + comparison->weights[which]);
  int height = 1;

  for (int i = 0; i <= CURVE_PIECES; i++) {
    const double x = bd_plot_x_value (plot, (double) i / CURVE_PIECES);

    for (; height < CURVE_PIECES && isfinite (shift); height++) {
      const double y = (1 - cos (G_PI * height / CURVE_PIECES)) / 2;
      const double between = bd_probability (bd_log_odds (y) - shift);

      if (between >= x)
        break;
      if (i > 0)
        bd_plot_line_to (plot, between, y);
    }
    bd_plot_line_to (plot, x, bd_comparison_at (comparison, which, x).probability);
  }
}

static void
draw_stem (const BdSettingsChart *chart, const BdPlot *plot, guint index)
{
  const BdComparison *comparison = &chart->comparison;
  const BdPlace *place = &comparison->places[index];
  const double top =
      fmax (place->after[0].probability, place->after[comparison->n_results - 1].probability);
  const double x = bd_plot_x (plot, place->prevalence);
  const double y = bd_plot_y (plot, top);
  const BdInk ink = index == comparison->own ? BD_INK_TEXT : BD_INK_SICK;

  if (!is_plotted (plot, place, top))
    return;
  bd_canvas_bar (chart->canvas, (BdBox){ x - 0.5, y, 1, bd_box_bottom (plot->box) - y }, ink, 0.55);
  for (guint which = 0; which < comparison->n_results; which++)
    if (is_plotted (plot, place, place->after[which].probability))
      bd_canvas_dot (chart->canvas, x, bd_plot_y (plot, place->after[which].probability), 3.5, ink);
}

/* The case's own comes first. One that would cover another stays a dot. */
static void
number_places (const BdSettingsChart *chart, const BdPlot *plot)
{
  const BdComparison *comparison = &chart->comparison;
  BdBox taken[G_N_ELEMENTS (comparison->places)];
  guint n_taken = 0;

  for (guint turn = 0; turn < comparison->n_places; turn++) {
    const guint index = (comparison->own + turn) % comparison->n_places;
    const BdPlace *place = &comparison->places[index];
    const BdBox at = { bd_plot_x (plot, place->prevalence),
                       bd_plot_y (plot, place->after[0].probability) };
    bool has_room = is_plotted (plot, place, place->after[0].probability);

    for (guint i = 0; i < n_taken && has_room; i++)
      has_room = hypot (at.x - taken[i].x, at.y - taken[i].y) >= 2 * BD_SETTINGS_BADGE;
    if (has_room) {
      bd_settings_draw_badge (chart, index, at.x, at.y, BD_SETTINGS_BADGE);
      taken[n_taken++] = at;
    }
  }
}

static void
draw_curves (const BdSettingsChart *chart, BdBox box)
{
  const BdComparison *comparison = &chart->comparison;
  const BdPlot plot =
      bd_plot_new (chart->canvas, box, prevalence_axis (chart), probability_axis (chart));

  bd_plot_draw_axes (&plot);
  for (guint which = 0; which < comparison->n_results; which++) {
    trace_curve (chart, &plot, which);
    bd_plot_stroke (&plot, BD_INK_SICK, 2.2, which > 0);
  }
  for (guint i = 0; i < comparison->n_places; i++)
    draw_stem (chart, &plot, i);
  number_places (chart, &plot);
}

static char *
with_note_on_counts (const BdSettingsChart *chart, const char *footnote)
{
  const BdStep *step = chart->comparison.step;
  GString *text = g_string_new (footnote);

  if (step != NULL && bd_test_is_binary (step->test))
    bd_say (text, _ ("Counts are rounded to whole people, of %s tested in each."),
            bd_count (step->frequencies.population).text);
  return g_string_free (text, FALSE);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdSettingsChart chart = { canvas, scene, scene->assessment->inputs,
                                  bd_compare_settings (scene->assessment, bd_scene_step (scene)) };
  g_autofree char *title = bd_comparison_title (scene->assessment, &chart.comparison);
  BdBox area = bd_canvas_area (canvas, scene->captioned ? 12 : 8);
  g_autofree char *assumption = bd_comparison_footnote (chart.inputs, &chart.comparison);
  g_autofree char *longer = with_note_on_counts (&chart, assumption);
  const BdTextStyle small_print = { 11, BD_INK_MUTED, BD_ALIGN_START, .wrap = true };
  const BdBox footnote = bd_box_take_bottom (
      &area, bd_text_width (canvas, (BdTextStyle){ 10 }, longer) > area.width ? 29 : 17);

  bd_text_fit (canvas, bd_box_take_top (&area, scene->captioned ? 22 : 17),
               scene->captioned ? (BdTextStyle){ 16, BD_INK_TEXT, BD_ALIGN_START, .bold = true }
                                : (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START },
               title);
  bd_box_take_top (&area, 4);
  draw_curves (&chart, area.height > area.width
                           ? bd_box_take_top (&area, area.height / 2)
                           : bd_box_take_left (&area, fmax (area.width * 0.41, area.width - 480)));
  bd_box_take_left (&area, 8);

  /* Counts are shown only with the note that explains them. */
  const bool counted =
      bd_settings_draw_table (&chart, area, bd_text_fits (canvas, footnote, small_print, longer));
  bd_text_fit (canvas, footnote, small_print, counted ? longer : assumption);
}

static char *
describe (const BdScene *scene)
{
  const BdComparison comparison = bd_compare_settings (scene->assessment, bd_scene_step (scene));

  return bd_comparison_describe (scene->assessment, &comparison);
}

static const BdFigureTool log_axis = { "log", N_ ("Log Axis"), N_ ("Spread Out Low Prevalences") };
static const BdFigureTool editor = { "case.settings", N_ ("Edit Settings"),
                                     N_ ("Add, Change or Remove Settings") };

const BdFigure bd_settings_figure = {
  "settings",
  /* Translators: places where a test is used, such as general practice; not preferences. */
  N_ ("By Setting"), 740, 340, draw, describe, .toggle = &log_axis, .editor = &editor,
  .names = bd_scene_names
};

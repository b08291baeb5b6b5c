/* The scores of people with the condition above an axis, and of those without it below. Solid bars
 * are positive and hollow ones negative; with bands in place of a cut-off, all are solid. */
#include "core/data/bd-histogram.h"
#include "figures/common/bd-plot.h"
#include "figures/data/bd-data-figures.h"
#include "text/common/bd-names.h"
#include "text/data/bd-bands-text.h"
#include "text/data/bd-data-text.h"

#include <glib/gi18n.h>

#define TICK_MARGIN 8.0 /* Numbers that stand closer read as one. */
#define ROW 21.0
#define SHARES_WIDTH 40.0

enum {
  MOST_TICKS = 12
};

typedef struct {
  BdCanvas *canvas;
  const BdCut *cut;
  BdHistogram histogram;
  BdCounts bars[BD_MAX_BARS];
  BdBox box;
  BdBox titles;
  double top_share; /* of a group, that a bar of full height stands for */
} Chart;

static const BdTextStyle tick_type = { 12, BD_INK_MUTED };

static double
x_of (const Chart *chart, double place)
{
  return chart->box.x + chart->box.width * place / chart->histogram.count;
}

static double
height_of (const Chart *chart, double share)
{
  return (chart->box.height / 2 - 6) * share / chart->top_share;
}

static bool
is_higher (const Chart *chart)
{
  return chart->cut->cohort->roc->direction == BD_DIRECTION_HIGHER;
}

static void
count_bars (Chart *chart)
{
  const BdRoc *roc = chart->cut->cohort->roc;

  for (guint i = 0; i < chart->histogram.count; i++) {
    const BdCounts bar = bd_histogram_bar (&chart->histogram, i, chart->cut->cutoff);

    chart->bars[i] = bar;
    chart->top_share = fmax (chart->top_share, fmax ((bar.tp + bar.fn) / roc->sick->len,
                                                     (bar.fp + bar.tn) / roc->well->len));
  }
}

/* @side is −1 above the axis and 1 below it. A bar that the cut-off splits is solid in part. */
static void
draw_bar (const Chart *chart, guint index, int side, double positive, double negative)
{
  const BdRoc *roc = chart->cut->cohort->roc;
  const BdInk ink = side < 0 ? BD_INK_SICK : BD_INK_WELL;
  const double people = positive + negative;
  const double step = chart->box.width / chart->histogram.count;
  const double height =
      fmax (1.5, height_of (chart, people / (side < 0 ? roc->sick : roc->well)->len));
  BdBox box = bd_box_inset ((BdBox){ x_of (chart, index),
                                     bd_box_middle (chart->box) + (side < 0 ? -1 - height : 1),
                                     step, height },
                            fmax (0.8, step * 0.07), 0);

  if (people == 0)
    return;
  bd_canvas_fill (chart->canvas, box, 0, ink);
  box = (side < 0 ? bd_box_take_top : bd_box_take_bottom) (&box, height * negative / people);
  if (box.height > 2 && box.width > 2)
    bd_canvas_fill (chart->canvas, bd_box_inset (box, 0.9, 0.9), 0, bd_wash_of (ink));
}

static void
draw_shares (const Chart *chart)
{
  const double step = bd_nice_ceiling (chart->top_share / CLAMP (chart->box.height / 70, 2.5, 4));

  for (int i = -4; i <= 4; i++) {
    const double y = bd_box_middle (chart->box) + height_of (chart, i * step);

    if (abs (i) * step > chart->top_share * 1.001)
      continue;
    bd_canvas_hairline (chart->canvas, chart->box.x, y, chart->box.width);
    bd_text_try (chart->canvas, chart->box.x - 6, y,
                 (BdTextStyle){ 11, BD_INK_MUTED, BD_ALIGN_END },
                 bd_percent_given (fmin (1, abs (i) * step)).text);
  }
}

static void
draw_tick (const Chart *chart, double place, const char *text)
{
  const double x = x_of (chart, place);
  const double y = bd_box_bottom (chart->box);
  const double width = bd_text_width (chart->canvas, tick_type, text) + 2 * TICK_MARGIN;

  if (!bd_text_try (chart->canvas, x, y + 13, tick_type, text))
    return;
  bd_canvas_line (chart->canvas, x, y, x, y + 4, BD_INK_MUTED, 1);
  bd_text_keep_clear (chart->canvas, (BdBox){ x - width / 2, y + 12, width, 2 });
}

static void
draw_score (const Chart *chart, double score)
{
  const double place = bd_histogram_place (&chart->histogram, score);

  if (place > 0.999 && place < chart->histogram.count - 0.999)
    draw_tick (chart, place, bd_score_tick (score + 0.0).text);
}

static void
draw_scores (const Chart *chart)
{
  const BdHistogram *histogram = &chart->histogram;
  const double most = CLAMP (chart->box.width / 48, 2, MOST_TICKS);
  const double span = (double) (histogram->width / most * (histogram->count - 2));
  const double step = fmax (bd_nice_ceiling (CLAMP (span, 1e-300, 1e307)),
                            histogram->whole || histogram->logarithmic);
  const double first = floor ((double) (histogram->start / step));

  for (int i = 0; i <= MOST_TICKS + 1; i++)
    draw_score (chart, histogram->logarithmic ? pow (10, (first + i) * step) : (first + i) * step);
  for (int i = 0; histogram->logarithmic && span < 0.5 && i <= MOST_TICKS; i++)
    draw_score (chart, 3 * pow (10, first + i));
}

static bool
is_filled (BdCounts bar)
{
  return bar.tp + bar.fn + bar.fp + bar.tn > 0;
}

static void
draw_axis (const Chart *chart)
{
  const BdHistogram *histogram = &chart->histogram;
  const BdBox box = chart->box;
  char *const *grades = chart->cut->cohort->grades;

  bd_canvas_line (chart->canvas, box.x, bd_box_bottom (box), bd_box_right (box),
                  bd_box_bottom (box), BD_INK_MUTED, 1);
  if (chart->cut->cohort->measure == BD_MEASURE_YES_NO) {
    for (int value = 0; value <= 1; value++)
      draw_tick (chart, bd_histogram_place (histogram, value), value == 1 ? _ ("yes") : _ ("no"));
    return;
  }
  if (grades != NULL) {
    for (guint i = 0; grades[i] != NULL; i++) {
      const double place = bd_histogram_place (histogram, i + 1);

      if (place > 0.999 && place < histogram->count - 0.999)
        draw_tick (chart, place, bd_name (grades[i], "").text);
    }
    return;
  }
  if (is_filled (chart->bars[0]))
    draw_tick (chart, 0.5, _ ("less"));
  if (is_filled (chart->bars[histogram->count - 1]))
    draw_tick (chart, histogram->count - 0.5, _ ("more"));
  draw_scores (chart);
}

/* Each count stands on its own side of the cut-off. Takes the two phrases. */
static void
name_group (const Chart *chart, BdBox row, BdInk ink, const char *name, char *positive,
            char *negative)
{
  BdCanvas *canvas = chart->canvas;
  const double third = row.width / 3;

  bd_text_fit (canvas, bd_box_take_left (&row, third),
               (BdTextStyle){ 14, ink, BD_ALIGN_START, .emphasis = true },
               is_higher (chart) ? negative : positive);
  bd_text_fit (canvas, bd_box_take_right (&row, third),
               (BdTextStyle){ 14, ink, BD_ALIGN_END, .emphasis = true },
               is_higher (chart) ? positive : negative);
  bd_text_fit (canvas, bd_box_inset (row, 6, 0), (BdTextStyle){ 14, ink, .bold = true }, name);
  g_free (positive);
  g_free (negative);
}

static void
name_groups (const Chart *chart, BdBox above, BdBox below)
{
  const BdCounts counts = chart->cut->counts;

  name_group (chart, above, BD_INK_SICK, _ ("With the condition"),
              g_strdup_printf (ngettext ("%s found", "%s found", (gulong) counts.tp),
                               bd_count (counts.tp).text),
              g_strdup_printf (ngettext ("%s missed", "%s missed", (gulong) counts.fn),
                               bd_count (counts.fn).text));
  name_group (chart, below, BD_INK_WELL, _ ("Without it"),
              g_strdup_printf (ngettext ("%s false alarm", "%s false alarms", (gulong) counts.fp),
                               bd_count (counts.fp).text),
              g_strdup_printf (ngettext ("%s cleared", "%s cleared", (gulong) counts.tn),
                               bd_count (counts.tn).text));
}

static void
draw_cut (const Chart *chart, double top, bool has_handle)
{
  BdCanvas *canvas = chart->canvas;
  const double cutoff = chart->cut->cutoff;
  const double x = x_of (chart, bd_histogram_cut_place (&chart->histogram, cutoff));
  const double middle = bd_box_middle (chart->box);
  g_autofree char *bound = bd_cut_bound (chart->cut);
  g_autofree char *label =
      isinf (cutoff) ? g_strdup (_ ("nobody positive"))
      : chart->cut->rule == BD_CUT_YES_NO
          ? g_strdup (is_higher (chart) ? _ ("yes is positive") : _ ("no is positive"))
          : g_strdup_printf (_ ("positive at %s"), bound);

  bd_text_try (canvas, x, top + ROW / 2 - 2, (BdTextStyle){ 13, .bold = true }, label);
  bd_canvas_line (canvas, x, top + ROW - 1, x, bd_box_bottom (chart->box), BD_INK_PAPER, 4);
  bd_canvas_line (canvas, x, top + ROW - 1, x, bd_box_bottom (chart->box), BD_INK_TEXT, 2);
  if (!has_handle)
    return;
  bd_canvas_dot (canvas, x, middle, 11, BD_INK_PAPER);
  bd_canvas_dot (canvas, x, middle, 9.5, BD_INK_TEXT);
  bd_canvas_arrowhead (canvas, x + 6.5, middle, 5, BD_INK_PAPER);
  bd_canvas_arrowhead (canvas, x - 6.5, middle, -5, BD_INK_PAPER);
}

static void
draw_titles (const Chart *chart, BdBox row)
{
  const char *scale = chart->histogram.logarithmic ? _ ("Share of each group; logarithmic axis")
                                                   : _ ("Share of each group");
  const BdTextStyle style = { 11, BD_INK_MUTED, BD_ALIGN_START };

  bd_box_take_left (&row, bd_text_fit (chart->canvas, row, style, scale).width + 12);
  bd_text_fit (chart->canvas, row, (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_END },
               bd_name (chart->cut->cohort->score_name, "").text);
}

/* Lays the chart out in @area, and returns the rows for the groups' names in @above and @below. A
 * row above the bars is left free. */
static void
lay_out (Chart *chart, BdBox area, BdBox *above, BdBox *below)
{
  area = bd_box_limit_height (area, chart->canvas->width);
  *above = bd_box_take_top (&area, ROW);
  *below = bd_box_take_bottom (&area, ROW);
  chart->titles = bd_box_take_bottom (&area, 18);
  bd_box_take_top (&area, ROW);
  bd_box_take_bottom (&area, ROW);
  bd_box_take_left (&area, SHARES_WIDTH);
  bd_box_take_right (&area, 8);
  chart->box = area;
  count_bars (chart);
}

static void
draw_chart (const Chart *chart, bool all_solid)
{
  draw_titles (chart, chart->titles);
  draw_shares (chart);
  draw_axis (chart);
  for (guint i = 0; i < chart->histogram.count; i++) {
    const BdCounts bar = chart->bars[i];
    const BdCounts drawn =
        all_solid ? (BdCounts){ .tp = bar.tp + bar.fn, .fp = bar.fp + bar.tn } : bar;

    draw_bar (chart, i, -1, drawn.tp, drawn.fn);
    draw_bar (chart, i, 1, drawn.fp, drawn.tn);
  }
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdCut *cut = scene->cut;
  g_autofree char *caption = bd_cut_sentence (cut);
  Chart chart = { canvas, cut, bd_histogram_of (cut->cohort->roc) };
  BdBox above;
  BdBox below;

  lay_out (&chart, bd_data_figure_frame (canvas, scene, caption), &above, &below);
  name_groups (&chart, above, below);
  draw_chart (&chart, false);
  draw_cut (&chart, chart.box.y - ROW, scene->interactive);
  bd_canvas_add_region (canvas, chart.box, BD_REGION_BARS);
}

static char *
describe (const BdScene *scene)
{
  const BdCut *cut = scene->cut;
  g_autofree char *choice = bd_cut_sentence (cut);
  g_autofree char *counts = bd_cut_counts_sentence (cut);
  GString *text = g_string_new (choice);

  bd_say (text, "%s", counts);
  if (scene->interactive)
    bd_say (text, "%s", _ ("The arrow keys move the cut-off."));
  return g_string_free (text, FALSE);
}

const BdFigure bd_distribution_figure = { "distribution", N_ ("Distribution"), 700, 380, draw,
                                          describe };

/* Left of the scores that are on the edge, since they are in the band above. */
static double
x_of_edge (const Chart *chart, double edge)
{
  const BdHistogram *histogram = &chart->histogram;

  if (isinf (edge))
    return x_of (chart, edge < 0 ? 0 : histogram->count);

  const double place = bd_histogram_place (histogram, histogram->whole ? ceil (edge) - 0.5 : edge);
  return x_of (chart, fmin (fmax (0.5, place), histogram->count - 0.5));
}

/* Every other band is shaded, and each has its likelihood ratio above it if there is room. */
static void
shade_band (const Chart *chart, const BdBand *band, bool shaded)
{
  const double left = x_of_edge (chart, band->from);
  BdBox box = { left, chart->box.y - ROW, x_of_edge (chart, band->to) - left,
                chart->box.height + ROW };
  const BdTextStyle style = { 12, .bold = true };
  /* Translators: short for likelihood ratio. */
  g_autofree char *label = g_strdup_printf (_ ("LR %s"), bd_ratio (band->ratio.value).text);

  if (shaded)
    bd_canvas_fill (chart->canvas, box, 0, BD_INK_WASH);
  if (!bd_band_is_empty (band) && bd_text_width (chart->canvas, style, label) + 12 < box.width)
    bd_text_try (chart->canvas, bd_box_centre (box), box.y + ROW / 2, style, label);
}

static void
draw_bands (BdCanvas *canvas, const BdScene *scene)
{
  const BdCohort *cohort = scene->cut->cohort;
  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);
  g_autofree char *cautions = bd_bands_cautions (cohort);
  Chart chart = { canvas, scene->cut, bd_histogram_of (cohort->roc) };
  BdBox above;
  BdBox below;

  lay_out (&chart,
           bd_data_figure_frame_with (canvas, scene, _ ("The likelihood ratio (LR) of each band"),
                                      cautions),
           &above, &below);
  bd_text_fit (canvas, above, (BdTextStyle){ 14, BD_INK_SICK, .bold = true },
               _ ("With the condition"));
  bd_text_fit (canvas, below, (BdTextStyle){ 14, BD_INK_WELL, .bold = true }, _ ("Without it"));
  for (guint i = 0; i < bands->len; i++)
    shade_band (&chart, &g_array_index (bands, BdBand, i), i % 2 == 1);
  draw_chart (&chart, true);
  for (guint i = 1; i < bands->len; i++) {
    const double x = x_of_edge (&chart, g_array_index (bands, BdBand, i).from);

    bd_canvas_line (canvas, x, chart.box.y - ROW, x, bd_box_bottom (chart.box), BD_INK_TEXT, 1.2);
  }
}

static char *
describe_bands (const BdScene *scene)
{
  const BdCohort *cohort = scene->cut->cohort;
  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);

  return bands->len == 0 ? g_strdup (_ ("No bands yet."))
                         : g_strchomp (bd_bands_text (bands, (const char *const *) cohort->grades));
}

const BdFigure bd_bands_figure = { "bands", N_ ("Bands"), 700, 380, draw_bands, describe_bands };

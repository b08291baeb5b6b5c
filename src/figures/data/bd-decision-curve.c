/* Net benefit against the risk from which people are treated (Vickers and Elkin), with r above. */
#include "core/data/bd-histogram.h"
#include "figures/common/bd-plot.h"
#include "figures/data/bd-data-figures.h"
#include "text/common/bd-names.h"
#include "text/data/bd-data-text.h"

#include <glib/gi18n.h>

enum {
  POINTS = 200
};

typedef double (*Benefit) (const BdRoc *roc, double threshold);

static void
draw_policy (const BdPlot *plot, const BdRoc *roc, Benefit benefit, BdInk ink, bool dashed)
{
  for (int i = 0; i <= POINTS; i++) {
    const double threshold = plot->x.high * i / POINTS;
    const double value = threshold < 1 ? benefit (roc, threshold) : NAN;

    bd_plot_line_to (plot, threshold, value < 3 * plot->y.low ? 3 * plot->y.low : value);
  }
  bd_plot_stroke (plot, ink, dashed ? 1.6 : 2.6, dashed);
}

static void
draw_ratios (const BdPlot *plot)
{
  static const double ratios[] = { 1,   10, 100, 1000, 4, 2,   0.5, 20, 0.25,
                                   0.1, 50, 200, 3,    6, 1.5, 30,  15 };
  const BdBox box = plot->box;

  bd_canvas_line (plot->canvas, box.x, box.y, bd_box_right (box), box.y, BD_INK_MUTED, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (ratios); i++) {
    const double threshold = bd_threshold_from_ratio (ratios[i]);
    const double x = bd_plot_x (plot, threshold);

    if (threshold <= plot->x.high && x > box.x + 10 &&
        bd_text_try (plot->canvas, x, box.y - 13, (BdTextStyle){ 12, BD_INK_MUTED },
                     bd_ratio_given (ratios[i], 0).text))
      bd_canvas_line (plot->canvas, x, box.y - 4, x, box.y, BD_INK_MUTED, 1);
  }
}

static void
name_ratio (const BdPlot *plot, double ratio)
{
  const double x = bd_plot_x (plot, bd_threshold_from_ratio (ratio));
  g_autofree char *label = g_strdup_printf ("r = %s", bd_ratio_given (ratio, 0).text);

  bd_canvas_line (plot->canvas, x, plot->box.y - 4, x, bd_box_bottom (plot->box), BD_INK_TEXT, 1.6);
  bd_text_keep_off_line (plot->canvas, x, plot->box.y, x, bd_box_bottom (plot->box));
  bd_text_try (plot->canvas, x, plot->box.y - 14,
               (BdTextStyle){ 13, .bold = true, .emphasis = true }, label);
}

static void
read_off (const BdPlot *plot, double threshold, double benefit, BdInk ink)
{
  bd_plot_dot (plot, threshold, benefit, ink);
  bd_plot_label (plot, threshold, benefit,
                 (BdTextStyle){ 12, ink, .bold = true, .backed = true, .covers = true },
                 bd_fixed (benefit, 4).text);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdCut *cut = scene->cut;
  const BdRoc *roc = cut->cohort->roc;
  const double prevalence = bd_cohort_prevalence (cut->cohort).value;
  const double threshold = bd_threshold_from_ratio (cut->ratio);
  const double reach =
      fmax (fmax (bd_scores_quantile (roc->sick, 0.75), 2 * prevalence), 1.1 * threshold);
  g_autofree char *caption = bd_net_benefit_sentence (cut);
  /* Its thresholds are not chosen on the data, so they do not flatter the risks. */
  const BdCut given = { cut->cohort, BD_CUT_BY_HAND,
                        .cutoff = isnan (threshold) ? INFINITY : threshold };
  BdBox area = bd_data_figure_frame (
      canvas, &(BdScene){ .cut = &given, .captioned = scene->captioned }, caption);
  BdBox keys = bd_box_take_bottom (&area, 20);
  BdBox titles = bd_box_take_top (&area, 16);

  bd_box_take_top (&area, 16);

  const BdPlot plot =
      bd_plot_new (canvas, area,
                   (BdAxis){ BD_AXIS_PERCENT, 0, fmin (1, bd_nice_ceiling (reach)),
                             _ ("Threshold: the risk from which people are treated") },
                   (BdAxis){ BD_AXIS_NUMBERS, -0.25 * prevalence, 1.1 * prevalence });

  bd_text_fit (canvas, bd_box_take_left (&titles, titles.width / 3),
               (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, _ ("Net benefit"));
  bd_text_fit (canvas, bd_box_take_left (&titles, titles.width / 2),
               (BdTextStyle){ 12, BD_INK_MUTED, .emphasis = true }, _ ("Cost ratio r"));
  bd_text_fit (canvas, titles, (BdTextStyle){ 12, BD_INK_SICK, BD_ALIGN_END },
               bd_name (cut->cohort->score_name, "").text);
  bd_plot_draw_axes (&plot);
  bd_plot_segment (&plot, (BdRange){ 0, plot.x.high }, (BdRange){ 0, 0 }, BD_INK_WAIT, 1.4, false);
  draw_policy (&plot, roc, bd_roc_net_benefit_of_all, BD_INK_ACT, true);
  draw_policy (&plot, roc, bd_roc_net_benefit, BD_INK_SICK, false);
  if (!isnan (threshold))
    name_ratio (&plot, cut->ratio);
  draw_ratios (&plot);
  if (threshold < 1) {
    read_off (&plot, threshold, bd_roc_net_benefit (roc, threshold), BD_INK_SICK);
    read_off (&plot, threshold, bd_roc_net_benefit_of_all (roc, threshold), BD_INK_ACT);
  }
  bd_box_take_left (&keys, plot.box.x - keys.x);
  bd_plot_key (canvas, &keys, BD_INK_SICK, false, _ ("Treat by risk"));
  bd_plot_key (canvas, &keys, BD_INK_ACT, true, _ ("Treat all"));
  bd_plot_key (canvas, &keys, BD_INK_WAIT, false, _ ("Treat none"));
}

static char *
describe (const BdScene *scene)
{
  return bd_net_benefit_sentence (scene->cut);
}

const BdFigure bd_decision_curve_figure = { "decision-curve", N_ ("Decision Curve"), 700, 380, draw,
                                            describe };

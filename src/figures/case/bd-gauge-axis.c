/* The gauge's logarithmic axis: its range, its ticks and the legend below them. */
#include "figures/case/bd-gauge-private.h"
#include "figures/case/bd-gauge.h"
#include "figures/case/bd-ratio-labels.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define FURTHEST_DECADE 300
#define WRITTEN_DECADES 5 /* Beyond these a tick is a power of ten, and there are none between. */

static void
hold (BdRange *decades, double ratio, double margin)
{
  if (ratio > 0 && isfinite (ratio)) {
    decades->low =
        MAX (fmin (decades->low, floor (log10 (ratio) - margin + 1e-9)), -FURTHEST_DECADE);
    decades->high =
        MIN (fmax (decades->high, ceil (log10 (ratio) + margin - 1e-9)), FURTHEST_DECADE);
  }
}

BdRange
bd_gauge_axis (const BdAssessment *assessment)
{
  BdRange decades = { -1, 2 };

  /* A boundary needs room on both sides; r may sit at the very end, where a drag leaves it. */
  hold (&decades, assessment->edges.low, 0.25);
  hold (&decades, assessment->edges.high, 0.25);
  hold (&decades, assessment->boundary.low, 0);
  hold (&decades, assessment->boundary.high, 0);
  hold (&decades, assessment->pretest_boundary, 0);
  for (guint i = 0; i < assessment->n_weighings; i++) {
    hold (&decades, assessment->weighings[i].ratio.low, 0);
    hold (&decades, assessment->weighings[i].ratio.high, 0);
  }
  return (BdRange){ pow (10, decades.low), pow (10, decades.high) };
}

static double
x_at (const BdGauge *gauge, double ratio)
{
  const double share =
      (log10 (ratio) - gauge->decades.low) / (gauge->decades.high - gauge->decades.low);

  return gauge->track.x + gauge->track.width * CLAMP (share, 0, 1);
}

double
bd_gauge_x_moving (const BdGauge *gauge, double before, double now)
{
  return bd_scene_blend (gauge->scene, x_at (gauge, before), x_at (gauge, now));
}

BdRange
bd_gauge_edges_x (const BdGauge *gauge)
{
  return (BdRange){ bd_gauge_x_moving (gauge, gauge->before->edges.low, gauge->now->edges.low),
                    bd_gauge_x_moving (gauge, gauge->before->edges.high, gauge->now->edges.high) };
}

static char *
tick_label (int mantissa, int decade)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const double ratio = mantissa * pow (10, decade);

  if (ABS (decade) <= WRITTEN_DECADES)
    return ratio >= 1 ? g_strdup (bd_count (ratio).text)
                      : g_strconcat ("1/", bd_count (1 / ratio).text, NULL);

  g_autofree char *digits = g_strdup_printf ("%d", ABS (decade));
  GString *text = g_string_new (decade < 0 ? "10⁻" : "10");
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, superscripts[*digit - '0']);
  return g_string_free (text, FALSE);
}

static void
draw_tick (const BdGauge *gauge, int mantissa, int decade)
{
  const double position = decade + log10 (mantissa);
  const double x = x_at (gauge, pow (10, position));
  const double y = bd_box_bottom (gauge->track);

  if (position < gauge->decades.low - 1e-9 || position > gauge->decades.high + 1e-9)
    return;

  g_autofree char *label = tick_label (mantissa, decade);
  if (bd_text_try (gauge->canvas, x, y + 13, (BdTextStyle){ 12, BD_INK_MUTED }, label))
    bd_canvas_line (gauge->canvas, x, y + 0.5, x, y + 4, BD_INK_MUTED, 1);
}

void
bd_gauge_draw_ticks (const BdGauge *gauge)
{
  const double decade_width = gauge->track.width / (gauge->decades.high - gauge->decades.low);
  const int stride = (int) ceil (56 / decade_width);
  const int first = (int) floor (gauge->decades.low / stride) * stride;

  for (int decade = first; decade <= gauge->decades.high; decade += stride)
    draw_tick (gauge, 1, decade);
  for (int decade = MAX (first, -WRITTEN_DECADES); decade_width > 130 && decade < WRITTEN_DECADES;
       decade++) {
    draw_tick (gauge, 2, decade);
    draw_tick (gauge, 5, decade);
  }
}

static void
draw_legend (const BdGauge *gauge, BdBox legend)
{
  const double y = bd_box_middle (legend);
  const bool invites = gauge->scene->interactive && gauge->now->n_weighings == 0;
  const BdTextStyle style = { 12, BD_INK_MUTED, .bold = invites, .emphasis = true };
  const char *middle = invites ? _ ("Click or drag to set r") : bd_ratio_axis_label ();
  const char *low = _ ("← acting needlessly is worse");
  const char *high = _ ("failing to act is worse →");
  BdCanvas *canvas = gauge->canvas;
  BdBox between = legend;

  /* Beside a key there is room for one phrase at most. */
  if (legend.width < gauge->track.width) {
    if (bd_text_width (canvas, style, middle) + 16 <= legend.width)
      bd_text_try (canvas, bd_box_right (legend) - bd_text_width (canvas, style, middle) / 2, y,
                   style, middle);
    return;
  }
  bd_box_take_left (&between, bd_text_width (canvas, (BdTextStyle){ 12 }, low));
  bd_box_take_right (&between, bd_text_width (canvas, (BdTextStyle){ 12 }, high));

  const bool has_room = between.width >= bd_text_width (canvas, style, middle) + 24;
  const bool with_ends = has_room || (!invites && between.width >= 12);

  if (with_ends) {
    bd_text_try (canvas, gauge->track.x, y, (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, low);
    bd_text_try (canvas, bd_box_right (gauge->track), y,
                 (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_END }, high);
  }
  if (has_room || !with_ends)
    bd_text_try (canvas, bd_box_centre (with_ends ? between : gauge->track), y, style, middle);
}

void
bd_gauge_draw_axis (const BdGauge *gauge, BdBox legend)
{
  bd_gauge_draw_ticks (gauge);
  draw_legend (gauge, legend);
}

#include "figures/teaching/bd-bells-plots.h"

#include "figures/common/bd-plot.h"
#include "figures/teaching/bd-bells-drag.h"
#include "text/teaching/bd-bells-text.h"

#include <glib/gi18n.h>

#define REACH 4.0     /* of a bell, in standard deviations */
#define STEP 0.08     /* between the points of a curve */
#define HEADROOM 1.14 /* above the taller peak, for its name */
#define HATCH_PITCH 5.0

typedef struct {
  double mean;
  double peak;
  BdInk ink;
} Bell;

/* Fills the current path, which lies in @box. The two errors are hatched, each its own way. */
static void
fill_cell (BdCanvas *canvas, BdBox box, BdCells cell)
{
  cairo_t *cr = canvas->cr;
  const BdInk ink = (cell & BD_CELLS_SICK) != 0 ? BD_INK_SICK : BD_INK_WELL;
  const bool is_error = cell == BD_CELLS_FN || cell == BD_CELLS_FP;
  const double lean = cell == BD_CELLS_FN ? box.height : 0;

  bd_canvas_ink (canvas, ink, is_error ? 0.12 : cell == BD_CELLS_TP ? 0.4 : 0.22);
  if (!is_error) {
    cairo_fill (cr);
    return;
  }
  cairo_fill_preserve (cr);
  cairo_save (cr);
  cairo_clip (cr);
  for (int i = 0; i * HATCH_PITCH < box.width + box.height; i++) {
    const double x = box.x - box.height + i * HATCH_PITCH;

    cairo_move_to (cr, x + lean, bd_box_bottom (box));
    cairo_line_to (cr, x + box.height - lean, box.y);
  }
  bd_canvas_stroke (canvas, ink, 1.3, false);
  cairo_restore (cr);
}

void
bd_bells_draw_swatch (BdCanvas *canvas, BdBox box, BdCells cell)
{
  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  fill_cell (canvas, box, cell);
  bd_canvas_outline (canvas, box, 1, (cell & BD_CELLS_SICK) != 0 ? BD_INK_SICK : BD_INK_WELL, 1.2);
}

static BdRange
reach_of (Bell bell)
{
  return (BdRange){ bell.mean - REACH, fmin (bell.mean + REACH, BD_HIGHEST_CUTOFF) };
}

static void
trace (const BdPlot *plot, Bell bell, BdRange scores)
{
  const int count = (int) ceil ((scores.high - scores.low) / STEP);

  for (int i = 0; i <= count; i++) {
    const double score = scores.low + (scores.high - scores.low) * i / count;

    bd_plot_line_to (plot, score, bell.peak * bd_bell_height (score - bell.mean));
  }
}

static void
shade (const BdPlot *plot, Bell bell, double at, BdCells cell)
{
  BdRange scores = reach_of (bell);

  if ((cell & BD_CELLS_POSITIVE) != 0)
    scores.low = fmax (scores.low, at);
  else
    scores.high = fmin (scores.high, at);
  if (scores.low >= scores.high || bell.peak == 0)
    return;

  const double left = bd_plot_x (plot, scores.low);
  const double top = bd_plot_y (
      plot, bell.peak * bd_bell_height (CLAMP (bell.mean, scores.low, scores.high) - bell.mean));

  bd_plot_line_to (plot, scores.low, 0);
  trace (plot, bell, scores);
  bd_plot_line_to (plot, scores.high, 0);
  fill_cell (
      plot->canvas,
      (BdBox){ left, top, bd_plot_x (plot, scores.high) - left, bd_box_bottom (plot->box) - top },
      cell);
}

/* Draws its line, and its enlargement if it has one. Returns the bell as tall as it then looks. */
static Bell
outline (const BdPlot *plot, Bell bell, double enlargement, BdGrip grip)
{
  if (bell.peak > 0) {
    trace (plot, bell, reach_of (bell));
    bd_canvas_stroke (plot->canvas, bell.ink, 2.2, false);
  }
  if (bell.peak < 1 && enlargement > 1 && isfinite (enlargement)) {
    bell.peak *= enlargement;
    trace (plot, bell, reach_of (bell));
    bd_canvas_stroke (plot->canvas, bell.ink, 1.8, true);
  }

  const double left = bd_plot_x (plot, bell.mean - 1.4);
  const double top = bd_plot_y (plot, bell.peak) - BD_GRIP_RADIUS;
  bd_canvas_add_region (plot->canvas,
                        (BdBox){ left, top, bd_plot_x (plot, bell.mean + 1.4) - left,
                                 bd_box_bottom (plot->box) - top },
                        (int) grip);
  return bell;
}

static void
keep_clear (const BdPlot *plot, Bell bell)
{
  for (int i = -6; i < 6 && bell.peak > 0; i++)
    bd_text_keep_off_line (plot->canvas, bd_plot_x (plot, bell.mean + i / 2.0),
                           bd_plot_y (plot, bell.peak * bd_bell_height (i / 2.0)),
                           bd_plot_x (plot, bell.mean + (i + 1) / 2.0),
                           bd_plot_y (plot, bell.peak * bd_bell_height ((i + 1) / 2.0)));
}

/* Above its peak, or else as near as the cut-off, the other curve and its name allow. */
static void
name_bell (const BdPlot *plot, Bell bell, double side, const char *name, double enlargement)
{
  BdTextStyle style = { 13, bell.ink, .bold = true };
  g_autofree char *text = enlargement > 1 && isfinite (enlargement)
                              ? g_strdup_printf ("%s (×%s)", name, bd_count (enlargement).text)
                              : g_strdup (name);
  const double half = bd_text_width (plot->canvas, style, text) / 2;
  const double y = bd_plot_y (plot, bell.peak) - 13;

  for (int i = 0; i < 40 && bell.peak > 0; i++) {
    const double shift = (i < 20 ? side * i : side * (19 - i)) * 8;
    const double x = bd_plot_x (plot, bell.mean) + shift;

    if (x + half <= bd_box_right (plot->box) && bd_text_try (plot->canvas, x, y, style, text))
      return;
  }
  /* Better across a line than missing. */
  style.backed = style.covers = true;
  if (bell.peak > 0)
    bd_text_try (plot->canvas,
                 fmin (bd_plot_x (plot, bell.mean) + side * half, bd_box_right (plot->box) - half),
                 y, style, text);
}

static void
draw_diamond (BdCanvas *canvas, double x, double y)
{
  cairo_move_to (canvas->cr, x - 6, y);
  cairo_line_to (canvas->cr, x, y - 7);
  cairo_line_to (canvas->cr, x + 6, y);
  cairo_line_to (canvas->cr, x, y + 7);
  cairo_close_path (canvas->cr);
  bd_canvas_ink (canvas, BD_INK_PAPER, 1);
  cairo_fill_preserve (canvas->cr);
  bd_canvas_stroke (canvas, BD_INK_TEXT, 1.6, false);
}

static void
draw_knob (BdCanvas *canvas, double x, double y)
{
  bd_canvas_dot (canvas, x, y, 7.5, BD_INK_PAPER);
  bd_canvas_dot (canvas, x, y, 6, BD_INK_TEXT);
}

static void
draw_cutoff (const BdPlot *plot, BdBells bells)
{
  BdCanvas *canvas = plot->canvas;
  const double x = bd_plot_x (plot, bells.at);
  const double top = plot->box.y - 10;
  const double bottom = bd_box_bottom (plot->box);
  g_autofree char *label =
      g_strdup_printf (_ ("positive from %s"), bd_bells_numeral (bells, BD_BELLS_AT).text);
  BdTextStyle style = { 13, BD_INK_TEXT, BD_ALIGN_START, .bold = true };

  if (x + 11 + bd_text_width (canvas, style, label) > bd_box_right (plot->box))
    style.align = BD_ALIGN_END;
  bd_canvas_line (canvas, x, top, x, bottom, BD_INK_TEXT, 2);
  draw_knob (canvas, x, top);
  bd_text_try (canvas, x + (style.align == BD_ALIGN_END ? -11 : 11), top, style, label);
  bd_text_keep_clear (canvas, (BdBox){ x - 3, top, 6, bottom - top });
  bd_canvas_add_region (canvas,
                        (BdBox){ x - BD_GRIP_RADIUS, top - BD_GRIP_RADIUS, 2 * BD_GRIP_RADIUS,
                                 bottom - top + BD_GRIP_RADIUS },
                        BD_GRIP_CUTOFF);
}

static void
draw_scale (const BdPlot *plot)
{
  const BdTextStyle style = { 12, BD_INK_MUTED };
  const double bottom = bd_box_bottom (plot->box);

  bd_canvas_line (plot->canvas, plot->box.x, bottom, bd_box_right (plot->box), bottom, BD_INK_MUTED,
                  1);
  for (int score = (int) BD_LOWEST_CUTOFF; score <= BD_HIGHEST_CUTOFF; score += 2) {
    const double x = bd_plot_x (plot, score);

    bd_canvas_line (plot->canvas, x, bottom, x, bottom + 4, BD_INK_MUTED, 1);
    bd_text_try (plot->canvas, x, bottom + 15, style, bd_decimal (score).text);
  }
  bd_text_fit (plot->canvas, (BdBox){ plot->box.x, bottom + 23, plot->box.width, 16 }, style,
               _ ("Score, in standard deviations"));
}

void
bd_bells_draw_curves (BdCanvas *canvas, BdBox box, BdBells bells)
{
  const BdPlot plot = {
    canvas,
    { box.x + 10, box.y + 20, box.width - 20, box.height - 59 },
    { BD_AXIS_NUMBERS, BD_LOWEST_CUTOFF, BD_HIGHEST_CUTOFF },
    { BD_AXIS_NUMBERS, 0, fmax (HEADROOM, 1 / (1 - 24 / fmax (box.height - 59, 44))) },
  };
  const double most = fmax (bells.prevalence, 1 - bells.prevalence);
  const double enlargement = bd_bells_enlargement (bells);
  const double best = bd_bells_best (bells);
  const bool is_rare = bells.prevalence < 0.5;
  Bell well = { 0, (1 - bells.prevalence) / most, BD_INK_WELL };
  Bell sick = { bells.separation, bells.prevalence / most, BD_INK_SICK };

  bd_canvas_add_region (canvas, plot.box, BD_GRIP_SCALE);
  shade (&plot, well, bells.at, BD_CELLS_TN);
  shade (&plot, sick, bells.at, BD_CELLS_TP);
  shade (&plot, well, bells.at, BD_CELLS_FP);
  shade (&plot, sick, bells.at, BD_CELLS_FN);
  draw_scale (&plot);
  /* The lower bell comes last, so that it can always be taken hold of. */
  if (is_rare)
    well = outline (&plot, well, enlargement, BD_GRIP_WELL);
  sick = outline (&plot, sick, enlargement, BD_GRIP_SICK);
  if (!is_rare)
    well = outline (&plot, well, enlargement, BD_GRIP_WELL);
  draw_cutoff (&plot, bells);
  if (best >= BD_LOWEST_CUTOFF && best <= BD_HIGHEST_CUTOFF)
    draw_diamond (canvas, bd_plot_x (&plot, best), bd_box_bottom (plot.box));
  keep_clear (&plot, is_rare ? well : sick);
  name_bell (&plot, sick, 1, _ ("With the condition"), is_rare ? enlargement : 1);
  name_bell (&plot, well, -1, _ ("Without it"), is_rare ? 1 : enlargement);
}

static BdPlotPoint
roc_point (const BdPlot *plot, BdBells bells, double at)
{
  return (BdPlotPoint){ bd_plot_x (plot, bd_bell_tail (at)),
                        bd_plot_y (plot, bd_bell_tail (at - bells.separation)) };
}

static void
trace_roc (const BdPlot *plot, BdBells bells)
{
  for (int i = 0; i * STEP <= bells.separation + 2 * REACH; i++) {
    const BdPlotPoint point = roc_point (plot, bells, bells.separation + REACH - i * STEP);

    cairo_line_to (plot->canvas->cr, point.x, point.y);
  }
}

void
bd_bells_draw_roc (BdCanvas *canvas, BdBox box, BdBells bells)
{
  const BdPlot plot =
      bd_plot_new (canvas, box, (BdAxis){ BD_AXIS_PERCENT, 0, 1, _ ("1 − specificity") },
                   (BdAxis){ BD_AXIS_PERCENT, 0, 1, _ ("Sensitivity") });
  const BdPlotPoint point = roc_point (&plot, bells, bells.at);
  const double best = bd_bells_best (bells);

  trace_roc (&plot, bells);
  bd_plot_line_to (&plot, 1, 0);
  bd_canvas_tint (canvas, BD_INK_SICK_WASH, 0.7);
  cairo_fill (canvas->cr);
  bd_plot_draw_axes (&plot);
  bd_plot_segment (&plot, (BdRange){ 0, 1 }, (BdRange){ 0, 1 }, BD_INK_MUTED, 1, true);
  trace_roc (&plot, bells);
  bd_canvas_stroke (canvas, BD_INK_SICK, 2.4, false);
  if (!isnan (best))
    draw_diamond (canvas, roc_point (&plot, bells, best).x, roc_point (&plot, bells, best).y);
  draw_knob (canvas, point.x, point.y);
  bd_canvas_add_region (canvas, plot.box, BD_GRIP_ROC);
}

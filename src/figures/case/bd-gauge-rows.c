/* The considerations on the gauge: one handle, or a named row for each. */
#include "figures/case/bd-gauge-private.h"
#include "figures/case/bd-gauge.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-verdict-text.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 4
};

#define ROW 23.0
#define HANDLE 10.0
#define SAMPLE 16.0

static guint
shown_rows (const BdAssessment *assessment)
{
  return MIN (assessment->n_weighings, MAX_ROWS);
}

/* Without one value of r, a last row shows for which r the plan is meant. */
static bool
has_plan_row (const BdAssessment *assessment)
{
  return bd_assessment_has_choice (assessment) && bd_assessment_single_ratio (assessment) == NULL;
}

static guint
all_rows (const BdAssessment *assessment)
{
  return shown_rows (assessment) + (has_plan_row (assessment) ? 1 : 0);
}

double
bd_gauge_height (const BdAssessment *assessment)
{
  if (all_rows (assessment) > 1)
    return BD_GAUGE_LANE + 4 + BD_GAUGE_LANE + ROW * all_rows (assessment) + BD_GAUGE_TICKS +
           BD_GAUGE_LEGEND;
  return 2 * BD_GAUGE_LANE + BD_GAUGE_SINGLE_ROW + BD_GAUGE_TICKS + BD_GAUGE_LEGEND + 2;
}

/* Tries the label as @style aligns it at @x, then to its preferred @side, then to the other. */
static bool
label_marker (const BdGauge *gauge, double x, double y, BdTextStyle style, BdAlign side,
              const char *text)
{
  const BdAlign places[] = { style.align, side,
                             side == BD_ALIGN_START ? BD_ALIGN_END : BD_ALIGN_START };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    style.align = places[i];
    if (bd_text_try (gauge->canvas,
                     x + (style.align == BD_ALIGN_START ? 5
                          : style.align == BD_ALIGN_END ? -5
                                                        : 0),
                     y, style, text))
      return true;
  }
  return false;
}

static BdRange
row_x (const BdGauge *gauge, guint index)
{
  const BdRange now = gauge->now->weighings[index].ratio;
  const BdRange before =
      index < gauge->before->n_weighings ? gauge->before->weighings[index].ratio : now;

  return (BdRange){ bd_gauge_x_moving (gauge, before.low, now.low),
                    bd_gauge_x_moving (gauge, before.high, now.high) };
}

static void
draw_end (const BdGauge *gauge, double x, double y, double ratio, double radius, BdInk ink)
{
  if (ratio == 0 || isinf (ratio))
    bd_canvas_arrowhead (gauge->canvas, x + (ratio == 0 ? -3 : 3), y, ratio == 0 ? -12 : 12, ink);
  else
    bd_canvas_dot (gauge->canvas, x, y, radius, ink);
}

/* Returns the space that it takes. */
static BdBox
draw_ratio (const BdGauge *gauge, BdBox row, guint index)
{
  const BdWeighing *weighing = &gauge->now->weighings[index];
  const BdRange x = row_x (gauge, index);
  const BdInk ink = bd_verdict_ink (weighing->verdict);
  const double y = bd_box_middle (row);
  const bool single = weighing->ratio.low == weighing->ratio.high;
  const double radius = !single ? 6 : bd_gauge_has_name_lane (gauge->now) ? 7.5 : HANDLE;

  if (!single) {
    bd_canvas_line (gauge->canvas, x.low + 4, y, fmax (x.low + 4, x.high - 4), y, ink, 4);
    draw_end (gauge, x.low, y, weighing->ratio.low, radius, ink);
  }
  draw_end (gauge, x.high, y, weighing->ratio.high, radius, ink);
  return (BdBox){ x.low - radius, y - 5, x.high - x.low + 2 * radius, 10 };
}

static void
draw_single_row (const BdGauge *gauge)
{
  const BdWeighing *weighing = gauge->now->weighings;
  const double y = gauge->track.y - BD_GAUGE_LANE / 2;

  bd_canvas_add_region (gauge->canvas, gauge->track, 0);
  if (gauge->now->n_weighings == 0)
    return;

  const BdRange x = row_x (gauge, 0);
  const double centre = (x.low + x.high) / 2;
  const BdTextStyle style = { 13, bd_verdict_ink (weighing->verdict), .bold = true,
                              .emphasis = true };
  const BdAlign away = centre > bd_gauge_edges_x (gauge).low ? BD_ALIGN_START : BD_ALIGN_END;
  g_autofree char *label = bd_weighed_ratio_phrase (weighing, gauge->digits);

  bd_text_keep_clear (gauge->canvas, draw_ratio (gauge, gauge->track, 0));
  /* Between two close posts the label moves outwards until it is clear of them. */
  for (int shift = 0; shift <= 150; shift += 10)
    if (label_marker (gauge, centre + (away == BD_ALIGN_START ? shift : -shift), y, style, away,
                      label) ||
        label_marker (gauge, centre - (away == BD_ALIGN_START ? shift : -shift), y, style, away,
                      label))
      break;
}

/* The last row gives way to the selected consideration when that is among the folded ones. */
static guint
row_index (const BdScene *scene, guint row)
{
  return row == MAX_ROWS - 1 && scene->cost < scene->assessment->n_weighings
             ? MAX (scene->cost, row)
             : row;
}

static char *
row_name (const BdScene *scene, guint row)
{
  const guint index = row_index (scene, row);
  const BdCase *inputs = scene->assessment->inputs;
  const BdName name = bd_cost_name (inputs, index);

  /* The name that stands in for a blank one holds the rank already. */
  return bd_is_blank (bd_case_cost (inputs, index)->name)
             ? g_strdup (name.text)
             : g_strdup_printf ("%u  %s", index + 1, name.text);
}

double
bd_gauge_names_width (BdCanvas *canvas, const BdScene *scene)
{
  double width = 0;

  for (guint row = 0;
       bd_gauge_has_named_rows (scene->assessment) && row < shown_rows (scene->assessment); row++) {
    g_autofree char *name = row_name (scene, row);

    width = fmax (width, bd_text_width (canvas, (BdTextStyle){ 13, .bold = true }, name) + 12);
  }
  return fmin (width, canvas->width * 0.27);
}

/* To the right of the row's bar or to its left, or else on the bar, and ever further along
 * until it is clear of the posts. Returns whether it found a place. */
static bool
label_bar_within (const BdGauge *gauge, BdBox row, double right, BdRange x, BdTextStyle style,
                  const char *text)
{
  const double y = bd_box_middle (row);
  const double width = bd_text_width (gauge->canvas, style, text);
  const double slack = (x.high - x.low - width) / 2 - 12;

  for (int shift = 0; shift < gauge->track.width; shift += 6) {
    const double starts[] = { x.high + 13 + shift, x.low - 13 - shift - width };

    for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
      if (starts[i] >= row.x && starts[i] + width <= right &&
          bd_text_try (gauge->canvas, starts[i] + width / 2, y, style, text))
        return true;

    const int along = shift - 12;
    BdTextStyle backed = style;

    backed.backed = true;
    for (int side = -1; side <= 1 && along >= 0 && along <= slack; side += 2)
      if (bd_text_try (gauge->canvas, (x.low + x.high) / 2 + side * along, y, backed, text))
        return true;
  }
  return false;
}

/* A label runs past the end of the track only if it has no other place. */
static bool
label_bar (const BdGauge *gauge, BdBox row, BdRange x, BdTextStyle style, const char *text)
{
  return label_bar_within (gauge, row, bd_box_right (row) - 2, x, style, text) ||
         label_bar_within (gauge, row, gauge->canvas->width - 2, x, style, text);
}

static void
draw_row (const BdGauge *gauge, BdBox row, guint index)
{
  const BdWeighing *weighing = &gauge->now->weighings[index];
  const bool alone = !bd_gauge_has_named_rows (gauge->now);
  const BdBox bar = draw_ratio (gauge, row, index);
  g_autofree char *text = bd_weighed_ratio_phrase (weighing, gauge->digits);

  label_bar (gauge, row, row_x (gauge, index),
             (BdTextStyle){ alone ? 13 : 12, bd_verdict_ink (weighing->verdict), .bold = alone,
                            .emphasis = alone },
             text);
  bd_text_keep_clear (gauge->canvas, bar);
}

static void
draw_dimension (BdCanvas *canvas, BdRange x, double y, double gap)
{
  for (int side = -1; side <= 1; side += 2) {
    const double end = side < 0 ? x.low : x.high;

    bd_canvas_line (canvas, end, y - 6, end, y + 6, BD_INK_TEXT, 1.4);
    bd_canvas_line (canvas, end, y, (x.low + x.high + side * gap) / 2, y, BD_INK_TEXT, 1.4);
  }
}

/* Returns the gap that @text needs in the line over @x, or 0 if it has no room there. */
static double
label_dimension (BdCanvas *canvas, BdRange x, double y, BdTextStyle style, const char *text)
{
  const double gap = bd_text_width (canvas, style, text) + 12;

  return gap + 16 <= x.high - x.low && bd_text_try (canvas, (x.low + x.high) / 2, y, style, text)
             ? gap
             : 0;
}

/* A label beside the line would lie on other zones, so one that is too long goes into @legend. */
static void
draw_plan_row (const BdGauge *gauge, BdBox row, BdBox *legend)
{
  const BdRange now = gauge->now->plan_holds;
  const BdRange before = gauge->before->plan != NULL ? gauge->before->plan_holds : now;
  const BdRange x = { bd_gauge_x_moving (gauge, before.low, now.low),
                      bd_gauge_x_moving (gauge, before.high, now.high) };
  const BdTextStyle style = { 12, .emphasis = true };
  const double y = bd_box_middle (row);
  BdCanvas *canvas = gauge->canvas;
  g_autofree char *stretch = bd_stretch_phrase (
      now, MAX (bd_edge_digits (gauge->now, now.low), bd_edge_digits (gauge->now, now.high)));
  /* Translators: a stretch of r, such as "from 3 to 40". */
  g_autofree char *text = g_strdup_printf (_ ("same plan %s"), stretch);
  const double width = bd_text_width (canvas, style, text) + 12;
  double gap = label_dimension (canvas, x, y, style, text);

  if (gap == 0 && width + SAMPLE <= legend->width) {
    const BdBox sample = bd_box_take_left (legend, SAMPLE);

    draw_dimension (canvas, (BdRange){ sample.x + 1, bd_box_right (sample) },
                    bd_box_middle (sample), 0);
    bd_text_fit (canvas, bd_box_take_left (legend, width), style, text);
  }
  if (gap == 0)
    gap = label_dimension (canvas, x, y, style, _ ("same plan"));
  draw_dimension (canvas, x, y, gap);
}

static void
draw_below_names (const BdGauge *gauge, double left, BdBox *legend)
{
  const BdScene *scene = gauge->scene;
  const BdPlan *plan = gauge->now->plan;
  BdBox rest = gauge->track;
  const double height = (rest.height - BD_GAUGE_LANE) / all_rows (gauge->now);
  const guint folded = gauge->now->n_weighings - shown_rows (gauge->now);

  if (!bd_gauge_has_named_rows (gauge->now))
    bd_canvas_add_region (gauge->canvas, gauge->track, 0);
  bd_box_take_top (&rest, BD_GAUGE_LANE);
  for (guint i = 0; i < shown_rows (gauge->now); i++) {
    const guint index = row_index (scene, i);
    const BdBox row = bd_box_take_top (&rest, height);
    g_autofree char *name = row_name (scene, i);

    if (bd_gauge_has_named_rows (gauge->now)) {
      bd_canvas_add_region (gauge->canvas, row, (int) index);
      bd_text_fit (gauge->canvas, (BdBox){ left, row.y, row.x - left - 12, row.height },
                   (BdTextStyle){ 13, .align = BD_ALIGN_START,
                                  .bold = scene->interactive && index == scene->cost },
                   name);
    }
    draw_row (gauge, row, index);
  }
  if (has_plan_row (gauge->now) && plan->steps[0].action == BD_VERDICT_TEST &&
      scene->hiding == BD_HIDE_NOTHING)
    draw_plan_row (gauge, rest, legend);
  if (folded > 0) {
    g_autofree char *more =
        g_strdup_printf (ngettext ("and %u more", "and %u more", folded), folded);

    bd_text_try (gauge->canvas, left, rest.y + 12,
                 (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, more);
  }
}

void
bd_gauge_draw_rows (const BdGauge *gauge, double left, BdBox *legend)
{
  if (bd_gauge_has_name_lane (gauge->now))
    draw_below_names (gauge, left, legend);
  else
    draw_single_row (gauge);
}

#include "figures/case/differential/bd-overview-gauge.h"

#include "figures/case/bd-gauge-private.h"
#include "figures/case/bd-gauge.h"
#include "figures/case/bd-ratio-labels.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

#define LABEL_LANE 17.0
#define LOWEST_WITH_LABELS 29.0
#define HIGHEST_TRACK 20.0
#define LABEL_GAP 12.0

static const BdScene still = { NULL };

BdRange
bd_overview_decades (const BdOverview *overview)
{
  BdRange decades = { 0, 0 };

  for (guint i = 0; i < overview->n_rows; i++) {
    const BdRange axis = bd_gauge_axis (overview->rows[i].assessment);

    if (!overview->rows[i].assessment->withheld)
      decades = (BdRange){ fmin (decades.low, round (log10 (axis.low))),
                           fmax (decades.high, round (log10 (axis.high))) };
  }
  return decades;
}

static double
x_of (const BdGauge *gauge, double ratio)
{
  return bd_gauge_x_moving (gauge, ratio, ratio);
}

static void
draw_posts (const BdGauge *gauge)
{
  const BdRange edges = bd_gauge_edges_x (gauge);
  const double x = x_of (gauge, gauge->now->boundary.value);
  const double top = gauge->track.y;
  const double bottom = bd_box_bottom (gauge->track);

  if (!bd_edges_have_test_zone (gauge->now->edges)) {
    bd_canvas_line (gauge->canvas, x, top - 1.5, x, bottom + 1.5, BD_INK_TEXT, 2.2);
    return;
  }
  bd_canvas_line (gauge->canvas, edges.low, top, edges.low, bottom, BD_INK_TEXT, 1.4);
  bd_canvas_line (gauge->canvas, edges.high, top, edges.high, bottom, BD_INK_TEXT, 1.4);
  bd_canvas_dashes (gauge->canvas, x, top - 1.5, x, bottom + 1.5, BD_INK_MUTED, 1.2);
}

/* The considerations share the track's height, in their order. */
static void
draw_ratio (const BdGauge *gauge, guint index)
{
  const BdWeighing *weighing = &gauge->now->weighings[index];
  const BdInk ink = bd_verdict_is_definite (weighing->verdict) ? bd_verdict_ink (weighing->verdict)
                                                               : BD_INK_MUTED;
  const double lane = gauge->track.height / gauge->now->n_weighings;
  const double y = gauge->track.y + (index + 0.5) * lane;
  const double radius = CLAMP (lane * 0.4, 2.5, 7);
  const double from = x_of (gauge, weighing->ratio.low);
  const double to = x_of (gauge, weighing->ratio.high);

  if (to - from > radius) {
    bd_canvas_fill (gauge->canvas, (BdBox){ from, y - radius / 2, to - from, radius }, radius / 2,
                    ink);
    return;
  }
  bd_canvas_dot (gauge->canvas, (from + to) / 2, y, radius + 1.3, BD_INK_PAPER);
  bd_canvas_dot (gauge->canvas, (from + to) / 2, y, radius, ink);
}

/* Each label stands over its mark, and they move apart where they would touch. */
static void
draw_labels (const BdGauge *gauge, double y)
{
  const BdAssessment *now = gauge->now;
  const BdRange span = { gauge->track.x - 6, bd_box_right (gauge->track) + 6 };
  g_autofree char *boundary =
      bd_boundary_label (bd_ratio_finer (now->boundary.value, gauge->digits));
  g_autofree char *ratio =
      now->n_weighings == 1 ? bd_weighed_ratio_phrase (&now->weighings[0], gauge->digits) : NULL;
  BdMarker markers[2];
  double widths[2];
  guint count = 0;

  if (ratio != NULL)
    markers[count++] = (BdMarker){
      (x_of (gauge, now->weighings[0].ratio.low) + x_of (gauge, now->weighings[0].ratio.high)) / 2,
      { 12.5, bd_verdict_ink (now->verdict), .bold = true, .emphasis = true },
      ratio
    };
  if (!bd_overstates_certainty (now->probability))
    markers[count++] = (BdMarker){ x_of (gauge, now->boundary.value),
                                   { 12, BD_INK_MUTED, .emphasis = true },
                                   boundary };
  for (guint i = 0; i < count; i++) {
    widths[i] = bd_text_width (gauge->canvas, markers[i].style, markers[i].text);
    markers[i].x = CLAMP (markers[i].x, span.low + widths[i] / 2, span.high - widths[i] / 2);
  }
  if (count == 2 && widths[0] + widths[1] + LABEL_GAP > span.high - span.low)
    count = 1;
  if (count == 2 && fabs (markers[0].x - markers[1].x) < (widths[0] + widths[1]) / 2 + LABEL_GAP) {
    const guint left = now->weighings[0].ratio.low < now->boundary.value ? 0 : 1;
    const double both = widths[0] + widths[1] + LABEL_GAP;
    const double start =
        CLAMP ((markers[0].x + markers[1].x - both) / 2, span.low, span.high - both);

    markers[left].x = start + widths[left] / 2;
    markers[1 - left].x = start + both - widths[1 - left] / 2;
  }
  for (guint i = 0; i < count; i++)
    if (widths[i] <= span.high - span.low)
      bd_text_try (gauge->canvas, markers[i].x, y, markers[i].style, markers[i].text);
}

void
bd_overview_draw_gauge (BdCanvas *canvas, const BdAssessment *assessment, BdRange decades,
                        BdBox box)
{
  const double lane = box.height >= LOWEST_WITH_LABELS ? LABEL_LANE : 0;
  BdBox track = bd_box_limit_height (box, lane + HIGHEST_TRACK);

  bd_box_take_top (&track, lane);

  const BdGauge gauge = {
    canvas, &still, assessment, assessment, decades, track, bd_verdict_digits (assessment)
  };

  bd_gauge_draw_zones (&gauge);
  draw_posts (&gauge);
  for (guint i = 0; i < assessment->n_weighings; i++)
    draw_ratio (&gauge, i);
  if (lane > 0)
    draw_labels (&gauge, track.y - lane / 2 - 1);
}

void
bd_overview_draw_key (BdCanvas *canvas, const BdOverview *overview, BdBox box)
{
  const double y = bd_box_middle (box);
  bool has_test_zone = false;

  for (guint i = 0; i < overview->n_rows; i++)
    has_test_zone = has_test_zone || bd_edges_have_test_zone (overview->rows[i].assessment->edges);
  bd_text_try (canvas, box.x, y, (BdTextStyle){ 12, BD_INK_WAIT, BD_ALIGN_START, .bold = true },
               bd_zone_label (BD_VERDICT_WAIT));
  bd_text_try (canvas, bd_box_right (box), y,
               (BdTextStyle){ 12, BD_INK_ACT, BD_ALIGN_END, .bold = true },
               bd_zone_label (BD_VERDICT_ACT));
  if (has_test_zone)
    bd_text_try (canvas, bd_box_centre (box), y, (BdTextStyle){ 12, BD_INK_TEST, .bold = true },
                 bd_zone_label (BD_VERDICT_TEST));
}

void
bd_overview_draw_axis (BdCanvas *canvas, const BdOverview *overview, BdRange decades, BdBox box)
{
  const BdAssessment *any = overview->rows[0].assessment;
  const BdGauge gauge = { canvas, &still, any, any, decades, { box.x, box.y, box.width, 0 } };

  bd_canvas_line (canvas, box.x, box.y, bd_box_right (box), box.y, BD_INK_MUTED, 1);
  bd_gauge_draw_ticks (&gauge);
  if (box.height >= BD_GAUGE_TICKS + BD_GAUGE_LEGEND - 2)
    bd_text_try (canvas, bd_box_centre (box), box.y + BD_GAUGE_TICKS + BD_GAUGE_LEGEND / 2 - 1,
                 (BdTextStyle){ 12, BD_INK_MUTED, .emphasis = true }, bd_ratio_axis_label ());
}

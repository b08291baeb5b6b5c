/* r against r* on a logarithmic axis, with a row for each consideration. */
#include "figures/bd-gauge.h"

#include "text/bd-names.h"
#include "text/bd-numeral.h"
#include "text/bd-verdict-text.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 4
};

#define LANE 19.0
#define ROW 23.0
#define SINGLE_ROW 30.0
#define TICKS 22.0
#define LEGEND 18.0
#define HANDLE 10.0
#define FURTHEST_DECADE 300

typedef struct {
  BdCanvas *canvas;
  const BdScene *scene;
  const BdAssessment *now;
  const BdAssessment *before;
  BdRange decades;
  BdBox track;
  int digits;
} Gauge;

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

static bool
has_named_rows (const BdAssessment *assessment)
{
  return assessment->n_weighings > 1;
}

double
bd_gauge_height (const BdAssessment *assessment)
{
  if (has_named_rows (assessment))
    return LANE + 4 + LANE + ROW * MIN (assessment->n_weighings, MAX_ROWS) + TICKS + LEGEND;
  return 2 * LANE + SINGLE_ROW + TICKS + LEGEND + 2;
}

static double
x_at (const Gauge *gauge, double ratio)
{
  const double share =
      (log10 (ratio) - gauge->decades.low) / (gauge->decades.high - gauge->decades.low);

  return gauge->track.x + gauge->track.width * CLAMP (share, 0, 1);
}

static double
x_moving (const Gauge *gauge, double before, double now)
{
  return bd_scene_blend (gauge->scene, x_at (gauge, before), x_at (gauge, now));
}

static BdRange
edges_x (const Gauge *gauge)
{
  return (BdRange){ x_moving (gauge, gauge->before->edges.low, gauge->now->edges.low),
                    x_moving (gauge, gauge->before->edges.high, gauge->now->edges.high) };
}

static void
fill_span (const Gauge *gauge, double from, double to, BdInk ink, double opacity)
{
  cairo_rectangle (gauge->canvas->cr, from, gauge->track.y, to - from, gauge->track.height);
  bd_canvas_ink (gauge->canvas, ink, opacity);
  cairo_fill (gauge->canvas->cr);
}

static void
draw_zones (const Gauge *gauge)
{
  const BdRange edges = edges_x (gauge);
  const BdEstimate band = gauge->now->boundary;
  const BdBox track = gauge->track;

  fill_span (gauge, track.x, edges.low, BD_INK_WAIT_WASH, 1);
  fill_span (gauge, edges.low, edges.high, BD_INK_TEST_WASH, 1);
  fill_span (gauge, edges.high, bd_box_right (track), BD_INK_ACT_WASH, 1);
  if (bd_has_interval (band)) {
    const double from = x_moving (gauge, gauge->before->boundary.high, band.high);
    const double to = x_moving (gauge, gauge->before->boundary.low, band.low);

    fill_span (gauge, to, from, BD_INK_TEXT, 0.13);
    bd_canvas_line (gauge->canvas, from, track.y, to, track.y, BD_INK_TEXT, 2);
  }
  if (gauge->canvas->theme >= BD_THEME_CONTRAST_LIGHT)
    bd_canvas_outline (gauge->canvas, track, 0, BD_INK_LINE, 1);
}

static void
name_zone (const Gauge *gauge, double from, double to, BdVerdict verdict, const char *name)
{
  static const double shares[][3] = { [BD_VERDICT_WAIT] = { 0, 0.5, 1 },
                                      [BD_VERDICT_TEST] = { 0.5, 1, 0 },
                                      [BD_VERDICT_ACT] = { 1, 0.5, 0 } };
  const BdType type = { 13, bd_verdict_ink (verdict), BD_ALIGN_START, .bold = true };
  const double slack = to - from - 16 - bd_text_width (gauge->canvas, type, name);
  const double y =
      has_named_rows (gauge->now) ? gauge->track.y + LANE / 2 + 1 : bd_box_middle (gauge->track);

  for (int i = 0; i < 3 && slack >= -8; i++)
    if (bd_text_try (gauge->canvas, from + 8 + slack * (slack < 0 ? 0.5 : shares[verdict][i]), y,
                     type, name))
      return;
}

static void
draw_post (const Gauge *gauge, double x, double ratio, BdInk ink, bool ghost)
{
  const double top = gauge->track.y - (has_named_rows (gauge->now) ? 4 : LANE - 1);

  if (ratio == 0 || isinf (ratio))
    bd_canvas_arrowhead (gauge->canvas, x + (ratio == 0 ? -10 : 10),
                         gauge->track.y + (ghost ? 0 : fmin (gauge->track.height, SINGLE_ROW) / 2),
                         ratio == 0 ? -9 : 9, ink);
  if (ghost)
    bd_canvas_dashes (gauge->canvas, x, top, x, bd_box_bottom (gauge->track), ink, 1.2);
  else
    bd_canvas_line (gauge->canvas, x, top, x, bd_box_bottom (gauge->track), ink, 2.4);
  bd_text_keep_clear (gauge->canvas,
                      (BdBox){ x, top + 2, 0.1, bd_box_bottom (gauge->track) - top - 2 });
}

static double
marker_y (const Gauge *gauge)
{
  return gauge->track.y - (has_named_rows (gauge->now) ? 4 : LANE) - LANE / 2;
}

/* Tries the label over @x, then to its preferred side, then to the other. */
static bool
label_marker (const Gauge *gauge, double x, double y, BdType type, BdAlign side, const char *text)
{
  const BdAlign places[] = { type.align, side,
                             side == BD_ALIGN_START ? BD_ALIGN_END : BD_ALIGN_START };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    type.align = places[i];
    if (bd_text_try (gauge->canvas,
                     x + (type.align == BD_ALIGN_START ? 5
                          : type.align == BD_ALIGN_END ? -5
                                                       : 0),
                     y, type, text))
      return true;
  }
  return false;
}

static char *
edge_label (const Gauge *gauge, bool upper)
{
  const BdTest *test = bd_assessment_pending_test (gauge->now);
  const BdNumeral value =
      bd_ratio_finer (upper ? gauge->now->edges.high : gauge->now->edges.low, gauge->digits);

  if (test->harm > 0 || !bd_test_is_binary (test))
    return g_strdup_printf (upper ? _ ("act above %s") : _ ("wait below %s"), value.text);
  return g_strdup_printf (
      _ ("%s if %s"), value.text,
      bd_result_name (test, upper ? bd_test_most_reassuring (test) : bd_test_most_alarming (test))
          .text);
}

static void
draw_test_edges (const Gauge *gauge)
{
  const BdRange x = edges_x (gauge);
  const BdType type = { 13, .emphasis = true };
  g_autofree char *low = edge_label (gauge, false);
  g_autofree char *high = edge_label (gauge, true);
  const double widths[] = { bd_text_width (gauge->canvas, type, low),
                            bd_text_width (gauge->canvas, type, high) };
  const double apart = (widths[0] + widths[1]) / 2 + 12;
  const double push = fmax (0, apart - (x.high - x.low)) / 2;
  const double left =
      CLAMP (x.low - push, widths[0] / 2 + 2, gauge->canvas->width - apart - widths[1] / 2 - 2);

  draw_post (gauge, x.low, gauge->now->edges.low, BD_INK_TEXT, false);
  draw_post (gauge, x.high, gauge->now->edges.high, BD_INK_TEXT, false);
  bd_text_try (gauge->canvas, left, marker_y (gauge), type, low);
  bd_text_try (gauge->canvas, fmax (x.high + push, left + apart), marker_y (gauge), type, high);
}

static void
draw_boundary (const Gauge *gauge)
{
  const BdAssessment *now = gauge->now;
  const BdEstimate boundary = now->boundary;
  const double x = x_moving (gauge, gauge->before->boundary.value, boundary.value);
  const bool has_ghost = now->n_finished > 0 && !bd_ties (now->pretest_boundary, boundary.value);
  const double ghost_x = x_moving (gauge, gauge->before->pretest_boundary, now->pretest_boundary);
  g_autoptr (GString) label = g_string_new (NULL);

  bd_say (label, "r* = %s", bd_ratio_finer (boundary.value, gauge->digits).text);
  if (bd_has_interval (boundary))
    bd_say (label, _ ("(%s to %s)"), bd_ratio (boundary.low).text, bd_ratio (boundary.high).text);

  if (bd_edges_have_test_zone (now->edges)) {
    draw_test_edges (gauge);
    draw_post (gauge, x, boundary.value, BD_INK_MUTED, true);
    bd_text_try (gauge->canvas, x, marker_y (gauge), (BdType){ 12, BD_INK_MUTED }, label->str);
    return;
  }

  const BdType type = { 14, .bold = true, .emphasis = true };
  const bool crowded =
      has_ghost && fabs (ghost_x - x) < bd_text_width (gauge->canvas, type, label->str) / 2 + 4;

  draw_post (gauge, x, boundary.value, BD_INK_TEXT, false);
  label_marker (gauge, x, marker_y (gauge),
                (BdType){ 14,
                          .align = !crowded      ? BD_ALIGN_CENTRE
                                   : ghost_x > x ? BD_ALIGN_END
                                                 : BD_ALIGN_START,
                          .bold = true, .emphasis = true },
                BD_ALIGN_START, label->str);
  if (has_ghost) {
    g_autofree char *ghost =
        g_strdup_printf (_ ("%s before testing"), bd_ratio (now->pretest_boundary).text);

    draw_post (gauge, ghost_x, now->pretest_boundary, BD_INK_MUTED, true);
    label_marker (gauge, ghost_x, marker_y (gauge), (BdType){ 12, BD_INK_MUTED },
                  ghost_x > x ? BD_ALIGN_START : BD_ALIGN_END, ghost);
  }
}

static BdRange
row_x (const Gauge *gauge, guint index)
{
  const BdRange now = gauge->now->weighings[index].ratio;
  const BdRange before =
      index < gauge->before->n_weighings ? gauge->before->weighings[index].ratio : now;

  return (BdRange){ x_moving (gauge, before.low, now.low),
                    x_moving (gauge, before.high, now.high) };
}

static void
draw_end (const Gauge *gauge, double x, double y, double ratio, double radius, BdInk ink)
{
  if (ratio == 0 || isinf (ratio))
    bd_canvas_arrowhead (gauge->canvas, x + (ratio == 0 ? -3 : 3), y, ratio == 0 ? -12 : 12, ink);
  else
    bd_canvas_dot (gauge->canvas, x, y, radius, ink);
}

static void
draw_ratio (const Gauge *gauge, BdBox row, guint index)
{
  const BdWeighing *weighing = &gauge->now->weighings[index];
  const BdRange x = row_x (gauge, index);
  const BdInk ink = bd_verdict_ink (weighing->verdict);
  const double y = bd_box_middle (row);
  const bool single = weighing->ratio.low == weighing->ratio.high;
  const double radius = !single ? 6 : has_named_rows (gauge->now) ? 7.5 : HANDLE;

  if (!single) {
    bd_canvas_line (gauge->canvas, x.low + 4, y, fmax (x.low + 4, x.high - 4), y, ink, 4);
    draw_end (gauge, x.low, y, weighing->ratio.low, radius, ink);
  }
  draw_end (gauge, x.high, y, weighing->ratio.high, radius, ink);
  bd_text_keep_clear (gauge->canvas,
                      (BdBox){ x.low - radius, y - 5, x.high - x.low + 2 * radius, 10 });
}

static void
draw_single_row (const Gauge *gauge)
{
  const BdWeighing *weighing = gauge->now->weighings;
  const double y = gauge->track.y - LANE / 2;

  bd_canvas_add_region (gauge->canvas, gauge->track, 0);
  if (gauge->now->n_weighings == 0)
    return;

  const BdRange x = row_x (gauge, 0);
  const double centre = (x.low + x.high) / 2;
  const BdType type = { 13, bd_verdict_ink (weighing->verdict), .bold = true, .emphasis = true };
  const BdAlign away = centre > edges_x (gauge).low ? BD_ALIGN_START : BD_ALIGN_END;
  g_autofree char *label = bd_ratio_phrase (weighing->ratio, gauge->digits);

  draw_ratio (gauge, gauge->track, 0);
  /* Between two close posts the label moves outwards until it is clear of them. */
  for (int shift = 0; shift <= 150; shift += 10)
    if (label_marker (gauge, centre + (away == BD_ALIGN_START ? shift : -shift), y, type, away,
                      label) ||
        label_marker (gauge, centre - (away == BD_ALIGN_START ? shift : -shift), y, type, away,
                      label))
      break;
}

static guint
shown_rows (const BdAssessment *assessment)
{
  return MIN (assessment->n_weighings, MAX_ROWS);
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

  return g_strdup_printf ("%u  %s", index + 1,
                          bd_cost_name (scene->assessment->source, index).text);
}

static double
names_width (BdCanvas *canvas, const BdScene *scene)
{
  double width = 0;

  for (guint row = 0; has_named_rows (scene->assessment) && row < shown_rows (scene->assessment);
       row++) {
    g_autofree char *name = row_name (scene, row);

    width = fmax (width, bd_text_width (canvas, (BdType){ 13, .bold = true }, name) + 12);
  }
  return fmin (width, canvas->width * 0.24);
}

static void
draw_named_rows (const Gauge *gauge, double left)
{
  const BdScene *scene = gauge->scene;
  BdBox rest = gauge->track;
  const double height = (rest.height - LANE) / shown_rows (gauge->now);
  const guint folded = gauge->now->n_weighings - shown_rows (gauge->now);

  bd_box_take_top (&rest, LANE);
  for (guint i = 0; i < shown_rows (gauge->now); i++) {
    const guint index = row_index (scene, i);
    const BdBox row = bd_box_take_top (&rest, height);
    const BdRange x = row_x (gauge, index);
    const BdWeighing *weighing = &gauge->now->weighings[index];
    const BdType type = { 12, bd_verdict_ink (weighing->verdict), BD_ALIGN_START };
    g_autofree char *name = row_name (scene, i);
    g_autofree char *ratio = bd_ratio_phrase (weighing->ratio, gauge->digits);

    bd_canvas_add_region (gauge->canvas, row, (int) index);
    bd_text_fit (
        gauge->canvas, (BdBox){ left, row.y, row.x - left - 12, row.height },
        (BdType){ 13, .align = BD_ALIGN_START, .bold = scene->interactive && index == scene->cost },
        name);
    draw_ratio (gauge, row, index);
    if (!bd_text_try (gauge->canvas, x.high + 13, bd_box_middle (row), type, ratio))
      bd_text_try (gauge->canvas, x.low - 13, bd_box_middle (row),
                   (BdType){ type.size, type.ink, BD_ALIGN_END }, ratio);
  }
  if (folded > 0) {
    g_autofree char *more =
        g_strdup_printf (ngettext ("and %u more", "and %u more", folded), folded);

    bd_text_try (gauge->canvas, left, rest.y + 12, (BdType){ 12, BD_INK_MUTED, BD_ALIGN_START },
                 more);
  }
}

static char *
tick_label (int mantissa, int decade)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const double ratio = mantissa * pow (10, decade);

  if (ABS (decade) <= 5)
    return ratio >= 1 ? g_strdup (bd_count (ratio).text)
                      : g_strconcat ("1/", bd_count (1 / ratio).text, NULL);

  g_autofree char *digits = g_strdup_printf ("%d", ABS (decade));
  GString *text = g_string_new (decade < 0 ? "10⁻" : "10");
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, superscripts[*digit - '0']);
  return g_string_free (text, FALSE);
}

static void
draw_tick (const Gauge *gauge, int mantissa, int decade)
{
  const double position = decade + log10 (mantissa);
  const double x = x_at (gauge, pow (10, position));
  const double y = bd_box_bottom (gauge->track);

  if (position < gauge->decades.low - 1e-9 || position > gauge->decades.high + 1e-9)
    return;

  g_autofree char *label = tick_label (mantissa, decade);
  if (bd_text_try (gauge->canvas, x, y + 13, (BdType){ 12, BD_INK_MUTED }, label))
    bd_canvas_line (gauge->canvas, x, y + 0.5, x, y + 4, BD_INK_MUTED, 1);
}

static void
draw_ticks (const Gauge *gauge)
{
  const double decade_width = gauge->track.width / (gauge->decades.high - gauge->decades.low);
  const int stride = (int) ceil (56 / decade_width);
  const int first = (int) floor (gauge->decades.low / stride) * stride;

  for (int decade = first; decade <= gauge->decades.high; decade += stride)
    draw_tick (gauge, 1, decade);
  for (int decade = first; decade_width > 130 && decade <= MIN (gauge->decades.high, 4); decade++) {
    draw_tick (gauge, 2, decade);
    draw_tick (gauge, 5, decade);
  }
}

static void
draw_legend (const Gauge *gauge)
{
  const double y = bd_box_bottom (gauge->track) + TICKS + LEGEND / 2;
  const bool invites = gauge->scene->interactive && gauge->now->n_weighings == 0;

  bd_text_try (gauge->canvas, bd_box_centre (gauge->track), y,
               (BdType){ 12, BD_INK_MUTED, .bold = invites, .emphasis = true },
               invites ? _ ("Click or drag to set r")
                       : _ ("r = failing to act ÷ acting needlessly"));
  bd_text_try (gauge->canvas, gauge->track.x, y, (BdType){ 12, BD_INK_MUTED, BD_ALIGN_START },
               _ ("← acting needlessly is worse"));
  bd_text_try (gauge->canvas, bd_box_right (gauge->track), y,
               (BdType){ 12, BD_INK_MUTED, BD_ALIGN_END }, _ ("failing to act is worse →"));
}

static BdBox
draw_sentences (BdCanvas *canvas, const BdAssessment *assessment)
{
  g_autofree char *title = bd_verdict_title (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);
  const BdType title_type = { 19, bd_verdict_ink (assessment->verdict), BD_ALIGN_START,
                              .bold = true };
  const BdType detail_type = { 14, .align = BD_ALIGN_START, .emphasis = true };
  BdBox area = bd_box_inset (bd_canvas_area (canvas, 6), 12, 0);
  const double height = bd_gauge_height (assessment);

  area = bd_box_limit_height (area, height + 16 +
                                        bd_text_height (canvas, title_type, title, area.width) +
                                        bd_text_height (canvas, detail_type, detail, area.width));

  const BdBox gauge = bd_box_take_bottom (&area, height);
  bd_text_flow (canvas, &area, fmax (25, area.height * 0.4), title_type, title);
  bd_box_take_top (&area, 3);
  bd_text_flow (canvas, &area, area.height - 3, detail_type, detail);
  return (BdBox){ 0, gauge.y, canvas->width, height };
}

static BdRange
decades_of (const BdScene *scene, const BdAssessment *assessment)
{
  const BdRange axis = scene->axis.high > 0 ? scene->axis : bd_gauge_axis (assessment);

  return (BdRange){ log10 (axis.low), log10 (axis.high) };
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdAssessment *now = scene->assessment;
  const BdAssessment *before = scene->previous != NULL ? scene->previous : now;
  const BdRange from = decades_of (scene, before);
  const BdRange to = decades_of (scene, now);
  BdBox area = scene->captioned
                   ? draw_sentences (canvas, now)
                   : bd_box_limit_height (bd_canvas_area (canvas, 0), bd_gauge_height (now));

  area = bd_box_inset (area, 18, 0);

  const double left = bd_box_take_left (&area, names_width (canvas, scene)).x;
  bd_box_take_top (&area, has_named_rows (now) ? LANE + 4 : 2 * LANE + 1);
  bd_box_take_bottom (&area, TICKS + LEGEND);

  const Gauge gauge = { canvas,
                        scene,
                        now,
                        before,
                        { bd_scene_blend (scene, from.low, to.low),
                          bd_scene_blend (scene, from.high, to.high) },
                        area,
                        bd_verdict_digits (now) };
  const BdRange edges = edges_x (&gauge);

  draw_zones (&gauge);
  draw_boundary (&gauge);
  if (has_named_rows (now))
    draw_named_rows (&gauge, left);
  else
    draw_single_row (&gauge);
  name_zone (&gauge, area.x, edges.low, BD_VERDICT_WAIT, _ ("Wait"));
  name_zone (&gauge, edges.low, edges.high, BD_VERDICT_TEST, _ ("Test first"));
  name_zone (&gauge, edges.high, bd_box_right (area), BD_VERDICT_ACT, _ ("Act"));
  draw_ticks (&gauge);
  draw_legend (&gauge);
}

static char *
describe (const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  g_autofree char *title = bd_verdict_title (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);
  GString *text = g_string_new (NULL);

  if (scene->cost < assessment->n_weighings) {
    g_autofree char *ratio =
        bd_ratio_phrase (assessment->weighings[scene->cost].ratio, bd_verdict_digits (assessment));

    if (has_named_rows (assessment))
      bd_say (text, "%s:", bd_cost_name (assessment->source, scene->cost).text);
    bd_say (text, "%s.", ratio);
  }
  bd_say (text, "r* = %s. %s. %s",
          bd_ratio_finer (assessment->boundary.value, bd_verdict_digits (assessment)).text, title,
          detail);
  return g_string_free (text, FALSE);
}

const BdFigure bd_gauge_figure = { "gauge", N_ ("Gauge"), 740, 110, draw, describe };

/* r against r* on a logarithmic axis, with a row for each consideration. */
#include "figures/case/bd-gauge.h"

#include "figures/case/bd-gauge-private.h"
#include "figures/case/bd-ratio-labels.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

enum {
  FEWEST_LETTERS = 3
};

/* The zones of several tests leave no room for r*, which is the edge of none of them. */
static bool
names_tests (const BdAssessment *assessment)
{
  return bd_assessment_has_choice (assessment) && bd_edges_have_test_zone (assessment->edges);
}

void
bd_gauge_fill_span (const BdGauge *gauge, double from, double to, BdInk ink, double opacity)
{
  cairo_rectangle (gauge->canvas->cr, from, gauge->track.y, to - from, gauge->track.height);
  bd_canvas_ink (gauge->canvas, ink, opacity);
  cairo_fill (gauge->canvas->cr);
}

void
bd_gauge_draw_zones (const BdGauge *gauge)
{
  const BdRange edges = bd_gauge_edges_x (gauge);
  const BdEstimate band = gauge->now->boundary;
  const BdBox track = gauge->track;

  bd_gauge_fill_span (gauge, track.x, edges.low, BD_INK_WAIT_WASH, 1);
  bd_gauge_fill_span (gauge, edges.low, edges.high, BD_INK_TEST_WASH, 1);
  bd_gauge_fill_span (gauge, edges.high, bd_box_right (track), BD_INK_ACT_WASH, 1);
  if (bd_has_interval (band) && !names_tests (gauge->now)) {
    const double from = bd_gauge_x_moving (gauge, gauge->before->boundary.high, band.high);
    const double to = bd_gauge_x_moving (gauge, gauge->before->boundary.low, band.low);

    bd_gauge_fill_span (gauge, to, from, BD_INK_TEXT, 0.13);
    bd_canvas_line (gauge->canvas, from, track.y, to, track.y, BD_INK_TEXT, 2);
  }
  if (gauge->canvas->theme >= BD_THEME_CONTRAST_LIGHT)
    bd_canvas_outline (gauge->canvas, track, 0, BD_INK_LINE, 1);
}

static bool
try_zone_name (const BdGauge *gauge, double from, double to, BdVerdict verdict, const char *name)
{
  static const double shares[][3] = { [BD_VERDICT_WAIT] = { 0, 0.5, 1 },
                                      [BD_VERDICT_TEST] = { 0.5, 1, 0 },
                                      [BD_VERDICT_ACT] = { 1, 0.5, 0 } };
  const BdTextStyle style = { 13, bd_verdict_ink (verdict), BD_ALIGN_START, .bold = true };
  const double slack = to - from - 16 - bd_text_width (gauge->canvas, style, name);
  const double y = bd_gauge_has_name_lane (gauge->now) ? gauge->track.y + BD_GAUGE_LANE / 2 + 1
                                                       : bd_box_middle (gauge->track);

  for (int i = 0; i < 3 && slack >= -8; i++)
    if (bd_text_try (gauge->canvas, from + 8 + slack * (slack < 0 ? 0.5 : shares[verdict][i]), y,
                     style, name))
      return true;
  return false;
}

static void
name_zone (const BdGauge *gauge, double from, double to, BdVerdict verdict)
{
  const char *word = bd_zone_short_label (verdict);

  if (try_zone_name (gauge, from, to, verdict, bd_zone_label (verdict)) ||
      try_zone_name (gauge, from, to, verdict, word))
    return;
  /* Its first letters, since colour must not stand alone. */
  for (glong length = g_utf8_strlen (word, -1) - 2; length >= FEWEST_LETTERS; length--) {
    g_autofree char *start = g_utf8_substring (word, 0, length);
    g_autofree char *cut = g_strconcat (start, "…", NULL);

    if (try_zone_name (gauge, from, to, verdict, cut))
      return;
  }
}

static void
draw_post (const BdGauge *gauge, double x, double ratio, BdInk ink, bool ghost)
{
  const double top = gauge->track.y - (bd_gauge_has_name_lane (gauge->now) ? 4 : BD_GAUGE_LANE - 1);

  if (ratio == 0 || isinf (ratio))
    bd_canvas_arrowhead (gauge->canvas, x + (ratio == 0 ? -10 : 10),
                         gauge->track.y +
                             (ghost ? 0 : fmin (gauge->track.height, BD_GAUGE_SINGLE_ROW) / 2),
                         ratio == 0 ? -9 : 9, ink);
  if (ghost)
    bd_canvas_dashes (gauge->canvas, x, top, x, bd_box_bottom (gauge->track), ink, 1.2);
  else
    bd_canvas_line (gauge->canvas, x, top, x, bd_box_bottom (gauge->track), ink, 2.4);
  bd_text_keep_clear (gauge->canvas,
                      (BdBox){ x, top + 2, 0.1, bd_box_bottom (gauge->track) - top - 2 });
}

double
bd_gauge_marker_y (const BdGauge *gauge)
{
  return gauge->track.y - (bd_gauge_has_name_lane (gauge->now) ? 4 : BD_GAUGE_LANE) -
         BD_GAUGE_LANE / 2;
}

static char *
edge_label (const BdGauge *gauge, bool upper)
{
  const BdTest *test = bd_assessment_pending_test (gauge->now);
  const double edge = upper ? gauge->now->edges.high : gauge->now->edges.low;
  const BdNumeral value = bd_ratio_finer (edge, bd_edge_digits (gauge->now, edge));

  if (names_tests (gauge->now))
    return g_strdup (value.text);
  if (test->harm > 0 || !bd_test_is_binary (test))
    return g_strdup_printf (upper ? _ ("act above %s") : _ ("wait below %s"), value.text);
  return g_strdup_printf (
      _ ("%s if %s"), value.text,
      bd_result_name (test, upper ? bd_test_most_reassuring (test) : bd_test_most_alarming (test))
          .text);
}

static void
draw_test_edges (const BdGauge *gauge)
{
  const BdRange x = bd_gauge_edges_x (gauge);
  const BdTextStyle style = { 13, .emphasis = true };
  g_autofree char *low = edge_label (gauge, false);
  g_autofree char *high = edge_label (gauge, true);
  BdMarker markers[] = { { x.low, style, low }, { x.high, style, high } };

  draw_post (gauge, x.low, gauge->now->edges.low, BD_INK_TEXT, false);
  draw_post (gauge, x.high, gauge->now->edges.high, BD_INK_TEXT, false);
  bd_text_spread (gauge->canvas, bd_gauge_marker_y (gauge), markers, G_N_ELEMENTS (markers));
}

static void
say_boundary (GString *text, const BdAssessment *assessment)
{
  const double boundary = assessment->boundary.value;
  /* Alone, it has the digits of the verdict's sentence. */
  const int digits = bd_edges_have_test_zone (assessment->edges)
                         ? bd_edge_digits (assessment, boundary)
                         : bd_verdict_digits (assessment);
  g_autofree char *label = bd_boundary_label (bd_ratio_finer (boundary, digits));

  bd_say (text, "%s", label);
}

static void
draw_boundary (const BdGauge *gauge)
{
  const BdAssessment *now = gauge->now;
  const BdEstimate boundary = now->boundary;
  const double x = bd_gauge_x_moving (gauge, gauge->before->boundary.value, boundary.value);
  const bool has_ghost = now->n_finished > 0 && !bd_ties (now->pretest_boundary, boundary.value);
  const double ghost_x =
      bd_gauge_x_moving (gauge, gauge->before->pretest_boundary, now->pretest_boundary);
  g_autoptr (GString) label = g_string_new (NULL);

  say_boundary (label, now);
  if (bd_has_interval (boundary) &&
      !g_str_equal (bd_ratio (boundary.low).text, bd_ratio (boundary.high).text))
    bd_say (label, _ ("(%s to %s)"), bd_ratio (boundary.low).text, bd_ratio (boundary.high).text);

  if (bd_edges_have_test_zone (now->edges)) {
    draw_test_edges (gauge);
    if (names_tests (now))
      return;
    draw_post (gauge, x, boundary.value, BD_INK_MUTED, true);
    bd_text_try (gauge->canvas, x, bd_gauge_marker_y (gauge), (BdTextStyle){ 12, BD_INK_MUTED },
                 label->str);
    return;
  }

  g_autofree char *earlier = bd_boundary_label (bd_ratio (now->pretest_boundary));
  g_autofree char *ghost = g_strdup_printf (_ ("%s before testing"), earlier);
  BdMarker markers[] = { { x, { 14, .bold = true, .emphasis = true }, label->str },
                         { ghost_x, { 12, BD_INK_MUTED }, ghost } };
  const bool both_fit = bd_text_width (gauge->canvas, markers[0].style, label->str) +
                            bd_text_width (gauge->canvas, markers[1].style, ghost) <
                        0.9 * gauge->canvas->width;

  draw_post (gauge, x, boundary.value, BD_INK_TEXT, false);
  if (has_ghost)
    draw_post (gauge, ghost_x, now->pretest_boundary, BD_INK_MUTED, true);
  bd_text_spread (gauge->canvas, bd_gauge_marker_y (gauge), markers, has_ghost && both_fit ? 2 : 1);
}

static BdBox
draw_sentences (BdCanvas *canvas, const BdAssessment *assessment)
{
  g_autofree char *title = bd_verdict_title (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);
  const BdTextStyle title_type = { 19, bd_verdict_ink (assessment->verdict), BD_ALIGN_START,
                                   .bold = true };
  const BdTextStyle detail_type = { 14, .align = BD_ALIGN_START, .emphasis = true, .wrap = true };
  BdBox area = bd_box_inset (bd_canvas_area (canvas, 6), 12, 0);
  const double height = bd_gauge_height (assessment);

  area = bd_box_limit_height (area, height + 16 +
                                        bd_text_height (canvas, title_type, title, area.width) +
                                        bd_text_height (canvas, detail_type, detail, area.width));

  const BdBox gauge = bd_box_take_bottom (&area, height);
  bd_text_flow (canvas, &area, fmax (25, area.height * 0.4), title_type, title);
  bd_box_take_top (&area, 3);
  bd_box_take_bottom (&area, 3);

  /* Short of space it says less, since a sentence that is cut off could mislead. */
  g_autofree char *brief = bd_boundary_sentence (assessment);
  const char *sentences = bd_text_fits (canvas, area, detail_type, detail) ? detail : brief;
  if (bd_text_fits (canvas, area, detail_type, sentences))
    bd_text_flow (canvas, &area, area.height, detail_type, sentences);
  return (BdBox){ 0, gauge.y, canvas->width, height };
}

static BdRange
decades_of (const BdScene *scene, const BdAssessment *assessment)
{
  const BdRange axis = scene->axis.high > 0 ? scene->axis : bd_gauge_axis (assessment);

  return (BdRange){ log10 (axis.low), log10 (axis.high) };
}

static void
draw_gauge (BdCanvas *canvas, const BdScene *scene)
{
  const BdAssessment *now = scene->assessment;
  const BdAssessment *before = scene->previous != NULL ? scene->previous : now;
  const BdRange from = decades_of (scene, before);
  const BdRange to = decades_of (scene, now);
  BdBox area = scene->captioned
                   ? draw_sentences (canvas, now)
                   : bd_box_limit_height (bd_canvas_area (canvas, 0), bd_gauge_height (now));

  area = bd_box_inset (area, 18, 0);

  const double left = bd_box_take_left (&area, bd_gauge_names_width (canvas, scene)).x;
  bd_box_take_top (&area, bd_gauge_has_name_lane (now) ? BD_GAUGE_LANE + 4 : 2 * BD_GAUGE_LANE + 1);

  BdBox legend = bd_box_take_bottom (&area, BD_GAUGE_LEGEND);
  bd_box_take_bottom (&area, BD_GAUGE_TICKS);

  const BdGauge gauge = { canvas,
                          scene,
                          now,
                          before,
                          { bd_scene_blend (scene, from.low, to.low),
                            bd_scene_blend (scene, from.high, to.high) },
                          area,
                          bd_verdict_digits (now) };
  const BdRange edges = bd_gauge_edges_x (&gauge);

  bd_gauge_draw_zones (&gauge);
  draw_boundary (&gauge);
  if (names_tests (now))
    bd_gauge_draw_test_zones (&gauge, &legend);
  bd_gauge_draw_rows (&gauge, left, &legend);
  name_zone (&gauge, area.x, edges.low, BD_VERDICT_WAIT);
  if (!names_tests (now))
    name_zone (&gauge, edges.low, edges.high, BD_VERDICT_TEST);
  name_zone (&gauge, edges.high, bd_box_right (area), BD_VERDICT_ACT);
  bd_gauge_draw_axis (&gauge, legend);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  if (scene->assessment->withheld)
    bd_text_notice (canvas, bd_scene_withheld_message (scene));
  else
    draw_gauge (canvas, scene);
}

static char *
describe (const BdScene *scene)
{
  if (scene->assessment->withheld)
    return g_strdup (bd_scene_withheld_message (scene));

  const BdAssessment *assessment = scene->assessment;
  g_autofree char *title = bd_verdict_title (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);
  GString *text = g_string_new (NULL);

  if (scene->cost < assessment->n_weighings) {
    g_autofree char *ratio = bd_weighed_ratio_phrase (&assessment->weighings[scene->cost],
                                                      bd_verdict_digits (assessment));

    if (bd_gauge_has_named_rows (assessment))
      bd_say (text, "%s:", bd_cost_name (assessment->inputs, scene->cost).text);
    bd_say (text, "%s.", ratio);
  }
  say_boundary (text, assessment);
  g_string_append_printf (text, ". %s. %s", title, detail);
  if (names_tests (assessment))
    bd_gauge_say_zones (text, assessment);
  return g_string_free (text, FALSE);
}

static double
needed_height (const BdScene *scene)
{
  return bd_gauge_height (scene->assessment);
}

/* It is always in view, below the others. */
static bool
has_tab (const BdScene *scene)
{
  return false;
}

const BdFigure bd_gauge_figure = { "gauge",
                                   N_ ("Gauge"),
                                   740,
                                   110,
                                   draw,
                                   describe,
                                   bd_scene_withheld_message,
                                   .needed_height = needed_height,
                                   .has_tab = has_tab,
                                   .names = bd_scene_names };

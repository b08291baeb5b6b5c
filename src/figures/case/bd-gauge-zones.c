/* The gauge with a choice of tests: the first step for each stretch of r. A zone that is too narrow
 * for its name gets its first word or a number, and one too narrow for that is hatched. A key
 * explains them. */
#include "figures/case/bd-gauge-private.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define MARGIN 4.0
#define NARROWEST_FOR_MARK 17.0
#define NARROWEST_FOR_CUT_NAME 150.0
#define NARROWEST_KEY 110.0
#define KEY_GAP 16.0
#define HATCH_PITCH 5.0

enum {
  MOST_MARKS = 8,
  LONGEST_WORD = 8, /* in bytes */
  CIRCLED_ONE = 0x2460
};

typedef struct {
  guint room; /* for so many marks */
  guint n_marks;
  guint tests[MOST_MARKS];
  BdName marks[MOST_MARKS];
  guint n_numbers;
  bool has_hatching;
} Key;

static const BdTextStyle name_type = { 13, BD_INK_TEST, .bold = true };
static const BdTextStyle key_type = { 12, BD_INK_MUTED, BD_ALIGN_START };

static const BdZone *
zone_at (const BdAssessment *assessment, guint index)
{
  return &g_array_index (assessment->zones, BdZone, index);
}

/* The zone's part of the lane for names. */
static BdBox
lane_of (const BdGauge *gauge, guint index)
{
  const BdRange now = zone_at (gauge->now, index)->ratio;
  const BdRange before = gauge->before->zones->len == gauge->now->zones->len
                             ? zone_at (gauge->before, index)->ratio
                             : now;
  const BdRange edges = bd_gauge_edges_x (gauge);
  const double from = bd_gauge_x_moving (gauge, before.low, now.low);
  const double to = bd_gauge_x_moving (gauge, before.high, now.high);
  const double left = CLAMP (from, edges.low, edges.high);

  return (BdBox){ left, gauge->track.y, CLAMP (to, left, edges.high) - left, BD_GAUGE_LANE };
}

static void
hatch (BdCanvas *canvas, BdBox box)
{
  const double first = floor ((box.x - box.height) / HATCH_PITCH) * HATCH_PITCH;

  for (int i = 0; first + i * HATCH_PITCH < bd_box_right (box); i++) {
    const double foot = first + i * HATCH_PITCH;
    const double from = fmax (foot, box.x);
    const double to = fmin (foot + box.height, bd_box_right (box));

    if (from < to) {
      cairo_move_to (canvas->cr, from, bd_box_bottom (box) - (from - foot));
      cairo_line_to (canvas->cr, to, bd_box_bottom (box) - (to - foot));
    }
  }
  bd_canvas_stroke (canvas, BD_INK_TEST, 1, false);
}

/* "CT…", unless another test starts with the same word or it is wider than @width. A letter would
 * read as short for Wait, Test or Act. */
static BdName
mark_of (const BdGauge *gauge, guint test, guint place, double width)
{
  const BdCase *inputs = gauge->now->inputs;
  const BdName name = bd_capitalized (bd_test_name (inputs, test).text);
  const gsize length = strcspn (name.text, " ");
  BdName word = { "" };
  BdName number = { "" };

  g_snprintf (word.text, sizeof word.text, "%.*s…", (int) length, name.text);
  g_unichar_to_utf8 (CIRCLED_ONE + place, number.text);
  for (guint i = 0; i < inputs->tests->len; i++)
    if (i != test &&
        strncmp (bd_capitalized (bd_test_name (inputs, i).text).text, name.text, length) == 0)
      return number;
  return length > 1 && length <= LONGEST_WORD &&
                 bd_text_width (gauge->canvas, name_type, word.text) <= width
             ? word
             : number;
}

/* The mark of @test in @key, which it joins if there is room; otherwise NULL. */
static const char *
join_key (const BdGauge *gauge, Key *key, guint test, double width)
{
  for (guint i = 0; i < key->n_marks; i++)
    if (key->tests[i] == test)
      return bd_text_width (gauge->canvas, name_type, key->marks[i].text) <= width
                 ? key->marks[i].text
                 : NULL;
  if (key->n_marks == key->room)
    return NULL;
  key->tests[key->n_marks] = test;
  key->marks[key->n_marks] = mark_of (gauge, test, key->n_numbers, width);
  key->n_numbers += !g_str_has_suffix (key->marks[key->n_marks].text, "…");
  return key->marks[key->n_marks++].text;
}

/* Returns whether there was a way to name it. */
static bool
name_zone (const BdGauge *gauge, BdBox lane, guint test, Key *key)
{
  const BdName names[] = { bd_capitalized (bd_first_test_name (gauge->now->inputs, test).text),
                           bd_capitalized (bd_test_name (gauge->now->inputs, test).text) };
  const BdBox room = { lane.x + MARGIN, lane.y + 2, lane.width - 2 * MARGIN, lane.height - 2 };

  if (lane.width < NARROWEST_FOR_MARK)
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (bd_text_width (gauge->canvas, name_type, names[i].text) * 0.85 <= room.width ||
        (i > 0 && lane.width >= NARROWEST_FOR_CUT_NAME)) {
      bd_text_fit (gauge->canvas, room, name_type, names[i].text);
      return true;
    }

  const BdBox tight = bd_box_inset (room, -2, 0);
  const char *mark = join_key (gauge, key, test, tight.width);
  if (mark != NULL)
    bd_text_fit (gauge->canvas, tight, name_type, mark);
  return mark != NULL;
}

/* Between zone @index and the one below it. */
static void
draw_edge (const BdGauge *gauge, guint index)
{
  const double edge = zone_at (gauge->now, index)->ratio.low;
  const BdBox lane = lane_of (gauge, index);
  const bool has_value = bd_text_try (
      gauge->canvas, lane.x, bd_gauge_marker_y (gauge), (BdTextStyle){ 13, .emphasis = true },
      bd_ratio_finer (edge, bd_edge_digits (gauge->now, edge)).text);

  bd_canvas_line (gauge->canvas, lane.x, lane.y - (has_value ? 4 : 0), lane.x, bd_box_bottom (lane),
                  BD_INK_TEXT, 1.2);
}

static void
draw_key (const BdGauge *gauge, const Key *key, BdBox *legend)
{
  const char *hatched = _ ("too narrow to name");
  BdCanvas *canvas = gauge->canvas;
  const double kept = key->has_hatching ? 20 + bd_text_width (canvas, key_type, hatched) : 0;

  for (guint i = 0; i < key->n_marks; i++) {
    const BdName name =
        bd_capitalized (bd_first_test_name (gauge->now->inputs, key->tests[i]).text);
    const BdTextStyle mark_type = { 12, BD_INK_TEST, BD_ALIGN_START, .bold = true };
    const double lead = bd_text_width (canvas, mark_type, key->marks[i].text) + 6;
    const double share = (legend->width - kept) / (key->n_marks - i) - lead - KEY_GAP;
    const double width = fmin (share, bd_text_width (canvas, key_type, name.text));

    bd_text_fit (canvas, bd_box_take_left (legend, lead), mark_type, key->marks[i].text);
    bd_text_fit (canvas, bd_box_take_left (legend, width), key_type, name.text);
    bd_box_take_left (legend, KEY_GAP);
  }
  if (key->has_hatching) {
    BdBox entry = bd_box_take_left (legend, kept);

    hatch (canvas, bd_box_limit_height (bd_box_take_left (&entry, 14), 12));
    bd_box_take_left (&entry, 6);
    bd_text_fit (canvas, entry, key_type, hatched);
  }
}

void
bd_gauge_draw_test_zones (const BdGauge *gauge, BdBox *legend)
{
  Key key = { (guint) CLAMP (legend->width / NARROWEST_KEY - 1, 0, MOST_MARKS) };
  guint n_drawn = 0;
  bool follows_hatching = false;

  for (guint i = 0; i < gauge->now->zones->len; i++) {
    const BdZone *zone = zone_at (gauge->now, i);
    const BdBox lane = lane_of (gauge, i);

    if (zone->action != BD_VERDICT_TEST)
      continue;
    if (n_drawn++ % 2 == 1)
      bd_gauge_fill_span (gauge, lane.x, bd_box_right (lane), BD_INK_TEST, 0.12);

    const bool named = name_zone (gauge, lane, zone->test, &key);
    if (!named)
      hatch (gauge->canvas, lane);
    if (n_drawn > 1 && (named || !follows_hatching))
      draw_edge (gauge, i);
    follows_hatching = !named;
    key.has_hatching = key.has_hatching || !named;
  }
  draw_key (gauge, &key, legend);
}

void
bd_gauge_say_zones (GString *text, const BdAssessment *assessment)
{
  const int digits = bd_verdict_digits (assessment);

  for (guint i = 0; i < assessment->zones->len; i++) {
    const BdZone *zone = zone_at (assessment, i);
    const BdName step = bd_choice_name (assessment, zone->action, (int) zone->test);
    g_autofree char *stretch = bd_stretch_phrase (zone->ratio, digits);

    bd_say (text, _ ("%s for r %s"), bd_capitalized (step.text).text, stretch);
    g_string_append_c (text, '.');
  }
}

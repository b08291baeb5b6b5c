#include "figures/case/differential/bd-overview-table.h"

#include "figures/case/differential/bd-overview-gauge.h"
#include "text/case/differential/bd-overview-text.h"

#include <glib/gi18n.h>

/* Heights */
#define HEADER 22.0
#define STACKED_ROW 44.0 /* the least that gives a name a line of its own */

#define GUTTER 18.0
#define NARROWEST_NAME 76.0

enum {
  MOST_RESULTS = 8
};

typedef struct {
  BdBox chance;
  BdBox gauge;
  BdBox step;
  BdBox results; /* in place of the last two, until those are shown */
} Columns;

/* How the names and probabilities are set, which is the same in every row. */
typedef struct {
  double size;
  double name_size;
  double numbers_width;
  bool is_stacked;
} Lettering;

static Columns
columns_of (const BdOverviewTable *table, BdBox row)
{
  const double gutter = row.width < 560 ? GUTTER * 0.6 : GUTTER;
  const double share = !table->shows_decision                     ? 0.62
                       : row.width - 2 * BD_OVERVIEW_MARGIN < 560 ? 0.45
                                                                  : 0.39;
  Columns columns;

  row = bd_box_inset (row, BD_OVERVIEW_MARGIN, 0);
  columns.chance = bd_box_take_left (&row, row.width * share);
  bd_box_take_left (&row, gutter);
  columns.results = row;
  columns.step = bd_box_take_right (&row, row.width * 0.4);
  bd_box_take_right (&row, gutter);
  columns.gauge = row;
  return columns;
}

/* Anything above zero leaves a mark. */
static void
draw_bar (BdCanvas *canvas, BdBox box, double probability, BdInk ink, double tint)
{
  box.width = probability > 0 ? fmax (box.width * probability, 1) : 0;
  bd_canvas_bar (canvas, box, ink, tint);
}

/* Takes its space off the right of @line, unless it would need more than @most. */
static void
put_right (BdCanvas *canvas, BdBox *line, double most, BdTextStyle style, const char *text)
{
  const double width = bd_text_width (canvas, style, text) + 1;

  if (width <= most) {
    bd_text_fit (canvas, bd_box_take_right (line, width), style, text);
    bd_box_take_right (line, 5);
  }
}

static BdTextStyle
value_style (double size, BdInk ink)
{
  return (BdTextStyle){ size * 1.15, ink, BD_ALIGN_END, .bold = true };
}

static BdTextStyle
origin_style (double size)
{
  return (BdTextStyle){ fmax (size * 0.82, 10), BD_INK_MUTED, BD_ALIGN_END };
}

static Lettering
lettering_of (const BdOverviewTable *table, BdBox box)
{
  Lettering self = { .size = CLAMP (box.height * 0.42, 11, 16) };
  double name_width = 1;
  double beside = 1; /* the share of its full size at which each name fits beside its numbers */

  for (guint i = 0; i < bd_overview_count_entries (table->overview); i++) {
    const BdOverviewEntry entry = bd_overview_entry (table->overview, i);
    g_autofree char *origin = g_strconcat (entry.from_text.text, " →", NULL);
    const double name =
        bd_text_width (table->canvas, (BdTextStyle){ self.size, .bold = true }, entry.name.text) +
        4;
    double numbers =
        bd_text_width (table->canvas, value_style (self.size, BD_INK_TEXT),
                       table->shows_after ? entry.after_text.text : entry.before_text.text) +
        7;

    if (table->shows_after && entry.has_moved)
      numbers += bd_text_width (table->canvas, origin_style (self.size), origin) + 7;
    name_width = fmax (name_width, name);
    self.numbers_width = fmax (self.numbers_width, numbers);
    beside = fmin (beside, (box.width - numbers) / name);
  }
  self.is_stacked =
      beside < 0.9 && box.height >= STACKED_ROW && box.width - self.numbers_width >= NARROWEST_NAME;
  self.name_size = fmax (self.size * (self.is_stacked ? fmin (box.width / name_width, 1) : beside),
                         BD_SMALLEST_TEXT);
  return self;
}

static void
draw_chance (const BdOverviewTable *table, const Lettering *lettering, guint index, BdBox box)
{
  const BdOverviewEntry entry = bd_overview_entry (table->overview, index);
  const bool is_other = index == table->overview->n_rows;
  const BdInk ink = is_other ? BD_INK_WELL : BD_INK_SICK;
  const double size = lettering->size;
  BdCanvas *canvas = table->canvas;
  BdBox line = bd_box_limit_height (box, lettering->is_stacked ? 46 : 38);
  BdBox name = bd_box_take_top (&line, lettering->is_stacked ? line.height * 0.48 : 0);
  BdBox bars =
      lettering->is_stacked
          ? bd_box_limit_height (
                (BdBox){ line.x, line.y, line.width - lettering->numbers_width, line.height }, 14)
          : bd_box_take_bottom (&line, CLAMP (line.height - size * 1.45, 2, 13));
  const BdBox before = bd_box_take_top (&bars, table->shows_after ? bars.height * 0.3 : 0);
  g_autofree char *origin = g_strconcat (entry.from_text.text, " →", NULL);
  const char *value = table->shows_after ? entry.after_text.text : entry.before_text.text;
  BdTextStyle large = value_style (size, ink);

  large.size = fmin (large.size, line.height / 1.3);
  if (bd_text_width (canvas, large, value) > line.width - NARROWEST_NAME)
    large.size = BD_SMALLEST_TEXT;
  put_right (canvas, &line, line.width, large, value);
  if (table->shows_after && entry.has_moved)
    put_right (canvas, &line, line.width - NARROWEST_NAME, origin_style (size), origin);
  if (!lettering->is_stacked)
    name = line;
  if (name.width >= 24)
    bd_text_fit (canvas, name,
                 (BdTextStyle){ lettering->name_size, is_other ? BD_INK_MUTED : BD_INK_TEXT,
                                BD_ALIGN_START, .bold = !is_other },
                 entry.name.text);

  draw_bar (canvas, before, entry.before, BD_INK_MUTED, 0.55);
  bd_box_take_top (&bars, bars.height > 5 ? 1 : 0);
  bd_canvas_bar (canvas, bars, BD_INK_TEXT, 0.07);
  draw_bar (canvas, bars, table->shows_after ? entry.after : entry.before, ink, 1);
}

/* What cannot wait is the one solid patch of colour in its row, unless it is not robust. */
static void
draw_step (const BdOverviewTable *table, guint index, BdBox box)
{
  const BdAssessment *assessment = table->overview->rows[index].assessment;
  const BdInk ink = assessment->withheld ? BD_INK_MUTED : bd_verdict_ink (assessment->verdict);
  const bool presses =
      assessment->verdict == BD_VERDICT_ACT || assessment->verdict == BD_VERDICT_TEST;
  const bool is_solid = presses && assessment->robustness != BD_ROBUSTNESS_FAILS;
  const BdBox patch = bd_box_limit_height (box, 40);
  const BdBox room = bd_box_inset (patch, fmin (8, patch.width / 25), 0);
  const BdTextStyle style = {
    CLAMP (box.height * 0.5, 11, assessment->verdict == BD_VERDICT_NONE ? 13 : 15),
    is_solid ? BD_INK_PAPER : ink, .bold = assessment->verdict != BD_VERDICT_NONE,
    .emphasis = assessment->verdict == BD_VERDICT_NONE, .wrap = true
  };
  g_autofree char *step = bd_overview_next_step (table->overview, index);

  if (presses)
    bd_canvas_fill (table->canvas, patch, 6, is_solid ? ink : bd_wash_of (ink));
  if (assessment->verdict != BD_VERDICT_NONE && assessment->verdict != BD_VERDICT_WAIT && !is_solid)
    bd_canvas_outline (table->canvas, patch, 6, ink, 1.4);
  /* Short of space it says less, since words that are cut off could mislead. */
  if (!bd_text_fits (table->canvas, room, style, step)) {
    g_free (step);
    step = bd_overview_brief_step (table->overview, index);
  }
  bd_text_fit (table->canvas, room, style, step);
}

static void
draw_results (const BdOverviewTable *table, guint index, BdBox box)
{
  const BdTextStyle style = { CLAMP (box.height * 0.5, 11, 15), .align = BD_ALIGN_START,
                              .wrap = true };
  guint most = MIN (table->overview->inputs->diagnoses[index]->tests->len, MOST_RESULTS);
  bool with_ratios = !table->shows_decision;
  g_autofree char *results = bd_diagnosis_results (table->overview, index, most, with_ratios);

  /* Short of room, the ratios go before any result does. */
  while (most > 0 && !bd_text_fits (table->canvas, box, style, results)) {
    most -= !with_ratios;
    with_ratios = false;
    g_free (results);
    results = bd_diagnosis_results (table->overview, index, most, with_ratios);
  }
  bd_text_fit (table->canvas, box, style, results);
}

static Columns
columns_in_row (const BdOverviewTable *table, BdBox row)
{
  return columns_of (table, bd_box_inset (row, 0, CLAMP (row.height / 6 - 2.5, 0.5, 4)));
}

static void
draw_row (const BdOverviewTable *table, const Lettering *lettering, guint index, BdBox row)
{
  const BdOverview *overview = table->overview;
  const Columns columns = columns_in_row (table, row);
  BdCanvas *canvas = table->canvas;

  if (index < overview->n_rows && table->scene->interactive && table->scene->test == index) {
    bd_canvas_fill (canvas, row, 6, BD_INK_WASH);
    bd_canvas_outline (canvas, row, 6, BD_INK_LINE, 1);
  }
  draw_chance (table, lettering, index, columns.chance);
  if (index == overview->n_rows)
    return;

  bd_canvas_add_region (canvas, row, (int) index);
  if (!table->shows_decision) {
    if (overview->inputs->diagnoses[index]->tests->len > 0)
      draw_results (table, index, columns.results);
    return;
  }
  if (!overview->rows[index].assessment->withheld)
    bd_overview_draw_gauge (canvas, overview->rows[index].assessment, table->decades,
                            columns.gauge);
  draw_step (table, index, columns.step);
}

static bool
any_has_moved (const BdOverview *overview)
{
  for (guint i = 0; i < overview->n_rows; i++)
    if (bd_overview_entry (overview, i).has_moved)
      return true;
  return false;
}

static bool
any_has_tests (const BdOverview *overview)
{
  for (guint i = 0; i < overview->n_rows; i++)
    if (overview->inputs->diagnoses[i]->tests->len > 0)
      return true;
  return false;
}

static void
draw_header (const BdOverviewTable *table, BdBox row)
{
  const BdTextStyle style = { 12, BD_INK_MUTED, BD_ALIGN_START };
  const Columns columns = columns_of (table, row);

  bd_text_fit (table->canvas, columns.chance, style,
               !table->shows_after               ? _ ("Probability before the results")
               : any_has_moved (table->overview) ? _ ("Probability before → after the results")
                                                 : _ ("Probability"));
  if (!table->shows_decision) {
    if (any_has_tests (table->overview))
      bd_text_fit (table->canvas, columns.results, style, _ ("Results"));
    return;
  }
  bd_text_fit (table->canvas, columns.step, (BdTextStyle){ 12, BD_INK_MUTED }, _ ("Next step"));
  if (table->decades.high > table->decades.low)
    bd_overview_draw_key (table->canvas, table->overview, columns.gauge);
}

/* The axis stands beside "something else", which has no gauge, or else below the rows. */
double
bd_overview_table_height (const BdOverview *overview, double pitch, double axis)
{
  return HEADER + overview->n_rows * pitch + fmax (axis, overview->inputs->exclusive ? pitch : 0);
}

void
bd_overview_table_draw (const BdOverviewTable *table, BdBox area)
{
  const BdOverview *overview = table->overview;
  const guint count = bd_overview_count_entries (overview);
  const double axis =
      area.height >= bd_overview_table_height (overview, BD_OVERVIEW_TIGHT_ROW, BD_OVERVIEW_AXIS)
          ? BD_OVERVIEW_AXIS
          : BD_OVERVIEW_TICKS;
  const double pitch =
      fmin (fmin ((area.height - HEADER - axis) / overview->n_rows, BD_OVERVIEW_HIGHEST_ROW),
            (area.height - HEADER) / count);
  const Lettering lettering =
      lettering_of (table, columns_in_row (table, (BdBox){ 0, 0, area.width, pitch }).chance);

  area = bd_box_limit_height (area, bd_overview_table_height (overview, pitch, axis));
  draw_header (table, bd_box_take_top (&area, HEADER));
  for (guint i = 0; i < count; i++)
    draw_row (table, &lettering, i, (BdBox){ area.x, area.y + i * pitch, area.width, pitch });
  bd_box_take_top (&area, overview->n_rows * pitch + 1);
  if (table->shows_decision && table->decades.high > table->decades.low)
    bd_overview_draw_axis (table->canvas, overview, table->decades, columns_of (table, area).gauge);
}

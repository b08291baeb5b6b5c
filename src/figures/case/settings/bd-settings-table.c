#include "figures/case/settings/bd-settings-table.h"

#include "figures/case/bd-ratio-labels.h"
#include "figures/common/bd-plot.h"
#include "text/case/bd-comparison-text.h"

#include <glib/gi18n.h>

#define GUTTER 26.0
#define GAP 14.0
#define HEADER 22.0
#define LEAST_ROW 15.5
#define TWO_LINE_ROW 42.0
#define COUNTED_ROW 54.0
#define COUNT_LINE 13.0
#define TALLEST_ROW 92.0
#define NARROWEST_NAME 120.0
#define SPACING 6.0

/* The columns of the table: a setting's name, and then results `first` to `first + count − 1`. */
typedef struct {
  double row_height;
  double name_width; /* 0 if the name has a line to itself */
  guint first;
  guint count;
  bool small;   /* The numbers above the bars are in the smallest type. */
  bool counted; /* Each bar has its people below it. */
} Table;

static const BdTextStyle count_type = { 10, BD_INK_MUTED, BD_ALIGN_START };

void
bd_settings_draw_badge (const BdSettingsChart *chart, guint index, double x, double y,
                        double radius)
{
  const int setting = chart->comparison.places[index].setting;
  const BdInk ink = index == chart->comparison.own ? BD_INK_TEXT : BD_INK_SICK;

  cairo_arc (chart->canvas->cr, x, y, setting == BD_UNLISTED ? radius - 3 : radius, 0, 2 * G_PI);
  bd_canvas_ink (chart->canvas, ink, 1);
  cairo_fill (chart->canvas->cr);
  if (setting != BD_UNLISTED)
    bd_text_fit (chart->canvas, (BdBox){ x - 9, y - 8, 18, 16 },
                 (BdTextStyle){ setting < 9 ? 11 : 10, BD_INK_PAPER, .bold = true },
                 bd_count (setting + 1).text);
}

/* Takes the space for @text off the side of @line that it is aligned to, if all of it fits. */
static bool
put (BdCanvas *canvas, BdBox *line, BdTextStyle style, const char *text)
{
  const double width = bd_text_width (canvas, style, text);

  if (width > line->width)
    return false;
  bd_text_fit (canvas, *line, style, text);
  (style.align == BD_ALIGN_END ? bd_box_take_right
                               : bd_box_take_left) (line, fmin (width + SPACING, line->width));
  return true;
}

static BdBox
column_of (const Table *table, BdBox row, guint column)
{
  bd_box_take_left (&row, GUTTER + table->name_width);

  const double pitch = (row.width - 6 + GAP) / table->count;
  return (BdBox){ row.x + column * pitch, row.y, pitch - GAP, row.height };
}

static BdTextStyle
risk_type (const Table *table)
{
  return (BdTextStyle){ table->small ? 10 : 14, BD_INK_SICK, BD_ALIGN_START, .bold = true };
}

static BdTextStyle
verdict_type (const Table *table, BdVerdict verdict)
{
  return (BdTextStyle){ table->small ? 10 : 12, bd_verdict_ink (verdict), BD_ALIGN_END,
                        .bold = true };
}

static BdTextStyle
boundary_type (const Table *table)
{
  return (BdTextStyle){ table->small ? 10 : 12, BD_INK_TEXT, BD_ALIGN_END, .emphasis = true };
}

/* By how much the longest line of numbers is too wide for its column of @box. */
static double
shortfall (const BdSettingsChart *chart, const Table *table, BdBox box)
{
  BdCanvas *canvas = chart->canvas;
  double widest = 0;

  for (guint i = 0; i < chart->comparison.n_places; i++)
    for (guint which = table->first; which < table->first + table->count; which++) {
      const BdPlace *place = &chart->comparison.places[i];
      const BdOutlook outlook = place->after[which];
      const char *verdict = bd_place_verdict (place, which);
      g_autofree char *boundary = bd_boundary_label (bd_ratio (outlook.boundary));
      double width =
          bd_text_width (canvas, risk_type (table), bd_percent (outlook.probability).text) +
          SPACING + bd_text_width (canvas, boundary_type (table), boundary);

      if (verdict != NULL)
        width +=
            SPACING + bd_text_width (canvas, verdict_type (table, place->verdicts[which]), verdict);
      widest = fmax (widest, width);
    }
  return ceil (widest) - column_of (table, box, 0).width;
}

/* Of those with this result, the share who have the condition, as a number and as a bar. */
static void
draw_outlook (const BdSettingsChart *chart, const Table *table, const BdPlace *place, guint which,
              BdBox cell)
{
  BdCanvas *canvas = chart->canvas;
  const BdOutlook outlook = place->after[which];
  const char *verdict = bd_place_verdict (place, which);
  const bool roomy = table->name_width == 0;
  const BdBox below = bd_box_take_bottom (&cell, table->counted ? COUNT_LINE : 0);
  const BdBox bar = bd_box_take_bottom (&cell, roomy ? cell.height * 0.7 - 12.5 : 2);
  g_autofree char *boundary = bd_boundary_label (bd_ratio (outlook.boundary));
  g_autofree char *fraction =
      table->counted ? bd_place_fraction (&chart->comparison, place, which) : NULL;

  put (canvas, &cell, risk_type (table), bd_percent (outlook.probability).text);
  if (isnan (outlook.probability))
    return;
  if (verdict != NULL)
    put (canvas, &cell, verdict_type (table, place->verdicts[which]), verdict);
  put (canvas, &cell, boundary_type (table), boundary);
  if (fraction != NULL)
    bd_text_fit (canvas, below, count_type, fraction);
  bd_canvas_bar (canvas, bar, BD_INK_WELL, 0.3);
  bd_canvas_fill (canvas, (BdBox){ bar.x, bar.y, bar.width * outlook.probability, bar.height }, 0,
                  BD_INK_SICK);
}

static void
draw_row (const BdSettingsChart *chart, const Table *table, guint index, BdBox row)
{
  BdCanvas *canvas = chart->canvas;
  const BdPlace *place = &chart->comparison.places[index];
  const bool roomy = table->name_width == 0;
  const BdNumeral prevalence = bd_percent_given (place->prevalence);
  g_autofree char *worded = g_strdup_printf (_ ("prevalence %s"), prevalence.text);

  if (index == chart->comparison.own)
    bd_canvas_fill (canvas, row, roomy ? 8 : 4, BD_INK_WASH);

  const double counts = table->counted ? COUNT_LINE : 0;
  const double height = roomy ? (row.height - counts) * 0.45 + 21 : LEAST_ROW;
  row = bd_box_limit_height (row, height + counts);

  BdBox line = roomy ? bd_box_take_top (&row, fmax (17, height * 0.38)) : row;
  bd_settings_draw_badge (chart, index, line.x + GUTTER / 2, bd_box_middle (line),
                          roomy ? BD_SETTINGS_BADGE : BD_SETTINGS_BADGE - 1);
  bd_box_take_left (&line, GUTTER);
  line.width = roomy ? line.width - 6 : table->name_width - GAP;

  BdBox right_half = line;
  bd_box_take_left (&right_half, line.width / 2);
  const BdTextStyle quiet = { roomy ? 12 : 10, BD_INK_MUTED, BD_ALIGN_END };
  if (!roomy || !put (canvas, &right_half, quiet, worded))
    put (canvas, &right_half, quiet, prevalence.text);
  line.width = bd_box_right (right_half) - line.x;
  bd_text_fit (canvas, line,
               (BdTextStyle){ roomy ? 13 : 11, BD_INK_TEXT, BD_ALIGN_START, .bold = roomy },
               bd_place_name (chart->inputs, place).text);
  for (guint i = 0; i < table->count; i++)
    draw_outlook (chart, table, place, table->first + i, column_of (table, row, i));
}

/* All or none: counts under only some bars would look like missing data. */
static bool
counts_fit (const BdSettingsChart *chart, const Table *table, double width)
{
  const BdComparison *comparison = &chart->comparison;
  double widest = 0;

  for (guint i = 0; i < comparison->n_places; i++)
    for (guint which = table->first; which < table->first + table->count; which++) {
      g_autofree char *fraction = bd_place_fraction (comparison, &comparison->places[i], which);

      if (fraction != NULL)
        widest = fmax (widest, bd_text_width (chart->canvas, count_type, fraction));
    }
  return widest > 0 && widest <= width;
}

/* Makes room for every number, by smaller type or narrower names. Returns whether there is. */
static bool
squeeze (const BdSettingsChart *chart, Table *table, BdBox box)
{
  const bool roomy = table->row_height >= TWO_LINE_ROW;

  table->name_width = roomy ? 0 : fmin (box.width * 0.42, 200);
  table->small = !roomy;
  if (shortfall (chart, table, box) > 0)
    table->small = true;
  if (!roomy)
    table->name_width =
        fmax (fmin (table->name_width, NARROWEST_NAME),
              table->name_width - table->count * fmax (0, shortfall (chart, table, box) + 0.5));
  return shortfall (chart, table, box) <= 0 &&
         column_of (table, box, 0).width >= (roomy ? 104 : 80);
}

static Table
plan_table (const BdSettingsChart *chart, BdBox box, bool may_count)
{
  const BdComparison *comparison = &chart->comparison;
  Table table = { CLAMP ((box.height - HEADER) / comparison->n_places, LEAST_ROW, TALLEST_ROW),
                  .count = comparison->n_results };

  if (!squeeze (chart, &table, box)) {
    table.first = comparison->observed;
    table.count = 1;
    squeeze (chart, &table, box);
  }
  table.counted = may_count && table.row_height >= COUNTED_ROW &&
                  counts_fit (chart, &table, column_of (&table, box, 0).width);
  return table;
}

bool
bd_settings_draw_table (const BdSettingsChart *chart, BdBox box, bool may_count)
{
  const BdComparison *comparison = &chart->comparison;
  const Table table = plan_table (chart, box, may_count);
  const BdBox header = bd_box_take_top (&box, HEADER);
  const guint room = (guint) fmax (box.height / table.row_height + 1e-6, 2);
  const guint shown = comparison->n_places <= room ? comparison->n_places : room - 1;
  const guint hidden = comparison->n_places - shown;

  if (table.name_width > 0)
    bd_text_fit (chart->canvas,
                 (BdBox){ header.x, header.y, GUTTER + table.name_width - GAP, HEADER },
                 (BdTextStyle){ 11, BD_INK_MUTED, BD_ALIGN_END }, _ ("Prevalence"));
  for (guint i = 0; i < table.count; i++) {
    BdBox key = column_of (&table, header, i);

    key.width += 6;
    bd_plot_key (chart->canvas, &key, BD_INK_SICK, table.first + i > 0,
                 bd_comparison_result_name (comparison, table.first + i).text);
  }
  /* The case's own row is never among those left out. */
  for (guint i = 0; i < shown; i++)
    draw_row (chart, &table, i + 1 == shown ? MAX (i, comparison->own) : i,
              bd_box_take_top (&box, table.row_height));
  bd_box_take_left (&box, GUTTER);
  if (hidden > 0) {
    g_autofree char *more =
        g_strdup_printf (ngettext ("and %u more", "and %u more", hidden), hidden);

    put (chart->canvas, &box, (BdTextStyle){ 10, BD_INK_MUTED, BD_ALIGN_START }, more);
  } else if (chart->inputs->settings->len == 0 && chart->scene->interactive) {
    bd_box_take_top (&box, 10);
    bd_text_flow (chart->canvas, &box, box.height,
                  (BdTextStyle){ 13, BD_INK_MUTED, BD_ALIGN_START },
                  _ ("The same result means less where the condition is rare. Choose Edit Settings "
                     "to compare this setting with others."));
  }
  return table.counted;
}

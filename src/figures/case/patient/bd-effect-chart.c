#include "figures/case/patient/bd-effect-chart.h"

#define GAP 10.0
#define TIGHT_ROW 15.0

/* In multiples of the text's size. */
#define HEADING 2.0
#define FOOTNOTE 1.4
#define ROOMY_ROW 2.6
#define COLUMN 6.5

typedef struct {
  const BdEffectTable *table;
  double size; /* of the text, where the rows have room for it */
  double row_height;
  double longest;     /* the largest difference, which fills a bar */
  double label_width; /* of the widest label beside a bar */
  guint lines[2];     /* of each group */
} Chart;

typedef struct {
  BdBox name;
  BdBox waiting;
  BdBox acting;
  BdBox change;
} Cells;

static double
frame_height (const BdEffectTable *table, double size)
{
  return GAP + size * (2 * HEADING + (table->waiting != NULL ? HEADING : 0) +
                       (table->footnote != NULL ? FOOTNOTE : 0));
}

double
bd_effect_chart_height (const BdEffectTable *table, double size)
{
  return frame_height (table, size) +
         size * ROOMY_ROW * (table->groups[BD_BENEFIT].n_rows + table->groups[BD_HARM].n_rows);
}

static double
row_text_size (const Chart *chart)
{
  return CLAMP (floor (chart->row_height / 1.4), BD_SMALLEST_TEXT, chart->size);
}

/* The longer list gives way first, so that benefits never crowd out the harms. */
static Chart
plan_chart (BdCanvas *canvas, const BdEffectTable *table, double height, double size)
{
  Chart chart = { table, size, .longest = 1,
                  .lines = { table->groups[BD_BENEFIT].n_rows, table->groups[BD_HARM].n_rows } };
  const double room = height - frame_height (table, size);

  while (TIGHT_ROW * (chart.lines[BD_BENEFIT] + chart.lines[BD_HARM]) > room &&
         MAX (chart.lines[BD_BENEFIT], chart.lines[BD_HARM]) > 2)
    chart.lines[chart.lines[BD_HARM] > chart.lines[BD_BENEFIT] ? BD_HARM : BD_BENEFIT]--;
  chart.row_height =
      fmin (size * ROOMY_ROW, room / (chart.lines[BD_BENEFIT] + chart.lines[BD_HARM]));

  const BdTextStyle label = { row_text_size (&chart), .bold = true };
  for (BdEffectSide side = BD_BENEFIT; side <= BD_HARM; side++)
    for (guint i = 0; i < table->groups[side].n_rows; i++) {
      const BdEffectRow *row = &table->groups[side].rows[i];

      chart.longest = fmax (chart.longest, row->people.changed);
      chart.label_width = fmax (chart.label_width, bd_text_width (canvas, label, row->change.text));
    }
  return chart;
}

static Cells
split (const Chart *chart, BdBox row)
{
  const bool has_counts = chart->table->waiting != NULL;
  const double column = has_counts ? fmin (COLUMN * chart->size, 0.14 * row.width) : 0;
  Cells cells;

  row = bd_box_inset (row, GAP, 0);
  cells.name = bd_box_take_left (&row, (has_counts ? 0.36 : 0.42) * row.width);
  cells.waiting = bd_box_take_left (&row, column);
  cells.acting = bd_box_take_left (&row, column);
  bd_box_take_left (&row, GAP);
  cells.change = row;
  return cells;
}

static void
draw_row (BdCanvas *canvas, const Chart *chart, BdBox box, const BdEffectRow *row, BdInk ink)
{
  Cells cells = split (chart, box);
  const double size = row_text_size (chart);
  const BdTextStyle count = { size, isnan (row->people.waiting) ? BD_INK_MUTED : BD_INK_TEXT };
  const double length = fmax (0, cells.change.width - GAP - chart->label_width) *
                        row->people.changed / chart->longest;

  /* A name on two lines keeps clear of its neighbours. */
  bd_text_fit (canvas, bd_box_inset (cells.name, 0, box.height > 30 ? 2 : 0),
               (BdTextStyle){ size, .align = BD_ALIGN_START, .wrap = true }, row->outcome.text);
  if (chart->table->waiting != NULL) {
    bd_text_fit (canvas, cells.waiting, count, row->waiting.text);
    bd_text_fit (canvas, cells.acting, count, row->acting.text);
  }
  bd_canvas_fill (canvas,
                  bd_box_limit_height (bd_box_take_left (&cells.change, length), 0.5 * box.height),
                  0, ink);
  bd_box_take_left (&cells.change, 7);
  bd_text_fit (canvas, cells.change, (BdTextStyle){ size, ink, BD_ALIGN_START, .bold = true },
               row->change.text);
}

static void
draw_group (BdCanvas *canvas, const Chart *chart, BdBox *box, BdEffectSide side)
{
  const BdEffectGroup *group = &chart->table->groups[side];
  const BdInk ink = side == BD_BENEFIT ? BD_INK_ACT : BD_INK_MUTED;
  const BdTextStyle heading = { chart->size, ink, BD_ALIGN_START, .bold = true };
  const guint lines = chart->lines[side];
  const guint shown = lines < group->n_rows ? lines - 1 : lines;
  BdBox band = bd_box_take_top (box, HEADING * chart->size);

  bd_canvas_fill (canvas, band, 6, bd_wash_of (ink));
  band = bd_box_inset (band, GAP, 0);
  bd_text_fit (canvas,
               bd_box_take_left (&band, bd_text_width (canvas, heading, group->heading) + GAP),
               heading, group->heading);
  bd_text_fit (canvas, band,
               (BdTextStyle){ chart->size - 1, BD_INK_TEXT, BD_ALIGN_END, .wrap = true },
               group->reach);
  for (guint i = 0; i < shown; i++) {
    if (i > 0)
      bd_canvas_hairline (canvas, box->x + GAP, box->y, box->width - 2 * GAP);
    draw_row (canvas, chart, bd_box_take_top (box, chart->row_height), &group->rows[i], ink);
  }
  if (shown < lines)
    bd_text_fit (canvas, split (chart, bd_box_take_top (box, chart->row_height)).name,
                 (BdTextStyle){ chart->size - 3, BD_INK_MUTED, BD_ALIGN_START },
                 bd_more_phrase (chart->table->language, group->n_rows - shown).text);
}

void
bd_effect_chart_draw (BdCanvas *canvas, BdBox box, const BdEffectTable *table, double size)
{
  const Chart chart = plan_chart (canvas, table, box.height, size);

  if (table->waiting != NULL) {
    const Cells cells = split (&chart, bd_box_take_top (&box, HEADING * size));
    const BdTextStyle style = { size - 2, BD_INK_MUTED, .wrap = true };

    bd_text_fit (canvas, bd_box_inset (cells.waiting, 2, 0), style, table->waiting);
    bd_text_fit (canvas, bd_box_inset (cells.acting, 2, 0), style, table->acting);
  }
  draw_group (canvas, &chart, &box, BD_BENEFIT);
  bd_box_take_top (&box, GAP);
  draw_group (canvas, &chart, &box, BD_HARM);
  if (table->footnote != NULL)
    bd_text_fit (canvas, bd_box_inset (bd_box_take_top (&box, FOOTNOTE * size), GAP, 0),
                 (BdTextStyle){ size - 3, BD_INK_MUTED, BD_ALIGN_START }, table->footnote);
}

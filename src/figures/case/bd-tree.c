/* Natural frequencies beside their cross table, after Tiemens et al. (2020), figures 2 and 3. */
#include "figures/case/bd-flowchart.h"
#include "figures/case/bd-level-tree.h"
#include "text/case/bd-people-text.h"
#include "text/common/bd-names.h"
#include "text/common/bd-sums.h"

#include <glib/gi18n.h>

#define NARROWEST_CHART 395.0
#define GUTTER 18.0

static const BdCells rows[] = { BD_CELLS_POSITIVE, BD_CELLS_NEGATIVE, BD_CELLS_ALL };
static const BdCells columns[] = { BD_CELLS_SICK, BD_CELLS_WELL, BD_CELLS_ALL };
static const BdTextStyle heading = { 12, BD_INK_MUTED, BD_ALIGN_END };

static const char *
row_name (int row)
{
  return row == 0 ? _ ("Positive") : row == 1 ? _ ("Negative") : _ ("Total");
}

static double
row_names_width (BdCanvas *canvas)
{
  double width = 0;

  for (int row = 0; row < 3; row++)
    width = fmax (width, bd_text_width (canvas, heading, row_name (row)));
  return width + 7;
}

static double
narrowest_table (BdCanvas *canvas, const BdFrequencies *frequencies)
{
  const double count = bd_text_width (canvas, (BdTextStyle){ 12, .bold = true },
                                      bd_count (frequencies->population).text);

  return row_names_width (canvas) + 3 * fmax (54, count + 12);
}

static void
draw_cell (BdCanvas *canvas, BdBox box, const BdScene *scene, BdCells cells, bool is_total)
{
  const BdStep *step = bd_scene_step (scene);
  const BdCells shown = bd_cells_with_result (bd_shown_result (step));
  const bool answers = (cells & ~shown) == 0;
  const BdInk ink = bd_cells_ink (cells);

  if (!is_total && answers)
    bd_canvas_fill (canvas, box, 7, bd_wash_of (ink));
  if (!is_total)
    bd_canvas_outline (canvas, box, 7, ink, answers ? 2 : 1);
  bd_cells_mark (canvas, box, scene, cells);
  bd_text_fit (
      canvas, bd_box_inset (box, 3, 1),
      (BdTextStyle){ 16, is_total && !answers ? BD_INK_MUTED : ink, .bold = answers, .wrap = true },
      bd_people_count (&step->frequencies, cells).text);
}

/* Takes its lines off the bottom of @box, and draws them if they are @visible. */
static void
draw_predictive_value (BdCanvas *canvas, BdBox *box, const BdStep *step, int result, bool visible)
{
  const BdFrequencies *frequencies = &step->frequencies;
  const BdCells whole = bd_cells_with_result (result);
  const BdCells part = result == BD_POSITIVE ? BD_CELLS_TP : BD_CELLS_TN;
  const double right = bd_counts_sum (frequencies->people, part);
  const double all = bd_counts_sum (frequencies->people, whole);
  const BdNumeral counted = bd_people_percent (frequencies, part, whole);
  const BdEstimate exact = step->predictive[result];
  const BdNumeral written = bd_percent_hedged (exact);
  const bool shown = result == bd_shown_result (step);
  const bool divides = all > 0 && *counted.text != '\0' && !bd_overstates_certainty (exact) &&
                       !bd_numeral_is_bound (written) && !bd_numeral_is_bound (counted);
  const char *name = result == BD_POSITIVE ? _ ("PPV") : _ ("NPV");
  g_autofree char *text =
      divides ? g_strdup_printf ("%s  %s\u00a0/\u00a0%s %s %s", name, bd_count (right).text,
                                 bd_count (all).text, bd_sign_for (100 * right / all, counted),
                                 counted.text)
              : g_strdup_printf ("%s %s", name, written.text);

  if (divides && !bd_people_agree (frequencies, part, whole, exact.value, written)) {
    const BdTextStyle style = { 10, BD_INK_MUTED, .wrap = true };
    g_autofree char *note = bd_people_unrounded (written);
    const BdBox below = bd_box_take_bottom (box, bd_text_height (canvas, style, note, box->width));

    if (visible)
      bd_text_fit (canvas, below, style, note);
  }

  const BdBox line = bd_box_take_bottom (box, 21);
  if (visible)
    bd_text_fit (canvas, line,
                 (BdTextStyle){ 13, shown ? BD_INK_TEXT : BD_INK_MUTED, .bold = shown }, text);
}

static void
draw_table (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  const char *column_names[] = { _ ("With it"), _ ("Without"), _ ("Total") };
  BdBox rest = bd_box_limit_height (box, 236);

  draw_predictive_value (canvas, &rest, bd_scene_step (scene), BD_NEGATIVE,
                         scene->hiding == BD_HIDE_NOTHING);
  draw_predictive_value (canvas, &rest, bd_scene_step (scene), BD_POSITIVE,
                         scene->hiding == BD_HIDE_NOTHING);

  const BdBox names = bd_box_take_left (&rest, row_names_width (canvas));
  const BdBox head = bd_box_take_top (&rest, 28);
  const double width = rest.width / 3;
  const double height = (rest.height - 6) / 3;

  for (int i = 0; i < 3; i++) {
    bd_text_fit (
        canvas, (BdBox){ head.x + i * width + 1, head.y, width - 2, head.height - 1 },
        (BdTextStyle){ 12, i < 2 ? bd_cells_ink (columns[i]) : BD_INK_MUTED, .wrap = true },
        column_names[i]);
    bd_text_fit (canvas, (BdBox){ names.x, rest.y + i * height, names.width - 6, height }, heading,
                 row_name (i));
    for (int column = 0; column < 3; column++)
      draw_cell (
          canvas,
          bd_box_inset ((BdBox){ rest.x + column * width, rest.y + i * height, width, height }, 2.5,
                        2.5),
          scene, rows[i] & columns[column], i == 2 || column == 2);
  }
}

/* Joins the two boxes that make up the fraction, at their @centres. */
static void
draw_bracket (BdCanvas *canvas, BdBox strip, BdRange centres)
{
  const double x[] = { centres.low, centres.high };
  const double level = bd_box_middle (strip) + 2;
  const double weight = 1.4;
  const double centre = (x[0] + x[1]) / 2;
  for (int i = 0; i < 2; i++)
    bd_canvas_line (canvas, x[i], strip.y + 2, x[i], level, BD_INK_TEXT, weight);
  bd_canvas_line (canvas, x[0], level, x[1], level, BD_INK_TEXT, weight);
  bd_canvas_line (canvas, centre, level + weight / 2, centre, bd_box_bottom (strip), BD_INK_TEXT,
                  weight);
}

static char *
untested_sentence (const BdScene *scene)
{
  const BdFrequencies frequencies = bd_scene_frequencies (scene);

  return bd_people_share (scene->assessment->inputs, &frequencies);
}

/* Takes the table's space off the right of @area. It has no width if the chart needs it all. */
static BdBox
take_table (BdBox *area, const BdScene *scene, double least_chart, double least_table)
{
  if (scene->without_table ||
      area->width < fmax (NARROWEST_CHART, least_chart) + GUTTER + least_table)
    return (BdBox){ 0 };

  const BdBox table = bd_box_take_right (area, fmax (least_table, fmin (area->width * 0.31, 270)));
  bd_box_take_right (area, GUTTER);
  return table;
}

/* A hidden table keeps its space, so that the tree stays put while it is revealed. */
static bool
shows_table (const BdScene *scene, BdBox table)
{
  return table.width > 0 && scene->hiding < BD_HIDE_RESULTS && scene->blank_boxes == 0;
}

static double
centre_of (const BdCanvas *canvas, BdCells cells)
{
  const BdRegion *region = bd_drawing_find (canvas->drawing, (int) cells);

  return region != NULL ? (bd_box_centre (region->box) - canvas->left) / canvas->scale : NAN;
}

/* Each draws the chart and its table in @area, which it narrows to the chart's, and returns the
 * centres of the boxes that make up the fraction; NAN if there are none. */
static BdRange
draw_outcomes (BdCanvas *canvas, BdBox *area, const BdScene *scene)
{
  const BdStep *step = bd_scene_step (scene);
  const BdCells shown = step != NULL ? bd_cells_with_result (bd_shown_result (step)) : BD_CELLS_ALL;
  const BdBox table =
      step != NULL ? take_table (area, scene, 0, narrowest_table (canvas, &step->frequencies))
                   : (BdBox){ 0 };

  bd_flowchart_draw (canvas, bd_box_inset (*area, fmax (0, area->width - 720) / 2, 0), scene,
                     BD_FLOWCHART_PEOPLE);
  if (shows_table (scene, table))
    draw_table (canvas, table, scene);
  return (BdRange){ centre_of (canvas, shown & BD_CELLS_SICK),
                    centre_of (canvas, shown & BD_CELLS_WELL) };
}

static BdRange
draw_levels (BdCanvas *canvas, BdBox *area, const BdScene *scene)
{
  const BdLevelSplit split = bd_scene_levels (scene);

  /* Where three boxes a side would lose digits, the table stands alone. */
  if (area->width < bd_level_tree_narrowest (canvas, &split)) {
    bd_level_table_draw (canvas, *area, scene, &split);
    return (BdRange){ NAN, NAN };
  }

  const BdBox table = take_table (area, scene, bd_level_tree_narrowest (canvas, &split),
                                  bd_level_table_narrowest (canvas, &split));

  if (shows_table (scene, table))
    bd_level_table_draw (canvas, table, scene, &split);
  return bd_level_tree_draw (canvas, *area, scene, &split);
}

static char *
fraction_sentence (const BdScene *scene, bool with_answer)
{
  if (bd_scene_step (scene) == NULL)
    return untested_sentence (scene);

  const BdStep step = bd_scene_worked_step (scene);
  return bd_people_staged (
      scene->assessment, bd_scene_step (scene),
      bd_people_fraction (scene->assessment->inputs, &step, bd_shown_result (&step), with_answer));
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdStep *step = bd_scene_step (scene);
  const BdTextStyle sentence_type = { 16, .emphasis = true, .wrap = true };

  if (bd_flowchart_stand_in (canvas, scene))
    return;

  BdBox area = bd_box_limit_height (bd_box_inset (bd_canvas_area (canvas, 5), 7, 0),
                                    step != NULL ? 420 : 250);
  g_autofree char *sentence = fraction_sentence (scene, scene->hiding < BD_HIDE_ANSWER);
  /* Slightly smaller type reads better than one word on a second line. */
  const bool one_line =
      strchr (sentence, '\n') == NULL &&
      bd_text_width (canvas, (BdTextStyle){ 14, .emphasis = true }, sentence) < area.width;
  BdBox footer = bd_box_take_bottom (&area, one_line ? 26 : 42);
  const BdBox bracket = bd_box_take_bottom (&area, 14);

  bd_flowchart_note_overlap (canvas, &area, scene);

  const BdRange centres =
      (bd_step_has_level_counts (step) ? draw_levels : draw_outcomes) (canvas, &area, scene);
  if (scene->hiding > BD_HIDE_ANSWER || scene->blank_boxes != 0)
    return;
  if (step != NULL && !isnan (centres.low))
    draw_bracket (canvas, bracket, centres);
  footer.width =
      CLAMP (bd_text_width (canvas, sentence_type, sentence) + 2, area.width, footer.width);
  bd_text_fit (canvas, footer, sentence_type, sentence);
}

/* Tells only what can be seen. */
static char *
describe_unfinished (const BdScene *scene)
{
  static const BdCells boxes[] = { BD_CELLS_ALL, BD_CELLS_SICK, BD_CELLS_WELL, BD_CELLS_TP,
                                   BD_CELLS_FN,  BD_CELLS_FP,   BD_CELLS_TN };
  const BdStep *step = bd_scene_step (scene);
  const BdCase *inputs = scene->assessment->inputs;
  const BdFrequencies frequencies = bd_scene_frequencies (scene);
  const gsize drawn = scene->hiding == BD_HIDE_CONDITION                 ? 1
                      : scene->hiding == BD_HIDE_RESULTS || step == NULL ? 3
                                                                         : G_N_ELEMENTS (boxes);
  GString *text = g_string_new (NULL);
  gulong blanks = 0;

  for (gsize i = 0; i < drawn; i++) {
    const bool by_result = scene->toggled && step != NULL && (i == 1 || i == 2);
    const BdCells cells =
        by_result ? bd_cells_with_result (i == 1 ? BD_POSITIVE : BD_NEGATIVE) : boxes[i];
    g_autofree char *sentence = bd_people_explain (inputs, &frequencies, cells);

    if (scene->blank_boxes & bd_box_bit (cells))
      blanks++;
    else
      bd_say (text, "%s", sentence);
  }
  if (blanks > 0)
    bd_say (text, ngettext ("%lu box is still empty.", "%lu boxes are still empty.", blanks),
            blanks);
  else if (scene->hiding == BD_HIDE_ANSWER) {
    g_autofree char *fraction = fraction_sentence (scene, false);

    bd_say (text, "%s.", fraction);
  }
  return g_string_free (text, FALSE);
}

static char *
describe (const BdScene *scene)
{
  const BdStep *step = bd_scene_step (scene);

  if (bd_step_has_level_counts (step)) {
    const BdLevelSplit split = bd_scene_levels (scene);

    return bd_people_staged (scene->assessment, step,
                             bd_people_describe_levels (scene->assessment->inputs, &split));
  }
  if ((scene->hiding != BD_HIDE_NOTHING || scene->blank_boxes != 0) &&
      bd_scene_counts_people (scene))
    return describe_unfinished (scene);

  if (step == NULL)
    return untested_sentence (scene);
  return bd_test_is_binary (step->test)
             ? bd_people_staged (scene->assessment, step,
                                 bd_people_describe (scene->assessment->inputs, step))
             : bd_nomogram_figure.describe (scene);
}

static bool
can_flip (const BdScene *scene)
{
  return bd_scene_step (scene) != NULL && bd_test_is_binary (bd_scene_step (scene)->test);
}

static const BdFigureTool flip = { "flip", N_ ("Flip"), N_ ("Split by Test Result First"),
                                   can_flip };

static double
population (const BdScene *scene)
{
  return bd_scene_counts_people (scene) ? bd_scene_frequencies (scene).population : NAN;
}

const BdFigure bd_tree_figure = { "tree",
                                  N_ ("Tree"),
                                  740,
                                  330,
                                  draw,
                                  describe,
                                  .population = population,
                                  .toggle = &flip,
                                  .names = bd_scene_names };

static void
draw_lone_table (BdCanvas *canvas, const BdScene *scene)
{
  const BdBox area = bd_canvas_area (canvas, 2);

  draw_table (canvas, bd_box_inset (area, fmax (0, area.width - 340) / 2, 0), scene);
}

const BdFigure bd_table_figure = {
  "table", N_ ("Cross table"), 340, 210, draw_lone_table, describe
};

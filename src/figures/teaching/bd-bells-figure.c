#include "figures/teaching/bd-bells-figure.h"

#include "figures/case/bd-case-figures.h"
#include "figures/teaching/bd-bells-plots.h"
#include "text/case/bd-people-text.h"
#include "text/teaching/bd-bells-text.h"

#include <glib/gi18n.h>

#define TREE_HEIGHT 250.0
#define LEAST_HEIGHT_WITH_TREE 500.0
#define LOWEST_CURVES 130.0
#define WIDEST 1000.0

static BdAssessment *
assess (BdBells bells)
{
  g_autoptr (BdCase) inputs = bd_bells_case (bells);

  return bd_assess (inputs, NULL);
}

/* The four outcomes in the order of the tree, with their counts unless @people is NULL. */
static void
draw_key (BdCanvas *canvas, BdBox row, const BdFrequencies *people)
{
  static const struct {
    BdCells cell;
    const char *name;
  } keys[] = {
    { BD_CELLS_TP, N_ ("Found") },
    { BD_CELLS_FN, N_ ("Missed") },
    { BD_CELLS_FP, N_ ("False alarms") },
    { BD_CELLS_TN, N_ ("Cleared") },
  };

  const double side = people != NULL ? fmin (26, row.width / 22) : 14;
  const BdTextStyle style = { 13, BD_INK_TEXT, BD_ALIGN_START };

  row = bd_box_inset (row, fmax (0, row.width - 540) / 2, 0);

  const double width = row.width / 4;
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    BdBox box = bd_box_take_left (&row, width);
    const BdInk ink = (keys[i].cell & BD_CELLS_SICK) != 0 ? BD_INK_SICK : BD_INK_WELL;

    bd_bells_draw_swatch (canvas, bd_box_limit_height (bd_box_take_left (&box, side), side),
                          keys[i].cell);
    box = bd_box_inset (box, 3, 0);
    bd_box_take_left (&box, 3);
    if (people != NULL)
      bd_text_fit (canvas, bd_box_take_top (&box, box.height - 16),
                   (BdTextStyle){ 20, ink, BD_ALIGN_START, .bold = true },
                   bd_people_briefly (people, keys[i].cell).text);
    bd_text_fit (canvas, box, style, _ (keys[i].name));
  }
}

/* Each line has a fixed height, so that nothing moves under the pointer during a drag. */
static void
draw_sentences (BdCanvas *canvas, BdBox *area, BdBells bells, bool is_low)
{
  const BdTextStyle style = { 16, .emphasis = true };
  const double best = bd_bells_best (bells);
  const double line = is_low ? 17 : 23;
  g_autofree char *facts = bd_bells_facts (bells);
  g_autofree char *sentence = bd_bells_best_sentence (bells);
  g_autofree char *marked = g_strconcat (isnan (best) ? "" : "◇ ", sentence, NULL);

  if (!bells.hides_costs)
    bd_text_fit (canvas, bd_box_take_bottom (area, line), style, marked);
  bd_text_fit (canvas, bd_box_take_bottom (area, line), style, facts);
}

static void
draw_parts (BdCanvas *canvas, const BdLecture *lecture, bool wants_tree)
{
  const BdBells bells = lecture->bells;
  g_autoptr (BdAssessment) assessment = assess (bells);
  g_autofree char *heading = bd_one_line (lecture->heading);
  g_autofree char *note = bd_bells_note (bells);
  BdBox area = bd_slide_begin (canvas, lecture);
  const bool is_low = area.height < 340;

  area = bd_box_inset (area, fmax (0, area.width - WIDEST) / 2, 0);
  if (*heading != '\0' && !is_low)
    bd_text_fit (canvas, bd_box_take_top (&area, 36),
                 (BdTextStyle){ 23, .bold = true, .wrap = true }, heading);
  area = bd_box_limit_height (area, wants_tree ? 700 : 480);

  const bool has_tree = wants_tree && area.height >= LEAST_HEIGHT_WITH_TREE;
  bd_text_fit (canvas, bd_box_take_bottom (&area, area.width < 720 ? 28 : 18),
               (BdTextStyle){ 12, BD_INK_MUTED, .wrap = true }, note);
  if (has_tree) {
    const BdScene tree = { assessment, .without_table = true };

    bd_figure_place (&bd_tree_figure, &tree, canvas,
                     bd_box_take_bottom (&area, fmax (TREE_HEIGHT, 0.45 * area.height)), 1);
    bd_box_take_bottom (&area, 6);
  }
  draw_sentences (canvas, &area, bells, is_low);
  bd_box_take_bottom (&area, is_low ? 0 : 4);
  draw_key (canvas,
            bd_box_take_bottom (&area, has_tree ? 18
                                       : is_low ? 34
                                                : 42),
            has_tree ? NULL : &assessment->steps[0].frequencies);
  bd_box_take_bottom (&area, 4);
  area = bd_box_limit_height (area, fmax (0.42 * area.width, 200));
  bd_bells_draw_roc (canvas, bd_box_take_right (&area, fmax (area.height - 8, 165)), bells);
  bd_box_take_right (&area, 8);
  bd_bells_draw_curves (canvas, area, bells);
}

static void
draw_with_tree (BdCanvas *canvas, const BdScene *scene)
{
  draw_parts (canvas, scene->lecture, true);
}

static void
draw_with_counts (BdCanvas *canvas, const BdScene *scene)
{
  draw_parts (canvas, scene->lecture, false);
}

/* Only what is dragged and what follows from it, so that the type is as large as on other slides.
 */
static void
draw_tree_slide (BdCanvas *canvas, const BdScene *scene)
{
  g_autoptr (BdAssessment) assessment = assess (scene->lecture->bells);
  const BdScene tree = { assessment, .without_table = true };
  BdBox area = bd_slide_begin (canvas, scene->lecture);

  area = bd_box_inset (area, fmax (0, area.width - WIDEST) / 2, 0);
  if (area.height >= TREE_HEIGHT + LOWEST_CURVES)
    bd_figure_place (&bd_tree_figure, &tree, canvas,
                     bd_box_take_bottom (&area, fmax (TREE_HEIGHT, 0.6 * area.height)), 1);
  else
    draw_key (canvas, bd_box_take_bottom (&area, 42), &assessment->steps[0].frequencies);
  bd_bells_draw_curves (canvas, area, scene->lecture->bells);
}

static char *
describe (const BdScene *scene)
{
  g_autoptr (BdAssessment) assessment = assess (scene->lecture->bells);
  g_autofree char *heading = bd_one_line (scene->lecture->heading);
  g_autofree char *curves = bd_bells_describe (scene->lecture->bells);
  g_autofree char *people = bd_people_describe (assessment->inputs, &assessment->steps[0]);

  return g_strstrip (g_strjoin ("\n", heading, curves, people, NULL));
}

const BdFigure bd_bells_figure = { "cutoff", N_ ("Two Bell Curves"), 760,
                                   600,      draw_with_tree,         describe };

const BdFigure bd_bells_slide_figure = { "cutoff-slide",  N_ ("Slide"),     BD_SLIDE_WIDTH,
                                         BD_SLIDE_HEIGHT, draw_with_counts, describe };

const BdFigure bd_bells_tree_slide_figure = { "cutoff-tree-slide", N_ ("Slide"),    BD_SLIDE_WIDTH,
                                              BD_SLIDE_HEIGHT,     draw_tree_slide, describe };

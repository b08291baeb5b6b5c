/* Of 1,000 people like this one, how many acting helps and how many it harms. */
#include "figures/case/bd-case-figures.h"
#include "figures/case/patient/bd-effect-chart.h"

#include <glib/gi18n.h>

#define POPULATION 1000.0
#define MARGIN 14.0
#define TITLE 38.0
#define TEXT_SIZE 14.0

static bool
has_tab (const BdScene *scene)
{
  return bd_case_find_effects (scene->assessment->inputs, 0) != NULL;
}

static const char *
error_message (const BdScene *scene)
{
  return has_tab (scene) ? bd_scene_withheld_message (scene)
                         : _ ("No consideration lists benefits or harms.");
}

static BdEffectTable *
table_of (const BdScene *scene)
{
  return bd_effect_table_new (scene->assessment,
                              bd_case_find_effects (scene->assessment->inputs, scene->cost),
                              POPULATION, bd_language_of_program ());
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  if (error_message (scene) != NULL) {
    bd_text_notice (canvas, error_message (scene));
    return;
  }

  g_autoptr (BdEffectTable) table = table_of (scene);
  BdBox area = bd_box_limit_height (bd_canvas_area (canvas, MARGIN),
                                    TITLE + bd_effect_chart_height (table, TEXT_SIZE));

  bd_text_fit (canvas, bd_box_take_top (&area, TITLE),
               (BdTextStyle){ 16, .align = BD_ALIGN_START, .bold = true, .wrap = true },
               table->title);
  bd_effect_chart_draw (canvas, area, table, TEXT_SIZE);
}

static char *
describe (const BdScene *scene)
{
  if (error_message (scene) != NULL)
    return g_strdup (error_message (scene));

  g_autoptr (BdEffectTable) table = table_of (scene);
  return bd_effect_table_describe (table);
}

static double
needed_height (const BdScene *scene)
{
  const BdCost *cost = bd_case_find_effects (scene->assessment->inputs, scene->cost);

  return cost != NULL ? 180 + 22.0 * cost->effects->len : 0;
}

const BdFigure bd_effects_figure = {
  "effects", N_ ("Effects"), 660, 300, draw, describe, error_message, needed_height, has_tab,
};

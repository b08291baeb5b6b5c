#include "figures/case/differential/bd-overview-figure.h"
#include "figures/teaching/bd-slide.h"
#include "text/case/differential/bd-overview-text.h"

#include <glib/gi18n.h>

static char *
title_of (const BdScene *scene)
{
  if (scene->hiding == BD_HIDE_RESULTS)
    return g_strdup (_ ("Which is likeliest now?"));
  if (scene->hiding == BD_HIDE_NOTHING) {
    char *pressing = bd_overview_pressing (scene->overview);

    return pressing != NULL ? pressing : bd_overview_detail (scene->overview);
  }

  g_autofree char *likeliest = bd_overview_headline (scene->overview);
  return g_strdup_printf ("%s\n%s", likeliest, _ ("But which must not be missed?"));
}

static BdScene
inner_scene (const BdScene *scene)
{
  return (BdScene){ .overview = scene->overview, .hiding = scene->hiding };
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdScene inner = inner_scene (scene);
  g_autofree char *title = title_of (scene);
  BdBox area = bd_slide_begin (canvas, scene->lecture);

  bd_text_fit (canvas, bd_box_take_top (&area, 88), (BdTextStyle){ 23, .bold = true, .wrap = true },
               title);

  const double room = area.height / bd_overview_figure.needed_height (&inner);
  const double most = scene->hiding == BD_HIDE_NOTHING ? 0.9 : 1.2; /* The gauges need the width. */

  bd_figure_place (&bd_overview_figure, &inner, canvas, area,
                   CLAMP (floor (room * 10) / 10, 0.7, most));
}

static char *
describe (const BdScene *scene)
{
  const BdScene inner = inner_scene (scene);
  g_autofree char *title = title_of (scene);
  g_autofree char *rows = bd_overview_figure.describe (&inner);

  return g_strjoin ("\n", title, rows, NULL);
}

const BdFigure bd_overview_slide_figure = { "overview-slide", N_ ("Slide"), BD_SLIDE_WIDTH,
                                            BD_SLIDE_HEIGHT,  draw,         describe };

#include "figures/case/differential/bd-overview-figure.h"

#include "figures/case/differential/bd-overview-gauge.h"
#include "figures/case/differential/bd-overview-table.h"
#include "text/case/bd-chart-note.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/case/differential/bd-overview-text.h"

#include <glib/gi18n.h>

/* Heights */
#define USUAL_ROW 38.0
#define CAPTION 160.0
#define SOURCE_NOTES 60.0

/* Takes @text, which may be NULL, and draws it only if all of it fits in the height that is @spare.
 */
static void
add_caption (BdCanvas *canvas, BdBox *area, double *spare, BdBox (*take) (BdBox *, double),
             BdTextStyle style, char *text)
{
  style.align = BD_ALIGN_START;
  style.wrap = true;

  const double height =
      !bd_is_blank (text)
          ? bd_text_height (canvas, style, text, area->width - 2 * BD_OVERVIEW_MARGIN) + 6
          : INFINITY;

  if (height <= *spare) {
    bd_text_fit (canvas, bd_box_inset (take (area, height), BD_OVERVIEW_MARGIN, 0), style, text);
    *spare -= height;
  }
  g_free (text);
}

/* What must be known of the figures' sources; or NULL. */
static char *
source_notes (const BdScene *scene)
{
  GString *text = g_string_new (NULL);
  bool from_library = false;

  for (guint i = 0; scene->reviews != NULL && i < scene->reviews->len; i++)
    from_library =
        from_library || ((const BdReview *) scene->reviews->pdata[i])->provenance != NULL;
  if (scene->reviews != NULL && bd_reviews_are_mixed (scene->reviews))
    bd_say (text, "%s", bd_mixed_populations_warning ());
  if (from_library)
    bd_say (text, "%s", bd_short_provenance ());
  return g_string_free (text, text->len == 0);
}

static void
draw_captions (const BdOverviewTable *table, BdBox *area)
{
  const BdOverview *overview = table->overview;
  const BdTextStyle aside = { 11.5, BD_INK_MUTED };
  BdCanvas *canvas = table->canvas;
  double spare =
      area->height - bd_overview_table_height (overview, BD_OVERVIEW_TIGHT_ROW, BD_OVERVIEW_TICKS);

  add_caption (canvas, area, &spare, bd_box_take_top, (BdTextStyle){ 20, .bold = true },
               table->shows_after ? bd_overview_headline (overview) : NULL);
  add_caption (canvas, area, &spare, bd_box_take_top, (BdTextStyle){ 20, .bold = true },
               table->shows_decision ? bd_overview_pressing (overview) : NULL);
  add_caption (canvas, area, &spare, bd_box_take_bottom, (BdTextStyle){ 11.5 },
               source_notes (table->scene));
  add_caption (canvas, area, &spare, bd_box_take_bottom, aside,
               bd_overview_scaling_note (overview->inputs));
  add_caption (canvas, area, &spare, bd_box_take_bottom, aside,
               bd_overview_assumptions (overview->inputs));
  add_caption (canvas, area, &spare, bd_box_take_top, (BdTextStyle){ 14 },
               table->shows_decision ? bd_overview_detail (overview) : NULL);
  bd_box_take_top (area, CLAMP (spare / 8, 0, 8));
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdOverviewTable table = { canvas,
                                  scene,
                                  scene->overview,
                                  bd_overview_decades (scene->overview),
                                  scene->hiding < BD_HIDE_RESULTS,
                                  scene->hiding == BD_HIDE_NOTHING };
  BdBox area = bd_canvas_area (canvas, scene->captioned && canvas->height > 340 ? 12 : 3);

  if (scene->captioned) {
    area = bd_box_limit_height (
        area, bd_overview_table_height (table.overview, BD_OVERVIEW_HIGHEST_ROW, BD_OVERVIEW_AXIS) +
                  CAPTION + 2 * BD_OVERVIEW_HIGHEST_ROW);
    draw_captions (&table, &area);
  }
  bd_overview_table_draw (&table, area);
}

/* Takes @words, which may be NULL. */
static void
say (GString *text, char *words, const char *end)
{
  if (!bd_is_blank (words))
    bd_say (text, "%s%s", words, end);
  g_free (words);
}

static void
describe_staged_row (GString *text, const BdScene *scene, guint index)
{
  const BdOverviewEntry entry = bd_overview_entry (scene->overview, index);

  if (scene->hiding < BD_HIDE_RESULTS && entry.has_moved)
    bd_say (text, "%s: %s → %s.", entry.name.text, entry.from_text.text, entry.after_text.text);
  else
    bd_say (text, "%s: %s.", entry.name.text, entry.before_text.text);
  if (index < scene->overview->n_rows && scene->overview->inputs->diagnoses[index]->tests->len > 0)
    say (text, bd_diagnosis_results (scene->overview, index, BD_MAX_TESTS, true), ".");
}

static char *
describe (const BdScene *scene)
{
  const BdOverview *overview = scene->overview;
  GString *text = g_string_new (NULL);

  if (scene->hiding < BD_HIDE_RESULTS)
    say (text, bd_overview_headline (overview), ".");
  if (scene->hiding == BD_HIDE_NOTHING) {
    say (text, bd_overview_pressing (overview), ".");
    say (text, bd_overview_detail (overview), "");
  }
  for (guint i = 0; i < bd_overview_count_entries (overview); i++)
    if (scene->hiding == BD_HIDE_NOTHING)
      say (text, bd_overview_line (overview, i), "");
    else
      describe_staged_row (text, scene, i);
  if (scene->captioned) {
    say (text, bd_overview_scaling_note (overview->inputs), "");
    say (text, bd_overview_assumptions (overview->inputs), "");
    say (text, source_notes (scene), "");
  }
  return g_string_free (text, FALSE);
}

static double
needed_height (const BdScene *scene)
{
  const double pitch = scene->overview->n_rows <= 6 ? USUAL_ROW + 8 : USUAL_ROW;
  g_autofree char *notes = source_notes (scene);
  const double caption = CAPTION + 24 + (notes != NULL ? SOURCE_NOTES : 0);

  return bd_overview_table_height (scene->overview, pitch, BD_OVERVIEW_AXIS) +
         (scene->captioned ? caption : 6);
}

const BdFigure bd_overview_figure = { "differential", N_ ("Differential diagnosis"), 740, 260, draw,
                                      describe,       .needed_height = needed_height };

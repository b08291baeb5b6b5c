#include "figures/case/patient/bd-patient-sheet.h"

#include "figures/case/bd-icons.h"
#include "figures/case/bd-scene.h"
#include "figures/case/patient/bd-effect-chart.h"

#include <glib/gi18n.h>

#define SHORTEST_SIDE 875.0
#define MARGIN 58.0
#define SECTION_GAP 26.0
#define HEADING 34.0
#define LEGEND_WIDTH 200.0
#define ICON_SHAPE 1.34 /* down over across */
#define KEY_PITCH 24.0
#define WRITING_LINE 34.0
#define MOST_WRITING_LINES 8
#define EFFECTS_TEXT 17.0
#define LEAST_FOR_EFFECTS 220.0
#define SQUARE_PITCH 36.0

struct BdPatientSheet {
  BdPatientText *text;
  BdPaper paper;
  BdDrawing *drawing;
};

static const BdTextStyle prose = { 16, .align = BD_ALIGN_START, .wrap = true };
static const BdTextStyle small = { 12, BD_INK_MUTED, BD_ALIGN_START, .wrap = true };

static void
draw_heading (BdCanvas *canvas, BdBox *page, const char *text)
{
  const BdTextStyle style = { 19, .align = BD_ALIGN_START, .bold = true, .wrap = true };
  const double height = bd_text_height (canvas, style, text, page->width) + 9;

  bd_box_take_top (page, SECTION_GAP);
  bd_text_fit (canvas, bd_box_take_top (page, CLAMP (height, HEADING, 1.5 * HEADING)), style, text);
}

static void
draw_top (BdCanvas *canvas, BdBox *page, const BdPatientText *text)
{
  BdBox top = bd_box_take_top (page, 48);

  bd_text_fit (canvas, bd_box_take_right (&top, 100),
               (BdTextStyle){ 13, BD_INK_MUTED, BD_ALIGN_END }, text->date);
  bd_text_fit (canvas, top, (BdTextStyle){ 30, .align = BD_ALIGN_START, .bold = true },
               text->title);
  bd_text_flow (canvas, page, 80, prose, text->results);
  bd_box_take_top (page, 14);
  bd_canvas_fill (canvas, bd_box_take_top (page, 1), 0, BD_INK_LINE);
}

/* Less than a whole person still takes a place, as a pale icon. */
static void
draw_ten (BdCanvas *canvas, double x, double y, BdIconPitch pitch, double sick)
{
  const double places = sick < 1 ? ceil (sick) : floor (sick);

  if (places > 0)
    bd_icon_row (canvas, x, y, pitch, BD_CELLS_SICK, fmin (sick, places), 1);
  if (places < 10)
    bd_icon_row (canvas, x + places * pitch.across, y, pitch, BD_CELLS_WELL,
                 10 - fmax (sick, places), 1);
}

/* Its icon tells the groups apart on a printer without colour. */
static void
draw_legend (BdCanvas *canvas, BdBox box, const BdPatientGroup *group, BdCells cells)
{
  const BdInk ink = bd_cells_ink (cells);
  BdBox top = bd_box_take_top (&box, 40);
  const BdBox key = bd_box_take_left (&top, KEY_PITCH + 6);

  bd_icon_row (canvas, key.x, key.y + 4, (BdIconPitch){ KEY_PITCH, ICON_SHAPE * KEY_PITCH }, cells,
               1, 1);
  bd_text_fit (canvas, top, (BdTextStyle){ 30, ink, BD_ALIGN_START, .bold = true },
               group->count.text);
  bd_text_flow (canvas, &box, box.height - 6, (BdTextStyle){ 16, ink, BD_ALIGN_START },
                group->label);
}

static double
next_steps_height (BdCanvas *canvas, const BdPatientText *text, double width)
{
  return SECTION_GAP + HEADING +
         fmax (2 * WRITING_LINE, bd_text_height (canvas, prose, text->next_steps, width));
}

/* What the parts below the crowd would like to have. */
static double
height_below_crowd (BdCanvas *canvas, const BdPatientText *text, double width)
{
  const double effects =
      text->effects != NULL
          ? SECTION_GAP + HEADING + bd_effect_chart_height (text->effects, EFFECTS_TEXT)
          : 0;

  return 12 + bd_text_height (canvas, prose, text->outlook, width) + effects +
         next_steps_height (canvas, text, width);
}

/* A hundred stand ten by ten if there is room. On a full page the crowd gives way a little. */
static void
draw_crowd (BdCanvas *canvas, BdBox *page, const BdPatientText *text)
{
  const double room = page->height - height_below_crowd (canvas, text, page->width);
  const bool is_square = text->population == 100 && room >= 10 * ICON_SHAPE * SQUARE_PITCH;
  const int tens_across = is_square ? 1 : text->population > 100 ? 5 : 2;
  const int rows = (int) text->population / 10 / tens_across;
  const double columns = 10.5 * tens_across - 0.5;
  const double widest = fmin (SQUARE_PITCH, (page->width - LEGEND_WIDTH) / columns);
  const double across = CLAMP (room / rows / ICON_SHAPE, 0.8 * widest, widest);
  const BdIconPitch pitch = { across, ICON_SHAPE * across, across / 2 };
  BdBox box = bd_box_take_top (page, rows * pitch.down);
  BdBox legend = bd_box_take_right (&box, box.width - columns * across - 24);

  for (int row = 0; row < rows; row++)
    for (int ten = 0; ten < tens_across; ten++)
      draw_ten (canvas, box.x + ten * (10 * pitch.across + pitch.gap), box.y + row * pitch.down,
                pitch, CLAMP (text->sick - 10 * (row * tens_across + ten), 0, 10));
  draw_legend (canvas, bd_box_take_top (&legend, fmin (legend.height / 2, 130)), &text->with,
               BD_CELLS_SICK);
  draw_legend (canvas, legend, &text->without, BD_CELLS_WELL);
}

static void
draw_chances (BdCanvas *canvas, BdBox *page, const BdPatientText *text)
{
  draw_heading (canvas, page, text->crowd);
  bd_text_flow (canvas, page, 50, (BdTextStyle){ 17, .align = BD_ALIGN_START }, text->most);
  bd_box_take_top (page, 14);
  draw_crowd (canvas, page, text);
  if (*text->outlook != '\0') {
    bd_box_take_top (page, 12);
    bd_text_flow (canvas, page, 80, prose, text->outlook);
  }
}

static void
draw_footer (BdCanvas *canvas, BdBox *page, const BdPatientText *text)
{
  g_autofree char *all = g_strjoin ("\n", text->small_print, text->sources, NULL);
  const double height = fmin (bd_text_height (canvas, small, all, page->width), 100);

  bd_text_fit (canvas, bd_box_take_bottom (page, height), small, all);
  bd_box_take_bottom (page, 14);
}

/* Without text there are lines to write on. Returns whether it fits. */
static bool
draw_next_steps (BdCanvas *canvas, BdBox page, const BdPatientText *text)
{
  draw_heading (canvas, &page, text->next_heading);
  if (*text->next_steps == '\0') {
    for (int line = 1; line <= MOST_WRITING_LINES && line * WRITING_LINE <= page.height + 1; line++)
      bd_canvas_fill (canvas, (BdBox){ page.x, page.y + line * WRITING_LINE, page.width, 1 }, 0,
                      BD_INK_LINE);
    return true;
  }

  const bool fits = page.height >= BD_SMALLEST_TEXT * BD_LINE_HEIGHT &&
                    bd_text_fits (canvas, page, prose, text->next_steps);
  bd_text_flow (canvas, &page, page.height, prose, text->next_steps);
  return fits;
}

/* Returns whether the clinician's words are all there. */
static bool
draw_sheet (const BdPatientText *text, BdPaper paper, cairo_t *cr, BdDrawing *drawing)
{
  BdCanvas canvas = bd_canvas_begin (cr, paper.width, paper.height,
                                     fmin (paper.width, paper.height / 1.3) / SHORTEST_SIDE,
                                     BD_THEME_LIGHT, NULL, drawing);
  BdBox page = bd_canvas_area (&canvas, MARGIN);

  draw_top (&canvas, &page, text);
  draw_footer (&canvas, &page, text);
  draw_chances (&canvas, &page, text);
  if (text->effects != NULL) {
    const double for_next_steps = next_steps_height (&canvas, text, page.width);

    draw_heading (&canvas, &page, text->effects->title);

    const double height = fmin (bd_effect_chart_height (text->effects, EFFECTS_TEXT),
                                fmax (LEAST_FOR_EFFECTS, page.height - for_next_steps));
    bd_effect_chart_draw (&canvas, bd_box_take_top (&page, height), text->effects, EFFECTS_TEXT);
  }

  const bool fits = draw_next_steps (&canvas, page, text);
  bd_canvas_end (&canvas);
  return fits;
}

static bool
lay_out (BdPatientSheet *self)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (surface);
  const BdPaper enlarged = { BD_SHEET_DRAWING_ZOOM * self->paper.width,
                             BD_SHEET_DRAWING_ZOOM * self->paper.height };
  const bool fits = draw_sheet (self->text, enlarged, cr, self->drawing);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return fits;
}

static BdPatientSheet *
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
  return NULL;
}

BdPatientSheet *
bd_patient_sheet_new (const BdAssessment *assessment, const BdReview *review, BdLanguage language,
                      BdPaper paper, GError **error)
{
  if (assessment->withheld || bd_review_withholds (review))
    return refuse (error,
                   _ ("There is no sheet for the patient while the evidence is in conflict."));
  if (!bd_language_is_installed (language))
    return refuse (error, _ ("The translation into that language is not installed."));

  g_autoptr (BdPatientSheet) self = g_new (BdPatientSheet, 1);
  *self = (BdPatientSheet){ bd_patient_text_new (assessment, review, language), paper,
                            bd_drawing_new () };
  if (!lay_out (self))
    return refuse (error, _ ("“What happens next” is too long for one page. Shorten it."));
  return g_steal_pointer (&self);
}

void
bd_patient_sheet_free (BdPatientSheet *self)
{
  bd_patient_text_free (self->text);
  bd_drawing_free (self->drawing);
  g_free (self);
}

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const BdPatientSheet *self = data;
  g_autoptr (BdDrawing) drawing = bd_drawing_new ();

  draw_sheet (self->text, self->paper, cr, drawing);
}

BdPages
bd_patient_sheet_pages (const BdPatientSheet *self)
{
  return (BdPages){ self->paper.width, self->paper.height, 1, draw_page, self };
}

const BdDrawing *
bd_patient_sheet_drawing (const BdPatientSheet *self)
{
  return self->drawing;
}

char *
bd_patient_sheet_describe (const BdPatientSheet *self)
{
  return bd_patient_text_describe (self->text);
}

#include "figures/common/bd-lettering.h"

#include "figures/common/bd-typesetter.h"

#define LABEL_GAP 4.0
#define MARKER_GAP 12.0
#define LINE_PIECE 5.0

static BdBox
from_pango (const BdCanvas *canvas, PangoRectangle rectangle)
{
  const double scale = canvas->layout_scale / PANGO_SCALE;

  return (BdBox){ rectangle.x * scale, rectangle.y * scale, rectangle.width * scale,
                  rectangle.height * scale };
}

static int
to_pango (const BdCanvas *canvas, double length)
{
  return pango_units_from_double (length / canvas->layout_scale);
}

static BdBox
extent (const BdCanvas *canvas)
{
  PangoRectangle logical;

  pango_layout_get_extents (canvas->layout, NULL, &logical);
  return from_pango (canvas, logical);
}

/* Sets @text, wrapped to @width if the style wraps, and returns its extent. */
static BdBox
set (BdCanvas *canvas, BdTextStyle style, const char *text, double width)
{
  static const PangoAlignment alignments[] = {
    [BD_ALIGN_CENTRE] = PANGO_ALIGN_CENTER,
    [BD_ALIGN_START] = PANGO_ALIGN_LEFT,
    [BD_ALIGN_END] = PANGO_ALIGN_RIGHT,
  };
  g_autoptr (PangoAttrList) attributes =
      style.emphasis ? bd_emphasis (text, canvas->names) : pango_attr_list_new ();

  canvas->layout_scale = style.size / BD_SET_SIZE;
  /* A fixed line height keeps a tall fallback font from pushing the layout about. */
  pango_attr_list_insert (attributes, pango_attr_line_height_new_absolute (
                                          pango_units_from_double (BD_SET_SIZE * BD_LINE_HEIGHT)));
  if (style.bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (canvas->layout, attributes);
  pango_layout_set_alignment (canvas->layout, alignments[style.align]);
  pango_layout_set_width (canvas->layout, style.wrap ? to_pango (canvas, fmax (width, 1)) : -1);
  pango_layout_set_wrap (canvas->layout, PANGO_WRAP_WORD);
  pango_layout_set_ellipsize (canvas->layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_height (canvas->layout, -1);
  pango_layout_set_text (canvas->layout, text, -1);
  return extent (canvas);
}

static BdBox
cut_to (BdCanvas *canvas, BdBox box, BdTextStyle style)
{
  pango_layout_set_wrap (canvas->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (canvas->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (canvas->layout, to_pango (canvas, fmax (box.width, 1)));
  pango_layout_set_height (canvas->layout,
                           style.wrap ? to_pango (canvas, fmax (box.height, 0)) : -1);
  return extent (canvas);
}

static gsize
bytes_before_ellipsis (PangoLayout *layout)
{
  const PangoLayoutLine *last =
      pango_layout_get_line_readonly (layout, pango_layout_get_line_count (layout) - 1);

  for (const GSList *run = last->runs; run != NULL; run = run->next) {
    const PangoItem *item = ((const PangoGlyphItem *) run->data)->item;

    if (item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
      return (gsize) item->offset;
  }
  return strlen (pango_layout_get_text (layout));
}

static void
show (BdCanvas *canvas, BdBox place, BdTextStyle style)
{
  const BdBox logical = extent (canvas);
  PangoRectangle rectangle;

  pango_layout_get_extents (canvas->layout, &rectangle, NULL);

  BdBox ink = from_pango (canvas, rectangle);
  ink.x += place.x - logical.x;
  ink.y += place.y - logical.y;

  const BdLabel label = { bd_canvas_to_caller (canvas, ink),
                          g_strdup (pango_layout_get_text (canvas->layout)),
                          style.size * canvas->scale, pango_layout_is_ellipsized (canvas->layout),
                          bytes_before_ellipsis (canvas->layout) };
  g_array_append_val (canvas->drawing->labels, label);

  if (style.backed)
    bd_canvas_fill (canvas, bd_box_inset (place, -3, 0), 4, BD_INK_PAPER);
  bd_canvas_ink (canvas, style.ink, 1);
  cairo_move_to (canvas->cr, place.x - logical.x, place.y - logical.y);
  cairo_save (canvas->cr);
  cairo_scale (canvas->cr, canvas->layout_scale, canvas->layout_scale);
  pango_cairo_show_layout (canvas->cr, canvas->layout);
  cairo_restore (canvas->cr);
  cairo_new_path (canvas->cr);
}

static double
align_share (BdAlign align)
{
  return align == BD_ALIGN_START ? 0 : align == BD_ALIGN_END ? 1 : 0.5;
}

double
bd_text_width (BdCanvas *canvas, BdTextStyle style, const char *text)
{
  style.wrap = false;
  return set (canvas, style, text, 0).width;
}

double
bd_text_height (BdCanvas *canvas, BdTextStyle style, const char *text, double width)
{
  style.wrap = true;
  return set (canvas, style, text, width).height;
}

static bool
fits (BdBox text, BdBox box)
{
  return text.width <= box.width + 0.1 && text.height <= box.height + 0.5;
}

/* Sets @text in the largest size that fits @box, or else the smallest, and returns its extent. */
static BdBox
shrink_to (BdCanvas *canvas, BdBox box, BdTextStyle *style, const char *text)
{
  const double smallest = fmin (style->size, BD_SMALLEST_TEXT);
  BdBox place = set (canvas, *style, text, box.width);

  /* Whole sizes keep the number of glyphs to render small. */
  while (!fits (place, box) && style->size > smallest) {
    const double needed =
        style->wrap ? 0.94 : fmin (box.width / place.width, box.height / place.height);

    style->size = fmax (smallest, fmin (ceil (style->size) - 1, floor (style->size * needed)));
    place = set (canvas, *style, text, box.width);
  }
  return place;
}

bool
bd_text_fits (BdCanvas *canvas, BdBox box, BdTextStyle style, const char *text)
{
  return fits (shrink_to (canvas, box, &style, text), box);
}

BdBox
bd_text_fit (BdCanvas *canvas, BdBox box, BdTextStyle style, const char *text)
{
  BdBox place = shrink_to (canvas, box, &style, text);

  if (!fits (place, box))
    place = cut_to (canvas, box, style);
  place.x = box.x + (box.width - place.width) * align_share (style.align);
  place.y = box.y + (box.height - place.height) / 2;
  show (canvas, place, style);
  return place;
}

void
bd_text_flow (BdCanvas *canvas, BdBox *box, double most, BdTextStyle style, const char *text)
{
  const double height =
      fmin (bd_text_height (canvas, style, text, box->width), fmin (most, box->height));

  style.wrap = true;
  if (height >= BD_SMALLEST_TEXT * BD_LINE_HEIGHT)
    bd_text_fit (canvas, bd_box_take_top (box, height), style, text);
}

static bool
is_free (const BdCanvas *canvas, BdBox place, BdBox bounds, BdTextStyle style)
{
  const BdBox padded = bd_canvas_to_caller (canvas, bd_box_inset (place, -LABEL_GAP, 0));
  const GArray *labels = canvas->drawing->labels;

  if (place.x < bounds.x || place.y < bounds.y ||
      bd_box_right (place) > bd_box_right (bounds) + 0.01 ||
      bd_box_bottom (place) > bd_box_bottom (bounds) + 0.01)
    return false;
  for (guint i = 0; i < labels->len; i++) {
    const BdLabel *label = &g_array_index (labels, BdLabel, i);

    if ((label->text != NULL || !style.covers) && bd_boxes_overlap (padded, label->box))
      return false;
  }
  return true;
}

bool
bd_text_try (BdCanvas *canvas, double x, double y, BdTextStyle style, const char *text)
{
  style.wrap = false;

  BdBox place = set (canvas, style, text, 0);
  place.x =
      fmax (2, fmin (x - place.width * align_share (style.align), canvas->width - 2 - place.width));
  place.y = y - place.height / 2;
  if (!is_free (canvas, place, bd_canvas_area (canvas, 0), style))
    return false;
  show (canvas, place, style);
  return true;
}

bool
bd_text_try_near (BdCanvas *canvas, double x, double y, double radius, BdBox bounds,
                  BdTextStyle style, const char *text)
{
  static const struct {
    int x;
    int y;
  } sides[] = {
    { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, 0 }, { -1, 0 }
  };

  style.wrap = false;

  BdBox place = set (canvas, style, text, 0);
  /* First close by, and then ever a little higher or lower. */
  for (gsize turn = 0; turn < 5 * G_N_ELEMENTS (sides); turn++) {
    const gsize i = turn % G_N_ELEMENTS (sides);
    const gsize lap = turn / G_N_ELEMENTS (sides);
    const double lift = (sides[i].x == 0 ? radius + 1 : radius / 3) + 6 * (double) lap;

    place.x = x + sides[i].x * (radius + LABEL_GAP + 1 + place.width / 2) - place.width / 2;
    place.y = y + sides[i].y * (lift + place.height / 2) - place.height / 2;
    if (is_free (canvas, place, bounds, style)) {
      show (canvas, place, style);
      return true;
    }
  }
  return false;
}

static int
compare_markers (const void *left, const void *right)
{
  const double a = ((const BdMarker *) left)->x;
  const double b = ((const BdMarker *) right)->x;

  return (a > b) - (a < b);
}

void
bd_text_spread (BdCanvas *canvas, double y, BdMarker *markers, guint count)
{
  g_autofree BdBox *places = g_new (BdBox, count);
  double left = 2;
  double right = canvas->width - 2;

  qsort (markers, count, sizeof *markers, compare_markers);
  for (guint i = 0; i < count; i++) {
    places[i].width = bd_text_width (canvas, markers[i].style, markers[i].text);
    places[i].x = markers[i].x - places[i].width / 2;
  }
  /* Each label gives way by half to the next, which is then pushed the rest of the way. */
  for (guint i = 0; i < count; i++) {
    const double crowding =
        i + 1 < count ? bd_box_right (places[i]) + MARKER_GAP - places[i + 1].x : 0;

    places[i].x = fmax (left, places[i].x - fmax (0, crowding) / 2);
    left = bd_box_right (places[i]) + MARKER_GAP;
  }
  for (guint i = count; i-- > 0;) {
    places[i].x = fmin (places[i].x, right - places[i].width);
    right = places[i].x - MARKER_GAP;
    markers[i].style.align = BD_ALIGN_START;
    bd_text_try (canvas, places[i].x, y, markers[i].style, markers[i].text);
  }
}

void
bd_text_keep_off_line (BdCanvas *canvas, double x1, double y1, double x2, double y2)
{
  const int count = (int) CLAMP (fmin (fabs (x2 - x1), fabs (y2 - y1)) / LINE_PIECE + 1, 1, 100);
  const double across = (x2 - x1) / count;
  const double down = (y2 - y1) / count;

  for (int i = 0; i < count; i++)
    bd_text_keep_clear (canvas,
                        (BdBox){ x1 + i * across + fmin (across, 0), y1 + i * down + fmin (down, 0),
                                 fabs (across), fabs (down) });
}

void
bd_text_keep_clear (BdCanvas *canvas, BdBox box)
{
  const BdLabel space = { .box = bd_canvas_to_caller (canvas, box) };

  g_array_append_val (canvas->drawing->labels, space);
}

void
bd_text_notice (BdCanvas *canvas, const char *text)
{
  bd_text_fit (canvas,
               bd_box_inset (bd_canvas_area (canvas, 12), fmax (0, canvas->width - 520) / 2, 0),
               (BdTextStyle){ 15, BD_INK_MUTED, .wrap = true }, text);
}

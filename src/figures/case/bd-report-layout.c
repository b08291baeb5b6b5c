#include "figures/case/bd-report-layout.h"

#include "figures/common/bd-typesetter.h"
#include "text/common/bd-locale.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

#define POINTS_IN_A_UNIT 0.68
#define SHORTEST_SIDE 875.0
#define MARGIN 62.0
#define FOOTER 26.0
#define LABEL_COLUMN 160.0
#define BULLET_COLUMN 14.0
#define LEADING 1.36

/* Pango slows down on long paragraphs, so they are set a stretch at a time. */
enum {
  STRETCH_BYTES = 4000
};

/* A line of text, a figure, or with neither a rule. */
typedef struct {
  BdBox box;
  PangoLayout *layout;
  int line;
  BdTextStyle style;
  const BdFigure *figure;
  BdScene *scene;
} Item;

struct BdReport {
  char *name;
  gpointer subject;
  GDestroyNotify release;
  BdPaper paper;
  char *date;
  GStrv names;
  double zoom;
  BdBox body;
  double y;
  PangoContext *context;
  GPtrArray *pages; /* of arrays of Item */
};

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_clear_object (&item->layout);
  g_free (item->scene);
}

static void
start_page (BdReport *self)
{
  GArray *page = g_array_new (FALSE, FALSE, sizeof (Item));

  g_array_set_clear_func (page, clear_item);
  g_ptr_array_add (self->pages, page);
  self->y = self->body.y;
}

static void
place (BdReport *self, Item item)
{
  g_array_append_val (self->pages->pdata[self->pages->len - 1], item);
}

BdReport *
bd_report_begin (const char *name, gpointer subject, GDestroyNotify release, BdPaper paper)
{
  BdReport *self = g_new0 (BdReport, 1);

  self->name = g_strdup (name);
  self->subject = subject;
  self->release = release;
  self->paper = paper;
  self->date = bd_today ();
  self->zoom = fmin (POINTS_IN_A_UNIT, fmin (paper.width, paper.height) / SHORTEST_SIDE);
  self->body = bd_box_inset ((BdBox){ 0, 0, paper.width / self->zoom, paper.height / self->zoom },
                             MARGIN, MARGIN - 16);
  bd_box_take_bottom (&self->body, FOOTER);
  self->context = bd_typesetter_context_new (NULL);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  start_page (self);
  return self;
}

void
bd_report_set_names (BdReport *self, GStrv names)
{
  g_strfreev (self->names);
  self->names = names;
}

void
bd_report_free (BdReport *self)
{
  g_ptr_array_unref (self->pages);
  g_object_unref (self->context);
  self->release (self->subject);
  g_free (self->name);
  g_free (self->date);
  g_strfreev (self->names);
  g_free (self);
}

void
bd_report_keep_together (BdReport *self, double height)
{
  if (self->y + height > bd_box_bottom (self->body) && self->y > self->body.y)
    start_page (self);
}

void
bd_report_add_space (BdReport *self, double height)
{
  if (self->y > self->body.y)
    self->y += height;
}

static PangoLayout *
set_text (const BdReport *self, BdTextStyle style, const char *text, double width)
{
  g_autoptr (PangoAttrList) attributes = style.emphasis
                                             ? bd_emphasis (text, (const char *const *) self->names)
                                             : pango_attr_list_new ();
  PangoLayout *layout = pango_layout_new (self->context);

  /* A hyphen would change a link, and a ligature would keep a word from being found. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  if (style.bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  /* Only the user's own prose, which has no emphasis, may read from right to left. */
  pango_layout_set_auto_dir (layout, !style.emphasis);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width * BD_SET_SIZE / style.size));
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Sets the start of a paragraph of @length bytes, and returns how many it used. */
static gsize
add_stretch (BdReport *self, double indent, BdTextStyle style, const char *text, gsize length)
{
  const gsize taken = length <= STRETCH_BYTES
                          ? length
                          : (gsize) (g_utf8_find_prev_char (text, text + STRETCH_BYTES) - text);
  const double height = style.size * LEADING;
  g_autofree char *stretch = g_strndup (text, taken);
  g_autoptr (PangoLayout) layout = set_text (self, style, stretch, self->body.width - indent);
  const int count = pango_layout_get_line_count (layout);
  /* An unfinished last line is set again with the next stretch. */
  const int finished = taken < length && count > 1 ? count - 1 : count;

  for (int line = 0; line < finished; line++) {
    bd_report_keep_together (self, height);
    place (self, (Item){ { self->body.x + indent, self->y, self->body.width - indent, height },
                         g_object_ref (layout),
                         line,
                         style });
    self->y += height;
  }
  return finished < count ? (gsize) pango_layout_get_line_readonly (layout, finished)->start_index
                          : taken;
}

static void
add_paragraphs (BdReport *self, double indent, BdTextStyle style, const char *given)
{
  g_autofree char *plain = bd_plain_lines (given);

  for (const char *text = plain; *text != '\0';) {
    const char *end = text + strcspn (text, "\r\n");
    const gsize breaks = strspn (end, "\r\n");

    while (text < end)
      text += add_stretch (self, indent, style, text, (gsize) (end - text));
    if (breaks > (*end == '\r' ? 2 : 1))
      bd_report_add_space (self, style.size * 0.6);
    text += breaks;
  }
}

void
bd_report_add_text (BdReport *self, BdTextStyle style, const char *text)
{
  if (!bd_is_blank (text))
    add_paragraphs (self, 0, style, text);
}

static void
add_labelled (BdReport *self, const char *label, double indent, BdTextStyle style, const char *text)
{
  const BdTextStyle label_type = { style.size, BD_INK_MUTED };
  const double height = style.size * LEADING;

  if (bd_is_blank (text))
    return;

  g_autoptr (PangoLayout) layout = set_text (self, label_type, label, indent * 0.94);
  const int lines = pango_layout_get_line_count (layout);

  bd_report_keep_together (self, lines * height);

  const guint page = self->pages->len;
  const double label_end = self->y + lines * height;
  for (int line = 0; line < lines; line++)
    place (self, (Item){ { self->body.x, self->y + line * height, indent * 0.94, height },
                         g_object_ref (layout),
                         line,
                         label_type });
  add_paragraphs (self, indent, style, text);
  if (page == self->pages->len)
    self->y = fmax (self->y, label_end);
}

void
bd_report_add_entry (BdReport *self, const char *label, BdTextStyle style, const char *text)
{
  add_labelled (self, label, LABEL_COLUMN, style, text);
}

void
bd_report_add_bullet (BdReport *self, BdTextStyle style, const char *text)
{
  add_labelled (self, "•", BULLET_COLUMN, style, text);
}

void
bd_report_add_heading (BdReport *self, const char *text, double following)
{
  bd_report_add_space (self, 14);
  bd_report_keep_together (self, 28 + following);
  bd_report_add_text (self, (BdTextStyle){ 15, .bold = true }, text);
  place (self, (Item){ { self->body.x, self->y + 1, self->body.width, 0.8 } });
  self->y += 7;
}

void
bd_report_add_figure (BdReport *self, const BdFigure *figure, BdScene scene, double height)
{
  bd_report_keep_together (self, height);
  place (self, (Item){ { self->body.x, self->y, self->body.width, height },
                       .figure = figure,
                       .scene = g_memdup2 (&scene, sizeof scene) });
  self->y += height;
}

static void
draw_line (BdCanvas *canvas, const Item *item)
{
  PangoLayoutLine *line = pango_layout_get_line_readonly (item->layout, item->line);
  const double scale = item->style.size / BD_SET_SIZE;
  PangoRectangle extent;

  pango_layout_line_get_extents (line, NULL, &extent);
  bd_canvas_ink (canvas, item->style.ink, 1);
  cairo_move_to (canvas->cr,
                 line->resolved_dir == PANGO_DIRECTION_RTL
                     ? bd_box_right (item->box) - pango_units_to_double (extent.width) * scale
                     : item->box.x,
                 item->box.y + item->style.size * 1.02);
  cairo_save (canvas->cr);
  cairo_scale (canvas->cr, scale, scale);
  pango_cairo_show_layout_line (canvas->cr, line);
  cairo_restore (canvas->cr);
  cairo_new_path (canvas->cr);
}

static void
draw_item (BdCanvas *canvas, const Item *item)
{
  if (item->layout != NULL) {
    draw_line (canvas, item);
  } else if (item->figure != NULL) {
    /* Figures keep the size of the text, and each looks only at its own labels and regions. */
    g_autoptr (BdDrawing) drawing = bd_drawing_new ();
    BdCanvas inner = bd_canvas_nest (canvas, item->box, 1);
    g_auto (GStrv) names = item->figure->names != NULL ? item->figure->names (item->scene) : NULL;

    inner.drawing = drawing;
    inner.names = (const char *const *) names;
    item->figure->draw (&inner, item->scene);
    bd_canvas_end (&inner);
  } else {
    bd_canvas_fill (canvas, item->box, 0, BD_INK_LINE);
  }
}

static void
draw_footer (const BdReport *self, BdCanvas *canvas, guint page)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %s of %s"), bd_count (page + 1).text,
                                             bd_count (self->pages->len).text);
  g_autofree char *stamp = g_strjoin (" · ", self->date, number, NULL);
  BdBox footer = { self->body.x, bd_box_bottom (self->body) + FOOTER - 16, self->body.width, 16 };

  bd_text_fit (canvas, bd_box_take_right (&footer, 210),
               (BdTextStyle){ 11, BD_INK_MUTED, BD_ALIGN_END }, stamp);
  bd_text_fit (canvas, footer, (BdTextStyle){ 11, BD_INK_MUTED, BD_ALIGN_START },
               page == 0 ? bd_disclaimer () : self->name);
}

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const BdReport *self = data;
  const GArray *items = self->pages->pdata[page];
  g_autoptr (BdDrawing) drawing = bd_drawing_new ();
  BdCanvas canvas = bd_canvas_begin (cr, self->paper.width, self->paper.height, self->zoom,
                                     BD_THEME_LIGHT, NULL, drawing);

  for (guint i = 0; i < items->len; i++)
    draw_item (&canvas, &g_array_index (items, Item, i));
  draw_footer (self, &canvas, page);
  bd_canvas_end (&canvas);
}

BdPages
bd_report_pages (const BdReport *self)
{
  return (BdPages){ self->paper.width, self->paper.height, self->pages->len, draw_page, self };
}

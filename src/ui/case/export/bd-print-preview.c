#include "ui/case/export/bd-print-preview.h"

#include "text/common/bd-numeral.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-list-window.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 760.0

static GtkWidget *
new_sheet (const BdPages *pages, guint page)
{
  const double zoom = PREVIEW_WIDTH / pages->width;
  const graphene_rect_t paper = { { 0, 0 },
                                  { PREVIEW_WIDTH, (float) ceil (zoom * pages->height) } };
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &paper);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, zoom, zoom);
  pages->draw (cr, page, pages->data);
  cairo_destroy (cr);

  g_autoptr (GdkPaintable) picture = gtk_snapshot_free_to_paintable (snapshot, &paper.size);
  g_autofree char *name =
      g_strdup_printf (_ ("Page %s of %s"), bd_count (page + 1).text, bd_count (pages->count).text);
  GtkWidget *sheet = g_object_new (GTK_TYPE_PICTURE, "paintable", picture, "can-shrink", FALSE,
                                   "focusable", TRUE, NULL);

  bd_set_accessible_name (sheet, name);
  return sheet;
}

void
bd_print_preview_show (GtkWindow *parent, const BdPages *pages, GtkPrintOperationPreview *preview)
{
  AdwPreferencesPage *list = bd_list_window_show (parent, _ ("Print Preview"));

  for (guint page = 0; page < pages->count; page++)
    if (gtk_print_operation_preview_is_selected (preview, (int) page)) {
      AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

      adw_preferences_group_add (group, new_sheet (pages, page));
      adw_preferences_page_add (list, group);
    }
  /* So that the keyboard scrolls. */
  bd_focus_first (GTK_WIDGET (list), GTK_TYPE_PICTURE);
}

#include "ui/case/differential/bd-document-page.h"

#include "model/case/bd-differential-edits.h"
#include "ui/case/differential/bd-diagnosis-bar.h"
#include "ui/case/differential/bd-overview-page.h"
#include "ui/case/page/bd-spoken-answer.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-number-entry.h"

typedef enum {
  PLACE_PLAIN_CASE,
  PLACE_OVERVIEW,
  PLACE_DIAGNOSIS
} Place;

struct _BdDocumentPage {
  BdView parent_instance;
  BdCasePage *case_page;
  GtkWidget *bar;      /* NULL until it is needed */
  GtkWidget *overview; /* likewise */
  BdSpokenAnswer spoken;
  Place place;
  guint loads;    /* see bd_document_loads() */
  bool has_moved; /* and the cursor has yet to follow */
};

G_DEFINE_FINAL_TYPE (BdDocumentPage, bd_document_page, BD_TYPE_VIEW)

BdCasePage *
bd_document_page_case (BdDocumentPage *self)
{
  return self->case_page;
}

void
bd_document_page_start (BdDocumentPage *self)
{
  if (self->place != PLACE_OVERVIEW)
    bd_case_page_start (self->case_page);
  else if (!bd_focus_first (self->overview, BD_TYPE_NUMBER_ENTRY))
    bd_overview_page_focus_row (BD_OVERVIEW_PAGE (self->overview));
}

void
bd_document_page_show_overview (BdDocumentPage *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  bd_document_turn_to (document, (BdFocus){ bd_document_diagnosis (document), .overview = true });
}

void
bd_document_page_add_diagnosis (BdDocumentPage *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  bd_edit_add_blank_diagnosis (document);
  bd_overview_page_focus_name (BD_OVERVIEW_PAGE (self->overview));
}

static void
open_diagnosis (GtkWidget *widget, const char *action, GVariant *index)
{
  bd_document_turn_to (bd_document_of (widget), (BdFocus){ g_variant_get_uint32 (index) });
}

static void
show_part (BdDocumentPage *self, GtkWidget **part, GType (*get_type) (void), bool shown)
{
  if (*part != NULL) {
    bd_set_visible_dropping_focus (*part, shown);
  } else if (shown) {
    *part = g_object_new (get_type (), NULL);
    gtk_box_prepend (GTK_BOX (self), *part);
  }
}

static void
update (BdView *view, BdDocument *document)
{
  BdDocumentPage *self = BD_DOCUMENT_PAGE (view);
  const Place place = bd_document_shows_overview (document)                ? PLACE_OVERVIEW
                      : bd_document_differential (document)->is_plain_case ? PLACE_PLAIN_CASE
                                                                           : PLACE_DIAGNOSIS;
  const bool has_moved = place != self->place ||
                         (place == PLACE_DIAGNOSIS && self->loads != bd_document_loads (document));

  bd_spoken_answer_renew (&self->spoken);
  self->place = place;
  self->loads = bd_document_loads (document);
  if (!has_moved)
    return;

  bd_case_page_reset (self->case_page);
  bd_set_visible_dropping_focus (GTK_WIDGET (self->case_page), place != PLACE_OVERVIEW);
  show_part (self, &self->bar, bd_diagnosis_bar_get_type, place == PLACE_DIAGNOSIS);
  show_part (self, &self->overview, bd_overview_page_get_type, place == PLACE_OVERVIEW);
  self->has_moved = true;
}

/* After the other views, which may replace the field that gets the cursor. */
static void
on_views_updated (BdDocumentPage *self)
{
  const bool is_switching =
      self->place == PLACE_DIAGNOSIS && gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->bar;

  if (!self->has_moved)
    return;

  self->has_moved = false;
  if (self->place == PLACE_OVERVIEW)
    bd_overview_page_focus_row (BD_OVERVIEW_PAGE (self->overview));
  else if (!is_switching)
    bd_case_page_start (self->case_page);
}

static void
bd_document_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bd_document_page_parent_class)->root (widget);
  /* The view disconnects it with its own. */
  g_signal_connect_data (bd_document_of (widget), "changed", G_CALLBACK (on_views_updated), widget,
                         NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
bd_document_page_unroot (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bd_document_page_parent_class)->unroot (widget);
  bd_spoken_answer_stop (&BD_DOCUMENT_PAGE (widget)->spoken);
}

static void
bd_document_page_class_init (BdDocumentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = bd_document_page_root;
  widget_class->unroot = bd_document_page_unroot;
  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "differential.open", "u", open_diagnosis);
}

static void
bd_document_page_init (BdDocumentPage *self)
{
  self->spoken.page = GTK_WIDGET (self);
  self->case_page = g_object_new (BD_TYPE_CASE_PAGE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->case_page));
}

#include "ui/case/differential/bd-overview-panel.h"

#include "figures/case/differential/bd-overview-figure.h"
#include "text/case/differential/bd-differential-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"

#include <glib/gi18n.h>

#define NO_ROW G_MAXUINT

struct _BdOverviewPanel {
  BdView parent_instance;
  BdFigureView *view;
  GtkWidget *empty;
  GtkLabel *warnings;
  GtkLabel *provenance;
  BdOverview *shown; /* NULL while the form is incomplete */
  guint lit;
};

G_DEFINE_FINAL_TYPE (BdOverviewPanel, bd_overview_panel, BD_TYPE_VIEW)

static guint
count_live_rows (BdOverviewPanel *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  return !bd_view_is_busy (BD_VIEW (self)) && self->shown == bd_document_overview (document)
             ? self->shown->n_rows
             : 0;
}

static void
show_figure (BdOverviewPanel *self)
{
  const BdScene scene = { .overview = self->shown, .test = self->lit, .interactive = true };
  GtkWidget *view = GTK_WIDGET (self->view);

  bd_figure_view_show (self->view, &bd_overview_figure, &scene);
  gtk_widget_set_visible (view, self->shown != NULL);
  gtk_widget_set_visible (self->empty, self->shown == NULL);
  if (self->shown != NULL)
    gtk_widget_set_size_request (
        view, -1, (int) (bd_overview_figure.needed_height (&scene) * bd_look_text_scale (view)));
}

static void
light (BdOverviewPanel *self, guint row)
{
  if (row == self->lit)
    return;

  self->lit = row;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), row != NO_ROW ? "pointer" : NULL);
  show_figure (self);
}

bool
bd_overview_panel_focus (BdOverviewPanel *self, guint index)
{
  if (index >= count_live_rows (self) || !gtk_widget_grab_focus (GTK_WIDGET (self->view)))
    return false;

  light (self, index);
  return true;
}

static guint
row_at (BdOverviewPanel *self, double x, double y)
{
  const BdDrawing *drawing = bd_figure_view_drawing (self->view);
  const BdRegion *region = drawing != NULL ? bd_drawing_pick (drawing, x, y) : NULL;

  return region != NULL && (guint) region->id < count_live_rows (self) ? (guint) region->id
                                                                       : NO_ROW;
}

static void
open_row (BdOverviewPanel *self, guint row)
{
  if (row < count_live_rows (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "differential.open", "u", row);
}

static void
on_motion (BdOverviewPanel *self, double x, double y)
{
  light (self, row_at (self, x, y));
}

static void
on_leave (BdOverviewPanel *self)
{
  light (self, NO_ROW);
}

static void
on_click (BdOverviewPanel *self, int presses, double x, double y)
{
  open_row (self, row_at (self, x, y));
}

/* The row is scrolled to, and named for those who cannot see it lit. */
static void
step_to (BdOverviewPanel *self, guint row)
{
  const BdDrawing *drawing = bd_figure_view_drawing (self->view);
  const BdRegion *region = drawing != NULL ? bd_drawing_find (drawing, (int) row) : NULL;
  g_autofree char *hint =
      g_strdup_printf (_ ("Enter opens: %s"), bd_diagnosis_name (self->shown->inputs, row).text);

  light (self, row);
  bd_set_accessible_name (GTK_WIDGET (self->view), hint);
  if (region != NULL)
    bd_scroll_to (GTK_WIDGET (self->view), region->box.y, region->box.y + region->box.height);
}

static gboolean
on_key (BdOverviewPanel *self, guint key)
{
  const guint count = count_live_rows (self);

  if (count > 0 && key == GDK_KEY_Down)
    step_to (self, self->lit < count - 1 ? self->lit + 1 : 0);
  else if (count > 0 && key == GDK_KEY_Up)
    step_to (self, self->lit > 0 && self->lit < count ? self->lit - 1 : count - 1);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    open_row (self, self->lit);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
show_small_print (BdOverviewPanel *self, BdDocument *document)
{
  const GPtrArray *reviews = bd_document_reviews (document);
  const GPtrArray *about_file = bd_document_review (document)->file_warnings;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) origins = g_ptr_array_new ();

  for (guint i = 0; i < reviews->len; i++) {
    const BdReview *review = reviews->pdata[i];
    const BdName name = bd_diagnosis_name (bd_document_differential (document), i);

    /* A competitor's clash is told once, under its own name. */
    for (guint k = 0; k < review->warnings->len; k++)
      if (review->clash.kind != BD_CLASH_COMPETITOR ||
          review->warnings->pdata[k] != review->clash.warning)
        g_ptr_array_add (warnings, g_strdup_printf ("%s · %s", name.text,
                                                    (const char *) review->warnings->pdata[k]));
    if (review->provenance != NULL && !g_ptr_array_find (origins, review->provenance, NULL))
      g_ptr_array_add (origins, (gpointer) review->provenance);
  }
  for (guint i = 0; i < about_file->len; i++)
    g_ptr_array_add (warnings, g_strdup (about_file->pdata[i]));
  g_ptr_array_add (warnings, NULL);
  g_ptr_array_add (origins, NULL);

  g_autofree char *cautions = g_strjoinv ("\n", (GStrv) warnings->pdata);
  g_autofree char *provenance = g_strjoinv (" ", (GStrv) origins->pdata);
  bd_label_show (self->warnings, cautions);
  bd_label_show (self->provenance, provenance);
}

static void
update (BdView *view, BdDocument *document)
{
  BdOverviewPanel *self = BD_OVERVIEW_PANEL (view);
  const BdOverview *overview = bd_document_overview (document);
  const bool is_current = bd_document_is_valid (document) && overview->is_complete;

  /* An earlier figure could be of a half-typed number, which nobody meant. */
  g_clear_pointer (&self->shown, bd_overview_unref);
  if (is_current && !overview->inputs->is_plain_case)
    self->shown = bd_overview_ref (overview);
  if (!bd_document_shows_overview (document)) {
    bd_figure_view_show (self->view, &bd_overview_figure, &(BdScene){ 0 });
    return;
  }

  show_figure (self);
  show_small_print (self, document);
}

static void
bd_overview_panel_finalize (GObject *object)
{
  g_clear_pointer (&BD_OVERVIEW_PANEL (object)->shown, bd_overview_unref);
  G_OBJECT_CLASS (bd_overview_panel_parent_class)->finalize (object);
}

static void
bd_overview_panel_class_init (BdOverviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_overview_panel_finalize;
  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/differential/bd-overview-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdOverviewPanel, view);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewPanel, warnings);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewPanel, provenance);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
bd_overview_panel_init (BdOverviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lit = NO_ROW;
}

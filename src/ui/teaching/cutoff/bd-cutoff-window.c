#include "ui/teaching/cutoff/bd-cutoff-window.h"

#include "figures/teaching/bd-bells-figure.h"
#include "text/teaching/bd-bells-text.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-toasts.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/cutoff/bd-cutoff-view.h"

#include <glib/gi18n.h>

struct _BdCutoffWindow {
  AdwWindow parent_instance;
  AdwToastOverlay *toasts;
  BdCutoffView *view;
};

G_DEFINE_FINAL_TYPE (BdCutoffWindow, bd_cutoff_window, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
on_export (BdCutoffWindow *self)
{
  BdLecture *subject = g_new0 (BdLecture, 1);

  subject->bells = bd_cutoff_view_get (self->view);
  bd_exporter_save_picture (
      GTK_WIDGET (self), (BdExportRequest){ _ ("Export Figure"), _ (bd_bells_figure.title) },
      (BdPicture){ &bd_bells_figure, { .lecture = subject }, BD_EXPORT_WIDTH * 0.75 }, g_free);
}

static void
on_open (BdCutoffWindow *self)
{
  g_autoptr (BdCase) inputs = bd_bells_case (bd_cutoff_view_get (self->view));

  g_signal_emit (self, chosen_signal, 0, inputs);
  gtk_window_destroy (GTK_WINDOW (self));
}

BdCutoffWindow *
bd_cutoff_window_show (GtkWindow *parent)
{
  BdCutoffWindow *self = g_object_new (BD_TYPE_CUTOFF_WINDOW, "transient-for", parent, NULL);

  gtk_window_present (GTK_WINDOW (self));
  bd_focus_first (GTK_WIDGET (self->view), GTK_TYPE_SCALE);
  return self;
}

static void
bd_cutoff_window_class_init (BdCutoffWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("case-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (BD_TYPE_CUTOFF_VIEW);
  bd_bind_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("teaching/cutoff/bd-cutoff-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCutoffWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BdCutoffWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
}

static void
bd_cutoff_window_init (BdCutoffWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_toasts_attach (GTK_WINDOW (self), self->toasts);
  bd_name_without_mnemonics (GTK_WIDGET (self));
}

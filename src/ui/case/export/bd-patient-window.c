#include "ui/case/export/bd-patient-window.h"

#include "model/case/bd-edits.h"
#include "ui/case/bd-view.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/case/export/bd-printing.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"

#include <glib/gi18n.h>

struct _BdPatientWindow {
  AdwWindow parent_instance;
  GtkDrawingArea *preview;
  GtkDropDown *language;
  GtkTextBuffer *next_steps;
  GtkLabel *refusal;
  GtkWidget *buttons;
  BdPatientSheet *sheet; /* NULL while it is refused */
};

G_DEFINE_FINAL_TYPE (BdPatientWindow, bd_patient_window, ADW_TYPE_WINDOW)

static const BdAddress address = { &bd_field_next_steps };

/* On the parent window: the language last chosen there, plus one. */
#define LANGUAGE_KEY "bd-sheet-language"

static BdLanguage
chosen_language (const BdPatientWindow *self)
{
  return (BdLanguage) gtk_drop_down_get_selected (self->language);
}

static void
update (BdPatientWindow *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->sheet, bd_patient_sheet_free);
  self->sheet = bd_printing_sheet (bd_document_of (GTK_WIDGET (self)), chosen_language (self),
                                   bd_printing_paper (), &error);

  g_autofree char *words = self->sheet != NULL ? bd_patient_sheet_describe (self->sheet) : NULL;
  bd_label_show (self->refusal, error != NULL ? error->message : NULL);
  gtk_widget_set_sensitive (self->buttons, self->sheet != NULL);
  bd_set_accessible_description (GTK_WIDGET (self->preview), words);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BdPatientWindow *self = data;

  if (self->sheet == NULL)
    return;

  const BdPages pages = bd_patient_sheet_pages (self->sheet);
  const double zoom = fmin (width / pages.width, height / pages.height);

  cairo_translate (cr, round ((width - zoom * pages.width) / 2), 0);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, pages.width, pages.height);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.2);
  cairo_stroke (cr);
  pages.draw (cr, 0, pages.data);
}

static void
on_language_chosen (BdPatientWindow *self)
{
  g_object_set_data (G_OBJECT (gtk_window_get_transient_for (GTK_WINDOW (self))), LANGUAGE_KEY,
                     GUINT_TO_POINTER (chosen_language (self) + 1));
  update (self);
}

static void
on_typed (BdPatientWindow *self)
{
  g_autofree char *text = bd_text_buffer_dup_text (self->next_steps);

  bd_edit_text (bd_document_of (GTK_WIDGET (self)), address, text, self);
  update (self);
}

static void
on_export (BdPatientWindow *self)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const BdPages pages = bd_patient_sheet_pages (g_steal_pointer (&self->sheet));

  gtk_window_destroy (GTK_WINDOW (self));
  /* The file's name, like the sheet's title, is no diagnosis. */
  bd_exporter_save_pages (
      parent,
      (BdExportRequest){ _ ("Sheet for the Patient"), _ ("Sheet for the Patient"), bd_revision_of },
      pages, (GDestroyNotify) bd_patient_sheet_free);
}

static void
print_sheet (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdPatientWindow *self = BD_PATIENT_WINDOW (widget);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const BdLanguage language = chosen_language (self);

  gtk_window_destroy (GTK_WINDOW (self));
  bd_printing_run_sheet (parent, language);
}

void
bd_patient_window_show (GtkWindow *parent)
{
  BdPatientWindow *self = g_object_new (BD_TYPE_PATIENT_WINDOW, "transient-for", parent, NULL);
  BdDocument *document = bd_document_of (GTK_WIDGET (parent));
  const guint kept = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (parent), LANGUAGE_KEY));

  bd_attach_document (GTK_WIDGET (self), document);
  gtk_drop_down_set_selected (self->language, kept > 0 ? kept - 1 : bd_language_of_program ());
  gtk_text_buffer_set_text (self->next_steps,
                            bd_case_get_text (bd_document_case (document), address), -1);
  g_signal_connect_object (self->next_steps, "changed", G_CALLBACK (on_typed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->language, "notify::selected", G_CALLBACK (on_language_chosen),
                           self, G_CONNECT_SWAPPED);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&BD_PATIENT_WINDOW (object)->sheet, bd_patient_sheet_free);
  G_OBJECT_CLASS (bd_patient_window_parent_class)->finalize (object);
}

static void
bd_patient_window_class_init (BdPatientWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  bd_bind_closing_keys (widget_class);
  g_type_ensure (BD_TYPE_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/export/bd-patient-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPatientWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, BdPatientWindow, language);
  gtk_widget_class_bind_template_child (widget_class, BdPatientWindow, next_steps);
  gtk_widget_class_bind_template_child (widget_class, BdPatientWindow, refusal);
  gtk_widget_class_bind_template_child (widget_class, BdPatientWindow, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_install_action (widget_class, "sheet.print", NULL, print_sheet);
}

static void
bd_patient_window_init (BdPatientWindow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (BdLanguage language = 0; language < BD_N_LANGUAGES; language++)
    gtk_string_list_append (names, bd_language_name (language));
  gtk_drop_down_set_model (self->language, G_LIST_MODEL (names));
  bd_drop_down_prepare (self->language, _ ("Language of the sheet"));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  bd_name_without_mnemonics (self->buttons);
}

#include "ui/case/export/bd-printing.h"

#include "figures/case/differential/bd-overview-report.h"
#include "text/case/bd-case-names.h"
#include "text/case/differential/bd-differential-text.h"
#include "ui/case/bd-view.h"
#include "ui/case/export/bd-print-preview.h"
#include "ui/common/bd-dialogs.h"

#include <glib/gi18n.h>

/* The choices of the last print, for every window. */
static GtkPrintSettings *last_settings;
static GtkPageSetup *last_page_setup;

static BdReport *
report_on (BdDocument *document, BdPaper paper)
{
  if (bd_document_shows_overview (document))
    return bd_overview_report_new (bd_document_overview (document), bd_document_reviews (document),
                                   paper);
  return bd_report_new (bd_document_assessment (document), bd_document_review (document), paper);
}

BdName
bd_printing_name (BdDocument *document)
{
  return bd_document_shows_overview (document)
             ? bd_differential_name (bd_document_differential (document))
             : bd_case_name (bd_document_case (document));
}

BdPaper
bd_printing_paper (void)
{
  const char *name = last_page_setup != NULL
                         ? gtk_paper_size_get_name (gtk_page_setup_get_paper_size (last_page_setup))
                         : gtk_paper_size_get_default ();

  return g_str_equal (name, GTK_PAPER_NAME_LETTER) ? BD_PAPER_LETTER : BD_PAPER_A4;
}

BdReport *
bd_printing_report (BdDocument *document)
{
  return report_on (document, bd_printing_paper ());
}

BdPatientSheet *
bd_printing_sheet (BdDocument *document, BdLanguage language, BdPaper paper, GError **error)
{
  g_autofree char *invalid = bd_document_error_message (document);

  if (invalid != NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, invalid);
    return NULL;
  }
  return bd_patient_sheet_new (bd_document_assessment (document), bd_document_review (document),
                               language, paper, error);
}

static void
set_pages (GtkPrintOperation *operation, BdPages pages, GDestroyNotify free_data)
{
  g_object_set_data_full (G_OBJECT (operation), "pages", g_memdup2 (&pages, sizeof pages), g_free);
  g_object_set_data_full (G_OBJECT (operation), "pages-data", (gpointer) pages.data, free_data);
  gtk_print_operation_set_n_pages (operation, (int) pages.count);
}

static BdPages
pages_of (GObject *operation)
{
  return *(const BdPages *) g_object_get_data (operation, "pages");
}

static BdPaper
paper_of (GtkPrintContext *context)
{
  return (BdPaper){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) };
}

static void
cancel (GtkPrintOperation *operation, GtkWindow *window, const char *reason)
{
  gtk_print_operation_cancel (operation);
  bd_alert (GTK_WIDGET (window), _ ("Nothing Was Printed"), reason);
}

static void
on_begin_report (GtkPrintOperation *operation, GtkPrintContext *context, GtkWindow *window)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (window));
  g_autofree char *error_message = bd_document_error_message (document);

  if (error_message != NULL)
    cancel (operation, window, error_message);
  else
    set_pages (operation, bd_report_pages (report_on (document, paper_of (context))),
               (GDestroyNotify) bd_report_free);
}

static void
on_begin_sheet (GtkPrintOperation *operation, GtkPrintContext *context, GtkWindow *window)
{
  const BdLanguage language =
      GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (operation), "language"));
  g_autoptr (GError) error = NULL;
  const BdPatientSheet *sheet = bd_printing_sheet (bd_document_of (GTK_WIDGET (window)), language,
                                                   paper_of (context), &error);

  if (sheet == NULL)
    cancel (operation, window, error->message);
  else
    set_pages (operation, bd_patient_sheet_pages (sheet), (GDestroyNotify) bd_patient_sheet_free);
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  const BdPages pages = pages_of (G_OBJECT (operation));

  pages.draw (gtk_print_context_get_cairo_context (context), (guint) page, pages.data);
}

static void
on_preview_ready (GtkPrintOperationPreview *preview, GtkPrintContext *context, GtkWindow *window)
{
  const BdPages pages = pages_of (G_OBJECT (preview));

  bd_print_preview_show (window, &pages, preview);
  gtk_print_operation_preview_end_preview (preview);
}

/* GTK's own preview needs Evince, and without it leaves the report in the temporary folder. */
static gboolean
on_preview (GtkPrintOperation *operation, GtkPrintOperationPreview *preview,
            GtkPrintContext *context, GtkWindow *window)
{
  /* GTK insists on a context, though nothing is drawn on it. */
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (surface);

  gtk_print_context_set_cairo_context (context, cr, 72, 72);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_signal_connect_object (preview, "ready", G_CALLBACK (on_preview_ready), window, 0);
  return TRUE;
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
    g_set_object (&last_page_setup, gtk_print_operation_get_default_page_setup (operation));
  } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error (operation, &error);
    bd_alert (GTK_WIDGET (window), _ ("Nothing Was Printed"),
              error != NULL ? error->message : NULL);
  }
}

static GtkPrintOperation *
new_operation (GtkWindow *window, const char *name, GCallback on_begin)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "print-settings",
                    last_settings, "default-page-setup", last_page_setup, NULL);

  g_signal_connect_object (operation, "begin-print", on_begin, window, 0);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), NULL);
  g_signal_connect (operation, "preview", G_CALLBACK (on_preview), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), window, 0);
  return operation;
}

GtkPrintOperation *
bd_printing_operation_new (GtkWindow *window)
{
  return new_operation (window, bd_printing_name (bd_document_of (GTK_WIDGET (window))).text,
                        G_CALLBACK (on_begin_report));
}

static void
run (GtkPrintOperation *operation, GtkWindow *window)
{
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
bd_printing_run (GtkWindow *window)
{
  g_autoptr (GtkPrintOperation) operation = bd_printing_operation_new (window);

  run (operation, window);
}

void
bd_printing_run_sheet (GtkWindow *window, BdLanguage language)
{
  g_autoptr (GtkPrintOperation) operation =
      new_operation (window, _ ("Sheet for the Patient"), G_CALLBACK (on_begin_sheet));

  g_object_set_data (G_OBJECT (operation), "language", GUINT_TO_POINTER (language));
  run (operation, window);
}

#include "ui/practice/bd-homework-dialog.h"

#include "text/practice/bd-case-homework.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/practice/bd-homework-choices.h"

#include <glib/gi18n.h>

#define HOMEWORK_KEY "bd-homework"

static void
on_save (BdHomeworkChoices *choices, GtkWindow *dialog)
{
  bd_homework_choices_save (choices, GTK_WIDGET (gtk_window_get_transient_for (dialog)),
                            g_object_get_data (G_OBJECT (dialog), HOMEWORK_KEY));
  gtk_window_destroy (dialog);
}

void
bd_homework_dialog_show (GtkWidget *parent, const BdHomework *homework)
{
  g_autofree char *omissions = bd_homework_omissions (homework);
  const guint count = homework->problems->len;

  g_type_ensure (BD_TYPE_HOMEWORK_CHOICES);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (BD_UI_RESOURCE ("practice/bd-homework-dialog.ui"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GObject *choices = gtk_builder_get_object (builder, "choices");
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u case becomes a problem, with its vignette and without speaker notes.",
                "%u cases become problems, with their vignettes and without speaker notes.", count),
      count);

  bd_label_show (GTK_LABEL (gtk_builder_get_object (builder, "summary")),
                 count > 0 ? summary : NULL);
  bd_label_show (GTK_LABEL (gtk_builder_get_object (builder, "omissions")), omissions);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "scroller")),
                          *omissions != '\0');
  gtk_widget_set_visible (GTK_WIDGET (choices), count > 0);
  g_object_set_data_full (G_OBJECT (dialog), HOMEWORK_KEY, (gpointer) bd_homework_ref (homework),
                          (GDestroyNotify) bd_homework_unref);
  g_signal_connect (choices, "save", G_CALLBACK (on_save), dialog);
  bd_name_without_mnemonics (GTK_WIDGET (choices));
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (dialog);
}

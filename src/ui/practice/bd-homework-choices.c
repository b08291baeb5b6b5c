#include "ui/practice/bd-homework-choices.h"

#include "figures/practice/bd-worksheet.h"
#include "store/common/bd-save.h"
#include "store/practice/bd-worksheet-file.h"
#include "text/practice/bd-moodle.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/case/export/bd-printing.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

#define JOB_KEY "bd-homework-job"

struct _BdHomeworkChoices {
  GtkGrid parent_instance;
  GtkDropDown *key; /* in the order of BdKeyPlace */
  GtkButton *moodle;
  bool for_moodle;
};

G_DEFINE_FINAL_TYPE (BdHomeworkChoices, bd_homework_choices, GTK_TYPE_GRID)

static guint save_signal;

/* A worksheet and its separate key, waiting for the user's answers. */
typedef struct {
  const BdHomework *homework;
  GFile *file;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  bd_homework_unref (job->homework);
  g_clear_object (&job->file);
  g_free (job);
}

static char *
key_name (GFile *file)
{
  g_autoptr (GFile) key = bd_worksheet_key_file (file);

  return bd_file_display_name (key);
}

static void
save_both (GtkWidget *parent, guint choice)
{
  const Job *job = g_object_get_data (G_OBJECT (parent), JOB_KEY);
  g_autofree char *name = bd_file_display_name (job->file);
  g_autofree char *second = key_name (job->file);
  g_autofree char *done = g_strdup_printf (_ ("Exported as “%s” and “%s”"), name, second);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) key = NULL;
  BdFormat format = BD_FORMAT_PDF;

  (void) bd_format_from_name (name, &format, NULL);
  g_autoptr (GBytes) contents = bd_worksheet_export (job->homework, BD_KEY_SEPARATE,
                                                     bd_printing_paper (), format, &key, &error);
  if (contents != NULL && bd_worksheet_save (job->file, contents, key, &error))
    bd_show_toast (parent, done);
  else
    bd_alert (parent, _ ("Nothing Was Exported"), error->message);
}

static void
on_file_chosen (GtkWidget *parent, GFile *file)
{
  Job *job = g_object_get_data (G_OBJECT (parent), JOB_KEY);
  g_autoptr (GFile) key = bd_worksheet_key_file (file);
  g_autofree char *name = key_name (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists in that folder."), name);
  const BdChoice choices[] = { { _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };

  g_set_object (&job->file, file);
  /* The chooser has asked only about the first file. */
  if (g_file_query_exists (key, NULL))
    bd_ask (parent, _ ("Replace the Answer Key?"), body, choices, save_both);
  else
    save_both (parent, 0);
}

void
bd_homework_choices_save (BdHomeworkChoices *self, GtkWidget *parent, const BdHomework *homework)
{
  const BdKeyPlace place = gtk_drop_down_get_selected (self->key);
  /* Students see the name, so it holds no seed. */
  const BdExportRequest request = { _ ("Save Worksheet"), homework->exercises != NULL
                                                              ? _ ("Worksheet")
                                                              : homework->title };

  if (self->for_moodle) {
    g_autoptr (GBytes) xml = bd_moodle_export (homework);

    bd_exporter_save_bytes (parent, request, xml, "Moodle XML", "xml");
  } else if (place == BD_KEY_SEPARATE) {
    g_object_set_data_full (G_OBJECT (parent), JOB_KEY,
                            g_memdup2 (&(Job){ bd_homework_ref (homework) }, sizeof (Job)),
                            free_job);
    bd_exporter_choose_file (parent, request, "PDF", "pdf", on_file_chosen);
  } else {
    const BdWorksheet *worksheet =
        bd_worksheet_new (homework, place == BD_KEY_ATTACHED ? BD_SHEETS_ALL : BD_SHEETS_PROBLEMS,
                          bd_printing_paper ());

    bd_exporter_save_pages (parent, request, bd_worksheet_pages (worksheet),
                            (GDestroyNotify) bd_worksheet_free);
  }
}

static void
on_clicked (BdHomeworkChoices *self, GtkButton *button)
{
  g_autoptr (BdHomeworkChoices) held = g_object_ref (self);

  held->for_moodle = button == held->moodle;
  g_signal_emit (held, save_signal, 0);
}

static void
bd_homework_choices_class_init (BdHomeworkChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  save_signal = g_signal_new ("save", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-homework-choices.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdHomeworkChoices, key);
  gtk_widget_class_bind_template_child (widget_class, BdHomeworkChoices, moodle);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
bd_homework_choices_init (BdHomeworkChoices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_drop_down_prepare (self->key, _ ("Answer key"));
}
